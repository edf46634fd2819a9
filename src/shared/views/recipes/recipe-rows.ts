import type { Character } from '../../campaign/character'
import { amountOf } from '../../campaign/good'
import { moneyFor } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { Money } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import { designIdOf } from '../../campaign/records'
import { nameOf } from '../../campaign/state'
import { kindWanted, thingName } from '../../campaign/things'
import type { ActivityIcon } from '../../engine/api/activity'
import { plainLots } from '../../engine/goals/demand'
import { keyOf, type BookRecipe, type RecipeBook } from '../../engine/planning/book'
import { lotKeysOf } from '../../engine/planning/recipe-fields'
import { taskOf, type Task } from '../../engine/planning/tasks'
import { namesIn, rewriteValues } from '../../forms/references'
import type { JsonObject } from '../../json'

/** Someone who could be given a recipe. */
export interface Maker {
  character: Id
  /** What they lack for one attempt just now. */
  lacks: string[]
  /** The order's form, with the lots that they can reach. */
  input: JsonObject
}

export interface RecipeRow {
  activity: string
  icon?: ActivityIcon
  title: string
  makes: { thing: string; name: string; quantity: number }
  /** Where it comes from: "Mastered by Wren". */
  source: string
  place?: Id
  needs: { thing: string; name: string; quantity: number; isKept: boolean }[]
  cost: Money
  /** Those who lack least come first, and its master before the others. */
  makers: Maker[]
}

function lacksOf(
  { game: { state } }: RecipeBook,
  { character, needs, faults, cost }: Task,
): string[] {
  const short = cost - moneyFor(state, character.id)
  return [
    ...faults.map(({ label }) => label),
    ...needs.flatMap(({ thing, quantity, atHand }) => {
      if (atHand >= quantity) return []
      return kindWanted(thing) ? thingName(state, thing) : amountOf(state, thing, quantity - atHand)
    }),
    ...(short > 0 ? [formatMoney(state.settings.currency, short)] : []),
  ]
}

/** A recipe's form as the order form opens with it. */
export function formOf(
  { game: { state } }: RecipeBook,
  { activity, input }: BookRecipe,
  character: Id,
): JsonObject {
  const lots = lotKeysOf(activity.fields).map((key) => {
    const thing = String(input[key] ?? '')
    return [key, (thing && plainLots(state, character, thing)[0]?.id) || '']
  })
  return { ...rewriteValues(activity.fields, input, namesIn(state)), ...Object.fromEntries(lots) }
}

function sourceOf(
  { game: { state } }: RecipeBook,
  { source, master, place, name, activity }: BookRecipe,
): string {
  if (master) return `Mastered by ${nameOf(state, master)}`
  if (place) return state.places.get(place)?.name ?? ''
  if (source === 'example') return `Example: ${name}`
  if (source === 'earlier') return 'An earlier order'
  return state.designs.has(designIdOf(activity.id)) ? 'Your own activity' : 'By the rules'
}

/** A recipe as the book shows it. `among` narrows it to some of those who can be given it. */
export function recipeRow(
  book: RecipeBook,
  recipe: BookRecipe,
  among: readonly Character[] = book.ableTo(recipe.activity),
): RecipeRow | undefined {
  const { state } = book.game
  const { activity, yields, master, place } = recipe
  const tasks = among
    .map((character) => taskOf(book, recipe, character))
    .map((task) => ({ task, lacks: lacksOf(book, task) }))
  const distance = ({ task, lacks }: (typeof tasks)[number]): number =>
    lacks.length + task.faults.length / 10 - (task.character.id === master ? 0.5 : 0)
  tasks.sort((a, b) => distance(a) - distance(b))
  const [best] = tasks
  if (!best) return undefined
  const named = (thing: string): { thing: string; name: string } => ({
    thing: addressOf(book, thing),
    name: thingName(state, thing),
  })
  return {
    activity: activity.id,
    icon: activity.icon,
    title: best.task.plan.title,
    makes: { ...named(yields.good), quantity: yields.quantity },
    source: sourceOf(book, recipe),
    place,
    needs: best.task.needs.map(({ thing, quantity, isKept, field }) => ({
      ...named(thing),
      quantity,
      isKept: isKept && !field,
    })),
    cost: best.task.cost,
    makers: tasks.map(({ task: { character }, lacks }) => ({
      character: character.id,
      lacks,
      input: formOf(book, recipe, character.id),
    })),
  }
}

/** What a page of the book is asked for by: a good's id, or the name of one that has yet to be made. */
export function addressOf({ game: { state } }: RecipeBook, thing: string): string {
  const key = keyOf(state, thing)
  return state.goods.has(key) ? key : thing
}
