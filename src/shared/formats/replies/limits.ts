import { Refusal } from '../../refusal'
import { formatNumber } from '../../words'
import type { ReplyState } from './reply-state'

/** More orders and dice than this are too many to look over, and slow to read. */
export const mostItems = 150

export const tooManyItems = (): Refusal =>
  new Refusal(
    'replies/limit',
    `That holds more than ${mostItems} orders and dice. Paste less at once.`,
  )

export function checkSize(reply: ReplyState): void {
  if (reply.items.length > mostItems) throw tooManyItems()
}

const pasteLimits = { characters: 200_000, line: 4000 } as const

export function checkLength(text: string): void {
  const hasLongLine = text.split('\n').some(({ length }) => length > pasteLimits.line)
  if (text.length <= pasteLimits.characters && !hasLongLine) return
  const [all, line] = [pasteLimits.characters, pasteLimits.line].map(formatNumber)
  throw new Refusal(
    'replies/limit',
    `Paste at most ${all} characters at once, and ${line} in a line.`,
  )
}
