import { mapValues } from 'es-toolkit'
import { formatNumber, signed } from '../../words'
import { modifierOfScore } from './abilities'
import { derived } from './derived'
import type { Derived, ImportedCharacter, ImportedCheck, Term } from './types'

/** The numbers that the GM has typed over the file's, by their keys. */
export type Corrections = Readonly<Record<string, number>>

/** A number that was worked out, for the GM to check. */
export interface CorrectableNumber extends Omit<Derived, 'terms'> {
  key: string
  label: string
  /** How it was worked out, in words. */
  sum: string
  /** It is a check with no training, bonus or doubt, and so only repeats its ability. */
  isPlain?: boolean
  unit?: string
  min: number
  max: number
}

const correction = 'Your correction'
const modifiers = { min: -100, max: 100 }

const added = ({ label, value }: Term): string => `${label} ${signed(value)}`
const counted = ({ label, value }: Term): string => `${label} ${formatNumber(value)}`

function withSumInWords(
  { terms, ...number }: Derived,
  words: (term: Term, at: number) => string = added,
): Omit<Derived, 'terms'> & { sum: string } {
  const parts = terms.map((term, at) => (term.label === correction ? added(term) : words(term, at)))
  return { ...number, sum: parts.join(', ') }
}

export function numbersOf(character: ImportedCharacter): CorrectableNumber[] {
  const { level, copper, abilities, checks, casters } = character
  const purse = { key: 'copper', label: 'Coins', unit: 'cp', min: 0, max: 1e12 }
  return [
    { ...withSumInWords(level, counted), key: 'level', label: 'Level', min: 0, max: 30 },
    { ...withSumInWords(copper, ({ label }) => label), ...purse },
    ...Object.entries(abilities).map(([key, { name, score, modifier }]) => ({
      ...(score
        ? {
            ...withSumInWords(score, (term, at) => (at === 0 ? counted : added)(term)),
            min: 1,
            max: 30,
          }
        : { ...withSumInWords(modifier), min: -5, max: 10 }),
      key,
      label: name,
    })),
    ...checks.map(({ key, name, rank, modifier }) => ({
      ...withSumInWords(modifier),
      ...modifiers,
      key: `check ${key}`,
      label: name,
      isPlain: rank === 'untrained' && modifier.terms.length <= 1 && modifier.doubts.length === 0,
    })),
    ...casters.flatMap(({ name, saveDc, attack }, at) =>
      [
        saveDc && {
          ...withSumInWords(saveDc),
          ...modifiers,
          key: `dc ${at}`,
          label: `${name} save DC`,
        },
        attack && {
          ...withSumInWords(attack),
          ...modifiers,
          key: `attack ${at}`,
          label: `${name} spell attack`,
        },
      ].filter((number) => number !== null),
    ),
  ]
}

function plus(number: Derived, label: string, value: number): Derived {
  return value === 0 ? number : derived([...number.terms, { label, value }], number.doubts)
}

/** How many times a rank counts the fifth edition's proficiency bonus. */
const times: Partial<Record<ImportedCheck['rank'], number>> = {
  half: 0.5,
  proficient: 1,
  expertise: 2,
}

/** The character with the GM's numbers. A corrected level or ability carries on into the numbers that follow from it. */
export function corrected(file: ImportedCharacter, corrections: Corrections): ImportedCharacter {
  const fix = (key: string, number: Derived): Derived =>
    plus(number, correction, (corrections[key] ?? number.value) - number.value)
  const follow = (number: Derived, by: number): Derived => plus(number, 'Corrected above', by)

  const level = fix('level', file.level)
  const abilities = mapValues(file.abilities, ({ name, score, modifier }, key) => {
    if (!score) return { name, score, modifier: fix(key, modifier) }
    const fixed = fix(key, score)
    const by = modifierOfScore(fixed.value) - modifierOfScore(score.value)
    return { name, score: fixed, modifier: follow(modifier, by) }
  })
  const was = file.proficiencyBonus
  const proficiencyBonus =
    was && follow(was, Math.ceil(level.value / 4) - Math.ceil(file.level.value / 4))
  const shift = (ability: ImportedCheck['ability'] | null, rank: ImportedCheck['rank']): number => {
    const ofAbility = ability
      ? abilities[ability].modifier.value - file.abilities[ability].modifier.value
      : 0
    if (rank === 'untrained') return ofAbility
    if (!was || !proficiencyBonus) return ofAbility + level.value - file.level.value
    const share = ({ value }: Derived): number => Math.floor(value * (times[rank] ?? 0))
    return ofAbility + share(proficiencyBonus) - share(was)
  }
  return {
    ...file,
    level,
    abilities,
    proficiencyBonus,
    copper: fix('copper', file.copper),
    checks: file.checks.map((check) => ({
      ...check,
      modifier: fix(`check ${check.key}`, follow(check.modifier, shift(check.ability, check.rank))),
    })),
    casters: file.casters.map(({ saveDc, attack, ...caster }, at) => {
      const by = shift(caster.ability, 'proficient')
      return {
        ...caster,
        saveDc: saveDc && fix(`dc ${at}`, follow(saveDc, by)),
        attack: attack && fix(`attack ${at}`, follow(attack, by)),
      }
    }),
  }
}
