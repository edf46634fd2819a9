import { omit } from 'es-toolkit'
import { undisclosed, type Entry } from './entry'
import type { CampaignEvent } from './events'

// The journal's half of `forPlayers`. It is here, and not with the views, since the index uses it too.

/** No dice at all: if only the honest results showed their margins, the rest would stand out. */
function toldEntry(entry: Entry): Entry {
  const { character, order, name, tone, title, detail, routine, changes, bookkeeping, interim } =
    entry
  // An id counts the lots made before it, which would show a split stack. Changes are net, and do not.
  const id = `${entry.id.replace(/~\d+$/, '')} ${order ?? ''} ${title}`
  return {
    id,
    character,
    order,
    name,
    tone,
    title,
    detail,
    changes,
    routine,
    bookkeeping,
    interim,
  }
}

/** An event as the players may know it, if they may. */
export function toldEvent(event: CampaignEvent): CampaignEvent[] {
  switch (event.type) {
    case 'entry':
      return event.entry.secret ? [] : [{ ...event, entry: toldEntry(event.entry) }]
    case 'span':
      return [event]
    case 'money':
      return [
        event.secret
          ? { ...omit(event, ['secret']), reason: undisclosed, cause: 'entered' }
          : event,
      ]
    case 'attempt/ended':
      return event.span ? [{ type: 'span', at: event.at, span: event.span }] : []
    case 'stock': {
      const { at, quantity } = event
      const reason = event.secret ? undisclosed : event.reason
      const [from, to] = [event.from, event.to].map((end) => end && { ...end, lot: '' })
      return [{ type: 'stock', at, quantity, reason, from, to }]
    }
    default:
      return []
  }
}
