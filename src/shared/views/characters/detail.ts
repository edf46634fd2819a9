import { groupBy, omit, partition, pick } from 'es-toolkit'
import { nameIn } from '../../campaign/catalogue'
import type { Character, Condition, Lore } from '../../campaign/character'
import { goodName, goodOf, withName, type NamedLot } from '../../campaign/good'
import { lotsOf, purseOf, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { Money } from '../../campaign/money'
import { find, playerName, type Campaign } from '../../campaign/state'
import { countersOf } from '../../campaign/stock-words'
import type { Dice } from '../../dice/dice'
import type { RuleSet } from '../../engine/api/rule-set'
import { byRank } from '../../engine/schedule/choose'
import { statusesOf, type CharacterStatus } from '../../engine/schedule/status'
import { describe } from '../../forms/describe'
import { namesIn, rewriteValues } from '../../forms/references'
import { byName, formatNumber } from '../../words'
import { queueRows, type QueueRow } from '../orders/queue-rows'
import type { Reader } from '../reader'
import { sheetLines, type SheetLine } from './sheet-lines'

const own = [
  'id',
  'name',
  'notes',
  'dice',
  'prerolled',
  'retired',
  'absences',
  'stopped',
  'role',
  'employer',
  'room',
] as const

export interface CharacterDetail extends Pick<Character, (typeof own)[number]> {
  player: string
  game: string
  money: Money
  glance: string
  current: Omit<CharacterStatus, 'blocked'>
  queue: QueueRow[]
  sheet: SheetLine[]
  conditions: Omit<Condition, 'data'>[]
  lore: Pick<Lore, 'id' | 'group' | 'label' | 'detail'>[]
  /** Everyone who is not retired, from the first to get a room to the last. */
  ranking: Id[]
  items: { id: Id; name: string; detail: string; secret?: string }[]
  stock: { name: string; quantity: number; unit?: string }[]
  /** Items and kinds of stock that were left out. */
  moreCarried: number
  hasActions: boolean
  /** The actions that enter what they already have. */
  records: { activity: string; label: string }[]
  hadOrders: boolean
  /** The dice that their game asks of them, the likeliest first. */
  usualDice: readonly Dice[]
}

const mostCarried = 12

function itemInBrief({ id, name, magic, secret }: NamedLot): CharacterDetail['items'][number] {
  const parts = [
    ...(magic?.powers.map(({ label }) => label) ?? []),
    ...countersOf(magic).map(({ words }) => words),
  ]
  return { id, name, detail: parts.join(', '), secret }
}

function loreInWords(
  state: Campaign,
  ruleSet: RuleSet,
  lore: Lore,
): CharacterDetail['lore'][number] {
  const { id, group, label, detail, score, data } = lore
  if (score)
    return { id, group, label: nameIn(state, 'scores', score), detail: formatNumber(Number(data)) }
  return { id, group, label, detail, ...ruleSet.loreInWords?.(lore, state) }
}

/** The lines of lore that stand on a character's sheet, in today's words. */
export function shownLore(
  state: Campaign,
  ruleSet: RuleSet,
  character: Character,
): CharacterDetail['lore'] {
  return character.lore
    .filter((lore) => !lore.hidden && !ruleSet.loreInWords?.(lore, state).hidden)
    .map((lore) => loreInWords(state, ruleSet, lore))
}

export function sheetOf({ state, calendar, rulebook }: Reader, character: Character): SheetLine[] {
  const { sheet } = rulebook.ruleSet(character.ruleSet)
  const named = rewriteValues(sheet, character.sheet, namesIn(state))
  const { fields, values } = describe(sheet, named, { state, calendar, character })
  return sheetLines(fields, values, state.settings.currency)
}

export function characterDetail(reader: Reader, args: { character: Id }): CharacterDetail {
  const { state, rulebook } = reader
  const character = find(state.characters, args.character, 'character')
  const ruleSet = rulebook.ruleSet(character.ruleSet)
  const current = find(statusesOf(state, rulebook), character.id, 'character')
  const lots = lotsOf(state, character.id)
    .map((lot) => withName(state, lot))
    .sort(byName)
  const [items, others] = partition(lots, ({ kind }) => kind === 'item')
  const stock = Object.entries(groupBy(others, ({ good }) => good)).map(([good, same]) => ({
    name: goodName(state, good),
    quantity: totalOf(same),
    unit: goodOf(state, good)?.unit,
  }))
  const activities = rulebook.activitiesFor(state, character)
  return {
    ...pick(character, own),
    player: playerName(state, character.id),
    money: purseOf(state, character.id),
    game: ruleSet.name,
    glance: ruleSet.glance(character, state),
    current: omit(current, ['blocked']),
    queue: queueRows(reader, character, current),
    sheet: sheetOf(reader, character),
    conditions: character.conditions.map((condition) => omit(condition, ['data'])),
    lore: shownLore(state, ruleSet, character),
    ranking: byRank(state).flatMap(({ id, retired }) => (retired ? [] : [id])),
    items: items.slice(0, mostCarried).map(itemInBrief),
    stock: stock.slice(0, mostCarried),
    moreCarried: Math.max(0, items.length - mostCarried) + Math.max(0, stock.length - mostCarried),
    hadOrders: character.orderCount > 0,
    usualDice: ruleSet.dice ?? [],
    hasActions: activities.some(({ atTable }) => atTable),
    records: activities.flatMap(({ id, label, records }) =>
      records ? { activity: id, label } : [],
    ),
  }
}
