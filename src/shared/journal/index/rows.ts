import { groupBy } from 'es-toolkit'
import QuickLRU from 'quick-lru'
import type { CampaignEvent } from '../../campaign/events'
import type { Archive } from '../archive'
import { unpackChunk } from '../chunk'
import type { Column } from './columns'
import { hashOf } from './hash'
import type { Outline, Position } from './outline'

/** Raise this when the rows are made in another way. Every index is then built again. */
const indexVersion = 2

/** A row is written over when its branch changes, so it is asked for together with where it ends. */
export interface RowKey {
  kind: string
  number: number
  end?: Position
}

export const outlineKey: RowKey = { kind: 'outline', number: 0 }

export function columnKey({ segments }: Outline, column: Column, number: number): RowKey {
  return { kind: column, number, end: segments[number] }
}

/** A row is missing, damaged or of another branch. */
export class BadRow extends Error {}

export const labelOf = ({ kind, number, end }: RowKey): string =>
  `${kind} ${number} ${end?.commit} ${end?.part}`

const checksumLength = 7

/** A cryptographic checksum would cost more than reading the row. */
function checksumOf(key: RowKey, body: string): string {
  const hash = hashOf(body, hashOf(`${indexVersion} ${labelOf(key)}`))
  return hash.toString(36).padStart(checksumLength, '0')
}

/** Journal lines and turns hold their dice, so fewer of them are kept in memory. */
const mostCached = { entry: 64, turn: 16, stock: 64, money: 512, timeline: 512, other: 64 }

/** The index's rows in an archive, with those that were read last at hand. */
export class IndexRows {
  private readonly caches = new Map<string, QuickLRU<string, unknown>>()

  constructor(private readonly archive: Archive) {}

  write(rows: readonly (readonly [RowKey, string])[]): Promise<void> {
    return this.archive.writeIndex(
      rows.map(([key, body]) => ({
        kind: key.kind,
        number: key.number,
        text: checksumOf(key, body) + body,
      })),
    )
  }

  async read<T>(key: RowKey, parse: (body: string) => T): Promise<T> {
    const [parsed] = await this.fetch('other', [key], parse)
    return (parsed as () => T)()
  }

  /** One column of some segments, newest first. Each is parsed only once it is asked for. */
  columns(
    outline: Outline,
    column: Column,
    numbers: readonly number[],
  ): Promise<(() => readonly CampaignEvent[])[]> {
    const keys = numbers.map((number) => columnKey(outline, column, number))
    return this.fetch(column, keys, unpackChunk)
  }

  /** The keys are of one kind, and their numbers fall. */
  private async fetch<T>(
    cacheName: keyof typeof mostCached,
    keys: readonly RowKey[],
    parse: (body: string) => T,
  ): Promise<(() => T)[]> {
    const cache = this.caches.get(cacheName) ?? new QuickLRU({ maxSize: mostCached[cacheName] })
    this.caches.set(cacheName, cache)
    const cached = keys.map((key) => cache.get(labelOf(key)) as T | undefined)
    const texts = await this.textsOf(keys.filter((_, at) => !cached[at]))
    return keys.map((key, at) => () => {
      if (cached[at]) return cached[at]
      const text = texts.get(key)
      const body = typeof text === 'string' ? text.slice(checksumLength) : ''
      if (!body || !text?.startsWith(checksumOf(key, body))) throw new BadRow(labelOf(key))
      const parsed = parse(body)
      cache.set(labelOf(key), parsed)
      return parsed
    })
  }

  /** Neighbours come in one read. */
  private async textsOf(keys: readonly RowKey[]): Promise<Map<RowKey, string | undefined>> {
    const texts = new Map<RowKey, string | undefined>()
    const runs = Object.values(groupBy(keys, ({ number }, at) => number + at))
    const reads = runs.map(async (run) => {
      const { kind, number: last } = run[0] as RowKey
      const first = last - run.length + 1
      const found = await this.archive.indexRows(kind, first, last).catch(() => [])
      for (const key of run) texts.set(key, found[key.number - first])
    })
    await Promise.all(reads)
    return texts
  }
}
