import { uniq } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { idOf } from '../../campaign/catalogue'
import type { Change } from '../../campaign/changes'
import { spanIn } from '../../campaign/events'
import { lotsOfGood } from '../../campaign/holdings'
import type { Lot } from '../../campaign/lot'
import { storedEntries } from '../journal/entries'
import { eventsForTimeline, type Reader } from '../reader'
import { ledger, type LedgerLine } from '../stores/ledger'

const mostEvents = 3
const ledgerLinesRead = 30

interface StackStory {
  /** How the holder came by the newest of the stack, oldest first. */
  events: { at: Hour; text: string }[]
  /** Those who made it, if the events account for all of it. */
  makers: string[]
}

/**
 * The names of those whose work a ledger line stands for. Such a line has the title of their order
 * for its reason, which tells it from whatever else brought the good in that hour.
 */
async function makersOf(
  reader: Reader,
  { good, holder }: Lot,
  { at, reason }: LedgerLine,
): Promise<string[]> {
  const { state } = reader
  const hour = { from: at, to: at }
  const spans = (await eventsForTimeline(reader, hour)).flatMap((event) => spanIn(event) ?? [])
  const orders = new Set(spans.filter(({ label }) => label === reason).map(({ order }) => order))
  const isGain = (change: Change): boolean =>
    change.type === 'stock' &&
    change.by > 0 &&
    change.holder === holder &&
    idOf(state, 'goods', change.good) === good
  const names: string[] = []
  for (const { entry, who } of await storedEntries(reader, hour)) {
    const { order, bookkeeping, changes = [] } = entry
    if (who && order && orders.has(order) && !bookkeeping && changes.some(isGain)) names.push(who)
  }
  return uniq(names).sort()
}

/**
 * A stack of potions keeps no story, so it is read from the players' ledger, in which the oldest are
 * taken to be used first. The ledger cannot tell two stacks of one good apart, and then gives none.
 */
export async function stackStory(told: Reader, lot: Lot): Promise<StackStory> {
  const { good, holder } = lot
  const events: StackStory['events'] = []
  if (lotsOfGood(told.state, holder, good).length > 1) return { events, makers: [] }
  const { balance, lines } = await ledger(told, { good, holder, limit: ledgerLinesRead })
  const makers: string[][] = []
  let untold = balance
  for (const line of lines) {
    const { at, from, reason, change } = line
    if (change <= 0 || untold <= 0) continue
    const names = from ? [] : await makersOf(told, lot, line)
    const text = names.length > 0 ? `${reason} (${names.join(', ')})` : reason
    // A run of like events, as a standing order gives, is told once.
    const isNew = text !== events[0]?.text
    if (isNew && events.length === mostEvents) break
    if (isNew) events.unshift({ at, text })
    makers.push(names)
    untold -= change
  }
  const isAllMade = untold <= 0 && makers.every((names) => names.length > 0)
  return { events, makers: isAllMade ? uniq(makers.flat()).sort() : [] }
}
