import { uniqBy } from 'es-toolkit'
import type { Character, Lore } from '../../../campaign/character'
import { holdersFor, lotsOf } from '../../../campaign/holdings'
import type { Id } from '../../../campaign/id'
import type { Lot } from '../../../campaign/lot'
import { nameOf, type Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import { counted } from '../../../words'
import { traitsOf } from '../traits'

export const fewestBooks = 5
export const greatLibrary = 20

export interface Library {
  holder: Id
  name: string
  /** This has one lot for each title, since a second copy of a book adds nothing. */
  books: Lot[]
}

function libraryName(state: Campaign, holder: Id): string {
  const owner = nameOf(state, holder)
  return state.characters.has(holder) ? `${owner}’s books` : owner
}

export function libraryOf(state: Campaign, holder: Id): Library {
  const written = lotsOf(state, holder).filter(
    ({ kind, good }) => kind === 'book' && !traitsOf(state, good).isBlank,
  )
  return { holder, name: libraryName(state, holder), books: uniqBy(written, ({ good }) => good) }
}

/** Lists the libraries that a character can reach, with the largest first. */
export function librariesFor(state: Campaign, character: Character): Library[] {
  return holdersFor(state, character.id)
    .map((holder) => libraryOf(state, holder))
    .sort((a, b) => b.books.length - a.books.length)
}

const group = 'Research'

/**
 * What failed research leaves in a character's lore: the number of new books `wanted`, and the
 * `lots` that were read. Those are keys, so that a later failure stores only the ones added since.
 */
type Failure = { wanted: number; lots: Record<Id, true> }

function failuresOf({ lore }: Character): Lore[] {
  return lore.filter((one) => one.group === group && !one.hidden)
}

/** The lore of a failure keeps the titles that the library had. Each library has its own. */
export function recordFailure(
  character: Character,
  { holder, name, books }: Library,
  wanted: number,
): Effect {
  const data: Failure = { wanted, lots: Object.fromEntries(books.map(({ id }) => [id, true])) }
  const goods = Object.fromEntries(books.map(({ good }) => [good, 1]))
  const id =
    character.lore.find((one) => one.group === group && one.holder === holder)?.id ??
    `knave/library ${holder}`
  return {
    type: 'learn',
    lore: { id, group, label: `Nothing more in ${name}`, holder, goods, data },
  }
}

/** A success lifts the failure. Its titles are kept, hidden, so the next failure stores only new ones. */
export function liftFailure(character: Character, { holder }: Library): Effect[] {
  return failuresOf(character)
    .filter((lore) => lore.holder === holder)
    .map((lore) => ({ type: 'learn', lore: { ...lore, hidden: true } }))
}

function booksStillWanted({ goods = {}, data }: Lore, books: readonly Lot[]): number {
  return (data as Failure).wanted - books.filter(({ good }) => !Object.hasOwn(goods, good)).length
}

/** New books that a library still lacks since research failed in it, or in the same books elsewhere. */
export function booksWanted(character: Character, { holder, books }: Library): number {
  const lacking = failuresOf(character).map((failure) => {
    const { holder: failedIn, data } = failure
    const { lots } = data as Failure
    // Moving the same books to another holder does not make another library of them.
    const isOther =
      holder !== failedIn &&
      books.filter(({ id }) => !Object.hasOwn(lots, id)).length >= fewestBooks
    return isOther ? 0 : booksStillWanted(failure, books)
  })
  return Math.max(0, ...lacking)
}

export function failureInWords(lore: Lore, state: Campaign): Partial<Lore> {
  if (lore.group !== group || !lore.holder) return {}
  const { name, books } = libraryOf(state, lore.holder)
  const wanted = booksStillWanted(lore, books)
  const detail = `It takes ${counted(wanted, 'new book')}, or another library.`
  return { label: `Nothing more in ${name}`, detail, hidden: wanted <= 0 }
}
