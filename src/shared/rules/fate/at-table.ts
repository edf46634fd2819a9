import { goodName } from '../../campaign/good'
import type { Campaign } from '../../campaign/state'
import type { Effect } from '../../campaign/step'
import { certain, type Modifier } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { goodField, lotField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'
import { plainOptions } from '../../forms/options'
import type { JsonObject } from '../../json'
import { counted } from '../../words'
import {
  improvementsField,
  limitsOn,
  ofKind,
  ownSkill,
  skillNames,
  type Improvement,
} from './improvements'
import { invokeFields, rollAndInvoke } from './invoke'
import { isFateItem, itemOf, magicOf, qualityField, qualityNote } from './items'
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

export const recordItem = activity({
  id: 'fate/record-item',
  label: 'Record a magic item',
  summary: 'Enter an item that was found, or made before the campaign came here.',
  atTable: true,
  records: true,
  fields: {
    item: lotField({
      label: 'Item',
      kinds: ['goods', 'item'],
      only: (lot) => !lot.magic,
      none: 'A new one',
    }),
    name: goodField({ label: 'Name', required: true, when: (_, { item }) => !item }),
    quality: qualityField,
    improvements: { ...improvementsField, help: undefined },
  },

  plan: ({ item, name, improvements }, { state, lot }) => ({
    ...atOnce(`Record ${lot(item)?.name ?? (goodName(state, name) || 'a magic item')}`),
    needs: itemNeed(item, lot(item)),
    requirements: limitsOn(improvements),
  }),

  resolve(input, { state, lot }) {
    const changes = { kind: 'item', magic: magicOf(input) } as const
    const name = lot(input.item)?.name ?? goodName(state, input.name)
    const effect: Effect = input.item
      ? { type: 'alter', lot: input.item, changes }
      : {
          type: 'gain',
          stock: { ...changes, good: input.name, quantity: 1, note: qualityNote(input.quality) },
        }
    const outcome = {
      name: 'Recorded',
      tone: 'neutral',
      title: `Has ${name}`,
      routine: true,
    } as const
    return certain({ next: 'on', outcome, effects: [effect] })
  },
})
