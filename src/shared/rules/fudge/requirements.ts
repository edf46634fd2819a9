import { maxBy, sumBy } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { Context, Requirement } from '../../engine/api/activity'
import { formatNumber, listed } from '../../words'
import { highestLevel, levelOf, rankAt, terrible, valueAt, rankName } from './ladder'
import { labelOf, powerClasses, realmsOf, type Enchantment } from './powers'
import { rulingsOf } from './rulings'
import { isAlchemist, learntRank, rankIn, realms, sheetOf, spellOf, type Spell } from './sheet'
import { scaled } from './task'

export function skillRequirement(character: Character, skill: string): Requirement {
  const rank = learntRank(character, skill)
  return {
    id: `skill ${skill}`,
    label: `${skill} (${rank === undefined ? 'not learnt' : rankName(rank)})`,
    met: rank !== undefined,
    fix: `Set ${skill} on ${character.name}’s sheet.`,
    isOnSheet: true,
  }
}

/** FDG-4: The maker of a magic item needs both Magic and Alchemy. */
export function makerRequirements(character: Character): Requirement[] {
  return [skillRequirement(character, 'Magic'), skillRequirement(character, 'Alchemy')]
}

export function spellRequirement(character: Character, spell: string): Requirement {
  return {
    id: `spell ${spell}`,
    label: `Knows ${spell || 'the spell'}`,
    met: !!spellOf(character, spell),
    fix: `Add the spell to ${character.name}’s sheet.`,
    isOnSheet: true,
  }
}

/** A demand is what one task asks of the maker's power, by the rulings as they were when it was planned. */
export type Demand = {
  points: number
  /** This is the Abstract Power that it asks, if that is what counts. */
  rank: number | null
  /** The task is part of making a Bias, so other alchemists add their power. */
  shared: boolean
}

/** `level` is the row of the level table that gives the task's value. */
export function demandOf(
  { level, spell, shared = false }: { level: number; spell?: Spell; shared?: boolean },
  context: Context,
): Demand {
  const isAbstract = rulingsOf(context.state).power === 'abstract'
  return {
    points: scaled(valueAt(level), context) + (spell?.cost ?? 0),
    rank: isAbstract ? Math.max(rankAt(level), spell?.abstractPower ?? terrible) : null,
    shared,
  }
}

function powerOf(context: Context, shared: boolean): { points: number; rank: number; who: string } {
  const makers = [context.character, ...(shared ? context.helpers.filter(isAlchemist) : [])]
  const sheets = makers.map(sheetOf)
  return {
    points: sumBy(sheets, (sheet) => sheet.powerPoints),
    rank: Math.max(...sheets.map((sheet) => sheet.abstractPower)) + Math.min(1, makers.length - 1),
    who: makers.length > 1 ? `${listed(makers.map(({ name }) => name))} have` : 'has',
  }
}

function largestDemandRequirement(
  demands: readonly Demand[],
  shared: boolean,
  context: Context,
): Requirement[] {
  const largest = maxBy(demands, (demand) => demand.rank ?? demand.points)
  if (!largest) return []
  const { points, rank, who } = powerOf(context, shared)
  const id = shared ? 'shared power' : 'power'
  const purpose = shared ? ' for the Bias' : ''
  const fix = `Choose a lower level, or ${shared ? 'add a second alchemist as a helper' : 'raise it on the sheet'}.`
  if (largest.rank !== null) {
    const needed = largest.rank
    const label = `${rankName(needed)} Abstract Power${purpose} (${who} ${rankName(rank)})`
    return [{ id, label, met: rank >= needed, fix, isOnSheet: true }]
  }
  const needed = context.figure(id, `Power Points needed${purpose}`, largest.points)
  const label = `Power Points ${formatNumber(needed)}${purpose} (${who} ${formatNumber(points)})`
  return [{ id, label, met: points >= needed, fix, isOnSheet: true }]
}

/** FDG-5: Checks that the makers have the power for the most demanding task. */
export function powerRequirements(demands: readonly Demand[], context: Context): Requirement[] {
  return [false, true].flatMap((shared) =>
    largestDemandRequirement(
      demands.filter((demand) => demand.shared === shared),
      shared,
      context,
    ),
  )
}

/** FDG-2: Checks that a power's rows are on the level table. It is listed only when it fails. */
function staysOnTable(power: Enchantment): Requirement[] {
  const { offsets } = powerClasses[power.kind]
  const [lowest, highest] = [-Math.min(0, ...offsets), highestLevel - Math.max(...offsets)]
  if (power.level >= lowest && power.level <= highest) return []
  const [end, limit] = power.level > highest ? ['highest', highest] : ['lowest', lowest]
  const label = `${labelOf(power)} leaves the level table: the ${end} level possible is ${limit}`
  return [{ id: `table ${power.kind}`, label, met: false, fix: `Choose level ${limit}.` }]
}

function cappedBy(power: Enchantment, skill: string, rank: number, way: string): Requirement {
  const cap = levelOf(rank)
  return {
    id: `cap ${power.kind} ${power.subject}`,
    label: `${labelOf(power)}: ${rankName(rank)} ${skill} allows up to level ${cap}`,
    met: power.level <= cap,
    fix: `Choose level ${cap}, or ${way}.`,
  }
}

/** FDG-8: A Bias stores no more power than its makers have. */
function storesOwnPower(power: Enchantment, context: Context): Requirement {
  const { points, rank, who } = powerOf(context, true)
  const [stored, held, met] =
    rulingsOf(context.state).power === 'abstract'
      ? [rankName(rankAt(power.level)), rankName(rank), rank >= rankAt(power.level)]
      : [formatNumber(valueAt(power.level)), formatNumber(points), points >= valueAt(power.level)]
  const label = `${labelOf(power)}: the power to store, ${stored} (${who} ${held})`
  return {
    id: 'cap bias',
    label,
    met,
    fix: 'Choose a lower level, or add a second alchemist as a helper.',
  }
}

function classRequirements(
  power: Enchantment,
  expert: number | null,
  context: Context,
): Requirement[] {
  const { character } = context
  const byMagic = (): Requirement =>
    cappedBy(power, 'Magic', rankIn(character, 'Magic'), 'raise Magic')
  switch (power.kind) {
    case 'amulet':
      return [
        ...realmsOf(power).map((realm) => skillRequirement(character, realms[realm].skill)),
        byMagic(),
      ]
    case 'focus':
      return [byMagic()]
    case 'bias':
      return [storesOwnPower(power, context)]
    case 'equipment': {
      const own = learntRank(character, power.subject)
      const ranks = [own, expert].filter((rank) => typeof rank === 'number')
      if (ranks.length > 0)
        return [cappedBy(power, power.subject, Math.max(...ranks), 'hire a better expert')]
      const fix = 'Hire an expert, add a helper who has the skill, or add it to the sheet.'
      return [
        {
          id: `expert ${power.subject}`,
          label: `Someone skilled in ${power.subject}`,
          met: false,
          fix,
        },
      ]
    }
    case 'talisman':
      return [spellRequirement(character, power.subject)]
    case 'holy': {
      const met = sheetOf(character).realm === 'prayer'
      const fix = 'Only a priest can make a holy weapon.'
      return [
        { id: 'priest', label: 'Is a priest', met, fix },
        skillRequirement(character, 'Prayer'),
      ]
    }
    default:
      return []
  }
}

export function enchantmentRequirements(
  power: Enchantment,
  expert: number | null,
  context: Context,
): Requirement[] {
  return [...staysOnTable(power), ...classRequirements(power, expert, context)]
}
