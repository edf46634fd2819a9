import { memoize, uniq } from 'es-toolkit'

export const { raw } = String

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/))

/** One pattern for several phrases, each of whole words. In each list, a comma and a space part two phrases. */
export function anyPhrase(...lists: string[]): RegExp {
  const phrases = lists.flatMap((list) => list.split(/,\s+/))
  return new RegExp(raw`\b(?:${phrases.join('|').replace(/\s+/g, ' ')})\b`)
}

/** One pattern that finds whichever of several comes first in a text. It has the flags of them all. */
export function anyOf(...patterns: RegExp[]): RegExp {
  const flags = uniq(patterns.flatMap((one) => [...one.flags])).join('')
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags)
}

/** The same pattern, made to replace every match. */
export const everywhere = memoize((pattern: RegExp): RegExp =>
  pattern.global ? pattern : new RegExp(pattern, `${pattern.flags}g`),
)
