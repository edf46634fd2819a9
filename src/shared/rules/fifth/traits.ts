import { capitalize, maxBy } from 'es-toolkit'
import type { ImportedItem } from '../../engine/api/character-file'
import type { Traits } from '../../engine/api/rule-set'
import { field, type ChoiceField } from '../../forms/fields'
import { plainOptions } from '../../forms/options'
import type { JsonObject } from '../../json'
import { armor, categories, rarities, weapons } from './names'

function choiceOf(label: string, names: readonly string[]): ChoiceField<string> {
  return field.choice({ label, options: plainOptions(names), default: names[0] ?? '' })
}

// Each has the key of the question in which an order asks for it.
const rarity = choiceOf('Rarity', rarities)
const category = choiceOf('Category', categories)

/** The plain weapon or armor that a name such as "+1 Longsword" has in it. */
export function baseIn(name: string): string | undefined {
  const found = [...weapons, ...armor].filter((base) => new RegExp(`\\b${base}\\b`, 'i').test(name))
  return maxBy(found, ({ length }) => length)
}

export const traits: Traits = {
  fields: { item: { category, rarity }, potion: { rarity } },
  guess(name): JsonObject {
    const base = baseIn(name)
    if (base) return { category: weapons.includes(base) ? 'Weapon' : 'Armor' }
    const [, word] = /\b(ring|rod|staff|wand|armor)\b/i.exec(name) ?? []
    return word ? { category: capitalize(word) } : {}
  },
}

export function traitsOfImported({
  magical,
  rarity: written,
}: ImportedItem): JsonObject | undefined {
  const known = capitalize(written ?? '')
  return magical && rarities.includes(known) ? { rarity: known } : undefined
}
