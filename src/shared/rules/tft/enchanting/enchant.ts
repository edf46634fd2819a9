import { sumBy } from 'es-toolkit'
import { ruleNameIn } from '../../../campaign/catalogue'
import { goodName, type NamedLot } from '../../../campaign/good'
import type { Lot, Stock } from '../../../campaign/lot'
import type { Need, Step, StepResult } from '../../../campaign/step'
import type { Procedure } from '../../../dice/procedure'
import {
  activity,
  type Context,
  type QuoteLine,
  type StepContext,
} from '../../../engine/api/activity'
import {
  carryingOn,
  leftUnfinished,
  madeFrom,
  makerOf,
  namedAfter,
} from '../../../engine/api/items'
import { borrow, itemNeed } from '../../../engine/api/plans'
import { wantedItem } from '../../../engine/api/recipes'
import { formatNumber } from '../../../words'
import { enchantFields, type EnchantInput } from './fields'
import { requirementsOf, stepRequirements } from './requirements'
import { failStep, firstMiss, rollsOf } from './rolls'
import { stepsOf, type StepData } from './steps'
import { examples } from '../examples'
import { needsXp, xpPaid } from '../experience'
import { enchantmentOf, magicItem, unenchanted, withStored } from '../item'
import { harmRoll, targetText } from '../rolls'
import { sheetOf, strengthLeft, addToSheet } from '../sheet'

/** Finds the item that an earlier attempt at this order left unfinished, or else the one chosen. */
function objectOf(input: EnchantInput, context: Context): NamedLot | undefined {
  const isBegun = (lot: Lot): boolean => enchantmentOf(lot)?.unfinished?.order === context.order
  return leftUnfinished(input.item, context, isBegun) ?? context.lot(input.item)
}

const goodFor = (input: EnchantInput, lot: Lot | undefined): string =>
  lot?.good ?? (input.name || 'an object')

const nameOf = ({ state }: Context, input: EnchantInput, lot: NamedLot | undefined): string =>
  lot?.name ?? goodName(state, goodFor(input, lot))

/** Builds the item with every step so far in it, including those of work entered as under way. */
function enchanted(
  input: EnchantInput,
  lot: NamedLot | undefined,
  context: StepContext<StepData>,
): Omit<Stock, 'quantity'> {
  const { steps, index, step } = context
  const { order } = step.data
  const existing = enchantmentOf(lot)
  let data =
    existing ??
    unenchanted(ruleNameIn(context.state, 'goods', goodFor(input, lot)), input.singleUse)
  let charges = lot?.magic?.charges
  const done = data.unfinished?.order === order ? [...data.unfinished.done] : []
  for (const { data: working } of steps.slice(0, index + 1)) {
    if (done.includes(working.kind)) continue
    done.push(working.kind)
    data = { ...data, handicaps: [...data.handicaps, ...working.handicaps] }
    if (working.kind === 'spell') data = { ...data, spells: [...data.spells, working.spell] }
    else if (working.kind === 'limit') data = { ...data, limits: [...data.limits, working.limit] }
    else charges = withStored(charges, working.st, context)
  }
  const first = data.spells[0]?.name
  const isNamed = existing || lot?.kind === 'item' || !first
  const unfinished = index < steps.length - 1 ? { order, done } : null
  const maker = existing ? lot?.magic?.maker : makerOf(context.character)
  const item = magicItem(goodFor(input, lot), { ...data, unfinished }, { maker, charges })
  if (isNamed) return item
  return { ...item, ...namedAfter(context.state, data.object, (name) => `${name} of ${first}`) }
}

function titlesOf(data: StepData, object: string): { done: string; failed: string } {
  const [verb, past, rest] =
    data.kind === 'spell'
      ? ['enchant', 'Enchanted', `${object} with ${data.spell.name}`]
      : data.kind === 'stored'
        ? ['store', 'Stored', `${data.st} ST in ${object}`]
        : ['limit', 'Limited', `${object} to ${data.limit.who}`]
  return { done: `${past} ${rest}`, failed: `Failed to ${verb} ${rest}` }
}

function offeringsOf(input: EnchantInput, steps: readonly StepData[]): Need[] {
  return input.adjustments
    .filter(({ uses, step }) => uses && steps.some(({ kind }) => kind === step))
    .map(({ uses, quantity }) => ({ key: 'offering', good: uses, quantity }))
}

function warningsOf(
  input: EnchantInput,
  lot: NamedLot | undefined,
  steps: readonly StepData[],
  context: Context,
): string[] {
  const { character, helpers, order } = context
  const warnings: string[] = []
  if (order && enchantmentOf(lot)?.unfinished?.order === order) {
    warnings.push(carryingOn(nameOf(context, input, lot)))
  }
  const worst =
    6 * Math.max(0, ...steps.flatMap((data) => rollsOf(data, context).map(({ wounds }) => wounds)))
  const { st, wounds } = sheetOf(character)
  if (worst > st - wounds)
    warnings.push(`A failure deals up to ${worst} wounds, which could kill ${character.name}.`)
  else if (worst > 0 && worst >= strengthLeft(character))
    warnings.push(`The strain could knock ${character.name} out.`)
  if (helpers.length > 0 && input.stored === 0)
    warnings.push('Helpers only raise the cap on stored ST, and this order stores none.')
  return warnings
}

function factsOf(steps: readonly Step<StepData>[], context: Context): QuoteLine[] {
  const each = steps.map(({ label, data }) => {
    const rolls = rollsOf(data, context).map(({ target }) => targetText(target))
    return { label, value: `${formatNumber(data.xp)} XP · against ${rolls.join(', ')}` }
  })
  return [...each, { label: 'XP in all', value: formatNumber(sumBy(steps, ({ data }) => data.xp)) }]
}

export const enchant = activity<typeof enchantFields, StepData>({
  id: 'tft/enchant',
  label: 'Enchant an item',
  summary:
    'Puts a spell, stored ST and a limit into an object. Each step is unbroken work with a roll at its end.',
  fields: enchantFields,
  helpers: {
    label: 'Fellow wizards',
    help: 'Each adds their ST to the cap on stored ST, and is busy throughout.',
  },
  makes: ['item'],
  terms: { onFailure: 'stop' },
  examples,
  icon: 'magic',

  yields(input, context) {
    const lot = context.lot(input.item)
    const { spell } = input
    const object = goodFor(input, lot)
    const isRenamed = spell !== '' && lot?.kind !== 'item'
    const { good } = isRenamed
      ? namedAfter(context.state, object, (name) => `${name} of ${spell}`)
      : { good: object }
    return { good, kind: 'item', quantity: 1, effects: spell ? [spell] : [] }
  },

  ways(wanted) {
    const { thing, power } = wantedItem(wanted) ?? {}
    return thing && power ? [{ input: { name: thing, spell: power } }] : []
  },

  plan(input, context) {
    const lot = objectOf(input, context)
    const { steps, stepsDone } = stepsOf(input, lot, context)
    const enteredAt = Math.min(context.stepsDone ?? 0, steps.length - 1)
    const ahead = steps.slice(Math.max(stepsDone, enteredAt))
    const all = ahead.map(({ data }) => data)
    const isFromBook = all.some((data) => data.kind === 'spell' && data.fromBook)
    const book = isFromBook ? context.lot(input.book) : undefined
    return {
      title: `Enchant ${nameOf(context, input, lot)}`,
      steps,
      stepsDone,
      needs: [
        ...itemNeed(lot?.id ?? input.item, lot),
        ...(book ? [borrow('book', book.id, book.name)] : []),
        ...offeringsOf(input, all),
      ],
      requirements: requirementsOf(input, lot, all, context),
      warnings: () => warningsOf(input, lot, all, context),
      facts: () => factsOf(ahead, context),
    }
  },

  ongoing: ({ data }, context) => [
    ...stepRequirements(data, context),
    ...needsXp(context.character, data.xp),
  ],

  *resolve(input, context): Procedure<StepResult> {
    const { character } = context
    const { data } = context.step
    const [lot] = context.held('item')
    const titles = titlesOf(data, nameOf(context, input, lot))
    const miss = yield* firstMiss(data, context)
    if (miss) return yield* failStep(data, miss, titles.failed, context)

    const fatigue = yield* harmRoll(
      character,
      data.kind === 'spell' && data.spell.alwaysOn ? 2 : 1,
      'Fatigue',
    )
    const made = madeFrom(lot, enchanted(input, lot, context), 'item')
    return {
      next: 'on',
      outcome: { name: 'Success', tone: 'success', title: titles.done },
      effects: [made, ...addToSheet(character, { fatigue, xp: -xpPaid(character, data.xp) })],
    }
  },
})
