import { memoize, Mutex } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { CampaignEvent } from '../../campaign/events'
import { isRefusal } from '../../refusal'
import type { Archive, Commit } from '../archive'
import type { History } from '../history'
import type { Breathe } from '../session'
import { columnOf, type Column } from './columns'
import { indexLimits } from './limits'
import { Outline, type Position, type Segment } from './outline'
import { BadRow, columnKey, IndexRows, outlineKey, type RowKey } from './rows'
import { segmentsOf, type MadeSegment } from './segments'
import { changedNodes, TermSearch } from './term-tree'
import { termLists, type Lookup, type TermList } from './terms'

/** Asks for the segments that hold any of these hours. */
export interface HoursLookup {
  hours: readonly Hour[]
}

/** What a view reads of the history. It may be given more, so it still tests each event. */
export interface Range {
  from?: Hour
  to?: Hour
  /** Without one, all events are read from the journal itself. */
  column?: Column
  /**
   * Passes over what none of the lookups asks for. It is asked again after each chunk, since what
   * has been read may call for more. If it gives no list, nothing is passed over.
   */
  wanted?: () => readonly (Lookup | HoursLookup)[] | undefined
}

type Chunks<Result = void> = AsyncGenerator<readonly CampaignEvent[], Result>

const segmentsPerWrite = 8
const mostPerRead = 32

/**
 * The index of one branch of the journal. Commits never change, so it is never wrong, only behind:
 * whatever it lacks is read from the journal itself.
 */
export class JournalIndex {
  private readonly rows: IndexRows
  private readonly updating = new Mutex()
  /** While rows are being written, this is the outline that they will have. */
  private outline: Promise<Outline> | undefined

  constructor(
    archive: Archive,
    private readonly history: History,
    private readonly breathe?: Breathe,
  ) {
    this.rows = new IndexRows(archive)
  }

  /** The events that may tell of a range, newest chunk first. Within a chunk they are oldest first. */
  async *read(head: number, range: Range = {}): Chunks {
    const { from = -Infinity, to = Infinity, column, wanted } = range
    let patience = from === -Infinity ? indexLimits.unindexedEvents : Infinity
    let place: Position | undefined = await this.history.endOf(head)
    while (place) {
      const outline = column ? await this.current() : new Outline()
      const last = outline.endingAt(place)
      if (column && last >= 0) {
        place = yield* this.readSegments(outline, last, { ...range, column })
        continue
      }
      const commit = await this.history.commit(place.commit)
      if (commit.to < from || wanted?.()?.length === 0) return
      const reach = commit.chunks[place.part - 1]
      if (reach && reach[1] >= from && reach[0] <= to) {
        const events = await this.history.chunk(commit, place.part, outline.segments.at(-1)?.commit)
        yield column ? columnOf(column, events) : events
        if (wanted?.() && (patience -= events.length) < 0) {
          patience = Infinity
          await this.update(head)
        }
      }
      place = await this.history.before(place)
    }
  }

  /** The newest commit that two histories share. */
  async commonAncestor(one: number, other: number): Promise<Commit> {
    const outline = await this.current()
    while (one !== other) {
      // A parent always has the lower number.
      if (one < other) [one, other] = [other, one]
      one = outline.ancestorOf(one, other) ?? (await this.history.commit(one)).parent ?? other
    }
    return this.history.commit(one)
  }

  /**
   * Indexes the branch up to a commit, or as much of it as it can before `shouldStop`. If the rows
   * cannot be stored, views go on reading the journal, and meet any damage to it themselves.
   */
  async update(head: number, shouldStop = (): boolean => false): Promise<void> {
    await this.updating.acquire()
    try {
      await this.extend(head, shouldStop).catch((error: unknown) => {
        if (!(error instanceof BadRow)) throw error
        this.outline = Promise.resolve(new Outline())
        return this.extend(head, shouldStop)
      })
    } catch (error) {
      if (!(error instanceof BadRow) && !isRefusal(error, 'store/unsaved', 'journal/damaged'))
        throw error
    } finally {
      this.updating.release()
    }
  }

  private current(): Promise<Outline> {
    return (this.outline ??= this.stored().catch(() => new Outline()))
  }

  private async stored(): Promise<Outline> {
    const outline = await this.rows.read(outlineKey, Outline.parse)
    const tip = await this.history.commit(outline.segments.at(-1)?.commit ?? 0)
    return JSON.stringify(tip) === outline.tip ? outline : new Outline()
  }

  /** Reads from a segment back. If a row is bad, it returns the place that is still to be read from. */
  private async *readSegments(
    outline: Outline,
    last: number,
    range: Range & { column: Column },
  ): Chunks<Position | undefined> {
    const lastWanted = this.finder(outline, range)
    const ahead = new Map<number, () => readonly CampaignEvent[]>()
    try {
      for (let batch = range.wanted ? 1 : mostPerRead; ;) {
        const lookups = range.wanted?.()
        const number = await lastWanted(last, lookups)
        if (number < 0) return undefined
        if (!ahead.has(number)) {
          const numbers = [number]
          for (let next = number; numbers.length < batch; numbers.push(next)) {
            if ((next = await lastWanted(next - 1, lookups)) < 0) break
          }
          const found = await this.rows.columns(outline, range.column, numbers)
          ahead.clear()
          for (const [at, events] of found.entries()) ahead.set(numbers[at] as number, events)
          batch = Math.min(mostPerRead, batch * 4)
        }
        yield ahead.get(number)?.() ?? []
        last = number - 1
        await this.breathe?.()
      }
    } catch (error) {
      if (!(error instanceof BadRow)) throw error
      // Unless an update has written over the row meanwhile, the index is built again.
      const latest = this.current()
      this.outline = latest.then((now) => (now === outline ? new Outline() : now))
      return outline.segments[last]
    }
  }

  /** Finds the number of the last segment, up to some number, that a range asks for. It is -1 if none. */
  private finder(
    outline: Outline,
    { from = -Infinity, to = Infinity, column }: Range,
  ): (last: number, lookups?: readonly (Lookup | HoursLookup)[]) => Promise<number> {
    const { segments } = outline
    const first = segments.findIndex((segment) => segment.to >= from)
    const lastWhere = (last: number, test: (segment: Segment) => boolean): number => {
      for (; first >= 0 && last >= first; last--) if (test(segments[last] as Segment)) return last
      return -1
    }
    const searchOf = memoize((one: Lookup) => new TermSearch(this.rows, outline, one))
    const lastFor = (lookup: Lookup | HoursLookup, last: number): number | Promise<number> =>
      'hours' in lookup
        ? lastWhere(last, (one) => lookup.hours.some((at) => one.from <= at && at <= one.to))
        : searchOf(lookup).lastAmong(first, last)
    return async (last, lookups) => {
      for (;;) {
        const inRange = lastWhere(
          last,
          (one) => (column === 'timeline' ? one.reach : one.from) <= to,
        )
        if (!lookups || inRange < 0) return inRange
        last = Math.max(-1, ...(await Promise.all(lookups.map((one) => lastFor(one, inRange)))))
        if (last === inRange) return last
      }
    }
  }

  private async extend(head: number, shouldStop: () => boolean): Promise<void> {
    const { history } = this
    let outline = await this.current()
    let place: Position | undefined = await history.endOf(head)
    if (outline.endingAt(place) >= 0) return
    const commits: Commit[] = []
    for (; place && !outline.isFull(outline.endingAt(place)); place = await history.before(place)) {
      if (commits.at(-1)?.id !== place.commit) commits.push(await history.commit(place.commit))
      await this.breathe?.()
      if (shouldStop()) return
    }
    let kept = place ? outline.endingAt(place) + 1 : 0
    const done = place && place.commit === commits.at(-1)?.id ? place.part : 0
    const fresh: MadeSegment[] = []
    for await (const made of segmentsOf(history, commits.reverse(), done, this.breathe)) {
      if (shouldStop()) return
      if (fresh.push(made) < segmentsPerWrite) continue
      outline = await this.store(outline, kept, fresh.splice(0))
      kept = outline.segments.length
    }
    if (fresh.length > 0) await this.store(outline, kept, fresh)
  }

  /** Stores some segments after the first `kept` of an outline, in one write. */
  private async store(before: Outline, kept: number, fresh: MadeSegment[]): Promise<Outline> {
    const { isFull, last } = fresh.at(-1) as MadeSegment
    const segments = [...before.segments.slice(0, kept), ...fresh.map(({ segment }) => segment)]
    const after = new Outline(segments, !isFull, JSON.stringify(last))
    const rows = fresh.flatMap(({ texts }, at) =>
      texts.map(([column, text]): [RowKey, string] => [columnKey(after, column, kept + at), text]),
    )
    for (const list of Object.keys(termLists) as TermList[]) {
      const terms = fresh.map((made) => made.terms[list])
      rows.push(...(await changedNodes(this.rows, list, [before, after], terms)))
      await this.breathe?.()
    }
    // A view has found a bad row among those that would be kept.
    if (kept > 0 && (await this.current()) !== before) throw new BadRow()
    const writing = this.rows.write([...rows, [outlineKey, after.text()]])
    this.outline = writing.then(
      () => after,
      () => before,
    )
    await writing
    return after
  }
}
