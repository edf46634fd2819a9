import { uniqBy } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { Pausing, Stages } from '../../finish'
import { Refusal } from '../../refusal'
import { formatNumber } from '../../words'
import { goalLimits, type GoalInput } from '../commands/goals'
import type { Game } from '../rulebook'
import { RecipeBook } from './book'
import { figuresOf, type GoalFigures } from './figures'
import { freeIn } from './free-in'
import type { GoalObstacle } from './obstacle'
import type { PlannerQuestion } from './questions'
import { canSucceed, leadersOf, winnersOf, type Candidate, type Virtue } from './ranking'
import type { Gap, Source } from './routes'
import { Search, type Way } from './search'
import { sharedOut } from './share-out'
import { stepsOf } from './steps'
import { GoalTrials } from './trials'
import type { CheckedWish } from './wish'
import { readWish } from './wish-words'

export interface GoalPlan {
  virtues: Virtue[]
  source: Source
  /** The command that queues it. */
  goal: GoalInput
  figures: GoalFigures
  /** The same, from only what the players know. */
  knownFigures: GoalFigures
}

export interface Planned {
  /** What the wish was taken to mean. */
  thing: string
  quantity: number
  /** The best all round comes first. */
  plans: GoalPlan[]
  questions: PlannerQuestion[]
  /** If there is no plan: the nearest to one, and what that lacks. With none, nothing makes the thing. */
  nearest?: { source: Source; gaps: Gap[]; obstacle?: GoalObstacle }
  isFinal: boolean
}

/** `known` is the campaign without its secrets. It is the same object if it has none that matter. */
interface RealAndKnown {
  real: Game
  known: Game
}

// Effort is counted in events, so one state always gives the same plans.
export const rounds = {
  glance: { fewest: 3, most: 16, effort: 1500 },
  shortlist: { fewest: 4, most: 48, effort: 8000 },
  final: { fewest: 8, most: 150, effort: 24_000 },
  longOdds: { fewest: 40, most: 200, effort: 24_000 },
  figures: { fewest: 12, most: 400, effort: 60_000 },
}

function questionsOf({ makers }: Source): PlannerQuestion[] {
  return makers.flatMap(({ questions, supplies }) => [
    ...questions,
    ...supplies.flatMap(({ source }) => questionsOf(source)),
  ])
}

/** Work whose own terms stop at a failure, since one may do harm, is not tried again unasked. */
function usualSetbacks({ makers }: Source, quantity: number): number {
  const isRisky = makers.some(({ task }) => task.recipe.activity.terms?.onFailure === 'stop')
  return isRisky ? 0 : Math.min(goalLimits.setbacks, 10 * quantity)
}

function* plansOf(
  games: RealAndKnown,
  candidates: readonly Candidate[],
  round: (typeof rounds)['glance'],
): Pausing<GoalPlan[]> {
  const plans: GoalPlan[] = []
  // The virtues are awarded again once the leaders have had this round's trials.
  const leading = [...winnersOf(candidates).keys()]
  for (const { known } of leading) yield* known.run(round)
  for (const [candidate, won] of winnersOf(leading)) {
    const { source, goal, known } = candidate
    candidate.real ??= games.real === games.known ? known : yield* GoalTrials.of(games.real, goal)
    yield* candidate.real.run(round)
    const [figures, knownFigures] = [figuresOf(candidate.real), figuresOf(known)]
    plans.push({ virtues: won, source, goal, figures, knownFigures })
  }
  // The hours that a sound one takes weigh speed against the odds. Cost decides a close call.
  const dearest = Math.max(1, ...plans.map(({ knownFigures }) => knownFigures.cost.usual))
  const worth = ({ knownFigures: { finish, cost, sound, onTime = 1 } }: GoalPlan): number =>
    (((finish?.usual ?? Infinity) - games.known.state.now) * (1 + (0.1 * cost.usual) / dearest)) /
    (sound ** 2 * onTime + 1e-9)
  return plans.sort((a, b) => worth(a) - worth(b))
}

function waysFor(
  book: RecipeBook,
  search: Search,
  { want, design, quantity }: CheckedWish,
): { thing: string; quantity: number; ways: Way[] } {
  if (!design) {
    const meant = readWish(book, want, quantity)
    if (meant.quantity > goalLimits.quantity || meant.quantity < 1)
      throw new Refusal(
        'plan/limit',
        `GoalPlan from 1 to ${formatNumber(goalLimits.quantity)} at once.`,
      )
    return { ...meant, ways: search.waysTo(meant.thing, 'wish') }
  }
  const { state, rulebook } = book.game
  const recipe = book.complete(rulebook.activity(state, design.activity), design, 'wish')
  if (!recipe) throw new Refusal('plan/nothing', 'That form does not make anything yet.')
  return { thing: recipe.yields.good, quantity: quantity ?? 1, ways: [{ recipe, questions: [] }] }
}

/**
 * Finds plans for a wish. A search picks the likely ones, and the real scheduler plays each. Every
 * choice is made on what the players know, so no secret steers it. It yields ever surer answers.
 */
export function* planning(games: RealAndKnown, wish: CheckedWish): Stages<Planned> {
  const { known } = games
  const { deliverTo, due, isUrgent, answers } = wish
  const book = yield* RecipeBook.of(known)
  // A holding does its own kind of work, so it is given none unless the GM names it.
  const isWorker = ({ id, role, retired }: Character): boolean =>
    !retired && (wish.workers?.includes(id) ?? role !== 'holding')
  const workers = new Set([...known.state.characters.values()].filter(isWorker).map(({ id }) => id))
  const setting = { book, workers, answers, freeIn: yield* freeIn(known, workers, isUrgent) }
  const search = new Search(setting)
  const { thing, quantity, ways } = waysFor(book, search, wish)
  const sources = yield* search.sources(thing, ways, quantity)
  const asked = (shown: readonly Source[]): PlannerQuestion[] =>
    uniqBy(shown.flatMap(questionsOf), ({ question }) => question)

  const withoutPlans = (nearest: Planned['nearest']): Planned => {
    const questions = asked(sources.slice(0, 1))
    return { thing, quantity, plans: [], questions, nearest, isFinal: true }
  }
  const [first] = sources
  const gaps = first ? search.estimate(first, quantity).gaps : []
  if (!first || gaps.length > 0) return yield withoutPlans(first && { source: first, gaps })

  const candidates: Candidate[] = []
  function* answer(shortlist: readonly Candidate[], round: keyof typeof rounds): Pausing<Planned> {
    const plans = yield* plansOf(games, shortlist, rounds[round])
    const questions = asked(plans.map(({ source }) => source))
    return { thing, quantity, plans, questions, isFinal: round === 'figures' }
  }
  function* enter(source: Source): Pausing<Candidate> {
    const budget = {
      money: wish.budget.money ?? null,
      setbacks: wish.budget.setbacks ?? usualSetbacks(source, quantity),
    }
    const goal = { thing, quantity, ...stepsOf(known, source), budget, deliverTo, due, isUrgent }
    const candidate = { source, goal, known: yield* GoalTrials.of(known, goal) }
    yield* candidate.known.run(rounds.glance)
    candidates.push(candidate)
    return candidate
  }
  for (const source of sources) {
    const isNoneSeen = !candidates.some(canSucceed)
    const candidate = yield* enter(source)
    if (isNoneSeen && canSucceed(candidate)) yield yield* answer([candidate], 'glance')
  }
  for (const { source } of winnersOf(candidates).keys()) {
    const shared = yield* sharedOut(setting, source, quantity)
    if (shared) yield* enter(shared)
  }
  const shortlist = leadersOf(candidates, 3)
  for (const { known: trials } of shortlist) yield* trials.run(rounds.shortlist)
  // A plan with long odds can well fail its first few trials.
  for (const { known: trials } of shortlist.slice(0, 2))
    yield* trials.run(rounds.longOdds, () => shortlist.some(canSucceed))
  const able = shortlist.filter(canSucceed)
  if (able.length === 0) {
    const obstacle = candidates[0]?.known.trials[0]?.obstacle
    return yield withoutPlans({ source: first, gaps, obstacle })
  }
  yield yield* answer(able, 'shortlist')
  const finalists = leadersOf(able, 1)
  for (const { known: trials } of finalists) yield* trials.run(rounds.final)
  yield yield* answer(finalists, 'figures')
}
