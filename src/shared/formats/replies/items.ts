import type { ReadClause } from './reply-state'
import type { Item } from './types'

/** The character whom an item is for, by its likeliest meaning. */
export const doerOf = ({ meanings }: Item): string | undefined => meanings[0]?.character

export const isDice = ({ meanings }: Item): boolean => meanings[0]?.kind === 'dice'

/** Whether an item says more than which work is to be done. */
export const hasRepeat = ({ meanings }: Item): boolean =>
  meanings.some((one) => one.kind !== 'order' || one.repeat)

/** Every character whom some items may be for. */
export const charactersIn = (items: readonly Item[]): string[] =>
  items.flatMap(({ meanings }) => meanings.map(({ character }) => character))

/** The orders and dice that some clauses gave. */
export const itemsOf = (clauses: readonly ReadClause[]): Item[] =>
  clauses.flatMap(({ items }) => items)

export const ordersOf = (clauses: readonly ReadClause[]): Item[] =>
  itemsOf(clauses).filter((item) => !isDice(item))

/** It stands between the sentences of one item. It also ends a sentence, so none can hold it. */
const gap = ' … '

export const joinedWords = (sentences: readonly string[]): string => sentences.join(gap)

export const splitWords = (words: string): string[] => words.split(gap)
