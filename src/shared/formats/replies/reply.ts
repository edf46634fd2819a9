import { escapeRegExp, uniq } from 'es-toolkit'
import type { Pausing } from '../../finish'
import { Refusal } from '../../refusal'
import { withoutMarkup } from './clauses'
import { askAboutCorrections } from './corrections'
import { botDice, botFiller, rollCommand } from './dice'
import { withColumnJoined } from './dice-rows'
import * as english from './english'
import { withDieMended } from './mend-dice'
import { stillStands } from './order-list'
import { readLine } from './read-line'
import { addDice } from './record'
import { doubtReplaced } from './replaced-orders'
import { ReplyState } from './reply-state'
import { withoutRolePlay } from './role-play'
import { withSlipsMended } from './slips'
import { playerCalled } from './speakers'
import type { NumberedOption, Player, Reading, Table } from './types'
import { isRemark } from './talk'
import { askAboutUnread } from './unread-words'
import { askAboutVague } from './vague'
import { plain } from './vocabulary'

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

/** More orders and dice than this are too many to look over, and slow to read. */
export const mostItems = 150

export const tooManyItems = (): Refusal =>
  new Refusal(
    'replies/limit',
    `That holds more than ${mostItems} orders and dice. Paste less at once.`,
  )

const agreement =
  /^(?:\^+|(?:yes |yeah |ill |i want |do |take )*(?:that|this|yes)(?: one)?)(?=\W|$)/i

/** A name by which somebody is called to, or with which a message is signed. */
const calling = (name: string): RegExp =>
  new RegExp(
    String.raw`(?:@|(?<=please|pls|thanks),? )${name}|(?<=^|[,.!] |\b(?:hi|hey|hello|dear) )${name}(?=[,.!]|$)|(?<=\w)(?<!\b(?:for|to|with|from|at|by|of|and|as|than|like|ask|tell|is|its|blame|on)) ${name}(?=[,.!]|$)|(?<=^|[.!] )${name} (?!(?:is|was|has|said|says|and|will|told)\b|\w+(?:s|ed)\b)`,
    'gi',
  )

/** A line to another player goes by their name. The GM's name and the writer's own are dropped. */
function addressed(reply: ReplyState, line: string): string {
  const { table, player } = reply
  const signatures = reply.vocabulary.personCalled(plain(player.name)) ? [] : [player.name]
  const named = line.replace(/<@!?(\d+)>/g, (_, id: string) => {
    const other = playerCalled(table, id)
    return other && other !== player ? other.name : ''
  })
  return [...table.bystanders, ...signatures]
    .toSorted((a, b) => b.length - a.length)
    .reduce((text, name) => text.replace(calling(escapeRegExp(name)), ''), named)
}

function* readMessage(
  reply: ReplyState,
  { lines, options, isBot, isInChat = false, followsQuestion = false, isRevised }: Said,
): Pausing<void> {
  const earlier = new Set(isRevised ? reply.items : [])
  reply.isInChat = isInChat
  reply.followsQuestion = followsQuestion
  reply.isPolite = lines.some((line) => english.politeness.test(line))
  reply.options = options
  reply.orders.message++
  reply.isUnderAnother = reply.isUnderName = reply.hasDoubted = false
  const before = reply.doers
  reply.doers = []
  let quoted = ''
  const given = reply.items.length
  const isList = lines.filter((line) => /^\d+[.)] /.test(line)).length > 1
  for (const line of withColumnJoined(reply, lines)) {
    yield
    if (reply.items.length > mostItems) throw tooManyItems()
    const printed = botDice(line)
    if (printed.length > 0 || isBot || rollCommand.test(line) || botFiller.test(line)) {
      const named = reply.workersIn(line)
      if (named.length > 0) reply.doers = named
      // A bot's answer is for the character whom the command before it named.
      else if (isBot && reply.doers.length === 0 && reply.wasCommand) reply.doers = before
      for (const thrown of printed) addDice(reply, thrown, line)
    } else if (line.startsWith('>')) quoted = line.replace(/^>+\s*/, '')
    else {
      const own = reply.items.length > given ? line : withoutRolePlay(line, reply.vocabulary)
      const [actor, ...others] = reply.workersIn(line.replace(own, ''))
      if (actor && others.length === 0) reply.doers = [actor]
      if (own !== line) reply.unread.push(line)
      const named = reply.vocabulary.withFullNames(withoutMarkup(addressed(reply, own)))
      const text = withDieMended(withSlipsMended(named, reply.vocabulary))
      const number = /^\W*(\d+)[.)] /.exec(withoutMarkup(quoted))?.[1]
      const meant = number ? `option ${number}` : withoutMarkup(quoted)
      readLine(
        reply,
        quoted && agreement.test(text) ? text.replace(agreement, meant) : text,
        isList,
        line,
      )
      quoted = ''
    }
  }
  doubtReplaced(reply)
  if (isRevised)
    for (const item of reply.items.filter((one) => !earlier.has(one)))
      item.question ??= 'They edited this after you accepted it. Give this too?'
  const { last } = reply.orders
  const isOpenEnded = reply.hasDoubted || /\bi meant?\W*$/i.test(lines.at(-1) ?? '')
  if (last && reply.isCorrecting && isOpenEnded)
    for (const item of reply.orders.itemsOf(last.message)) item.question ??= stillStands
  reply.wasCommand = lines.some((line) => rollCommand.test(line))
  reply.isCorrecting &&= lines.join(' ').split(' ').length < 4
}

function askAboutPassing({ passing, orders, items: given }: ReplyState): void {
  const busy = given.flatMap(({ meanings }) => meanings.map(({ character }) => character))
  for (const { item, clause } of passing.slice(0, mostItems)) {
    const isTalk =
      clause.about.length > 0 ? clause.about.every((id) => busy.includes(id)) : given.length > 0
    if (isTalk || isRemark(clause.text, clause.sentence.words)) continue
    clause.items.push(item)
    orders.add(item, false, { isExtra: true })
  }
}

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
  askAboutVague(reply)
  const { items } = reply
  yield* askAboutUnread(reply.clauses, new Set(items), reply.vocabulary, player.workers)
  askAboutCorrections(reply)
  const asWritten = (words: string): string =>
    uniq(words.split(' … ').map((one) => reply.written.get(one) ?? one)).join(' … ')
  return {
    items: items.map((item) => ({ ...item, words: asWritten(item.words) })),
    unread: uniq(reply.unread.map(asWritten)),
  }
}
