import { orderIn, rollsIn, type CampaignEvent } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import { openRequests } from '../../campaign/requests'
import { queueOf, type Campaign } from '../../campaign/state'
import type { Dice } from '../../dice/dice'
import type { Pausing } from '../../finish'
import { Draft, unattended } from '../draft'
import type { Game } from '../rulebook'
import { resolveAnswered, Scheduler } from '../schedule/scheduler'
import { scenarioOf, withoutComingDice } from './scenario'

/** How many rolls there are of each kind of dice, in the order in which they first come. */
export type DiceCounts = Map<Dice, number>

const mostEvents = 10_000

/** A result that the GM has set is a secret, and must not show in the number of dice. */
function withoutSetResults(state: Campaign): Campaign {
  const orders = new Map(state.orders)
  for (const [id, order] of orders) {
    const { overrides } = order.terms
    if (overrides)
      orders.set(id, {
        ...order,
        terms: { ...order.terms, overrides: { ...overrides, results: {} } },
      })
  }
  return { ...state, orders }
}

/** The greater count of each kind. */
export function mostOf(all: readonly DiceCounts[]): DiceCounts {
  const most: DiceCounts = new Map()
  for (const [dice, count] of all.flatMap((counts) => [...counts]))
    most.set(dice, Math.max(count, most.get(dice) ?? 0))
  return most
}

/**
 * The most that a character's player would roll in the coming hours, of some futures played by the
 * real scheduler. It counts a request that is open, and not the dice that were entered beforehand.
 */
export function* diceNeeded(
  game: Game,
  character: Id,
  { hours, futures, isAlone }: { hours: number; futures: number; isAlone?: boolean },
): Pausing<DiceCounts> {
  const start = withoutSetResults(withoutComingDice(game.state))
  const who = start.characters.get(character)
  const queue = who ? queueOf(start, who) : []
  const made = queue.flatMap(({ work }) => [
    ...(work?.asking?.answers ?? []),
    ...(work?.sealed?.rolls ?? []),
  ])
  // Others are played too where this character may wait for their rooms or their goods.
  const played =
    isAlone || queue.length === 0
      ? new Set([character])
      : (yield* scenarioOf(game)).sharedResources.around([character], new Set())
  const all: DiceCounts[] = []
  for (let future = 0; future < futures && queue.length > 0; future++) {
    const counts: DiceCounts = new Map()
    const seen = new Set(made.map(({ key }) => key))
    const watch = (event: CampaignEvent): void => {
      const order = draft.state.orders.get(orderIn(event) ?? '')
      if (order?.character !== character) return
      for (const roll of rollsIn(event)) {
        if (roll.kind !== 'roll' || roll.secret || roll.world || seen.has(roll.key)) continue
        seen.add(roll.key)
        counts.set(roll.dice, (counts.get(roll.dice) ?? 0) + 1)
      }
    }
    const seeded = { ...start, settings: { ...start.settings, seed: `dice ${future}` } }
    const draft: Draft = new Draft(seeded, game.rulebook, { ...unattended, watch })
    const asking = openRequests(start).filter(({ order }) => order.character === character)
    resolveAnswered(
      draft,
      asking.map(({ order }) => order),
    )
    const scheduler = new Scheduler(draft)
    scheduler.keepOnly(played)
    yield* scheduler.running(start.now + hours, () => draft.emitted > mostEvents)
    all.push(counts)
    if (!draft.hasRolled) break
  }
  return mostOf(all)
}
