import type { Character } from '../../campaign/character'
import type { ScoreRule } from '../../engine/api/scores'
import { field, type TextField, type ValuesOf } from '../../forms/fields'
import { read } from '../../forms/read'
import { nameKey, sameName } from '../../words'
import { fair, optionalRankField, poor, rankField, terrible, rankName } from './ladder'

/** FDG-4: Each realm of magic has its own words for the maker and the work. */
export const realms = {
  sorcery: {
    maker: 'Sorcerer',
    magic: 'sorcery',
    skill: 'Sorcery',
    work: 'Enchant',
    done: 'Enchanted',
  },
  prayer: {
    maker: 'Priest',
    magic: 'divine magic',
    skill: 'Prayer',
    work: 'Bless',
    done: 'Blessed',
  },
  spirit: {
    maker: 'Animist',
    magic: 'spirit magic',
    skill: 'Channeling',
    work: 'Set spirit runes on',
    done: 'Set spirit runes on',
  },
} as const

export type Realm = keyof typeof realms
export const realmIds = Object.keys(realms) as Realm[]

const untaught = 'Not learnt'

export const sheet = {
  realm: field.choice({
    label: 'Realm',
    help: 'A sorcerer enchants, a priest blesses and an animist sets spirit runes.',
    default: 'sorcery',
    options: realmIds.map((value) => ({ value, label: realms[value].maker })),
  }),
  magic: optionalRankField(
    { label: 'Magic', help: 'Needed to make items, and rolled to add a further enchantment.' },
    untaught,
  ),
  alchemy: optionalRankField(
    { label: 'Alchemy', help: 'The craft of magic items. Most tasks roll it.' },
    untaught,
  ),
  powerPoints: field.number({
    label: 'Power Points',
    help: 'They must reach the largest task value of an item. Work does not spend them.',
    min: 0,
    max: 1_000_000,
    default: 0,
  }),
  abstractPower: rankField({
    label: 'Abstract Power',
    help: 'Stands in for Power Points if your rulings say so.',
    default: fair,
  }),
  sorcery: optionalRankField({ label: 'Sorcery', help: 'For amulets against sorcery.' }, untaught),
  prayer: optionalRankField(
    { label: 'Prayer', help: 'For holy weapons, and amulets against divine magic.' },
    untaught,
  ),
  channeling: optionalRankField(
    { label: 'Channeling', help: 'For amulets against spirit magic.' },
    untaught,
  ),
  runes: rankField({ label: 'Runes', help: 'For making and reading runes.', default: poor }),
  herbalism: rankField({ label: 'Herbalism', help: 'For potions.', default: poor }),
  skills: field.list({
    label: 'Other skills',
    help: 'For weapons and equipment. A skill that is not listed is Poor.',
    add: 'Add skill',
    of: {
      name: field.text({ label: 'Skill', required: true, placeholder: 'Swords' }),
      rank: rankField({ label: 'Level', default: fair }),
    },
  }),
  spells: field.list({
    label: 'Spells',
    help: 'For talismans, runes and potions.',
    add: 'Add spell',
    of: {
      name: field.text({ label: 'Spell', required: true, placeholder: 'Invisibility' }),
      cost: field.number({ label: 'Power Points', min: 0, max: 100_000, default: 0 }),
      abstractPower: rankField({ label: 'Abstract Power', default: poor }),
      selfOnly: field.toggle({
        label: 'Self only',
        help: 'Its range and area are both Self, as a potion needs.',
      }),
    },
  }),
}

export type Sheet = ValuesOf<typeof sheet>
export type Spell = Sheet['spells'][number]

export function sheetOf(character: Character): Sheet {
  return read(sheet, character.sheet)
}

const namedSkills = [
  'magic',
  'alchemy',
  'sorcery',
  'prayer',
  'channeling',
  'runes',
  'herbalism',
] as const

/** A skill that has no default is first learnt at Poor. Any other is Poor already. */
export const scores: readonly ScoreRule[] = [
  ...namedSkills.map((key) => ({ key, trains: true, unlearnt: terrible })),
  { key: 'powerPoints', trains: true },
  { key: 'abstractPower', trains: true },
  { key: 'skills', row: { name: 'name', value: 'rank' }, trains: true, unlearnt: poor },
  { key: 'spells', row: { name: 'name' } },
]

/** Gives the rank of a skill by its name, if the character has learnt it. */
export function learntRank(character: Character, skill: string): number | undefined {
  if (character.ruleSet !== 'fudge') return undefined
  const own = sheetOf(character)
  const named = namedSkills.find((key) => key === nameKey(skill))
  const rank = named ? own[named] : own.skills.find(({ name }) => sameName(name, skill))?.rank
  return rank === 'none' ? undefined : rank
}

/**
 * Gives a skill's rank, or else Poor. That is Fudge's default, and it also serves when the GM
 * waives a skill that has no default, such as Magic.
 */
export function rankIn(character: Character, skill: string): number {
  return learntRank(character, skill) ?? poor
}

export function isAlchemist(character: Character): boolean {
  return ['Magic', 'Alchemy'].every((skill) => learntRank(character, skill) !== undefined)
}

export function spellOf(character: Character, spell: string): Spell | undefined {
  return sheetOf(character).spells.find(({ name }) => sameName(name, spell))
}

export function spellField(when?: TextField['when']): TextField {
  return field.text({
    label: 'Spell',
    required: true,
    when,
    suggest: ({ character }) =>
      character ? sheetOf(character).spells.map(({ name }) => name) : [],
  })
}

export function glance(character: Character): string {
  const known = ['Alchemy', 'Magic'].flatMap((skill) => {
    const rank = learntRank(character, skill)
    return rank === undefined ? [] : [`${rankName(rank)} ${skill}`]
  })
  if (learntRank(character, 'Magic') === undefined) return [...known, 'No magic'].join(' · ')
  return [realms[sheetOf(character).realm].maker, ...known].join(' · ')
}
