import { mapValues } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { ScoreRule } from '../../engine/api/scores'
import { field, type ValuesOf } from '../../forms/fields'
import { labelledOptions } from '../../forms/options'
import { read } from '../../forms/read'
import { abilities, saves, skills, tools, type Ability } from './names'

const checkNames = [...Object.keys(skills), ...tools, ...Object.keys(saves)]

export const sheet = {
  level: field.number({ label: 'Level', min: 1, max: 30, default: 1 }),
  classes: field.text({ label: 'Class', placeholder: 'Wizard' }),
  ...mapValues(abilities, (label) => field.number({ label, min: 1, max: 30, default: 10 })),
  casting: field.choice<Ability | ''>({
    label: 'Casts spells with',
    default: '',
    options: [{ value: '', label: 'No spells' }, ...labelledOptions(abilities)],
  }),
  wizardLevels: field.number({
    label: 'Wizard levels',
    help: 'They set the highest spell that can be copied into a spellbook.',
    min: 0,
    max: 30,
    default: 0,
  }),
  proficiencies: field.list({
    label: 'Proficiencies',
    help: 'Skills, tools, saves and languages.',
    add: 'Add proficiency',
    max: 500,
    of: {
      name: field.text({ label: 'Name', required: true, suggest: () => checkNames }),
      rank: field.choice({
        label: 'Rank',
        default: 1,
        options: [
          { value: 0.5, label: 'Half' },
          { value: 1, label: 'Proficient' },
          { value: 2, label: 'Expertise' },
        ],
      }),
    },
  }),
  bonuses: field.list({
    label: 'Other bonuses',
    help: 'What items and features add, beyond the ability and proficiency.',
    add: 'Add bonus',
    max: 500,
    of: {
      name: field.text({
        label: 'To',
        required: true,
        suggest: () => [...checkNames, 'Spell save DC', 'Spell attack'],
      }),
      value: field.number({ label: 'Bonus', min: -100, max: 100, default: 1 }),
    },
  }),
  spells: field.list({
    label: 'Spells',
    help: 'Only a prepared spell can go into a scroll or an item. A cantrip is level 0.',
    add: 'Add spell',
    max: 1000,
    of: {
      name: field.text({ label: 'Spell', required: true }),
      level: field.number({ label: 'Level', min: 0, max: 9, default: 1 }),
      prepared: field.toggle({ label: 'Prepared', default: true }),
    },
  }),
}

export type Sheet = ValuesOf<typeof sheet>

export function sheetOf(character: Character): Sheet {
  return read(sheet, character.sheet)
}

export const scores: readonly ScoreRule[] = [
  { key: 'level' },
  { key: 'wizardLevels' },
  ...Object.keys(abilities).map((key) => ({ key })),
  {
    key: 'proficiencies',
    row: { name: 'name', value: 'rank' },
    trains: 1,
    unlearnt: 0,
    words: () => 'Untrained',
  },
  { key: 'spells', row: { name: 'name', value: 'level' } },
]
