import { dateAt } from '../../calendar'
import { amountOf, goodName } from '../../campaign/good'
import { lotsOf, purseOf, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { formatMoney } from '../../campaign/money-text'
import type { Place, Store } from '../../campaign/records'
import { existing } from '../../campaign/state'
import { hasCard } from '../../formats/cards/card'
import { filesOf } from '../../formats/notes/files'
import type { Line, Link, Note, Notebook, NoteFile } from '../../formats/notes/note'
import { noteText } from '../../formats/notes/text'
import { groupsOf } from '../../groups'
import { byName } from '../../words'
import { pageOf } from '../players/character-page'
import { forPlayers } from '../players/filter'
import type { Reader } from '../reader'
import { timelineRows, type TimelineRow } from '../timeline/rows'
import { notedItems, times, type NotedItem } from './item-notes'
import { bullet, holderLink, linkList, paragraphs, section } from './note-parts'
import { byLabel, notedSessions, type NotedSession } from './session-notes'

interface Sources {
  reader: Reader
  items: readonly NotedItem[]
  sessions: readonly NotedSession[]
}

function purseIn({ state }: Reader, holder: Id): string | undefined {
  const money = purseOf(state, holder)
  return money > 0 ? formatMoney(state.settings.currency, money) : undefined
}

function belongings({ reader, items }: Sources, holder: Id): Note['blocks'] {
  const { state } = reader
  const held = items
    .filter((item) => item.held.has(holder))
    .sort((a, b) => byLabel(a.link, b.link))
    .map(({ link, held }): Line => ['- ', link, times(held.get(holder) ?? 1)])
  const plain = lotsOf(state, holder).filter((lot) => !hasCard(lot))
  const stock = groupsOf(plain, ({ good }) => good)
    .map((same) => {
      const [{ good }] = same
      const secrets = same.flatMap(({ secret }) => (secret ? ` (Secret: ${secret})` : []))
      const text = amountOf(state, good, totalOf(same)) + secrets.join('')
      return { name: goodName(state, good), line: bullet('', text) }
    })
    .sort(byName)
  const purse = purseIn(reader, holder)
  return [
    ...section('Items', held),
    ...section('Stock', [...(purse ? [bullet('', purse)] : []), ...stock.map(({ line }) => line)]),
  ]
}

function characterNote(sources: Sources, row: TimelineRow): Note {
  const { reader, sessions } = sources
  const { state, calendar } = reader
  const { role, employer, notes } = existing(state.characters, row.id)
  const page = pageOf(reader, row)
  const sheet = page.sheet.map(({ label, value, items = [] }) => {
    const list = items.map(({ name, detail }) => (detail ? `${name} (${detail})` : name))
    return bullet(label, value ?? list.join(', '))
  })
  const queue = page.orders.map(({ title, paused, progress, repeat }) =>
    bullet(title, [paused && 'Paused', progress, repeat].filter(Boolean).join('; ')),
  )
  const conditions = page.conditions.map(({ label, detail, until, secret }) => {
    const parts = [detail, until !== null && `Until ${dateAt(calendar, until)}`, secret && 'Secret']
    return bullet(label, parts.filter(Boolean).join('; '))
  })
  const lore = groupsOf(page.lore, ({ group }) => group).flatMap((lines) =>
    section(
      lines[0].group,
      lines.map(({ label, detail }) => bullet(label, detail)),
    ),
  )
  const appearances = sessions.filter(({ characters }) => characters.has(row.id))
  return {
    key: holderLink(state, row.id).to,
    folder: 'Characters',
    name: row.name,
    properties: {
      type: role ?? 'character',
      player: page.player,
      rules: page.game,
      employer: employer ? holderLink(state, employer) : undefined,
      doing: page.doing,
      purse: purseIn(reader, row.id),
    },
    blocks: [
      ...section('Sheet', sheet),
      ...section('Work', queue),
      ...section('Conditions', conditions),
      ...belongings(sources, row.id),
      ...lore,
      ...section('The GM’s notes', paragraphs(notes)),
      ...section('Sessions', linkList(appearances.map(({ link }) => link))),
    ],
  }
}

function storeNote(sources: Sources, { id, name, users }: Store): Note {
  const { state } = sources.reader
  return {
    key: holderLink(state, id).to,
    folder: 'Stores',
    name,
    properties: {
      type: 'store',
      users: users?.map((user) => holderLink(state, user)),
      purse: purseIn(sources.reader, id),
    },
    blocks: belongings(sources, id),
  }
}

function placeNote({ state, rulebook }: Reader, place: Place): Note {
  const kind = rulebook.placeKind(place.kind)
  const { facts, list, drawing } = kind.chart(place, state)
  const rowOf = (cells: readonly string[]): string => `| ${cells.map(noteText).join(' | ')} |`
  const head = [rowOf(list.columns), `|${' --- |'.repeat(list.columns.length)}`]
  return {
    key: `place ${place.id}`,
    folder: 'Places',
    name: place.name,
    properties: { type: 'place', kind: kind.label },
    blocks: [
      facts.map(({ label, value }) => bullet(label, value)),
      ...section(list.title, list.rows.length > 0 ? [...head, ...list.rows.map(rowOf)] : []),
      ...section('Veins', drawing?.veins.map(({ label, detail }) => bullet(label, detail)) ?? []),
    ],
  }
}

/** The campaign as linked notes, with as much as this reader may know. */
export async function notebookOf(reader: Reader): Promise<Notebook> {
  const { name, state, calendar, isForPlayers } = reader
  const items = notedItems(reader)
  const sessions = await notedSessions(reader, items)
  const sources = { reader, items, sessions }
  const rows = new Map(timelineRows(reader).characters.map((row) => [row.id, row]))
  // Each list is oldest first, so a newcomer never takes the file of one who has the same name.
  const shelves = {
    Characters: [...state.characters.keys()].map((id) =>
      characterNote(sources, existing(rows, id)),
    ),
    Places: [...state.places.values()].map((place) => placeNote(reader, place)),
    Stores: [...state.stores.values()].map((store) => storeNote(sources, store)),
    Sessions: sessions.map(({ note }) => note),
    Items: items.map(({ note }) => note),
  }
  const campaign: Link = { to: 'campaign', label: name }
  const contents: Note = {
    key: campaign.to,
    folder: '',
    name,
    properties: { type: 'campaign', date: dateAt(calendar, state.now) },
    blocks: Object.entries(shelves).flatMap(([heading, notes]) => {
      const links = notes.map((note) => ({ to: note.key, label: note.name }))
      return section(heading, linkList(heading === 'Sessions' ? links : links.sort(byLabel)))
    }),
  }
  const notes = [...Object.values(shelves).flat(), contents].map((note) => ({
    ...note,
    properties: { ...note.properties, campaign, tags: [`athanor/${note.properties.type}`] },
  }))
  return { campaign: name, audience: isForPlayers ? 'players' : 'gm', notes }
}

export async function noteFiles(
  reader: Reader,
  { audience }: Pick<Notebook, 'audience'>,
): Promise<NoteFile[]> {
  return filesOf(await notebookOf(audience === 'gm' ? reader : forPlayers(reader)))
}
