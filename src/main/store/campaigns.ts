import { customAlphabet } from 'nanoid'
import { invalid, textLimits } from '@shared/campaign/inputs'
import type { CampaignRecord } from '@shared/journal/archive'
import { formatVersion, restore, sourceOfArchive, type Source } from '@shared/journal/backup'
import type { Copy } from '@shared/journal/backup/copy'
import type { Inspector } from '@shared/journal/backup/inspect'
import { refuseNewer } from '@shared/journal/migrations/version'
import { damaged } from '@shared/journal/parts'
import { Session, type Breathe } from '@shared/journal/session'
import { Refusal } from '@shared/refusal'
import { nameKey } from '@shared/words'
import type { ServiceContext } from './context'
import type { CampaignRow } from './database'
import { DexieArchive, type Stamp } from './dexie-archive'
import { Indexer } from './indexer'
import type { Mirror } from './mirror'

// An id names a folder, and some file systems ignore case.
const newId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 12)

/** A source that has been checked and staged, and is not yet any campaign's. */
interface Staged {
  archive: DexieArchive
  record: CampaignRecord
}

/** The campaigns in IndexedDB, and the sessions of those in use. */
export class Campaigns {
  /** Each campaign's row as it last was, which tells what is lost if the browser clears its storage. */
  readonly lastRows = new Map<string, CampaignRow>()
  private readonly sessions = new Map<string, Promise<Session>>()
  private readonly indexer: Indexer

  constructor(
    private readonly context: ServiceContext,
    private readonly mirror: Mirror,
    private readonly onOpened: (id: string) => void,
  ) {
    this.indexer = new Indexer(context.jobs)
  }

  archive(id: string, journal?: string): DexieArchive {
    const onWritten = (row: CampaignRow): void => {
      this.lastRows.set(id, row)
      this.mirror.changed(id)
    }
    return new DexieArchive(this.context.db, id, this.context.shape, onWritten, journal)
  }

  session(id: string): Promise<Session> {
    let session = this.sessions.get(id)
    if (!session) {
      this.sessions.set(id, (session = this.open(id)))
      session.then(
        () => this.onOpened(id),
        () => this.sessions.delete(id),
      )
    }
    return session
  }

  /** Runs a command or a view. Its index catches up afterwards, so that neither waits for that. */
  async using<T>(id: string, work: (session: Session) => Promise<T>): Promise<T> {
    const opening = this.session(id)
    const session = await opening
    try {
      return await work(session)
    } finally {
      if (this.sessions.get(id) === opening) this.indexer.soon(id, session)
    }
  }

  /** The campaign has changed under its session: the next use reads it afresh, and so do the screens. */
  forget(id: string): void {
    this.sessions.delete(id)
    this.indexer.stop(id)
    this.context.status.noteReplaced(id)
  }

  /** The name itself, or if another campaign has it, the name with a suffix such as "(copy 2)". */
  async freeName(wanted: string, suffix: string, own?: string): Promise<string> {
    const rows = (await this.context.db.campaigns.toArray()).filter(({ id }) => id !== own)
    const taken = new Set(rows.map(({ record }) => nameKey(record.name)))
    let name = wanted
    for (let count = 1; taken.has(nameKey(name)); count++) {
      const ending = ` (${suffix}${count > 1 ? ` ${count}` : ''})`
      name = wanted.slice(0, textLimits.name - ending.length) + ending
    }
    return name
  }

  async checkNameIsFree(id: string, name: string): Promise<void> {
    if ((await this.freeName(name, '', id)) === name) return
    throw invalid({ name: `There is already a campaign called ${name.trim()}.` })
  }

  /** Stores a campaign under a new id, and a name that no other has. */
  async add(
    source: Source,
    suffix: string,
    breathe: Breathe,
    inspect?: Inspector,
  ): Promise<{ id: string; name: string }> {
    const id = newId()
    return this.staging(id, source, { breathe, inspect }, async ({ archive, record }) => {
      const name = await this.freeName(record.name, suffix)
      await archive.publish({ ...record, name })
      return { id, name }
    })
  }

  /** Stores a source in place of whatever has its id. */
  async replace(id: string, source: Source, stamp: Stamp, breathe: Breathe): Promise<void> {
    await this.staging(id, source, { breathe }, ({ archive, record }) =>
      this.mirror.paused(() => archive.publish(record, stamp)),
    )
    this.forget(id)
  }

  /** Adds to a campaign only what a later copy of it has more. */
  async extend({ id, record }: CampaignRow, copy: Copy, breathe: Breathe): Promise<void> {
    const { folder, rulebook } = this.context
    const archive = this.archive(id)
    try {
      const source = await folder.source(id, copy, breathe, record.commits)
      const write = { record: await restore(source, archive, { rulebook, breathe }) }
      await this.mirror.paused(() => archive.write(write, copy))
    } catch (error) {
      await archive.unstage(record.commits).catch(() => {})
      throw error
    }
    this.forget(id)
  }

  /** Stores a campaign anew from its own journal, in the present format and with fresh checkpoints. */
  async rewrite(row: CampaignRow, breathe: Breathe): Promise<void> {
    await this.staging(row.id, await this.sourceOf(row), { breathe }, ({ archive, record }) =>
      this.mirror.paused(() => archive.publish(record, row, row)),
    )
  }

  sourceOf({ id, journal = id, version }: CampaignRow): Promise<Source> {
    refuseNewer(version)
    return sourceOfArchive(this.archive(id, journal), version)
  }

  /** Stages a source as a journal of its own, which is dropped again unless `use` publishes it. */
  async staging<T>(
    id: string,
    source: Source,
    options: { breathe: Breathe; inspect?: Inspector },
    use: (staged: Staged) => Promise<T>,
  ): Promise<T> {
    const { rulebook } = this.context
    const archive = this.archive(id, newId())
    try {
      return await use({
        archive,
        record: await restore(source, archive, { rulebook, ...options }),
      })
    } finally {
      // What cannot be dropped now is swept away at the next start.
      if (!archive.isPublished) await archive.unstage(0).catch(() => {})
    }
  }

  /** Takes a restored campaign past its tombstone. Another campaign may have taken its name since. */
  async markRevived(id: string): Promise<void> {
    const session = await this.session(id)
    const name = await this.freeName(session.record.name, 'brought back', id)
    await session.updateRecord({ name }, 'Brought back')
  }

  async erase(id: string): Promise<void> {
    await this.mirror.paused(() => this.archive(id).erase())
    this.lastRows.delete(id)
    this.forget(id)
  }

  private async open(id: string): Promise<Session> {
    const { rulebook, jobs, shape } = this.context
    const row = await this.archive(id).row()
    if (!row) throw new Refusal('campaign/unstored', 'That campaign no longer exists.')
    if (row.version !== formatVersion || row.shape !== shape) await this.upgrade(row)
    const safeguard = (reason: string): Promise<void> =>
      this.mirror.safeguard(id, `Before “${reason}”`)
    try {
      return await Session.open(this.archive(id), rulebook, { breathe: jobs.breathe, safeguard })
    } catch (error) {
      throw error instanceof Refusal ? error : damaged(String(error))
    }
  }

  /** Checkpoints are only a cache, so another build's are made anew from the journal. */
  private upgrade(row: CampaignRow): Promise<void> {
    const { id, version, record } = row
    refuseNewer(version)
    const reason = 'Before an update of Athanor'
    return this.context.jobs.task(`Updating “${record.name}”`, async (breathe) => {
      if (version === formatVersion) await this.mirror.safeguard(id, reason)
      else await this.mirror.save(id, 'point', reason)
      await this.rewrite(row, breathe)
    })
  }
}
