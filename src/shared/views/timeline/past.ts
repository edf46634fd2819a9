import { groupBy, maxBy, sumBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Id } from '../../campaign/id'
import { nameOf } from '../../campaign/state'
import type { Tone } from '../../campaign/tone'
import type { Lookup } from '../../journal/index/terms'
import { entriesOf, EntryList, shown, type ShownEntry } from '../journal/entries'
import type { Reader } from '../reader'
import { kindsOf, type Kind } from './kinds'
import { tracesOf, type Moment, type Stretch } from './traces'

export interface PastBar {
  from: Hour
  to: Hour
  label: string
  /** Null is an absence. */
  kind: Kind | null
  /** Whose work it was, where that is not the row's own. */
  who: string
  room: string
  /** More than one where tasks too short to draw were joined. */
  tasks: number
  /** The steps and repeats that are wide enough to draw. */
  parts: { from: Hour; to: Hour; label: string }[]
}

/** One outcome, or several that are too close together to draw. */
export interface Mark {
  from: Hour
  to: Hour
  count: number
  tones: Partial<Record<Tone, number>>
  /** The one most worth seeing. */
  chief: Moment
}

export interface PastRow {
  id: Id
  bars: PastBar[]
  marks: Mark[]
}

interface PastWindow {
  rows: readonly Id[]
  from: Hour
  to: Hour
  hoursPerPixel: number
}

const pixels = { narrowestBar: 14, narrowestPart: 7, gap: 2, night: 110, mark: 34 }

/** The tones from the one that most needs the GM's eye. */
const byWeight: readonly Tone[] = [
  'cursed',
  'disaster',
  'triumph',
  'failure',
  'mixed',
  'success',
  'neutral',
]

function weightOf({ tone, routine }: Moment): number {
  return (routine ? 0 : byWeight.length) - byWeight.indexOf(tone)
}

/** Gathers outcomes on a fixed grid, so that panning never regroups them. */
function marksOf(moments: readonly Moment[], cell: number): Mark[] {
  const marks: Mark[] = []
  for (const moment of moments) {
    let mark = marks.at(-1)
    if (!mark || Math.floor(mark.from / cell) !== Math.floor(moment.at / cell)) {
      marks.push((mark = { from: moment.at, to: moment.at, count: 0, tones: {}, chief: moment }))
    }
    mark.to = moment.at
    mark.count++
    mark.tones[moment.tone] = (mark.tones[moment.tone] ?? 0) + 1
    if (weightOf(moment) > weightOf(mark.chief)) mark.chief = moment
  }
  return marks
}

type Run = Pick<PastBar, 'from' | 'to' | 'tasks' | 'parts'> & { first: Stretch }

/** Joins an order's stretches over nights and repeats. */
function runsOf(stretches: readonly Stretch[], hoursPerPixel: number, hoursPerDay: number): Run[] {
  const gap = pixels.gap * hoursPerPixel
  const night = Math.max(gap, Math.min(hoursPerDay - 1, pixels.night * hoursPerPixel))
  const runs: Run[] = []
  const latest = new Map<Id, Run>()
  for (const stretch of stretches) {
    const { from, to, order, character } = stretch
    let run = latest.get(character)
    if (run && order && run.first.order === order && from - run.to <= night) run.to = to
    else {
      runs.push((run = { from, to, tasks: 1, parts: [], first: stretch }))
      latest.set(character, run)
    }
    if (to - from >= pixels.narrowestPart * hoursPerPixel) {
      run.parts.push({ from, to, label: stretch.step ?? '' })
    }
  }
  return runs.sort((a, b) => a.from - b.from)
}

/** Joins neighbours that are too narrow to see, under the kind of work that took longest. */
function joinedIfNarrow(runs: readonly Run[], narrow: number): Run[] {
  const clusters: { to: Hour; isNarrow: boolean; runs: Run[] }[] = []
  for (const run of runs) {
    const cluster = clusters.at(-1)
    const isNarrow = run.to - run.from < narrow
    if (cluster?.isNarrow && isNarrow && run.from - cluster.to <= narrow / 2) {
      cluster.runs.push(run)
      cluster.to = Math.max(cluster.to, run.to)
    } else clusters.push({ to: run.to, isNarrow, runs: [run] })
  }
  return clusters.flatMap(({ to, runs: all }): Run[] => {
    const kinds = Object.values(groupBy(all, ({ first }) => first.activity ?? ''))
    const [chief] = maxBy(kinds, (kind) => sumBy(kind, (run) => run.to - run.from)) ?? []
    if (!chief || all.length === 1) return all
    return [{ ...chief, from: all[0]?.from ?? to, to, tasks: all.length, parts: [] }]
  })
}

/** Finished work and outcomes for the rows on screen, no finer than the screen can draw. */
export async function timelinePast(reader: Reader, window: PastWindow): Promise<PastRow[]> {
  const { state, calendar } = reader
  const { hoursPerPixel } = window
  const kindOf = kindsOf(reader)
  return [...(await tracesOf(reader, window))].map(([id, { stretches, moments }]) => {
    const runs = runsOf(stretches, hoursPerPixel, calendar.hoursPerDay)
    const bars = joinedIfNarrow(runs, pixels.narrowestBar * hoursPerPixel).map(
      ({ first, ...run }): PastBar => ({
        ...run,
        label: first.label,
        kind: first.activity ? kindOf(first.activity) : null,
        who: first.character === id ? '' : nameOf(state, first.character),
        room: first.room ? nameOf(state, first.room) : '',
      }),
    )
    return { id, bars, marks: marksOf(moments, pixels.mark * hoursPerPixel) }
  })
}

const mostListed = 200

/** The outcomes behind one mark, newest first. */
export async function timelineEntries(
  reader: Reader,
  { row, from, to }: { row: Id; from: Hour; to: Hour },
): Promise<ShownEntry[]> {
  const room =
    reader.state.rooms.has(row) && (await tracesOf(reader, { rows: [row], from, to })).get(row)
  const madeHere = room && new Set(room.moments.map(({ order, at }) => `${order} ${at}`))
  const list = new EntryList(
    ({ entry, at }) =>
      !entry.bookkeeping &&
      at >= from &&
      (madeHere ? madeHere.has(`${entry.order} ${at}`) : entry.character === row),
    mostListed,
  )
  let reached = to
  // A line's full cost may reach back before the mark.
  const wanted = (): Lookup[] | undefined =>
    list.hasOlder || reached < from ? list.owed : undefined
  for await (const found of entriesOf(reader, { to }, wanted)) {
    for (const dated of found) list.add(dated)
    reached = found.at(-1)?.at ?? reached
  }
  return list.entries.map((dated) => shown(reader.state, dated))
}
