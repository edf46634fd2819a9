import { formatNumber } from '@shared/words'

const mostTold = 6

/** The first of a line's changes, which opens to them all. An imported library would otherwise fill a page. */
export function changesInBrief(changes: readonly string[] = []): string[] {
  if (changes.length <= mostTold + 1) return [...changes]
  return [...changes.slice(0, mostTold), `and ${formatNumber(changes.length - mostTold)} more`]
}
