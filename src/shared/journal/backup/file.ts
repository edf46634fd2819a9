import type { Rulebook } from '../../engine/rulebook'
import { isRefusal } from '../../refusal'
import type { Archive, CampaignRecord } from '../archive'
import { MemoryArchive } from '../memory-archive'
import { recordOfArchive } from '../parts'
import type { Breathe } from '../session'
import { webCodec } from './codec'
import { Envelope, seal } from './envelope'
import { inspector } from './inspect'
import { joined, journalLines, malformed, parseLine, textOfLine } from './lines'
import { restore } from './restore'
import { sourceOfLines, type Source } from './source'

const [beforeRecord, beforeJournal] = ['"campaign":', '"journal":[']

/** The lines inside the envelope. With its own two, they make one JSON document. */
async function* bodyOf(archive: Archive, breathe?: Breathe): AsyncGenerator<string> {
  const record = await recordOfArchive(archive)
  yield `${beforeRecord}${JSON.stringify(record)},`
  let waiting = beforeJournal
  for await (const line of journalLines(archive, 0, record.commits, breathe)) {
    yield waiting === beforeJournal ? waiting : `${waiting},`
    waiting = line
  }
  yield waiting
}

/** The bytes of a campaign's backup, a piece at a time. */
export async function* backupOf(
  archive: Archive,
  breathe?: Breathe,
  codec = webCodec,
): AsyncGenerator<Uint8Array> {
  for await (const piece of seal(bodyOf(archive, breathe), codec)) {
    if (piece.length > 0) yield piece
    await breathe?.()
  }
}

/** Reads the lines before the journal's. */
async function recordIn(lines: AsyncIterator<Uint8Array>): Promise<CampaignRecord> {
  const [first, second] = [await lines.next(), await lines.next()].map((next) =>
    next.done ? '' : textOfLine(next.value),
  )
  if (!first?.startsWith(beforeRecord) || second !== beforeJournal) {
    throw malformed('it has no journal')
  }
  return parseLine(first.slice(beforeRecord.length)) as CampaignRecord
}

/** Reads a file through and checks its checksum, so that a damaged one is refused before any write. */
export async function sourceOfFile(
  file: Blob,
  breathe?: Breathe,
  codec = webCodec,
): Promise<Source> {
  const envelope = await Envelope.open(file, codec)
  async function* again(): AsyncGenerator<Uint8Array> {
    const lines = envelope.lines(false)
    await recordIn(lines)
    yield* lines
  }
  try {
    const once = envelope.lines(true)
    const campaign = { version: envelope.version, record: await recordIn(once) }
    return await sourceOfLines(campaign, { once, again }, breathe)
  } catch (error) {
    // Damage is the likelier cause of a line that makes no sense, and the one to name.
    if (isRefusal(error, 'backup/malformed', 'backup/too-deep')) {
      const lines = envelope.lines(true)
      while (!(await lines.next()).done) await breathe?.(0)
    }
    throw error
  }
}

/** Checks a whole file, and makes it the campaign of an empty archive. */
export async function importInto(
  archive: Archive,
  file: Blob,
  rulebook: Rulebook,
  breathe?: Breathe,
  codec = webCodec,
): Promise<void> {
  const options = { rulebook, breathe, inspect: inspector(rulebook) }
  await archive.write({
    record: await restore(await sourceOfFile(file, breathe, codec), archive, options),
  })
}

/** A whole backup in memory, for tests and scripts. */
export async function writeBackup(archive: Archive): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = []
  for await (const piece of backupOf(archive)) pieces.push(piece)
  return joined(pieces).slice()
}

/** A file's campaign in memory, ready for `Session.open`. */
export async function openBackup(file: Uint8Array, rulebook: Rulebook): Promise<MemoryArchive> {
  const archive = new MemoryArchive()
  await importInto(archive, new Blob([file as Uint8Array<ArrayBuffer>]), rulebook)
  return archive
}
