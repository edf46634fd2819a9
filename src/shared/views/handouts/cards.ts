import { dateAt, type Calendar } from '../../calendar'
import { goodName, goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { enteredByGm, imported, type Charges, type Lot } from '../../campaign/lot'
import { formatMoney } from '../../campaign/money-text'
import { worthOf } from '../../campaign/price'
import { nameOf } from '../../campaign/state'
import { hasCard, type Card, type Passage } from '../../formats/cards/card'
import { listed } from '../../words'
import { forPlayers, toldLot } from '../players/filter'
import type { Reader } from '../reader'
import { lotsMatching, type StockFilter } from '../stores/stock'
import { stackStory } from './stack-story'

function passage(type: Passage['type'], label: string, text = '', charges?: Charges): Passage[] {
  if (!label && !text && !charges) return []
  if (!charges) return [{ type, label, text }]
  const { unit, left, most } = charges
  return [{ type, label, text, charges: { unit, left, most } }]
}

function storyOf(calendar: Calendar, history: Lot['history'] = []): Passage[] {
  return history
    .filter(({ text }) => text !== enteredByGm && text !== imported)
    .flatMap(({ at, text }) => passage('story', dateAt(calendar, at), text))
}

/** It shows nothing of a lot that the players' filter would leave out. */
export function cardOf({ state, calendar }: Reader, whole: Lot): Card {
  const { good, kind, magic, note, revealed = [], history, spoils } = toldLot(whole, 0)
  const { description, effects = [], price } = goodOf(state, good) ?? {}
  const { powers = [], charges, madeFrom = [], maker } = magic ?? {}
  const { currency } = state.settings
  const value = price && worthOf(currency, price, 1)
  const recharge = charges?.everyHours
  const materials = listed(madeFrom.map((one) => goodName(state, one)))
  return {
    name: goodName(state, good),
    kind,
    passages: [
      ...powers.flatMap((power) => passage('power', power.label, power.detail, power.charges)),
      ...passage('power', powers.length === 0 ? effects.join(', ') : ''),
      ...passage(
        'charges',
        '',
        recharge ? `Regains one in ${calendar.formatSpan(recharge)}.` : '',
        charges,
      ),
      ...revealed.flatMap(({ text }) => passage('revealed', 'Revealed', text)),
      ...[description, note, materials && `Made from ${materials}.`].flatMap((text) =>
        passage('description', '', text),
      ),
      ...storyOf(calendar, history),
    ],
    maker: maker && (state.characters.get(maker.id)?.name ?? maker.name),
    value: value ? formatMoney(currency, value) : undefined,
    spoils: spoils === null ? undefined : dateAt(calendar, spoils),
  }
}

/** A card as it opens. For a stack, that takes a look at the history. */
export async function itemCard(reader: Reader, { id }: { id: Id }): Promise<Card | null> {
  const lot = reader.state.lots.get(id)
  if (!lot || !hasCard(lot)) return null
  const card = cardOf(reader, lot)
  if (lot.kind === 'item') return card
  const told = forPlayers(reader)
  const { events, makers } = await stackStory(told, lot)
  return {
    ...card,
    passages: [...card.passages, ...storyOf(reader.calendar, events)],
    maker: card.maker ?? (listed(makers) || undefined),
  }
}

export interface CardRow {
  id: Id
  card: Card
  holderName: string
  quantity: number
}

/** The cards to print. Even for the GM the stacks are the players', or a cursed potion would stand apart. */
export function itemCards(
  reader: Reader,
  { limit, ...filter }: StockFilter & { limit: number },
): { rows: CardRow[]; count: number } {
  const told = forPlayers(reader)
  const lots = lotsMatching(told.state, filter).filter(hasCard)
  const rows = lots.slice(0, limit).map((lot) => ({
    id: lot.id,
    card: cardOf(told, lot),
    holderName: nameOf(told.state, lot.holder),
    quantity: lot.quantity,
  }))
  return { rows, count: lots.length }
}
