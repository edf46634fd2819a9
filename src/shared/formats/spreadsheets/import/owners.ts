import type { Id } from '../../../campaign/id'
import type { PortableRow } from '../../../campaign/portable'
import type { BatchPart } from '../../../engine/commands'
import { nameKey } from '../../../words'
import { idGiver, ruleSetCalled, type ImportContext } from './context'

export const newStore = 'new store'
export const newCharacter = 'new character'

/** What a row says of its owner. Only Athanor's own exports give more than a name. */
export interface OwnerInRow {
  owner: string
  /** The cell under "Owner is". */
  ownerIs?: string
  data?: Pick<PortableRow, 'owner'>
  /** The owner is only the name of the row's worksheet. */
  isTab?: boolean
}

export interface ImportedOwner {
  key: string
  /** It is empty for the rows that name no one. */
  name: string
  lots: number
  /** A holder's id, `newStore` or `newCharacter`. */
  is: string
  /** The game that the sheet gives for a character. */
  ruleSet?: string
  details?: PortableRow['owner']
}

function saidOf({ ownerIs = '' }: OwnerInRow): string | undefined {
  if (/^store/i.test(ownerIs)) return newStore
  return /^character/i.test(ownerIs) ? newCharacter : undefined
}

/** A store and a character may share a name. */
export function ownerKey(row: OwnerInRow): string {
  return `${saidOf(row) ?? ''}:${nameKey(row.owner)}`
}

const placeWords =
  /^the |\b(?:party|common|shared|group|store|stash|chest|cellar|vault|cart|wagon|ship|mule|bag|library|tower|shop|workshop|lab|laboratory|guild|house|bank|base|camp|treasury|storage|warehouse|hideout|hole|boat)\b/

/**
 * Who each owner is, by key: as the sheet says, or else by their name. `bare` are the rows that name
 * an owner and no item. Rows with no owner go to `usual`.
 */
export function ownersOf(
  lots: readonly OwnerInRow[],
  bare: readonly OwnerInRow[],
  context: ImportContext,
  usual: Id,
): Map<string, ImportedOwner> {
  const idsByName = (holders: readonly { id: Id; name: string }[]): Map<string, Id> =>
    new Map(holders.map(({ id, name }) => [nameKey(name), id]))
  const [stores, characters] = [idsByName(context.stores), idsByName(context.characters)]

  function guess(row: OwnerInRow): string {
    const [name, said] = [nameKey(row.owner), saidOf(row)]
    if (said && name) return (said === newStore ? stores : characters).get(name) ?? said
    const known = characters.get(name) ?? stores.get(name)
    if (!name || row.isTab) return known ?? usual
    return known ?? (placeWords.test(name) ? newStore : newCharacter)
  }

  const owners = new Map<string, ImportedOwner>()
  for (const [at, row] of [...lots, ...bare].entries()) {
    const key = ownerKey(row)
    let owner = owners.get(key)
    if (!owner) {
      const game = /\((.+)\)/.exec(row.ownerIs ?? '')?.[1]
      const ruleSet = game && ruleSetCalled(game, context.ruleSets)?.id
      owner = { key, name: row.owner, lots: 0, is: guess(row), ruleSet }
      owners.set(key, owner)
    }
    if (at < lots.length) owner.lots += 1
    owner.details ??= row.data?.owner
  }
  return owners
}

/** The parts of a batch that make the new owners, and the id that each owner's stock goes to. */
export function ownerParts(
  owners: readonly ImportedOwner[],
  context: ImportContext,
  { ruleSet, newId }: { ruleSet: string; newId(): Id },
): { parts: BatchPart[]; holders: Map<string, Id> } {
  const idFor = idGiver(context, newId)
  const isNew = (is: string): boolean => is === newStore || is === newCharacter
  const holders = new Map(
    owners.map(({ key, is, details }) => [key, isNew(is) ? idFor(details?.id) : is]),
  )
  const userCalled = (name: string): Id | undefined =>
    holders.get(ownerKey({ owner: name, ownerIs: 'Character' })) ??
    context.characters.find((one) => nameKey(one.name) === nameKey(name))?.id
  const empty = new Map(context.stores.flatMap((one) => (one.isEmpty ? [[one.id, one.name]] : [])))

  const characters: BatchPart[] = []
  const stores: BatchPart[] = []
  for (const { key, name, is, details, ...own } of owners) {
    const id = holders.get(key)
    const { sheltered, users, spenders } = details ?? {}
    const idsOf = (names?: readonly string[]): Id[] | undefined =>
      names?.flatMap((user) => userCalled(user) ?? [])
    const terms = { sheltered, users: idsOf(users), spenders: idsOf(spenders) }
    if (is === newCharacter) {
      characters.push({
        id,
        type: 'character/add',
        input: { name, ruleSet: own.ruleSet ?? ruleSet },
      })
    } else if (is === newStore) {
      stores.push({ id, type: 'store/save', input: { name, ...terms } })
    } else if (empty.get(is) === name && (users || spenders || sheltered === false)) {
      // A store that is already in use keeps its own terms.
      stores.push({ type: 'store/save', input: { id: is, name, ...terms } })
    }
  }
  return { parts: [...characters, ...stores], holders }
}
