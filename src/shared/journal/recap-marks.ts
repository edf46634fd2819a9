import { omit } from 'es-toolkit'
import type { Hour } from '../calendar'
import type { Id } from '../campaign/id'
import { hour, id, parseInput } from '../campaign/inputs'
import type { JsonObject } from '../json'
import { Refusal } from '../refusal'
import { z } from '../schema'
import type { CampaignRecord } from './archive'
import type { Operation } from './operations'

/** A recap that was posted. For the hours that it covers, its readers know the history at `head`. */
export interface RecapMark {
  /** It is '' for a recap to everyone. */
  player: Id
  /** The characters whom the player was told of. Their place is kept if they change hands. */
  characters?: readonly Id[]
  head: number
  /** Only a recap between dates has a first hour. Any other covers all time, and was posted at `to`. */
  from?: Hour
  to: Hour
  /** Format 1 left the party's outcomes out of a recap for one player, so they are still to be told. */
  withoutParty?: boolean
}

const markSchema = z.object({
  player: id.or(z.literal('')),
  characters: z.array(id).optional(),
  head: z.int().min(0),
  from: hour.optional(),
  to: hour,
  withoutParty: z.boolean().optional(),
})

/** The marks that still count, oldest first. */
export function recapMarksOf({ marks, commits }: CampaignRecord): RecapMark[] {
  return (z.array(markSchema).safeParse(marks.recaps).data ?? []).filter(
    ({ head }) => head < commits,
  )
}

/** Whether a mark covers any hour from `first` to `last`. */
export function overlaps({ from, to }: RecapMark, first: Hour, last: Hour): boolean {
  return from === undefined || (from <= last && first <= to)
}

function supersedes(newer: RecapMark, older: RecapMark): boolean {
  const hasItsHours =
    newer.from === undefined ||
    (older.from !== undefined && newer.from <= older.from && older.to <= newer.to)
  const told = new Set(newer.characters)
  const hasItsReaders =
    newer.player === '' ||
    (newer.player === older.player && (older.characters ?? []).every((one) => told.has(one)))
  return hasItsHours && hasItsReaders
}

/** A campaign's marks once one more recap is posted. */
export function marksWithRecap(record: CampaignRecord, input: RecapMark): JsonObject {
  const mark = parseInput(markSchema, input)
  const before = recapMarksOf(record)
  const recaps = [...before.filter((older) => !supersedes(mark, older)), mark]
  const changed = JSON.parse(JSON.stringify({ recaps, recapsBefore: before })) as JsonObject
  return { ...omit(record.marks, ['statementsBefore']), ...changed }
}

/** Marks live outside the branches: undo and rewind cannot unsay what the players have read. */
export const markRecap: Operation<RecapMark> = async (session, input) => {
  const done = 'Mark the recap as posted'
  await session.updateRecord({ marks: marksWithRecap(session.record, input) }, done)
  return done
}

/** Takes the last mark back, for a recap that was copied or saved but never reached the players. */
export const unmarkRecap: Operation<null> = async (session) => {
  const { recapsBefore, ...marks } = session.record.marks
  if (!recapsBefore) throw new Refusal('recap/unmarked', 'There is no recap to take back.')
  const done = 'Mark the recap as not posted'
  await session.updateRecord({ marks: { ...marks, recaps: recapsBefore } }, done)
  return done
}
