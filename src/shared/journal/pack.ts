import { spanIn, type CampaignEvent } from '../campaign/events'
import type { Campaign } from '../campaign/state'
import { backupLimits } from '../formats/backup-limits'
import { Refusal } from '../refusal'
import { formatNumber } from '../words'
import type { Archive, Commit, Part, Rows } from './archive'
import { ChunkWriter } from './chunk'
import { ShapePrefix } from './shapes'
import type { SharedTexts } from './sharing'

/** What one commit is made from. */
export interface PendingCommit {
  command: { id: string; type: string; input: unknown }
  label: string
  from: number
  state: Campaign
  events: readonly CampaignEvent[]
}

/** A commit without the state that it led to. A replay has too many to keep a state for each. */
export type PlayedCommit = Omit<PendingCommit, 'state'> & { to: number }

export function withoutState({ command, label, from, state, events }: PendingCommit): PlayedCommit {
  return { command, label, from, to: state.now, events }
}

const chunkLimits = { fewestEvents: 1200, mostEvents: 4000, characters: 250_000 } as const
// On average, one journal line in this many is a good end for a chunk.
const outcomesPerCut = 128
// A migration or a replay packs a whole history. Its shapes would pile up, and be ever slower to find.
const chunksSharingShapes = 200
const charactersPerStage = 1_000_000
const rowsPerStage = 200

const checkpointWeight = 4000
// Fetching a commit costs about as much as folding this many events.
const commitWeight = 80
// A large event weighs as much as one usual event for each this many characters.
const charactersPerEvent = 100

/**
 * Whether a chunk may end after an event. This goes by the event and not by its place, so two
 * histories that were cut differently at first soon have the same chunks again, and can share them.
 */
function isGoodEnd(event: CampaignEvent): boolean {
  if (event.type !== 'entry') return false
  const { id } = event.entry
  let hash = 0
  for (let at = 0; at < id.length; at++) hash = (hash * 31 + id.charCodeAt(at)) % 65_521
  return hash % outcomesPerCut === 0
}

/** A character takes at most three bytes in a backup. */
function checkRestorable(text: string): void {
  const most = Math.floor(backupLimits.lineBytes / 3)
  if (text.length <= most) return
  const message = `That is too large to back up: one record holds at most ${formatNumber(most)} characters.`
  throw new Refusal('command/limit', message)
}

/** Gathers rows for an archive, and stages them whenever there are enough. */
export class Staging {
  private commits: Commit[] = []
  private parts: Part[] = []
  private characters = 0
  hasStaged = false

  constructor(private readonly archive: Archive) {}

  get isFull(): boolean {
    return this.characters > charactersPerStage || this.parts.length > rowsPerStage
  }

  /** Whether some of a commit's parts may have yet to be staged. */
  holds(commit: number): boolean {
    return commit >= (this.parts[0]?.commit ?? Infinity)
  }

  addPart(part: Part): void {
    this.parts.push(part)
    this.characters += part.text.length
  }

  addCommit(commit: Commit): void {
    this.commits.push(commit)
  }

  /** The rows that have not been staged. They are then the caller's to store. */
  take(): Rows {
    const { commits, parts } = this
    this.commits = []
    this.parts = []
    this.characters = 0
    return { commits, parts }
  }

  async flush(checkpoints?: Rows['checkpoints']): Promise<void> {
    this.hasStaged = true
    await this.archive.stage({ ...this.take(), checkpoints })
  }
}

/** Packs commits, one after another, as their events come. */
export class Packer {
  /** With this, a text that it has met is stored as a reference. */
  shared: SharedTexts | undefined
  private shapes = new ShapePrefix()
  private chunksEnded = 0
  private chunk = { writer: new ChunkWriter(this.shapes), events: 0, from: Infinity, to: -Infinity }
  private reaches: [number, number][] = []
  private work = 0

  constructor(
    readonly staging: Staging,
    /** The id of the commit that is being packed. */
    public id: number,
  ) {}

  /** Returns whether the event ended a chunk. */
  readonly add = (event: CampaignEvent): boolean => {
    const { chunk } = this
    chunk.writer.add(event)
    chunk.from = Math.min(chunk.from, spanIn(event)?.from ?? event.at)
    chunk.to = Math.max(chunk.to, event.at)
    const isEnd =
      ++chunk.events >= chunkLimits.mostEvents ||
      chunk.writer.size >= chunkLimits.characters ||
      (chunk.events >= chunkLimits.fewestEvents && isGoodEnd(event))
    if (isEnd) this.endChunk()
    return isEnd
  }

  /** Ends the commit, whose events have all been added. */
  close(
    { command, label, from, to }: Omit<PlayedCommit, 'events'>,
    parent: Pick<Commit, 'id' | 'weight'> | null,
    undoTo: number | null,
    /** A migration keeps the weights, and so the places of the checkpoints. */
    keptWeight?: number,
  ): Commit {
    this.endChunk()
    this.addPart(0, JSON.stringify(command))
    const weight = (parent?.weight ?? 0) + commitWeight + this.work
    const commit: Commit = {
      id: this.id++,
      parent: parent?.id ?? null,
      undoTo,
      type: command.type,
      label,
      from,
      to,
      chunks: this.reaches,
      weight: keptWeight ?? (weight > checkpointWeight ? 0 : weight),
    }
    this.staging.addCommit(commit)
    this.reaches = []
    this.work = 0
    return commit
  }

  private endChunk(): void {
    const { writer, events, from, to } = this.chunk
    if (events === 0) return
    this.addPart(this.reaches.push([from, to]), writer.text())
    this.work += Math.max(events, Math.round(writer.size / charactersPerEvent))
    if (++this.chunksEnded % chunksSharingShapes === 0) this.shapes = new ShapePrefix()
    this.chunk = { writer: new ChunkWriter(this.shapes), events: 0, from: Infinity, to: -Infinity }
  }

  private addPart(at: number, text: string): void {
    checkRestorable(text)
    const part = { commit: this.id, at, text }
    this.staging.addPart({ ...part, text: this.shared?.share(part) ?? text })
  }
}
