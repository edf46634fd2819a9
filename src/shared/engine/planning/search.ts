import { minBy, union } from 'es-toolkit'
import { ruleNameIn } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import { goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import type { StockKind } from '../../campaign/lot'
import { kindWanted } from '../../campaign/things'
import type { Pausing } from '../../finish'
import type { Wanted } from '../api/recipes'
import { goalLimits } from '../commands/goals'
import { offersFor } from '../trade/prices'
import { keyOf, type BookRecipe, type RecipeBook } from './book'
import { asking, type Answers, type PlannerQuestion } from './questions'
import {
  bestOf,
  demandOf,
  estimate,
  stockOnly,
  type Breadth,
  type Estimate,
  type FreeIn,
  type Route,
  type Source,
} from './routes'
import { sampled, taskOf, variantsOf, type SampledTask, type TaskNeed } from './tasks'

export interface Searching {
  book: RecipeBook
  /** Who may be given work. */
  workers: ReadonlySet<Id>
  freeIn: FreeIn
  answers: Answers
}

/** A recipe, with what the GM is asked about it. */
export interface Way {
  recipe: BookRecipe
  questions: readonly PlannerQuestion[]
}

// The search narrows as it goes down, since the last steps matter most. Effort is counted in tasks.
const wide: Breadth = { soonest: 10, cheapest: 3, surest: 3 }
const narrow: Breadth = { soonest: 4, cheapest: 1, surest: 1 }
const narrowest: Breadth = { soonest: 1, cheapest: 1, surest: 0 }
const limits = { depth: 16, team: 4, helpers: 3, tasksInFull: 1500, tasks: 6000 }

/** Works back from a thing to the routes that would bring it. */
export class Search {
  /** The sources found so far, by thing and quantity. */
  private readonly found = new Map<string, Source[]>()
  /** Each thing's most promising routes, with nothing supplied yet. */
  private readonly tasks = new Map<string, Route[]>()
  /** The things that are being looked for further up. No route may go through one of them again. */
  private readonly above = new Set<string>()
  /** How often a route was cut short because it came back to a thing in `above`. */
  private cuts = 0
  private effort = 0

  constructor(private readonly setting: Searching) {}

  estimate(source: Source, quantity: number): Estimate {
    return estimate(this.setting.book.game.state, this.setting.freeIn, source, quantity)
  }

  /** The book's recipes for a thing, and what each other activity says it could do. */
  waysTo(thing: string, role: Wanted['role'], kind?: StockKind): Way[] {
    const { book, answers } = this.setting
    const { state } = book.game
    const record = goodOf(state, thing)
    // An enchanted sword may keep its plain name, but it is not what a wish for a sword means.
    const isPlain = !!record?.kind && record.kind !== 'item'
    const listed = book.making(thing).filter(({ yields }) => !isPlain || yields.kind !== 'item')
    const wanted: Wanted = {
      good: record?.id ?? thing,
      name: kindWanted(thing) ? '' : ruleNameIn(state, 'goods', thing),
      kind: kindWanted(thing) ?? record?.kind ?? listed[0]?.yields.kind ?? kind,
      price: record?.price,
      role,
    }
    // Work that can make any mundane thing would pass the GM's own recipe by, at a cost that is only supposed.
    const isPrescribed =
      wanted.kind === 'goods' && !wanted.price && listed.some(({ activity }) => !activity.ways)
    const unlisted = (isPrescribed ? [] : book.inventive).filter((one) =>
      listed.every(({ activity, source }) => activity !== one || source === 'example'),
    )
    const devised = unlisted.flatMap((activity) => {
      const questions: PlannerQuestion[] = []
      const recipes =
        activity.ways?.(wanted, { state, ask: asking(book, answers, questions) }) ?? []
      return recipes.flatMap((one) => {
        const recipe = book.complete(activity, one, 'wish')
        return recipe ? { recipe, questions } : []
      })
    })
    return [...listed.map((recipe) => ({ recipe, questions: [] })), ...devised]
  }

  /** The best few sources of so much of a thing, by these ways. */
  *sources(thing: string, ways: readonly Way[], quantity: number): Pausing<Source[]> {
    const key = keyOf(this.setting.book.game.state, thing)
    const breadth = this.breadth
    const rank = (source: Source): Estimate => this.estimate(source, quantity)
    const bare = this.above.size > 0 ? this.tasks.get(key) : undefined
    const starts = bare ?? (yield* this.startsOf(ways, quantity, breadth))
    this.tasks.set(key, starts)
    this.above.add(key)
    const routes: Route[] = []
    for (const start of starts) routes.push(...(yield* this.supplied(start, quantity, breadth)))
    this.above.delete(key)
    const alone = routes.map((route) => ({ makers: [route] }))
    const all = [...alone, ...this.teamsOf(routes, quantity)]
    return bestOf(
      all.filter((one) => rank(one).steps <= goalLimits.steps),
      rank,
      breadth,
    )
  }

  private get breadth(): Breadth {
    if (this.above.size === 0) return wide
    return this.above.size < 3 && this.effort < limits.tasksInFull ? narrow : narrowest
  }

  /** The most promising tasks for some ways, with nothing supplied yet. */
  private *startsOf(ways: readonly Way[], quantity: number, breadth: Breadth): Pausing<Route[]> {
    const { book, workers } = this.setting
    const starts: Route[] = []
    for (const { recipe, questions } of ways) {
      const able = book.ableTo(recipe.activity).filter(({ id }) => workers.has(id))
      const tasks: SampledTask[] = []
      for (const character of able) {
        tasks.push(sampled(book, taskOf(book, recipe, character)))
        this.effort++
        yield
      }
      const routeOf = (task: SampledTask): Route => ({ task, questions, supplies: [] })
      const rank = (task: SampledTask): Estimate =>
        this.estimate({ makers: [routeOf(task)] }, quantity)
      const best = bestOf(tasks, rank, breadth)
      // Someone who has the stock may well be sooner than a better hand who lacks it.
      const bestStocked = (among: readonly SampledTask[]): SampledTask[] =>
        bestOf(among.filter(hasItsStock), rank, narrowest)
      const chosen = union(best, bestStocked(tasks))
      for (const task of chosen.slice(0, breadth.soonest)) {
        if (task.faults.length > 0) continue
        for (const variant of variantsOf(book, task, this.helpersFor(task.character, able))) {
          const other = sampled(book, variant)
          if (isBetterSomehow(other, task)) chosen.push(other)
          yield
        }
      }
      const kept = bestOf(chosen, rank, { ...breadth, soonest: breadth.soonest + 1 })
      starts.push(...union(kept, bestStocked(chosen)).map(routeOf))
    }
    return starts
  }

  private helpersFor(leader: Character, able: readonly Character[]): Character[] {
    const { freeIn } = this.setting
    const wait = ({ id }: Character): number => freeIn.get(id) ?? 0
    return able
      .filter((one) => one !== leader && wait(one) <= wait(leader))
      .slice(0, limits.helpers)
  }

  /** The best few routes that a task can grow into, as each of its needs gets a source. */
  private *supplied(start: Route, quantity: number, breadth: Breadth): Pausing<Route[]> {
    const { task } = start
    const successes = quantity / task.recipe.yields.quantity
    const rank = (route: Route): Estimate => this.estimate({ makers: [route] }, quantity)
    let routes = [start]
    for (const need of task.needs) {
      const { least, likely } = demandOf(task, need, successes)
      const made = yield* this.sourcesOfNeed(need, least, likely)
      const offers = offersFor(this.setting.book.game.state, need.thing)
      const sources =
        offers.length > 0
          ? [{ makers: [], offers }, ...made.filter((one) => one !== stockOnly)]
          : made
      const grown = routes.flatMap((route) =>
        sources.map((source) => ({ ...route, supplies: [...route.supplies, { need, source }] })),
      )
      routes = bestOf(grown, rank, breadth === wide ? narrow : narrowest)
      yield
    }
    return routes
  }

  private *sourcesOfNeed(need: TaskNeed, least: number, likely: number): Pausing<Source[]> {
    const key = keyOf(this.setting.book.game.state, need.thing)
    // Stock can run out or be taken, so the last steps have a source even for what is at hand.
    const isAmple = need.atHand >= likely * (need.isKept && likely === least ? 1 : 3)
    const isSettled = isAmple && (need.isKept || this.above.size > 2)
    if (isSettled || this.above.size >= limits.depth || this.effort >= limits.tasks)
      return [stockOnly]
    if (this.above.has(key)) {
      this.cuts++
      return [stockOnly]
    }
    const quantity = Math.min(limits.team, Math.max(1, Math.ceil(least - need.atHand)))
    const known = `${key} ${quantity}`
    let sources = this.found.get(known)
    if (!sources) {
      const cuts = this.cuts
      const ways = this.tasks.has(key)
        ? []
        : this.waysTo(need.thing, need.field ? 'item' : 'supply', need.kind)
      sources = yield* this.sources(need.thing, ways, quantity)
      this.effort++
      // A result that was cut short depends on `above`, so it is kept only once the effort runs out.
      if (cuts === this.cuts || this.effort > limits.tasksInFull) this.found.set(known, sources)
    }
    const isOpen = sources.some((source) => this.estimate(source, quantity).gaps.length === 0)
    return isOpen || (sources.length > 0 && need.atHand < least) ? sources : [stockOnly]
  }

  /** Ever larger teams, for as long as one more maker would be sooner. */
  private teamsOf(routes: readonly Route[], quantity: number): Source[] {
    const teams: Source[] = []
    let best = { source: stockOnly, hours: Infinity }
    while (best.source.makers.length < Math.min(quantity, limits.team)) {
      const { makers } = best.source
      const isFit = ({ task }: Route): boolean =>
        makers.every(
          ({ task: other }) =>
            other.character !== task.character &&
            other.recipe.yields.quantity === task.recipe.yields.quantity,
        )
      const larger = routes.filter(isFit).map((route) => {
        const source = { makers: [...makers, route] }
        const { hours, gaps } = this.estimate(source, quantity)
        return { source, hours: gaps.length > 0 ? Infinity : hours }
      })
      const next = minBy(larger, ({ hours }) => hours)
      if (!next || next.hours >= best.hours) break
      best = next
      if (makers.length > 0) teams.push(next.source)
    }
    return teams
  }
}

function hasItsStock({ needs }: SampledTask): boolean {
  return needs.every((need) => need.atHand >= need.quantity)
}

/** A choice that changes nothing for the better is not worth a trial. */
function isBetterSomehow(
  { sample: own, faults }: SampledTask,
  { sample: other }: SampledTask,
): boolean {
  if (faults.length > 0) return false
  return (
    own.chance > other.chance ||
    own.sound > other.sound ||
    own.hours < other.hours ||
    own.cost < other.cost
  )
}
