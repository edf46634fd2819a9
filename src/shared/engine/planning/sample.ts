import { sumBy } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { Hold } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { refundIn, type Step, type StepResult } from '../../campaign/step'
import { totalsOf } from '../../dice/dice'
import { drive, type Answer, type Request } from '../../dice/procedure'
import { read } from '../../forms/read'
import type { JsonObject } from '../../json'
import type { Activity, Plan } from '../api/activity'
import { contextOf, stepContextOf, type Intent } from '../orders/context'
import { quantile } from '../quote/odds'

// A rough measure, only for choosing which plans to play. No figure on a screen comes from here.

/** The means of one attempt. */
export interface AttemptMeans {
  chance: number
  /** The chance that a success has no hidden flaw. */
  sound: number
  hours: number
  cost: number
  /** How much stock it brings, of whatever good. */
  gain: number
  /** How often each lot that it names is lost, or changed into something else. */
  usedUp: Map<Id, number>
}

const strata = 20
const mostTurns = { each: 400, inAll: 200 }

/** Spreads the attempts' dice evenly over what they can show, so that a few attempts say a lot. */
function answerTo(request: Request, attempt: number, roll: number): Answer {
  if (request.kind === 'decision') return request.default
  // Attempts step through the 20 bands by 7, and each later roll shifts by the golden ratio.
  const share = (((attempt * 7 + 10.5) % strata) / strata + roll * 0.618034) % 1
  const totals = totalsOf(request.dice)
  return quantile(totals, share) ?? totals.at(-1)?.value ?? 0
}

function hoursOnClock(
  { settings }: Campaign,
  step: Step,
  { hours = step.hours }: StepResult,
): number {
  return hours * (step.workday ? settings.calendar.hoursPerDay / step.workday : 1)
}

export function sampleAttempts(
  state: Campaign,
  character: Character,
  activity: Activity,
  { input: given, terms }: Intent,
  { steps, needs = [], cost = 0 }: Plan,
): AttemptMeans {
  const input = read(activity.fields, given)
  const context = contextOf(state, character, terms)
  const held = needs.flatMap(({ key, lot }): Hold[] =>
    lot ? [{ key, lot, quantity: 1, use: 'keep' }] : [],
  )
  const sums: AttemptMeans = { chance: 0, sound: 0, hours: 0, cost: 0, gain: 0, usedUp: new Map() }
  let [attempts, turns] = [0, 0]
  for (let rolls = 1; attempts < strata && turns < mostTurns.inAll && rolls > 0; attempts++) {
    let work = { steps, held, step: 0, turn: 0, points: 0, memo: {} as JsonObject }
    let isSound = true
    const changed = new Set<Id>()
    rolls = 0
    sums.cost += cost
    for (let step = steps[0]; step && work.turn < mostTurns.each; step = steps[work.step]) {
      const turn = stepContextOf(context, work)
      const run = drive(activity.resolve(input, turn), (request) =>
        answerTo(request, attempts, rolls++),
      )
      if (!run.done) break
      const { next, points = work.points, memo, outcome, effects = [] } = run.value
      turns++
      sums.hours += hoursOnClock(state, step, run.value)
      sums.cost += (step.wage ?? 0) + (run.value.balance ?? 0) - refundIn(run.value)
      isSound &&= !outcome?.truth
      for (const effect of effects)
        if (effect.type === 'lose' || effect.type === 'alter') changed.add(effect.lot)
      sums.gain += sumBy(effects, (effect) => (effect.type === 'gain' ? effect.stock.quantity : 0))
      if (next === 'failed') break
      const onward =
        next === 'again'
          ? { turn: work.turn + 1, points }
          : { step: next === 'done' ? steps.length : work.step + 1, turn: 0, points: 0 }
      work = { ...work, ...onward, memo: { ...work.memo, ...memo } }
    }
    const succeeded = steps.length > 0 && work.step >= steps.length
    sums.chance += Number(succeeded)
    sums.sound += Number(succeeded && isSound)
    for (const lot of changed) sums.usedUp.set(lot, (sums.usedUp.get(lot) ?? 0) + 1)
  }
  return {
    chance: sums.chance / attempts,
    sound: sums.chance ? sums.sound / sums.chance : 1,
    hours: sums.hours / attempts,
    cost: sums.cost / attempts,
    gain: sums.gain / attempts,
    usedUp: new Map([...sums.usedUp].map(([lot, count]) => [lot, count / attempts])),
  }
}
