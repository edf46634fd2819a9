import { isEqual } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { WordedEntry } from '../../campaign/change-words'
import type { Verdict } from '../../campaign/entry'
import type { Id } from '../../campaign/id'
import { groupedBy } from '../../groups'

export type TimedEntry = WordedEntry & { at: Hour }

/** An outcome as the GM knows it. */
export interface ComparedOutcome extends Verdict {
  at: Hour
  /** The natural totals. */
  rolls: number[]
  changes: readonly string[]
}

export interface Difference {
  kind: 'gone' | 'new' | 'changed' | 'moved'
  character: Id | null
  at: Hour
  before?: ComparedOutcome
  after?: ComparedOutcome
}

function comparedOutcome(entry: TimedEntry): ComparedOutcome {
  const { name, tone, title, detail } = entry.truth ?? entry
  const rolls = (entry.rolls ?? []).flatMap((roll) =>
    roll.kind === 'roll' ? Number(roll.answer) : [],
  )
  return { at: entry.at, name, tone, title, detail, rolls, changes: entry.changes ?? [] }
}

/** Pairs entries with the same key, in order, and returns the rest of both lists. */
function pairOff(
  [before, after]: [TimedEntry[], TimedEntry[]],
  keyOf: (entry: TimedEntry) => string,
  paired: (before: TimedEntry, after: TimedEntry) => void,
): [TimedEntry[], TimedEntry[]] {
  const waiting = groupedBy(before.toReversed(), keyOf)
  const unpaired = after.filter((entry) => {
    const match = waiting.get(keyOf(entry))?.pop()
    if (match) paired(match, entry)
    return !match
  })
  return [[...waiting.values()].flat().sort((a, b) => a.at - b.at), unpaired]
}

/** How two histories' outcomes differ, and how many since an hour do not. */
export function compareOutcomes(
  first: TimedEntry[],
  second: TimedEntry[],
  since: Hour,
): { differences: Difference[]; unchanged: number } {
  const differences: Difference[] = []
  let unchanged = 0
  const paired = (was: TimedEntry, is: TimedEntry): void => {
    const [before, after] = [comparedOutcome(was), comparedOutcome(is)]
    const isAlike = isEqual({ ...before, at: 0 }, { ...after, at: 0 })
    if (isAlike && was.at === is.at) unchanged += is.at >= since ? 1 : 0
    else {
      const kind = isAlike ? 'moved' : 'changed'
      differences.push({ kind, character: is.character, at: is.at, before, after })
    }
  }
  const rest = pairOff([first, second], ({ id }) => id, paired)
  // Some ids hold their hour, as when a condition ends, so those are known by their words.
  const wording = ({ character, order, title, rolls, id }: TimedEntry): string =>
    JSON.stringify([character, order, title, rolls?.length ? id : ''])
  const [gone, added] = pairOff(rest, wording, paired)
  for (const entry of gone) {
    const { character, at } = entry
    differences.push({ kind: 'gone', character, at, before: comparedOutcome(entry) })
  }
  for (const entry of added) {
    const { character, at } = entry
    differences.push({ kind: 'new', character, at, after: comparedOutcome(entry) })
  }
  // One delay moves every later outcome, which must not bury those that came out otherwise.
  const rank = ({ kind }: Difference): number => (kind === 'moved' ? 1 : 0)
  return { differences: differences.sort((a, b) => rank(a) - rank(b) || a.at - b.at), unchanged }
}
