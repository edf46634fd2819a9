import type { Hour } from '../../calendar'
import {
  consignmentFor,
  deadlineOf,
  orderedInWords,
  promisesIn,
  type Commission,
} from '../../campaign/commission'
import { goodName, goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { deadlineForecasts, type DeadlineForecasts } from '../../engine/forecast/deadlines'
import { scenarioOf } from '../../engine/forecast/scenario'
import type { Stages } from '../../finish'
import { commissionFields } from '../../forms/commission-fields'
import { describe, type FormView } from '../../forms/describe'
import type { JsonObject } from '../../json'
import { listed } from '../../words'
import { foregroundDone } from '../foreground'
import type { GmReader, Reader } from '../reader'
import { staged, type Stage, type StageRequest } from '../staged'

/** Its goods are given by name, as a form takes them. */
export interface CommissionRow extends Commission {
  deadline: Hour
  /** What is ordered, and what of that is not at hand or is kept for one that is due sooner, in words. */
  ordered: string
  lacking: string
  /** All of it is at hand, though some may be kept for another. */
  canDeliver: boolean
  /** What of that a plan could get. A plain good that must be enchanted has no name to plan by. */
  toPlan: { want: string; quantity: number }[]
}

/** The open commissions, the soonest due first. */
export function commissions({ state }: Reader): CommissionRow[] {
  const inWords = (rows: Commission['goods']): string =>
    listed(rows.map((row) => orderedInWords(state, row)))
  return promisesIn(state).consignments.map(({ commission, lacking }) => ({
    ...commission,
    goods: commission.goods.map((row) => ({ ...row, good: goodName(state, row.good) })),
    deadline: deadlineOf(state, commission),
    ordered: inWords(commission.goods),
    lacking: inWords(lacking),
    canDeliver: consignmentFor(state, commission).lacking.length === 0,
    toPlan: lacking
      .filter(({ good, magic }) => !magic || (goodOf(state, good)?.kind ?? 'item') === 'item')
      .map(({ good, quantity }) => ({
        want: goodName(state, good),
        quantity: Math.ceil(quantity),
      })),
  }))
}

/** How much of a lot is kept for each client. */
export function promises(
  { state }: Reader,
  { lot }: { lot: Id },
): { client: string; quantity: number }[] {
  return promisesIn(state).consignments.flatMap(({ commission: { client }, parts }) =>
    parts.flatMap((part) => (part.lot.id === lot ? { client, quantity: part.quantity } : [])),
  )
}

export function commissionForm({ state, calendar }: Reader, values: JsonObject): FormView {
  return describe(commissionFields, values, { state, calendar })
}

function* forecastsFor(reader: GmReader): Stages<DeadlineForecasts> {
  if (reader.state.commissions.size === 0) return yield { deadlines: [], isFinal: true }
  yield* deadlineForecasts(yield* scenarioOf(reader))
}

/** Each commission's chance of being on time. It gives way to all that a screen is waiting for. */
export function deadlines(
  reader: GmReader,
  { stage, asker }: StageRequest,
): Promise<Stage<DeadlineForecasts>> {
  return staged(reader, { stage, asker }, () => forecastsFor(reader), {
    giveWay: foregroundDone,
    sharedAs: 'deadlines',
  })
}
