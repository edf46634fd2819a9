import { lotsOf } from '../../campaign/holdings'
import type { StepResult } from '../../campaign/step'
import type { Modifier, Procedure } from '../../dice/procedure'
import { activity, type Context } from '../../engine/api/activity'
import { atOnce } from '../../engine/api/plans'
import { counted } from '../../words'
import { itemOf, powersOf } from './item'
import { fair, rankField, valueAt } from './ladder'
import type { PowerKind } from './powers'
import { skillRequirement, spellRequirement } from './requirements'
import { rulingsOf } from './rulings'
import { spellField, spellOf } from './sheet'
import { rollAgainst, skillModifier } from './task'

export const complexityField = rankField({
  label: 'Complexity',
  help: 'The result that the spell needs.',
  default: fair,
})

export function* castOutcome(
  what: string,
  modifiers: readonly Modifier[],
  complexity: number,
  note = '',
): Procedure<StepResult> {
  const roll = yield* rollAgainst(`Casting ${what}`, modifiers, complexity)
  const detail = `${roll.detail} ${note}`.trim()
  return roll.passed
    ? { next: 'on', outcome: { name: 'Cast', tone: 'success', title: `Cast ${what}`, detail } }
    : {
        next: 'failed',
        outcome: { name: 'Failure', tone: 'failure', title: `Failed to cast ${what}`, detail },
      }
}

/** FDG-8: Gives the highest level of a power among the items carried, as only that one counts. */
function bestCarried(kind: PowerKind, { state, character }: Context): number | undefined {
  const powers = lotsOf(state, character.id).flatMap((lot) => powersOf(itemOf(lot), kind))
  return powers.length > 0 ? Math.max(...powers.map(({ level }) => level)) : undefined
}

function costOf(spell: string, context: Context): string {
  const known = spellOf(context.character, spell)
  if (!known || rulingsOf(context.state).power === 'abstract') return ''
  const augment = bestCarried('augment', context)
  if (augment === undefined) return `Costs ${counted(known.cost, 'Power Point')}.`
  return `Costs ${counted(Math.max(0, known.cost - valueAt(augment)), 'Power Point')} with Augment ${augment}.`
}

export const cast = activity({
  id: 'fudge/cast',
  label: 'Cast a spell',
  summary: 'Rolls Magic, with the best Focus and Augment that the character carries.',
  atTable: true,
  fields: { spell: spellField(), complexity: complexityField },

  plan: ({ spell }, { character }) => ({
    ...atOnce(`Cast ${spell || 'a spell'}`),
    requirements: [skillRequirement(character, 'Magic'), spellRequirement(character, spell)],
  }),

  resolve({ spell, complexity }, context) {
    const focus = bestCarried('focus', context) ?? 0
    const modifiers = [
      skillModifier(context, 'Magic'),
      ...(focus ? [{ label: 'Focus', value: focus }] : []),
    ]
    return castOutcome(spell, modifiers, complexity - focus, costOf(spell, context))
  },
})
