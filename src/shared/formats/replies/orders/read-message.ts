import type { Pausing } from '../../../finish'
import { botDice, isBotLine, rollCommand } from '../dice/bots'
import { withFudgeDiceNamed } from '../dice/fudge'
import { withDieMended } from '../dice/mend'
import { withColumnJoined } from '../dice/rows'
import { doubtReplaced } from '../doubts/replaced-orders'
import * as english from '../language/english'
import { checkSize } from '../limits'
import { firstFilled } from '../lists'
import { ask, questions } from '../questions'
import type { ReplyState } from '../reply-state'
import type { NumberedOption, Worker } from '../types'
import { addressed } from '../words/addressed'
import { withoutMarkup } from '../words/clauses'
import { withoutRolePlay } from '../words/role-play'
import { withSlipsMended } from '../words/slips'
import { readLine } from './read-line'
import { addDice } from './record'

/** One message of a player's, with the numbered options of the statement that it answers. */
export interface Said {
  lines: readonly string[]
  options: readonly NumberedOption[]
  isBot?: boolean
  /** Others' messages stand around it, which "same" may be about. */
  isInChat?: boolean
  followsQuestion?: boolean
  /** They edited it after it was accepted. */
  isRevised?: boolean
}

/** Under a quotation, these words choose what is quoted. */
const agreement =
  /^(?:\^+|(?:yes |yeah |ill |i want |do |take )*(?:that|this|yes)(?: one)?)(?=\W|$)/i

function beginMessage(
  reply: ReplyState,
  { lines, options, isInChat, followsQuestion }: Said,
): void {
  reply.orders.message++
  reply.options = options
  reply.doers = []
  reply.isInChat = !!isInChat
  reply.followsQuestion = !!followsQuestion
  reply.isPolite = lines.some((line) => english.politeness.test(line))
  reply.isUnderAnother = reply.isUnderName = reply.hasDoubted = false
}

function endMessage(reply: ReplyState, lines: readonly string[]): void {
  const { last } = reply.orders
  const isOpenEnded = reply.hasDoubted || /\bi meant?\W*$/i.test(lines.at(-1) ?? '')
  if (last && reply.isCorrecting && isOpenEnded)
    ask(reply.orders.itemsOf(last.message), questions.stillStands)
  reply.wasCommand = lines.some((line) => rollCommand.test(line))
  // A message as short as "no wait" corrects with the one that follows it.
  reply.isCorrecting &&= lines.join(' ').split(' ').length < 4
}

/** Reads a line of a dice bot's, or a command to one. `commanders` are whom the message before it named. */
function readBotLine(reply: ReplyState, line: string, commanders: Worker[]): void {
  reply.doers = [
    ...firstFilled(
      reply.workersIn(reply.vocabulary.withNamesMarked(line)),
      reply.doers,
      commanders,
    ),
  ]
  for (const thrown of botDice(line)) addDice(reply, thrown, line)
}

/** Leaves the role-play that opens a line as a message, and notes whose it is. */
function skipRolePlay(reply: ReplyState, line: string): string {
  const rest = withoutRolePlay(line, reply.vocabulary)
  if (rest === line) return line
  const actors = reply.workersIn(reply.vocabulary.withNamesMarked(line.replace(rest, '')))
  if (actors.length === 1) reply.doers = actors
  reply.unread.push(line)
  return rest
}

/** A line without its markup and slips, and with what it agrees to in the place of "that one". */
function* tidied(reply: ReplyState, line: string, quoted: string): Pausing<string> {
  const { vocabulary, player } = reply
  const bare = withoutMarkup(addressed(reply, line))
  const named = vocabulary.withFullNames(vocabulary.withNamesMarked(bare))
  const mended = withDieMended(yield* withSlipsMended(named, vocabulary))
  const isFudge = player.workers.some(({ diceWanted }) =>
    diceWanted.some(({ dice }) => dice.endsWith('dF')),
  )
  const text = isFudge || /\ddf\b/i.test(line) ? withFudgeDiceNamed(mended) : mended
  if (!quoted) return text
  const number = /^\W*(\d+)[.)] /.exec(withoutMarkup(quoted))?.[1]
  return text.replace(agreement, number ? `option ${number}` : withoutMarkup(quoted))
}

export function* readMessage(reply: ReplyState, said: Said): Pausing<void> {
  const { lines, isBot, isRevised } = said
  const earlier = reply.items
  const commanders = isBot && reply.wasCommand ? reply.doers : []
  beginMessage(reply, said)
  const isList = lines.filter((line) => /^\d+[.)] /.test(line)).length > 1
  let quoted = ''
  for (const line of withColumnJoined(reply, lines)) {
    yield
    checkSize(reply)
    if (isBot || isBotLine(line)) readBotLine(reply, line, commanders)
    else if (line.startsWith('>')) quoted = line.replace(/^>+\s*/, '')
    else {
      const own = reply.items.length > earlier.length ? line : skipRolePlay(reply, line)
      yield* readLine(reply, yield* tidied(reply, own, quoted), isList, line)
      quoted = ''
    }
  }
  doubtReplaced(reply)
  const revised = isRevised ? reply.items.filter((one) => !earlier.includes(one)) : []
  ask(revised, 'They edited this after you accepted it. Give this too?')
  endMessage(reply, lines)
}
