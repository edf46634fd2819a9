import type { Character, Lore } from '../../campaign/character'
import type { Effect } from '../../campaign/step'
import { certain } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce } from '../../engine/api/plans'
import { field } from '../../forms/fields'
import { nameKey } from '../../words'
import { needsIq } from './afflictions'
import { needsXp, xpPaid } from './experience'
import { knownSpell, sheetOf, addToSheet, type Spell } from './sheet'

const group = 'Forgotten spells'

function forgottenBy(character: Character | undefined): Lore[] {
  return character?.lore.filter((lore) => lore.group === group) ?? []
}

function forgottenSpell(character: Character, id: string): Spell | undefined {
  return forgottenBy(character).find((lore) => lore.id === id)?.data as Spell | undefined
}

/** Takes a spell off the sheet, and keeps its numbers for the day that it is relearned. */
export function forgetSpell(character: Character, name: string): Effect[] {
  const spell = knownSpell(character, name)
  if (!spell) return []
  const spells = sheetOf(character).spells.filter((other) => other !== spell)
  const lore = { id: `tft/forgotten ${nameKey(name)}`, group, label: spell.name, data: spell }
  return [
    { type: 'sheet', changes: { spells } },
    { type: 'learn', lore },
  ]
}

/** A spell that is back on the sheet is no longer forgotten. */
export function settleForgotten(character: Character): Effect[] {
  return forgottenBy(character)
    .filter(({ label }) => knownSpell(character, label))
    .map(({ id }) => ({ type: 'forget', lore: id }))
}

export const relearn = activity({
  id: 'tft/relearn',
  icon: 'book',
  label: 'Relearn a spell',
  summary: 'Puts a spell that backlash wiped out back on the sheet.',
  atTable: true,
  fields: {
    spell: field.pick({
      label: 'Spell',
      empty: 'No spell has been forgotten.',
      options: ({ character }) =>
        forgottenBy(character).map(({ id, label }) => ({ value: id, label })),
    }),
    xp: field.number({
      label: 'XP paid',
      help: 'What learning a spell costs at your table.',
      min: 0,
      max: 1e6,
      default: 0,
    }),
  },

  plan(input, context) {
    const spell = forgottenSpell(context.character, input.spell)
    const requirements = [
      ...(spell ? [needsIq(context, 'iq', spell.name, spell.iq)] : []),
      ...needsXp(context.character, input.xp),
    ]
    return { ...atOnce(`Relearn ${spell?.name ?? 'a spell'}`), requirements }
  },

  resolve(input, { character }) {
    const spell = forgottenSpell(character, input.spell)
    if (!spell) return certain({ next: 'on' })
    const spells = [...sheetOf(character).spells, spell]
    return certain({
      next: 'on',
      outcome: { name: 'Relearned', tone: 'success', title: `Relearned ${spell.name}` },
      effects: [
        { type: 'sheet', changes: { spells } },
        ...addToSheet(character, { xp: -xpPaid(character, input.xp) }),
      ],
    })
  },
})
