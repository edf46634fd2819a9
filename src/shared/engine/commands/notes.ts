import { id } from '../../campaign/inputs'
import { noteSchema } from '../../campaign/notes'
import type { Note } from '../../campaign/records'
import { z } from '../../schema'
import { withdrawNotice } from '../schedule/notices'
import { command, drop, idFor } from './command'

export const noteCommands = {
  'note/save': command(
    noteSchema.extend({ id: id.optional(), stopsClock: z.boolean().default(false) }),
    (draft, { stopsClock, repeats, ...input }) => {
      const record: Note = { ...input, id: idFor(draft, 'notes', input.id, 'note') }
      if (repeats && !input.yearly) record.repeats = repeats
      if (stopsClock) record.stopsAfter = draft.now
      draft.emit({ type: 'saved', shelf: 'notes', record })
      return 'Save a calendar note'
    },
  ),

  'note/remove': command(z.object({ id }), (draft, input) => {
    drop(draft, 'notes', input.id, 'note')
    withdrawNotice(draft, input.id)
    return 'Remove a calendar note'
  }),

  'alerts/dismiss': command(z.object({ ids: z.array(z.string()) }), (draft, { ids }) => {
    for (const alert of ids) drop(draft, 'alerts', alert, 'notice')
    return 'Dismiss a notice'
  }),
}
