import { doerOf } from '../items'
import * as english from '../language/english'
import { questions, whoOf } from '../questions'
import type { PhraseInPlace, ReplyState } from '../reply-state'
import type { Item, Offer, Worker } from '../types'
import { hasName, hasWork } from '../words/phrase'
import { offerOf, principals } from './offers'

// Which of a player's characters some words are for.

/** Notes whom a sentence names, or is headed by, as in "Pip: 4". */
export function noteHeading(reply: ReplyState, words: string, text: string): void {
  const { vocabulary } = reply
  const label = /^(?:for )?(\p{L}+)(?: \p{L}+)?(?::|$)/u.exec(text)?.[1] ?? ''
  const person = vocabulary.personCalled(label)
  const isNamed = reply.workersIn(words).length > 0
  if (person === null && (text.includes(':') || !text.includes(' '))) reply.isUnderAnother = true
  else if (isNamed || english.firstPerson.test(text)) reply.isUnderAnother = false
  const isHeading =
    text.includes(':') || text.split(' ').every((one) => vocabulary.personCalled(one))
  if (isNamed) reply.isUnderName = isHeading && !!person
}

/** Notes whom a phrase is for. That holds for the phrases after it, until another is named. */
export function noteDoers({ reply, sentence, phrase, text }: PhraseInPlace): void {
  const { workers } = reply.player
  // "For Pip:" heads Pip's orders.
  if (phrase.forWhom && reply.vocabulary.personCalled(/^for (\S+)/.exec(text)?.[1] ?? ''))
    phrase.doers.push(phrase.forWhom)
  // "Carousing for Pip" does not go on from the sentence before.
  if (phrase.forWhom && reply.clause.joint === '' && !reply.isUnderName) reply.doers = []
  const isNamed = phrase.doers.length > 0
  const isOfSelf = english.firstPerson.test(text)
  if (isNamed) reply.doers = workers.filter(({ id }) => phrase.doers.includes(id))
  else if (/\b(?:both|everyone)\b/.test(text) && principals(workers).length > 1)
    reply.doers = principals(workers)
  // In "Nib digs, and I carouse", the player speaks of somebody else.
  if (isOfSelf && !isNamed && (!reply.isUnderName || reply.doers.some(({ isStaff }) => isStaff)))
    reply.doers = []
  if (isNamed || isOfSelf) sentence.isAnothers = false
  sentence.isAnothers ||= phrase.isAnothers
  if (phrase.hasStranger && hasWork(phrase)) sentence.doubt ??= questions.whoDoesIt
}

/** The characters whom a phrase gives an order each. `undefined` stands for whoever fits the work. */
export function doersFor({ reply, sentence, phrase }: PhraseInPlace): (Worker | undefined)[] {
  if (reply.doers.length > 0) return reply.doers
  if (phrase.thing || phrase.verbs.length === 0) return [undefined]
  // In "research instead of scrolls for Ann", the only name in the sentence says who.
  const [sole, ...others] = reply.workersIn(sentence.words)
  return [others.length > 0 || sole?.isStaff ? undefined : sole]
}

/** In "2 scrolls, then research", the one who can do both goes on. */
export function keepDoer(item: Item, { reply, sentence, repeating, joint }: PhraseInPlace): void {
  const { workers } = reply.player
  const before = sentence.items.at(-1)
  if (
    !/then/.test(joint) ||
    !before ||
    before.question ||
    item.question !== whoOf(principals(workers))
  )
    return
  const meanings = item.meanings.filter(({ character }) => character === doerOf(before))
  if (meanings.length === 1 && offerOf(meanings[0], workers)?.isOwn)
    Object.assign(item, { meanings, question: sentence.doubt ?? repeating.doubt })
}

/** A name holds for the words after it, unless those look more like another character's. */
function rivalOf(
  named: Worker,
  offer: Offer,
  { reply, phrase }: PhraseInPlace,
): Worker | undefined {
  const isCarried = reply.doers.length === 1 && phrase.doers.length === 0 && hasName(phrase)
  const isLoose = !reply.isUnderName && reply.clause.about.length === 0 && !offer.isOwn
  if (!isCarried || !isLoose) return undefined
  return principals(reply.player.workers).find(
    (one) => one !== named && one.offers.some(({ key, isOwn }) => key === offer.key && isOwn),
  )
}

/** Asks who is to do an order, if it may be for somebody other than the one it fell to. */
export function doubtDoer(item: Item, named: Worker | undefined, at: PhraseInPlace): void {
  const { forWhom, thing } = at.phrase
  const offer = offerOf(item.meanings[0], at.reply.player.workers)
  if (!offer) return
  const rival = named && rivalOf(named, offer, at)
  if (rival) {
    item.question ??= whoOf([named, rival])
    item.meanings = item.meanings.flatMap((one) => [one, { ...one, character: rival.id }])
  }
  // A thing can be made for somebody, but "carouse for Ann" may be Ann's order.
  const isForOther = forWhom !== undefined && forWhom !== doerOf(item)
  if (isForOther && !(offer.makes && thing)) item.question ??= questions.whoDoesIt
}
