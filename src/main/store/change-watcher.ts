import { delay, union } from 'es-toolkit'
import { isRefusal } from '@shared/refusal'
import type { Campaigns } from './campaigns'
import type { ServiceContext } from './context'
import type { Mirror } from './mirror'

/** A click is many calls, and one look serves them all. */
const freshMs = 50
/** A host that is slower than this must not hold up the GM. At worst, both versions are kept. */
const longestWaitMs = 1000

const everyCampaign = ''

/** Notices what has happened behind the store's back: another browser's changes, or a cleared database. */
export class ChangeWatcher {
  private readonly looks = new Map<string, { at: number; done: Promise<unknown> }>()
  private lastWrite = { id: '', at: -Infinity }
  /** The campaigns that are being reconciled with the data folder. */
  private readonly settling = new Map<string, Promise<void>>()

  constructor(
    private readonly context: ServiceContext,
    private readonly campaigns: Campaigns,
    private readonly mirror: Mirror,
    private readonly settle: (id: string) => Promise<void>,
  ) {}

  /** Reconciles every campaign with the folder. A fault in one does not keep the GM from the others. */
  async atStart(): Promise<void> {
    const { db, folder, status } = this.context
    for (const row of await db.campaigns.toArray()) this.campaigns.lastRows.set(row.id, row)
    const copied = await folder.campaigns().catch((error: Error) => {
      status.tell('unlisted', 'danger', `${error.message} Put that right, and reload.`)
      return new Map<string, string>()
    })
    for (const id of union([...this.campaigns.lastRows.keys()], [...copied.keys()])) {
      await this.reconcile(id, copied.get(id) ?? '')
    }
  }

  /** Resolves once a campaign, or all of them, is up to date. */
  async catchUp(only = everyCampaign): Promise<void> {
    let look = this.looks.get(only)
    if (!look || performance.now() - look.at > freshMs) {
      this.looks.set(only, (look = this.beginLook(only)))
    }
    await look.done
    await Promise.all(only ? [this.settling.get(only)] : this.settling.values())
  }

  /** A write has just ended. It began with a look, which `catchUpToRead` need not repeat. */
  noteWrite(id: string): void {
    this.lastWrite = { id, at: performance.now() }
  }

  /** As `catchUp`, but the views that follow a write belong to its click, however long it took. */
  async catchUpToRead(id: string): Promise<void> {
    const { lastWrite } = this
    const isSameClick = lastWrite.id === id && performance.now() - lastWrite.at <= freshMs
    await (isSameClick ? this.settling.get(id) : this.catchUp(id))
  }

  /** A look that is still under way is not begun again, and is waited for only so long. */
  private beginLook(only: string): { at: number; done: Promise<unknown> } {
    const enough = new AbortController()
    const waited = delay(this.context.folder.link.isSilent ? 0 : longestWaitMs, enough)
    const looking = this.look(only).finally(() => {
      look.at = performance.now()
      enough.abort()
    })
    const look = { at: Infinity, done: Promise.race([looking, waited.catch(() => {})]) }
    return look
  }

  private async look(only: string): Promise<void> {
    const { db, folder } = this.context
    const { lastRows } = this.campaigns
    const had = [...lastRows.keys()].filter((id) => !only || id === only)
    const [stored, copied] = await Promise.all([
      db.campaigns
        .toCollection()
        .primaryKeys()
        .catch(() => had),
      folder.campaigns(only).catch((error: unknown) => {
        if (isRefusal(error, 'folder/unreachable')) this.mirror.recheckFolder()
        return undefined
      }),
    ])
    for (const id of union(had, [...(copied?.keys() ?? [])])) {
      const latest = copied && (copied.get(id) ?? '')
      const isCleared = had.includes(id) && !stored.includes(id)
      const hasChanged = latest !== undefined && latest !== (folder.seen.get(id) ?? '')
      if (isCleared || hasChanged) void this.reconcile(id, latest)
    }
  }

  private reconcile(id: string, latest: string | undefined): Promise<void> {
    const { folder, status } = this.context
    const reconciling = async (): Promise<void> => {
      if (latest !== undefined) folder.seen.set(id, latest)
      try {
        await this.settle(id)
        status.dismiss(`${id}/unrestored`)
      } catch (error) {
        // The next look that reaches the host tries again.
        if (isRefusal(error, 'folder/unreachable')) folder.seen.delete(id)
        const row = await this.campaigns
          .archive(id)
          .row()
          .catch(() => undefined)
        if (row) return this.mirror.changed(id)
        const last = this.campaigns.lastRows.get(id)
        const what = last
          ? `“${last.record.name}” is missing here, and`
          : 'A campaign in the data folder'
        status.tell(
          `${id}/unrestored`,
          'danger',
          `${what} could not be restored. ${(error as Error).message}`,
        )
      }
    }
    const work = this.settling.get(id) ?? reconciling().finally(() => this.settling.delete(id))
    this.settling.set(id, work)
    return work
  }
}
