import { isEqual, memoize, uniq } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { idOf, withNamesOf } from '../../campaign/catalogue'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import { overlaps, recapMarksOf, type RecapMark } from '../../journal/recap-marks'
import { wholeAudience, whoseNews } from '../players/audience'
import { forPlayers } from '../players/filter'
import type { GmReader, Reader } from '../reader'
import { storedEntries, type DatedEntry } from './entries'
import {
  compare,
  postedHistories,
  type Comparison,
  type Period,
  type PostedHistory,
} from './posted'

/** A journal line on its way to the players. */
export interface Addressed extends DatedEntry {
  /** Whom it is for, if others whose news it is have had it already. */
  onlyFor?: readonly Id[]
}

/** What a player, or everyone, has yet to be told. Each list is oldest first. */
interface News {
  /** The players' reader. It can also name what only a posted history knew. */
  reader: Reader
  fresh: Addressed[]
  /** What was posted and no longer holds, and what has since come into the hours that were posted. */
  withdrawn: Addressed[]
  late: Addressed[]
  /** The lines of the period that are left out since they were posted. Only a period has them. */
  posted: DatedEntry[]
  /** The player's characters. For everyone there is no list. */
  characters?: readonly Id[]
  /** When the last recap that these readers had was posted. */
  lastPosted?: Hour
  /** To send with `recap/mark` once all of this is posted. */
  mark: RecapMark
}

/** Finds, for a player and the ids through which news reaches them, the marks that told of it. */
class Marks {
  constructor(
    private readonly all: readonly RecapMark[],
    private readonly state: Campaign,
  ) {}

  /** The marks that told of a character's news or of a player's share of the party's, newest first. */
  private readonly through = memoize((id: Id): RecapMark[] => {
    const isPlayer = ({ player }: RecapMark): boolean => idOf(this.state, 'players', player) === id
    const marks = this.all
      .filter((mark) => mark.player === '' || isPlayer(mark) || mark.characters?.includes(id))
      .reverse()
    const last = marks.findIndex((mark) => this.coversAll(mark, id))
    return last < 0 ? marks : marks.slice(0, last + 1)
  })

  private coversAll({ from, withoutParty, characters }: RecapMark, id: Id): boolean {
    return from === undefined && (!withoutParty || !!characters?.includes(id))
  }

  bearingOn(ids: readonly Id[]): RecapMark[] {
    const bearing = new Set(ids.flatMap(this.through))
    return this.all.filter((mark) => bearing.has(mark))
  }

  /** Whether some of this news has never been posted from its beginning. */
  leaveGap(ids: readonly Id[]): boolean {
    return ids.some((id) => !this.through(id).some((mark) => this.coversAll(mark, id)))
  }

  /** The newest mark that covers a line. It decides what the player knows of that hour. */
  covering({ entry, at }: DatedEntry, ids: readonly Id[]): RecapMark | undefined {
    let newest: RecapMark | undefined
    for (const id of ids) {
      const mark = this.through(id).find(
        (one) =>
          overlaps(one, at, at) &&
          (!one.withoutParty || entry.bookkeeping || one.characters?.includes(id)),
      )
      if (mark && (!newest || this.all.indexOf(mark) > this.all.indexOf(newest))) newest = mark
    }
    return newest
  }
}

/** The ids through which news reaches one player, or anyone. */
function idsOf(state: Campaign, player: Id): Id[] {
  const audience = wholeAudience(state)
  return player ? uniq([player, ...(audience.get(player) ?? [])]) : [...audience.values()].flat()
}

/** A state that also knows the characters, goods and players that were posted and then undone. */
function knowingAll(state: Campaign, histories: readonly PostedHistory[]): Campaign {
  return histories.reduceRight(
    (known, { reader, isUndone }) => (isUndone ? withNamesOf(known, reader.state) : known),
    state,
  )
}

const lastRead = new WeakMap<Campaign, { hours: Period; entries: DatedEntry[] }>()

/**
 * Statements ask for each player's news in turn, and most players' come from the same lines. Those
 * can be a year's, so only the last reading is kept, and only until the campaign changes.
 */
async function sharedEntries(present: Reader, hours: Period): Promise<DatedEntry[]> {
  const last = lastRead.get(present.state)
  if (last && isEqual(last.hours, hours)) return last.entries
  const entries = await storedEntries(present, hours)
  lastRead.set(present.state, { hours, entries })
  return entries
}

/**
 * What is untold, of all time or of a period. The histories that were posted are still in the
 * journal, so they are read again and compared with the present one.
 */
export async function newsFor(gm: GmReader, asked: Id, period?: Period): Promise<News> {
  const present = forPlayers(gm)
  const historiesFor = postedHistories(gm)
  const player = asked && idOf(present.state, 'players', asked)
  const { from = -Infinity, to = Infinity } = period ?? {}
  const all = recapMarksOf(gm.session.record).filter((mark) => overlaps(mark, from, to))
  const marks = new Marks(all, present.state)

  const known = await historiesFor(marks.bearingOn(idsOf(present.state, player)))
  const state = knowingAll(present.state, known)
  const ids = idsOf(state, player)
  const bearing = marks.bearingOn(ids)
  const histories = await historiesFor(bearing)
  const since =
    period || marks.leaveGap(ids) ? from : Math.min(...histories.map((one) => one.since))
  const entries = await sharedEntries(present, { from: since, to })
  const compared = new Map<number, Comparison>()
  for (const history of histories)
    compared.set(history.head, await compare(history, entries, { from, to }))

  const audienceOf = whoseNews(state)
  /** The line as it goes to those of its players who pass a test, if any do. */
  function addressed(dated: DatedEntry, needs: (mark?: RecapMark) => boolean): Addressed[] {
    const audience = audienceOf(dated.entry)
    const readers = player ? (audience.has(player) ? [player] : []) : [...audience.keys()]
    const needing = readers.filter((one) => needs(marks.covering(dated, audience.get(one) ?? [])))
    if (needing.length === 0) return []
    return [needing.length < readers.length ? { ...dated, onlyFor: needing } : dated]
  }

  const withdrawn = [...compared]
    .flatMap(([head, { gone }]) =>
      gone.flatMap((dated) => addressed(dated, (mark) => mark?.head === head)),
    )
    .sort((a, b) => a.at - b.at)

  const [fresh, late, posted]: [Addressed[], Addressed[], DatedEntry[]] = [[], [], []]
  for (const dated of entries) {
    let isLate = false
    let isTheirs = false
    const [untold] = addressed(dated, (mark) => {
      const history = mark && compared.get(mark.head)
      isTheirs = true
      if (history?.had(dated)) return false
      // More can happen in the very hour of a recap, without any change to the past.
      if (history) isLate ||= dated.at < history.now || dated.at === history.gone.at(-1)?.at
      return true
    })
    if (untold) (isLate ? late : fresh).push(untold)
    else if (period && isTheirs) posted.push(dated)
  }

  const characters = player ? ids.filter((id) => id !== player) : undefined
  return {
    reader: { ...present, state },
    fresh,
    withdrawn,
    late,
    posted,
    characters,
    lastPosted: bearing.findLast((mark) => mark.from === undefined)?.to,
    mark: { player, characters, head: gm.head, ...(period ?? { to: state.now }) },
  }
}
