import { chunk, mapValues } from 'es-toolkit'
import { spanIn, type CampaignEvent } from '../../campaign/events'
import type { Commit } from '../archive'
import { ChunkWriter } from '../chunk'
import type { History } from '../history'
import type { Breathe } from '../session'
import { columnOf, columns, type Column } from './columns'
import { indexLimits } from './limits'
import type { Segment } from './outline'
import { termLists, type TermList } from './terms'

const eventsPerBreath = 200

/** A segment with all that is stored of it. */
export interface MadeSegment {
  segment: Segment
  isFull: boolean
  /** The commit in which it ends. */
  last: Commit
  texts: [Column, string][]
  terms: Record<TermList, Set<string>>
}

async function made(
  events: readonly CampaignEvent[],
  { last, part, isFull }: Pick<MadeSegment, 'last' | 'isFull'> & { part: number },
  breathe?: Breathe,
): Promise<MadeSegment> {
  const segment = { commit: last.id, part, from: last.to, to: last.from, reach: last.to }
  const writers = columns.map((column) => ({ column, writer: new ChunkWriter() }))
  const terms = mapValues(termLists, () => new Set<string>())
  for (const some of chunk(events, eventsPerBreath)) {
    for (const event of some) {
      segment.from = Math.min(segment.from, event.at)
      segment.to = Math.max(segment.to, event.at)
      segment.reach = Math.min(segment.reach, spanIn(event)?.from ?? event.at)
    }
    for (const { column, writer } of writers) {
      for (const event of columnOf(column, some)) writer.add(event)
    }
    for (const list of Object.keys(terms) as TermList[]) {
      for (const term of termLists[list](some)) terms[list].add(term)
    }
    await breathe?.()
  }
  const texts = writers.map(({ column, writer }): [Column, string] => [column, writer.text()])
  return { segment, isFull, last, texts, terms }
}

/**
 * Cuts some commits of a branch into segments, without the chunks of the first that are `done`.
 * Where the cuts fall depends only on the events, so a segment is known by where it ends.
 */
export async function* segmentsOf(
  history: History,
  commits: readonly Commit[],
  done: number,
  breathe?: Breathe,
): AsyncGenerator<MadeSegment> {
  const chunks = history.chunksIn(commits, done)
  let gathered: CampaignEvent[][] = []
  let count = 0
  for (const [at, last] of commits.entries()) {
    const parts = last.chunks.length
    for (let part = Math.min(parts, at === 0 ? done + 1 : 1); part <= parts; part++) {
      const events: CampaignEvent[] = part > 0 ? (await chunks.next()).value : []
      count += events.length
      const isFull =
        gathered.push(events) >= indexLimits.segmentChunks || count >= indexLimits.segmentEvents
      if (!isFull && (part < parts || at < commits.length - 1)) continue
      yield await made(gathered.flat(), { last, part, isFull }, breathe)
      gathered = []
      count = 0
    }
  }
}
