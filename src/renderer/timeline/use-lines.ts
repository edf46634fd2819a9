import { sameJson } from '@shared/json'
import type { Problem } from '@shared/refusal'
import type { QueuedOrder, TimelineRow } from '@shared/views/timeline/rows'
import { useVirtualizer } from '@tanstack/vue-virtual'
import QuickLRU from 'quick-lru'
import { computed, type Ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import { withoutOverlap } from './lanes'
import { mostLanes, piecesOf, type Future, type Piece } from './pieces'
import type { Scale } from './scale'

/** A row as it is drawn. */
export interface Line {
  row: TimelineRow
  index: number
  top: number
  height: number
  pieces: readonly Piece[]
}

interface Content {
  rows: readonly TimelineRow[]
  bookings: ReadonlyMap<string, readonly QueuedOrder[]>
  forecasts: Future['forecasts']
}

interface Lines {
  lines: Readonly<Ref<Line[]>>
  height: Readonly<Ref<number>>
  isReading: Readonly<Ref<boolean>>
  problem: Readonly<Ref<Problem | undefined>>
  scrollTo(at: number): void
}

export const axisHeight = 76
export const laneHeight = 40
const markBand = 26
const rowsPerFetch = 16

/** The rows in view, each with its past for the hours in view and a margin. */
export function useLines(
  scroller: Readonly<Ref<HTMLElement | null>>,
  scale: Readonly<Ref<Scale>>,
  content: Readonly<Content>,
  keptIndex: Readonly<Ref<number>>,
): Lines {
  const campaign = useCampaign()
  const virtualizer = useVirtualizer(
    computed(() => {
      const { rows } = content
      const lanes = (at: number): number => Math.min(rows[at]?.capacity ?? 1, mostLanes)
      return {
        count: rows.length,
        getScrollElement: () => scroller.value,
        getItemKey: (at: number) => rows[at]?.id ?? at,
        estimateSize: (at: number) => markBand + lanes(at) * laneHeight,
        paddingStart: axisHeight,
        scrollPaddingStart: axisHeight,
        overscan: 2,
      }
    }),
  )
  const items = computed(() => virtualizer.value.getVirtualItems())

  // The window moves in coarse steps, so most scrolling and zooming asks for nothing new.
  const past = useView('timelinePast', () => {
    const { from, to, perHour } = scale.value
    const hoursPerPixel = 2 ** (Math.round(Math.log2(1 / perHour) * 2) / 2)
    const step = 768 * hoursPerPixel
    const block = (at = 0): number => Math.floor(at / rowsPerFetch) * rowsPerFetch
    const first = Math.max(0, block((items.value[0]?.index ?? 0) - 6))
    const last = block((items.value.at(-1)?.index ?? 0) + 6) + rowsPerFetch
    return {
      rows: content.rows.slice(first, last).map(({ id }) => id),
      from: Math.floor(from / step - 0.5) * step,
      to: Math.min(Math.ceil(to / step + 0.5) * step, campaign.overview.now),
      hoursPerPixel,
    }
  })

  // A piece that comes out as it was keeps its identity, so Vue does not draw it again.
  const drawn = new QuickLRU<string, Map<string, Piece>>({ maxSize: 64 })
  function reused(row: string, fresh: Piece[]): Piece[] {
    const pieces = fresh.map((piece) => {
      const before = drawn.get(row)?.get(piece.key)
      return before && sameJson(before, piece) ? before : piece
    })
    drawn.set(row, new Map(pieces.map((piece) => [piece.key, piece])))
    return pieces
  }

  const perHour = computed(() => scale.value.perHour)
  /** Made anew when anything drawn changes, and filled as rows come into view. */
  const piecesFor = computed(() => {
    const { bookings, forecasts } = content
    const [zoom, future] = [perHour.value, { now: campaign.overview.now, forecasts }]
    const pasts = new Map(past.data.value?.map((row) => [row.id, row]))
    const fresh = (row: TimelineRow): Piece[] =>
      piecesOf(row, pasts.get(row.id), bookings.get(row.id) ?? [], future, zoom)
    const made = new WeakMap<TimelineRow, Piece[]>()
    return (row: TimelineRow): Piece[] => {
      const pieces = made.get(row) ?? reused(row.id, withoutOverlap(fresh(row)))
      made.set(row, pieces)
      return pieces
    }
  })

  const lines = computed(() => {
    // The row with the focus stays when it scrolls away, or the keyboard would lose its place.
    const kept = virtualizer.value.measurementsCache[keptIndex.value]
    const isOut = kept && !items.value.some(({ index }) => index === kept.index)
    const all = isOut ? [...items.value, kept].sort((a, b) => a.index - b.index) : items.value
    return all.flatMap(({ index, start, size }): Line[] => {
      const row = content.rows[index]
      return row ? [{ row, index, top: start, height: size, pieces: piecesFor.value(row) }] : []
    })
  })

  return {
    lines,
    isReading: past.isLoading,
    problem: past.problem,
    height: computed(() => virtualizer.value.getTotalSize()),
    scrollTo: (at) => virtualizer.value.scrollToIndex(at),
  }
}
