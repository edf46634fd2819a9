import { partition, sumBy } from 'es-toolkit'
import type { NamedLot } from '../../../campaign/good'
import type { Id } from '../../../campaign/id'
import { exact } from '../../../campaign/lot'
import type { Step } from '../../../campaign/step'
import type { Context } from '../../../engine/api/activity'
import { merged } from '../../../merged'
import type { EnchantInput } from './fields'
import { enchantmentOf, limitScopes, storedIn, type ItemSpell, type Limit } from '../item'
import { rulingsOf } from '../rulings'
import { knownSpell } from '../sheet'

/** Describes what one step puts into the item. */
type StepWork =
  | { kind: 'spell'; spell: ItemSpell; fromBook: boolean; rolls: 'one' | 'three' | 'four' }
  | { kind: 'stored'; st: number; total: number }
  | { kind: 'limit'; limit: Limit }

/** Holds all that a step takes from the rulings and the form. It is fixed as an attempt begins. */
export type StepData = StepWork & {
  order: Id
  /** The step lasts this many of `unit`. The roll's penalty uses this count, whatever the unit. */
  time: number
  unit: Unit
  xp: number
  handicaps: readonly string[]
  backlash: boolean
}

const longer = { hour: 'day', day: 'week', week: 'month', month: 'year' } as const

type Unit = keyof typeof longer | 'year'

export const limitingIq = 10

export const stepNames = { spell: 'Spell', stored: 'Stored ST', limit: 'Limit' } as const

function hoursIn(unit: Unit, { calendar }: Context): number {
  const days = {
    day: 1,
    week: calendar.daysInWeek,
    month: calendar.daysInMonth,
    year: calendar.daysInYear,
  }
  return unit === 'hour' ? 1 : Math.round(days[unit] * calendar.hoursPerDay)
}

/** Plans an order's steps, and counts those that an earlier attempt has already done to `lot`. */
export function stepsOf(
  input: EnchantInput,
  lot: NamedLot | undefined,
  context: Context,
): { steps: Step<StepData>[]; stepsDone: number } {
  const rulings = rulingsOf(context.state)
  const existing = enchantmentOf(lot)
  const order = context.order ?? ''
  const done = order && existing?.unfinished?.order === order ? existing.unfinished.done : []
  const singleUse = existing?.singleUse ?? input.singleUse
  const isAlwaysOn = input.alwaysOn || !!existing?.spells.some((spell) => spell.alwaysOn)
  const adjustmentsTo = (kind: StepWork['kind']): EnchantInput['adjustments'] =>
    input.adjustments.filter(({ step }) => step === kind)
  const doubling = (alwaysOn: boolean): number =>
    alwaysOn && rulings.alwaysOnTime === 'doubled' ? 2 : 1

  const step = (
    working: StepWork,
    label: string,
    alwaysOn: boolean,
    baseTime: number,
    baseXp: number,
  ): Step<StepData> => {
    const { kind } = working
    const adjustments = adjustmentsTo(kind)
    const unit = alwaysOn ? longer[rulings.timeUnit] : rulings.timeUnit
    const time = Math.max(1, baseTime + sumBy(adjustments, (row) => row.time))
    const price = Math.ceil(exact((baseXp * rulings.xpMultiplier) / (singleUse ? 100 : 1)))
    const adjusted = Math.max(0, price + sumBy(adjustments, (row) => row.xp))
    const xp = Math.max(
      0,
      Math.round(context.figure(`${kind} xp`, `${stepNames[kind]}: XP`, adjusted)),
    )
    const handicaps = adjustments.filter((row) => row.kind === 'handicap').map(({ name }) => name)
    const backlash = rulings.enchantingBacklash === 'yes'
    const data = merged(working, { order, time, unit, xp, handicaps, backlash })
    return { label, hours: time * hoursIn(unit, context), unbroken: true, data }
  }

  const steps: Step<StepData>[] = []
  if (input.spell) {
    const known = knownSpell(context.character, input.spell)
    const { name, iq, cost } = known ?? {
      name: input.spell,
      iq: input.spellIq,
      cost: input.spellCost,
    }
    const { alwaysOn, onBearer } = input
    const rolls = alwaysOn ? rulings.alwaysOnRolls : 'one'
    const working = {
      kind: 'spell',
      spell: { name, iq, cost, alwaysOn, onBearer },
      fromBook: !known,
      rolls,
    } as const
    steps.push(
      step(
        working,
        `Enchant with ${name}`,
        alwaysOn,
        doubling(alwaysOn) * iq,
        (alwaysOn ? 20 : 10) * iq,
      ),
    )
  }
  if (input.stored > 0) {
    const st = input.stored + sumBy(adjustmentsTo('stored'), (row) => row.st)
    const working = { kind: 'stored', st, total: storedIn(lot) + st } as const
    steps.push(
      step(
        working,
        `Store ${st} ST`,
        isAlwaysOn,
        10 + doubling(isAlwaysOn) * input.stored,
        (isAlwaysOn ? 20 : 10) * input.stored,
      ),
    )
  }
  if (input.limit !== 'none') {
    const limit = { scope: input.limit, who: input.limitedTo || 'the chosen' }
    steps.push(
      step(
        { kind: 'limit', limit },
        `Limit to ${limit.who}`,
        isAlwaysOn,
        doubling(isAlwaysOn) * limitingIq,
        limitScopes[input.limit].xp,
      ),
    )
  }
  const [behind, ahead] = partition(steps, ({ data }) => done.includes(data.kind))
  return { steps: [...behind, ...ahead], stepsDone: behind.length }
}
