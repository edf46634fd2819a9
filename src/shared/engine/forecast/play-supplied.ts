import type { Hour } from '../../calendar'
import type { Id } from '../../campaign/id'
import { find } from '../../campaign/state'
import type { Pausing } from '../../finish'
import { play, type Future, type PlayOptions } from './play'
import type { Scenario } from './scenario'
import { ranShort, supplyHours } from './supply'

/**
 * The same future as `plain`, but with whatever its orders ran short of supplied. Its effort is only
 * that of the further play.
 */
export function* playSupplied(
  scenario: Scenario,
  options: PlayOptions,
  plain: Future,
): Pausing<Future> {
  const { orders, now } = scenario.state
  let future = plain
  let effort = 0
  let suppliedFrom = new Map<Id, Hour>()
  const isStillShort = (): boolean =>
    [...future.histories].some(
      ([id, history]) => !suppliedFrom.has(id) && ranShort(find(orders, id, 'order'), history),
    )
  // Work that is supplied may use up what another order would have got by with.
  while (isStillShort()) {
    suppliedFrom = new Map([...supplyHours(future.histories), ...suppliedFrom])
    future = yield* play(scenario, { ...options, suppliedFrom })
    effort += future.effort
  }
  // An order that waited for what other work brings need not wait so long once the rest is added today.
  if ([...suppliedFrom.values()].some((hour) => hour > now)) {
    const stocked = new Map([...future.histories].map(([id, { supplied }]) => [id, supplied]))
    future = yield* play(scenario, { ...options, suppliedFrom, stocked })
    effort += future.effort
  }
  return { ...future, effort }
}
