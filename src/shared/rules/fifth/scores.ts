import { sumBy } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { Campaign } from '../../campaign/state'
import { remembered } from '../../remembered'
import { lookupKey } from '../../words'
import { dailyLivingCost } from './economy'
import { abilities, saves, skills, tools, type Ability } from './names'
import { sheetOf, type Sheet } from './sheet'

/** Names are the same whichever apostrophe they were typed with. */
export function isCalled(wanted: string): (row: { name: string }) => boolean {
  const key = lookupKey(wanted)
  return ({ name }) => lookupKey(name) === key
}

/** DND-3: +2 at first, and one more every four levels. */
export function proficiencyBonus(level: number): number {
  return 1 + Math.ceil(level / 4)
}

function modifierOf(sheet: Sheet, ability: Ability): number {
  return Math.floor((sheet[ability] - 10) / 2)
}

function rankOf({ proficiencies }: Sheet, name: string): number {
  return Math.max(0, ...proficiencies.filter(isCalled(name)).map(({ rank }) => rank))
}

function bonusTo({ bonuses }: Sheet, name: string): number {
  return sumBy(bonuses.filter(isCalled(name)), ({ value }) => value)
}

const abilityFor = new Map(Object.entries({ ...skills, ...saves }))

/** What a skill, a save or a tool adds to a d20. A tool goes by Intelligence. */
export function checkModifier(sheet: Sheet, name: string): number {
  const ability = abilityFor.get(name) ?? 'intelligence'
  const proficiency = Math.floor(rankOf(sheet, name) * proficiencyBonus(sheet.level))
  return modifierOf(sheet, ability) + proficiency + bonusTo(sheet, name)
}

export function spellNumbers(sheet: Sheet): Record<'Spell save DC' | 'Spell attack', number> {
  const sum = sheet.casting ? modifierOf(sheet, sheet.casting) + proficiencyBonus(sheet.level) : 0
  return {
    'Spell save DC': 8 + sum + bonusTo(sheet, 'Spell save DC'),
    'Spell attack': sum + bonusTo(sheet, 'Spell attack'),
  }
}

const numbersOn = remembered((sheet: Sheet): Record<string, number> => {
  const own = [...sheet.proficiencies, ...sheet.bonuses].map(({ name }) => name)
  const known = [...abilityFor.keys(), ...tools]
  const others = own.filter((name) => !known.some((one) => isCalled(one)({ name })))
  return {
    ...Object.fromEntries([...known, ...others].map((name) => [name, checkModifier(sheet, name)])),
    ...Object.fromEntries(
      Object.entries(abilities).map(([key, name]) => [name, modifierOf(sheet, key as Ability)]),
    ),
    ...spellNumbers(sheet),
    'Proficiency bonus': proficiencyBonus(sheet.level),
    Spellcaster: Number(sheet.casting !== ''),
  }
})

/** In a check or a formula, an ability is its modifier and not its score. */
export function derivedScores(character: Character, state: Campaign): Record<string, number> {
  const numbers = numbersOn(sheetOf(character))
  return { ...numbers, 'Daily living': dailyLivingCost(state, character.id) }
}

/** It is 1 for a proficiency or for a list of prepared spells, and 2 for expertise. */
export function rankIn(character: Character, name: string): number {
  const sheet = sheetOf(character)
  const isPrepared = (spell: string): boolean =>
    sheet.spells.filter(isCalled(spell)).some(({ prepared }) => prepared)
  return (
    Math.floor(rankOf(sheet, name)) || Number(isPrepared(name) || name.split(',').every(isPrepared))
  )
}
