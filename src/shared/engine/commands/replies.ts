import { idOf, nameIn } from '../../campaign/catalogue'
import { mostAcceptedReplies } from '../../campaign/chat'
import { id, name } from '../../campaign/inputs'
import { messageAlert } from '../../campaign/records'
import { z } from '../../schema'
import { nameKey } from '../../words'
import { command } from './command'

export const replyCommands = {
  'speaker/match': command(z.object({ name, player: id.nullable() }), (draft, input) => {
    draft.emit({ type: 'saved', shelf: 'speakers', record: { id: nameKey(input.name), ...input } })
    return `Remember who ${input.name} is`
  }),

  /** Notes that some lines have been dealt with. `message` is what is left of them for the GM to read. */
  'reply/keep': command(
    z.object({ player: id, lines: z.array(z.string().max(20)), message: z.string().default('') }),
    (draft, { player: given, lines, message }) => {
      const { state } = draft
      const player = idOf(state, 'players', given)
      const who = nameIn(state, 'players', player)
      const record = { id: draft.newId(), player, lines }
      draft.emit({ type: 'saved', shelf: 'acceptedReplies', record })
      const [oldest = ''] = state.acceptedReplies.keys()
      if (state.acceptedReplies.size > mostAcceptedReplies)
        draft.emit({ type: 'dropped', shelf: 'acceptedReplies', id: oldest })
      if (message) {
        const notice = { at: draft.now, character: null, heading: `From ${who}`, text: message }
        draft.emit({
          type: 'saved',
          shelf: 'alerts',
          record: { id: messageAlert(record.id), ...notice },
        })
      }
      return `Keep the reply of ${who}`
    },
  ),
}
