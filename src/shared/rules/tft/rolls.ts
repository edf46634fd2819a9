import { clamp } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import { check, roll, sumOf, type Modifier, type Procedure } from '../../dice/procedure'
import type { Context } from '../../engine/api/activity'
import { formatNumber, signed } from '../../words'
import { conditionOf, curseOf, iqOf } from './afflictions'
import { sheetOf } from './sheet'

export type Attribute = 'ST' | 'DX' | 'adjDX' | 'IQ'

/** A target is the number that 3d6 must not exceed, with the arithmetic that led to it. */
export interface Target {
  attribute: Attribute
  value: number
  working: string
}

export function targetOf(
  character: Character,
  attribute: Attribute,
  { modifiers = [], onSelf = false }: { modifiers?: readonly Modifier[]; onSelf?: boolean } = {},
): Target {
  const { st, dx, dxAdjustment } = sheetOf(character)
  const isDx = attribute === 'DX' || attribute === 'adjDX'
  const base = isDx ? dx : attribute === 'ST' ? st : iqOf(character)
  const all = [
    { label: 'adjustment', value: attribute === 'adjDX' ? dxAdjustment : 0 },
    ...modifiers,
    { label: 'blind', value: isDx && !onSelf && conditionOf(character, 'blind') ? -8 : 0 },
    { label: 'curse', value: -curseOf(character) },
  ].filter(({ value }) => value !== 0)
  const parts = all.map(({ label, value }) => `, ${signed(value)} ${label}`)
  const working = parts.length > 0 ? `${isDx ? 'DX' : attribute} ${base}${parts.join('')}` : ''
  return { attribute, value: base + sumOf(all), working }
}

/** Gives the target, or the GM's override of it. `what` names the roll, as in "Casting". */
export function withOverride(context: Context, what: string, target: Target): Target {
  const label = `${what}: ${target.attribute}`
  const value = context.figure(label.toLowerCase(), label, target.value)
  return value === target.value ? target : { ...target, value, working: '' }
}

export function targetText({ attribute, value }: Target): string {
  return `${attribute} ${formatNumber(value)}`
}

export interface Rolled {
  natural: number
  succeeds: boolean
  /** Tells the roll in words, as "12 against adjDX 10". */
  text: string
}

/** Rolls 3d6 at or under the target. Whatever that is, 3 to 5 succeed and 16 to 18 fail. */
export function* successRoll(what: string, wanted: Target): Procedure<Rolled> {
  const against = targetText(wanted)
  const purpose = `${what}: ${against}${wanted.working && ` (${wanted.working})`}`
  const target = clamp(Math.floor(wanted.value), 5, 15)
  const natural = yield* roll('3d6', purpose, { target, under: true, cuts: [target, 16, 17] })
  return { natural, succeeds: natural <= target, text: `${natural} against ${against}` }
}

/** Rolls dice of wounds or fatigue, which a curse makes worse. */
export function* harmRoll(character: Character, dice: number, purpose: string): Procedure<number> {
  const value = curseOf(character)
  const cursed = value > 0 ? { modifiers: [{ label: 'Curse', value }] } : {}
  return (yield* check(`${dice}d6`, purpose, { detail: true, ...cursed })).total
}
