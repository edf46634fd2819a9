import { memoize, uniq } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Campaign } from '../../campaign/state'
import { groupedBy } from '../../groups'
import type { RecapMark } from '../../journal/recap-marks'
import { forPlayers } from '../players/filter'
import { readerAt, type GmReader, type Reader } from '../reader'
import { storedEntries, type DatedEntry } from './entries'
import { revisedNotes } from './revised-notes'

export interface Period {
  from: Hour
  to: Hour
}

/** The campaign as it stood when a recap was posted. */
export interface PostedHistory {
  head: number
  now: Hour
  /** It reads that history as the players knew it. */
  reader: Reader
  /** Before this hour, it is the same as the present history. */
  since: Hour
  /** An undo or a rewind has left it behind. */
  isUndone: boolean
}

/** A note that the GM has since made secret is not quoted again, even to take it back. */
function withoutNewSecrets(then: Campaign, present: Campaign): Campaign {
  const journalNotes = new Map(then.journalNotes)
  for (const { id, secret, revisedAt } of revisedNotes(present)) {
    const note = journalNotes.get(id)
    if (note && secret && !note.secret) journalNotes.set(id, { ...note, secret, revisedAt })
  }
  return { ...then, journalNotes }
}

/** Gives the histories behind some marks, in their order. */
export function postedHistories(
  gm: GmReader,
): (marks: readonly RecapMark[]) => Promise<PostedHistory[]> {
  const { history } = gm.session
  const historyAt = memoize(async (head: number): Promise<PostedHistory> => {
    const fork = await history.index.commonAncestor(gm.head, head)
    const isUndone = fork.id !== head
    const revisedSinceIn = (state: Campaign): Hour[] =>
      revisedNotes(state)
        .filter(({ at, revisedAt = at }) => at <= fork.to && revisedAt >= fork.to)
        .map(({ at }) => at)
    const revised = revisedSinceIn(gm.state)
    // Where the present only went on from there, its state serves, and none has to be folded.
    const state =
      isUndone || revised.length > 0
        ? withoutNewSecrets(await history.stateAt(head), gm.state)
        : gm.state
    return {
      head,
      now: (await history.commit(head)).to,
      reader: forPlayers(readerAt(gm.session, head, state)),
      since: Math.min(fork.to, ...revised, ...revisedSinceIn(state)),
      isUndone,
    }
  })
  return async (marks) => {
    const histories: PostedHistory[] = []
    for (const head of uniq(marks.map((mark) => mark.head))) histories.push(await historyAt(head))
    return histories
  }
}

export interface Comparison {
  now: Hour
  /** Whether the posted history had this line of the present one. */
  had(dated: DatedEntry): boolean
  /** Its lines that the present one lacks. */
  gone: DatedEntry[]
}

/** Two lines are the same if they read the same, so work that is redone alike needs no correction. */
export async function compare(
  { reader, since, now }: PostedHistory,
  present: readonly DatedEntry[],
  { from, to }: Period,
): Promise<Comparison> {
  const { calendar } = reader
  const keyOf = ({ entry: { character, title, detail, changes = [] }, at }: DatedEntry): string =>
    JSON.stringify([character, title, detail || '', changes, calendar.dayAt(at)])
  const posted = await storedEntries(reader, { from: Math.max(since, from), to })
  const unmatched = groupedBy(posted, keyOf)
  const matched = new Set<DatedEntry>()
  const lastDay = calendar.dayAt(now)
  for (const dated of present) {
    if (dated.at < since) continue
    if (calendar.dayAt(dated.at) > lastDay) break
    const match = unmatched.get(keyOf(dated))?.shift()
    if (match) matched.add(dated).add(match)
  }
  return {
    now,
    had: (dated) => dated.at < since || matched.has(dated),
    gone: posted.filter((dated) => !matched.has(dated)),
  }
}
