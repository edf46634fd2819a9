import { groupBy, partition } from 'es-toolkit'
import type { Pausing } from '../../finish'
import { sortedByPlayer } from './chat/authors'
import { messagesIn } from './chat/messages'
import { speakerKey } from './chat/speakers'
import * as cues from './language/cues'
import { checkLength } from './limits'
import type { Said } from './orders/read-message'
import { readReply } from './reply'
import type { Message, Player, Reading, Table } from './types'
import { plain } from './words/stems'

/** Whether a stranger gives orders is judged by this many of their newest messages. */
const mostOfAStranger = 20

/** A question in the chat may be answered by any of this many messages after it. */
const mostAnswers = 6

export interface Paste {
  text: string
  /** The time of the paste, in minutes on the GM's wall clock. */
  now: number
  /** The player who wrote what has no name above it. */
  from?: string
  /** The statement that a message with no date answers, counted back from the newest. */
  back?: number
  /** Tells whether a line was accepted from an earlier paste. With '', whether any of its message was. */
  isKnown?(player: Player, message: Message, line: string): boolean
  /** Tells whether a message is the GM's own statement or call for dice. */
  isOwn?(text: string): boolean
}

export interface PlayerReply extends Reading {
  player: Player
  /** Their messages, with only the lines that are new. */
  messages: Message[]
  known: number
}

export interface ReadPaste {
  replies: PlayerReply[]
  /** Speakers who match no player. `hasOrders` if their words would mean something from one. */
  strangers: { speaker: string; text: string; hasOrders: boolean }[]
}

/** A message answers the newest statement that was sent before it. */
function saidBy({ sheets }: Player, message: Message, back = 0): Said {
  const { lines, at, isBot, speaker, followsQuestion } = message
  const sheet = at === undefined ? sheets.at(-1 - back) : sheets.findLast(({ sent }) => sent <= at)
  return { lines, isBot, followsQuestion, isInChat: !!speaker, options: sheet?.options ?? [] }
}

function* replyOf(
  table: Table,
  { back, isKnown }: Paste,
  player: Player,
  said: readonly Message[],
): Pausing<PlayerReply> {
  const messages: Message[] = []
  let known = 0
  for (const message of said) {
    const lines = message.lines.filter((line) => !isKnown?.(player, message, line))
    known += message.lines.length - lines.length
    if (lines.length > 0) messages.push({ ...message, lines })
    yield
  }
  const fresh = messages.map((one) => ({
    ...saidBy(player, one, back),
    isRevised: one.isEdited && isKnown?.(player, one, ''),
  }))
  return { player, messages, known, ...(yield* readReply(table, player, fresh, known > 0)) }
}

function* strangerOf(
  table: Table,
  said: readonly Message[],
): Pausing<ReadPaste['strangers'][number]> {
  const stranger = {
    speaker: said[0]?.speaker ?? '',
    text: said.flatMap(({ lines }) => lines).join('\n'),
  }
  for (const player of table.players) {
    const { items } = yield* readReply(
      table,
      player,
      said.slice(-mostOfAStranger).map((one) => saidBy(player, one)),
    )
    if (items.length > 0) return { ...stranger, hasOrders: true }
  }
  return { ...stranger, hasOrders: false }
}

/** Marks the messages that come soon after another speaker has asked for a number, as in "how old is he?" */
function* markAnswers(messages: readonly Message[]): Pausing<void> {
  for (const [at, { speaker, lines }] of messages.entries()) {
    yield
    if (!cues.askingForNumber.test(plain(lines.join(' ')))) continue
    for (const later of messages.slice(at + 1, at + 1 + mostAnswers))
      if (later.speaker !== speaker) later.followsQuestion = true
  }
}

/** Reads a pasted chat, or one message: who said what, and what it orders. */
export function* readPaste(table: Table, paste: Paste): Pausing<ReadPaste> {
  const { text, now, from, isOwn } = paste
  checkLength(text)
  const all = yield* messagesIn(text, table, now, !!from)
  const [hosts, messages] = partition(all, ({ lines }) => !!isOwn?.(lines.join('\n')))
  yield* markAnswers(messages)
  const { byPlayer, unclaimed } = yield* sortedByPlayer(table, messages, hosts, from)
  const replies: PlayerReply[] = []
  for (const [player, said] of byPlayer) replies.push(yield* replyOf(table, paste, player, said))
  const strangers: ReadPaste['strangers'] = []
  for (const own of Object.values(groupBy(unclaimed, ({ speaker }) => `@${speakerKey(speaker)}`)))
    strangers.push(yield* strangerOf(table, own))
  return { replies, strangers }
}
