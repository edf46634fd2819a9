import { idOf } from '../campaign/catalogue'
import type { Id } from '../campaign/id'
import { hour, id, parseInput } from '../campaign/inputs'
import { sameJson, type JsonObject } from '../json'
import { Refusal } from '../refusal'
import { z } from '../schema'
import type { Operation } from './operations'
import { marksWithRecap, type RecapMark } from './recap-marks'
import type { Session } from './session'

const markSchema = z.object({
  player: id,
  /** The hour of the campaign that it told of. */
  at: hour,
  /** When it was sent, in minutes on the GM's wall clock, as a chat gives its times. */
  sent: z.number(),
  /** What each number stood for, from 1. */
  options: z.array(z.object({ character: id, offer: z.string() })),
  dice: z.array(z.object({ character: id, dice: z.string(), count: z.int().min(0) })),
})

/** A statement that was sent. Its numbers keep their meaning whatever is later undone. */
export type StatementMark = z.output<typeof markSchema>

const mostKept = 6

function allMarks({ record }: Session): StatementMark[] {
  return z.array(markSchema).safeParse(record.marks.statements).data ?? []
}

/** The statements that a player was last sent, oldest first. */
export function statementsSentTo(session: Session, player: Id): StatementMark[] {
  const present = (one: Id): Id => idOf(session.state, 'players', one)
  return allMarks(session).filter((mark) => present(mark.player) === present(player))
}

/** A statement holds a recap, so both are marked in one write. */
export const markStatement: Operation<{ statement: StatementMark; recap: RecapMark }> = async (
  session,
  input,
) => {
  const mark = parseInput(markSchema, input.statement)
  const before = allMarks(session)
  const own = before.filter(({ player }) => player === mark.player)
  const last = own.at(-1)
  const isRepeat = last?.at === mark.at && sameJson(last.options, mark.options)
  const stale = own.slice(0, 1 - mostKept)
  const statements = isRepeat ? before : [...before.filter((one) => !stale.includes(one)), mark]
  const done = 'Mark the statement as sent'
  const marks = {
    ...marksWithRecap(session.record, input.recap),
    statements,
    statementsBefore: before,
  }
  await session.updateRecord({ marks: marks as JsonObject }, done)
  return done
}

/** Takes the last mark back, for a statement that never reached its player. */
export const unmarkStatement: Operation<null> = async (session) => {
  const { statementsBefore: statements, recapsBefore: recaps, ...marks } = session.record.marks
  if (!statements || !recaps)
    throw new Refusal('statement/unmarked', 'There is no statement to take back.')
  const done = 'Mark the statement as not sent'
  await session.updateRecord({ marks: { ...marks, statements, recaps } }, done)
  return done
}
