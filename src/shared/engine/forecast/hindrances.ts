import { sumBy } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import { nameOf, orderOccupying, queueOf } from '../../campaign/state'
import { isLasting, type Prerequisite } from '../orders/prerequisites'
import type { Game } from '../rulebook'
import { whyAbsent } from '../schedule/availability'
import { choose } from '../schedule/choose'

/** What keeps an order from going on. */
export interface Hindrance {
  cause: Prerequisite['cause'] | 'away' | 'helping' | 'queue' | 'answer' | 'fulfilled'
  label: string
  /** The characters whose work is in the way. */
  by: readonly Id[]
  /** The checks that it fails, if it has got as far as those. */
  checks: readonly Prerequisite[]
}

export function hindrance(cause: Hindrance['cause'], label: string, by: Id[] = []): Hindrance {
  return { cause, label, by, checks: [] }
}

/** Of several failed checks, one that waiting would not mend says the most. */
export function hindranceOf(checks: readonly Prerequisite[]): Hindrance {
  const { cause = 'rule', label = '', by = [] } = checks.find(isLasting) ?? checks[0] ?? {}
  return { cause, label, by, checks }
}

/** A measure that falls as what is lacking comes in. */
export function shortfallOf({ checks }: Hindrance): number {
  return sumBy(checks.filter(isLasting), ({ lacking }) => 1 + (lacking?.quantity ?? 0))
}

/** The orders that a character is kept from just now, each with what is in the way. */
export function hindrancesFor({ state, rulebook }: Game, character: Character): [Id, Hindrance][] {
  const claim = orderOccupying(state, character.id)
  if (claim?.character === character.id) return []
  const next = queueOf(state, character).find(({ paused }) => !paused)
  if (!next) return []
  const absent = whyAbsent(state, character, true)
  if (absent) return [[next.id, hindrance('away', `${character.name} is ${absent}`)]]
  if (claim) {
    const label = `Helping ${nameOf(state, claim.character)}`
    return [[next.id, hindrance('helping', label, [claim.character])]]
  }
  const choice = choose(state, rulebook, character)
  if (choice.kind !== 'nothing') {
    return [[choice.order.id, hindrance('helping', 'Wanted as a helper')]]
  }
  return choice.blocked.map(({ order, checks }) => [order.id, hindranceOf(checks)])
}
