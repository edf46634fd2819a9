import { clamp, maxBy, sumBy } from 'es-toolkit'
import type { CharacterFile, ImportedCharacter } from '../../engine/api/character-file'
import { read } from '../../forms/read'
import { sameName } from '../../words'
import type { Ability } from './names'
import { checkModifier, spellNumbers } from './scores'
import { sheet, type Sheet } from './sheet'
import { traitsOfImported } from './traits'

const abilityKeys = {
  str: 'strength',
  dex: 'dexterity',
  con: 'constitution',
  int: 'intelligence',
  wis: 'wisdom',
  cha: 'charisma',
} as const satisfies Record<string, Ability>

const ranks: Readonly<Record<string, number>> = { half: 0.5, proficient: 1, expertise: 2 }

const withPlainApostrophes = (name: string): string => name.replaceAll('’', "'")

function sheetFor(character: ImportedCharacter): Sheet {
  const { level, classes, checks, languages, casters, spells } = character
  const caster = maxBy(casters, ({ saveDc }) => saveDc?.value ?? 0)
  const plain = read(sheet, {
    level: level.value,
    classes: classes.map(({ name }) => name).join(' / '),
    ...Object.fromEntries(
      Object.entries(abilityKeys).map(([short, key]) => [
        key,
        character.abilities[short as keyof typeof abilityKeys].score?.value ?? 10,
      ]),
    ),
    casting: caster?.ability ? abilityKeys[caster.ability] : '',
    wizardLevels: sumBy(classes, (one) => (sameName(one.name, 'Wizard') ? one.level : 0)),
    proficiencies: [
      ...checks.flatMap(({ name, rank }) =>
        ranks[rank] ? { name: withPlainApostrophes(name), rank: ranks[rank] } : [],
      ),
      ...languages.map((name) => ({ name, rank: 1 })),
    ],
    spells: spells
      .filter(({ source }) => source !== 'item')
      .map((spell) => ({ name: spell.name, level: spell.level, prepared: !!spell.prepared })),
  })
  // Whatever the abilities and proficiencies do not account for is a bonus.
  const casting = spellNumbers(plain)
  const gaps: [string, number][] = checks.map(({ name, modifier }) => [
    withPlainApostrophes(name),
    modifier.value - checkModifier(plain, name),
  ])
  if (caster?.saveDc) gaps.push(['Spell save DC', caster.saveDc.value - casting['Spell save DC']])
  if (caster?.attack) gaps.push(['Spell attack', caster.attack.value - casting['Spell attack']])
  const { min, max } = sheet.bonuses.of.value
  const bonuses = gaps.flatMap(([name, gap]) => (gap ? { name, value: clamp(gap, min, max) } : []))
  return { ...plain, bonuses }
}

export const characterFile: CharacterFile = {
  game: 'fifth',
  sheet: sheetFor,
  traits: traitsOfImported,
  rulings: ({ srd }) => ({ edition: srd === '5.1' ? 'SRD 5.1' : 'SRD 5.2.1' }),
}
