import type { Outcome } from '../../campaign/entry'
import type { Effect, StepResult } from '../../campaign/step'
import type { Procedure } from '../../dice/procedure'
import { activity, type Context, type Requirement } from '../../engine/api/activity'
import { atOnce } from '../../engine/api/plans'
import { field } from '../../forms/fields'
import { ableToCast, keepUp } from './afflictions'
import { backlash, type Casting } from './backlash'
import { needsToBeAwake } from './health'
import { withOverride, successRoll, targetOf } from './rolls'
import { knownSpell, sheetOf, strengthLeft, addToSheet } from './sheet'

/** Casting from memory and casting from an item share these fields. */
export const castingFields = {
  extra: field.number({
    label: 'Extra ST',
    help: 'For a stronger missile, or turns of upkeep.',
    min: 0,
    max: 999,
    default: 0,
  }),
  modifier: field.number({
    label: 'DX modifier',
    help: 'For range, cover and the like.',
    min: -99,
    max: 99,
    default: 0,
  }),
  inCombat: field.toggle({ label: 'In combat', help: 'Backlash then lasts turns, not days.' }),
}

interface Cast {
  outcome: Outcome
  /** The cast costs this much ST. */
  cost: number
  works: boolean
  effects: readonly Effect[]
}

export function succeeded(title: string, cost: number): Cast {
  return { outcome: { name: 'Success', tone: 'success', title }, cost, works: true, effects: [] }
}

/**
 * BKL-1: Rolls to cast. A miss costs 1 ST, and a 17 or 18 brings backlash. `what` names the spell
 * and its source.
 */
export function* castingRoll(
  context: Context,
  casting: Casting,
  what: string,
  modifier: number,
): Procedure<Cast> {
  const modifiers = [{ label: 'situation', value: modifier }]
  const target = targetOf(context.character, 'adjDX', { modifiers, onSelf: casting.onSelf })
  const { natural, succeeds } = yield* successRoll(
    'Casting',
    withOverride(context, 'Casting', target),
  )
  if (succeeds) return succeeded(`Cast ${what}`, casting.cost)
  if (natural < 17) {
    const outcome = { name: 'Failure', tone: 'failure', title: `Failed to cast ${what}` } as const
    return { outcome, cost: 1, works: false, effects: [] }
  }
  const { name, tone, text, ...rest } = yield* backlash(context, natural, casting)
  return { outcome: { name, tone, title: `Backlash from ${what}: ${text}` }, ...rest }
}

export function costOf(context: Context, st: number): number {
  return Math.max(0, Math.round(context.figure('cost', 'ST cost', st)))
}

export function needsStrength({ character }: Context, cost: number): Requirement[] {
  if (cost <= 0) return []
  const left = Math.max(0, strengthLeft(character))
  return [
    { id: 'st', label: `${cost} ST to spend (has ${left})`, met: left >= cost, fix: 'Rest first.' },
  ]
}

export function collapseWarning({ character }: Context, cost: number): string[] {
  const isLast = cost > 0 && cost === strengthLeft(character)
  return isLast
    ? [`This takes the last of ${character.name}’s ST, and brings unconsciousness.`]
    : []
}

export const cast = activity({
  id: 'tft/cast',
  label: 'Cast a spell',
  summary: '3d6 against adjDX. A 17 or 18 brings backlash.',
  atTable: true,
  fields: {
    spell: field.pick({
      label: 'Spell',
      empty: 'Add a spell to the sheet first.',
      options: ({ character }) =>
        (character ? sheetOf(character).spells : []).map(({ name, iq, cost }) => ({
          value: name,
          label: `${name} (IQ ${iq}, ${cost} ST)`,
        })),
    }),
    ...castingFields,
    onSelf: field.toggle({ label: 'On oneself', help: 'Blindness does not hinder it.' }),
    continuing: field.toggle({
      label: 'Keep it up',
      help: 'A continuing spell stands on the sheet until the fight ends or backlash breaks it.',
    }),
  },

  plan(input, context) {
    const spell = knownSpell(context.character, input.spell)
    const cost = costOf(context, (spell?.cost ?? 0) + input.extra)
    return {
      ...atOnce(`Cast ${spell?.name ?? 'a spell'}`),
      requirements: [
        ...needsToBeAwake(context.character),
        ...(spell ? ableToCast(context, spell) : []),
        ...needsStrength(context, cost),
      ],
      warnings: () => collapseWarning(context, cost),
      facts: () => [{ label: 'Costs', value: `${cost} ST` }],
    }
  },

  *resolve(
    { spell: name, extra, modifier, inCombat, onSelf, continuing },
    context,
  ): Procedure<StepResult> {
    const { character, now } = context
    const spell = knownSpell(character, name)
    const full = costOf(context, (spell?.cost ?? 0) + extra)
    const casting = { spell: name, cost: full, canBeHalved: !spell?.indivisible, inCombat, onSelf }
    const { outcome, cost, works, effects } = yield* castingRoll(context, casting, name, modifier)
    return {
      next: works ? 'on' : 'failed',
      outcome,
      effects: [
        ...addToSheet(character, { fatigue: cost }),
        ...effects,
        ...(works && continuing ? [keepUp(name, now)] : []),
      ],
    }
  },
})
