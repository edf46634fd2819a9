import QuickLRU from 'quick-lru'
import type { CampaignEvent } from '../campaign/events'
import { fold } from '../campaign/reducer'
import { fork, type Campaign } from '../campaign/state'
import type { Archive, Commit, Part } from './archive'
import { unpackChunk } from './chunk'
import { JournalIndex } from './index/journal-index'
import type { Position } from './index/outline'
import type { PendingCommit } from './pack'
import { commitsPerRead, continuesRun, damaged, storedParts } from './parts'
import type { Breathe } from './session'
import { referenceIn, SharedTexts, textOf } from './sharing'

interface Contents {
  command: PendingCommit['command']
  events: CampaignEvent[]
}

const commitsPerPage = 64
const chunksPerRead = 16
const eventsInSmallChunk = 50

function reading<T>(read: (text: string) => T, text: string | undefined, commit: number): T {
  try {
    return read(text ?? '')
  } catch {
    throw damaged(`change ${commit} cannot be read`)
  }
}

/** Reads the journal, only as far back as it is asked to. */
export class History {
  private readonly known = new Map<number, Commit>()
  private readonly chunks = new QuickLRU<string, readonly CampaignEvent[]>({ maxSize: 100 })
  private readonly smallChunks = new QuickLRU<string, readonly CampaignEvent[]>({ maxSize: 1000 })
  private readonly states = new QuickLRU<number, Campaign>({ maxSize: 12 })
  /** The texts that came with the last chunk that was read. */
  private nearby = new Map<string, string>()
  readonly index: JournalIndex

  constructor(
    private readonly archive: Archive,
    private readonly breathe?: Breathe,
  ) {
    this.index = new JournalIndex(archive, this, breathe)
  }

  /** Spares reading back what has just been written. */
  remember(commit: Commit, state: Campaign): void {
    this.known.set(commit.id, commit)
    this.states.set(commit.id, state)
  }

  async commit(id: number): Promise<Commit> {
    if (!this.known.has(id)) {
      const page = await this.archive.commits(Math.max(0, id - commitsPerPage + 1), id)
      for (const commit of page) this.known.set(commit.id, commit)
    }
    const commit = this.known.get(id)
    if (!commit) throw damaged(`change ${id} is missing`)
    return commit
  }

  /** A commit and its ancestors, newest first. */
  async *lineage(head: number): AsyncGenerator<Commit> {
    for (let id: number | null = head; id !== null;) {
      const commit: Commit = this.known.get(id) ?? (await this.commit(id))
      yield commit
      id = commit.parent
    }
  }

  /** Some commits, each with its command and all its events. */
  async withContents(commits: readonly Commit[]): Promise<(Commit & Contents)[]> {
    const read: (Commit & Contents)[] = []
    for await (const { commit: id, at, text: stored } of storedParts(this.archive, commits)) {
      const text = await textOf(this.archive, stored)
      if (at > 0)
        for (const event of reading(unpackChunk, text, id)) read.at(-1)?.events.push(event)
      else {
        const commit = commits[read.length] as Commit
        read.push({ ...commit, command: reading(JSON.parse, text, id), events: [] })
      }
      await this.breathe?.()
    }
    return read
  }

  /** All of a commit's events, oldest first. */
  async events(commit: Commit): Promise<CampaignEvent[]> {
    const chunks: CampaignEvent[][] = []
    for await (const events of this.chunksIn([commit])) chunks.push(events)
    return chunks.flat()
  }

  /** The events of some commits, oldest first, a chunk at a time. The first few can be skipped. */
  async *chunksIn(commits: Iterable<Commit>, skipped = 0): AsyncGenerator<CampaignEvent[]> {
    for await (const { commit, text } of storedParts(this.archive, commits, 1)) {
      if (skipped-- > 0) continue
      yield reading(unpackChunk, await textOf(this.archive, text), commit)
      await this.breathe?.()
    }
  }

  /** Notes the texts of some commits, so that a new history can share them. */
  async textsOf(commits: Iterable<Commit>): Promise<SharedTexts> {
    const shared = new SharedTexts()
    for await (const part of storedParts(this.archive, commits)) {
      const [commit, at] = referenceIn(part.text) ?? [part.commit, part.at]
      shared.share({ commit, at, text: await textOf(this.archive, part.text) })
      await this.breathe?.()
    }
    return shared
  }

  async endOf(id: number): Promise<Position> {
    return { commit: id, part: (await this.commit(id)).chunks.length }
  }

  /** The place one chunk earlier, unless the journal begins here. */
  async before({ commit, part }: Position): Promise<Position | undefined> {
    if (part > 1) return { commit, part: part - 1 }
    const { parent } = await this.commit(commit)
    return parent === null ? undefined : this.endOf(parent)
  }

  /** One chunk, for a reader on its way back. It is not expected to go back as far as the commit `floor`. */
  async chunk(commit: Commit, part: number, floor = -1): Promise<readonly CampaignEvent[]> {
    const key = `${commit.id}.${part}`
    let events = this.chunks.get(key) ?? this.smallChunks.get(key)
    if (events) return events
    let { nearby } = this
    if (!nearby.has(key)) {
      const parts = await this.partsUpTo(commit, part, floor < commit.id ? floor : -1)
      this.nearby = nearby = new Map(parts.map((one) => [`${one.commit}.${one.at}`, one.text]))
    }
    const text = await textOf(this.archive, nearby.get(key) ?? '')
    events = reading(unpackChunk, text, commit.id)
    const cache = events.length > eventsInSmallChunk ? this.chunks : this.smallChunks
    cache.set(key, events)
    await this.breathe?.()
    return events
  }

  /** What one read brings: a few chunks of a large commit, or a run of small commits. */
  private async partsUpTo(commit: Commit, part: number, floor: number): Promise<Part[]> {
    const run = [commit]
    for (let first = commit; run.length < commitsPerRead && first.id - 1 > floor;) {
      const earlier = await this.commit(first.id - 1)
      if (!continuesRun(earlier, first)) break
      run.unshift((first = earlier))
    }
    if (run.length === 1) {
      const first = Math.max(1, part - chunksPerRead + 1)
      const texts = await this.archive.parts(commit.id, first, part)
      return texts.map((text, offset) => ({ commit: commit.id, at: first + offset, text }))
    }
    const parts: Part[] = []
    for await (const one of storedParts(this.archive, run, 1)) parts.push(one)
    return parts
  }

  /** The state after a commit: the nearest checkpoint, with the events since folded in. */
  async stateAt(id: number): Promise<Campaign> {
    const since: Commit[] = []
    let base: Campaign | undefined
    for await (const commit of this.lineage(id)) {
      base = this.states.get(commit.id)
      if (!base && commit.weight === 0) base = await this.archive.checkpoint(commit.id)
      if (base) break
      since.push(commit)
    }
    let state = base && since.length > 0 ? fork(base) : base
    for await (const events of this.chunksIn(since.reverse())) state = fold(state, events)
    if (!state) throw damaged('it has no beginning')
    this.states.set(id, state)
    return state
  }
}
