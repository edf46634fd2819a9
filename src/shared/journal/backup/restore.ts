import { fold } from '../../campaign/reducer'
import { fork, type Campaign } from '../../campaign/state'
import type { Rulebook } from '../../engine/rulebook'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { Archive, CampaignRecord, Checkpoint, Commit } from '../archive'
import { unpackChunk } from '../chunk'
import { History } from '../history'
import { converterFrom, type Converter } from '../migrations'
import { formatVersion } from '../migrations/version'
import { Packer, Staging } from '../pack'
import { glanceAt, type Breathe } from '../session'
import { referenceIn, SharedTexts, textOf } from '../sharing'
import { time, type Inspector } from './inspect'
import { malformed, parseLine } from './lines'
import { outlineShare, type Source } from './source'

interface RestoreOptions {
  rulebook: Rulebook
  breathe?: Breathe
  /** For a file, which anyone may have written. */
  inspect?: Inspector
}

const commandSchema = z.object({ id: z.string(), type: z.string() })

/**
 * The checkpoint that opening the campaign will look for, and the newest, the second newest, the
 * fourth and so on. Each takes a while to store, and with these, going back to any hour folds no
 * more events than have come since.
 */
function wantedCheckpoints({ record, commits }: Source): Set<number> {
  const first = commits[0]?.id ?? 0
  const taken = commits.filter(({ weight }) => weight === 0).map(({ id }) => id)
  let nearest = commits[record.head - first]
  while (nearest && nearest.weight !== 0) nearest = commits[(nearest.parent ?? -1) - first]
  const isPowerOfTwo = (count: number): boolean => Number.isInteger(Math.log2(count))
  const spaced = taken.filter((_, at) => isPowerOfTwo(taken.length - at))
  return new Set([...spaced, ...(nearest ? [nearest.id] : [])])
}

/**
 * Visits every commit on every branch, parents first, and hands each the value that its parent
 * left. A value is kept only until its last child has taken it over; the others get a `copy`.
 */
async function foldBranches<T>(
  commits: readonly Commit[],
  copy: (value: T) => T,
  visit: (commit: Commit, before: T | undefined) => Promise<T>,
): Promise<void> {
  const lastChild = new Map(commits.map(({ parent, id }) => [parent, id]))
  const values = new Map<number | null, T>()
  for (const commit of commits) {
    const { id, parent } = commit
    let before = values.get(parent)
    if (lastChild.get(parent) === id) values.delete(parent)
    else before &&= copy(before)
    const after = await visit(commit, before).catch((error: unknown) => {
      // What the reducer throws on is a fault in the source here, not a bug.
      throw error instanceof Refusal
        ? error
        : malformed(`change ${id} does not follow from those before it`)
    })
    if (lastChild.has(id)) values.set(id, after)
  }
}

/** One pass over a source, which holds a few of its texts at a time. */
class Restoration {
  private record: CampaignRecord
  private readonly texts: AsyncIterator<string>
  private readonly staging: Staging
  private readonly wanted: Set<number>
  private readonly partCount: number
  private partsRead = 0
  private writing = Promise.resolve()

  constructor(
    private readonly source: Source,
    private readonly target: Archive,
    private readonly options: RestoreOptions,
  ) {
    this.record = source.record
    this.texts = source.texts()[Symbol.asyncIterator]()
    this.staging = new Staging(target)
    this.wanted = wantedCheckpoints(source)
    this.partCount = source.commits.reduce((sum, { chunks }) => sum + chunks.length + 1, 0)
  }

  async run(): Promise<CampaignRecord> {
    try {
      await (this.source.version === formatVersion ? this.copy() : this.migrate())
      await this.flush()
      await this.writing
      return this.record
    } finally {
      // After a failure the caller drops what was staged, so nothing may still be on its way.
      await this.writing.catch(() => {})
      await this.texts.return?.()
    }
  }

  /** The texts are stored as they are, once their events have been folded. */
  private copy(): Promise<void> {
    const history = new History(this.target, this.options.breathe && (() => this.pause()))
    return foldBranches<Campaign>(this.source.commits, fork, async (commit, before) => {
      const { id, parent, chunks } = commit
      // A parent that the source lacks is one that the target has.
      let state = before ?? (parent === null ? undefined : fork(await history.stateAt(parent)))
      if (!commandSchema.safeParse(parseLine(await this.copyPart(id, 0))).success) {
        throw malformed(`change ${id} has no command`)
      }
      for (let at = 1; at <= chunks.length; at++) {
        state = fold(state, unpackChunk(await this.copyPart(id, at)))
      }
      this.staging.addCommit(commit)
      return this.checked(commit, state)
    })
  }

  /** Gives the text that the part stands for. */
  private async copyPart(commit: number, at: number): Promise<string> {
    const text = await this.nextText()
    const place = referenceIn(text)
    if (place) {
      const [itsCommit, itsPart] = place
      const isEarlier = itsCommit < commit || (itsCommit === commit && itsPart < at)
      if (!isEarlier) throw malformed(`change ${commit} shares a part that is not there`)
      // The part is read back from the target, so it must have got there.
      if (this.staging.holds(itsCommit)) await this.flush()
      await this.writing
    }
    this.staging.addPart({ commit, at, text })
    return textOf(this.target, text)
  }

  /** Each commit keeps its number and its parent, so undo, rewinds and posted recaps still find it. */
  private async migrate(): Promise<void> {
    const { source, options } = this
    // Outside the fold, where a failure to load the migration would be taken for a damaged source.
    const atStart = await converterFrom(source.version, options.rulebook)
    const packer = new Packer(this.staging, 0)
    packer.shared = new SharedTexts()
    const flow = { nextText: () => this.nextText(), emit: packer.add, pause: () => this.pause() }
    return foldBranches<Converter>(
      source.commits,
      (converter) => converter.fork(),
      async (old, converter = atStart.fork()) => {
        const { id, parent, undoTo, label, from, weight } = old
        const { command, state } = await converter.convert(old, flow)
        const change = { command, label, from, to: state.now }
        const commit = packer.close(change, source.commits[parent ?? -1] ?? null, undoTo, weight)
        if (id === this.record.head) this.record = converter.record(this.record)
        await this.checked(commit, state)
        return converter
      },
    )
  }

  private async checked(commit: Commit, state: Campaign | undefined): Promise<Campaign> {
    const { id } = commit
    if (!state || ![state.began, state.now].every((at) => time.safeParse(at).success)) {
      throw malformed(`change ${id} has no date`)
    }
    const isHead = id === this.record.head
    this.options.inspect?.(state, commit, isHead)
    if (isHead) this.record = { ...this.record, glance: glanceAt(state) }
    if (this.wanted.has(id)) await this.flush([{ commit: id, state: fork(state) }])
    return state
  }

  private async nextText(): Promise<string> {
    await this.pause()
    const next = await this.texts.next()
    if (next.done) throw malformed('its journal ends too soon')
    this.partsRead++
    return next.value
  }

  /** Begins to stage the rows so far, and goes on meanwhile. One write is under way at a time. */
  private async flush(checkpoints?: readonly Checkpoint[]): Promise<void> {
    await this.writing
    this.writing = this.staging.flush(checkpoints)
    // A failure is met at the next write, and until then must not count as unhandled.
    this.writing.catch(() => {})
  }

  private async pause(): Promise<void> {
    if (this.staging.isFull) await this.flush()
    const share = this.partsRead / this.partCount
    await this.options.breathe?.(outlineShare + (1 - outlineShare) * share)
  }
}

/**
 * Stages a source's journal in an archive, in the present format and with its checkpoints. It folds
 * every branch, and refuses a history that makes no sense. Writing the record that it returns makes
 * the journal the archive's campaign; until then, nothing has changed.
 */
export function restore(
  source: Source,
  target: Archive,
  options: RestoreOptions,
): Promise<CampaignRecord> {
  return new Restoration(source, target, options).run()
}
