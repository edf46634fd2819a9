import { firstFilled } from '../lists'
import type { Clause } from './clauses'
import { isOrder } from './is-order'
import { hasName, hasWork } from './phrase'
import { phrasesIn } from './phrases'
import { repeatIn } from './repeats'
import type { Vocabulary } from './vocabulary'

/** Two clauses that follow one another. `isLast` if the second ends its sentence. */
interface Pair {
  first: Clause
  second: Clause
  isLast: boolean
  vocabulary: Vocabulary
}

const isSign = (joint: string): boolean => /^[-–—:(]$/.test(joint)

/** "Ann and Bo go carousing" has one subject. */
function jointSubject({ first, second, vocabulary }: Pair): string | undefined {
  const isPerson = first.text === 'me' || vocabulary.personCalled(first.text) !== undefined
  if (second.joint !== 'and' || !isPerson) return undefined
  const [name = '', ...others] = second.text.split(' ')
  const own = [first.text, name].filter((word) => vocabulary.personCalled(word) !== null)
  return [...firstFilled(own, [name]), ...others].join(' ')
}

/** In "until further notice, Ann digs", the repeat comes before its work. */
function repeatFirst({ first, second, vocabulary }: Pair): string | undefined {
  if (first.joint !== '' || !/^[,:]$/.test(second.joint)) return undefined
  const { rest, repeat, until } = repeatIn(first.text)
  const isOnlyRepeat = (until ?? (repeat && repeat.kind !== 'times')) && !rest.trim()
  return isOnlyRepeat && phrasesIn(second.text, vocabulary).some(hasWork)
    ? `${second.text} ${first.text}`
    : undefined
}

/** In "2 - fire oil", the words say what the number stands for, and the two must agree. */
function numberAndName({ first, second, vocabulary }: Pair): string | undefined {
  const number = /^(?:option )?(\d+)$/.exec(first.text)?.[1]
  if (!number || !isSign(second.joint) || /^(?:also|is|how|what)\b/.test(second.text))
    return undefined
  const [phrase] = phrasesIn(second.text, vocabulary)
  const namesWork = phrase && hasName(phrase) && phrase.strange.before === 0 && !phrase.isNegated
  return namesWork ? `option ${number} ${second.text}` : undefined
}

/** In "brew: 2 potions" and "both: carouse", the words after the sign finish those before it. */
function headAndRest({ first, second, vocabulary }: Pair): string | undefined {
  if (!isSign(second.joint)) return undefined
  const [head, rest] = [first, second].map(({ text }) => phrasesIn(text, vocabulary).at(-1))
  const isVerbAndThing = head?.verbs[0] && !head.thing && rest?.thing && !rest.verbs[0]
  return isVerbAndThing || /^(?:both|everyone)$/.test(first.text)
    ? `${first.text} ${second.text}`
    : undefined
}

/** In "3, Ann" and "carouse (Pip)", the name at the end says who does it. */
function nameLast({ first, second, isLast, vocabulary }: Pair): string | undefined {
  if (!isLast || !vocabulary.personCalled(second.text)) return undefined
  const hasDoer = first.text.split(' ').some((word) => vocabulary.personCalled(word) !== undefined)
  const isSigned = isSign(second.joint) && second.joint !== ':' && !hasDoer
  return isSigned || /^\d+$/.test(first.text) ? `${second.text} ${first.text}` : undefined
}

/** The words of two clauses as one, if the sign between them does not part two orders. */
const asOne = (pair: Pair): string | undefined =>
  jointSubject(pair) ??
  repeatFirst(pair) ??
  numberAndName(pair) ??
  headAndRest(pair) ??
  nameLast(pair)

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
    const text =
      last && asOne({ first: last, second: clause, isLast: clause === clauses.at(-1), vocabulary })
    if (text) result.splice(-1, 1, { text, joint: last.joint })
    else result.push(clause)
  }
  return result
}
