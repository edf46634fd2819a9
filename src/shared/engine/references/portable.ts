import { firstId, recordCalled, recordOf } from '../../campaign/catalogue'
import type { Id } from '../../campaign/id'
import type { LotDetails, Lot, Magic } from '../../campaign/lot'
import type { PortableLot, PortableNames } from '../../campaign/portable'
import { nameOf, type Campaign } from '../../campaign/state'
import type { Rewriter } from '../../forms/references'
import { sameName } from '../../words'
import type { Draft } from '../draft'
import { enterTyped, saveRecord } from './enter'
import { rewriteMagic } from './records'

/** Notes the name of each thing that a walk over a record meets, and changes nothing. */
export function notingNames(state: Campaign): Rewriter & { names: PortableNames } {
  const names: PortableNames = []
  const noted = new Set<Id>()
  return {
    names,
    id(referent, id) {
      if (noted.has(id)) return id
      noted.add(id)
      if (referent === 'holders') names.push({ referent, id, name: nameOf(state, id) })
      else if (referent === 'goods' || referent === 'scores') {
        const { name = id, firstName } = recordOf(state, referent, id) ?? {}
        names.push({ referent, id, name, ...(firstName && { firstName }) })
      }
      return id
    },
  }
}

/**
 * The id for a name from another campaign. If it is new here, and was renamed there, the rules go on
 * knowing it by its first name.
 */
export function enterPortable(
  draft: Draft,
  catalogue: 'goods' | 'scores',
  { name, firstName }: { name: string; firstName?: string },
): Id {
  const { state } = draft
  if (firstName && !recordCalled(state, catalogue, name) && !recordOf(state, catalogue, firstName))
    saveRecord(draft, catalogue, { id: firstId(catalogue, firstName), name, firstName })
  return enterTyped(draft, catalogue, name)
}

/**
 * Turns another campaign's ids into this one's, by their names. A holder who is not here keeps their
 * id, which they get back if they are imported later.
 */
export function followingNames(draft: Draft, names: PortableNames = []): Rewriter {
  const known = new Map(names.map((one) => [one.id, one]))
  const { stores, characters } = draft.state
  return {
    id(_, id) {
      const named = known.get(id)
      if (!named) return id
      if (named.referent !== 'holders') return enterPortable(draft, named.referent, named)
      const holders = [...stores.values(), ...characters.values()]
      return holders.find(({ name }) => sameName(name, named.name))?.id ?? id
    },
  }
}

type Timed = Pick<Lot, 'magic' | 'revealed' | 'history'>

/** A lot's details with all their hours moved. What it does not have is left out. */
function shifted({ magic, revealed, history }: Timed, by: number): Timed {
  const moved = (all: Lot['history'] = []): Lot['history'] =>
    all.map(({ at, text }) => ({ at: at + by, text }))
  const { charges } = magic ?? {}
  const recharging = charges?.nextAt !== undefined && {
    charges: { ...charges, nextAt: charges.nextAt + by },
  }
  return {
    ...(magic && { magic: { ...magic, ...recharging } }),
    ...(revealed && { revealed: moved(revealed) }),
    ...(history && { history: moved(history) }),
  }
}

/** What a lot has that the readable columns of an export do not give exactly. */
export function portableDetails(state: Campaign, lot: Lot): PortableLot {
  const { kind, magic, history, hoursUnsheltered, sellsInFull } = lot
  const noting = notingNames(state)
  if (magic) rewriteMagic(magic, noting)
  return {
    ...shifted({ ...lot, history: kind === 'item' ? history : undefined }, -state.now),
    ...(hoursUnsheltered !== undefined && { hoursUnsheltered }),
    ...(sellsInFull && { sellsInFull }),
    ...(noting.names.length > 0 && { names: noting.names }),
  }
}

function arrivingMagic(draft: Draft, magic: Magic, names?: PortableNames): Magic {
  const { state, rulebook } = draft
  // This refuses magic of a game that the app does not have.
  rulebook.ruleSet(magic.ruleSet)
  const arrived = rewriteMagic(magic, followingNames(draft, names))
  const { maker } = magic
  const here =
    maker?.id && [...state.characters.values()].find(({ name }) => sameName(name, maker.name))
  return here ? { ...arrived, maker: { id: here.id, name: here.name } } : arrived
}

/** An imported lot's details, in this campaign's ids and hours. */
export function arrivingDetails(
  draft: Draft,
  portable: PortableLot,
): Omit<LotDetails, 'kind'> & Pick<Lot, 'history'> {
  const { hoursUnsheltered, sellsInFull, names } = portable
  const { magic, ...rest } = shifted(portable, draft.now)
  return {
    ...rest,
    ...(magic && { magic: arrivingMagic(draft, magic, names) }),
    ...(hoursUnsheltered !== undefined && { hoursUnsheltered }),
    ...(sellsInFull && { sellsInFull }),
  }
}
