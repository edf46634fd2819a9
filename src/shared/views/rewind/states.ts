import { groupBy, union, uniq } from 'es-toolkit'
import { idOf, withNamesOf } from '../../campaign/catalogue'
import { goodName } from '../../campaign/good'
import { holdingKey } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact, type Lot } from '../../campaign/lot'
import { fromJournal } from '../../campaign/money'
import { nameOf, type Campaign } from '../../campaign/state'
import type { Game, Rulebook } from '../../engine/rulebook'
import { statusesOf, type CharacterStatus } from '../../engine/schedule/status'
import { sameJson } from '../../json'
import { byName } from '../../words'
import { compare, labelOf, titleOf, type Pair } from './compare'
import { shelfWords, type ShelfWords } from './shelf-words'

/** One thing that two histories leave otherwise. */
export interface RecordDifference {
  /** Whose it is. With null, it is the campaign's. */
  character: Id | null
  /** What it is part of, such as an order, and which part. Either may be empty. */
  subject: string
  part: string
  before: string
  after: string
}

interface StockDifference {
  holder: string
  name: string
  /** Then the two numbers are amounts. */
  isMoney?: boolean
  before: number
  after: number
}

/** How two campaigns differ. All three lists are empty exactly when they are equal. */
export interface StateDifferences {
  records: RecordDifference[]
  stock: StockDifference[]
  /** What differs of the app's own records, such as when stock was acquired, if nothing else does. */
  bookkeeping: string[]
}

/** A lot that only one history has is set beside one of the other's with the same holder and good. */
function pairLots(before: Map<Id, Lot>, after: Map<Id, Lot>): Pair<Lot | undefined>[] {
  const keyOf = ({ holder, good }: Lot): string => holdingKey(holder, good)
  const spare = groupBy(
    [...after.values()].filter(({ id }) => !before.has(id)),
    keyOf,
  )
  const pairs = [...before.values()].map(
    (lot) => [lot, after.get(lot.id) ?? spare[keyOf(lot)]?.shift()] as const,
  )
  return [
    ...pairs,
    ...Object.values(spare).flatMap((lots) => lots.map((lot) => [undefined, lot] as const)),
  ]
}

function pairsOn(shelf: keyof Campaign, [first, second]: Pair<Campaign>): Pair<unknown>[] {
  if (shelf === 'lots') return pairLots(first.lots, second.lots)
  const [a, b] = [first[shelf], second[shelf]]
  if (!(a instanceof Map || b instanceof Map)) return [[a, b]]
  const [was, is] = [new Map(a as Map<Id, unknown>), new Map(b as Map<Id, unknown>)]
  return union([...was.keys()], [...is.keys()]).map((id) => [was.get(id), is.get(id)])
}

/** Whom a record belongs to, and what to call it. */
function aboutRecord(
  shelf: keyof Campaign,
  record: unknown,
  game: Game,
): Pick<RecordDifference, 'character' | 'subject'> {
  const { state } = game
  if (shelf === 'lots') {
    const { good, holder } = record as Lot
    return { character: null, subject: `${goodName(state, good)} (${nameOf(state, holder)})` }
  }
  const { noun, name } = shelfWords[shelf] ?? ({ noun: labelOf(shelf) } as ShelfWords)
  const { id, character } = Object(record) as { id?: Id; character?: unknown }
  const owner = shelf === 'characters' ? id : character
  return {
    character: typeof owner === 'string' ? owner : null,
    subject: [noun, name?.(record as never, game) ?? titleOf(record)].filter(Boolean).join(': '),
  }
}

function statusInWords({ status, text }: CharacterStatus): string {
  if (status === 'blocked') return `Held up: ${text}`
  if (status === 'stopped') return `Stopped: ${text}`
  return status === 'asking' || status === 'deferred' ? `Waits for an answer: ${text}` : text
}

/** What each character is about to do, which tells why work that was under way no longer begins. */
function compareStatuses(states: Pair<Campaign>, rulebook: Rulebook): RecordDifference[] {
  const [first, second] = states
  const now = statusesOf(second, rulebook)
  return [...statusesOf(first, rulebook)].flatMap(([character, was]) => {
    const is = now.get(character)
    const [before, after] = [statusInWords(was), is ? statusInWords(is) : undefined]
    if (!after || before === after || (was.status === is?.status && was.order === is.order))
      return []
    return { character, subject: '', part: 'Doing', before, after }
  })
}

/** Compares every shelf and field of two campaigns, including any that has no wording of its own. */
export function compareStates(states: Pair<Campaign>, rulebook: Rulebook): StateDifferences {
  const [first, second] = states
  const games: Pair<Game> = [
    { state: withNamesOf(first, second), rulebook },
    { state: withNamesOf(second, first), rulebook },
  ]
  const records: RecordDifference[] = []
  const bookkeeping: string[] = []
  for (const shelf of union(Object.keys(first), Object.keys(second)) as (keyof Campaign)[]) {
    for (const pair of pairsOn(shelf, states)) {
      if (sameJson(...pair)) continue
      const side = pair[1] === undefined ? 0 : 1
      const about = aboutRecord(shelf, pair[side], games[side])
      const shape = shelfWords[shelf]?.shape?.(pair as Pair<never>, games[side]) ?? {}
      for (const { labels, words } of compare(pair, games, { absent: 'Not there', ...shape })) {
        const part = labels.join(' › ')
        if (words) records.push({ ...about, part, ...words })
        else bookkeeping.push(shelfWords[shelf]?.noun ?? `${labelOf(shelf)}${part && `: ${part}`}`)
      }
    }
  }
  const stock = compareStock(first, second)
  if (records.length + stock.length === 0) return { records, stock, bookkeeping: uniq(bookkeeping) }
  return { records: [...compareStatuses(states, rulebook), ...records], stock, bookkeeping: [] }
}

/** What each holder has more or less of at the end. */
function compareStock(first: Campaign, second: Campaign): StockDifference[] {
  const rows = new Map<string, StockDifference>()
  for (const [side, state] of [['before', first] as const, ['after', second] as const]) {
    const count = (
      holder: Id,
      key: string,
      row: Pick<StockDifference, 'name' | 'isMoney'>,
      quantity: number,
    ): void => {
      const known = rows.get(holdingKey(holder, key)) ?? {
        holder: nameOf(state, holder),
        ...row,
        before: 0,
        after: 0,
      }
      rows.set(holdingKey(holder, key), { ...known, [side]: exact(known[side] + quantity) })
    }
    for (const { holder, good, quantity } of state.lots.values()) {
      const naming = second.goods.has(good) ? second : first
      count(holder, idOf(naming, 'goods', good), { name: goodName(naming, good) }, quantity)
    }
    for (const [holder, amount] of state.purses) {
      const { scale } = state.settings.currency
      count(
        holder,
        '',
        { name: 'Money', isMoney: true },
        fromJournal(second.settings.currency, { amount, scale }),
      )
    }
  }
  return [...rows.values()]
    .filter(({ before, after }) => before !== after)
    .sort((a, b) => byName({ name: a.holder }, { name: b.holder }) || byName(a, b))
}
