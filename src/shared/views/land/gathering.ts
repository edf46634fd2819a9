import { maxBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { amountOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { nameOf } from '../../campaign/state'
import { thingName } from '../../campaign/things'
import { RecipeBook, type BookRecipe } from '../../engine/planning/book'
import { sampled, taskOf } from '../../engine/planning/tasks'
import { quote } from '../../engine/quote/quote'
import type { Pausing } from '../../finish'
import type { JsonObject } from '../../json'
import { byName } from '../../words'
import type { GmReader } from '../reader'
import { addressOf, formOf } from '../recipes/recipe-rows'
import { answerInSteps } from '../staged'

export interface Gathering {
  /** What can be gathered on purpose, each with who is likeliest to find it. */
  finds: {
    thing: string
    name: string
    effects: readonly string[]
    activity: string
    label: string
    character: Id
    input: JsonObject
    /** Of one attempt, by its quote. */
    chance: number
  }[]
  more: number
  hauls: { at: Hour; who: string; what: string }[]
}

const mostFinds = 200

function findOf(book: RecipeBook, recipe: BookRecipe): Gathering['finds'] {
  const { state, rulebook } = book.game
  const { activity, yields } = recipe
  const tasks = book.ableTo(activity).map((one) => sampled(book, taskOf(book, recipe, one)))
  const best = maxBy(tasks, ({ sample, faults }) => (faults.length > 0 ? -1 : sample.chance))
  if (!best) return []
  const { character, intent } = best
  return [
    {
      thing: addressOf(book, yields.good),
      name: thingName(state, yields.good),
      effects: yields.effects ?? [],
      activity: activity.id,
      label: activity.label,
      character: character.id,
      input: formOf(book, recipe, character.id),
      chance: quote(state, rulebook, character, intent).chance,
    },
  ]
}

function* gatheringAt(reader: GmReader, place: Id): Pausing<Gathering> {
  const { state } = reader
  const book = yield* RecipeBook.of(reader)
  const recipes = book.all.filter((recipe) => recipe.place === place && !recipe.yields.isChancy)
  const finds: Gathering['finds'] = []
  for (const recipe of recipes.slice(0, mostFinds)) {
    finds.push(...findOf(book, recipe))
    yield
  }
  const hauls = (state.hauls.get(place)?.latest ?? []).map(({ at, character, good, quantity }) => ({
    at,
    who: nameOf(state, character),
    what: amountOf(state, good, quantity),
  }))
  return { finds: finds.sort(byName), more: Math.max(0, recipes.length - mostFinds), hauls }
}

/** What a place gives, at what odds, and what it gave lately. */
export function gathering(reader: GmReader, { place }: { place: Id }): Promise<Gathering> {
  return answerInSteps(reader, 'gathering', gatheringAt(reader, place))
}
