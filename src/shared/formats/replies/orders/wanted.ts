import { raw } from '../language/patterns'
import { questions, whoOf } from '../questions'
import type { Meaning } from '../types'
import { strangeCount, type Phrase } from '../words/phrase'
import type { Repeating } from '../words/repeats'
import { candidates, principals } from './offers'
import { mostTimes, type Sense, type Setting } from './sense'

const makingVerb = 'make|craft|forge|build|brew|scribe|enchant'
const someThing = raw`(?<count>an?|some|\d{1,3}) (?<thing>\p{L}+(?: \p{L}+){0,5}?)`

/** The ways to ask for a thing: with a verb, with "please", or as one of a class. */
const wishes = [
  raw`\b(?<verb>want|need|${makingVerb})s? ${someThing}(?: please| pls)?`,
  raw`^(?=\d+ (?:\p{L}+ )?(?!(?:sec|min|hour|day|week|month))\p{L}+s p)${someThing} (?:please|pls)`,
  raw`^(?:(?<count>an?|\d{1,3}) )?(?<thing>(?:potion|scroll)s? of(?: \p{L}+){1,3}?)(?: please| pls)?`,
].map((one) => new RegExp(raw`${one}\s*$`, 'u'))

/** What a phrase means as a wish for a thing that the campaign knows. */
export function wanted(
  { thing, numbers, forWhom }: Phrase,
  repeating: Repeating,
  setting: Setting,
): Sense | undefined {
  const { table, named, workers } = setting
  const things = thing?.names.filter(
    (name) =>
      table.goods.includes(name) ||
      workers.some(({ offers }) => offers.some(({ makes }) => makes === name)),
  )
  if (!thing?.isTelling || !things?.length) return undefined
  const counted = repeating.repeat?.kind === 'times' ? repeating.repeat.times : undefined
  const quantity = numbers[0] ?? counted ?? 1
  const own = named ?? workers.find(({ id }) => id === forWhom)
  const who = own ? [own] : principals(workers)
  const meanings = who.flatMap(({ id }) =>
    things.map((name): Meaning => ({ kind: 'wanted', character: id, thing: name, quantity })),
  )
  if (quantity < 1 || quantity > mostTimes) return { meanings: [], question: questions.howMany }
  if (who.length > 1) return { meanings, question: whoOf(who) }
  if (things.length > 1 || thing.isClass) return { meanings, question: questions.whichOne }
  const isVague =
    (thing.isPlural || /\b(?:some|more)\b/.test(setting.clause)) && numbers.length === 0 && !counted
  return { meanings, question: isVague || repeating.until ? questions.howMany : undefined }
}

export const isWish = (clause: string): boolean => wishes.some((one) => one.test(clause))

const makingFirst = new RegExp(raw`^(?:${makingVerb})s? (?:an?|some|\d+) `)

/** Whether a clause opens as an order to make something, with or without the name of who does it. */
export const opensWithMaking = ({ doers }: Phrase, clause: string): boolean =>
  makingFirst.test(clause) || (doers.length > 0 && makingFirst.test(clause.replace(/^\S+ /, '')))

/** Whether a phrase's unknown words may name a new thing. Only a verb of making may come before it. */
export function mayBeNew(phrase: Phrase, clause: string): boolean {
  const isBegun = phrase.strange.before === 0 || opensWithMaking(phrase, clause)
  return isBegun && !phrase.thing?.isWhole && strangeCount(phrase) > 0
}

/** "I want a wand of fire" may name what the campaign has never seen, and the planner can still try. */
export function wishFor(setting: Setting): Sense | undefined {
  const { verb, count, thing } =
    wishes.map((one) => one.exec(setting.clause)?.groups).find(Boolean) ?? {}
  // People need a minute or a nap.
  if (!thing || (verb === 'need' && !thing.includes(' of '))) return undefined
  const quantity = Number(count) || 1
  const meanings = candidates(setting).map(({ id }): Meaning => ({
    kind: 'wanted',
    character: id,
    thing: quantity > 1 ? thing.replace(/(?<!s)s(?= of |$)/, '') : thing,
    quantity,
  }))
  return { meanings, question: 'That is new to the campaign. Plan how to get it?' }
}
