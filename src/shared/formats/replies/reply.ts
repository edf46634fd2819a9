import { partition, uniq } from 'es-toolkit'
import type { Pausing } from '../../finish'
import { askAboutCorrections } from './doubts/corrections'
import { askAboutPassing } from './doubts/passing'
import { askAboutUnread } from './doubts/unread-words'
import { askAboutVague } from './doubts/vague'
import { joinedWords, splitWords } from './items'
import { isKeptUp } from './orders/queued-work'
import { readMessage, type Said } from './orders/read-message'
import { ReplyState } from './reply-state'
import type { Player, Reading, Table } from './types'
import { withoutNameMarks } from './words/plain-names'

/** Reads all that one player said, in order, so that a later message can correct an earlier one. */
export function* readReply(
  table: Table,
  player: Player,
  messages: readonly Said[],
  hasEarlier = false,
): Pausing<Reading> {
  const reply = new ReplyState(table, player, hasEarlier)
  for (const message of messages) yield* readMessage(reply, message)
  askAboutPassing(reply)
  yield* askAboutVague(reply)
  yield* askAboutUnread(reply)
  yield* askAboutCorrections(reply)
  const asWritten = (words: string): string =>
    joinedWords(uniq(splitWords(words).map((one) => reply.written.get(one) ?? one)))
  const [keptUp, items] = partition(reply.items, (item) => isKeptUp(reply, item))
  return {
    items: items.map((item) => ({
      ...item,
      words: asWritten(item.words),
      question: item.question && withoutNameMarks(item.question),
    })),
    unread: uniq([...keptUp.map(({ words }) => words), ...reply.unread].map(asWritten)),
  }
}
