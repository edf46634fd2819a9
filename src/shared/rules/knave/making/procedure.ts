import type { Verdict } from '../../../campaign/entry'
import type { Stock } from '../../../campaign/lot'
import type { Effect, Need, StepResult } from '../../../campaign/step'
import type { Modifier, Procedure } from '../../../dice/procedure'
import type { Activity, Context, Plan, Requirement } from '../../../engine/api/activity'
import type { Fields, ValuesOf } from '../../../forms/fields'
import {
  abilityCheck,
  checkInWords,
  rollCheck,
  secondWatch,
  watchStep,
  type AbilityCheck,
  type CheckResult,
} from '../checks'
import { rulingsOf } from '../rulings'
import type { Ability } from '../sheet'
import { ingredientRequirement, ingredientsOf, supplyNeeds, type Supplies } from './fields'
import { watchChoice } from './planning'
import { knowsRecipe, learnRecipe, type Recipe } from './recipes'

export interface Wording {
  title: string
  /** This completes a phrase such as "Failed to", as "enchant Sword" does. */
  purpose: string
  /** The journal's line for a success. */
  done: string
}

/** What one craft supplies to the shared procedure, for one attempt to make something. */
export interface Making extends Wording, Pick<Plan, 'requirements' | 'warnings' | 'cost'> {
  recipe: Omit<Recipe, 'ingredients' | 'blessing'>
  supplies: Supplies
  /** Money stands in for the ingredients. */
  isBought?: boolean
  needs?: readonly Need[]
  extraWatch: boolean
  approved?: boolean
  ability?: Ability
  target?: number
  modifiers?: readonly Modifier[]
  /** What a success brings. A cursed one brings the same, with a secret. */
  product(secret?: string): Effect[]
  /** This gives what a failure does, where it does more than waste the ingredients. */
  botch?(checked: CheckResult): Procedure<Botch>
}

/** With a `curse`, the players are told of a success. */
type Botch = { effects?: readonly Effect[] } & (
  { curse: string } | { curse?: undefined; verdict?: Partial<Verdict> }
)

interface MakingSpec<F extends Fields> extends Omit<Activity<F>, 'plan' | 'resolve'> {
  room: string
  making(input: ValuesOf<F>, context: Context): Making
  /** Asks the GM for what the order left open. Its effects hold whatever the result. */
  complete?(
    input: ValuesOf<F>,
    context: Context,
  ): Procedure<{ input: ValuesOf<F>; effects?: Effect[] }>
}

type StepData = { target: number; isCareful: boolean }

const masteryMargin = 10
const mastery = {
  label: 'Mastery',
  value: `Beating it by ${masteryMargin} makes a recipe, which needs no check.`,
}

function recipeOf(making: Making, context: Context): Recipe {
  return {
    ingredients: ingredientsOf(making.supplies, context),
    blessing: making.supplies.blessing,
    ...making.recipe,
  }
}

function checkFor(making: Making, { target, isCareful }: StepData, context: Context): AbilityCheck {
  const modifiers = [...(isCareful ? [secondWatch] : []), ...(making.modifiers ?? [])]
  return abilityCheck(context, making.ability ?? 'int', making.purpose, target, modifiers)
}

function planOf(making: Making, room: string, context: Context): Plan<StepData> {
  const recipe = recipeOf(making, context)
  const isKnown = knowsRecipe(context, recipe)
  const isCareful = making.extraWatch && !isKnown
  const watches = 1 + Number(isCareful) + Number(!!making.supplies.premade?.length)
  const fixed = { target: making.target ?? rulingsOf(context.state).target, isCareful }
  const requirements: Requirement[] = [...(making.requirements ?? [])]
  if (!making.isBought) requirements.push(ingredientRequirement(making.supplies))
  if (making.approved !== undefined) {
    const fix = 'Edit the order and approve it.'
    requirements.push({ id: 'approval', label: 'The GM’s approval', met: making.approved, fix })
  }
  return {
    title: making.title,
    room,
    cost: making.cost,
    steps: [watchStep(context.state, making.title, watches, fixed)],
    needs: [...(making.needs ?? []), ...supplyNeeds(making.supplies, context)],
    requirements,
    warnings: isKnown ? undefined : making.warnings,
    facts: () => [
      {
        label: 'Check',
        value: isKnown
          ? 'None: the recipe is known'
          : checkInWords(checkFor(making, fixed, context)),
      },
      ...(isKnown ? [] : [mastery]),
    ],
  }
}

function* attempt(making: Making, fixed: StepData, context: Context): Procedure<StepResult> {
  const { character } = context
  const recipe = recipeOf(making, context)
  const success = { name: 'Success', tone: 'success', title: making.done } as const
  if (knowsRecipe(context, recipe)) {
    const outcome = {
      name: 'By recipe',
      tone: 'success',
      title: making.done,
      routine: true,
    } as const
    return { next: 'on', outcome, effects: making.product() }
  }

  const checked = yield* rollCheck(checkFor(making, fixed, context))
  if (checked.margin >= masteryMargin) {
    const detail = 'It went so well that it is now a recipe: the same ingredients need no check.'
    const outcome = { ...success, name: 'Mastered', tone: 'triumph', detail } as const
    return { next: 'on', outcome, effects: [...making.product(), learnRecipe(context, recipe)] }
  }
  if (checked.margin >= 0) return { next: 'on', outcome: success, effects: making.product() }

  const botch: Botch = making.botch ? yield* making.botch(checked) : {}
  if (botch.curse === undefined) {
    const failure = {
      name: 'Failure',
      tone: 'failure',
      title: `Failed to ${making.purpose}`,
    } as const
    return {
      next: 'failed',
      outcome: { ...failure, ...botch.verdict },
      effects: botch.effects ?? [],
    }
  }
  const title = `${making.done}, but it is cursed`
  const truth = { name: 'Cursed', tone: 'cursed', title, detail: botch.curse } as const
  const effects = [...making.product(botch.curse), ...(botch.effects ?? [])]
  if (character.dice === 'real') {
    const text = `${character.name}’s player saw the roll to ${making.purpose}, and may guess at the curse.`
    effects.push({ type: 'alert', text })
  }
  return { next: 'on', outcome: { ...success, truth }, effects }
}

/** Crafting, scribing, brewing, spellcraft and enchanting are all this one procedure. */
export function makingActivity<F extends Fields>(setting: MakingSpec<F>): Activity<F, StepData> {
  const { room, making, complete, ...declared } = setting
  return {
    ...declared,
    choices: (input) => watchChoice(input),
    yields(input, context) {
      const [effect] = making(input, context).product()
      const stock =
        effect?.type === 'gain' ? effect.stock : effect?.type === 'alter' ? effect.changes : {}
      const { good, kind, magic } = stock as Partial<Stock>
      // A repair names no kind, since it makes nothing new.
      if (!good || !kind) return undefined
      return { good, kind, quantity: 1, effects: magic?.powers.map(({ label }) => label) }
    },
    plan: (input, context) => planOf(making(input, context), room, context),
    *resolve(given, context) {
      const { input, effects = [] } = complete ? yield* complete(given, context) : { input: given }
      const result = yield* attempt(making(input, context), context.step.data, context)
      return { ...result, effects: [...(result.effects ?? []), ...effects] }
    },
  }
}
