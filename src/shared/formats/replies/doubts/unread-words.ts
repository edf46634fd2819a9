import type { Pausing } from '../../../finish'
import type { ReadClause, ReplyState } from '../reply-state'
import type { Item } from '../types'
import { explainsCorrection, isToAnother, leadsIn } from './harmless-talk'
import { mocked, refusedWith, rethought } from './second-thoughts'
import { Surroundings } from './surroundings'
import { changedBefore } from './talk-after'
import { answers, changedAfter } from './talk-before'

// The reader takes from a reply what it understands. This is the check on all that it passed over:
// where such words may change an order, it finds the orders that they reach, and asks about those.

/** A clause bears on no more than this many before it and after it. */
const reach = 30

function isUnderstood({ isStrange, isUnderstood, items, joint }: ReadClause): boolean {
  const hasMeaning = items.some(({ meanings }) => meanings.length > 0 || /then/.test(joint))
  return !isStrange && (isUnderstood || hasMeaning)
}

function doubtedBy(around: Surroundings): Item[] {
  if (explainsCorrection(around) || isToAnother(around)) return []
  const doubted = [...rethought(around), ...refusedWith(around), ...mocked(around)]
  if (around.clause.isUnderstood || leadsIn(around)) return doubted
  return [...doubted, ...changedBefore(around), ...changedAfter(around), ...answers(around)]
}

function askAround(around: Surroundings): void {
  const { words } = around.clause.sentence
  // Dice and titles stand in a clause as marks, which mean nothing to the GM.
  const said = around.talk.said.replace(/\b(?:dice|title)\d+/g, '…')
  for (const item of doubtedBy(around))
    item.question ??= `Does “${item.words === words ? said : words}” change this?`
}

/** Puts a question on each order or roll that a clause which was not understood may bear on. */
export function* askAboutUnread(reply: ReplyState): Pausing<void> {
  const standing = new Set(reply.items)
  const clauses: ReadClause[] = []
  for (const one of reply.clauses) {
    clauses.push({
      ...one,
      items: one.items.filter((item) => standing.has(item)),
      isUnderstood: isUnderstood(one),
    })
    yield
  }
  for (const [at, clause] of clauses.entries()) {
    const earlier = clauses.slice(Math.max(0, at - reach), at)
    const later = clauses.slice(at + 1, at + reach)
    if ([...earlier, clause, ...later].some(({ items }) => items.length > 0))
      askAround(new Surroundings(clause, earlier, later, reply.vocabulary, reply.player.workers))
    yield
  }
}
