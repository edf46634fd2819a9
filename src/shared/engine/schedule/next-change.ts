import type { Hour } from '../../calendar'
import type { Campaign } from '../../campaign/state'
import { nextRestock } from '../trade/prices'
import type { Worker } from './agenda'
import { earliestStart } from './availability'

/** The next hour after now at which anything changes for a character. */
export function nextChangeFor(
  state: Campaign,
  { character, queue }: Pick<Worker, 'character' | 'queue'>,
): Hour {
  const { now } = state
  let next = Infinity
  for (const { until } of character.conditions) next = sooner(next, until, now)
  for (const { from, to } of character.absences) next = sooner(sooner(next, from, now), to, now)
  for (const { work, terms, goal, paused } of queue) {
    if (work) next = sooner(next, work.due, now)
    if (paused) continue
    if (terms.buy ?? goal) next = sooner(next, nextRestock(state), now)
    if (work) continue
    next = sooner(next, earliestStart(state, terms), now)
    if (terms.repeat.kind === 'until-date') next = sooner(next, terms.repeat.at, now)
  }
  return next
}

/** Takes `hour` in place of `next` if it comes first, and is still to come. */
function sooner(next: Hour, hour: Hour | null, now: Hour): Hour {
  return hour !== null && hour > now && hour < next ? hour : next
}
