import type { Character } from '../../campaign/character'
import type { ScoreRule } from '../../engine/api/scores'
import { field, type NumberField, type ValuesOf } from '../../forms/fields'
import { read } from '../../forms/read'
import { counted, formatNumber } from '../../words'

function ability(label: string, help: string): NumberField {
  return field.number({ label, help, min: -5, max: 30, default: 0 })
}

const careers = 'Alchemist Blacksmith Bowyer Carpenter Herbalist Jeweller Mason Miner Scribe Tailor'

export const sheet = {
  str: ability('STR', 'Forges melee weapons. Abilities usually run from 0 to 10.'),
  dex: ability('DEX', 'Puts poison on a blade in the thick of a fight.'),
  con: ability('CON', 'Item slots are 10 + CON.'),
  int: ability('INT', 'Spells a day, their highest level, and most making.'),
  wis: ability('WIS', 'Finds ingredients and makes missile weapons.'),
  cha: ability('CHA', 'No downtime rule reads it.'),
  hp: field.number({
    label: 'HP',
    help: 'Hit points left. Damage beyond them becomes wounds.',
    min: 0,
    max: 999,
    default: 6,
  }),
  wounds: field.number({
    label: 'Wounds',
    help: 'Each fills an item slot. When all are filled, the character dies.',
    min: 0,
    max: 99,
    default: 0,
  }),
  armour: field.number({
    label: 'Armour points',
    help: '“Put on armour” works them out from the pieces worn.',
    min: 0,
    max: 99,
    default: 0,
  }),
  careers: field.tags({
    label: 'Careers',
    help: 'Enchanting and crafting need one that fits the item.',
    suggest: () => careers.split(' '),
  }),
  ancestry: field.text({ label: 'Ancestry', help: 'Dwarves dig as miners do.' }),
}

export type Ability = 'str' | 'dex' | 'con' | 'int' | 'wis' | 'cha'

/** Knave's abilities stop at 10. */
export const scores: readonly ScoreRule[] = [
  ...['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key) => ({ key, trains: 10 })),
  ...['hp', 'wounds', 'armour'].map((key) => ({ key })),
]

export function sheetOf(character: Character): ValuesOf<typeof sheet> {
  return read(sheet, character.sheet)
}

export function slotsOf(character: Character): number {
  return 10 + sheetOf(character).con
}

export function glance(character: Character): string {
  const { int, wounds, careers } = sheetOf(character)
  const hurt = wounds > 0 ? [counted(wounds, 'wound')] : []
  return [`INT ${formatNumber(int)}`, ...careers, ...hurt].join(' · ')
}
