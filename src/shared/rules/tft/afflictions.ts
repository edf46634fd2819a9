import { sumBy } from 'es-toolkit'
import { dateAt, type Hour } from '../../calendar'
import type { Character, Condition } from '../../campaign/character'
import type { NamedLot } from '../../campaign/good'
import type { Effect } from '../../campaign/step'
import type { Context, Requirement } from '../../engine/api/activity'
import { prolonging } from '../../engine/api/conditions'
import { counted, nameKey } from '../../words'
import { sheetOf } from './sheet'

export const afflictions = {
  mute: { label: 'Mute', detail: 'No spells of IQ − 1 and up; with spasms too, IQ − 4 and up.' },
  spasms: { label: 'Spasms', detail: 'No spells of IQ − 1 and up; if mute too, IQ − 4 and up.' },
  blind: { label: 'Blind', detail: '−8 DX except for spells on oneself, and half MA.' },
  shaken: { label: 'Shaken', detail: 'IQ is halved, and spells above it cannot be used.' },
} as const

export type Affliction = keyof typeof afflictions

/**
 * The data of this game's conditions. One that is `brief` lasts only combat turns, `level` counts a
 * curse's points or halvings of IQ, and one that is `continuing` is a spell being kept up.
 */
type ConditionData = { brief?: boolean; level?: number; continuing?: boolean }

const dataOf = (condition: Condition | undefined): ConditionData =>
  (condition?.data ?? {}) as ConditionData

export function conditionOf({ conditions }: Character, name: string): Condition | undefined {
  return conditions.find(({ id }) => id === `tft/${name}`)
}

export const curseOf = (character: Character): number =>
  dataOf(conditionOf(character, 'curse')).level ?? 0

/** Lists the conditions of one affliction. Each time that a wizard is shaken is one of its own. */
function boutsOf({ conditions }: Character, name: Affliction): Condition[] {
  return conditions.filter(({ id }) => id === `tft/${name}` || id.startsWith(`tft/${name} `))
}

/** Gives a character's present IQ. Each time that they were shaken halves what was left. */
export function iqOf(character: Character): number {
  const halvings = sumBy(boutsOf(character, 'shaken'), (bout) => dataOf(bout).level ?? 1)
  return Math.floor(sheetOf(character).iq / 2 ** halvings)
}

export function movementOf(character: Character): number {
  const { ma } = sheetOf(character)
  return conditionOf(character, 'blind') ? Math.floor(ma / 2) : ma
}

/** An affliction lasts combat turns or days or, if null, until it is removed. */
export type Duration = { turns: number } | { days: number } | null

export function durationText(duration: Duration): string {
  if (!duration) return 'until it is removed'
  return `for ${'turns' in duration ? counted(duration.turns, 'turn') : counted(duration.days, 'day')}`
}

// Combat turns are seconds long, so they are over once the clock moves at all.
const afterCombat = (now: Hour): Hour => now + 1

/** Puts an affliction on the character. One that is already there never gets shorter. */
export function afflict(context: Context, name: Affliction, duration: Duration): Effect[] {
  const { character, now, calendar } = context
  const brief = !!duration && 'turns' in duration
  const until =
    duration && ('days' in duration ? now + duration.days * calendar.hoursPerDay : afterCombat(now))
  const { label, detail } = afflictions[name]
  const fresh: Condition = {
    id: `tft/${name}`,
    label: brief ? `${label} ${durationText(duration)}` : label,
    detail,
    until,
    data: { brief },
  }
  if (name !== 'shaken') return prolonging(character, fresh)
  let bout = 1
  while (conditionOf(character, `shaken ${bout}`)) bout++
  return [{ type: 'afflict', condition: { ...fresh, id: `tft/shaken ${bout}` } }]
}

export function curse(character: Character, points: number): Effect {
  const level = curseOf(character) + points
  const detail = `Every roll is ${level} worse, until the curse is removed.`
  return {
    type: 'afflict',
    condition: {
      id: 'tft/curse',
      label: `Cursed (−${level})`,
      detail,
      until: null,
      data: { level },
    },
  }
}

function briefCondition(
  name: string,
  label: string,
  detail: string,
  now: Hour,
  marks?: ConditionData,
): Effect {
  const data = { ...marks, brief: true }
  return {
    type: 'afflict',
    condition: { id: `tft/${name}`, label, detail, until: afterCombat(now), quiet: true, data },
  }
}

export function keepUp(spell: string, now: Hour): Effect {
  return briefCondition(
    `spell ${nameKey(spell)}`,
    `Keeping up ${spell}`,
    'A continuing spell.',
    now,
    {
      continuing: true,
    },
  )
}

export function fallDown(now: Hour): Effect {
  return briefCondition('fallen', 'Fallen down', 'Remove this on standing up.', now)
}

export function drop(lot: NamedLot, now: Hour): Effect {
  return briefCondition(
    `dropped ${lot.id}`,
    `Dropped ${lot.name}`,
    'It cannot be used. Remove this on picking it up.',
    now,
  )
}

export function hasDropped(character: Character, lot: NamedLot): boolean {
  return !!conditionOf(character, `dropped ${lot.id}`)
}

/** Ends every continuing spell, or all that lasts only combat turns. */
export function endAll({ conditions }: Character, mark: 'continuing' | 'brief'): Effect[] {
  return conditions
    .filter((condition) => condition.id.startsWith('tft/') && dataOf(condition)[mark])
    .map(({ id }) => ({ type: 'cure', condition: id }))
}

/** Tells the GM when or how these afflictions end, if the character has any of them. */
function howItEnds(
  { character, calendar }: Context,
  names: readonly Affliction[],
): string | undefined {
  const present = names.flatMap((name) => boutsOf(character, name))
  if (present.length === 0) return undefined
  const end = Math.max(...present.map(({ until }) => until ?? Infinity))
  if (!Number.isFinite(end)) return 'Remove the condition from the sheet once it is lifted.'
  const day = dateAt(calendar, end)
  return `Wait until it ends on ${day}, or remove the condition.`
}

/** Requires an IQ, and says so if it falls short only because the character is shaken. */
export function needsIq(context: Context, id: string, what: string, least: number): Requirement {
  const iq = iqOf(context.character)
  const wait = sheetOf(context.character).iq >= least ? howItEnds(context, ['shaken']) : undefined
  const label = `IQ ${least} for ${what} (has ${iq}${wait ? ' while shaken' : ''})`
  return { id, label, met: iq >= least, fix: wait ?? 'Raise IQ, or choose a lesser spell.' }
}

/** BKL-3, BKL-4: Checks that the wizard has the IQ, the voice and the hands that a spell takes. */
export function ableToCast(context: Context, spell: { name: string; iq: number }): Requirement[] {
  const { character } = context
  const mind = needsIq(context, `iq ${nameKey(spell.name)}`, spell.name, spell.iq)
  const lost = (['mute', 'spasms'] as const).filter((name) => conditionOf(character, name))
  if (lost.length === 0) return [mind]
  const iq = iqOf(character)
  const lowest = iq - (lost.length === 2 ? 4 : 1)
  const state = lost.map((name) => (name === 'mute' ? 'mute' : 'in spasms')).join(' and ')
  const label = `A spell below IQ ${lowest} while ${state} (${spell.name} is IQ ${spell.iq})`
  return [
    mind,
    {
      id: `speech ${nameKey(spell.name)}`,
      label,
      met: spell.iq < lowest,
      fix: howItEnds(context, lost),
    },
  ]
}
