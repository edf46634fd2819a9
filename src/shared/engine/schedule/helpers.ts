import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { Order } from '../../campaign/order'
import { queueOf, type Campaign } from '../../campaign/state'
import type { Rulebook } from '../rulebook'
import { choose } from './choose'

export function needsHelpers(queue: readonly Order[]): boolean {
  return queue.some(({ terms }) => terms.helpers.length > 0)
}

/** Helpers who must start nothing of their own, each with the leader who waits for them. */
export function wantedHelpers(
  state: Campaign,
  rulebook: Rulebook,
  free: readonly Character[],
): Map<Id, Id> {
  const wanted = new Map<Id, Id>()
  const leaders = new Set<Id>()
  for (const leader of free) {
    if (!needsHelpers(queueOf(state, leader)) || wanted.has(leader.id)) continue
    const choice = choose(state, rulebook, leader)
    const onlyHelpers = choice.blocked.find(({ checks }) =>
      checks.every(({ cause }) => cause === 'helper'),
    )
    const order = choice.kind === 'work' ? choice.order : onlyHelpers?.order
    for (const helper of order?.terms.helpers ?? []) {
      leaders.add(leader.id)
      if (!wanted.has(helper) && !leaders.has(helper)) wanted.set(helper, leader.id)
    }
  }
  return wanted
}
