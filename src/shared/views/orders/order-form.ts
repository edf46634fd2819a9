import { intersection, uniqBy } from 'es-toolkit'
import type { Id } from '../../campaign/id'
import { find } from '../../campaign/state'
import type { Activity } from '../../engine/api/activity'
import type { Intent } from '../../engine/orders/context'
import { lackFor } from '../../engine/planning/within-reach'
import { orderForms, type OrderForm, type Ordering } from '../../engine/quote/order-form'
import { orderForForm } from '../../engine/references/orders'
import type { GmReader, Reader } from '../reader'
import { staged, type Stage, type StageRequest } from '../staged'

export type ActivityCard = Pick<
  Activity,
  'id' | 'label' | 'summary' | 'atTable' | 'helpers' | 'examples' | 'terms' | 'makes' | 'icon'
> & {
  ruleSet: string
  /** What the first character lacks for it, whatever is then typed into its form. */
  lacks?: string
}

/** What a character can do; with `others`, only what all of them can. */
export function activities(
  { state, rulebook }: Reader,
  args: { character: Id; others?: readonly Id[] },
): ActivityCard[] {
  const everyone = [args.character, ...(args.others ?? [])].map((id) =>
    find(state.characters, id, 'character'),
  )
  return uniqBy(everyone, (character) => character.ruleSet)
    .map((character) => rulebook.activitiesFor(state, character))
    .reduce((common, own) => intersection(common, own))
    .filter(({ isOffered }) => isOffered?.(state) ?? true)
    .map((activity) => {
      const { id, label, summary, atTable, helpers, examples, terms, makes, icon } = activity
      const ruleSet = rulebook.ruleSetOf(id).name
      const lacks =
        everyone[0] && !atTable ? lackFor({ state, rulebook }, everyone[0], activity) : undefined
      return { id, label, summary, atTable, helpers, examples, terms, makes, icon, ruleSet, lacks }
    })
}

/** An order's form, then its exact quote, and then ever surer figures for the whole order. */
export function orderForm(
  reader: GmReader,
  args: Ordering & StageRequest,
): Promise<Stage<OrderForm>> {
  return staged(reader, args, () => orderForms(reader, args))
}

/** An order in a queue, as its form starts from. */
export function queuedOrder(reader: Reader, args: { order: Id }): Intent & { character: Id } {
  const { character, activity, input, terms } = orderForForm(
    reader,
    find(reader.state.orders, args.order, 'order'),
  )
  return { character, activity, input, terms }
}
