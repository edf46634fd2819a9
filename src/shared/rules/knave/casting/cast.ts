import type { Character } from '../../../campaign/character'
import type { NamedLot } from '../../../campaign/good'
import type { Effect } from '../../../campaign/step'
import { nextDawn } from '../../../campaign/working-hours'
import { roll, type Procedure } from '../../../dice/procedure'
import { activity, type Context, type Requirement } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { draw } from '../../../engine/api/word-table'
import { lotField } from '../../../forms/campaign-fields'
import { field, type ValuesOf } from '../../../forms/fields'
import { counted, listed, sameName } from '../../../words'
import { abilityCheck, rollCheck, targetForLevel } from '../checks'
import { lotNeed } from '../lot-need'
import { sheetOf, slotsOf } from '../sheet'
import { harm } from '../health'
import { traitsOf } from '../traits'
import { spells } from '../word-tables'
import { rollMishaps, applyMishaps, targetField } from './mishaps'
import { levelRequirement, spellLevel } from './spell-level'
import { chaosSpellbookOf, spellIn } from './spells'

const castToday = 'knave/cast'
const barred = 'knave/no-sorcery'

/**
 * The spells that a character has cast since dawn. `spent` may name more than `count`, since a chaos
 * spellbook's new spell must wait for dawn too.
 */
type CastToday = { count: number; spent: readonly string[] }

function todayOf({ conditions }: Character): CastToday {
  return (
    (conditions.find(({ id }) => id === castToday)?.data as CastToday) ?? { count: 0, spent: [] }
  )
}

function isSorcery(character: Character): boolean {
  return todayOf(character).count >= sheetOf(character).int
}

function isSpent(character: Character, spell: string): boolean {
  return todayOf(character).spent.some((other) => sameName(other, spell))
}

const fields = {
  spellbook: lotField({
    label: 'Spellbook',
    kinds: ['spellbook'],
    empty: 'They have no spellbook.',
  }),
  lower: field.toggle({ label: 'Choose the level', help: 'Otherwise it equals the caster’s INT.' }),
  level: { ...spellLevel, when: (_, { lower }) => !!lower } satisfies typeof spellLevel,
  wounds: field.number({
    label: 'Wounds to take',
    help: 'Each gives +1 to sorcery. Failing after any also deals a d6 for each spell level.',
    min: 0,
    max: 40,
    default: 0,
    when: ({ character }) => !!character && isSorcery(character),
  }),
  target: targetField,
}

type Input = ValuesOf<typeof fields>

function castingOf(
  input: Input,
  context: Context,
): { book?: NamedLot; spell: string; level: number } {
  const book = context.lot(input.spellbook)
  const level = input.lower ? input.level : Math.max(1, sheetOf(context.character).int)
  return { book, level, spell: book ? spellIn(context.state, book).label : 'a spell' }
}

function sorceryRequirements(character: Character, wounds: number): Requirement[] {
  const free = slotsOf(character) - sheetOf(character).wounds
  const met = !character.conditions.some(({ id }) => id === barred)
  const survives = {
    id: 'wounds',
    label: `Survives ${counted(wounds, 'wound')} (${counted(free, 'slot')} left)`,
    met: wounds < free,
    fix: 'Take fewer wounds.',
  }
  return [
    { id: 'sorcery', label: 'No failed sorcery since dawn', met, fix: 'Wait for dawn.' },
    ...(wounds > 0 ? [survives] : []),
  ]
}

function dawnAfter({ now, calendar }: Context): number {
  return nextDawn(now, calendar.hoursPerDay)
}

/** What a spell that works does to its book and to the day's count. */
function* spend(book: NamedLot | undefined, spell: string, context: Context): Procedure<Effect[]> {
  const { character, state } = context
  const today = todayOf(character)
  const spent = new Set([...today.spent, spell])
  const effects: Effect[] = []
  if (book && isSpent(character, spell)) {
    effects.push({ type: 'lose', lot: book.id, reason: 'Cast twice between dawns' })
  } else if (book && traitsOf(state, book.good).isChaotic) {
    const label = yield* draw(state, spells)
    const { good, magic } = chaosSpellbookOf({ label })
    spent.add(label)
    effects.push({ type: 'alter', lot: book.id, changes: { good, magic } })
  }
  const data = { count: today.count + 1, spent: [...spent] }
  const condition = {
    id: castToday,
    label: `${counted(data.count, 'spell')} cast today`,
    detail: `Spent until dawn: ${listed(data.spent)}.`,
    until: dawnAfter(context),
    quiet: true,
    data,
  }
  return [...effects, { type: 'afflict', condition }]
}

function* backfire(
  input: Input,
  context: Context,
): Procedure<{ detail: string; effects: Effect[] }> {
  const { state, character: caster } = context
  const { book, level } = castingOf(input, context)
  const rolled = yield* rollMishaps()
  const target = state.characters.get(input.target)
  const fallout = yield* applyMishaps(rolled, { state, caster, target, level })
  const { lines, effects } = fallout
  const bleeding =
    input.wounds && (yield* roll(`${level}d6`, 'Damage from the wounds', { detail: true }))
  if (bleeding) lines.push(`The wounds tear open for ${bleeding} damage.`)
  if (book && rolled.includes('destroyed')) {
    effects.push({ type: 'lose', lot: book.id, reason: 'Destroyed by a mishap' })
  } else if (book && rolled.includes('chaos')) {
    const { good, magic } = chaosSpellbookOf(spellIn(state, book))
    effects.push({ type: 'alter', lot: book.id, changes: { good, magic } })
  }
  const condition = {
    id: barred,
    label: 'No sorcery until dawn',
    until: dawnAfter(context),
    quiet: true,
  }
  effects.push(
    { type: 'afflict', condition },
    ...harm(caster, fallout.damage + bleeding, input.wounds),
  )
  return { detail: lines.join(' '), effects }
}

export const cast = activity({
  id: 'knave/cast',
  label: 'Cast a spell',
  summary: 'INT spells a day, each once. Beyond that it is sorcery, which can go badly wrong.',
  atTable: true,
  fields,

  plan(input, context) {
    const { character } = context
    const { spell, level } = castingOf(input, context)
    const sorcery = isSorcery(character)
    const allowed = Math.max(0, sheetOf(character).int)
    const title = `Cast ${spell}${sorcery ? ' by sorcery' : ''}`
    return {
      ...atOnce(title),
      needs: [lotNeed(context, input.spellbook, 'The spellbook', true)],
      requirements: [
        ...(level > 1 ? [levelRequirement(character, level)] : []),
        ...(sorcery ? sorceryRequirements(character, input.wounds) : []),
      ],
      warnings: () =>
        isSpent(character, spell)
          ? [`${spell} is spent until dawn. Casting it now destroys it.`]
          : [],
      facts: () => [{ label: 'Cast today', value: `${todayOf(character).count} of ${allowed}` }],
    }
  },

  *resolve(input, context) {
    const { character } = context
    const { book, spell, level } = castingOf(input, context)
    const sorcery = isSorcery(character)
    if (sorcery) {
      const wounds = [{ label: 'Wounds taken', value: input.wounds }]
      const purpose = `cast ${spell} by sorcery`
      const { margin } = yield* rollCheck(
        abilityCheck(context, 'int', purpose, targetForLevel(level), wounds),
      )
      if (margin < 0) {
        const { detail, effects } = yield* backfire(input, context)
        const title = `Lost hold of ${spell} in an act of sorcery`
        return {
          next: 'failed',
          outcome: { name: 'Mishap', tone: 'disaster', title, detail },
          effects,
        }
      }
    }
    const title = `Cast ${spell} at level ${level}${sorcery ? ' by sorcery' : ''}`
    return {
      next: 'on',
      outcome: isSpent(character, spell)
        ? {
            name: 'Cast and destroyed',
            tone: 'mixed',
            title,
            detail: 'A second casting destroyed the spell.',
          }
        : { name: 'Cast', tone: 'success', title, routine: !sorcery },
      effects: [...(yield* spend(book, spell, context)), ...harm(character, 0, input.wounds)],
    }
  },
})
