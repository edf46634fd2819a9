// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { lowerCase } from 'es-toolkit'
import { nameKey } from '../../../../words'
import { list, numberIn, text, type JsonRecord } from '../../../loose-json'
import { plainItem } from '../../item'
import type { ImportedItem } from '../../types'
import { countOf, nameOf, namesOf } from '../../values'
import { fieldsOf, rowsOf, tidyKey } from './values'

function itemNamed(written: unknown, quantity: unknown): ImportedItem {
  const name = nameOf(written, 'Unnamed item')
  return plainItem(name, countOf(quantity, `the quantity of ${name}`, 1))
}

/** A row's third entry is a container's id or the word "Invested", which even soap is given. */
function equipmentOf(build: JsonRecord): ImportedItem[] {
  const containers = fieldsOf(build.equipmentContainers)
  return rowsOf(build.equipment, 'items').map((row) => {
    const [name, quantity, place] = list(row)
    const container = nameOf(fieldsOf(containers[tidyKey(text(place))]).containerName) || null
    return { ...itemNamed(name, quantity), container }
  })
}

/** Unarmed attacks and the state of wearing no armour are listed as if they were gear. */
function isGear({ name, prof, display }: JsonRecord): boolean {
  if (prof === 'unarmed') return /handwraps/i.test(text(name))
  return ![name, display].some((written) => /^unarmored$/i.test(nameOf(written)))
}

function gearOf({ name, qty, pot, str, res, runes, mat }: JsonRecord): ImportedItem {
  const potency = numberIn(pot) ? [`+${numberIn(pot)}`] : []
  const etched = [...potency, ...namesOf([str, res, ...list(runes)]).map(lowerCase)]
  return {
    ...itemNamed(name, qty),
    upgrades: [...etched, ...namesOf([mat]).map(lowerCase)],
    magical: etched.length > 0 || null,
  }
}

export function inventoryOf(build: JsonRecord): ImportedItem[] {
  const gear = [...rowsOf(build.weapons, 'weapons'), ...rowsOf(build.armor, 'suits of armour')]
    .map(fieldsOf)
    .filter(isGear)
    .map(gearOf)
  const byName = new Map(gear.map((item) => [nameKey(item.name), item]))
  const equipment = equipmentOf(build).flatMap((item) => {
    const twin = byName.get(nameKey(item.name))
    if (!twin) return item
    byName.delete(nameKey(item.name))
    twin.quantity = Math.max(twin.quantity, item.quantity)
    twin.doubts.push(`${twin.name} is listed twice, and is counted once.`)
    return []
  })
  return [...gear, ...equipment].filter(({ quantity }) => quantity > 0)
}

export function wornArmourOf(build: JsonRecord): string | undefined {
  const worn = list(build.armor)
    .map(fieldsOf)
    .find(({ worn, prof }) => worn === true && ['light', 'medium', 'heavy'].includes(text(prof)))
  return worn && nameOf(worn.name, 'the armour')
}
