import { memoize } from 'es-toolkit'
import QuickLRU from 'quick-lru'
import { SHEET_LIMITS } from './grid'
import { fold } from './fold'

export interface SimilarSpellings {
  of: 'name' | 'owner'
  /** The commonest first, after any that the campaign already has. */
  spellings: { text: string; count: number }[]
}

function singular(word: string): string {
  if (word.length < 4) return word
  return word
    .replace(/ies$/, 'y')
    .replace(/ves$/, 'f')
    .replace(/(?<!s)s$/, '')
    .replace(/e$/, '')
}

/** Spellings that share one of these keys are similar. */
function keysOf(text: string): string[] {
  const words = fold(text).split(' ')
  // Sword +1 and Sword +2, or Volume II and Volume III, are different things.
  const numbers = [
    ...(text.match(/[+-]?\d+/g) ?? []),
    ...words.filter((word) => /^(?:[ivx]+|[a-z])$/.test(word)),
  ].join()
  const stem = words.map(singular).join('') || text
  const joined = words.join('') || text
  const typos =
    joined.length < 5 || joined.length > 40
      ? []
      : [...joined].map((_, at) => joined.slice(0, at) + joined.slice(at + 1))
  const reordered = words.map(singular).sort().join('') || text
  return [stem, joined, reordered, ...typos].map((key) => `${numbers}:${key}`)
}

// A preview compares the same names again after each correction.
const keysFor = memoize(keysOf, { cache: new QuickLRU({ maxSize: SHEET_LIMITS.rows / 2 }) })

/**
 * Groups spellings that differ in case, accents, spacing, word order, plural or one letter.
 * Each is compared with a group's first spelling only, so groups do not grow by chains.
 * Names that are already `known` lead their groups, and are never offered to each other.
 */
export function similarSpellings(
  of: SimilarSpellings['of'],
  texts: string[],
  known: readonly string[] = [],
): SimilarSpellings[] {
  const counts = new Map<string, number>()
  for (const text of texts) if (text) counts.set(text, (counts.get(text) ?? 0) + 1)
  const groups: SimilarSpellings[] = []
  const byKey = new Map<string, SimilarSpellings>()
  const settled = new Set(known)
  const fresh = [...counts].filter(([text]) => !settled.has(text)).sort((a, b) => b[1] - a[1])
  if (fresh.length === 0) return []
  for (const text of [...settled, ...fresh.map(([spelling]) => spelling)]) {
    const [keys, count] = [keysFor(text), counts.get(text) ?? 0]
    const near = settled.has(text) ? undefined : keys.map((key) => byKey.get(key)).find(Boolean)
    const group = near ?? { of, spellings: [] }
    group.spellings.push({ text, count })
    if (near) continue
    groups.push(group)
    for (const key of keys) byKey.set(key, group)
  }
  return groups.filter((group) => group.spellings.length > 1)
}
