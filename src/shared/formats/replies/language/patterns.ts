import { memoize, uniq } from 'es-toolkit'

export const { raw } = String

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/))

/** The source of a pattern for any of several phrases. In each list, a comma and a space part two phrases. */
export function oneOf(...lists: string[]): string {
  const phrases = lists.flatMap((list) => list.split(/,\s+/))
  return `(?:${phrases.join('|').replace(/\s+/g, ' ')})`
}

/** A pattern for any of several phrases, as whole words. */
export const anyPhrase = (...lists: string[]): RegExp => new RegExp(raw`\b${oneOf(...lists)}\b`)

/** One pattern that finds whichever of several comes first in a text. It has the flags of them all. */
export function anyOf(...patterns: RegExp[]): RegExp {
  const flags = uniq(patterns.flatMap((one) => [...one.flags])).join('')
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags)
}

/** The same pattern, made to replace every match. */
export const everywhere = memoize((pattern: RegExp): RegExp =>
  pattern.global ? pattern : new RegExp(pattern, `${pattern.flags}g`),
)
