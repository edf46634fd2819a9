import { lowerFirst, partition, sortBy, sumBy } from 'es-toolkit'
import type { Calendar, Day, Hour } from '../../calendar'
import { changesInWords } from '../../campaign/change-words'
import type { Change } from '../../campaign/changes'
import { revelation, type Entry } from '../../campaign/entry'
import { enteredByGm, imported } from '../../campaign/lot'
import type { Campaign } from '../../campaign/state'
import { folded, type RecapLine } from '../../formats/recap/recap'
import { formatNumber } from '../../words'
import type { Reader } from '../reader'
import type { DatedEntry } from './entries'
import { movementTotals } from './recap-totals'

/** Like outcomes, which are told in one line. */
interface Gathered {
  entry: Entry
  first: Hour
  last: Hour
  count: number
  changes: Change[]
  isMixed: boolean
}

/** All that spoils is one line, whatever the goods. */
function isSpoilage({ order, name }: Entry): boolean {
  return !order && name === 'Spoiled'
}

/** What the GM wrote or revealed is told word for word. */
function isProse({ name, truth }: Entry): boolean {
  return name === 'Note' || name === revelation || !!truth
}

function gathered(entries: readonly DatedEntry[]): Gathered[] {
  const lines = new Map<string, Gathered>()
  for (const { entry, at } of entries) {
    const { name, title, detail, truth, secret, changes = [] } = entry
    const key = isSpoilage(entry)
      ? name
      : isProse(entry)
        ? JSON.stringify([name, title, detail, truth, secret])
        : `${secret} ${title}`
    const line = lines.get(key) ?? {
      entry,
      first: at,
      last: at,
      count: 0,
      changes: [],
      isMixed: false,
    }
    line.isMixed ||= title !== line.entry.title
    line.last = at
    line.count++
    for (const change of changes) line.changes.push(change)
    lines.set(key, line)
  }
  return [...lines.values()]
}

/** Secrets that came out and disasters lead, and what only moved stock comes last. */
function tierOf({ entry }: Gathered): number {
  const { tone } = entry.truth ?? entry
  if (entry.name === revelation || tone === 'disaster' || tone === 'cursed') return 0
  return entry.bookkeeping || isSpoilage(entry) ? 2 : 1
}

/** Says a month or a year that two dates share only once: "2 to 20 Mar". */
function datesOf(calendar: Calendar, { first, last }: Gathered, withYear: boolean): string {
  const [a, b] = [calendar.dayAt(first), calendar.dayAt(last)]
  const written = (day: Day, hasYear: boolean): string =>
    `${calendar.formatDay(day, 'short')}${hasYear ? ` ${calendar.formatYear(day)}` : ''}`
  const end = written(b, withYear)
  if (a === b) return end
  const [from, to] = [calendar.dateOf(a), calendar.dateOf(b)]
  if (from.year !== to.year) return `${written(a, withYear)} to ${end}`
  return `${from.month === to.month ? from.day : written(a, false)} to ${end}`
}

const mostMoved = 3

/** What moved, for a line that says nothing else. Own stock needs no label if it all went one way. */
function movedIn(state: Campaign, { entry, changes }: Gathered): string[] {
  const totals = movementTotals(state, changes, entry.character)
  const isPlain = totals.length === 1 && changes.every(({ holder }) => holder === entry.character)
  return totals.map(({ label, items }) => {
    const list = folded(items, mostMoved)
    return isPlain ? list : `${lowerFirst(label)}: ${list}`
  })
}

function secrecyOf({ secret, revealedAt, truth, title }: Entry): string {
  if (secret) return revealedAt === undefined ? '(Secret)' : '(Secret until it was revealed)'
  return truth ? `(Secret. The players were told: ${title})` : ''
}

/** More lines of bookkeeping than this say less than the totals do. */
const mostBookkeeping = 6
/** With more lines than this, only those that matter most keep their detail. */
const mostDetailed = 8

/** The lines of bookkeeping that add something to the totals, such as a reason. */
function worthTelling(
  bookkeeping: readonly Gathered[],
  entries: readonly DatedEntry[],
): Gathered[] {
  const withOutcome = new Set(entries.map(({ entry }) => !entry.bookkeeping && entry.order))
  const [notes, moves] = partition(bookkeeping, ({ entry }) => isProse(entry))
  const explained = moves.filter(
    ({ entry: { title, order } }) =>
      title !== enteredByGm && title !== imported && !(order && withOutcome.has(order)),
  )
  const [note] = notes
  const inOne = note && {
    ...note,
    entry: { ...note.entry, title: 'Notes on money, kept in the Journal', detail: '' },
    last: notes.at(-1)?.last ?? note.last,
    count: sumBy(notes, ({ count }) => count),
  }
  return [
    ...(inOne && notes.length > mostBookkeeping ? [inOne] : notes),
    ...(explained.length > mostBookkeeping ? [] : explained),
  ]
}

/**
 * What happened to one character, or to the party, with like outcomes in one line. Amounts are left
 * to the section's totals.
 */
export function recapLines(
  { state, calendar }: Reader,
  entries: readonly DatedEntry[],
  withYear: boolean,
): RecapLine[] {
  const all = gathered(entries)
  const [bookkeeping, outcomes] = partition(all, ({ entry }) => !!entry.bookkeeping)
  const areTotalsItsOwn = all.filter(({ changes }) => changes.length > 0).length === 1
  const lines = sortBy(
    [...outcomes, ...worthTelling(bookkeeping, entries)],
    [tierOf, ({ first }) => first],
  )
  return lines.map((line) => {
    const { entry, count, changes, isMixed } = line
    const { tone, title, detail = '' } = entry.truth ?? entry
    const isDetailed =
      isProse(entry) || (count === 1 && (lines.length <= mostDetailed || tierOf(line) === 0))
    const told = (type: Change['type']): string[] =>
      changesInWords(
        state,
        changes.filter((change) => change.type === type),
        entry.character,
      )
    const learnt = told('lore').map((words) => `${words}.`)
    return {
      date: datesOf(calendar, line, withYear),
      tone,
      text: isMixed ? 'Stock spoiled' : count > 1 ? `${title} ×${formatNumber(count)}` : title,
      detail: [isDetailed && detail, ...learnt, secrecyOf(entry)].filter(Boolean).join(' '),
      changes: [
        ...(tierOf(line) === 2 && !areTotalsItsOwn ? movedIn(state, line) : []),
        ...told('condition'),
      ],
    }
  })
}
