import { sumBy } from 'es-toolkit'
import { shapeOf } from '../../dice/dice'
import { facesIn } from './dice-list'
import type { Phrase } from './phrases'
import type { Repeating } from './repeats'
import type { ReplyState, Sentence } from './reply-state'

// Any small number is an option on somebody's statement. These are the signs that one which comes
// after other words is a die, a tally or an echo instead.

/** With one of these, the number is part of a statement: "that makes 3", "we need 4", "a 3!". */
const stating =
  /\b(?:that|thats|its|is|we|my|an?|makes|needs?|attempt|try|second|third|last|more|another) (?:option )?\d|\d to go\b/

/** Whether they have begun to give their dice, and some that were asked for are still to come. */
function isShortOfDice({ dice, doers, player }: ReplyState): boolean {
  const given = dice.items.flatMap(({ meanings }) => meanings.slice(0, 1))
  return (doers.length > 0 ? doers : player.workers).some(({ id, diceWanted }) => {
    const rolls = given.flatMap((one) =>
      one.kind === 'dice' && one.character === id ? one.rolls : [],
    )
    return rolls.length > 0 && sumBy(rolls, (one) => shapeOf(one.dice).count) < facesIn(diceWanted)
  })
}

/** Why the number in the clause that is being read may be no option, if there is a reason. */
export function doubtOfNumber(
  reply: ReplyState,
  { doers, forWhom, option }: Phrase,
  { repeat, until }: Repeating,
  sentence: Sentence,
): string | undefined {
  const { text, joint, message } = reply.clause
  const isPlain = option === undefined && !(repeat ?? until) && doers.length === 0 && !forWhom
  if (reply.followsQuestion && isPlain && !/\b(?:then|please|pls|for me)\b/i.test(sentence.words))
    return 'Is that an option, or an answer to somebody’s question?'
  const earlier = reply.clauses.slice(0, -1).filter((one) => one.message === message)
  const before = earlier.at(-1)
  if (before && /^(?:that is|thats) /.test(text)) return 'Is this one more, or the same one?'
  if (!before || reply.isCorrecting || (repeat ?? until) || doers.length > 0 || forWhom)
    return undefined
  const isInSentence = before.sentence === sentence
  const number = /\d+/.exec(text)?.[0] ?? ''
  const isBare = /^(?:(?:oh|ok|okay|yes|yeah|yep) )?\d+$/.test(text)

  const followsDice = before.items.some(({ meanings }) => meanings[0]?.kind === 'dice')
  const goesOn = isInSentence || /and|then/.test(joint) || /\band\b/.test(sentence.words)
  if (isBare && followsDice && goesOn && isShortOfDice(reply)) return 'Is that a die, or an option?'

  const last = earlier.findLast(({ items }) => items.length > 0)
  const isStated = !!last && !/then/.test(joint) && stating.test(text)
  // In "mine show 10, 14 and 5", the last number is no more an option than the others.
  const isInRow =
    isBare &&
    isInSentence &&
    /^(?:,|and|&)$/.test(joint) &&
    /(?<!dice)\d$/.test(before.text) &&
    (before.items.length === 0
      ? !sentence.previous?.phrase.isNegated
      : before.items.some(({ question }) => question))
  // "I took 4 arrows. 4!" and "2, yes 2" only say it again.
  const isEcho =
    isBare &&
    option === undefined &&
    !/then|and/.test(joint) &&
    before.text.split(' ').includes(number) &&
    (before.items.length === 0 || !isInSentence || text !== number)
  return isStated || isInRow || isEcho ? 'Is this what is meant?' : undefined
}
