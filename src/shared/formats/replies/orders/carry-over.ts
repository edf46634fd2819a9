import type { PhraseInPlace } from '../reply-state'
import type { Mention } from '../words/mention'
import { hasVerb, type Phrase } from '../words/phrase'
import { isNamedBy, offerOf } from './offers'

// A phrase may leave out what the one before it said, as the shield does in "forge a sword and a shield".

/** Whether a phrase has no verb and no doer of its own. */
export const isBare = (phrase: Phrase): boolean =>
  !hasVerb(phrase) && !phrase.wants && phrase.doers.length === 0

/** Whether a phrase is one more entry in a list. */
export function continuesList({ phrase, text, joint }: PhraseInPlace): boolean {
  return (
    isBare(phrase) &&
    /^(?:and|or|&|\+|,|plus)$/.test(joint) &&
    !/^(?:just|only|do|ill)\b/.test(text)
  )
}

/** Whether the entry before this one named work that was no order, as in "I have moss and a shield". */
export function followsTalk({ sentence: { previous }, joint }: PhraseInPlace): boolean {
  if (!previous || previous.gave || previous.phrase.isNegated) return false
  return !!previous.phrase.thing || (joint !== ',' && previous.phrase.numbers.length > 0)
}

/** Whether an entry that follows talk shows that it is an order all the same. */
export function beginsAfresh({ reply, repeating, text }: PhraseInPlace): boolean {
  return (
    !!repeating.repeat ||
    !!reply.clauses.at(-2)?.isUnderstood ||
    /^doing\b/.test(text) ||
    reply.isCorrecting
  )
}

/** In "I did 1 then 2", the second is as much a report as the first. */
export function continuesReport({
  sentence: { previous },
  phrase,
  text,
  joint,
}: PhraseInPlace): boolean {
  if (!previous || phrase.doers.length > 0 || /^i(?:ll|m)?\b/.test(text)) return false
  if (joint === 'and') return /^an? /.test(text) && !previous.gave
  return (
    /then/.test(joint) &&
    !!(previous.phrase.isReport || (previous.phrase.isNegated && !previous.gave))
  )
}

/** The thing that "and one more" or "preserve it" points back to. */
export function carriedThing(
  { sentence, phrase, text }: PhraseInPlace,
  wasBare: boolean,
): Mention | undefined {
  const { previous, words } = sentence
  if (!previous?.phrase.thing) return undefined
  const isOneMore =
    wasBare &&
    !phrase.forWhom &&
    phrase.numbers.length > 0 &&
    /\band (?:\d+|one|two) (?:for(?! this| me\b| now)|more)\b/i.test(words)
  if (isOneMore && previous.gave) return { ...previous.phrase.thing, isPlural: true }
  const hasPronoun = phrase.verbs.length > 0 && /\b(?:it|them)\b/.test(text.replace(/ to .*/, ''))
  return hasPronoun ? { ...previous.phrase.thing, isPlural: false } : undefined
}

/** In "preserve the moss. Sorry, the herbs", the verb stands. */
export function correctedActivity({ reply, phrase: { thing } }: PhraseInPlace): string | undefined {
  const { workers } = reply.player
  const was = offerOf(reply.orders.last?.item.meanings[0], workers)
  if (!reply.isCorrecting || !thing || !was || was.makes) return undefined
  const offers = workers.flatMap(({ offers }) => offers)
  return offers.find((one) => one.activity === was.activity && isNamedBy(one, thing))?.activity
}

/** In "I need a sword. Sorry, a shield", the shield is wanted too, and is not to be made. */
export function correctsWish({ reply, phrase, saysMakeIt }: PhraseInPlace): boolean {
  return (
    reply.isCorrecting &&
    !saysMakeIt &&
    !!phrase.thing &&
    reply.orders.last?.item.meanings[0]?.kind === 'wanted'
  )
}
