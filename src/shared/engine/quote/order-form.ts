import { takeWhile } from 'es-toolkit'
import type { Amount } from '../../campaign/amount'
import type { Id } from '../../campaign/id'
import { parseInput } from '../../campaign/inputs'
import type { Order } from '../../campaign/order'
import { find, nameOf, queueOf, type Campaign } from '../../campaign/state'
import type { Terms } from '../../campaign/terms'
import { termsInWords } from '../../campaign/terms-in-words'
import type { Pausing, Stages } from '../../finish'
import type { FormView } from '../../forms/describe'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { BatchPart } from '../commands'
import { Draft } from '../draft'
import { forecasts } from '../forecast/forecast'
import { withProducts } from '../forecast/products'
import type { Scenario } from '../forecast/scenario'
import { whatIf } from '../forecast/what-if'
import { intentSchema, readIntent } from '../orders/intents'
import { termsForForm } from '../references/orders'
import type { Game } from '../rulebook'
import { beginningOf, type StatesAtStart } from './beginning'
import { blanksIn, fillingBlanks } from './blanks'
import { outlookOf, wholeChecks, type Outlook } from './outlook'
import { outline, quoting, type Quote } from './quote'

/** An order as its form has it, with those who are to get it. */
export type Ordering = z.input<typeof intentSchema> & {
  character: Id
  editing?: Id
  others?: readonly Id[]
}

export interface OrderForm {
  activity: string
  form: FormView
  terms: Terms
  /** The terms besides the repeat, in words. */
  termWords: string[]
  /** One attempt, in the state in which the order begins. Its checks are those of the whole order. */
  quote: Quote
  /** It is missing until it has been found, and where the form could not be saved as it is. */
  outlook?: Outlook
  /** The title of each order that comes before it. */
  ahead: string[]
  /** What stands in the way of the others who get the same order. */
  hindered: { name: string; why: string }[]
  isFinal: boolean
}

// A beginning that is found within this many events is worth waiting for before any odds are shown.
const briefEffort = 3000

/** The others who can be given the order, and why the rest cannot. */
function* sortOthers(
  draft: Draft,
  { others = [] }: Ordering,
  given: z.output<typeof intentSchema>,
  own: FormView,
): Pausing<{ able: Id[]; unable: OrderForm['hindered'] }> {
  const able: Id[] = []
  const unable: OrderForm['hindered'] = []
  for (const id of others) {
    const other = draft.character(id)
    const { form } = readIntent(draft, other, given)
    const fault = form.fields.find(({ path }) => form.errors[path] && !own.errors[path])
    if (fault) unable.push({ name: other.name, why: `${fault.label}: ${form.errors[fault.path]}` })
    else able.push(id)
    yield
  }
  return { able, unable }
}

/** The campaign once the form is saved, unless that would be refused. A paused order is resumed. */
function* onceSaved(
  game: Game,
  order: z.input<typeof intentSchema>,
  characters: Id[],
  edited: Order | undefined,
): Pausing<Scenario | undefined> {
  const commands: BatchPart[] = edited
    ? [{ type: 'order/edit', input: { ...order, id: edited.id } }]
    : [{ type: 'orders/add', input: { characters, orders: [order] } }]
  if (edited?.paused)
    commands.push({ type: 'orders/pause', input: { ids: [edited.id], paused: false } })
  try {
    return yield* whatIf(game, commands)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** The quote for the hour at which an order begins, with the checks of the hour when its turn comes. */
function* quoteAt(
  { rulebook }: Game,
  [atTurn, atStart]: [Campaign, Campaign],
  id: Id,
  today: OrderForm,
): Pausing<Quote> {
  const blanks = fillingBlanks(today.form, () => '')
  const argsIn = (state: Campaign): Parameters<typeof outline> => {
    const order = find(state.orders, id, 'order')
    const character = find(state.characters, order.character, 'character')
    return [state, rulebook, character, { ...order, input: { ...order.input, ...blanks } }]
  }
  const quote = yield* quoting(...argsIn(atStart))
  const isMetIn = ({ checks }: Quote, wanted: string): boolean | undefined =>
    checks.find((check) => check.id === wanted)?.met
  const checks = outline(...argsIn(atTurn)).checks.map((check) => {
    const isComing = check.met ? isMetIn(today.quote, check.id) === false : isMetIn(quote, check.id)
    return isComing ? { ...check, isComing } : check
  })
  return { ...quote, checks }
}

/** Leaves out the goods that were named only to fill the form's blanks. */
function withoutBlanks(outlook: Outlook, form: FormView): Outlook {
  const blanks = blanksIn(form)
  if (blanks.length === 0) return outlook
  const isReal = ({ name }: Amount): boolean => !blanks.some(({ label }) => label === name)
  const { cost, missing } = outlook
  return { ...outlook, made: [], cost: cost.filter(isReal), missing: missing.filter(isReal) }
}

/** An order's form as it stands: first the fields, then the exact quote, and then the outlook. */
export function* orderForms(game: Game, args: Ordering): Stages<OrderForm> {
  const { state: real, rulebook } = game
  const character = find(real.characters, args.character, 'character')
  const edited = args.editing === undefined ? undefined : find(real.orders, args.editing, 'order')
  const draft = new Draft(real, rulebook)
  // An order that is being edited is quoted with what it holds given back.
  if (edited?.work) draft.emit({ type: 'order', id: edited.id, changes: { work: null } })
  const given = parseInput(intentSchema, args)
  const { activity, form, intent, products } = readIntent(draft, character, given, {
    editing: args.editing,
  })
  const today = withProducts(draft.state, products)
  const ahead = takeWhile(queueOf(real, character), (order) => order.id !== edited?.id)
  const first: OrderForm = {
    activity: intent.activity,
    form,
    terms: termsForForm(today, intent.terms),
    termWords: termsInWords(today, { ...intent.terms, repeat: { kind: 'once' } }),
    quote: outline(today, rulebook, character, intent),
    ahead: ahead.map((order) => order.title),
    hindered: [],
    isFinal: false,
  }
  yield first

  const { able, unable } = yield* sortOthers(draft, args, given, form)
  // A name that is still to be typed changes no date or cost.
  const input = { ...given.input, ...fillingBlanks(form, ({ label }) => label) }
  const order = { activity: activity.id, input, terms: intent.terms }
  const scenario = activity.atTable
    ? undefined
    : yield* onceSaved(game, order, [character.id, ...able], edited)
  const ids = edited ? [edited.id] : (scenario?.added ?? [])
  const own = scenario?.state.orders.get(ids[0] ?? '')

  let [quote, quoted] = [first.quote, today]
  for (const effort of [briefEffort + real.lots.size / 20 + 9 * real.orders.size, undefined]) {
    const found: StatesAtStart =
      scenario && own && !own.work ? yield* beginningOf(scenario, own.id, effort) : {}
    if (own && found.atTurn) {
      quoted = found.atStart ?? found.atTurn
      quote = yield* quoteAt(game, [found.atTurn, quoted], own.id, first)
    } else if (found.isCutShort && effort) continue
    else quote = yield* quoting(today, rulebook, character, intent)
    yield { ...first, quote, hindered: unable, isFinal: !own }
    if (!found.isCutShort) break
  }
  if (!scenario || !own) return

  for (const forecast of forecasts(scenario, ids)) {
    const [mine, ...theirs] = forecast?.orders ?? []
    if (!forecast || !mine || forecast.orders.length < ids.length) {
      yield
      continue
    }
    const outlook = withoutBlanks(outlookOf([mine, ...theirs], quote, quoted), form)
    const stalled = theirs.flatMap(({ character: id, stalls: [stall] }) =>
      stall && !stall.hasBegun && stall.chance >= 0.5
        ? { name: nameOf(real, id), why: stall.label }
        : [],
    )
    yield {
      ...first,
      quote: { ...quote, checks: wholeChecks(real, quote.checks, outlook) },
      outlook,
      hindered: [...unable, ...stalled],
      isFinal: forecast.isFinal,
    }
  }
}
