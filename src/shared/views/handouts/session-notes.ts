import { sortBy } from 'es-toolkit'
import { dateAt, type Hour } from '../../calendar'
import type { Id } from '../../campaign/id'
import type { GameSession } from '../../campaign/records'
import { nameOf } from '../../campaign/state'
import type { Line, Link, Note } from '../../formats/notes/note'
import { noteText } from '../../formats/notes/text'
import { linesOfSection } from '../../formats/recap/markdown'
import { nothingHappened } from '../../formats/recap/recap'
import { groupsOf } from '../../groups'
import { byName } from '../../words'
import { entriesOf, type DatedEntry } from '../journal/entries'
import { recapOf } from '../journal/recap-document'
import type { Reader } from '../reader'
import type { NotedItem } from './item-notes'
import { holderLink, linkList, section } from './note-parts'

/** The downtime that led up to a session, or that has passed since the last. */
interface Stretch {
  link: Link
  session?: GameSession
  from: Hour
  to: Hour
}

export interface NotedSession {
  note: Note
  link: Link
  /** Those of whom it tells. */
  characters: Set<Id>
}

function stretchesOf({ state }: Reader): Stretch[] {
  const sessions = sortBy([...state.sessions.values()], ['at'])
  const label = sessions.length > 0 ? 'Since the last session' : 'The story so far'
  return [...sessions, undefined].map((session, at) => ({
    link: session ? { to: `session ${session.id}`, label: session.name } : { to: 'since', label },
    session,
    from: Math.min(sessions[at - 1]?.at ?? state.began, state.now),
    to: session?.at ?? Infinity,
  }))
}

/** Reads the journal once, newest first, and holds only one stretch's entries at a time. */
async function* withEntries(
  reader: Reader,
  stretches: readonly Stretch[],
): AsyncGenerator<[number, DatedEntry[]]> {
  let at = stretches.length - 1
  let entries: DatedEntry[] = []
  for await (const found of entriesOf(reader)) {
    for (const dated of found) {
      while (dated.at <= (stretches[at - 1]?.to ?? -Infinity)) {
        yield [at--, entries.reverse()]
        entries = []
      }
      entries.push(dated)
    }
  }
  while (at >= 0) yield [at--, entries.splice(0).reverse()]
}

/** A recap's section for each character, by name, and then the party's. */
function recapParts(
  reader: Reader,
  entries: readonly DatedEntry[],
  { from, to }: Stretch,
): { character: Id | null; name: string; lines: string[] }[] {
  const parts = groupsOf(entries, ({ entry }) => entry.character).map((own) => {
    const { character } = own[0].entry
    const { sections } = recapOf(reader, own, { from, to, characters: [] })
    const lines = sections.flatMap((one) => linesOfSection(one, noteText))
    return { character, name: character ? nameOf(reader.state, character) : '', lines }
  })
  return parts
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => Number(!a.character) - Number(!b.character) || byName(a, b))
}

/** A note for each session, oldest first, and one for what has happened since the last. */
export async function notedSessions(
  reader: Reader,
  items: readonly NotedItem[],
): Promise<NotedSession[]> {
  const { state, calendar } = reader
  const stretches = stretchesOf(reader)
  const itemsIn = stretches.map(() => new Set<Link>())
  for (const { link, lots } of items) {
    for (const { at } of lots.flatMap(({ history = [] }) => history))
      itemsIn[stretches.findIndex(({ to }) => at <= to)]?.add(link)
  }

  const noted: NotedSession[] = []
  for await (const [at, entries] of withEntries(reader, stretches)) {
    const stretch = stretches[at] as Stretch
    const { link, session, from, to } = stretch
    const parts = recapParts(reader, entries, stretch)
    const characters = new Set(parts.flatMap(({ character }) => character ?? []))
    const date = dateAt(calendar, session?.at ?? state.now)
    const since = dateAt(calendar, Math.min(from, to))
    const told = parts.flatMap(({ character, lines }): Line[][] => [
      [character ? ['## ', holderLink(state, character)] : '## The party'],
      lines,
    ])
    const note: Note = {
      key: link.to,
      folder: 'Sessions',
      name: link.label,
      properties: {
        type: 'session',
        date,
        played: session?.playedOn,
        characters: [...characters].map((id) => holderLink(state, id)),
        previous: stretches[at - 1]?.link,
        next: stretches[at + 1]?.link,
      },
      blocks: [
        [`*${noteText(since === date ? date : `${since} to ${date}`)}*`],
        ...(told.length > 0 ? told : [[nothingHappened]]),
        ...section('Items', linkList([...(itemsIn[at] ?? [])].sort(byLabel))),
      ],
    }
    noted.push({ note, link, characters })
  }
  return noted.reverse()
}

export function byLabel(a: Link, b: Link): number {
  return byName({ name: a.label }, { name: b.label })
}
