import { Dexie, type Table } from 'dexie'
import { difference, isEqual } from 'es-toolkit'
import { nanoid } from 'nanoid'
import type { Campaign } from '@shared/campaign/state'
import type {
  Archive,
  ArchiveWrite,
  CampaignRecord,
  Commit,
  IndexRow,
  Rows,
} from '@shared/journal/archive'
import { formatVersion } from '@shared/journal/backup'
import { extended } from '@shared/journal/backup/copy'
import { keptCheckpoints } from '@shared/journal/checkpoints'
import { damaged } from '@shared/journal/parts'
import { Refusal } from '@shared/refusal'
import type { CampaignRow, Database } from './database'

export type Stamp = Pick<CampaignRow, 'trail' | 'changedAt' | 'label'>

function reading<T>(read: Promise<T>): Promise<T> {
  return read.catch((error: unknown) => Promise.reject(damaged(String(error))))
}

function unsaved(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  const cause = String(error).includes('QuotaExceeded') ? 'the disk is full' : String(error)
  return new Refusal('store/unsaved', `That could not be saved, so nothing changed: ${cause}.`)
}

const isAtCheckpoint = ({ weight }: Commit): boolean => weight === 0

type KeyedRow = [key: (string | number)[], value: unknown]

function putAll(table: Table, rows: readonly KeyedRow[]): unknown {
  // Dexie's types know no `bulkPut` with compound keys.
  const keys = rows.map(([key]) => key) as never[]
  return (
    rows.length > 0 &&
    table.bulkPut(
      rows.map(([, value]) => value),
      keys,
    )
  )
}

/** One campaign in IndexedDB, for one sitting. Every method that writes is one transaction. */
export class DexieArchive implements Archive {
  isPublished = false
  private readonly sitting = nanoid(8)
  private written: CampaignRow | undefined

  constructor(
    private readonly db: Database,
    private readonly id: string,
    private readonly shape: string,
    private readonly onWritten?: (row: CampaignRow) => void,
    /** By default, this is the journal that the campaign has when it is first read. */
    private journal?: string,
  ) {}

  async row(): Promise<CampaignRow | undefined> {
    const row = await reading(this.db.campaigns.get(this.id))
    this.journal ??= row?.journal ?? this.id
    return row
  }

  async record(): Promise<CampaignRecord | undefined> {
    return (await this.row())?.record
  }

  async commits(first: number, last: number): Promise<Commit[]> {
    const key = await this.key()
    const range = this.db.commits.where(':id').between([key, first], [key, last], true, true)
    return reading(range.toArray())
  }

  async parts(commit: number, first: number, last: number): Promise<string[]> {
    const key = await this.key()
    const [from, to] = [first, last].map((part) => [key, commit, part])
    return reading(this.db.parts.where(':id').between(from, to, true, true).toArray())
  }

  async partsOfCommits(first: number, last: number): Promise<string[]> {
    const key = await this.key()
    return reading(
      this.db.parts
        .where(':id')
        .between([key, first], [key, last + 1])
        .toArray(),
    )
  }

  async indexRows(kind: string, first: number, last: number): Promise<string[]> {
    const key = await this.key()
    const [from, to] = [first, last].map((number) => [key, kind, number])
    return this.db.lookups.where(':id').between(from, to, true, true).toArray()
  }

  async writeIndex(rows: readonly IndexRow[]): Promise<void> {
    const key = await this.key()
    const { lookups } = this.db
    const entries = rows.map(({ kind, number, text }): KeyedRow => [[key, kind, number], text])
    await this.transact(async () => putAll(lookups, entries), [lookups])
  }

  async checkpoint(commit: number): Promise<Campaign | undefined> {
    return this.db.checkpoints.get([await this.key(), commit]).catch(() => undefined)
  }

  async stage(rows: Rows): Promise<void> {
    const key = await this.key()
    await this.transact(() => this.put(key, rows))
  }

  async unstage(first: number): Promise<void> {
    const key = await this.key()
    await this.transact(() => this.db.dropJournal(key, first))
  }

  /** With a stamp, the write is not this sitting's own, but one that the data folder already has. */
  async write(write: ArchiveWrite, stamp?: Stamp): Promise<void> {
    const { db } = this
    const { record, label } = write
    const before = this.written ?? (await this.row())
    const key = await this.key()
    const trail = extended(before?.trail ?? [], this.sitting, record.revision)
    const row = this.rowFor(key, record, stamp ?? { trail, changedAt: Date.now(), label })
    const check = (found: CampaignRow | undefined): unknown => {
      // A browser can empty its storage while the page is open.
      const isFollowing = stamp || found?.record.revision === record.revision - 1
      if (!found || !isFollowing || (found.journal ?? found.id) !== key) {
        throw damaged('the browser has lost it')
      }
      return write.checkpoints?.length && this.thinCheckpoints(key)
    }
    // A transaction locks each table that it names, and most commands leave the checkpoints alone.
    const hasCheckpoint = !!write.checkpoints?.length || write.commits?.some(isAtCheckpoint)
    const tables = [db.campaigns, db.commits, db.parts, ...(hasCheckpoint ? [db.checkpoints] : [])]
    // Every command waits for this. An `await` inside would have Dexie track it, which is slow.
    await this.transact(
      () =>
        Dexie.Promise.all([
          db.campaigns.get(this.id).then(check),
          db.campaigns.put(row),
          this.put(key, write),
        ]),
      tables,
    )
    this.written = row
    this.onWritten?.(row)
  }

  /**
   * Makes the journal that was staged here the campaign's, and then drops the one that it had. Without
   * a stamp, the campaign is a new one. With `expected`, it must still stand as it did in that row.
   */
  async publish(record: CampaignRecord, stamp?: Stamp, expected?: Stamp): Promise<void> {
    const { db } = this
    const key = await this.key()
    const trail = extended([], this.sitting, record.revision)
    const row = this.rowFor(key, record, stamp ?? { trail, changedAt: Date.now() })
    const before = await this.transact(async () => {
      const found = await db.campaigns.get(this.id)
      if (expected && !isEqual(found?.trail, expected.trail)) {
        throw new Refusal('folder/moved-on', 'The campaign changed while it was being opened.')
      }
      // If the browser emptied its storage meanwhile, the first thing that was staged is gone.
      if (!(await db.parts.get([key, 0, 0]))) throw damaged('the browser has lost it')
      await db.campaigns.put(row)
      return found
    })
    this.isPublished = true
    this.onWritten?.(row)
    // If this fails, the next start sweeps the old journal away.
    if (before)
      await this.transact(() => db.dropJournal(before.journal ?? before.id)).catch(() => {})
  }

  async erase(): Promise<void> {
    const key = await this.key()
    await this.transact(() =>
      Dexie.Promise.all([this.db.campaigns.delete(this.id), this.db.dropJournal(key)]),
    )
  }

  private async key(): Promise<string> {
    if (this.journal === undefined) await this.row()
    return this.journal ?? this.id
  }

  private rowFor(
    journal: string,
    record: CampaignRecord,
    { trail, changedAt, label }: Stamp,
  ): CampaignRow {
    const { id, shape } = this
    const version = formatVersion
    return { id, record: { ...record, id }, trail, changedAt, label, version, shape, journal }
  }

  private transact<T>(work: () => Promise<T>, tables = this.db.tables): Promise<T> {
    return this.db.transaction('rw', tables, work).catch((error) => Promise.reject(unsaved(error)))
  }

  private put(key: string, { commits = [], parts = [], checkpoints = [] }: Rows): Promise<unknown> {
    const { db } = this
    // Work that failed may have staged a checkpoint of some other commit under the same number.
    const stale = commits.filter(isAtCheckpoint)
    return Dexie.Promise.all([
      stale.length > 0 && db.checkpoints.bulkDelete(stale.map(({ id }) => [key, id])),
      putAll(
        db.commits,
        commits.map((commit) => [[key, commit.id], commit]),
      ),
      putAll(
        db.parts,
        parts.map(({ commit, at, text }) => [[key, commit, at], text]),
      ),
      putAll(
        db.checkpoints,
        checkpoints.map(({ commit, state }) => [[key, commit], state]),
      ),
    ])
  }

  private async thinCheckpoints(key: string): Promise<void> {
    const own = this.db.checkpoints.where(':id').between([key], [key, Infinity])
    const taken = (await own.primaryKeys()).map(([, commit]) => commit)
    const dropped = difference(taken, keptCheckpoints(taken))
    await this.db.checkpoints.bulkDelete(dropped.map((commit) => [key, commit]))
  }
}
