import { partition } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { goodOf, withName } from '../../campaign/good'
import { lotsOf, purseOf, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { Money } from '../../campaign/money'
import { find, playerName } from '../../campaign/state'
import { hasCard } from '../../formats/cards/card'
import { groupsOf } from '../../groups'
import { byName } from '../../words'
import { sheetOf, shownLore, type CharacterDetail } from '../characters/detail'
import type { SheetLine } from '../characters/sheet-lines'
import { cardOf, type CardRow } from '../handouts/cards'
import type { Reader } from '../reader'
import { timelineRows, type TimelineRow } from '../timeline/rows'

interface CharacterPage extends Pick<TimelineRow, 'id' | 'name' | 'player' | 'status'> {
  game: string
  /** What they are doing, or why they are not. */
  doing: string
  orders: TimelineRow['orders']
  money: Money
  sheet: SheetLine[]
  conditions: { label: string; detail?: string; until: Hour | null; secret?: boolean }[]
  lore: CharacterDetail['lore']
  cards: Omit<CardRow, 'holderName'>[]
  /** The lots with a card that were left out. */
  moreCards: number
  stock: { good: Id; name: string; quantity: number; unit?: string }[]
}

const mostCards = 24

/** A character to read and not to change. `row` is theirs among the timeline's. */
export function pageOf(reader: Reader, row: TimelineRow): CharacterPage {
  const { state, rulebook } = reader
  const character = find(state.characters, row.id, 'character')
  const ruleSet = rulebook.ruleSet(character.ruleSet)
  const lots = lotsOf(state, row.id)
    .map((lot) => withName(state, lot))
    .sort(byName)
  const [carded, plain] = partition(lots, hasCard)
  const [items, others] = partition(carded, ({ kind }) => kind === 'item')
  return {
    id: row.id,
    name: row.name,
    player: playerName(state, row.id),
    game: ruleSet.name,
    status: row.status,
    doing: row.text,
    orders: row.orders,
    money: purseOf(state, row.id),
    sheet: sheetOf(reader, character),
    conditions: character.conditions.map(({ label, detail, until, secret }) => ({
      label,
      detail,
      until,
      ...(secret && { secret }),
    })),
    lore: shownLore(state, ruleSet, character),
    cards: [...items, ...others]
      .slice(0, mostCards)
      .map((lot) => ({ id: lot.id, card: cardOf(reader, lot), quantity: lot.quantity })),
    moreCards: Math.max(0, carded.length - mostCards),
    stock: groupsOf(plain, ({ good }) => good).map((same) => {
      const [{ good, name }] = same
      return { good, name, quantity: totalOf(same), unit: goodOf(state, good)?.unit }
    }),
  }
}

export function characterPage(reader: Reader, args: { character: Id }): CharacterPage | null {
  const row = timelineRows(reader).characters.find(({ id }) => id === args.character)
  return row ? pageOf(reader, row) : null
}
