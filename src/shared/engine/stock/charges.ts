import { clamp } from 'es-toolkit'
import type { Lot, Power } from '../../campaign/lot'
import { Draft } from '../draft'

function withChargesOf(power: Power, wanted: number): Power {
  const { charges } = power
  return charges
    ? { ...power, charges: { ...charges, left: clamp(wanted, 0, charges.most) } }
    : power
}

/** Sets the charges of the power at one place, or without a `power` those of the whole item. */
export function setCharges(draft: Draft, { id, magic }: Lot, wanted: number, power?: number): void {
  if (magic && power !== undefined) {
    const powers = magic.powers.map((one, at) => (at === power ? withChargesOf(one, wanted) : one))
    return draft.emit({ type: 'stock/details', lot: id, changes: { magic: { ...magic, powers } } })
  }
  if (!magic?.charges) return
  const { nextAt, ...rest } = magic.charges
  const left = clamp(wanted, 0, rest.most)
  const isRecharging = rest.everyHours !== undefined && left < rest.most
  const next =
    nextAt !== undefined && nextAt > draft.now ? nextAt : draft.now + (rest.everyHours ?? 0)
  const charges = isRecharging ? { ...rest, left, nextAt: next } : { ...rest, left }
  draft.emit({ type: 'stock/details', lot: id, changes: { magic: { ...magic, charges } } })
  if (isRecharging) draft.onDatedLot?.(id)
}
