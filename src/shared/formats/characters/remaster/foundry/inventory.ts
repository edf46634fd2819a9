// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { lowerCase, mapValues, uniq } from 'es-toolkit'
import { listed } from '../../../../words'
import { isRecord, list, numberIn, record, text } from '../../../loose-json'
import { coinOf, COINS, priceOf, purseOf } from '../../coins'
import {
  documentOf,
  itemFinder,
  itemsOfType,
  type Actor,
  type FoundryDocument,
} from '../../foundry/actor'
import { plainItem } from '../../item'
import type { Coin, ImportedCharacter, ImportedItem, Purse } from '../../types'
import { at, countOf, nameOf, namesOf, unwrapped } from '../../values'
import { PHYSICAL_TYPES, traitsOf } from './equipment'

type Amounts = [count: number, coin: Coin][]

const MAGICAL_TRAITS = ['magical', 'arcane', 'divine', 'occult', 'primal']
const GRADES = ['', 'greater ', 'major ']

/** A price is a count of each coin. Older files have text, or for treasure a value and its coin. */
function amountsOf({ system }: FoundryDocument): Amounts {
  const price = unwrapped(system.price)
  if (isRecord(price)) return COINS.map((coin) => [numberIn(price[coin]) ?? 0, coin])
  const written = system.denomination
    ? `${text(unwrapped(system.value))} ${text(unwrapped(system.denomination))}`
    : nameOf(price)
  return [...written.replace(/,/g, '').matchAll(/([\d.]+) ?([pgsc]p)/g)].map(([, count, coin]) => [
    numberIn(count) ?? 0,
    coinOf(coin) ?? 'gp',
  ])
}

function quantityOf({ name, system }: FoundryDocument): number {
  return countOf(unwrapped(system.quantity), `the quantity of ${name}`, 1)
}

function isCoin({ type, system }: FoundryDocument): boolean {
  const isMarked = system.category === 'coin' || unwrapped(system.stackGroup) === 'coins'
  const isNamed = /^(platinum|gold|silver|copper)-pieces$/.test(text(system.slug))
  return type === 'treasure' && (isMarked || isNamed)
}

export function purseOfActor(actor: Actor): Purse {
  const stacks = actor.items.filter(isCoin)
  const piles = stacks.flatMap((stack) =>
    amountsOf(stack).map(([count, coin]) => ({ counts: { [coin]: count * quantityOf(stack) } })),
  )
  const unpriced = stacks.filter((stack) => priceOf(amountsOf(stack)) === null)
  const doubts = unpriced.map(
    ({ name }) => `The file gives no value for ${name}, which are left out.`,
  )
  // The oldest files keep a purse on the actor, which stayed there unused once coins became items.
  const oldPurse = { counts: mapValues(record(actor.system.currency), unwrapped) }
  if (stacks.length > 0 || purseOf([oldPurse]).copper.value === 0) return purseOf(piles, doubts)
  return purseOf(
    [oldPurse],
    ['The coins are from an old part of the sheet, and may be out of date.'],
  )
}

/** Runes and precious materials. Older files have a field for each rune. */
function upgradesOf({ system }: FoundryDocument): { runes: string[]; materials: string[] } {
  const runes = record(system.runes)
  const potency = numberIn(runes.potency ?? unwrapped(system.potencyRune))
  const graded = ['striking', 'resilient'].flatMap((rune) => {
    const grade = numberIn(runes[rune])
    return grade ? `${GRADES[grade - 1] ?? ''}${rune}` : []
  })
  const older = ['strikingRune', 'resiliencyRune', ...[1, 2, 3, 4].map((n) => `propertyRune${n}`)]
  const named = [...list(runes.property), ...older.map((field) => unwrapped(system[field]))]
  const material = at(system, 'material.type') ?? unwrapped(system.preciousMaterial)
  return {
    runes: [
      ...(potency ? [`+${potency}`] : []),
      ...graded,
      ...(numberIn(runes.reinforcing) ? ['reinforcing'] : []),
      ...namesOf(named).map(lowerCase),
    ],
    materials: namesOf([material]).map(lowerCase),
  }
}

function itemOf(item: FoundryDocument, container: FoundryDocument | undefined): ImportedItem {
  const { id, name, type, system } = item
  const traits = traitsOf(item)
  const isGear = ['weapon', 'armor', 'shield'].includes(type)
  // A specific magic item's name, level and price already include its runes.
  const isSpecific = isRecord(system.specific) && system.specific.value !== false
  const { runes, materials } = upgradesOf(item)
  const upgrades = isGear && !isSpecific ? [...runes, ...materials] : []
  const isUpgraded = upgrades.length > 0
  const per = Math.max(1, Math.trunc(numberIn(at(system, 'price.per')) ?? 1))
  const { status, unidentified } = record(system.identification)
  const doubt = `The file has the price and level of a plain ${name}, but this one is ${listed(upgrades)}.`
  return {
    ...plainItem(name, quantityOf(item)),
    id: id || null,
    price: isUpgraded ? null : priceOf(amountsOf(item), per),
    level: isUpgraded ? null : (numberIn(unwrapped(system.level)) ?? 0),
    rarity: nameOf(unwrapped(at(system, 'traits.rarity')), 'common'),
    magical: runes.length > 0 || MAGICAL_TRAITS.some((trait) => traits.includes(trait)),
    consumable: type === 'consumable' || type === 'ammo' || traits.includes('consumable'),
    ...(traits.includes('alchemical') && { alchemical: true }),
    treasure: type === 'treasure',
    temporary: traits.includes('infused') || system.temporary === true,
    upgrades,
    container: container?.name ?? null,
    unidentifiedAs:
      text(status, 'identified') === 'identified'
        ? null
        : nameOf(record(unidentified).name, 'Unidentified item'),
    doubts: isUpgraded ? [doubt] : [],
  }
}

/** An unarmed attack is kept as a weapon. Handwraps are too, but they are worn and have a price. */
function isBodyPart(item: FoundryDocument): boolean {
  const isWorn = text(unwrapped(item.system.usage)).startsWith('worn')
  return unwrapped(item.system.category) === 'unarmed' && !isWorn && !priceOf(amountsOf(item))
}

export function inventoryOf(actor: Actor): ImportedItem[] {
  const find = itemFinder(actor)
  return itemsOfType(actor, ...PHYSICAL_TYPES)
    .filter((item) => !isCoin(item) && !isBodyPart(item))
    .flatMap((item) => [
      itemOf(item, find(unwrapped(item.system.containerId))),
      // What is attached to an item or loaded into it is stored inside that item.
      ...list(item.system.subitems).map((part) => itemOf(documentOf(part), item)),
    ])
    .filter(({ quantity }) => quantity > 0)
}

/** A formula is a link to a library entry. An owned item made from that entry gives its name. */
export function formulasOf(actor: Actor): Pick<ImportedCharacter, 'formulas' | 'unnamedFormulas'> {
  const entryOf = (link: string): string => link.replace(/^Compendium\.[^.]+\.[^.]+\.(Item\.)?/, '')
  const owned = new Map(actor.items.map(({ source, name }) => [entryOf(source), name]))
  const links = list(at(actor.system, 'crafting.formulas')).map((one) => nameOf(record(one).uuid))
  const names = uniq(links.filter(Boolean).map(entryOf)).map(
    // The library's own sources link by name in place of an id.
    (entry) => owned.get(entry) ?? (/(^|\.)[A-Za-z\d]{16}$/.test(entry) ? '' : entry),
  )
  const formulas = names.filter(Boolean)
  return { formulas: uniq(formulas), unnamedFormulas: names.length - formulas.length }
}
