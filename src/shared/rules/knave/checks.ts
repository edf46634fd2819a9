import type { Campaign } from '../../campaign/state'
import type { Step } from '../../campaign/step'
import { watchHours } from '../../campaign/working-hours'
import { check, type Modifier, type Procedure } from '../../dice/procedure'
import type { Context } from '../../engine/api/activity'
import { signed } from '../../words'
import { rulingsOf } from './rulings'
import { sheetOf, type Ability } from './sheet'

export function watchStep<Data>(
  state: Campaign,
  label: string,
  watches: number,
  data: Data,
): Step<Data> {
  const workday = rulingsOf(state).watches * watchHours
  return { label, hours: watches * watchHours, workday, data }
}

export function targetForLevel(level: number): number {
  return 11 + level
}

export const secondWatch: Modifier = { label: 'Second watch', value: 5 }

export interface CheckResult {
  natural: number
  /** The margin is the total less the target, so 0 or more is a success. */
  margin: number
}

export interface AbilityCheck {
  purpose: string
  modifiers: readonly Modifier[]
  target: number
}

/** Describes a check of d20 plus an ability. `purpose` completes a phrase such as "INT check to". */
export function abilityCheck(
  context: Context,
  ability: Ability,
  purpose: string,
  rulesTarget: number,
  others: readonly Modifier[] = [],
): AbilityCheck {
  const label = ability.toUpperCase()
  const target = context.figure('target', 'Target', rulesTarget)
  const modifiers = [
    { label, value: context.figure('ability', label, sheetOf(context.character)[ability]) },
    ...[
      ...others,
      { label: 'GM’s bonus', value: context.figure('bonus', 'Other bonus', 0) },
    ].filter(({ value }) => value !== 0),
  ]
  return { purpose: `${label} check to ${purpose}`, modifiers, target }
}

export function* rollCheck({ purpose, modifiers, target }: AbilityCheck): Procedure<CheckResult> {
  const { natural, total } = yield* check('1d20', purpose, { modifiers, target })
  return { natural, margin: total - target }
}

/** Puts a check in words, such as "d20, STR +3, Second watch +5, against 16". */
export function checkInWords({ modifiers, target }: AbilityCheck): string {
  const parts = modifiers.map(({ label, value }) => `${label} ${signed(value)}`)
  return ['d20', ...parts, `against ${target}`].join(', ')
}
