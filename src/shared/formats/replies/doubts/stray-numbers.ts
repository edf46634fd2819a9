import { isDice, itemsOf } from '../items'
import { anyOf } from '../language/patterns'
import { firstFilled } from '../lists'
import { questions } from '../questions'
import type { PhraseInPlace, ReadClause } from '../reply-state'
import { repeats } from '../words/repeats'

// Any small number is an option on somebody's statement. These are the signs that one which comes
// after other words is a die, a tally or an echo instead.

/** With one of these, the number is part of a statement: "that makes 3", "we need 4", "a 3!". */
const stating = anyOf(
  /\b(?:that|thats|its|is|we|my|an?|makes|needs?|attempt|try|second|third|last|more|another) (?:option )?\d/,
  /\d to go\b/,
)

/** Whether a number that is on no statement counts something in talk, as in "2 of us are away". */
export function isTally({ phrase, repeating, sentence, text, saysMakeIt }: PhraseInPlace): boolean {
  const isMarkedAsOrder =
    saysMakeIt || phrase.option !== undefined || phrase.doers.length > 0 || !!repeating.repeat
  if (isMarkedAsOrder || !text.includes(' ') || sentence.items.length > 0) return false
  return !!sentence.hasUnread || /\d (?:of|to) |^(?:i )?can /.test(text)
}

/** A number that follows some dice may be one more of them. */
function mayBeDie({ reply, sentence }: PhraseInPlace, before: ReadClause): boolean {
  const goesOn =
    before.sentence === sentence ||
    /and|then/.test(reply.clause.joint) ||
    /\band\b/.test(sentence.words)
  const isShort = firstFilled(reply.doers, reply.player.workers).some((one) =>
    reply.dice.isShort(one),
  )
  return goesOn && isShort && before.items.some(isDice)
}

/** In "mine show 10, 14 and 5", the last number is no more an option than the others. */
function isInRow({ reply, sentence }: PhraseInPlace, before: ReadClause): boolean {
  const isJoined = before.sentence === sentence && /^(?:,|and|&)$/.test(reply.clause.joint)
  if (!isJoined || !/(?<!dice)\d$/.test(before.text)) return false
  return before.items.length === 0
    ? !sentence.previous?.phrase.isNegated
    : before.items.some(({ question }) => question)
}

/** "I took 4 arrows. 4!" and "2, yes 2" only say the number again. */
function isEcho({ reply, sentence, phrase }: PhraseInPlace, before: ReadClause): boolean {
  const { text, joint } = reply.clause
  const number = /\d+/.exec(text)?.[0] ?? ''
  const isListed =
    /then|and/.test(joint) ||
    (before.items.length > 0 && before.sentence === sentence && text === number)
  return phrase.option === undefined && !isListed && before.text.split(' ').includes(number)
}

/** Why the number in the clause that is being read may be no option, if there is a reason. */
export function doubtOfNumber(at: PhraseInPlace): string | undefined {
  const { reply, phrase, sentence } = at
  const { text, joint } = reply.clause
  const isMarkedAsOrder = repeats(at.repeating) || phrase.doers.length > 0 || !!phrase.forWhom
  const mayBeAnswer = reply.followsQuestion && !isMarkedAsOrder && phrase.option === undefined
  if (mayBeAnswer && !/\b(?:then|please|pls|for me)\b/i.test(sentence.words))
    return 'Is that an option, or an answer to somebody’s question?'
  const earlier = reply.clausesOfMessage.slice(0, -1)
  const before = earlier.at(-1)
  if (!before) return undefined
  if (/^(?:that is|thats) /.test(text)) return questions.isOneMore
  if (reply.isCorrecting || isMarkedAsOrder) return undefined
  const isAlone = /^(?:(?:oh|ok|okay|yes|yeah|yep) )?\d+$/.test(text)
  if (isAlone && mayBeDie(at, before)) return 'Is that a die, or an option?'
  const isStated = itemsOf(earlier).length > 0 && !/then/.test(joint) && stating.test(text)
  return isStated || (isAlone && (isInRow(at, before) || isEcho(at, before)))
    ? questions.isMeant
    : undefined
}
