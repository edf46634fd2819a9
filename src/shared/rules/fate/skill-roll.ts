import type { Campaign } from '../../campaign/state'
import { type Modifier } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce } from '../../engine/api/plans'
import { lotField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'
import { plainOptions } from '../../forms/options'
import type { JsonObject } from '../../json'
import { counted } from '../../words'
import { ofKind, ownSkill, skillNames, type Improvement } from './improvements'
import { invokeFields, rollAndInvoke } from './invoke'
import { isFateItem, itemOf } from './items'
import { ladderField } from './ladder'
import { skillOf } from './sheet'

function improvementsOn(state: Campaign, { item }: JsonObject): readonly Improvement[] {
  return itemOf(state, String(item)).improvements
}

function specialtiesFor(state: Campaign, values: JsonObject): Improvement[] {
  return ofKind(improvementsOn(state, values), 'specialty', String(values.skill))
}

/** FAT-4: Where a Specialty applies, it takes the place of Focus. */
function itemBonus(all: readonly Improvement[], skill: string, specialty: string): Modifier[] {
  if (ofKind(all, 'specialty', skill).some(({ use }) => use === specialty)) {
    return [{ label: 'Specialty', value: 2 }]
  }
  return ofKind(all, 'focus', skill).length > 0 ? [{ label: 'Focus', value: 1 }] : []
}

export const skillRoll = activity({
  id: 'fate/roll',
  label: 'Roll a skill',
  summary: 'A 4dF roll at the table, with what a magic item adds.',
  atTable: true,
  fields: {
    item: lotField({ label: 'Using', kinds: ['item'], only: isFateItem, none: 'No magic item' }),
    skill: field.text({
      label: 'Skill',
      required: true,
      suggest: (scope, values) => {
        const improved = improvementsOn(scope.state, values).flatMap((one) => [
          one.skill,
          ...one.physical,
        ])
        return [...new Set([...improved.filter(Boolean), ...skillNames(scope)])]
      },
    }),
    specialty: field.pick({
      label: 'Specialty',
      help: 'Gives +2, in place of the +1 from Focus.',
      none: 'None applies',
      when: ({ state }, values) => specialtiesFor(state, values).length > 0,
      options: ({ state }, values) =>
        plainOptions(specialtiesFor(state, values).map(({ use }) => use)),
    }),
    own: field.toggle({
      label: 'The item rolls its own skill',
      when: ({ state }, values) =>
        ownSkill(improvementsOn(state, values), String(values.skill)) !== undefined,
    }),
    difficulty: ladderField({ label: 'Difficulty', default: 2 }),
    ...invokeFields,
  },

  plan: ({ skill }) => atOnce(`Roll ${skill || 'a skill'}`),

  *resolve(input, { state, character, figure, lot }) {
    const { skill, item } = input
    const all = improvementsOn(state, input)
    const own = input.own ? ownSkill(all, skill) : undefined
    const rating = {
      label: skill,
      value: figure('skill', 'Skill', own ?? skillOf(character, skill)),
    }
    const { shifts, detail, payment } = yield* rollAndInvoke(character, {
      ...input,
      purpose: skill,
      modifiers: [rating, ...(own === undefined ? itemBonus(all, skill, input.specialty) : [])],
      difficulty: figure('difficulty', 'Difficulty', input.difficulty),
      usefulShifts: Infinity,
    })
    const name = lot(item)?.name
    const what = `${skill}${name ? ` with ${name}` : ''}`
    const outcome =
      shifts < 0
        ? ({ name: 'Failure', tone: 'failure', title: `Failed at ${what}` } as const)
        : ({
            name: 'Success',
            tone: 'success',
            title: `Succeeded at ${what}, by ${counted(shifts, 'shift')}`,
          } as const)
    return { next: shifts < 0 ? 'failed' : 'on', outcome: { ...outcome, detail }, effects: payment }
  },
})
