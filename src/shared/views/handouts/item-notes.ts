import { partition, sortBy, uniq } from 'es-toolkit'
import { totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { stockKinds, type Lot } from '../../campaign/lot'
import { footOf, hasCard, passageAsMarkdown, type Passage } from '../../formats/cards/card'
import type { Line, Link, Note } from '../../formats/notes/note'
import { noteText } from '../../formats/notes/text'
import { groupedBy, groupsOf } from '../../groups'
import { formatNumber } from '../../words'
import type { Reader } from '../reader'
import { cardOf } from './cards'
import { bullet, holderLink, section } from './note-parts'

/** A magic item, or all the potions or scrolls that are alike. */
export interface NotedItem {
  note: Note
  link: Link
  lots: Lot[]
  /** How many each holder has. */
  held: Map<Id, number>
}

function notedItem(reader: Reader, key: string, lots: [Lot, ...Lot[]]): NotedItem {
  const { state } = reader
  const card = cardOf(reader, lots[0])
  const byHolder = groupsOf(lots, ({ holder }) => holder)
  const held = new Map(byHolder.map((own) => [own[0].holder, totalOf(own)]))
  const [story, rest] = partition(card.passages, ({ type }) => type === 'story')
  const written = (passage: Passage): string => passageAsMarkdown(passage, noteText)
  const makers = uniq(lots.flatMap(({ magic }) => magic?.maker?.id ?? []))
  const maker = makers.length === 1 ? card.maker : undefined
  const secrets = lots.flatMap(({ secret, holder }): Line[] =>
    secret ? [[`${bullet('', secret)} (`, holderLink(state, holder), ')']] : [],
  )
  const spoils = lots.length === 1 ? card.spoils : undefined
  const note: Note = {
    key,
    folder: 'Items',
    name: card.name,
    properties: {
      type: 'item',
      kind: stockKinds[card.kind],
      holders: [...held.keys()].map((holder) => holderLink(state, holder)),
      quantity: totalOf(lots),
      maker: maker && { to: holderLink(state, makers[0] ?? '').to, label: maker },
      value: card.value,
    },
    blocks: [
      [`*${noteText([stockKinds[card.kind], ...footOf({ ...card, maker, spoils })].join(' · '))}*`],
      rest.map(written),
      ...section('Secret', secrets),
      ...section(
        'Held by',
        [...held].map(([holder, count]) => ['- ', holderLink(state, holder), times(count)]),
      ),
      ...section('Story', story.map(written)),
    ],
  }
  return { note, link: { to: key, label: card.name }, lots, held }
}

export function times(count: number): string {
  return count === 1 ? '' : ` ×${formatNumber(count)}`
}

/** A lot's id could give a secret away, so an item is known by its good and when it came. */
export function notedItems(reader: Reader): NotedItem[] {
  const lots = sortBy([...reader.state.lots.values()].filter(hasCard), ['acquired'])
  const counts = new Map<string, number>()
  const keyOf = ({ kind, good, acquired, magic, note = '', revealed }: Lot): string => {
    if (kind !== 'item') {
      const powers = magic?.powers.map(({ label, detail, charges }) => [label, detail, charges])
      return JSON.stringify([good, kind, powers, magic?.charges, note, revealed])
    }
    const key = `item ${good} ${acquired}`
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return `${key} ${counts.get(key)}`
  }
  return [...groupedBy(lots, keyOf)].map(([key, same]) => notedItem(reader, key, same))
}
