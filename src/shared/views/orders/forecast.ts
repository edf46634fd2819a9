import {
  absenceLosses as findLosses,
  type AbsenceLosses,
  type Booking,
} from '../../engine/forecast/absence-losses'
import { commissionLacks } from '../../engine/forecast/commission-lacks'
import { forecasts, type Forecast } from '../../engine/forecast/forecast'
import { scenarioOf } from '../../engine/forecast/scenario'
import { RecipeBook } from '../../engine/planning/book'
import {
  shoppingList,
  shortagesOfCommissions,
  shortagesOfOrders,
  type Lack,
} from '../../engine/planning/shopping-list'
import type { Stages } from '../../finish'
import { foregroundDone } from '../foreground'
import type { GmReader } from '../reader'
import { staged, answerInSteps, type Stage, type StageRequest } from '../staged'

interface TableForecast extends Forecast {
  /** What the queued orders and the commissions lack between them. A first stage may come without it. */
  shopping?: Lack[]
}

function* tableForecasts(reader: GmReader): Stages<TableForecast> {
  const scenario = yield* scenarioOf(reader)
  let forClients: ReturnType<typeof shortagesOfCommissions> | undefined
  for (const found of forecasts(scenario)) {
    if (!found) {
      yield
      continue
    }
    // Commissions are followed to their last days, and the queues' first dates need not wait for that.
    if (!forClients && reader.state.commissions.size > 0) yield { ...found, isFinal: false }
    forClients ??= shortagesOfCommissions(reader.state, yield* commissionLacks(scenario))
    const shortages = [...shortagesOfOrders(found.orders), ...forClients]
    const book = shortages.length > 0 ? yield* RecipeBook.of(reader) : undefined
    yield { ...found, shopping: shoppingList(shortages, book) }
  }
}

/** The forecast of every queue. It gives way to all that a screen is waiting for. */
export function forecast(
  reader: GmReader,
  { stage, asker }: StageRequest,
): Promise<Stage<TableForecast>> {
  return staged(reader, { stage, asker }, () => tableForecasts(reader), {
    giveWay: foregroundDone,
    sharedAs: 'forecast',
  })
}

export function absenceLosses(reader: GmReader, booking: Booking): Promise<AbsenceLosses> {
  return answerInSteps(reader, 'absence', findLosses(reader, booking))
}
