import { uniqBy } from 'es-toolkit'
import { idOf } from '../../campaign/catalogue'
import type { Change } from '../../campaign/changes'
import { goodName, goodOf } from '../../campaign/good'
import { lotsOf, lotsOfGood } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { Lot, Power } from '../../campaign/lot'
import type { Campaign } from '../../campaign/state'
import { hasCard } from '../../formats/cards/card'
import type { RecapTotal } from '../../formats/recap/recap'
import { formatNumber, nameKey } from '../../words'
import type { DatedEntry } from './entries'

const mostItems = 6
/** Only so many of a holder's newest lots of a good are looked at. */
const mostLots = 20

function usesOf(charges: Power['charges']): string {
  if (!charges) return ''
  const { most, unit } = charges
  return `${formatNumber(most)} ${most === 1 ? unit.replace(/s$/, '') : unit}`
}

/** It is empty if the name says it all, as that of a Potion of Healing does. */
function whatItDoes(state: Campaign, { good, magic }: Lot): string {
  const name = nameKey(goodName(state, good))
  const unlessNamed = (label: string): string => (name.includes(nameKey(label)) ? '' : label)
  const { description = '', effects = [] } = goodOf(state, good) ?? {}
  const powers = magic?.powers ?? []
  const told = powers.map(({ label, detail = '', charges }) => {
    const what = [detail.replace(/\.$/, ''), usesOf(charges)].filter(Boolean).join(', ')
    return [powers.length > 1 ? label : unlessNamed(label), what].filter(Boolean).join(': ')
  })
  const parts = powers.length > 0 ? told : effects.map(unlessNamed)
  return [...parts, usesOf(magic?.charges), description].filter(Boolean).join('; ')
}

/**
 * Says what the new magic items and potions of some entries do. An item that its holder has just
 * worked on counts as new. What has been used up or passed on since needs no explaining.
 */
export function newItemTotals(
  state: Campaign,
  entries: readonly DatedEntry[],
  /** What the entries changed, net. */
  net: readonly Change[],
  character: Id | null,
): RecapTotal[] {
  const gained = net.flatMap((change) =>
    change.type === 'stock' && change.by > 0
      ? lotsOfGood(state, change.holder, idOf(state, 'goods', change.good), mostLots)
      : [],
  )
  const hoursOf = (some: readonly DatedEntry[]): Set<number> => new Set(some.map(({ at }) => at))
  const touchedIn = (hours: Set<number>) => (lot: Lot) =>
    lot.history?.some(({ at }) => hours.has(at)) ?? lot.kind !== 'item'
  const worked = hoursOf(entries.filter(({ entry }) => entry.order && !entry.bookkeeping))
  const improved = character && worked.size > 0 ? lotsOf(state, character) : []
  const lots = [
    ...improved.filter(({ history }) => history?.slice(1).some(({ at }) => worked.has(at))),
    ...gained.filter(hasCard).filter(touchedIn(hoursOf(entries))),
  ].sort((a, b) => Number(b.kind === 'item') - Number(a.kind === 'item'))
  const told = lots.map((lot): RecapTotal => ({
    explains: true,
    label: goodName(state, lot.good),
    items: [whatItDoes(state, lot)].filter(Boolean),
  }))
  return uniqBy(told, (total) => JSON.stringify(total))
    .filter(({ items }) => items.length > 0)
    .slice(0, mostItems)
}
