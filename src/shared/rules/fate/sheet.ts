import type { Character } from '../../campaign/character'
import type { ScoreRule } from '../../engine/api/scores'
import { field, type ValuesOf } from '../../forms/fields'
import { read } from '../../forms/read'
import { sameName } from '../../words'
import { onLadder } from './ladder'

const boons = [
  { value: 'heritage', label: 'Heritage' },
  { value: 'item', label: 'Item' },
  { value: 'companion', label: 'Companion' },
] as const

const rating = { min: -10, max: 30, default: 0 }

export const sheet = {
  craft: field.number({
    ...rating,
    label: 'Craft',
    help: 'On the ladder: Mediocre is 0, Average 1, Fair 2, Good 3, Great 4, Superb 5.',
  }),
  fatePoints: field.number({
    label: 'Fate Points',
    help: 'Each one invokes an aspect, for +2 or a reroll.',
    min: 0,
    max: 99,
    default: 3,
  }),
  aspects: field.tags({ label: 'Aspects', help: 'Each can be invoked once on a roll.' }),
  skills: field.list({
    label: 'Other skills',
    help: 'A skill that is not listed is Mediocre (+0).',
    add: 'Add skill',
    of: {
      name: field.text({ label: 'Skill', required: true }),
      rating: field.number({ ...rating, label: 'Rating', default: 1 }),
    },
  }),
  // FAT-6: The boon is a single choice, so that a starting character cannot have two.
  boon: field.choice({
    label: 'Starting boon',
    help: 'Nobody begins with more than one.',
    default: 'none',
    options: [{ value: 'none', label: 'None' }, ...boons],
  }),
  laterBoons: field.picks({
    label: 'Boons gained in play',
    options: (_, { boon }) => boons.filter(({ value }) => value !== boon),
  }),
}

export const scores: readonly ScoreRule[] = [
  { key: 'craft', trains: true, words: onLadder },
  { key: 'fatePoints' },
  {
    key: 'skills',
    row: { name: 'name', value: 'rating' },
    trains: true,
    unlearnt: 0,
    words: onLadder,
  },
]

export function sheetOf(character: Character): ValuesOf<typeof sheet> {
  return read(sheet, character.sheet)
}

export function skillOf(character: Character, skill: string): number {
  const { craft, skills } = sheetOf(character)
  if (sameName(skill, 'Craft')) return craft
  return skills.find(({ name }) => sameName(name, skill))?.rating ?? 0
}
