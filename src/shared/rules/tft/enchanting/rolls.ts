import type { StepResult } from '../../../campaign/step'
import type { Procedure } from '../../../dice/procedure'
import type { Context } from '../../../engine/api/activity'
import { counted } from '../../../words'
import { backlash } from '../backlash'
import { stepNames, type StepData } from './steps'
import {
  withOverride,
  harmRoll,
  successRoll,
  targetOf,
  type Attribute,
  type Rolled,
  type Target,
} from '../rolls'
import { sheetOf, addToSheet } from '../sheet'

/** TFT-5: Lists a step's rolls in order, each with the dice of wounds that failing it deals. */
const sequences: Record<'one' | 'three' | 'four', readonly [Attribute, number][]> = {
  one: [['adjDX', 1]],
  three: [
    ['ST', 2],
    ['adjDX', 2],
    ['IQ', 2],
  ],
  four: [
    ['adjDX', 1],
    ['ST', 2],
    ['DX', 2],
    ['IQ', 2],
  ],
}

/** TFT-2: Gives the targets of a step's rolls. The penalty to adjDX is time ÷ ST, rounded up. */
export function rollsOf(data: StepData, context: Context): { target: Target; wounds: number }[] {
  const { character } = context
  const modifiers = [
    {
      label: `for ${counted(data.time, data.unit)}`,
      value: -Math.ceil(data.time / sheetOf(character).st),
    },
  ]
  return sequences[data.kind === 'spell' ? data.rolls : 'one'].map(([attribute, wounds]) => ({
    target: withOverride(
      context,
      stepNames[data.kind],
      targetOf(character, attribute, attribute === 'adjDX' ? { modifiers } : {}),
    ),
    wounds,
  }))
}

type Miss = Rolled & { wounds: number }

/** Makes a step's rolls, as far as the first that fails. */
export function* firstMiss(data: StepData, context: Context): Procedure<Miss | undefined> {
  for (const { target, wounds } of rollsOf(data, context)) {
    const rolled = yield* successRoll(stepNames[data.kind], target)
    if (!rolled.succeeds) return { ...rolled, wounds }
  }
  return undefined
}

export function* failStep(
  data: StepData,
  miss: Miss,
  title: string,
  context: Context,
): Procedure<StepResult> {
  const { character } = context
  const wounds = yield* harmRoll(character, miss.wounds, 'Wounds')
  const detail = `Rolled ${miss.text}. The work of ${counted(data.time, data.unit)} is lost, with ${counted(wounds, 'wound')}.`
  if (!data.backlash || miss.natural < 17) {
    return {
      next: 'failed',
      outcome: { name: 'Failure', tone: 'failure', title, detail },
      effects: addToSheet(character, { wounds }),
    }
  }
  const { name: spell, cost } =
    data.kind === 'spell' ? data.spell : { name: 'enchantment', cost: 0 }
  const lash = yield* backlash(context, miss.natural, {
    spell,
    cost,
    canBeHalved: false,
    inCombat: false,
    onSelf: false,
  })
  return {
    next: 'failed',
    outcome: {
      name: 'Backlash',
      tone: 'disaster',
      title,
      detail: `${detail} Backlash: ${lash.text}.`,
    },
    effects: [...addToSheet(character, { wounds, fatigue: lash.cost }), ...lash.effects],
  }
}
