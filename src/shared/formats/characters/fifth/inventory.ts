import { lowerCase } from 'es-toolkit'
import { formatNumber } from '../../../words'
import { list, numberIn, record, text } from '../../loose-json'
import { coinOf, priceOf, purseOf } from '../coins'
import { itemFinder, itemsOfType, type Actor, type FoundryDocument } from '../foundry/actor'
import { plainItem } from '../item'
import type { ImportedItem, Purse } from '../types'
import { at, countOf, keyOf, nameOf, unwrapped } from '../values'
import { toolName, toolOfItem } from './tools'

// A container was a "backpack" before version 3.
const CONTAINERS = ['container', 'backpack']
const GEAR = ['weapon', 'equipment', 'consumable', 'tool', 'loot', ...CONTAINERS]
const TREASURE = ['art', 'gem', 'trade', 'treasure']

export function purseOfActor(actor: Actor): Purse {
  const containers = itemsOfType(actor, ...CONTAINERS)
  return purseOf([
    { counts: record(actor.system.currency) },
    ...containers.map(({ name, system }) => ({ counts: record(system.currency), container: name })),
  ])
}

function kindOf({ system }: FoundryDocument): string {
  return text(at(system, 'type.value') ?? system.weaponType ?? system.consumableType)
}

/** Fists and claws are kept as weapons, but are not things that one owns. */
function isBodyPart(item: FoundryDocument): boolean {
  return kindOf(item) === 'natural' || keyOf(item.name) === 'unarmed-strike'
}

function priceFor(item: FoundryDocument, quantity: number): Pick<ImportedItem, 'price' | 'doubts'> {
  const { name, type, system } = item
  // Before version 2.1, a price was a bare number of gold pieces.
  const stored = unwrapped(system.price) ?? 0
  const count = stored === '' ? 0 : numberIn(stored)
  const coin = coinOf(at(system, 'price.denomination') || 'gp')
  if (count === undefined || !coin)
    return { price: null, doubts: [`The price of ${name} could not be read.`] }
  const price = priceOf([[count, coin]])
  const isDear = price !== null && price.copper >= 100 * price.per
  const isBulk = quantity >= (kindOf(item) === 'ammo' && !system.rarity ? 20 : 100)
  const doubt = `${formatNumber(quantity)} × ${name} at ${formatNumber(count)} ${coin} each may carry the price of a whole bundle.`
  return { price, doubts: isDear && isBulk && type !== 'weapon' ? [doubt] : [] }
}

export function inventoryOf(actor: Actor): ImportedItem[] {
  const find = itemFinder(actor)
  return itemsOfType(actor, ...GEAR).flatMap((item): ImportedItem | [] => {
    const { id, name, type, system } = item
    const quantity = countOf(system.quantity, `the quantity of ${name}`, 1)
    if (quantity <= 0 || isBodyPart(item)) return []
    const rarity = lowerCase(nameOf(list(system.rarities)[0] ?? system.rarity)) || null
    const isMarkedMagical =
      list(system.properties).includes('mgc') || at(system, 'properties.mgc') === true
    const unidentified = nameOf(at(system, 'unidentified.name'), 'Unidentified item')
    return {
      ...plainItem(name, quantity),
      ...priceFor(item, quantity),
      id: id || null,
      rarity,
      // Older versions call all gear common, and mark only weapons as magical.
      magical: isMarkedMagical || (type !== 'loot' && rarity !== null && rarity !== 'common'),
      consumable: type === 'consumable',
      treasure: type === 'loot' && TREASURE.includes(kindOf(item)),
      tool: type === 'tool' ? keyOf(toolName(toolOfItem(item))) : null,
      container: find(system.container)?.name ?? null,
      unidentifiedAs: system.identified === false ? unidentified : null,
    }
  })
}
