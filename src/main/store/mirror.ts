import { Mutex } from 'es-toolkit'
import { follows, type CopyKind, type SavedCopy } from '@shared/journal/backup/copy'
import { journalLines } from '@shared/journal/backup/lines'
import { isRefusal, Refusal } from '@shared/refusal'
import type { ServiceContext } from './context'
import { DexieArchive } from './dexie-archive'

const delayMs = 500
const retryMs = 3000
const charactersPerChunk = 1_000_000
const failureNotice = 'folder'

/** Carries each change to the data folder: the new commits as chunks, and then a manifest. */
export class Mirror {
  private readonly turn = new Mutex()
  private readonly waiting = new Set<string>()
  private round = Promise.resolve()
  private timer: ReturnType<typeof setTimeout> | undefined
  /** A notice that the GM has dismissed comes back with the next change, not with each retry. */
  private hasTold = false
  /** Until the folder has once been written, each round tries it, even with nothing to copy. */
  private isProven = false

  /** `settle` sorts out a campaign that cannot simply be copied. */
  constructor(
    private readonly context: ServiceContext,
    private readonly settle: (id: string, isDamaged: boolean) => Promise<void>,
  ) {}

  changed(id: string): void {
    this.waiting.add(id)
    this.hasTold = false
    this.context.status.showUncopied(true)
    this.timer ??= setTimeout(() => void this.flush(), delayMs)
  }

  /** Something has found the host gone. The next round tries the folder, and tells the GM. */
  recheckFolder(): void {
    this.isProven = false
    this.timer ??= setTimeout(() => void this.flush())
  }

  /** Runs work that replaces or erases a campaign, while nothing is being copied. */
  async paused<T>(work: () => Promise<T>): Promise<T> {
    await this.turn.acquire()
    return work().finally(() => this.turn.release())
  }

  /** Makes a copy now. An automatic one is made only if the folder lacks something. */
  save(id: string, kind: CopyKind = 'auto', reason?: string): Promise<SavedCopy | undefined> {
    return this.paused(() => this.copy(id, kind, reason))
  }

  /** For a restore point that the work can do without: a failure is told, and the work goes on. */
  async safeguard(id: string, reason: string): Promise<void> {
    await this.save(id, 'point', reason).catch(() => this.changed(id))
  }

  /** Copies all that waits, after any round that has already begun. */
  flush(): Promise<void> {
    return (this.round = this.round.then(() => this.copyWaiting()))
  }

  private async copyWaiting(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    let failure: Error | undefined
    for (const id of [...this.waiting]) {
      this.waiting.delete(id)
      try {
        await this.save(id).catch(async (error: unknown) => {
          if (!isRefusal(error, 'folder/moved-on', 'journal/damaged')) throw error
          await this.settle(id, error.problem.code === 'journal/damaged')
          await this.save(id)
        })
      } catch (error) {
        failure = error as Error
        this.waiting.add(id)
      }
    }
    const { folder, status } = this.context
    status.showUncopied(this.waiting.size > 0)
    if (!failure && !this.isProven) {
      await folder.probe().catch((error: Error) => (failure = error))
      this.isProven = !failure
    }
    if (!failure) {
      this.hasTold = false
      return status.dismiss(failureNotice)
    }
    const advice = 'Your changes are saved, but have no second copy until this is put right.'
    if (!this.hasTold)
      status.tell(failureNotice, 'danger', `Backups have stopped. ${failure.message} ${advice}`)
    this.hasTold = true
    this.timer ??= setTimeout(() => void this.flush(), retryMs)
  }

  private async copy(id: string, kind: CopyKind, reason?: string): Promise<SavedCopy | undefined> {
    const { db, folder, jobs, shape } = this.context
    const archive = new DexieArchive(db, id, shape)
    const [row, { copy: newest, fellBack }] = await Promise.all([archive.row(), folder.newest(id)])
    if (!row && (!newest || newest.kind === 'deleted')) return undefined
    const isSame = row && newest && follows(newest, row)
    if (!row || (newest && !follows(row, newest)) || (isSame && newest.kind === 'deleted')) {
      throw new Refusal('folder/moved-on', 'The campaign has changed in another browser.')
    }
    const { record, trail, changedAt, version } = row
    const base = newest?.version === version ? newest : undefined
    if (base && isSame && kind === 'auto' && !fellBack) return base

    let tip = base?.tip
    let lines: string[] = []
    let size = 0
    const first = base?.record.commits ?? 0
    for await (const line of journalLines(archive, first, record.commits, () => jobs.breathe())) {
      if (size > charactersPerChunk) {
        tip = await folder.addChunk(id, lines, tip)
        lines = []
        size = 0
      }
      lines.push(line)
      size += line.length
    }
    if (!tip || lines.length > 0) tip = await folder.addChunk(id, lines, tip)
    reason ??= row.label ?? (await archive.commits(record.head, record.head))[0]?.label ?? ''
    return folder.addCopy(id, { version, kind, reason, record, trail, changedAt, tip })
  }
}
