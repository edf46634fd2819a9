import { calendarOf } from '../../calendar/calendar'
import { isCatalogue, nameIn } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import { goodName } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import type { SavedOrder } from '../../campaign/records'
import type { Campaign } from '../../campaign/state'
import type { Terms } from '../../campaign/terms'
import type { Fields } from '../../forms/fields'
import {
  namesIn,
  referencesIn,
  rewriteValues,
  staysText,
  type Reference,
  type Rewriter,
} from '../../forms/references'
import type { JsonObject } from '../../json'
import { sourceOf } from '../api/products'
import { remembered } from '../../remembered'
import type { Game } from '../rulebook'
import { rewriteTerms } from './records'

/** The declared form of an activity. A template may outlive its design, and then has none. */
function fieldsOf({ state, rulebook }: Game, activity: string): Fields {
  return rulebook.findActivity(state, activity)?.fields ?? {}
}

/** All that an order's form refers to. */
export function referencesOf(
  game: Game,
  { activity, input }: Pick<SavedOrder, 'activity' | 'input'>,
): readonly Reference[] {
  return referencesIn(fieldsOf(game, activity), input)
}

/** The orders whose products an order waits for. */
export function sourcesOf(
  game: Game,
  order: Pick<SavedOrder, 'activity' | 'input'>,
): readonly Id[] {
  return sourcesAmong(referencesOf(game, order))
}

const sourcesAmong = remembered((references: readonly Reference[]) =>
  references.flatMap(({ referent, id }) => (referent === 'lots' && sourceOf(id)) || []),
)

/** An order's input with each product replaced by what `swap` gives for its order, if anything. */
export function swapProducts(
  game: Game,
  { activity, input }: Pick<SavedOrder, 'activity' | 'input'>,
  swap: (source: Id) => string | undefined,
): JsonObject {
  return rewriteValues(fieldsOf(game, activity), input, {
    id(referent, id) {
      const source = referent === 'lots' ? sourceOf(id) : undefined
      return (source !== undefined && swap(source)) || id
    },
  })
}

/**
 * An order with its references rewritten. `lost` names a field that is left with nothing in it, or
 * with an heir that it would not offer.
 */
export function rewriteOrder<T extends SavedOrder>(
  game: Game,
  order: T,
  rewriter: Rewriter,
  character?: Character,
): T {
  const { state } = game
  const scope = { state, calendar: calendarOf(state.settings.calendar), character }
  let lost: string | undefined
  const input = rewriteValues(fieldsOf(game, order.activity), order.input, {
    ...rewriter,
    id(referent, id, field) {
      let next = rewriter.id ? rewriter.id(referent, id, field) : id
      const isHeir = next !== id && character && field?.kind === 'pick'
      if (isHeir && !field.options(scope, order.input).some(({ value }) => value === next))
        next = null
      if (next === null && staysText(field) && isCatalogue(referent))
        return nameIn(state, referent, id)
      if (next === null) lost = field?.label
      return next
    },
  })
  const terms = rewriteTerms(order.terms, rewriter)
  // An order can do without its room, a helper or its delivery, but not without its aim or its moon.
  if (terms.repeat.kind !== order.terms.repeat.kind) lost = 'Repeat'
  if (order.terms.moon && !terms.moon) lost = 'Moon'
  return { ...order, input, terms, ...(lost && { lost }) }
}

/** Terms as a form shows them. Overrides keep their ids, since the form knows its figures by them. */
export function termsForForm(state: Campaign, terms: Terms): Terms {
  const { repeat } = terms
  return repeat.kind === 'until-stock'
    ? { ...terms, repeat: { ...repeat, good: goodName(state, repeat.good) } }
    : terms
}

/** An order as a form opens with it: with names in place of catalogued ids. */
export function orderForForm<T extends SavedOrder>(game: Game, order: T): T {
  const input = rewriteValues(fieldsOf(game, order.activity), order.input, namesIn(game.state))
  return { ...order, input, terms: termsForForm(game.state, order.terms) }
}
