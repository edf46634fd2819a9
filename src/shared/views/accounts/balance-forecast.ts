import type { Day } from '../../calendar'
import type { Id } from '../../campaign/id'
import { balanceForecasts, type BalanceForecast } from '../../engine/forecast/balances'
import { scenarioOf } from '../../engine/forecast/scenario'
import { foregroundDone } from '../foreground'
import type { GmReader } from '../reader'
import { staged, type Stage, type StageRequest } from '../staged'

/** How a purse will fare up to a day. Without a `purse` it is all of them together. */
export function balanceForecast(
  reader: GmReader,
  args: StageRequest & { purse?: Id; last: Day },
): Promise<Stage<BalanceForecast & { purse?: Id }>> {
  const { purse, last } = args
  return staged(
    reader,
    args,
    function* () {
      for (const found of balanceForecasts(yield* scenarioOf(reader), purse, last))
        yield found && { ...found, purse }
    },
    { giveWay: foregroundDone },
  )
}
