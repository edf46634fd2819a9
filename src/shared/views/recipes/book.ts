import { groupBy, uniq, uniqBy } from 'es-toolkit'
import { goodOf } from '../../campaign/good'
import { totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { StockKind } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { nameOf } from '../../campaign/state'
import { kindWanted, thingName } from '../../campaign/things'
import { keyOf, RecipeBook, type BookRecipe } from '../../engine/planning/book'
import { taskOf } from '../../engine/planning/tasks'
import { finish, type Pausing } from '../../finish'
import { remembered } from '../../remembered'
import { searchFor } from '../../search'
import { byName } from '../../words'
import type { GmReader } from '../reader'
import { answerInSteps } from '../staged'
import { addressOf, recipeRow, type RecipeRow } from './recipe-rows'
import { sellersOf, type Seller } from './sellers'

interface BookEntry {
  thing: string
  name: string
  kind?: StockKind
  /** What it does, a word or two each. */
  effects: string[]
  hasRecipe: boolean
}

/** Every good, and all that a recipe could make. What a good does is known from its lots and places too. */
const entriesOf = remembered((book: RecipeBook): Map<string, BookEntry & { words: string }> => {
  const { state } = book.game
  const entries = new Map<string, BookEntry & { words: string }>()
  const note = (
    thing: string,
    kind: StockKind | undefined,
    effects: readonly string[] = [],
  ): void => {
    const key = keyOf(state, thing)
    const name = thingName(state, thing)
    const known = entries.get(key)
    const all = uniq([...(known?.effects ?? []), ...effects].filter(Boolean))
    const words = [name, goodOf(state, thing)?.description, ...all].join(' ')
    entries.set(key, {
      thing: addressOf(book, thing),
      name,
      kind: known?.kind ?? kind,
      effects: all,
      hasRecipe: book.making(thing).length > 0,
      words,
    })
  }
  for (const { id, kind, effects, removed, mergedInto } of state.goods.values())
    if (!removed && !mergedInto) note(id, kind, effects)
  for (const { yields } of book.all) note(yields.good, yields.kind, yields.effects)
  for (const { good, magic } of state.lots.values())
    if (magic)
      note(
        good,
        undefined,
        magic.powers.map(({ label }) => label),
      )
  return entries
})

/** The book's entries that a search of names, effects and descriptions finds. */
export function recipeBook(
  reader: GmReader,
  { find, limit }: { find: string; limit: number },
): { entries: BookEntry[]; count: number } {
  if (limit === 0) return { entries: [], count: 0 }
  const matches = searchFor(find)
  const found = [...entriesOf(finish(RecipeBook.of(reader))).values()].filter(({ words }) =>
    matches(words),
  )
  found.sort((a, b) => Number(b.hasRecipe) - Number(a.hasRecipe) || byName(a, b))
  return { entries: found.slice(0, limit), count: found.length }
}

interface BookPage extends BookEntry {
  /** The good's id, if the catalogue has it. */
  good?: Id
  description?: string
  unit?: string
  price?: Money
  holders: { holder: Id; name: string; quantity: number }[]
  recipes: RecipeRow[]
  sellers: Seller[]
  usedIn: { thing: string; name: string }[]
}

const mostRecipes = 30
const uses = new WeakMap<RecipeBook, Map<string, BookRecipe[]>>()

/** The recipes that each thing goes into. */
function* usesIn(book: RecipeBook): Pausing<Map<string, BookRecipe[]>> {
  const known = uses.get(book)
  if (known) return known
  const index = new Map<string, BookRecipe[]>()
  for (const recipe of book.all) {
    const [character] = book.ableTo(recipe.activity)
    for (const { thing } of character ? taskOf(book, recipe, character).needs : []) {
      const key = keyOf(book.game.state, thing)
      index.set(key, [...(index.get(key) ?? []), recipe])
    }
    yield
  }
  uses.set(book, index)
  return index
}

function* pageOf(reader: GmReader, thing: string): Pausing<BookPage> {
  const { state } = reader
  const book = yield* RecipeBook.of(reader)
  const key = keyOf(state, thing)
  const good = goodOf(state, thing)
  const lots = [...state.lots.values()].filter(
    (lot) => lot.good === key || lot.kind === kindWanted(thing),
  )
  const recipes: RecipeRow[] = []
  for (const recipe of book.making(thing).slice(0, mostRecipes)) {
    const row = recipeRow(book, recipe)
    if (row) recipes.push(row)
    yield
  }
  const made = ((yield* usesIn(book)).get(key) ?? []).map(({ yields }) => ({
    thing: addressOf(book, yields.good),
    name: thingName(state, yields.good),
  }))
  return {
    ...(entriesOf(book).get(key) ?? {
      thing,
      name: thingName(state, thing),
      effects: [],
      hasRecipe: false,
    }),
    good: good?.id,
    description: good?.description,
    unit: good?.unit,
    price: good?.price,
    holders: Object.entries(groupBy(lots, ({ holder }) => holder))
      .map(([holder, own]) => ({ holder, name: nameOf(state, holder), quantity: totalOf(own) }))
      .sort(byName),
    recipes,
    sellers: sellersOf(state, thing),
    usedIn: uniqBy(made, ({ name }) => name).sort(byName),
  }
}

/** All that is known of one thing. */
export function bookPage(reader: GmReader, { thing }: { thing: string }): Promise<BookPage> {
  return answerInSteps(reader, 'book page', pageOf(reader, thing))
}
