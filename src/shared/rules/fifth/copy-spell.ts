import type { Effect } from '../../campaign/step'
import { check } from '../../dice/procedure'
import { activity, type Requirement } from '../../engine/api/activity'
import { lotField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'
import { workday } from './crafting'
import { gold } from './economy'
import { checkModifier, isCalled } from './scores'
import { sheetOf, type Sheet } from './sheet'

// This is code, since an activity that is data can add only a name to a list, and no spell level.

/** A cantrip is not kept in a spellbook, so it has no level here. */
function levelOnSheet({ spells }: Sheet, spell: string): number | undefined {
  return spells.find(isCalled(spell))?.level || undefined
}

const fields = {
  spell: field.text({ label: 'Spell', required: true }),
  level: field.number({
    label: 'Spell level',
    min: 1,
    max: 9,
    default: 1,
    when: ({ character }, { spell }) =>
      !character || levelOnSheet(sheetOf(character), String(spell)) === undefined,
  }),
  source: field.choice({
    label: 'From',
    default: 'book',
    options: [
      { value: 'book', label: 'A book that was found' },
      { value: 'scroll', label: 'A scroll' },
      { value: 'own', label: 'Their own book, or memory' },
    ],
  }),
  scroll: lotField({
    label: 'Scroll',
    kinds: ['scroll'],
    empty: 'There is no scroll in reach.',
    when: (_, { source }) => source === 'scroll',
  }),
}

function requirementsFor(
  sheet: Sheet,
  spell: string,
  level: number,
  isOwn: boolean,
): Requirement[] {
  const needed = 2 * level - 1
  const isKnown = sheet.spells.some(isCalled(spell))
  return [
    {
      id: 'wizard',
      label: `A wizard of level ${needed} or more (has ${sheet.wizardLevels})`,
      met: sheet.wizardLevels >= needed,
      isOnSheet: true,
    },
    {
      id: 'known',
      label: isOwn ? 'A spell that is on their sheet' : 'A spell that is not on their sheet yet',
      met: isKnown === isOwn,
      isOnSheet: true,
    },
  ]
}

/** DND-19, DND-20: a wizard copies a spell into their book. From a scroll, it needs a check. */
export const copySpell = activity({
  id: 'fifth/copy-spell',
  label: 'Copy a spell into a spellbook',
  summary: 'A wizard spends 2 hours and 50 gp for each level of a new spell.',
  icon: 'book',
  fields,

  plan({ spell, level: given, source, scroll }, { state, character, lot }) {
    const level = levelOnSheet(sheetOf(character), spell) ?? given
    const isOwn = source === 'own'
    const name = lot(scroll)?.name ?? 'The scroll'
    return {
      title: `Copy ${spell || 'a spell'} into a spellbook`,
      steps: [{ label: 'Copy', hours: level * (isOwn ? 1 : 2), workday, data: null }],
      cost: gold(state, level * (isOwn ? 10 : 50)),
      needs: source === 'scroll' ? [{ key: 'scroll', lot: scroll, name, quantity: 1 }] : [],
      requirements: requirementsFor(sheetOf(character), spell, level, isOwn),
    }
  },

  *resolve({ spell, level: given, source }, { character, figure }) {
    const sheet = sheetOf(character)
    const level = levelOnSheet(sheet, spell) ?? given
    if (source === 'scroll') {
      const target = figure('dc', 'DC', 10 + level)
      const modifiers = [{ label: 'Arcana', value: checkModifier(sheet, 'Arcana') }]
      const { total } = yield* check('1d20', `Arcana check to copy ${spell}`, { modifiers, target })
      if (total < target) {
        const title = `Failed to copy ${spell}, and the scroll is gone`
        return { next: 'failed', outcome: { name: 'Failure', tone: 'failure', title } }
      }
    }
    const spells = [...sheet.spells, { name: spell, level, prepared: false }]
    const effects: Effect[] = sheet.spells.some(isCalled(spell))
      ? []
      : [{ type: 'sheet', changes: { spells } }]
    const title = `Copied ${spell} into a spellbook`
    return { next: 'on', outcome: { name: 'Success', tone: 'success', title }, effects }
  },
})
