import type { Pausing } from '../../finish'
import { isBystander, isDiceBot, playerBehind, playerCalled, speakerKey } from './speakers'
import { dayDivider, dayIn, isStamp, minuteIn, minutesInDay, stamp } from './stamps'
import type { Message, Table } from './types'

/** A phone's clock may be this many minutes ahead of the GM's. */
const clockSlack = 10

/** The message that a reply answers is looked for among this many before it. */
const previewReach = 100

const pattern = (source: string): RegExp => new RegExp(source, 'iu')
const dashed = pattern(`^(.{0,80}?)\\s*(?:[—–]|\\s-\\s)\\s*(${stamp})$`)
const compact = pattern(`^\\[?(${stamp})\\]?\\s*(?:(APP|BOT)\\s*)?([^:]{1,40}?)\\s*:(?:\\s+(.*))?$`)
const spaced = pattern(`^(.{1,50}?)\\s+[•·]?\\s*(${stamp})$`)
const bareStamp = pattern(`^\\[?(${stamp})\\]?$`)
const leadingStamp = pattern(`^\\[(${stamp})\\]\\s*`)
/** A time, and then the same in full, which Discord keeps for screen readers. */
const doubledStamp = pattern(`^\\[?(?:${stamp})\\]?(?=\\p{L}+day)(${stamp})\\s*`)
const fullDate = /^(\S.{5,50}?\d{4}.{0,25}?\d[:.]\d\d(?: ?(?:[ap]\.? ?m\b\.?|Uhr))?)\s*(.*)$/i
const editedMark =
  /\s*\((?:edited|bearbeitet|modifié|editado|modificato|bewerkt|rediger(?:ad|et|t)|muokattu|edytowane|upraveno|изменено|編集済)\).*/i
const typedName = /^\**([^:>]{1,40}?)\**\s*(?::\**(?:\s+|$)|\s[—–-]\s)(.*)$/u
const invisibleMarks = /[\u200b\u200e\u200f\u2066-\u2069\ufeff]/g
const badge = /(?:^|\s|(?<=[a-z]))(?:✓\s*)?(?:APP|BOT|OP)$/
const interfaceText =
  /^(?:new(?: messages?)?|image|gif|spoiler|click to (?:react|see attachment)|add reaction|edit|reply|forward|more|delete|download|[[\]]|message [#@].*|[<←]? ?#\s?[a-z][\w-]*(?: >)?|.* (?:is|are) typing.*|.* pinned a message.*|\d+ (?:online|members|new messages?).*|original message was deleted)$/i
const picture = /^(?::\w+:|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f|\s)+$/u
const reactions = /^(?:(?::\w+:|\p{Extended_Pictographic}\p{Emoji_Modifier}?\ufe0f?)\s*\d+\s*)+$/u
const labels =
  /^(?:results?|total|rolls?|rolled|dice|d\d+s?|\d+d\d+|orders?|options?|edit|ps|also|then|first|next|plan|note|ooc|ic|update|correction|actually|reason|and|ok|okay)$/

/** The name and the time in "Ann — Today at 5:26 PM". */
function dashedHeading(line: string): [name: string, time: string] | undefined {
  const [, name = '', time] = dashed.exec(line) ?? []
  if (time) return [name, time]
  const [, who = '', when = ''] = /^(.{0,80})(?:^|\s)—\s(.+)$/u.exec(line) ?? []
  return isStamp(when) ? [who, when] : undefined
}

/** A line of the compact display, with a time in another language put into figures. */
function withPlainTime(line: string): string {
  const [, short = '', rest = ''] = /^\[([^\]]{4,40})\](.*)$/.exec(line) ?? []
  const minute = minuteIn(short)
  if (minute === undefined || !(isStamp(short) || short.length < 14)) return line
  // The full date for screen readers may follow, and ends in the same time.
  const [, full = '', speech = rest] = fullDate.exec(rest) ?? []
  const hasDate = isStamp(full)
  if (!hasDate && bareStamp.test(short)) return line
  const day = /\d{4}/.test(hasDate ? full : short)
    ? dayIn(hasDate ? full : short, Infinity)
    : undefined
  const time = new Date(((day ?? 0) * minutesInDay + minute) * 60_000).toISOString()
  return `[${time.slice(day === undefined ? 11 : 0, 16).replace('T', ' ')}] ${hasDate ? speech : rest}`.trim()
}

/** The time that stands alone above each message after the first of a run. */
function isLoneStamp(line: string): boolean {
  return (
    bareStamp.test(line) ||
    (/^\[[^\]]+\](?:$|\S.*\d{4})/.test(line) && !line.includes(': ') && isStamp(line))
  )
}

/** Whether a line was added by the chat's own interface, as buttons, reactions and their counts are. */
function isInterface(lines: readonly string[], at: number): boolean {
  const line = lines[at] ?? ''
  const isCount = /^\d+$/.test(line) && picture.test(lines[at - 1] ?? '') && at > 1
  if (!isCount && !reactions.test(line)) return interfaceText.test(line)
  return !dashedHeading(lines[at - (isCount ? 2 : 1)] ?? '')
}

function isKnown(table: Table, name: string): boolean {
  return !!playerBehind(table, name) || isBystander(table, name) || isDiceBot(name)
}

/** The name and the time in "Ann 5:26 PM". */
function spacedHeading(table: Table, line: string): [name: string, time: string] | undefined {
  const [, name, time = ''] = spaced.exec(line) ?? []
  if (!name || name.split(' ').length >= 5) return undefined
  const isHeading = isKnown(table, name.replace(badge, '')) || /^(today|yesterday) at/i.test(time)
  return isHeading ? [name, time] : undefined
}

/** Cuts a paste into messages, in any of the ways that Discord copies them. */
class Chat {
  readonly messages: Message[] = [{ speaker: '', lines: [] }]
  private day: number | undefined

  constructor(
    private readonly table: Table,
    private readonly now: number,
    /** The GM typed the names, so there are no times. */
    private readonly isTyped: boolean,
  ) {}

  private get last(): Message {
    return this.messages.at(-1) as Message
  }

  take(copied: string): void {
    const line = copied.replace(editedMark, '')
    if (line) this.takeLine(line)
    if (line !== copied) this.last.isEdited = true
  }

  private takeLine(line: string): void {
    if (dayDivider.test(line)) return void (this.day = dayIn(line, this.now))
    const usual = dashedHeading(line)
    if (usual) return this.begin(...usual)
    if (isLoneStamp(line)) {
      const above = this.last.lines.at(-1) ?? ''
      if (isKnown(this.table, above.replace(badge, '')) || badge.test(above)) this.begin('', line)
      return
    }
    const [, when, isBot, who, text = ''] = compact.exec(line) ?? []
    // In the compact display, a message may be under the name before it.
    if (when && who && (line.startsWith('[') || isKnown(this.table, who))) {
      this.begin(isBot ? `${who} APP` : who, when)
      return void (text && this.last.lines.push(text))
    }
    const heading = spacedHeading(this.table, line)
    if (heading) return this.begin(...heading)
    if (!this.isTyped || !this.takeTypedName(line))
      this.last.lines.push(line.replace(leadingStamp, ''))
  }

  private takeTypedName(line: string): boolean {
    const [, name = line, text = ''] = typedName.exec(line) ?? []
    const { table, last } = this
    const isSpeaker = !!playerCalled(table, name) || isBystander(table, name) || isDiceBot(name)
    const isLabelled = name !== line
    // Under a player's name, a character's name heads that character's orders.
    const isCharacter = !isSpeaker && !!playerBehind(table, name)
    const isStranger = /^\p{Lu}[\p{L}\d_.]*$/u.test(name) && !labels.test(name.toLowerCase())
    const begins = isSpeaker
      ? !name.includes('@') && (isLabelled || !/[?!]/.test(line)) && name.split(' ').length < 4
      : isLabelled && (isCharacter ? !playerCalled(table, last.speaker) : isStranger && !last.isBot)
    if (!begins) return false
    const lines = isCharacter ? [line] : text ? [text] : []
    this.messages.push({ speaker: name, isBot: isDiceBot(name), lines })
    return true
  }

  private begin(heading: string, time: string): void {
    const { lines } = this.last
    let name = heading.replace(/\s*Role icon,.*$/i, '')
    let isBot = false
    // A badge or a role's icon pushes the name onto a line of its own.
    for (;;) {
      isBot ||= /(APP|BOT)$/.test(badge.exec(name)?.[0] ?? '')
      name = name.replace(badge, '').replace(/\s*\[\w{1,4}\],?\s*$/, '')
      if (name.trim() || lines.length === 0) break
      name = (lines.pop() ?? '').replace(/\s*Role icon,.*$/i, '')
    }
    const answers = this.dropPreview()
    const minute = minuteIn(time)
    // A time with no date is at the latest its last coming, which is enough to tell an older statement.
    const latest =
      minute === undefined ? undefined : Math.floor((this.now + clockSlack - minute) / minutesInDay)
    const day = dayIn(time, this.now) ?? this.day ?? latest
    const at = day === undefined ? undefined : day * minutesInDay + (minute ?? minutesInDay - 1)
    const speaker = name.trim()
    this.messages.push({
      speaker,
      isBot: isBot || isDiceBot(speaker),
      answers,
      minute,
      at,
      lines: [],
    })
  }

  /** Above a reply stands the message that it answers, which is not the last speaker's. */
  private dropPreview(): string | undefined {
    const { lines, speaker } = this.last
    const least = speaker ? 1 : 0
    const used = lines.findLastIndex((line) => /(?:^|\s)used(?:\s+\/?\w+)?$/.test(line))
    if (used >= 0 && used >= lines.length - 2) {
      const from = /^used/.test(lines[used] ?? '') ? used - 1 : used
      const name = lines[from]?.replace(/\s+used\b.*$/, '') ?? ''
      if (isKnown(this.table, name)) return (lines.splice(from), name)
    }
    const named = lines.at(-2) ?? ''
    const isName = named.startsWith('@') || !!playerCalled(this.table, named)
    if (
      lines.length - 2 >= least &&
      isKnown(this.table, named) &&
      (isName || isBystander(this.table, named))
    )
      return (lines.splice(-2), named)
    if (lines.length <= least) return undefined
    const shown = speakerKey(lines.at(-1) ?? '')
    const quoted = this.messages.slice(-previewReach).findLast((message) => {
      const own = message === this.last ? message.lines.slice(0, -1) : message.lines
      const whole = speakerKey(own.join(' '))
      return [whole, speakerKey(message.speaker) + whole].some(
        (text) => whole && (text === shown || (shown.length > 15 && text.startsWith(shown))),
      )
    })
    if (quoted) lines.pop()
    return quoted?.speaker
  }
}

/** `now` is the time of the paste. With `isOneMessage`, a name before a colon begins no new one. */
export function* messagesIn(
  text: string,
  table: Table,
  now: number,
  isOneMessage = false,
): Pausing<Message[]> {
  const lines: string[] = []
  let isTyped = !isOneMessage
  for (const copied of text.replace(invisibleMarks, '').split(/\r\n?|\n/)) {
    const tidy = copied.replace(/\s+/g, ' ').trim()
    const line = withPlainTime(tidy.replace(doubledStamp, '[$1] ').trim())
    if (line) lines.push(line)
    isTyped &&= !(dashedHeading(line) ?? spacedHeading(table, line)) && !compact.test(line)
    yield
  }
  const chat = new Chat(table, now, isTyped)
  for (const [at, line] of lines.entries())
    yield isInterface(lines, at) ? undefined : chat.take(line)
  return chat.messages.filter((message) => message.lines.length > 0)
}
