import type { Character } from '../../campaign/character'
import type { Effect } from '../../campaign/step'
import type { ScoreRule } from '../../engine/api/scores'
import { field, type NumberField, type ValuesOf } from '../../forms/fields'
import { read } from '../../forms/read'
import { sameName } from '../../words'

export const ruleSetId = 'tft'

const attribute = (label: string, help: string): NumberField =>
  field.number({ label, help, min: 0, max: 999, default: 10 })

export const spellFields = {
  name: field.text({ label: 'Spell', required: true }),
  iq: field.number({
    label: 'Spell IQ',
    help: 'The IQ needed to learn it.',
    min: 1,
    max: 99,
    default: 10,
  }),
  cost: field.number({ label: 'ST to cast', min: 0, max: 999, default: 1 }),
}

const knownSpellFields = {
  ...spellFields,
  indivisible: field.toggle({
    label: 'All or nothing',
    help: 'It has no half effect, so a backlash that would halve it makes it fail.',
  }),
}

export type Spell = ValuesOf<typeof knownSpellFields>

export const sheetFields = {
  st: { ...attribute('ST', 'Strength: it powers spells and bears wounds.'), min: 1 },
  dx: attribute('DX', 'Dexterity: spells and enchantments are rolled against it.'),
  iq: attribute('IQ', 'Intelligence: it limits spells, stored ST and the number of items.'),
  dxAdjustment: field.number({
    label: 'DX adjustment',
    help: 'From armour and the like. With DX it makes adjDX.',
    min: -99,
    max: 99,
    default: 0,
  }),
  ma: attribute('MA', 'Movement allowance.'),
  xp: field.number({
    label: 'XP',
    help: 'Unspent experience, which pays for enchanting.',
    min: -1e9,
    max: 1e9,
    default: 0,
  }),
  wounds: field.number({
    label: 'Wounds',
    help: 'One heals every two days. More than ST is death.',
    min: 0,
    max: 1e6,
    default: 0,
  }),
  fatigue: field.number({
    label: 'Fatigue',
    help: 'One heals every 15 minutes. With wounds, ST or more is unconsciousness.',
    min: 0,
    max: 1e6,
    default: 0,
  }),
  spells: field.list({ label: 'Spells', add: 'Add spell', of: knownSpellFields }),
  talents: field.tags({
    label: 'Talents',
    help: 'Needed only if a ruling asks enchanters for one.',
  }),
}

type Sheet = ValuesOf<typeof sheetFields>

export const scores: readonly ScoreRule[] = [
  ...['st', 'dx', 'iq'].map((key) => ({ key, trains: true })),
  ...['dxAdjustment', 'ma', 'xp', 'wounds', 'fatigue'].map((key) => ({ key })),
  { key: 'spells', row: { name: 'name' } },
]

export function sheetOf(character: Character): Sheet {
  return read(sheetFields, character.sheet)
}

export function knownSpell(character: Character | undefined, name: string): Spell | undefined {
  return character && sheetOf(character).spells.find((spell) => sameName(spell.name, name))
}

/** Gives the ST that wounds and fatigue have not taken. */
export function strengthLeft(character: Character): number {
  const { st, wounds, fatigue } = sheetOf(character)
  return st - wounds - fatigue
}

/** Adds to the running totals on a sheet. */
export function addToSheet(
  character: Character,
  added: Partial<Pick<Sheet, 'xp' | 'wounds' | 'fatigue'>>,
): Effect[] {
  const sheet = sheetOf(character)
  const changes = (['wounds', 'fatigue', 'xp'] as const).flatMap((key): [string, number][] =>
    added[key] ? [[key, sheet[key] + added[key]]] : [],
  )
  return changes.length > 0 ? [{ type: 'sheet', changes: Object.fromEntries(changes) }] : []
}
