// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { mapValues } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { ScoreRule } from '../../engine/api/scores'
import { ABILITIES, ABILITY_NAMES } from '../../formats/characters/abilities'
import { SKILLS } from '../../formats/characters/remaster/skills'
import { goodNames } from '../../forms/campaign-fields'
import { field, type ValuesOf } from '../../forms/fields'
import { plainOptions } from '../../forms/options'
import { read } from '../../forms/read'
import type { JsonObject } from '../../json'

export const ranks = ['Untrained', 'Trained', 'Expert', 'Master', 'Legendary'] as const
export const traditions = ['Arcane', 'Divine', 'Occult', 'Primal'] as const

const specialties = [
  'Alchemy',
  'Artistry',
  'Blacksmithing',
  'Bookmaking',
  'Glassmaking',
  'Leatherworking',
  'Pottery',
  'Shipbuilding',
  'Stonemasonry',
  'Tailoring',
  'Weaving',
  'Woodworking',
]

const skill = field.text({
  label: 'Skill',
  required: true,
  suggest: () => SKILLS.map(({ name }) => name),
})

const modifiers = mapValues(ABILITY_NAMES, (label) =>
  field.number({ label, min: -10, max: 20, default: 0 }),
)

export const sheet = {
  level: field.number({ label: 'Level', min: 0, max: 30, default: 1 }),
  ...modifiers,
  str: { ...modifiers.str, heading: 'Attribute modifiers' },
  skills: field.list({
    heading: 'Skills',
    label: 'Skills and Lores',
    help: 'One that is not listed is untrained. Write a Lore in full, as “Cooking Lore”.',
    add: 'Add skill',
    max: 250,
    opensBlank: true,
    of: {
      name: skill,
      rank: field.choice<number>({
        label: 'Rank',
        default: 1,
        options: ranks.map((label, value) => ({ value, label })),
      }),
    },
  }),
  bonuses: field.list({
    label: 'Lasting bonuses and penalties',
    help: 'Of each type, only the best bonus and the worst penalty count. Untyped ones all count.',
    add: 'Add bonus',
    max: 1000,
    of: {
      skill,
      value: field.number({ label: 'Amount', min: -100, max: 100, default: 1 }),
      type: field.choice({
        label: 'Type',
        default: 'item',
        options: [
          { value: 'item', label: 'Item' },
          { value: 'circumstance', label: 'Circumstance' },
          { value: 'status', label: 'Status' },
          { value: 'untyped', label: 'Untyped' },
        ],
      }),
    },
  }),
  alchemicalCrafting: field.toggle({ heading: 'Feats', label: 'Alchemical Crafting' }),
  magicalCrafting: field.toggle({ label: 'Magical Crafting' }),
  assurance: field.tags({
    label: 'Assurance',
    help: 'The skills that it was taken for.',
    suggest: (_, { skills }) => (skills as JsonObject[]).map(({ name }) => String(name)),
  }),
  specialties: field.tags({
    label: 'Specialty Crafting',
    help: 'The specialties that it was taken for.',
    suggest: () => specialties,
  }),
  formulas: field.tags({
    heading: 'Formulas and spells',
    label: 'Formulas',
    help: 'The items that they have a formula for.',
    refers: 'goods',
    suggest: (scope) => goodNames(scope),
  }),
  traditions: field.picks({ label: 'Traditions', options: () => plainOptions(traditions) }),
  spells: field.tags({ label: 'Spells', when: (_, { traditions }) => String(traditions) !== '' }),
  alchemicalBonus: field.number({
    label: 'Alchemy bonus',
    help: 'An item bonus that counts only in crafting alchemical items.',
    min: 0,
    max: 10,
    default: 0,
    seldom: true,
    when: (_, { alchemicalCrafting }) => alchemicalCrafting === true,
  }),
  damage: field.number({
    label: 'Damage',
    help: 'Hit Points lost, which Long-Term Rest heals.',
    min: 0,
    max: 2000,
    default: 0,
    seldom: true,
  }),
}

export type Sheet = ValuesOf<typeof sheet>

export const scores: readonly ScoreRule[] = [
  { key: 'skills', row: { name: 'name', value: 'rank' }, trains: true, unlearnt: 0 },
  ...['level', ...ABILITIES, 'alchemicalBonus', 'damage'].map((key) => ({ key })),
]

export function sheetOf(character: Character): Sheet {
  return read(sheet, character.sheet)
}
