import { calendarOf } from '../../calendar'
import type { Character } from '../../campaign/character'
import { namedLot, type NamedLot } from '../../campaign/good'
import { totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { stepOf, type Order, type Work } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import type { Terms } from '../../campaign/terms'
import { merged } from '../../merged'
import type { Context, StepContext } from '../api/activity'
import { standInFor } from '../api/products'

export interface Figure {
  key: string
  label: string
  /** This is the number that the rules give, before any override. */
  value: number
}

/** What the engine needs to know of an order, which may not have been given yet. */
export type Intent = Pick<Order, 'activity' | 'input' | 'terms'> & { id?: Id }

export function helpersIn(state: Campaign, { helpers }: Terms): Character[] {
  return helpers.map((id) => state.characters.get(id)).filter((helper) => helper !== undefined)
}

export function contextOf(
  state: Campaign,
  character: Character,
  terms?: Terms,
  onFigure?: (figure: Figure) => void,
): Context {
  const figures = terms?.overrides?.figures
  return {
    state,
    calendar: calendarOf(state.settings.calendar),
    now: state.now,
    character,
    helpers: terms ? helpersIn(state, terms) : [],
    figure: (key, label, value) => {
      onFigure?.({ key, label, value })
      return figures && Object.hasOwn(figures, key) ? (figures[key] ?? value) : value
    },
    lot: (id: Id) => namedLot(state, id) ?? standInFor(state, id),
  }
}

type WorkSoFar = Pick<Work, 'steps' | 'step' | 'turn' | 'points' | 'held' | 'memo'>

export function stepContextOf(context: Context, work: WorkSoFar): StepContext {
  const held = (key: string): NamedLot[] =>
    work.held.flatMap((hold) => {
      const lot = hold.lot !== undefined && hold.key === key && context.lot(hold.lot)
      return lot ? [merged(lot, { quantity: hold.quantity })] : []
    })
  // Spreading the context here would slow every turn.
  const { state, calendar, now, character, helpers, figure, lot } = context
  return {
    state,
    calendar,
    now,
    character,
    helpers,
    figure,
    lot,
    step: stepOf(work),
    steps: work.steps,
    index: work.step,
    turn: work.turn,
    points: work.points,
    memo: work.memo ?? {},
    held,
    paid: () => totalOf(work.held.filter(({ purse, use }) => purse && use === 'task')),
  }
}
