import type { Step } from '../../campaign/step'
import { check, type Modifier, type Procedure } from '../../dice/procedure'
import type { Context, StepContext, Plan } from '../../engine/api/activity'
import { listed } from '../../words'
import { average, rankName } from './ladder'
import { rulingsOf } from './rulings'
import { rankIn } from './sheet'

/** Holds what a task's turns need. It is fixed as the work begins, but ranks are read each turn. */
export type Task = {
  /** Names the task's figures, for the GM's overrides. */
  key: string
  /** The ranks of these skills are averaged. */
  skills: readonly string[]
  /** An expert's rank takes the place of the last skill, where it is better. */
  expert: number | null
  difficulty: number
  losses: boolean
  criticals: boolean
}

export type TaskStep<Data = unknown> = Step<Data & { task: Task }> & { goal: number }

interface TaskSpec extends Pick<Task, 'key' | 'skills' | 'difficulty'> {
  label: string
  goal: number
  expert?: number | null
  hourly?: boolean
}

/** Applies the campaign's ruling on scale to a task value. */
export function scaled(value: number, { state }: Context): number {
  return Math.max(1, Math.round(value * rulingsOf(state).scale))
}

export function taskStep<Data extends object>(
  spec: TaskSpec,
  data: Data,
  context: Context,
): TaskStep<Data> {
  const rulings = rulingsOf(context.state)
  const workday = Math.min(rulings.workday, context.calendar.hoursPerDay)
  const { key, label, goal, skills, expert = null } = spec
  const task: Task = {
    key,
    skills,
    expert,
    difficulty: spec.difficulty + rulings.shift,
    losses: rulings.losses === 'count',
    criticals: rulings.criticals,
  }
  return { label, goal, workday, hours: spec.hourly ? 1 : workday, data: { ...data, task } }
}

/** Gives a rank, or the GM's override of it. That is rounded, since Fudge has no fractions. */
export function figuredRank(context: Context, key: string, label: string, rank: number): number {
  return Math.round(context.figure(key, `${label} (Fair is 0)`, rank))
}

interface TaskTerms {
  skill: Modifier
  difficulty: number
}

function termsOf(label: string, task: Task, context: Context): TaskTerms {
  const ranks = task.skills.map((skill) => rankIn(context.character, skill))
  const own = ranks.pop() ?? 0
  const byRules = average([...ranks, Math.max(own, task.expert ?? own)])
  const value = figuredRank(context, `${task.key} skill`, `${label}: skill`, byRules)
  const source = value === byRules ? listed(task.skills) : 'skill set by the GM'
  return {
    skill: { label: `${rankName(value)} ${source}`, value },
    difficulty: figuredRank(
      context,
      `${task.key} difficulty`,
      `${label}: difficulty`,
      task.difficulty,
    ),
  }
}

/** FDG-1: Rolls one turn, and gives the task's points after it. */
export function* workTurn(
  task: Task,
  context: StepContext,
): Procedure<{ points: number; isDone: boolean }> {
  const { label, goal = 1 } = context.step
  const { skill, difficulty } = termsOf(label, task, context)
  const modifiers = [skill, { label: `${rankName(difficulty)} difficulty`, value: 0 - difficulty }]
  const first = yield* check('4dF', label, { modifiers })
  let gain = task.losses ? first.total : Math.max(0, first.total)
  if (task.criticals && first.natural === 4) {
    const second = yield* check('4dF', `${label}: second roll for a natural +4`, { modifiers })
    gain += Math.max(0, second.total)
  }
  const points = Math.max(0, context.points + gain)
  return { points, isDone: points >= goal }
}

function matchInWords({ skill, difficulty }: TaskTerms): string {
  return `${skill.label} against ${rankName(difficulty)}`
}

function warningOn(label: string, { losses }: Task, terms: TaskTerms): string | undefined {
  const match = matchInWords(terms)
  const margin = terms.skill.value - terms.difficulty
  if (margin <= -4)
    return `${label} can never be finished: with ${match}, not even a +4 gains a point.`
  if (margin > 0 || !losses) return undefined
  const pace = margin === 0 ? 'gains nothing' : 'loses ground'
  return `${label} ${pace} on average (${match}), so only a run of luck will finish it. See the forecast, then raise the skill or choose a lower level.`
}

/** FDG-1: Gives the quote each task's numbers, and a warning if a task gains nothing on average. */
export function notesOn(
  steps: readonly TaskStep[],
  context: Context,
): Required<Pick<Plan, 'facts' | 'warnings'>> {
  const tasks = steps.map(({ label, data: { task } }) => ({
    label,
    task,
    ...termsOf(label, task, context),
  }))
  return {
    facts: () => tasks.map((one) => ({ label: one.label, value: matchInWords(one) })),
    warnings: () => tasks.flatMap((one) => warningOn(one.label, one.task, one) ?? []),
  }
}

/** Rolls 4dF with modifiers once, and tells whether the total reaches a rank. */
export function* rollAgainst(
  purpose: string,
  modifiers: readonly Modifier[],
  target: number,
): Procedure<{ passed: boolean; detail: string }> {
  const { total } = yield* check('4dF', purpose, { modifiers, target })
  return { passed: total >= target, detail: `${rankName(total)} against ${rankName(target)}.` }
}

/** Gives a character's skill as a modifier, or the GM's override of it. */
export function skillModifier(context: Context, skill: string, key = 'skill'): Modifier {
  const value = figuredRank(context, key, skill, rankIn(context.character, skill))
  return { label: `${rankName(value)} ${skill}`, value }
}
