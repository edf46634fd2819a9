import { name } from '../../campaign/inputs'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { Archive, CampaignRecord, Commit } from '../archive'
import { formatVersion } from '../migrations/version'
import { commitPages, recordOfArchive, storedParts } from '../parts'
import type { Breathe } from '../session'
import { time } from './inspect'
import { malformed, parseLine, textOfLine } from './lines'

/** A campaign to be stored, from a file, a copy or an archive. Its texts are read as they are needed. */
export interface Source {
  version: number
  record: CampaignRecord
  /** All of them, or else the last ones, for an archive that has the others. */
  commits: readonly Commit[]
  /** The parts of those commits, in order. */
  texts(): AsyncIterable<string>
}

/** The share of the whole work that listing a source's commits takes. */
export const outlineShare = 0.15

const count = z.int().min(0)

const recordSchema = z.looseObject({
  id: z.string(),
  name,
  revision: count,
  head: count,
  redo: z.array(count),
  commits: count,
  recent: z.array(z.string()),
  marks: z.record(z.string(), z.unknown()),
})

const commitSchema = z.object({
  id: count,
  parent: count.nullable(),
  undoTo: count.nullable(),
  type: z.string(),
  label: z.string(),
  from: time,
  to: time,
  chunks: z.array(z.tuple([time, time])),
  weight: z.number(),
})

const misfit = (): Refusal => malformed('its record does not fit its journal')

function checkRecord(record: CampaignRecord): void {
  const isWhole =
    recordSchema.safeParse(record).success &&
    [record.head, ...record.redo].every((id) => id < record.commits)
  if (!isWhole) throw misfit()
}

function checkCommit(commit: Commit, id: number): void {
  const isLinked =
    commitSchema.safeParse(commit).success &&
    commit.id === id &&
    (commit.parent === null ? id === 0 : commit.parent < id) &&
    (commit.undoTo ?? -1) < id
  if (!isLinked) throw malformed(`change ${id} is out of place`)
}

export async function sourceOfArchive(archive: Archive, version = formatVersion): Promise<Source> {
  const record = await recordOfArchive(archive)
  checkRecord(record)
  const commits: Commit[] = []
  for await (const page of commitPages(archive, 0, record.commits)) {
    for (const commit of page) {
      checkCommit(commit, commits.length)
      commits.push(commit)
    }
  }
  async function* texts(): AsyncGenerator<string> {
    for await (const { text } of storedParts(archive, commits)) yield text
  }
  return { version, record, commits, texts }
}

/**
 * Goes through a journal's lines once now, to list its commits, and again for their texts. With
 * `first`, the lines may begin at any commit up to that one, and the earlier ones are passed over.
 */
export async function sourceOfLines(
  { version, record, first = 0 }: Pick<Source, 'version' | 'record'> & { first?: number },
  lines: { once: AsyncIterable<Uint8Array>; again(): AsyncIterable<Uint8Array> },
  breathe?: Breathe,
): Promise<Source> {
  checkRecord(record)
  const commits: Commit[] = []
  let [next, partsLeft, passedOver] = [-1, 0, 0]
  for await (const line of lines.once) {
    if (partsLeft > 0) partsLeft--
    else {
      const commit = parseLine(textOfLine(line)) as Commit
      if (next < 0) next = Math.min(first, Number(commit?.id) || 0)
      checkCommit(commit, next++)
      if (next > record.commits) throw misfit()
      partsLeft = commit.chunks.length + 1
      if (commit.id >= first) commits.push(commit)
      else passedOver += partsLeft + 1
    }
    await breathe?.((outlineShare * commits.length) / (record.commits - first + 1))
  }
  if (partsLeft > 0) throw malformed(`change ${next - 1} is incomplete`)
  if (first + commits.length !== record.commits) throw misfit()

  async function* texts(): AsyncGenerator<string> {
    let [number, nextHeader, headers] = [0, passedOver, 0]
    for await (const line of lines.again()) {
      if (number === nextHeader) nextHeader += (commits[headers++]?.chunks.length ?? 0) + 2
      else if (number > passedOver) yield textOfLine(line)
      number++
    }
  }
  return { version, record, commits, texts }
}
