import { lowerFirst, uniq } from 'es-toolkit'
import { calendarOf, dateAt } from '../../calendar'
import { goalTitle } from '../../campaign/goal'
import { formatMoney } from '../../campaign/money-text'
import { nameOf, type Campaign } from '../../campaign/state'
import type { GoalPlan } from '../../engine/planning/planner'
import type { Game } from '../../engine/rulebook'
import { counted, listed } from '../../words'
import { stepsIn, treeOf, type StepNode } from './plan-tree'

/** A sampled chance, to the nearest twentieth. It says "sure" only of what no die decides. */
function roughly(chance: number, isCertain: boolean): string {
  if (chance === 1) return isCertain ? 'sure' : 'all but sure'
  return `about ${Math.min(95, Math.max(5, Math.round(chance * 20) * 5))}%`
}

const mostNumbered = 6

function numberedLines(state: Campaign, steps: readonly StepNode[]): string[] {
  return steps.map(({ character, title, choice, tries = 1 }, at) => {
    const notes = [
      choice && lowerFirst(choice),
      Math.round(tries) > 1 && `about ${counted(Math.round(tries), 'try', 'tries')}`,
    ].filter(Boolean)
    return `${at + 1}. ${nameOf(state, character)}: ${title}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
  })
}

/** A long plan gets one line for each who works on it. */
function linesByWorker(state: Campaign, steps: readonly StepNode[]): string[] {
  return uniq(steps.map(({ character }) => character)).map((who) => {
    const titles = steps.flatMap(({ character, title }) => (character === who ? title : []))
    return `${nameOf(state, who)}: ${uniq(titles).join('; ')}`
  })
}

/** A plan as a few lines for the player. `known` is the campaign without its secrets. */
export function answerFor(
  known: Game,
  { goal, source, knownFigures: figures }: GoalPlan,
): string[] {
  const { state } = known
  const calendar = calendarOf(state.settings.calendar)
  const { finish, cost, sound, tries, isCertain } = figures
  const money = (amount: number): string => formatMoney(state.settings.currency, amount)
  const steps = stepsIn(treeOf(known, source, tries)).filter((step) => (step.tries ?? 0) >= 0.5)
  const bought = uniq(
    steps.flatMap(({ needs }) =>
      needs.filter((need) => need.bought && need.atHand < need.quantity).map(({ name }) => name),
    ),
  )
  const orWorse = (usual: string, bad: string): string =>
    usual === bad ? usual : `usually ${usual}; with bad luck, ${bad}`
  const span = (hour: number): string =>
    `${calendar.formatSpan(hour - state.now)} (${dateAt(calendar, hour)})`
  return [
    goalTitle(state, goal),
    ...(steps.length > mostNumbered ? linesByWorker : numberedLines)(state, steps),
    ...(bought.length > 0 ? [`To buy: ${listed(bought)}`] : []),
    ...(finish ? [`Time: ${orWorse(span(finish.usual), span(finish.badLuck))}`] : []),
    ...(cost.badLuck > 0 ? [`Cost: ${orWorse(money(cost.usual), money(cost.badLuck))}`] : []),
    `Chance that it comes out right: ${roughly(sound, isCertain)}`,
  ]
}
