import { sortBy, sumBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { idsInHistory, recordsIn } from '../../campaign/catalogue'
import type { CampaignEvent } from '../../campaign/events'
import { goodOf } from '../../campaign/good'
import { totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import { fromJournal } from '../../campaign/money'
import { nameOf, type Campaign } from '../../campaign/state'
import { groupsOf } from '../../groups'
import { movementsOf } from '../../journal/index/terms'
import { searchFor } from '../../search'
import type { Reader } from '../reader'

export interface LedgerFilter {
  /** A good's id. Without one, it is the ledger of the money. */
  good?: Id
  holder?: Id
}

export interface LedgerLine {
  at: Hour
  /** Who gave and who got. A move has both. */
  from?: string
  to?: string
  reason: string
  quantity: number
  /** What it did to the balance: nothing, for a move within it. */
  change: number
  balance: number
}

interface Ledger {
  balance: number
  unit?: string
  /** Newest first. */
  lines: LedgerLine[]
  hasMore: boolean
}

type Line = Omit<LedgerLine, 'balance'>

/**
 * An hour's lines as the players get them: summed, and in an order of their own. Lots move one by
 * one, so five scrolls that came as four and one would show that one of them differs.
 */
function summedForPlayers(lines: Line[]): Line[] {
  const keyOf = ({ at, from, to, reason }: Line): string => JSON.stringify([at, from, to, reason])
  const moves = lines.filter(({ from, to, change }) => change !== 0 || from !== to)
  const summed = groupsOf(moves, keyOf).map((alike): Line => {
    const [line] = alike
    const quantity = totalOf(alike)
    return { ...line, quantity, change: Math.sign(line.change) * quantity }
  })
  return sortBy(summed, [({ at }) => -at, ({ change }) => Math.sign(change), keyOf])
}

/** One movement of the good or the money, by the holders at whose end it was that. */
type Movement = Omit<Line, 'change'>

function movementIn(
  state: Campaign,
  event: CampaignEvent,
  goods: ReadonlySet<Id> | undefined,
): Movement | undefined {
  const { at } = event
  if (event.type === 'money' && !goods) {
    const { from, to, reason } = event
    return { at, from, to, reason, quantity: fromJournal(state.settings.currency, event) }
  }
  if (event.type !== 'stock' || !goods) return undefined
  const [from, to] = [event.from, event.to].map((end) =>
    end && goods.has(end.good) ? end.holder : undefined,
  )
  return { at, from, to, reason: event.reason, quantity: event.quantity }
}

function balanceOf(
  state: Campaign,
  goods: ReadonlySet<Id> | undefined,
  counts: (holder: Id) => boolean,
): number {
  return goods
    ? totalOf(
        [...state.lots.values()].filter(({ good, holder }) => goods.has(good) && counts(holder)),
      )
    : exact(sumBy([...state.purses], ([holder, amount]) => (counts(holder) ? amount : 0)))
}

export async function ledger(
  reader: Reader,
  { good, holder, limit = Infinity }: LedgerFilter & { limit?: number },
): Promise<Ledger> {
  const { state, isForPlayers } = reader
  const goods = good === undefined ? undefined : idsInHistory(state, 'goods', good)
  const counts = (end?: Id): boolean => end !== undefined && (!holder || end === holder)
  const lineOf = ({ from, to, ...movement }: Movement): Line => ({
    ...movement,
    change: (Number(counts(to)) - Number(counts(from))) * movement.quantity,
    from: from && nameOf(state, from),
    to: to && nameOf(state, to),
  })

  const found: Line[] = []
  let hour: Line[] = []
  const closeHour = (): void => {
    for (const line of isForPlayers ? summedForPlayers(hour) : hour) found.push(line)
    hour = []
  }
  const moved = [movementsOf(goods, holder)]
  const column = goods ? 'stock' : 'money'
  for await (const events of reader.chunks({ column, wanted: () => moved })) {
    for (const event of events.toReversed()) {
      if (hour[0] && hour[0].at !== event.at) closeHour()
      const movement = movementIn(state, event, goods)
      if (movement && (counts(movement.from) || counts(movement.to))) hour.push(lineOf(movement))
    }
    if (found.length > limit) break
  }
  closeHour()

  const balance = balanceOf(state, goods, counts)
  let after = balance
  const lines = found.slice(0, limit).map((line) => {
    const shown = { ...line, balance: after }
    after = exact(after - line.change)
    return shown
  })
  const unit = good && goodOf(state, good)?.unit
  return { balance, ...(unit && { unit }), lines, hasMore: found.length > limit }
}

const mostPastGoods = 6

/**
 * The goods that have a ledger and whose name holds every word of a search. One that an order has
 * only named is left out, so players learn of none that they have not seen.
 */
export async function pastGoods(
  reader: Reader,
  { find }: { find: string },
): Promise<{ id: Id; name: string }[]> {
  const matches = searchFor(find)
  const found: { id: Id; name: string }[] = []
  for (const { id, name } of recordsIn(reader.state, 'goods')) {
    if (found.length === mostPastGoods) break
    if (matches(name) && (await ledger(reader, { good: id, limit: 0 })).hasMore)
      found.push({ id, name })
  }
  return found
}
