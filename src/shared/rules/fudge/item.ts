import { clamp, omit } from 'es-toolkit'
import type { Id } from '../../campaign/id'
import type { Lot, Magic, Power } from '../../campaign/lot'
import type { Effect } from '../../campaign/step'
import type { Context } from '../../engine/api/activity'
import { makerOf } from '../../engine/api/items'
import { lotField } from '../../forms/campaign-fields'
import type { PickField } from '../../forms/fields'
import { formatNumber } from '../../words'
import { valueAt, rankName } from './ladder'
import { isLike, labelOf, powerClasses, type Enchantment, type PowerKind } from './powers'
import { rankIn } from './sheet'
import { remembered } from '../../remembered'

/** Describes a lot's magic as these rules see it. */
export type Item = {
  /** Holds the level of the item's binding, or null if it is mundane. */
  binding: number | null
  enchantments: readonly Enchantment[]
  /** FDG-6: Lists the alchemists who failed to add a power, with their Magic at the time. */
  barred: readonly { id: Id; name: string; magic: number }[]
  /** FDG-10: Lists those who have had their one try at the item's lock. */
  tried: readonly { id: Id; passed: boolean }[]
  /** This is set while an order has steps left, so that its next attempt goes on from there. */
  unfinished?: Unfinished
}

/** `counted` is the order's count of repeats at the time. `done` holds the labels of its finished steps. */
type Unfinished = { order: Id; counted: number; done: readonly string[] }

export const mundane: Item = { binding: null, enchantments: [], barred: [], tried: [] }

export function powersOf({ enchantments }: Item, kind: PowerKind): Enchantment[] {
  return enchantments.filter((power) => power.kind === kind)
}

export function likePowerIn({ enchantments }: Item, power: Enchantment): Enchantment | undefined {
  return enchantments.find((other) => isLike(other, power))
}

export function withCharges(item: Item, talisman: Enchantment, wanted: number): Item {
  const enchantments = item.enchantments.map((power) =>
    isLike(power, talisman) ? { ...power, charges: clamp(wanted, 0, valueAt(power.level)) } : power,
  )
  return { ...item, enchantments }
}

export function itemOf(lot: Lot | undefined): Item {
  const magic = lot?.magic
  return magic?.ruleSet === 'fudge' && lot?.kind === 'item' ? itemIn(magic) : mundane
}

const itemIn = remembered((magic: Magic): Item => {
  const item = { ...mundane, ...(magic.data as Partial<Item> | undefined) }
  // The first talisman's charges are read from the lot's own counter, which the GM can set.
  const [first] = powersOf(item, 'talisman')
  return first && magic.charges ? withCharges(item, first, magic.charges.left) : item
})

export function withBinding(item: Item, level: number): Item {
  return { ...item, binding: Math.max(level, item.binding ?? 0) }
}

/** FDG-6: Adds a power. A higher one replaces a like one, and a lower one adds nothing. */
export function withPower(item: Item, power: Enchantment): Item {
  const like = likePowerIn(item, power)
  if (like && like.level >= power.level) return item
  const enchantments = like
    ? item.enchantments.map((other) => (other === like ? { ...like, ...power } : other))
    : [...item.enchantments, power]
  return { ...item, enchantments, tried: power.kind === 'lock' ? [] : item.tried }
}

function bindingOf({ binding, barred }: Item): Power {
  const bars = barred.map(
    ({ name, magic }) =>
      ` ${name} can add nothing to it until their Magic is above ${rankName(magic)}.`,
  )
  const level = binding ?? 0
  return {
    label: `Binding ${level}`,
    detail: `Holds powers up to level ${level}. As a weapon, it counts as magical.${bars.join('')}`,
  }
}

export function magicOf(item: Item, maker: Magic['maker']): Magic {
  const [first, ...later] = powersOf(item, 'talisman')
  const powers = item.enchantments.map((power): Power => {
    const left = later.includes(power) ? ` ${formatNumber(power.charges ?? 0)} left.` : ''
    return { label: labelOf(power), detail: powerClasses[power.kind].effect(power) + left }
  })
  const unit = later.length > 0 ? `charges of ${first?.subject}` : 'charges'
  return {
    ruleSet: 'fudge',
    powers: [...powers, bindingOf(item)],
    ...(maker && { maker: makerOf(maker) }),
    ...(first && { charges: { unit, left: first.charges ?? 0, most: valueAt(first.level) } }),
    data: item,
  }
}

/** Saves a change, such as to an item's charges, without adding a line to the item's history. */
export function saveItem(lot: Lot, item: Item): Effect {
  return { type: 'magic', lot: lot.id, magic: magicOf(item, lot.magic?.maker) }
}

/** Gives an item without its charges and failed tries, to tell whether anything else changed. */
export function shapeOf({ binding, enchantments }: Item): unknown {
  return [binding, enchantments.map((power) => omit(power, ['charges']))]
}

/** Makes a form field for choosing an item that has a power of this kind. */
export function itemField(kind: PowerKind, spec: Pick<PickField, 'label' | 'empty'>): PickField {
  return lotField({
    ...spec,
    kinds: ['item'],
    only: (lot) => powersOf(itemOf(lot), kind).length > 0,
  })
}

/** Bars and tries are about later play, not history, so they go with their character. The maker stays. */
export function followCharacter(lot: Lot, character: Id, name: string | null): Magic | undefined {
  const item = itemOf(lot)
  if ([...item.barred, ...item.tried].every(({ id }) => id !== character)) return undefined
  const barred = item.barred.flatMap((bar) =>
    bar.id !== character ? bar : name === null ? [] : { ...bar, name },
  )
  const tried = item.tried.filter(({ id }) => id !== character || name !== null)
  return magicOf({ ...item, barred, tried }, lot.magic?.maker)
}

/** FDG-6: Lifts the bars on an alchemist whose Magic has risen, so that no item goes on telling of one. */
export function liftBars({ state, character }: Context): Effect[] {
  const magic = rankIn(character, 'Magic')
  return [...state.lots.values()].flatMap((lot) => {
    const item = itemOf(lot)
    const barred = item.barred.filter((bar) => bar.id !== character.id || bar.magic >= magic)
    return barred.length < item.barred.length ? saveItem(lot, { ...item, barred }) : []
  })
}
