import { mapValues, sumBy } from 'es-toolkit'
import { productChoices } from '../../engine/orders/chosen-lots'
import { rulebook } from '..'
import { calendarOf } from '../../calendar/calendar'
import { recordsIn } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import { queueOf, type Campaign } from '../../campaign/state'
import type { TermsInput } from '../../campaign/terms'
import type { Activity } from '../../engine/api/activity'
import { Draft } from '../../engine/draft'
import { assess } from '../../engine/orders/assess'
import type { Figure } from '../../engine/orders/context'
import { readIntent } from '../../engine/orders/intents'
import { canWaive } from '../../engine/orders/prerequisites'
import type { Move } from '../../engine/testing/random-play'
import { describe } from '../../forms/describe'
import type { Fields } from '../../forms/fields'
import type { Chooser } from './chooser'
import { randomValues } from './random-values'

type Values = Record<string, unknown>

/** Extreme numbers make work that never ends, so they are kept near their defaults. */
function modest(fields: Fields): Fields {
  return mapValues(fields, (field) => {
    if (field.kind === 'list') return { ...field, of: modest(field.of) }
    if (field.kind !== 'number') return field
    const min = Math.max(field.min, Math.min(field.default, 1), field.default - 3)
    return { ...field, min, max: Math.min(field.max, field.default + 6) }
  })
}

function scopeOf(state: Campaign, character?: Character) {
  const products = character && productChoices({ state, rulebook }, queueOf(state, character))
  return { state, calendar: calendarOf(state.settings.calendar), character, products }
}

/** Random values that the form accepts, if a few tries find some. */
export function validValues(state: Campaign, fields: Fields, { int }: Chooser): Values {
  for (let tries = 0; tries < 8; tries++) {
    const values = randomValues(modest(fields), scopeOf(state), int)
    if (Object.keys(describe(fields, values, scopeOf(state)).errors).length === 0) return values
  }
  return {}
}

export function randomTerms(state: Campaign, choose: Chooser): TermsInput {
  const { int, one, chance } = choose
  const maybe = <T>(percent: number, items: Iterable<T>) =>
    chance(percent) && [...items].length > 0 ? one(items) : undefined
  const moon = maybe(10, state.settings.calendar.moons)?.id
  return {
    repeat: one<TermsInput['repeat']>([
      { kind: 'once' },
      { kind: 'once' },
      { kind: 'times', times: int(2, 4) },
      { kind: 'until-success' },
      {
        kind: 'until-stock',
        good: maybe(100, recordsIn(state, 'goods'))?.name ?? 'Iron',
        quantity: 40,
      },
      { kind: 'until-money', amount: 5000 },
      { kind: 'while-possible' },
      { kind: 'for-good' },
    ]),
    onFailure: one(['go-on', 'go-on', 'retry', 'give-up'] as const),
    ifBlocked: one(['meanwhile', 'meanwhile', 'give-up'] as const),
    moon: moon ? { id: moon, phase: one(['waxing', 'waning'] as const) } : undefined,
    room: maybe(15, state.rooms.keys()),
    deliverTo: maybe(30, state.stores.keys()),
    helpers: chance(15) ? [one(state.characters.keys())] : [],
    cost: maybe(10, [3, 20]),
  }
}

function attempt(state: Campaign, who: Character, activity: Activity, choose: Chooser) {
  const example = activity.examples?.length && choose.chance(40) && choose.one(activity.examples)
  const input = example
    ? example.input
    : randomValues(modest(activity.fields), scopeOf(state, who), choose.int)
  const terms = activity.atTable ? {} : randomTerms(state, choose)
  const given = { activity: activity.id, input, terms }
  const draft = new Draft(state, rulebook)
  const { intent, form } = readIntent(draft, who, given)
  if (Object.keys(form.errors).length > 0) return undefined
  const figures: Figure[] = []
  const { plan, checks } = assess(draft.state, rulebook, who, intent, (one) => figures.push(one))
  if (plan.steps.length === 0 || sumBy(plan.steps, ({ hours }) => hours) > 1000) return undefined
  return { given, figures, unmet: checks.filter((check) => !check.met && canWaive(check)) }
}

/**
 * An order or action that will really run: the commands that supply some of what it lacks, and its
 * intent, with the rest waived. It is undefined where the form cannot be filled in.
 */
export function runnable(state: Campaign, who: Character, activity: Activity, choose: Chooser) {
  let found: ReturnType<typeof attempt>
  for (let tries = 0; tries < 6 && !found; tries++) found = attempt(state, who, activity, choose)
  if (!found) return undefined
  const supplies: Move[] = []
  const waived: string[] = []
  for (const { id, lacking, cause } of found.unmet) {
    const quantity = Math.ceil((lacking?.quantity ?? 0) * choose.int(1, 4))
    if (!lacking || quantity > 1e6 || choose.chance(15)) waived.push(id)
    else if (cause === 'no-room') {
      const input = { name: `Room ${choose.int(1, 1e6)}`, kinds: [lacking.name], capacity: 3 }
      supplies.push({ type: 'room/save', input })
    } else if (lacking.isMoney || lacking.good) {
      const stock = lacking.isMoney ? { money: quantity } : { name: lacking.name, quantity }
      supplies.push({ type: 'stock/add', input: { lots: [{ holder: who.id, ...stock }] } })
    } else waived.push(id)
  }
  const halved = choose.chance(20) ? choose.some(found.figures) : []
  const figures = Object.fromEntries(halved.map(({ key, value }) => [key, Math.ceil(value / 2)]))
  const overrides = { waived, figures, results: {}, note: 'A favour from the guild.' }
  return { supplies, intent: { ...found.given, terms: { ...found.given.terms, overrides } } }
}
