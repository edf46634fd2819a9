// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { capitalize } from 'es-toolkit'
import type { ImportedItem } from '../../engine/api/character-file'
import type { Traits } from '../../engine/api/rule-set'
import { field } from '../../forms/fields'
import { plainOptions } from '../../forms/options'
import type { JsonObject } from '../../json'
import { rarities, sorts } from './tables'

type Sort = keyof typeof sorts

/** Each has the key of the question in which an order asks for it. */
const ofItem = {
  sort: field.choice({
    label: 'Sort of item',
    options: plainOptions(Object.keys(sorts)),
    default: 'Ordinary item',
  }),
  itemLevel: field.number({ label: 'Item level', min: 0, max: 25, default: 0 }),
  rarity: field.choice({
    label: 'Rarity',
    options: plainOptions(Object.keys(rarities)),
    default: 'Common',
  }),
}

function sortCalled(name: string): Sort | undefined {
  if (/^scroll of\b/i.test(name)) return 'Scroll'
  return /\bpotion\b/i.test(name) ? 'Potion' : undefined
}

export const traits: Traits = {
  fields: { goods: ofItem, potion: ofItem, scroll: ofItem, item: ofItem, book: ofItem },
  guess(name): JsonObject {
    const sort = sortCalled(name)
    return sort ? { sort } : {}
  },
}

function sortOf({ name, magical, alchemical, consumable, price }: ImportedItem): Sort {
  if (alchemical) return consumable ? 'Alchemical consumable' : 'Alchemical item'
  if (magical) return consumable ? (sortCalled(name) ?? 'Other magic consumable') : 'Magic item'
  if (!consumable) return 'Ordinary item'
  return price && price.per > 1 ? 'Ordinary ammunition' : 'Ordinary consumable'
}

export function traitsOfImported(item: ImportedItem): JsonObject | undefined {
  const { level, treasure } = item
  const rarity = capitalize(item.rarity ?? '')
  const { min, max } = ofItem.itemLevel
  const isKnown = Number.isInteger(level) && Object.hasOwn(rarities, rarity)
  if (level === null || !isKnown || level < min || level > max || treasure) return undefined
  return { sort: sortOf(item), itemLevel: level, rarity }
}
