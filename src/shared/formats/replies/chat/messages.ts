import type { Pausing } from '../../../finish'
import type { Message, Table } from '../types'
import {
  badge,
  compact,
  dashedHeading,
  doubledStamp,
  editedMark,
  invisibleMarks,
  isInterface,
  isKnown,
  isLoneStamp,
  labels,
  leadingStamp,
  spacedHeading,
  typedName,
  withPlainTime,
} from './lines'
import { isBystander, isDiceBot, playerBehind, playerCalled, speakerKey } from './speakers'
import { dayDivider, dayIn, minuteIn, minutesInDay } from './stamps'

/** A phone's clock may be this many minutes ahead of the GM's. */
const clockSlack = 10

/** The message that a reply answers is looked for among this many before it. */
const previewReach = 100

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
