import { maxBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import { amountOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { nameOf } from '../../campaign/state'
import { thingName } from '../../campaign/things'
import { RecipeBook, type BookRecipe } from '../../engine/planning/book'
import { taskOf, type Task } from '../../engine/planning/tasks'
import { quote } from '../../engine/quote/quote'
import type { Pausing } from '../../finish'
import { groupsOf } from '../../groups'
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

function chanceOf({ game }: RecipeBook, { character, intent }: Task): number {
  return quote(game.state, game.rulebook, character, intent).chance
}

function likeliestToFind(book: RecipeBook, recipe: BookRecipe): Character | undefined {
  const tasks = book.ableTo(recipe.activity).map((one) => taskOf(book, recipe, one))
  return maxBy(tasks, (task) => (task.faults.length > 0 ? -1 : chanceOf(book, task)))?.character
}

function findOf(
  book: RecipeBook,
  recipe: BookRecipe,
  character: Character,
): Gathering['finds'][number] {
  const { activity, yields } = recipe
  return {
    thing: addressOf(book, yields.good),
    name: thingName(book.game.state, yields.good),
    effects: yields.effects ?? [],
    activity: activity.id,
    label: activity.label,
    character: character.id,
    input: formOf(book, recipe, character.id),
    chance: chanceOf(book, taskOf(book, recipe, character)),
  }
}

function* gatheringAt(reader: GmReader, place: Id): Pausing<Gathering> {
  const { state } = reader
  const book = yield* RecipeBook.of(reader)
  const recipes = book.all.filter((recipe) => recipe.place === place && !recipe.yields.isChancy)
  const finds: Gathering['finds'] = []
  for (const alike of groupsOf(recipes.slice(0, mostFinds), ({ activity }) => activity.id)) {
    // One activity has the same check for all that it can find in a place.
    const character = likeliestToFind(book, alike[0])
    if (!character) continue
    for (const recipe of alike) {
      finds.push(findOf(book, recipe, character))
      yield
    }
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
