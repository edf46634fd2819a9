import { sumBy } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import { freeOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { StockKind } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { plainTerms } from '../../campaign/terms'
import { lotsAtHand } from '../../campaign/things'
import { read } from '../../forms/read'
import type { JsonObject } from '../../json'
import { listed } from '../../words'
import type { Plan } from '../api/activity'
import { plainLots, usageOf } from '../goals/demand'
import { planFor } from '../orders/assess'
import { contextOf, type Intent } from '../orders/context'
import { ruleCheck, type Prerequisite } from '../orders/prerequisites'
import { roomCheck } from '../orders/rooms'
import type { BookRecipe, RecipeBook } from './book'
import { lotKeysOf } from './recipe-fields'
import { sampleAttempts, type AttemptMeans } from './sample'

/** Something that one attempt needs. */
export interface TaskNeed {
  thing: string
  quantity: number
  /** It is given back, unless the work loses or changes it. */
  isKept: boolean
  /** The field of the form that takes one lot of it. */
  field?: string
  /** The kind of stock that such a field usually takes. */
  kind?: StockKind
  atHand: number
}

/** One recipe, as one character would carry it out. */
export interface Task {
  recipe: BookRecipe
  character: Character
  /** The recipe's form, with the choice made. */
  input: JsonObject
  helpers: readonly Id[]
  /** The rule set's choice that sets it apart from the recipe as it stands. */
  choice?: string
  intent: Intent
  plan: Plan
  cost: Money
  needs: TaskNeed[]
  /** The rules and rooms that stand in its way. */
  faults: Prerequisite[]
}

type Variant = Partial<Pick<Task, 'input' | 'helpers' | 'choice'>>

export function taskOf(
  { game, standIns }: RecipeBook,
  recipe: BookRecipe,
  character: Character,
  { input = recipe.input, helpers = [], choice }: Variant = {},
): Task {
  const { state, rulebook } = game
  const { id, fields } = recipe.activity
  const terms = helpers.length > 0 ? { ...plainTerms, helpers: [...helpers] } : plainTerms
  const intent = { activity: id, input: standIns.inputFor(fields, input), terms }
  const plan = planFor(standIns.state, rulebook, character, intent)
  const lots = lotKeysOf(fields).flatMap((field): TaskNeed[] => {
    const thing = String(input[field] ?? '')
    if (!thing) return []
    const isKept = plan.needs?.find(({ lot }) => lot === intent.input[field])?.keep ?? true
    const atHand = sumBy(plainLots(state, character.id, thing), ({ quantity }) => quantity)
    const { kind } = standIns.state.lots.get(String(intent.input[field])) ?? {}
    return [{ thing, quantity: 1, isKept, field, kind, atHand }]
  })
  const goods = [...usageOf(state, plan).values()].map(({ good, quantity, kept }): TaskNeed => {
    const isKept = quantity === 0
    const atHand = sumBy(lotsAtHand(state, character.id, good), (lot) =>
      isKept ? lot.quantity : freeOf(state, lot),
    )
    return { thing: good, quantity: quantity + kept, isKept, atHand }
  })
  const room = roomCheck(state, character.id, terms, plan.room ?? null).check
  const faults = [
    ...(plan.requirements ?? []).map(ruleCheck),
    ...(room?.cause === 'no-room' ? [room] : []),
  ].filter(({ met }) => !met)
  if (plan.steps.length === 0 && faults.length === 0)
    faults.push({ id: 'steps', label: 'Something to do', met: false, cause: 'rule' })
  const cost = (plan.cost ?? 0) + (plan.steps[0]?.wage ?? 0)
  return {
    recipe,
    character,
    input,
    helpers,
    choice,
    intent,
    plan,
    cost,
    needs: [...lots, ...goods],
    faults,
  }
}

/** The same task with each of its rule set's choices, and with others to help. */
export function variantsOf(book: RecipeBook, task: Task, others: readonly Character[]): Task[] {
  const { recipe, character, intent, input } = task
  const { activity } = recipe
  const context = contextOf(book.standIns.state, character)
  const choices = activity.choices?.(read(activity.fields, intent.input), context) ?? []
  const crews = activity.helpers ? others.map((_, at) => others.slice(0, at + 1)) : []
  const variants: Variant[] = [
    ...choices.map(({ label, changes }) => ({ choice: label, input: { ...input, ...changes } })),
    ...crews.map((crew) => ({
      choice: `With ${listed(crew.map(({ name }) => name))}`,
      helpers: crew.map(({ id }) => id),
    })),
  ]
  return variants.map((variant) => taskOf(book, recipe, character, variant))
}

export type SampledTask = Task & { sample: AttemptMeans }

/** Work that cannot begin is never rolled. It is followed only to say what else it would lack. */
const unrolled: AttemptMeans = {
  chance: 1,
  sound: 1,
  hours: 0,
  cost: 0,
  gain: 0,
  usedUp: new Map(),
}

export function sampled({ standIns }: RecipeBook, task: Task): SampledTask {
  const { character, recipe, intent, plan, faults } = task
  if (faults.length > 0) return { ...task, sample: unrolled }
  const sample = sampleAttempts(standIns.state, character, recipe.activity, intent, plan)
  // Where a success says nothing of the yield, the work is measured by how much it brings.
  return { ...task, sample: recipe.yields.isChancy ? { ...sample, chance: sample.gain } : sample }
}
