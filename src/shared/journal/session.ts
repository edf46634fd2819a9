import { calendarOf, dateAt } from '../calendar'
import type { CampaignEvent } from '../campaign/events'
import { fold } from '../campaign/reducer'
import { fork, type Campaign } from '../campaign/state'
import type { LongWork } from '../engine/commands/command'
import { found, type Founding } from '../engine/founding'
import type { Rulebook } from '../engine/rulebook'
import type { Archive, CampaignRecord, Checkpoint, Commit, Rows } from './archive'
import { withCheckpoint } from './checkpoints'
import { History } from './history'
import { Packer, Staging, withoutState, type PendingCommit, type PlayedCommit } from './pack'
import { recordOfArchive } from './parts'

/** Lets other messages in during long work. Given the share done, it may throw a Refusal to cancel. */
export type Breathe = (progress?: number) => Promise<void>

/** What a session asks of the program around it. */
interface Host {
  breathe: Breathe
  /** Makes a restore point before something drastic. */
  safeguard(reason: string): Promise<void>
}

/** A retry of one of this many last commands applies once. */
const mostRecentIds = 8

const noHost: Host = { breathe: async () => {}, safeguard: async () => {} }

export function glanceAt({ settings, now, characters }: Campaign): CampaignRecord['glance'] {
  const calendar = calendarOf(settings.calendar)
  const date = dateAt(calendar, now)
  const active = [...characters.values()].filter(({ retired, role }) => !retired && !role)
  return { date, characters: active.length, ruleSets: settings.ruleSets }
}

/** One open campaign. Memory changes only after the archive has taken the write. */
export class Session {
  /** The command now being carried out. The next write records its id. `end` never rejects. */
  applying: { id: string; end: Promise<void> } | undefined

  private constructor(
    private readonly archive: Archive,
    readonly history: History,
    readonly rulebook: Rulebook,
    readonly host: Host,
    public record: CampaignRecord,
    public head: Commit,
    public state: Campaign,
  ) {}

  static async open(archive: Archive, rulebook: Rulebook, host = noHost): Promise<Session> {
    const record = await recordOfArchive(archive)
    const history = new History(archive, () => host.breathe())
    const head = await history.commit(record.head)
    const state = await history.stateAt(record.head)
    return new Session(archive, history, rulebook, host, record, head, state)
  }

  static async create(
    archive: Archive,
    rulebook: Rulebook,
    id: string,
    founding: Founding,
    host = noHost,
  ): Promise<Session> {
    const { name, events } = found(rulebook, founding)
    const state = fold(undefined, events)
    const command = { id: 'begin', type: 'campaign/begin', input: null }
    const packer = new Packer(new Staging(archive), 0)
    for (const event of events) packer.add(event)
    packer.close({ command, label: 'Begin', from: state.now, to: state.now }, null, null)
    const counts = { revision: 1, head: 0, commits: 1 }
    const record = { id, name, ...counts, redo: [], recent: [], marks: {}, glance: glanceAt(state) }
    await archive.write({ record, ...packer.staging.take() })
    return Session.open(archive, rulebook, host)
  }

  /** Runs long work in slices, so that the host can show progress and cancel it. */
  async patiently<T>(work: LongWork<T>, staging?: Staging): Promise<T> {
    for (;;) {
      const next = work.next()
      if (next.done) return next.value
      if (staging?.isFull) await staging.flush()
      await this.host.breathe(next.value)
    }
  }

  /**
   * Runs a command and commits it. The events that it spills are packed and staged as it goes, and
   * come before those that it returns. With `isDrastic`, a restore point is made once it has run.
   */
  perform(
    start: (spill: (event: CampaignEvent) => void) => LongWork<PendingCommit>,
    isDrastic = false,
  ): Promise<PendingCommit> {
    return this.packing(async (packer) => {
      const change = await this.patiently(start(packer.add), packer.staging)
      if (isDrastic) await this.host.safeguard(change.label)
      await this.commit(packer, [], change, this.head, this.head.id)
      return change
    })
  }

  /**
   * Commits some changes and then a last one, in one write. By default they follow the head; a rewind
   * names another `parent`. Undoing the last one goes to `undoTo`, by default the present head.
   */
  append(
    before: readonly PlayedCommit[],
    last: PendingCommit,
    { parent = this.head.id, undoTo = this.head.id }: { parent?: number; undoTo?: number } = {},
  ): Promise<void> {
    return this.packing(async (packer) => {
      if (before[0]) {
        const replaced = await this.commitsReplaced(before[0].from, last.state.now, parent, undoTo)
        packer.shared = await this.history.textsOf(replaced)
      }
      await this.commit(packer, before, last, await this.history.commit(parent), undoTo)
    })
  }

  /** Moves the head to a commit that is already there. */
  async moveTo(id: number, redo: readonly number[], label?: string): Promise<void> {
    const head = await this.history.commit(id)
    const state = await this.history.stateAt(id)
    await this.write({ redo }, head, state, label)
  }

  /** Changes what undo and rewind leave alone, such as the campaign's name or its marks. */
  async updateRecord(
    changes: Partial<Pick<CampaignRecord, 'name' | 'marks'>>,
    label?: string,
  ): Promise<void> {
    await this.write(changes, this.head, this.state, label)
  }

  /** The commits after `parent`, in the history that ends at `left`, that reach into these hours. */
  private async commitsReplaced(
    from: number,
    to: number,
    parent: number,
    left: number,
  ): Promise<Commit[]> {
    const commits: Commit[] = []
    for await (const commit of this.history.lineage(left)) {
      if (commit.id === parent || commit.to < from) break
      if (commit.from <= to) commits.push(commit)
    }
    return commits.reverse()
  }

  /** If the work fails or is cancelled, what it has staged is dropped. */
  private async packing<T>(work: (packer: Packer) => Promise<T>): Promise<T> {
    const packer = new Packer(new Staging(this.archive), this.record.commits)
    try {
      return await work(packer)
    } catch (error) {
      // Rows that stay behind do no harm, as no record counts them.
      if (packer.staging.hasStaged) await this.archive.unstage(this.record.commits).catch(() => {})
      throw error
    }
  }

  private async commit(
    packer: Packer,
    before: readonly PlayedCommit[],
    last: PendingCommit,
    parent: Commit,
    undoTo: number,
  ): Promise<void> {
    const { staging } = packer
    const { state } = last
    const changes = [...before, withoutState(last)]
    // The earlier changes come without their states, so those are folded again for the checkpoints.
    const folded = before.length > 0 ? fork(await this.history.stateAt(parent.id)) : undefined
    let taken: Checkpoint[] = []
    let head = parent
    for (const [at, change] of changes.entries()) {
      const pause = async (): Promise<void> => {
        if (staging.isFull) await staging.flush()
        await this.host.breathe((at + 1) / changes.length)
      }
      if (at > 0) await pause()
      for (const event of change.events) if (packer.add(event)) await pause()
      const isLast = at === before.length
      head = packer.close(change, head, isLast ? undoTo : head.id)
      const earlier = isLast ? undefined : fold(folded, change.events)
      if (head.weight === 0)
        taken = withCheckpoint(taken, { commit: head.id, state: earlier ? fork(earlier) : state })
    }
    const rows = { ...staging.take(), checkpoints: taken.slice(-1) }
    await this.write({ commits: packer.id, redo: [] }, head, state, head.label, rows)
    this.history.remember(head, state)
    await this.stageCheckpoints(taken.slice(0, -1))
  }

  /** Storing a state takes a while, so the earlier checkpoints of a replay follow one by one. */
  private async stageCheckpoints(earlier: readonly Checkpoint[]): Promise<void> {
    for (const checkpoint of earlier) {
      // The commits are stored by now, and can do without their checkpoints.
      await this.archive.stage({ checkpoints: [checkpoint] }).catch(() => {})
    }
  }

  private async write(
    changes: Partial<CampaignRecord>,
    head: Commit,
    state: Campaign,
    label?: string,
    rows?: Rows,
  ): Promise<void> {
    const { revision, recent } = this.record
    const record: CampaignRecord = {
      ...this.record,
      ...changes,
      head: head.id,
      revision: revision + 1,
      recent: this.applying ? [...recent, this.applying.id].slice(-mostRecentIds) : recent,
      glance: glanceAt(state),
    }
    await this.archive.write({ record, label, ...rows })
    this.record = record
    this.head = head
    this.state = state
  }
}
