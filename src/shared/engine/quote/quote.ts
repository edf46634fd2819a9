import { maxBy, omit, sumBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import type { Cost } from '../../campaign/cost-words'
import { horizonOf } from '../../campaign/horizon'
import type { Hold } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { refundIn, type Step, type StepResult } from '../../campaign/step'
import { branching, type Branch } from '../../dice/branches'
import type { Weighted } from '../../dice/dice'
import { meanGain, meanTurns, turnsToFinish } from '../../dice/track'
import { finish, type Pausing } from '../../finish'
import { read } from '../../forms/read'
import type { JsonObject } from '../../json'
import type { QuoteLine } from '../api/activity'
import { nameOfResult } from '../orders/asking'
import { assess, firstStepOf, type Assessment } from '../orders/assess'
import { contextOf, stepContextOf, type Figure, type Intent } from '../orders/context'
import { hoursOf } from '../orders/interrupt'
import { shownCheck, type ShownCheck } from '../orders/prerequisites'
import type { Rulebook } from '../rulebook'
import { costOfAttempt } from './cost'
import { endsAfter, gathered, oddsOf, quantile, type Odds } from './odds'
import { followTurns } from './turns'

export interface StepQuote {
  label: string
  /** Working hours: of the step, or of one turn if it has a goal. */
  hours: number
  workday?: number
  unbroken?: boolean
  counts?: Step['counts']
  /** The chance of each outcome; with a goal and turns alike, of each that one turn can bring. */
  odds: Odds[]
  /** The outcomes that the GM can set. */
  outcomes: string[]
  /** The chance that the step truly succeeds: one that only seems to does not count. */
  chance: number
  /** `meanTurns` is null if the goal can never be reached. */
  track?: { goal: number; meanGain: number; meanTurns: number | null; isFixed?: boolean }
}

/** One attempt at an order, begun in a given state. */
export interface Quote {
  title: string
  /** Only the plan is in it so far: no odds, dates or cost. */
  isOutline?: true
  /** One that `isComing` is not met today, but will be by the time that the order begins. */
  checks: (ShownCheck & { isComing?: boolean })[]
  steps: StepQuote[]
  /** The chance of getting through every step with no secret flaw, such as a curse. */
  chance: number
  /** The chance of each outcome that does lasting harm, such as a curse. */
  risks: Odds[]
  /** It can end before its last step, and so sooner than `finish` says. */
  mayEndEarly: boolean
  /** If it ran undisturbed: done by these hours at 10, 50 and 90%; null is never. */
  finish: [Hour | null, Hour | null, Hour | null]
  /** What an attempt uses up. With wages, or a balance or a refund that goes by the result, it is a mean. */
  cost: Cost[]
  warnings: readonly string[]
  facts: readonly QuoteLine[]
  figures: Figure[]
}

// A turn is tried far from both ends of its track, to see the plain gain.
const midTrack = { goal: 2_000_000, points: 1_000_000 }

function outlineOf({ plan, checks }: Assessment, figures: Map<string, Figure>): Quote {
  return {
    title: plan.title,
    isOutline: true,
    checks: checks.map(shownCheck),
    steps: plan.steps.map(({ label, hours, workday, unbroken, goal, counts }) => ({
      label,
      hours,
      workday,
      unbroken,
      counts,
      odds: [],
      outcomes: [],
      chance: 0,
      ...(goal && { track: { goal, meanGain: 0, meanTurns: null } }),
    })),
    chance: 0,
    risks: [],
    mayEndEarly: false,
    finish: [null, null, null],
    cost: [],
    warnings: plan.warnings?.() ?? [],
    facts: plan.facts?.() ?? [],
    figures: [...figures.values()],
  }
}

type Quoted = [state: Campaign, rulebook: Rulebook, character: Character, intent: Intent]

/** The part of a quote that needs no counting of dice, and so takes no time. */
export function outline(...quoted: Quoted): Quote {
  const figures = new Map<string, Figure>()
  return outlineOf(
    assess(...quoted, (figure) => figures.set(figure.key, figure)),
    figures,
  )
}

export function quote(...quoted: Quoted): Quote {
  return finish(quoting(...quoted))
}

/** What an attempt would take and bring. Every number comes from running the activity's own code. */
export function* quoting(...[state, rulebook, character, intent]: Quoted): Pausing<Quote> {
  const figures = new Map<string, Figure>()
  const onFigure = (figure: Figure): void => void figures.set(figure.key, figure)
  const assessment = assess(state, rulebook, character, intent, onFigure)
  const { plan, holds } = assessment
  const { terms } = intent
  const activity = rulebook.activity(state, intent.activity)
  const input = read(activity.fields, intent.input)
  const context = contextOf(state, character, terms, onFigure)
  const horizon = horizonOf(state)
  // A lot that is in use or not made yet still decides the odds.
  const named = (plan.needs ?? []).flatMap(({ key, lot, quantity }): Hold[] =>
    lot && !holds.some((hold) => hold.lot === lot) ? [{ key, lot, quantity, use: 'keep' }] : [],
  )
  const first = firstStepOf(plan, terms)
  const caveats: string[] = []
  let memo: JsonObject = {}
  let ends: Weighted<Hour>[] = [{ value: state.now, chance: 1 }]
  const harms: Branch<StepResult>[] = []
  const balances: Weighted<number>[] = []
  let [reached, refunded, mayEndEarly] = [1, 0, false]

  /** Notes the ways in which a step can go, each with its chance once the step is reached. */
  const noteResults = (results: readonly Branch<StepResult>[], isLast: boolean): void => {
    for (const result of results) {
      const { balance } = result.value
      if (balance) balances.push({ value: balance, chance: reached * result.chance })
      refunded += reached * result.chance * refundIn(result.value)
      const { tone } = result.value.outcome?.truth ?? result.value.outcome ?? {}
      if (tone === 'cursed' || tone === 'disaster')
        harms.push({ ...result, chance: reached * result.chance })
    }
    const stopping = results.filter(({ value }) => value.next === 'failed' || value.next === 'done')
    mayEndEarly ||= !isLast && stopping.length > 0
    reached *= 1 - sumBy(stopping, ({ chance }) => chance)
  }

  const branchesAt = (
    index: number,
    step: Step,
    points: number,
    kept = memo,
  ): Pausing<Branch<StepResult>[]> => {
    const steps = plan.steps.with(index, step)
    const progress = { steps, step: index, turn: 0, points, held: [...holds, ...named], memo: kept }
    const stepContext = stepContextOf(context, progress)
    return branching(() => activity.resolve(input, stepContext))
  }

  const withOverride = (index: number, all: Branch<StepResult>[]): Branch<StepResult>[] => {
    const forced = all.find(({ value }) => nameOfResult(value) === terms.overrides?.results[index])
    return forced?.value.outcome ? [{ ...forced, chance: 1 }] : all
  }

  function* followStep(step: Step, index: number, goal: number): Pausing<StepQuote> {
    const { label, hours, workday, unbroken, counts } = step
    const headStart = index === first ? terms.headStart : undefined
    const outcomes = new Set<string>()
    const start = { points: Math.min(headStart?.points ?? 0, goal - 1), memo }
    const { endings, turns, unfinished, meanGain, isEstimate } = yield* followTurns(
      start,
      function* (at) {
        const all = yield* branchesAt(index, step, at.points, at.memo)
        for (const { value } of all) outcomes.add(nameOfResult(value) ?? '')
        return withOverride(index, all)
      },
    )
    outcomes.delete('')
    if (isEstimate)
      caveats.push('This can go too many ways to count, so the figures are close estimates.')
    // A head start shortens the first turn, and no other.
    const done = Math.min(headStart?.hours ?? 0, hours - 1)
    const lengths = turns.map((end) => ({ ...end, value: end.value * hours - done }))
    ends = yield* endsAfter(state, step, ends, lengths, horizon)
    noteResults(endings, index === plan.steps.length - 1)
    const odds = oddsOf(endings)
    if (unfinished > 0)
      odds.push({ label: 'Still unfinished', tone: 'neutral', chance: unfinished })
    const meanTurns = unfinished < 1e-4 ? sumBy(turns, (end) => end.value * end.chance) : null
    const chance = sumBy(endings, (end) => (end.value.next === 'failed' ? 0 : end.chance))
    const track = { goal, meanGain, meanTurns, isFixed: turns.length === 1 }
    return { label, hours, workday, unbroken, counts, odds, outcomes: [...outcomes], chance, track }
  }

  function* quoteStep(step: Step, index: number): Pausing<StepQuote> {
    const { label, hours, workday, unbroken, goal } = step
    if (goal && activity.turnsDiffer) return yield* followStep(step, index, goal)
    const headStart = index === first ? terms.headStart : undefined
    const all = yield* branchesAt(
      index,
      goal ? { ...step, goal: midTrack.goal } : step,
      goal ? midTrack.points : 0,
    )
    const branches = withOverride(index, all)
    const going = branches.filter(({ value }) => value.next !== 'failed')
    const chance = sumBy(going, (branch) => branch.chance)
    const outcomes = oddsOf(all).map((odds) => odds.label)
    const quoted: StepQuote = {
      label,
      hours,
      workday,
      unbroken,
      odds: oddsOf(branches),
      outcomes,
      chance: sumBy(going, (branch) => (branch.value.outcome?.truth ? 0 : branch.chance)),
    }
    memo = { ...memo, ...maxBy(going, (branch) => branch.chance)?.value.memo }

    let lengths = gathered(
      branches.map((b) => ({ value: b.value.hours ?? hours, chance: b.chance })),
    )
    if (goal) {
      const gainOf = ({ points = midTrack.points }: StepResult): number => points - midTrack.points
      const gains = gathered(
        going.map((b) => ({ value: gainOf(b.value), chance: b.chance / chance })),
      )
      const track = { gains, goal, from: Math.min(headStart?.points ?? 0, goal - 1) }
      const mean = yield* meanTurns(track)
      const working = hoursOf(state, step).between(state.now, horizon)
      const most = Math.min(Math.ceil(working / hours), 2e7 / goal)
      const turns = Number.isFinite(mean) ? yield* turnsToFinish(track, most) : []
      quoted.track = {
        goal,
        meanGain: meanGain(track),
        meanTurns: Number.isFinite(mean) ? mean : null,
      }
      // Where a turn can end the work, it must be survived as many times as it takes.
      if (chance < 1 - 1e-9) {
        quoted.chance = sumBy(turns, (end) => end.chance * chance ** end.value)
        const turnsRisked = (1 - quoted.chance) / (1 - chance)
        const failures = branches.filter(({ value }) => value.next === 'failed')
        noteResults(
          failures.map((failure) => ({ ...failure, chance: failure.chance * turnsRisked })),
          false,
        )
      }
      lengths = turns.map((end) => ({ ...end, value: end.value * hours }))
    } else noteResults(branches, index === plan.steps.length - 1)
    const done = headStart?.hours ?? 0
    const left = lengths.map((length) => ({
      ...length,
      value: Math.max(hours > 0 ? 1 : 0, length.value - done),
    }))
    ends = yield* endsAfter(state, step, ends, left, horizon)
    return quoted
  }

  const steps: StepQuote[] = []
  for (const [index, step] of plan.steps.entries()) {
    const done = { label: `${step.label} (done)`, hours: 0, odds: [], outcomes: [], chance: 1 }
    steps.push(index < first ? done : yield* quoteStep(step, index))
  }
  const outlined = outlineOf(assessment, figures)
  return {
    ...omit(outlined, ['isOutline']),
    steps,
    chance: steps.reduce((product, step) => product * step.chance, 1),
    risks: oddsOf(harms),
    mayEndEarly,
    finish: [quantile(ends, 0.1), quantile(ends, 0.5), quantile(ends, 0.9)],
    cost: costOfAttempt(state, plan, steps, terms, { balances, refunded }),
    warnings: [...outlined.warnings, ...caveats],
  }
}
