// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { mapValues, startCase, uniq } from 'es-toolkit'
import type { CharacterFile, ImportedCharacter } from '../../engine/api/character-file'
import type { ImportedCheck } from '../../formats/characters/types'
import { sameName } from '../../words'
import { modifierOf } from './modifiers'
import { ranks, sheet as fields, traditions, type Sheet } from './sheet'
import { traitsOfImported } from './traits'

type Bonus = Sheet['bonuses'][number]

function typedBonuses({ name, modifier }: ImportedCheck): Bonus[] {
  return modifier.terms.flatMap(({ type, value }) => {
    const known = fields.bonuses.of.type.options.find((option) => option.value === type)
    return known && value !== 0 ? { skill: name, value, type: known.value } : []
  })
}

function sheetFrom(character: ImportedCharacter): Omit<Sheet, 'damage'> {
  const { level, abilities, checks, feats, casters, spells, formulas } = character
  const choicesOf = (feat: string): string[] =>
    feats.flatMap(({ key, choice }) => (key === feat && choice) || [])
  const has = (feat: string): boolean => feats.some(({ key }) => key === feat)
  const forAlchemy = checks
    .flatMap(({ key, situational }) => (key === 'crafting' ? situational : []))
    .filter(({ type, when }) => type === 'item' && /^(?!.*\bnot\b).*\balchemical\b/.test(when))
  const sheet = {
    level: level.value,
    ...mapValues(abilities, ({ modifier }) => modifier.value),
    skills: checks
      .map(({ name, rank }) => ({ name, rank: ranks.findIndex((one) => sameName(one, rank)) }))
      .filter(({ rank }) => rank > 0),
    bonuses: checks.flatMap(typedBonuses),
    alchemicalCrafting: has('alchemical-crafting'),
    magicalCrafting: has('magical-crafting'),
    assurance: choicesOf('assurance').map(
      (choice) => checks.find(({ key }) => key === choice)?.name ?? startCase(choice),
    ),
    specialties: choicesOf('specialty-crafting').map((choice) => startCase(choice)),
    formulas,
    traditions: traditions.filter((one) =>
      casters.some(({ tradition }) => sameName(one, tradition ?? '')),
    ),
    spells: uniq(spells.filter(({ source }) => source === 'class').map(({ name }) => name)),
    alchemicalBonus: Math.max(0, ...forAlchemy.map(({ value }) => value)),
  }
  // What the sum still lacks is an untyped bonus, another attribute, or the GM's correction.
  const rest = checks.flatMap(({ name, modifier }): Bonus[] => {
    const value = modifier.value - modifierOf({ ...sheet, damage: 0 }, name)
    return value === 0 ? [] : [{ skill: name, value, type: 'untyped' }]
  })
  return { ...sheet, bonuses: [...sheet.bonuses, ...rest] }
}

export const characterFile: CharacterFile = {
  game: 'remaster',
  sheet: sheetFrom,
  traits: traitsOfImported,
}
