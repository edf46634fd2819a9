import { Refusal } from '../refusal'
import type { Archive, CampaignRecord, Commit, Part } from './archive'

const commitsPerPage = 200
const partsPerRead = 8
const partsReadAhead = 32
export const commitsPerRead = 64

export function damaged(what: string): Refusal {
  return new Refusal('journal/damaged', `The campaign’s journal is damaged: ${what}.`)
}

export async function recordOfArchive(archive: Archive): Promise<CampaignRecord> {
  const record = await archive.record()
  if (!record) throw new Refusal('campaign/missing', 'That campaign no longer exists.')
  return record
}

/** The commits from `first` up to `end`, a page at a time. */
export async function* commitPages(
  archive: Archive,
  first: number,
  end: number,
): AsyncGenerator<Commit[]> {
  for (let from = first; from < end; from += commitsPerPage) {
    const last = Math.min(from + commitsPerPage, end) - 1
    const page = await archive.commits(from, last)
    if (page.length <= last - from) throw damaged('a change is missing')
    yield page
  }
}

async function read(
  archive: Archive,
  commit: number,
  first: number,
  last: number,
): Promise<Part[]> {
  const texts = await archive.parts(commit, first, last)
  if (texts.length <= last - first) throw damaged(`change ${commit} is incomplete`)
  return texts.map((text, offset) => ({ commit, at: first + offset, text }))
}

/**
 * Whether a commit can be read together with the one before it. Between two checkpoints there are
 * only so many events, so such a run is small.
 */
export function continuesRun(earlier: Commit, later: Commit): boolean {
  const isNext = later.id === earlier.id + 1 && later.parent === earlier.id
  return isNext && earlier.weight > 0 && later.weight > 0
}

async function readRun(
  archive: Archive,
  run: readonly Commit[],
  firstPart: number,
): Promise<Part[]> {
  const texts = await archive.partsOfCommits(run[0]?.id ?? 0, run.at(-1)?.id ?? 0)
  const parts: Part[] = []
  for (const { id, chunks } of run) {
    for (let at = 0; at <= chunks.length; at++)
      parts.push({ commit: id, at, text: texts[parts.length] ?? '' })
  }
  if (parts.length === texts.length) return parts.filter(({ at }) => at >= firstPart)
  // Either one is missing, or work that failed has left one too many.
  const each = run.filter(({ chunks }) => chunks.length >= firstPart)
  return (
    await Promise.all(each.map(({ id, chunks }) => read(archive, id, firstPart, chunks.length)))
  ).flat()
}

function* runsAmong(commits: Iterable<Commit>): Generator<Commit[]> {
  let run: Commit[] = []
  for (const commit of commits) {
    const last = run.at(-1)
    if (last && (run.length === commitsPerRead || !continuesRun(last, commit))) {
      yield run
      run = []
    }
    run.push(commit)
  }
  if (run.length > 0) yield run
}

/** Begins each read as it is asked for. A run of small commits counts as one full read. */
function* readsOf(
  archive: Archive,
  commits: Iterable<Commit>,
  firstPart: number,
): Generator<{ parts: Promise<Part[]>; count: number }> {
  for (const run of runsAmong(commits)) {
    if (run.length > 1) {
      yield { parts: readRun(archive, run, firstPart), count: partsPerRead }
      continue
    }
    const { id, chunks } = run[0] as Commit
    for (let first = firstPart; first <= chunks.length; first += partsPerRead) {
      const last = Math.min(first + partsPerRead - 1, chunks.length)
      yield { parts: read(archive, id, first, last), count: last - first + 1 }
    }
  }
}

/** The parts of some commits in order, as they are stored. Only the next few are held in memory. */
export async function* storedParts(
  archive: Archive,
  commits: Iterable<Commit>,
  firstPart = 0,
): AsyncGenerator<Part> {
  const reads: { parts: Promise<Part[]>; count: number }[] = []
  let ahead = 0
  for (const begun of readsOf(archive, commits, firstPart)) {
    // A failure is met in its turn, and until then must not count as unhandled.
    begun.parts.catch(() => {})
    reads.push(begun)
    ahead += begun.count
    for (let next; ahead > partsReadAhead && (next = reads.shift()); ahead -= next.count) {
      yield* await next.parts
    }
  }
  for (const { parts } of reads) yield* await parts
}
