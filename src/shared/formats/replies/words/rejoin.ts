import type { Clause } from './clauses'
import { isOrder } from './is-order'
import { hasWork } from './phrase'
import { phrasesIn } from './phrases'
import { repeatIn } from './repeats'
import type { Vocabulary } from './vocabulary'

/** The words of two clauses as one, if the sign between them does not part two orders. */
function asOne(
  first: Clause,
  second: Clause,
  isLast: boolean,
  vocabulary: Vocabulary,
): string | undefined {
  const isPerson = (word: string): boolean => vocabulary.personCalled(word) !== undefined
  // "Ann and Bo go carousing" has one subject.
  if (second.joint === 'and' && (isPerson(first.text) || first.text === 'me')) {
    const [name = '', ...others] = second.text.split(' ')
    const own = [first.text, name].filter((word) => vocabulary.personCalled(word) !== null)
    return [...(own.length > 0 ? own : [name]), ...others].join(' ')
  }
  // In "until further notice, Ann digs", the repeat comes before its work.
  const { rest, repeat, until } = repeatIn(first.text)
  const isFronted =
    first.joint === '' && (until ?? (repeat && repeat.kind !== 'times')) && !rest.trim()
  if (isFronted && /^[,:]$/.test(second.joint) && phrasesIn(second.text, vocabulary).some(hasWork))
    return `${second.text} ${first.text}`
  // In "3, Ann", the name says whose number it is.
  if (isLast && /^\d+$/.test(first.text) && vocabulary.personCalled(second.text))
    return `${second.text} ${first.text}`
  if (!/^[-–—:(]$/.test(second.joint)) return undefined
  if (/^(?:both|everyone)$/.test(first.text)) return `${first.text} ${second.text}`
  const phrases = phrasesIn(second.text, vocabulary)
  const [before, opening, closing] = [
    phrasesIn(first.text, vocabulary).at(-1),
    phrases[0],
    phrases.at(-1),
  ]
  // In "2 - fire oil", the words say what the number stands for, and the two must agree.
  if (/^(?:option )?\d+$/.test(first.text)) {
    const isPlain =
      opening?.strange.before === 0 &&
      !opening.isNegated &&
      !/^(?:also|is|how|what)\b/.test(second.text)
    if (isPlain && (opening.thing ?? opening.verbs[0]))
      return `option ${first.text.replace(/\D+/, '')} ${second.text}`
  }
  // In "brew: 2 potions", the thing after the sign belongs to the verb before it.
  if (before?.verbs[0] && !before.thing && closing?.thing && !closing.verbs[0])
    return `${first.text} ${second.text}`
  // In "carouse (Pip)", the name after the sign says who does it.
  const isSigned = isLast && second.joint !== ':' && !!vocabulary.personCalled(second.text)
  return isSigned && !first.text.split(' ').some(isPerson)
    ? `${second.text} ${first.text}`
    : undefined
}

/** Puts together the clauses of a sentence that make one order between them, and parts an order from its cause. */
export function rejoined(clauses: readonly Clause[], vocabulary: Vocabulary): Clause[] {
  const result: Clause[] = []
  for (const clause of clauses) {
    // "So she digs" is a reason if it follows work, and otherwise the order itself.
    const [, cause = '', effect] =
      /^(.*?) ?\bso ((?:i|s?he) (?!can|could).*)/.exec(clause.text) ?? []
    const said = [...result.map(({ text }) => text), cause].join(' ')
    const isOwn = effect?.startsWith('i ') || vocabulary.personCalled(said.split(' ')[0] ?? '')
    if (
      effect &&
      isOwn &&
      !result.concat({ ...clause, text: cause }).some((one) => isOrder(one.text, vocabulary))
    ) {
      result.push(...(cause ? [{ ...clause, text: cause }] : []), { text: effect, joint: 'so' })
      continue
    }
    const last = result.at(-1)
    const text = last && asOne(last, clause, clause === clauses.at(-1), vocabulary)
    if (text) result.splice(-1, 1, { text, joint: last.joint })
    else result.push(clause)
  }
  return result
}
