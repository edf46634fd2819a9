import { charactersIn, isDice, itemsOf, ordersOf } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { offerOf } from '../orders/offers'
import type { Item } from '../types'
import { opensThought } from '../words/part-talk'
import { Talk } from '../words/talk'
import type { Surroundings } from './surroundings'

// What a clause of talk may change among the orders and dice that came before it.

/** What follows the dice is mostly about how they fell. */
function isAboutDice({ clause: { text, joint }, talk, earlierInMessage }: Surroundings): boolean {
  const last = itemsOf(earlierInMessage).at(-1)
  if (!last || !isDice(last)) return false
  const reachesOrders =
    joint === 'or' ||
    (!talk.hasTopic && /\b(?:was|were)\b/.test(text)) ||
    (talk.namesWork && talk.refuses) ||
    cues.overruling.test(text) ||
    cues.command.test(text) ||
    english.aboutOrders.test(text.replace('enough', ''))
  return !reachesOrders
}

function mayChangeOrders({
  clause,
  talk,
  asks,
  earlier,
  opensSentence,
  isJoinedOn,
  vocabulary,
}: Surroundings): boolean {
  const before = opensSentence ? undefined : earlier.at(-1)
  const isWithinTalk =
    before?.items.length === 0 &&
    /^(?:and|so)$/.test(clause.joint) &&
    new Talk(before, vocabulary).hasTopic
  return talk.bears(asks, isWithinTalk) || (isJoinedOn && cues.bearing.test(talk.said))
}

/** Words that touch a roll may say that it was for something else, as "17 damage" does. */
function touchesRoll({
  clause: { text, joint },
  talk,
  isJoinedOn,
  vocabulary,
}: Surroundings): boolean {
  const isNewThought =
    talk.isManners || opensThought(text) || !!vocabulary.personCalled(talk.words[1] ?? '')
  return isJoinedOn && joint === ';' && !isNewThought && cues.afterDice.test(text)
}

function earnsMoney({ meanings }: Item, { vocabulary, workers }: Surroundings): boolean {
  const paid = ['work', 'dig'].flatMap((verb) => vocabulary.activitiesCalled(verb))
  return paid.includes(offerOf(meanings[0], workers)?.activity ?? '')
}

/** Talk with no bearing on orders as such may still be about the dice, or say that there is no money. */
function touchedInPassing(around: Surroundings): Item[] {
  const { clause, earlierInMessage: own } = around
  if (touchesRoll(around)) return itemsOf(own.slice(-1)).filter(isDice)
  if (cues.ofDice.test(clause.text)) return itemsOf(own).filter(isDice)
  return cues.poverty.test(clause.text)
    ? ordersOf(own).filter((one) => !earnsMoney(one, around))
    : []
}

/** A later message is likely chat, and reaches an order only if it points at it. `given` is the order's message. */
function pointsAtOrder(
  { clause: { text, message }, talk, earlierInMessage }: Surroundings,
  given: number,
): boolean {
  if (english.aboutOrders.test(text) || cues.command.test(text)) return true
  const objects = talk.refuses || cues.bearing.test(text) || english.hedges.test(text)
  const isCurt = message - given <= 2 && (!talk.hasTopic || talk.words.length <= 4)
  const isTrailing = earlierInMessage.length > 0 && /^when\b/.test(text)
  return objects && (talk.namesWork || talk.pointsBack || (isCurt && !isTrailing))
}

/** Whether talk is about the characters whom its sentence names, and leaves the others' orders alone. */
function isAboutNamed({ clause, earlier, talk, vocabulary }: Surroundings): boolean {
  if (clause.about.length === 0 || talk.pointsBack) return false
  const name = talk.words.find((word) => vocabulary.personCalled(word)) ?? ''
  // "Not sure about Bo yet, I'll say tomorrow" is all about Bo.
  const isSubject = [...earlier, clause].some(
    ({ sentence, text }) =>
      sentence === clause.sentence &&
      vocabulary.personCalled(/\babout (\p{L}+)/u.exec(text)?.[1] ?? ''),
  )
  // In "Ann 4, Bo 2, not sure about either", the last name is not the only one meant.
  const namesSeveral = earlier.some(
    ({ sentence, about }) =>
      sentence === clause.sentence && about.some((id) => !clause.about.includes(id)),
  )
  const isOfAll =
    !name && namesSeveral && (english.hedges.test(clause.text) || cues.overruling.test(clause.text))
  return isSubject || name.endsWith('s') || (talk.hasTopic && !isOfAll)
}

/** "Then maybe the other one" is asked about as an order of its own, and leaves those before it alone. */
function isVagueSequel({ clause: { joint, text } }: Surroundings): boolean {
  return /then/.test(joint) && cues.vagueOrder.test(text) && !cues.bearing.test(text)
}

/** The orders and dice before a clause that it may change. */
export function changedBefore(around: Surroundings): Item[] {
  if (!mayChangeOrders(around) || isAboutDice(around)) return touchedInPassing(around)
  const { clause, earlier, earlierInMessage, lastGiven } = around
  const given = lastGiven?.message ?? clause.message
  const items = itemsOf(
    pointsAtOrder(around, given) ? earlier.filter((one) => one.message >= given) : earlierInMessage,
  )
  if (isVagueSequel(around)) return []
  if (!isAboutNamed(around)) return items
  return items.filter((item) => charactersIn([item]).some((id) => clause.about.includes(id)))
}
