import { uniq } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { idOf } from '../../campaign/catalogue'
import { lotsOfGood } from '../../campaign/holdings'
import type { Lot } from '../../campaign/lot'
import { nameOf } from '../../campaign/state'
import { eventsOf, type Reader } from '../reader'
import { ledger } from '../stores/ledger'

const mostEvents = 3
const ledgerLinesRead = 30

interface StackStory {
  /** How the holder came by the newest of the stack, oldest first. */
  events: { at: Hour; text: string }[]
  /** Those who made it, if the events account for all of it. */
  makers: string[]
}

/** The names of those whose work brought some of a good to a holder at an hour. */
async function makersAt(reader: Reader, { good, holder }: Lot, at: Hour): Promise<string[]> {
  const { state } = reader
  const names: string[] = []
  for await (const events of eventsOf(reader, 'entry', { from: at, to: at })) {
    for (const { character, order, bookkeeping, changes = [] } of events.map(
      ({ entry }) => entry,
    )) {
      const hasBrought = changes.some(
        (change) =>
          change.type === 'stock' &&
          change.by > 0 &&
          change.holder === holder &&
          idOf(state, 'goods', change.good) === good,
      )
      if (hasBrought && character && order && !bookkeeping) names.push(nameOf(state, character))
    }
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
  for (const { at, from, reason, change } of lines) {
    if (change <= 0 || untold <= 0 || events.length === mostEvents) continue
    untold -= change
    const names = from ? [] : await makersAt(told, lot, at)
    makers.push(names)
    events.unshift({ at, text: names.length > 0 ? `${reason} (${names.join(', ')})` : reason })
  }
  const isAllMade = untold <= 0 && makers.every((names) => names.length > 0)
  return { events, makers: isAllMade ? uniq(makers.flat()).sort() : [] }
}
