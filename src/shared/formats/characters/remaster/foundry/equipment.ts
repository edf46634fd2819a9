// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { isRecord, list, numberIn, record, text } from '../../../loose-json'
import type { FoundryDocument } from '../../foundry/actor'
import { at, unwrapped } from '../../values'

export const PHYSICAL_TYPES = [
  'weapon',
  'armor',
  'shield',
  'equipment',
  'consumable',
  'ammo',
  'treasure',
  'backpack',
  'book',
]

export function traitsOf({ system }: FoundryDocument): unknown[] {
  return list(at(system, 'traits.value'))
}

export function isEquipped({ type, system }: FoundryDocument): boolean {
  const { carryType, handsHeld, inSlot, value } = record(system.equipped)
  // The oldest files have a plain yes or no.
  if (carryType === undefined) return value === true
  const usual = type === 'shield' ? 'held' : 'carried'
  const usage = type === 'armor' ? 'wornarmor' : text(unwrapped(system.usage), usual)
  if (usage === 'carried') return carryType !== 'dropped'
  if (usage.startsWith('held'))
    return carryType === 'held' && (numberIn(handsHeld) ?? 1) >= (/in-two/.test(usage) ? 2 : 1)
  if (/^(attached|installed|implanted)/.test(usage)) return usage.startsWith(text(carryType))
  return carryType === 'worn' && (!/^worn./.test(usage) || inSlot === true)
}

export function lacksInvestment(item: FoundryDocument): boolean {
  const { equipped, invested } = item.system
  const isInvested = isRecord(invested) ? invested.value : record(equipped).invested
  return traitsOf(item).includes('invested') && isInvested !== true
}

/** Whether an item gives its benefits as the character carries it now. */
export function isInUse(item: FoundryDocument): boolean {
  return isEquipped(item) && !lacksInvestment(item)
}
