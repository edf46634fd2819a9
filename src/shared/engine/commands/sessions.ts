import type { Id } from '../../campaign/id'
import { hour, id, label } from '../../campaign/inputs'
import type { Campaign } from '../../campaign/state'
import { z } from '../../schema'
import { command, drop, idFor } from './command'

/** A session keeps the number that it has. Otherwise it gets one above all the others'. */
function numberedName({ sessions }: Campaign, editing?: Id): string {
  const numberOf = (name = ''): number => Number(/^Session (\d{1,9})\b/i.exec(name)?.[1] ?? 0)
  const others = [...sessions.values()].filter(({ id }) => id !== editing)
  const highest = Math.max(others.length, ...others.map(({ name }) => numberOf(name)))
  return `Session ${numberOf(sessions.get(editing ?? '')?.name) || highest + 1}`
}

/** Marks for the table's game sessions. */
export const sessionCommands = {
  'session/save': command(
    z.object({
      id: id.optional(),
      at: hour.optional(),
      name: label.default(''),
      playedOn: z.iso.date('Enter the real date.'),
    }),
    (draft, input) => {
      const name = input.name || numberedName(draft.state, input.id)
      const sessionId = idFor(draft, 'sessions', input.id, 'session')
      const record = { id: sessionId, name, at: input.at ?? draft.now, playedOn: input.playedOn }
      draft.emit({ type: 'saved', shelf: 'sessions', record })
      return `Mark ${name}`
    },
  ),

  'session/remove': command(z.object({ id }), (draft, input) => {
    drop(draft, 'sessions', input.id, 'session')
    return 'Remove a session mark'
  }),
}
