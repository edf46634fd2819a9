import { name, parseInput } from '../campaign/inputs'
import { Refusal } from '../refusal'
import { z } from '../schema'
import { markRecap, unmarkRecap } from './recap-marks'
import { rewindOperations } from './rewind/operations'
import type { Session } from './session'
import { markStatement, unmarkStatement } from './statement-marks'

/** Acts on the journal itself, where a command acts on the campaign. Returns what it did. */
export type Operation<Input> = (session: Session, input: Input, id: string) => Promise<string>

const undo: Operation<null> = async (session) => {
  const { id, undoTo, label } = session.head
  if (undoTo === null) throw new Refusal('undo/nothing', 'There is nothing to undo.')
  const done = `Undid: ${label}`
  await session.moveTo(undoTo, [...session.record.redo, id], done)
  return done
}

const redo: Operation<null> = async (session) => {
  const id = session.record.redo.at(-1)
  if (id === undefined) throw new Refusal('redo/nothing', 'There is nothing to redo.')
  const done = `Redid: ${(await session.history.commit(id)).label}`
  await session.moveTo(id, session.record.redo.slice(0, -1), done)
  return done
}

const rename: Operation<{ name: string }> = async (session, input) => {
  const changes = parseInput(z.object({ name }), input)
  const done = `Rename the campaign ${changes.name}`
  await session.updateRecord(changes, done)
  return done
}

export const operations = {
  undo,
  redo,
  'campaign/rename': rename,
  'recap/mark': markRecap,
  'recap/unmark': unmarkRecap,
  'statement/mark': markStatement,
  'statement/unmark': unmarkStatement,
  ...rewindOperations,
}
