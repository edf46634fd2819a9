import { adding } from './cues'
import { courtesies } from './english'
import type { ReplyState } from './reply-state'
import type { Item } from './types'
import type { ReadClause } from './unread-words'
import { plain } from './vocabulary'

/** With one of these, an order speaks of the one before it: "make mine a lantern". */
const referring = /\b(?:mine|that|it|off|new)\b/

/** "Fine, a lantern" and "a lantern then" give way to somebody's advice. */
const conceding = /^\W*(?:fine|final)\b|\bthen\W*$/i

function isSecondThought({ items, text, sentence }: ReadClause): boolean {
  if (conceding.test(sentence.words)) return true
  return items.length > 0
    ? referring.test(text)
    : !text.split(' ').every((word) => courtesies.has(word))
}

const doersOf = ({ meanings }: Item): string[] =>
  meanings.flatMap(({ kind, character }) => (kind === 'wanted' ? [] : character))

/** An order in a later message, with talk round it and no word that adds it, may replace the earlier ones. */
export function doubtReplaced({ orders, clauses }: ReplyState): void {
  const said = clauses.slice(clauses.findLastIndex(({ message }) => message !== orders.message) + 1)
  const isClear = said.some(
    ({ sentence, corrects }) => corrects || adding.test(plain(sentence.words)),
  )
  if (isClear || !said.some(isSecondThought)) return
  const added = orders.itemsOf(orders.message)
  const doers = added.flatMap(doersOf)
  for (const item of orders.items)
    if (!added.includes(item) && doersOf(item).some((one) => doers.includes(one)))
      item.question ??= 'Does this still stand?'
}
