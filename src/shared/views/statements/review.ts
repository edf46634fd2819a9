import { sha256 } from '@noble/hashes/sha2'
import { bytesToHex } from '@noble/hashes/utils'
import { groupBy, uniq } from 'es-toolkit'
import { dateAt } from '../../calendar'
import { idOf } from '../../campaign/catalogue'
import type { Id } from '../../campaign/id'
import { nameOf } from '../../campaign/state'
import type { BatchPart } from '../../engine/commands'
import type { Pausing } from '../../finish'
import {
  readPaste,
  type Paste,
  type PlayerReply,
  type ReadPaste,
} from '../../formats/replies/paste'
import { splitWords } from '../../formats/replies/items'
import { mostItems, tooManyItems } from '../../formats/replies/limits'
import type { Item, Meaning, Message, Player, Roll } from '../../formats/replies/types'
import type { Amendment } from '../../journal/rewind/amendment'
import { statementsSentTo } from '../../journal/statement-marks'
import type { GmReader } from '../reader'
import { answerInSteps } from '../staged'
import { callTitle, openRolls } from './dice'
import { Proposals, rollsInWords, type Proposal } from './proposals'
import { replyHint } from './statements'
import { tableOf, type Matches } from './table'

export interface ReviewRequest extends Pick<Paste, 'text' | 'now' | 'from' | 'back'> {
  matches?: Matches
  /** The GM's choice of a meaning for each row, by its key. With null, the row is left out. */
  choices?: Readonly<Record<string, number | null>>
  /** The players whose words are read even if they were accepted before. */
  again?: readonly Id[]
  /** The players whose other words are not kept on the Desk. */
  dropped?: readonly Id[]
}

export interface ReviewRow extends Partial<Proposal> {
  key: string
  words: string
  question?: string
  /** Each meaning that the words could have. */
  choices: string[]
  /** The one that stands, if any, and whose it is. */
  chosen: number | null
  who?: string
}

interface ReviewedReply {
  player: Id
  name: string
  rows: ReviewRow[]
  /** What stays as their message. */
  message: string
  /** The lines that are in no row and no message, such as an order that they took back. */
  rest: string
  /** How many of their lines were accepted from an earlier paste. */
  known: number
}

interface Review {
  replies: ReviewedReply[]
  strangers: ReadPaste['strangers']
  /** The dates of the statements that the one who wrote an unnamed message was sent, newest first. */
  sent: string[]
  /** What accepting sends, as one batch. */
  parts: BatchPart[]
  /** The dice for rolls that were put off, which are then replayed into their own hours. */
  late?: Amendment
}

const mostChoices = 12

/** What tells one line from another. One with no time is the same line until the next statement. */
function digestOf(gm: GmReader, player: Id, { minute }: Message, line: string): string {
  const when = minute ?? `after ${statementsSentTo(gm.session, player).at(-1)?.at ?? ''}`
  return bytesToHex(sha256(`${when} ${line}`)).slice(0, 12)
}

/** Deals the dice that were sent: to the rolls that were put off, or else to each character's row. */
function withDice(
  gm: GmReader,
  sent: { character: Id; rolls: Roll[] }[],
): Pick<Review, 'parts' | 'late'> {
  const deferred = openRolls(gm.state).filter(({ open }) => open.deferred)
  const parts: BatchPart[] = []
  const answers: { key: string; at: number; value: number; character: Id; spare: Roll[] }[] = []
  for (const [character, own] of Object.entries(groupBy(sent, (one) => one.character))) {
    const rolls = own.flatMap((one) => one.rolls)
    const asked = deferred.find((roll) => roll.character === character)
    const roll = rolls.find(({ dice }) => dice === asked?.dice)
    if (!asked || !roll) parts.push({ type: 'character/add-dice', input: { id: character, rolls } })
    else {
      const { key, at } = asked.open
      answers.push({
        key,
        at,
        value: roll.total,
        character,
        spare: rolls.filter((one) => one !== roll),
      })
    }
  }
  const [first, ...others] = answers.toSorted((a, b) => a.at - b.at)
  const late = first && {
    key: first.key,
    at: first.at,
    answer: { value: first.value },
    others: others.map(({ key, value }) => ({ key, value })),
    spare: answers.map(({ character, spare }) => ({ id: character, rolls: spare })),
  }
  return { parts, late }
}

class Reviewer {
  readonly proposals: Proposals
  readonly dice: { character: Id; rolls: Roll[] }[] = []

  constructor(
    private readonly gm: GmReader,
    private readonly request: ReviewRequest,
  ) {
    this.proposals = new Proposals(gm)
  }

  private *propose(meaning: Meaning, words: string, { workers }: Player): Pausing<Proposal> {
    if (meaning.kind === 'order') return yield* this.proposals.order(meaning, words)
    if (meaning.kind === 'again') return yield* this.proposals.again(meaning)
    if (meaning.kind === 'cancel') return yield* this.proposals.cancel(meaning)
    if (meaning.kind === 'wanted')
      return yield* this.proposals.wanted(
        meaning,
        workers.map(({ id }) => id),
      )
    this.dice.push(meaning)
    return { lines: [{ title: 'Dice', quote: rollsInWords(meaning.rolls), warnings: [] }] }
  }

  private *row(item: Item, key: string, player: Player): Pausing<ReviewRow> {
    const { state } = this.gm
    const { words } = item
    const meanings = item.meanings.slice(0, mostChoices)
    const roller = meanings[0]?.kind === 'dice' && state.characters.get(meanings[0].character)
    const question =
      item.question ??
      (roller && roller.dice === 'app'
        ? `The app rolls for ${roller.name}. Use real dice from now on?`
        : undefined)
    const given = this.request.choices?.[key]
    const chosen = given === undefined ? (question ? null : 0) : given
    const meaning = meanings[chosen ?? -1]
    const choices: string[] = []
    for (const one of meanings) choices.push(yield* this.proposals.label(one))
    const form = item.form && { ...item.form, input: {} }
    if (!meaning) return { key, words, question, choices, chosen: null, form }
    const who = nameOf(state, meaning.character)
    return {
      key,
      words,
      question,
      choices,
      chosen,
      who,
      ...(yield* this.propose(meaning, words, player)),
    }
  }

  *reply({ player, messages, items, unread, known }: PlayerReply): Pausing<ReviewedReply> {
    const { gm, request } = this
    const rows: ReviewRow[] = []
    // A choice must not pass to other words, or to other meanings, when the paste changes.
    for (const [at, item] of items.entries())
      rows.push(yield* this.row(item, JSON.stringify([player.id, at, item]), player))
    const isOpen = ({ key, chosen, fault }: ReviewRow): boolean =>
      !!fault || (chosen === null && request.choices?.[key] !== null)
    const message = uniq([...rows.filter(isOpen).map(({ words }) => words), ...unread]).join(' / ')
    const lines = messages.flatMap((one) =>
      ['', ...one.lines].map((line) => digestOf(gm, player.id, one, line)),
    )
    const kept = request.dropped?.includes(player.id) ? '' : message
    if (lines.length > 0)
      this.proposals.parts.push({
        type: 'reply/keep',
        input: { player: player.id, lines, message: kept },
      })
    const shown = [...rows.flatMap(({ words }) => splitWords(words)), ...unread]
    const rest = messages
      .flatMap((one) => (one.isBot ? [] : one.lines))
      .filter((line) => !shown.some((words) => line.includes(words)))
      .join(' / ')
    return { player: player.id, name: player.name, rows, message, rest, known }
  }
}

function* reviewing(gm: GmReader, request: ReviewRequest): Pausing<Review> {
  const { state, session, calendar } = gm
  const { matches = {}, again = [], from } = request
  const accepted = new Set(
    [...state.acceptedReplies.values()].flatMap(({ player, lines }) =>
      lines.map((line) => `${idOf(state, 'players', player)} ${line}`),
    ),
  )
  const read = yield* readPaste(yield* tableOf(gm, matches), {
    ...request,
    isKnown: ({ id }, message, line) =>
      !again.includes(id) && accepted.has(`${id} ${digestOf(gm, id, message, line)}`),
    isOwn: (text) => new RegExp(`^(?!>).*(?:${replyHint}|${callTitle}$)`, 'm').test(text),
  })
  if (read.replies.flatMap(({ items }) => items).length > mostItems) throw tooManyItems()

  const reviewer = new Reviewer(gm, request)
  const replies: ReviewedReply[] = []
  for (const reply of read.replies) replies.push(yield* reviewer.reply(reply))
  const { parts, late } = withDice(gm, reviewer.dice)
  const speakers = Object.entries(matches).map(([name, player]): BatchPart => ({
    type: 'speaker/match',
    input: { name, player },
  }))
  return {
    replies,
    strangers: read.strangers,
    sent: (from ? statementsSentTo(session, from) : [])
      .map(({ at }) => dateAt(calendar, at))
      .reverse(),
    parts: [...speakers, ...reviewer.proposals.parts, ...parts],
    late,
  }
}

/** What a pasted chat would order, for the GM to look over. It changes nothing. */
export function replyReview(gm: GmReader, request: ReviewRequest): Promise<Review> {
  return answerInSteps(gm, 'replies', reviewing(gm, request))
}
