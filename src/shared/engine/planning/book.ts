import { uniqBy } from 'es-toolkit'
import { idOf } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import { withGoodsForLots } from '../../campaign/past-orders'
import type { Campaign } from '../../campaign/state'
import { kindWanted } from '../../campaign/things'
import type { Pausing } from '../../finish'
import { read } from '../../forms/read'
import { referencesIn } from '../../forms/references'
import type { JsonObject } from '../../json'
import { merged } from '../../merged'
import type { Activity } from '../api/activity'
import type { Recipe, Yield } from '../api/recipes'
import { contextOf } from '../orders/context'
import type { Game } from '../rulebook'
import { StandIns } from './recipe-fields'

export interface BookRecipe extends Recipe {
  activity: Activity
  yields: Yield
  /** `wish` is a recipe that was made up for one plan, and is in no book. */
  source: 'mastered' | 'place' | 'rules' | 'earlier' | 'example' | 'wish'
  /** What an example is called. */
  name?: string
}

/** The one key of a thing, whether it is given by id or by name. */
export function keyOf(state: Campaign, thing: string): string {
  return kindWanted(thing) ? thing : idOf(state, 'goods', thing)
}

/** Every recipe that a campaign knows, by what it makes. */
export class RecipeBook {
  readonly standIns: StandIns
  readonly all: BookRecipe[] = []
  /** The activities that can say how to make a thing that has no recipe. */
  readonly inventive: readonly Activity[]
  private readonly byThing = new Map<string, BookRecipe[]>()
  /** Who can be given each activity, in order of priority. */
  private readonly able = new Map<Activity, Character[]>()

  static *of(game: Game): Pausing<RecipeBook> {
    const known = books.get(game.state)
    if (known) return known
    const book = new RecipeBook(game)
    yield* book.fill()
    books.set(game.state, book)
    return book
  }

  private constructor(readonly game: Game) {
    const { state, rulebook } = game
    this.standIns = new StandIns(state)
    const active = [...state.characters.values()].filter(({ retired }) => !retired)
    active.sort((a, b) => a.rank - b.rank)
    for (const one of uniqBy(active, ({ ruleSet }) => ruleSet)) {
      const fellows = active.filter(({ ruleSet }) => ruleSet === one.ruleSet)
      for (const activity of rulebook.activitiesFor(state, one))
        if (!activity.atTable && (activity.isOffered?.(state) ?? true))
          this.able.set(activity, this.ableTo(activity).concat(fellows))
    }
    this.inventive = this.activities.filter(({ ways }) => ways)
  }

  get activities(): Activity[] {
    return [...this.able.keys()]
  }

  ableTo(activity: Activity): readonly Character[] {
    return this.able.get(activity) ?? []
  }

  activitiesFor(character: Character): Activity[] {
    return this.activities.filter((one) => this.ableTo(one).includes(character))
  }

  recipesFor(character: Character): BookRecipe[] {
    const open = new Set(this.activitiesFor(character))
    return this.all.filter(({ activity }) => open.has(activity))
  }

  making(thing: string): readonly BookRecipe[] {
    return this.byThing.get(keyOf(this.game.state, thing)) ?? []
  }

  /** A recipe with what it makes, or nothing if it makes no one thing. */
  complete(
    activity: Activity,
    recipe: Recipe,
    source: BookRecipe['source'],
  ): BookRecipe | undefined {
    const { state } = this.standIns
    const character = state.characters.get(recipe.master ?? '') ?? this.ableTo(activity)[0]
    if (!character) return undefined
    const yields =
      recipe.yields ??
      activity.yields?.(
        read(activity.fields, this.standIns.inputFor(activity.fields, recipe.input)),
        contextOf(state, character),
      )
    return yields?.good ? merged(recipe, { activity, yields, source }) : undefined
  }

  private add(recipe: BookRecipe | undefined): void {
    if (!recipe) return
    const key = keyOf(this.game.state, recipe.yields.good)
    const alike = this.byThing.get(key) ?? []
    const form = ({ activity, input }: BookRecipe): string =>
      JSON.stringify([activity.id, read(activity.fields, input)])
    const isKnown = alike.some(
      (other) => (!recipe.master || other.master === recipe.master) && form(other) === form(recipe),
    )
    if (isKnown) return
    this.byThing.set(key, [...alike, recipe])
    this.all.push(recipe)
  }

  private *fill(): Pausing<void> {
    const { state, rulebook } = this.game
    for (const activity of this.able.keys()) {
      for (const recipe of activity.recipes?.(state) ?? []) {
        const source = recipe.master ? 'mastered' : recipe.place ? 'place' : 'rules'
        this.add(this.complete(activity, recipe, source))
      }
      yield
    }
    const queued = [...state.orders.values()]
      .filter(({ attempts, goal }) => attempts === 0 && !goal)
      .map(({ activity, input }) => ({ activity, input: withGoodsForLots(state, input) }))
    for (const { activity: id, input } of [...state.pastOrders.values(), ...queued].reverse()) {
      const activity = rulebook.findActivity(state, id)
      if (activity?.yields && this.standsAlone(activity, input))
        this.add(this.complete(activity, { input }, 'earlier'))
      yield
    }
    for (const activity of this.able.keys()) {
      for (const { name, input } of activity.yields ? (activity.examples ?? []) : []) {
        const recipe = this.complete(activity, { input }, 'example')
        this.add(recipe && { ...recipe, name })
      }
    }
  }

  /** A form that still names one very lot, or another order's product, cannot be used again. */
  private standsAlone({ fields }: Activity, input: JsonObject): boolean {
    const { goods } = this.game.state
    return referencesIn(fields, input).every(
      ({ referent, id }) => referent !== 'lots' || goods.has(id),
    )
  }
}

const books = new WeakMap<Campaign, RecipeBook>()
