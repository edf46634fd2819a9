import { list, record, text, type JsonRecord } from '../../loose-json'
import { at, atMost, characterFileLimits, nameOf } from '../values'

/** An actor or one of its items. */
export interface FoundryDocument {
  id: string
  name: string
  type: string
  system: JsonRecord
  flags: JsonRecord
  effects: JsonRecord[]
  /** The library entry that it was made from. */
  source: string
}

export interface Actor extends FoundryDocument {
  items: FoundryDocument[]
}

export function documentOf(value: unknown, unnamed = 'Unnamed item'): FoundryDocument {
  const fields = record(value)
  return {
    id: nameOf(fields._id),
    name: nameOf(fields.name, unnamed),
    type: text(fields.type),
    // Before Foundry 10, `system` was called `data`.
    system: record(fields.system ?? fields.data),
    flags: record(fields.flags),
    effects: list(fields.effects).map(record),
    source: text(at(fields, '_stats.compendiumSource') ?? at(fields, 'flags.core.sourceId')),
  }
}

/** An export has no `_id`. Newer ones name their origin, and all have the id in the file's name. */
function idOf(fields: JsonRecord, fileName: string): string {
  const origin = at(fields, '_stats.exportSource.uuid') ?? at(fields, 'flags.exportSource.uuid')
  return (
    nameOf(fields._id) ||
    (/\bActor\.(\w{16})$/.exec(text(origin))?.[1] ??
      /fvtt-Actor-.*-([A-Za-z\d]{16})(?: ?\(\d+\))?\.json$/.exec(fileName)?.[1] ??
      '')
  )
}

export function actorOf(fields: JsonRecord, fileName: string): Actor {
  const items = atMost(list(fields.items), characterFileLimits.entries, 'items, feats and spells')
  return {
    ...documentOf(fields, 'Unnamed character'),
    id: idOf(fields, fileName),
    items: items.map((item) => documentOf(item)),
  }
}

export function itemsOfType({ items }: Actor, ...types: string[]): FoundryDocument[] {
  return items.filter(({ type }) => types.includes(type))
}

/** Finds items by id. An id that is blank or matches nothing finds none. */
export function itemFinder({ items }: Actor): (id: unknown) => FoundryDocument | undefined {
  const byId = new Map(items.filter(({ id }) => id !== '').map((item) => [item.id, item]))
  return (id) => byId.get(text(id))
}
