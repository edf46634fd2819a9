import { questions, whoOf } from '../questions'
import type { Meaning } from '../types'
import type { Phrase } from '../words/phrase'
import type { Repeating } from '../words/repeats'
import { candidates, principals } from './offers'
import { mostTimes, type Sense, type Setting } from './sense'

const wish =
  /\b(want|need|make|craft|forge|brew|scribe|enchant)s? (an?|\d{1,3}) (\p{L}+(?: \p{L}+){0,5}?)(?: please| pls)?\s*$/u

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

/** "I want a wand of fire" may name what the campaign has never seen, and the planner can still try. */
export function wishFor(setting: Setting): Sense | undefined {
  const [, verb, count, thing] = wish.exec(setting.clause) ?? []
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
