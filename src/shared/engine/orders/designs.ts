import { pick } from 'es-toolkit'
import { isCatalogue } from '../../campaign/catalogue'
import type { Id } from '../../campaign/id'
import { designIdOf, revisionKey, type Design, type SavedOrder } from '../../campaign/records'
import type { Campaign } from '../../campaign/state'
import type { Fields } from '../../forms/fields'
import { rewriteValues, staysText, type Rewriter } from '../../forms/references'
import type { Activity } from '../api/activity'
import { Draft } from '../draft'
import { reviseOrders } from '../references/campaign'
import { enterByRule, enteringNames } from '../references/enter'

function followedRevisions({ orders }: Campaign): Set<Id> {
  const keys = [...orders.values()].flatMap(({ activity, work }) =>
    work?.revision === undefined ? [] : revisionKey(designIdOf(activity), work.revision),
  )
  return new Set(keys)
}

export function dropUnfollowedRevisions(draft: Draft): void {
  const followed = followedRevisions(draft.state)
  for (const id of [...draft.state.supersededDesigns.keys()]) {
    if (!followed.has(id)) draft.emit({ type: 'dropped', shelf: 'supersededDesigns', id })
  }
}

/** Gives ids to the answers that were text in one form, and name a record in the next. */
function enterAnswers(draft: Draft, was: Fields, is: Fields): void {
  const fields = Object.entries(is).flatMap(([key, field]) =>
    staysText(was[key]) && !staysText(field) ? field : [],
  )
  if (fields.length === 0) return
  const id: Rewriter['id'] = (referent, text, field) =>
    field && fields.includes(field) && isCatalogue(referent)
      ? enterByRule(draft, referent, text)
      : text
  reviseOrders(draft, { id }, '')
}

/** An answer to a question that is gone would follow no merge or removal, so saved orders drop it. */
function dropOldAnswers(draft: Draft, { id: activity, fields }: Activity): void {
  const { templates, lastOrders, pastOrders } = draft.state
  const trimmed = <T extends Pick<SavedOrder, 'activity' | 'input'>>(order: T): T =>
    order.activity === activity
      ? { ...order, input: pick(order.input, Object.keys(fields)) }
      : order
  for (const one of [...pastOrders.values()]) draft.saveIfChanged('pastOrders', trimmed(one))
  for (const one of [...templates.values()])
    draft.saveIfChanged('templates', { ...one, orders: one.orders.map(trimmed) })
  for (const one of [...lastOrders.values()]) {
    const batches = one.batches.map((batch) => ({ ...batch, orders: batch.orders.map(trimmed) }))
    draft.saveIfChanged('lastOrders', { ...one, batches })
  }
}

/**
 * Saves a design as its next revision, with ids for the names that were typed into it. The revision
 * before is kept, once, if work still follows it.
 */
export function saveDesign(draft: Draft, design: Omit<Design, 'revision'>): Design {
  const { designer } = draft.rulebook.ruleSet(design.ruleSet)
  const values = designer
    ? rewriteValues(
        designer.fields,
        designer.complete(design.values, draft.state),
        enteringNames(draft),
      )
    : design.values
  const before = draft.state.designs.get(design.id)
  dropUnfollowedRevisions(draft)
  const id = before && revisionKey(before.id, before.revision)
  if (id && followedRevisions(draft.state).has(id)) {
    draft.emit({ type: 'saved', shelf: 'supersededDesigns', record: { ...before, id } })
  }
  const record = { ...design, values, revision: (before?.revision ?? 0) + 1 }
  draft.emit({ type: 'saved', shelf: 'designs', record })
  if (before) {
    const { rulebook } = draft
    enterAnswers(draft, rulebook.fromDesign(before).fields, rulebook.fromDesign(record).fields)
    dropOldAnswers(draft, rulebook.fromDesign(record))
  }
  return record
}

/** Takes orders for an activity that is gone out of the templates, the recipes and those to repeat. */
export function forgetSavedOrders(
  draft: Draft,
  isGone: (order: Pick<SavedOrder, 'activity'>) => boolean,
): void {
  const { templates, lastOrders, pastOrders } = draft.state
  for (const order of [...pastOrders.values()])
    if (isGone(order)) draft.emit({ type: 'dropped', shelf: 'pastOrders', id: order.id })
  // Later orders name earlier ones by their place, so a list is no use once one is missing.
  for (const { id, orders } of [...templates.values()]) {
    if (orders.some(isGone)) draft.emit({ type: 'dropped', shelf: 'templates', id })
  }
  for (const { id, batches } of [...lastOrders.values()]) {
    if (batches.some(({ orders }) => orders.some(isGone)))
      draft.emit({ type: 'dropped', shelf: 'lastOrders', id })
  }
}
