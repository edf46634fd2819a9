import { goodName } from '../../campaign/good'
import type { Magic, Stock } from '../../campaign/lot'
import type { StepResult } from '../../campaign/step'
import type { Procedure } from '../../dice/procedure'
import {
  activity,
  type Activity,
  type Requirement,
  type StepContext,
} from '../../engine/api/activity'
import { makerOf } from '../../engine/api/items'
import { thingAndPower } from '../../engine/api/recipes'
import { field } from '../../forms/fields'
import { sameName } from '../../words'
import { highestLevel, mediocre, rankAt, valueAt } from './ladder'
import { demandOf, powerRequirements, makerRequirements, spellRequirement } from './requirements'
import { spellField, spellOf } from './sheet'
import { notesOn, scaled, taskStep, workTurn, type Task } from './task'

// FDG-12: Runes and potions are talismans of one use, which need a blank in place of a binding.

export const vessels = {
  rune: {
    name: 'Rune',
    kind: 'scroll',
    blank: 'Rune paper',
    skill: 'Runes',
    work: 'Write',
    done: 'Wrote',
  },
  potion: {
    name: 'Potion',
    kind: 'potion',
    blank: 'Raw potion',
    skill: 'Herbalism',
    work: 'Brew',
    done: 'Brewed',
  },
} as const

export type Vessel = keyof typeof vessels
export type EmbeddedSpell = { spell: string; level: number }

export const embeddedFields = {
  spell: spellField(),
  level: field.number({
    label: 'Level',
    help: 'Sets the task’s value and difficulty. A rune adds it to the casting roll.',
    min: 0,
    max: highestLevel,
    default: 1,
  }),
}

export function singleUse(
  vessel: Vessel,
  { spell, level }: EmbeddedSpell,
  maker: Magic['maker'],
): Stock {
  const { name, kind } = vessels[vessel]
  const detail =
    vessel === 'rune'
      ? `Casts ${spell} once, at the reader’s Runes +${level}.`
      : `${spell} takes effect on the drinker.`
  const magic: Magic = {
    ruleSet: 'fudge',
    powers: [{ label: `${spell} (level ${level})`, detail }],
    ...(maker && { maker: makerOf(maker) }),
    data: { spell, level },
  }
  return { good: `${name} of ${spell}`, kind, quantity: 1, magic }
}

function* workToward(
  stock: Stock,
  title: string,
  context: StepContext<{ task: Task }>,
): Procedure<StepResult> {
  const { points, isDone } = yield* workTurn(context.step.data.task, context)
  if (!isDone) return { next: 'again', points }
  return {
    next: 'on',
    outcome: { name: 'Made', tone: 'success', title, routine: true },
    effects: [{ type: 'gain', stock }],
  }
}

function makeBlank(vessel: Vessel, id: string): Activity {
  const { blank, skill } = vessels[vessel]
  const label = `Make ${blank.toLowerCase()}`
  return activity<Record<never, never>, { task: Task }>({
    id,
    label,
    summary: `A few days of ${skill} make the blank for one ${vessel}.`,
    makes: ['goods'],
    icon: 'craft',
    fields: {},
    recipes: () => [{ input: {} }],
    yields: () => ({ good: blank, kind: 'goods', quantity: 1 }),
    plan(_, context) {
      const spec = {
        key: 'blank',
        label: blank,
        goal: scaled(5, context),
        skills: [skill],
        difficulty: mediocre,
      }
      const steps = [taskStep(spec, {}, context)]
      const requirements = vessel === 'rune' ? makerRequirements(context.character) : []
      return { title: label, steps, requirements, ...notesOn(steps, context) }
    },
    resolve: (_, context) =>
      workToward(
        { good: blank, kind: 'goods', quantity: 1 },
        `Made ${blank.toLowerCase()}`,
        context,
      ),
  })
}

function embed(vessel: Vessel): Activity {
  const { name, kind, blank, skill, work, done } = vessels[vessel]
  return activity<typeof embeddedFields, { task: Task }>({
    id: `fudge/${vessel}`,
    label: `${work} a ${vessel}`,
    summary: `Puts a spell into ${blank.toLowerCase()} for one use, with a roll of ${skill} each hour.`,
    makes: [kind],
    icon: vessel === 'rune' ? 'quill' : 'flask',
    fields: embeddedFields,
    yields: ({ spell }) => ({ good: `${name} of ${spell}`, kind, quantity: 1, effects: [spell] }),
    ways(wanted, { ask }) {
      const { thing = '', power: spell } = thingAndPower(wanted.name) ?? {}
      if (!spell || !sameName(thing, name)) return []
      return [
        { input: { spell, level: ask.number(`What level is the ${vessel} of ${spell}?`, 1) } },
      ]
    },
    plan({ spell, level }, context) {
      const { character } = context
      const known = spellOf(character, spell)
      const label = spell ? `${name} of ${spell}` : name
      const goal = scaled(valueAt(level), context)
      const steps = [
        taskStep(
          { key: vessel, label, goal, skills: [skill], difficulty: rankAt(level), hourly: true },
          {},
          context,
        ),
      ]
      const requirements: Requirement[] = [
        ...makerRequirements(character),
        spellRequirement(character, spell),
        ...powerRequirements([demandOf({ level, spell: known }, context)], context),
      ]
      if (vessel === 'potion' && known) {
        const fix = 'Choose another spell, or mark this one “Self only” on the sheet.'
        requirements.push({
          id: 'self only',
          label: `${known.name} has a range and area of Self`,
          met: known.selfOnly,
          fix,
        })
      }
      const needs = [{ key: 'blank', good: blank, quantity: 1 }]
      return { title: `${work} ${label}`, steps, needs, requirements, ...notesOn(steps, context) }
    },
    resolve({ spell: typed, level }, context) {
      const spell = spellOf(context.character, typed)?.name ?? typed
      const stock = singleUse(vessel, { spell, level }, context.character)
      return workToward(stock, `${done} a ${goodName(context.state, stock.good)}`, context)
    },
  })
}

export const singleUseActivities = [
  makeBlank('rune', 'fudge/rune-paper'),
  embed('rune'),
  makeBlank('potion', 'fudge/raw-potion'),
  embed('potion'),
]
