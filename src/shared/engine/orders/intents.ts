import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import { id, values } from '../../campaign/inputs'
import { isHolder, queueOf } from '../../campaign/state'
import { termsSchema, type Terms } from '../../campaign/terms'
import { describe, type FormView } from '../../forms/describe'
import { rewriteValues } from '../../forms/references'
import { z } from '../../schema'
import type { Activity } from '../api/activity'
import { Draft } from '../draft'
import { productsFor, withProducts, type Products } from '../forecast/products'
import { enteringNames, enterTyped } from '../references/enter'
import { productChoices } from './chosen-lots'
import { moonFault } from '../schedule/availability'
import { planFor } from './assess'
import type { Intent } from './context'
import { roomFault } from './rooms'

/** An order as a form sends it. */
export const intentSchema = z.object({
  activity: id,
  input: values.default({}),
  terms: z.custom<z.input<typeof termsSchema>>().optional(),
})

function readTerms(
  activity: Activity,
  given: unknown,
): { terms: Terms; errors: FormView['errors'] } {
  const wanted: Record<string, unknown> = { ...activity.terms, ...(given as object | undefined) }
  const issues = termsSchema.safeParse(wanted).error?.issues ?? []
  const errors = issues.map(({ path, message }) => [`terms.${path.join('.')}`, message])
  // The quote stays live while one term is half typed, overrides without their note included.
  const isNoteOnly = issues.every(({ path }) => path.join('.') === 'overrides.note')
  if (issues.length > 0 && isNoteOnly)
    wanted.overrides = { ...(wanted.overrides as object), note: '…' }
  const isSound = ([key]: [string, unknown]): boolean =>
    isNoteOnly || !issues.some(({ path }) => path[0] === key)
  const terms = termsSchema.parse(Object.fromEntries(Object.entries(wanted).filter(isSound)))
  return { terms, errors: Object.fromEntries(errors) }
}

/**
 * Reads an order's form for one character: the fields to show, the order that they make, and what
 * is wrong, under `input.` and `terms.`. `editing` is the order's id if it is already queued. New
 * names are entered in the draft's catalogues, so a preview passes a draft that it then drops.
 */
export function readIntent(
  draft: Draft,
  character: Character,
  given: z.output<typeof intentSchema>,
  { editing, isUnseen = false }: { editing?: Id; isUnseen?: boolean } = {},
): { activity: Activity; intent: Intent; form: FormView; products: Products } {
  const { state, rulebook, calendar } = draft
  const activity = rulebook.activityFor(state, character, given.activity)
  const queue = queueOf(state, character)
  const place = queue.findIndex((order) => order.id === editing)
  const earlier = activity.atTable ? [] : place < 0 ? queue : queue.slice(0, place)
  const scope = { state, calendar, character, isUnseen, products: productChoices(draft, earlier) }
  let form = describe(activity.fields, given.input, scope, 'input.')
  // Which fields show can depend on the very thing that an earlier order will make.
  const products = productsFor(draft, { activity: activity.id, input: form.values })
  if (products.lots.size > 0) {
    const foreseen = { ...scope, state: withProducts(state, products) }
    form = describe(activity.fields, given.input, foreseen, 'input.')
  }
  const { terms, errors } = readTerms(activity, given.terms)
  const canHelp = (helper: Id): boolean =>
    helper !== character.id &&
    state.characters.has(helper) &&
    state.characters.get(helper)?.role !== 'holding'
  terms.helpers = activity.helpers ? [...new Set(terms.helpers)].filter(canHelp) : []
  if (terms.room && !state.rooms.has(terms.room)) delete terms.room
  if (terms.deliverTo && !isHolder(state, terms.deliverTo)) delete terms.deliverTo
  if (activity.atTable) delete terms.buy
  if (terms.repeat.kind === 'until-stock' && (terms.sell?.keep ?? Infinity) < terms.repeat.quantity)
    errors['terms.sell.keep'] =
      'It would never have the stock that it works for. Keep at least that much.'
  const never = moonFault(state, terms)
  if (never) errors['terms.moon'] = `${never}.`
  if (editing === undefined && terms.repeat.kind === 'until-date' && terms.repeat.at <= state.now) {
    errors['terms.repeat.at'] = 'Enter a date after today.'
  }
  const input = rewriteValues(activity.fields, form.values, enteringNames(draft))
  if (terms.repeat.kind === 'until-stock') {
    terms.repeat = { ...terms.repeat, good: enterTyped(draft, 'goods', terms.repeat.good) }
  }
  const intent: Intent = { activity: activity.id, input, terms }
  // A room that has stopped suiting an order only holds it up, so other edits are not refused for it.
  const isRoomNew = !draft.options.isReplay && terms.room !== queue[place]?.terms.room
  const room = isRoomNew ? state.rooms.get(terms.room ?? '') : undefined
  if (room) {
    const kind = planFor(state, rulebook, character, intent).room ?? null
    const fault = roomFault(state, character.id, terms, room, kind)
    if (fault) errors['terms.room'] = `${room.name} is ${fault}.`
  }
  Object.assign(form.errors, errors)
  return { activity, form, products, intent: editing ? { ...intent, id: editing } : intent }
}
