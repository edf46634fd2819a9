import { oneOf, raw } from '../language/patterns'
import type { Table } from '../types'
import { isBystander, isDiceBot, playerBehind } from './speakers'
import { dayIn, isStamp, minuteIn, minutesInDay, stamp } from './stamps'

// The kinds of line that Discord copies, besides what people wrote.

const pattern = (source: string): RegExp => new RegExp(source, 'iu')
const dashed = pattern(`^(.{0,80}?)\\s*(?:[—–]|\\s-\\s)\\s*(${stamp})$`)
/** A line of the compact display: "[5:26 PM] Ann: a shield". */
export const compact = pattern(
  `^\\[?(${stamp})\\]?\\s*(?:(APP|BOT)\\s*)?([^:]{1,40}?)\\s*:(?:\\s+(.*))?$`,
)
const spaced = pattern(`^(.{1,50}?)\\s+[•·]?\\s*(${stamp})$`)
const bareStamp = pattern(`^\\[?(${stamp})\\]?$`)
export const leadingStamp = pattern(`^\\[(${stamp})\\]\\s*`)
/** A time, and then the same in full, which Discord keeps for screen readers. */
export const doubledStamp = pattern(`^\\[?(?:${stamp})\\]?(?=\\p{L}+day)(${stamp})\\s*`)
const fullDate = /^(\S.{5,50}?\d{4}.{0,25}?\d[:.]\d\d(?: ?(?:[ap]\.? ?m\b\.?|Uhr))?)\s*(.*)$/i
export const editedMark =
  /\s*\((?:edited|bearbeitet|modifié|editado|modificato|bewerkt|rediger(?:ad|et|t)|muokattu|edytowane|upraveno|изменено|編集済)\).*/i
/** A name that the GM typed before a message: "Ann: a shield". */
export const typedName = /^\**([^:>]{1,40}?)\**\s*(?::\**(?:\s+|$)|\s[—–-]\s)(.*)$/u
export const invisibleMarks = /[\u200b\u200e\u200f\u2066-\u2069\ufeff]/g
/** The tag that Discord puts after a name. */
export const badge = /(?:^|\s|(?<=[a-z]))(?:✓\s*)?(?:APP|BOT|OP)$/
const interfaceText = new RegExp(
  raw`^` +
    oneOf(raw`new(?: messages?)?, image, gif, spoiler,
    click to (?:react|see attachment), add reaction, edit, reply, forward, more, delete, download,
    [[\]], message [#@].*, [<←]? ?#\s?[a-z][\w-]*(?: >)?, .* (?:is|are) typing.*,
    .* pinned a message.*, \d+ (?:online|members|new messages?).*, original message was deleted`) +
    raw`$`,
  'i',
)
const picture = /^(?::\w+:|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f|\s)+$/u
const reactions = /^(?:(?::\w+:|\p{Extended_Pictographic}\p{Emoji_Modifier}?\ufe0f?)\s*\d+\s*)+$/u
/** Words before a colon that are no speaker’s name. */
export const labels = new RegExp(
  raw`^` +
    oneOf(raw`results?, total, rolls?, rolled, dice, d\d+s?, \d+d\d+, orders?,
    options?, edit, ps, also, then, first, next, plan, note, ooc, ic, update, correction,
    actually, reason, and, ok, okay`) +
    raw`$`,
)

/** The name and the time in "Ann — Today at 5:26 PM". */
export function dashedHeading(line: string): [name: string, time: string] | undefined {
  const [, name = '', time] = dashed.exec(line) ?? []
  if (time) return [name, time]
  const [, who = '', when = ''] = /^(.{0,80})(?:^|\s)—\s(.+)$/u.exec(line) ?? []
  return isStamp(when) ? [who, when] : undefined
}

/** A line of the compact display, with a time in another language put into figures. */
export function withPlainTime(line: string): string {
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
export function isLoneStamp(line: string): boolean {
  return (
    bareStamp.test(line) ||
    (/^\[[^\]]+\](?:$|\S.*\d{4})/.test(line) && !line.includes(': ') && isStamp(line))
  )
}

/** Whether a line was added by the chat's own interface, as buttons, reactions and their counts are. */
export function isInterface(lines: readonly string[], at: number): boolean {
  const line = lines[at] ?? ''
  const isCount = /^\d+$/.test(line) && picture.test(lines[at - 1] ?? '') && at > 1
  if (!isCount && !reactions.test(line)) return interfaceText.test(line)
  return !dashedHeading(lines[at - (isCount ? 2 : 1)] ?? '')
}

export function isKnown(table: Table, name: string): boolean {
  return !!playerBehind(table, name) || isBystander(table, name) || isDiceBot(name)
}

/** The name and the time in "Ann 5:26 PM". */
export function spacedHeading(
  table: Table,
  line: string,
): [name: string, time: string] | undefined {
  const [, name, time = ''] = spaced.exec(line) ?? []
  if (!name || name.split(' ').length >= 5) return undefined
  const isHeading = isKnown(table, name.replace(badge, '')) || /^(today|yesterday) at/i.test(time)
  return isHeading ? [name, time] : undefined
}
