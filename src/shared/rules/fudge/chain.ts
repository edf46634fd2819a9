import type { Id } from '../../campaign/id'
import type { Step } from '../../campaign/step'
import type { Context, Requirement } from '../../engine/api/activity'
import { likePowerIn, powersOf, withBinding, withCharges, withPower, type Item } from './item'
import { fair, mediocre, rankAt, valueAt, rankName } from './ladder'
import { labelOf, powerClasses, realmsOf, type Enchantment } from './powers'
import {
  enchantmentRequirements,
  demandOf,
  powerRequirements,
  makerRequirements,
  spellRequirement,
  type Demand,
} from './requirements'
import { rulingsOf } from './rulings'
import { learntRank, rankIn, realms, spellOf } from './sheet'
import { scaled, taskStep, type Task, type TaskStep } from './task'

type TaskWork = { demand?: Demand } & (
  | { does: 'bind'; level: number }
  | { does: 'enchant'; power: Enchantment }
  | { does: 'charge'; power: Enchantment }
)

/** A link is one step in the making of an item: a task, or the Magic check before one. */
export type Link = {
  /** The first link says whose order the chain is. */
  order?: Id
} & (
  | (TaskWork & { task: Task })
  | { does: 'check'; power: Enchantment; key: string; difficulty: number }
  /** An earlier attempt did this step. It only keeps the later ones in their places. */
  | { does: 'nothing' }
)

interface WantedPower {
  power: Enchantment
  /** Holds a hired expert's skill, if there is one. `wage` is their pay for a day. */
  hired: number | null
  wage: number
}

interface Chain {
  steps: Step<Link>[]
  tasks: TaskStep[]
  demands: Demand[]
  requirements: Requirement[]
  warnings: string[]
  /** This is the item as it will be once every step is done. */
  result: Item
}

/** Gives the item as it is once a step is wholly done. */
export function itemAfter(item: Item, link: Link): Item {
  if (link.does === 'bind') return withBinding(item, link.level)
  if (link.does === 'enchant') return withPower(item, link.power)
  return link.does === 'charge' ? withCharges(item, link.power, Infinity) : item
}

function skillsFor(power: Enchantment, { state }: Context): string[] {
  switch (power.kind) {
    case 'amulet':
      return ['Alchemy', ...realmsOf(power).map((realm) => realms[realm].skill)]
    case 'equipment':
      return ['Alchemy', power.subject]
    case 'weapon-skill':
      return [rulingsOf(state).weaponSkill, power.subject]
    case 'talisman':
      return ['Alchemy', 'Magic']
    case 'holy':
      return ['Prayer']
    default:
      return ['Alchemy']
  }
}

/** FDG-9: Gives the best skill that the hired expert or a helper brings to an Equipment power. */
function expertFor({ power, hired }: WantedPower, { helpers }: Context): number | null {
  if (power.kind !== 'equipment') return null
  const ranks = [hired, ...helpers.map((helper) => learntRank(helper, power.subject))]
  const offered = ranks.filter((rank) => typeof rank === 'number')
  return offered.length > 0 ? Math.max(...offered) : null
}

/**
 * FDG-11: Plans the charging of a talisman, unless it is full. Each point is one charge, so the
 * ruling that scales task values does not apply.
 */
export function chargeStep(
  power: Enchantment,
  key: string,
  context: Context,
): TaskStep<TaskWork> | undefined {
  const goal = valueAt(power.level) - (power.charges ?? 0)
  if (goal <= 0) return undefined
  const spec = {
    key,
    label: `Charge ${power.subject}`,
    goal,
    skills: ['Alchemy'],
    difficulty: mediocre,
  }
  return taskStep<TaskWork>(spec, { does: 'charge', power }, context)
}

/** FDG-6: Plans the Magic check for a power. Its hour follows the day's work, costing no turn. */
function checkStep(power: Enchantment, key: string, item: Item): Step<Link> {
  const difficulty = item.enchantments.length - 2
  const label = `${rankName(difficulty)} Magic check for ${labelOf(power)}`
  return { label, hours: 1, data: { does: 'check', power, key, difficulty } }
}

function powerStep(
  wish: WantedPower,
  key: string,
  demand: Demand,
  context: Context,
): TaskStep<TaskWork> {
  const { power, wage } = wish
  const [value, difficulty] = powerClasses[power.kind].offsets
  const spec = {
    key,
    label: labelOf(power),
    goal: scaled(valueAt(power.level + value), context),
    difficulty: rankAt(power.level + difficulty),
    skills: skillsFor(power, context),
    expert: expertFor(wish, context),
  }
  const step = taskStep<TaskWork>(spec, { does: 'enchant', power, demand }, context)
  return wage > 0 ? { ...step, wage } : step
}

function warningsFor(power: Enchantment, item: Item, { character }: Context): string[] {
  const like = likePowerIn(item, power)
  const warnings: string[] = []
  if (like && like.level >= power.level) {
    warnings.push(`${labelOf(power)} adds nothing to ${labelOf(like)}: like bonuses do not stack.`)
  }
  if (
    power.kind === 'weapon-skill' &&
    power.subject &&
    learntRank(character, power.subject) === undefined
  ) {
    warnings.push(`${power.subject} is not on ${character.name}’s sheet, so it counts as Poor.`)
  }
  return warnings
}

/** FDG-6, FDG-10: Checks that neither a failed check nor a lock keeps this maker from the item. */
export function accessRequirements(item: Item, { character }: Context): Requirement[] {
  const requirements: Requirement[] = []
  const bar = item.barred.find(({ id }) => id === character.id)
  if (bar) {
    const magic = rankIn(character, 'Magic')
    requirements.push({
      id: 'barred',
      label: `Magic above ${rankName(bar.magic)}, after a failed check on this item (has ${rankName(magic)})`,
      met: magic > bar.magic,
      fix: 'Raise Magic, or give the work to another alchemist.',
    })
  }
  const [lock] = powersOf(item, 'lock')
  if (lock) {
    const attempt = item.tried.find(({ id }) => id === character.id)
    requirements.push({
      id: 'lock',
      label: `Has overcome its ${labelOf(lock)}`,
      met: attempt?.passed ?? false,
      fix: attempt
        ? 'Their one try failed. Another alchemist may try.'
        : 'Use “Overcome a lock” at the table.',
    })
  }
  return requirements
}

/**
 * Turns the powers wanted into steps: binding, then each power with its check and its charging.
 * `done` has the labels of the steps that an earlier attempt finished, which are not done again.
 */
export function chainFor(
  item: Item,
  wishes: readonly WantedPower[],
  leastBinding: number,
  done: readonly string[],
  context: Context,
): Chain {
  const chain: Chain = {
    steps: done.map((label) => ({ label, hours: 1, data: { does: 'nothing' } })),
    tasks: [],
    demands: [],
    requirements: [],
    warnings: [],
    result: item,
  }
  const add = (step: TaskStep<TaskWork> | undefined): void => {
    if (!step) return
    chain.steps.push(step)
    chain.tasks.push(step)
    if (step.data.demand) chain.demands.push(step.data.demand)
    chain.result = itemAfter(chain.result, step.data)
  }

  // An order can list one power twice, and each label stands for one step.
  const behind = [...done]
  const isDone = (label: string): boolean => {
    const at = behind.indexOf(label)
    if (at >= 0) behind.splice(at, 1)
    return at >= 0
  }

  const level = Math.max(leastBinding, ...wishes.map(({ power }) => power.level))
  if (item.binding === null || item.binding < level) {
    const goal = scaled(valueAt(level), context)
    const spec = {
      key: 'binding',
      label: `Binding ${level}`,
      goal,
      skills: ['Alchemy'],
      difficulty: fair,
    }
    const shared = wishes.some(({ power }) => power.kind === 'bias' && power.level === level)
    const demand = demandOf({ level, shared }, context)
    add(taskStep<TaskWork>(spec, { does: 'bind', level, demand }, context))
  }

  // A lock goes on last, or it would shut out the powers after it.
  const isLock = ({ power }: WantedPower): number => Number(power.kind === 'lock')
  for (const [row, wish] of [...wishes.entries()].sort(([, a], [, b]) => isLock(a) - isLock(b))) {
    const { power } = wish
    const key = `power ${row + 1}`
    const isTalisman = power.kind === 'talisman'
    if (!isDone(labelOf(power))) {
      chain.warnings.push(...warningsFor(power, chain.result, context))
      chain.requirements.push(...enchantmentRequirements(power, expertFor(wish, context), context))
      const asked = {
        level: power.level + powerClasses[power.kind].offsets[0],
        spell: isTalisman ? spellOf(context.character, power.subject) : undefined,
        shared: power.kind === 'bias',
      }
      if (chain.result.enchantments.length > 0)
        chain.steps.push(checkStep(power, key, chain.result))
      add(powerStep(wish, key, demandOf(asked, context), context))
    }
    if (!isTalisman) continue
    const charging = chargeStep(likePowerIn(chain.result, power) ?? power, `${key} charge`, context)
    if (charging && !isDone(charging.label)) add(charging)
  }
  return chain
}

/** FDG-5, FDG-11: Lists what a task asks of its maker on each of its days. */
export function dailyRequirements({ data: link }: Step<Link>, context: Context): Requirement[] {
  if (link.does === 'check' || link.does === 'nothing') return []
  const { character } = context
  const isTalisman = link.does !== 'bind' && link.power.kind === 'talisman'
  return [
    ...makerRequirements(character),
    ...(isTalisman ? [spellRequirement(character, link.power.subject)] : []),
    ...(link.demand ? powerRequirements([link.demand], context) : []),
  ]
}
