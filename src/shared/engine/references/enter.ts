import { omit } from 'es-toolkit'
import {
  firstId,
  isCatalogue,
  recordCalled,
  recordOf,
  type Catalogue,
  type Catalogued,
} from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import type { Fact } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import type { Campaign, Shelves } from '../../campaign/state'
import { accept } from '../../forms/describe'
import type { Fields } from '../../forms/fields'
import { rewriteValues, staysText, type Rewriter } from '../../forms/references'
import type { JsonObject } from '../../json'
import { merged } from '../../merged'
import { sameName } from '../../words'
import { Draft } from '../draft'

/** Saves a catalogue's record. */
export function saveRecord<C extends Catalogue>(draft: Draft, shelf: C, record: Shelves[C]): void {
  draft.emit({ type: 'saved', shelf, record } as Fact)
}

/**
 * The id of a record that is wanted again, which brings it back if it was removed. If another has
 * taken its name meanwhile, it comes back as "Iron 2".
 */
function inUse(draft: Draft, catalogue: Catalogue, found: Catalogued): Id {
  if (!found.removed) return found.id
  const record = omit(found, ['removed'])
  const isFree = (name: string): boolean =>
    (recordCalled(draft.state, catalogue, name) ?? record).id === record.id
  let { name } = record
  for (let count = 2; !isFree(name); count++) name = `${record.name} ${count}`
  const renamed = name !== record.name && { name, firstName: record.firstName ?? record.name }
  saveRecord(draft, catalogue, { ...record, ...renamed })
  return record.id
}

function unusedId(state: Campaign, catalogue: Catalogue, name: string): Id {
  const first = firstId(catalogue, name)
  let id = first
  for (let count = 2; state[catalogue].has(id); count++) id = `${first}~${count}`
  return id
}

/** The id for what the GM typed, or chose by id. A new name makes a new record, with `details`. */
export function enterTyped<C extends Catalogue>(
  draft: Draft,
  catalogue: C,
  typed: string,
  details?: Partial<Shelves[C]>,
): Id {
  const { state, options } = draft
  const key = firstId(catalogue, typed)
  const meant = state[catalogue].has(typed) ? typed : options.names && (options.names[key] ?? key)
  const known =
    meant && state[catalogue].has(meant)
      ? recordOf(state, catalogue, meant)
      : recordCalled(state, catalogue, typed)
  const id = known ? inUse(draft, catalogue, known) : (meant ?? unusedId(state, catalogue, typed))
  if (!known) {
    const record = merged(details ?? {}, { id, name: typed })
    saveRecord(draft, catalogue, record as Shelves[C])
  }
  if (id !== key && meant !== typed) draft.names[key] = id
  return id
}

/** The id for a name that the rules give, or for an id. A new name makes a new record, with `details`. */
export function enterByRule<C extends Catalogue>(
  draft: Draft,
  catalogue: C,
  idOrName: string,
  details?: Partial<Shelves[C]>,
): Id {
  const known = recordOf(draft.state, catalogue, idOrName)
  if (known) return inUse(draft, catalogue, known)
  const id = firstId(catalogue, idOrName)
  const name = details?.name ?? idOrName
  // A rule may show a thing under one name and know it by another, as "Blade (broken)" for a renamed sword.
  const isApart = !sameName(name, idOrName) && !recordCalled(draft.state, catalogue, name)
  const names = isApart ? { name, firstName: idOrName } : { name: idOrName }
  saveRecord(draft, catalogue, merged(details ?? {}, { id, ...names }) as Shelves[C])
  return id
}

/** Turns every name that was typed into a form into an id. */
export function enteringNames(draft: Draft): Rewriter {
  return {
    id: (referent, value, field) =>
      isCatalogue(referent) && !staysText(field) ? enterTyped(draft, referent, value) : value,
  }
}

/** A form's values as they are stored, or a refusal that says what is wrong beside each field. */
export function acceptForm(
  draft: Draft,
  fields: Fields,
  raw: unknown,
  { prefix, character }: { prefix?: string; character?: Character } = {},
): JsonObject {
  const scope = { state: draft.state, calendar: draft.calendar, character }
  return rewriteValues(fields, accept(fields, raw, scope, prefix), enteringNames(draft))
}
