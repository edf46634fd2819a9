import type { Hour } from '../../calendar'
import type { Answered } from '../../campaign/entry'
import { orderIn, rollsIn } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import type { Fix } from '../../campaign/records'
import type { Campaign } from '../../campaign/state'
import type { Request } from '../../dice/procedure'
import type { Given, RunOptions } from '../../engine/draft'
import { isAhead } from '../../engine/orders/turn'
import { sameJson } from '../../json'
import { DiceRows } from './dice-rows'
import type { RecordedCommit } from './script'

/** An edit can put another request under the same key, which the old answer does not answer. */
function isSameRequest(a: Request, b: Request): boolean {
  if (a.kind === 'roll') return b.kind === 'roll' && a.dice === b.dice
  if (b.kind !== 'decision') return false
  // A question may name something that has been renamed, but its choices are still the same.
  const [was, is] = [a, b].map(({ options }) => options?.map(({ value }) => value))
  return a.question === b.question || (was !== undefined && sameJson(was, is))
}

/** The number that keyed an action's dice. The character's count may since have been raised. */
function actionNumber({ command, events }: RecordedCommit): number | undefined {
  if (command.type !== 'action/take') return undefined
  const prefix = `${command.input.character}!`
  const key = events.flatMap(rollsIn).find((roll) => roll.key.startsWith(prefix))?.key
  if (key) return parseInt(key.slice(prefix.length))
  const counts = events.map((event) => event.type === 'character' && event.changes.actionCount)
  return counts.find((count) => typeof count === 'number')
}

/** A die that a player rolled when asked, and the order that asked. */
export interface TypedDie {
  roll: Extract<Answered, { kind: 'roll' }>
  order: Id | undefined
  character: Id
  at: Hour
}

/** What the first history answered, by key. */
export class RecordedAnswers {
  readonly rows: DiceRows
  private readonly known = new Map<string, Omit<TypedDie, 'roll'> & { roll: Answered }>()
  /** The answers that were set ahead of their rolls. An edit can bring a roll before its answer. */
  private readonly fixes = new Map<string, Fix>()

  constructor(script: readonly RecordedCommit[]) {
    this.rows = new DiceRows(script)
    const characterOf = new Map<Id | undefined, Id>()
    for (const { command, events, orders } of script) {
      for (const { id, character } of orders) characterOf.set(id, character)
      const actor = command.type === 'action/take' ? command.input.character : ''
      for (const event of events) {
        for (const roll of rollsIn(event)) {
          const order = orderIn(event)
          const character = characterOf.get(order) ?? actor
          this.known.set(roll.key, { roll, order, character, at: event.at })
        }
        if (event.type === 'saved' && event.shelf === 'fixes')
          this.fixes.set(event.record.id, event.record)
      }
    }
  }

  private answerTo(key: string, request: Request, commit: number): Given | undefined {
    const roll = this.known.get(key)?.roll
    if (roll && !isSameRequest(roll, request)) return undefined
    // A result that the GM set comes from the order or a fix, and goes when they do.
    if (!roll || (roll.kind === 'roll' && roll.by === 'gm')) {
      const fix = this.fixes.get(key)
      return fix && (fix.by ? { answer: fix.answer, by: fix.by, faces: fix.faces } : 'app')
    }
    if (!roll.by) return 'app'
    return this.rows.isInRow(key, commit) ? undefined : { answer: roll.answer }
  }

  /**
   * Known answers are given, and unknown requests put off. A request that this commit left open stays
   * open, so that the commands given before its answer fall in the same place. `commit` is the
   * commit's place in the script.
   */
  optionsFor(recorded: RecordedCommit, commit: number): RunOptions {
    const leftOpen = (key: string, at: Hour): 'defer' | 'wait' | undefined => {
      const open = recorded.open.get(key)
      if (open?.deferred) return 'defer'
      return open && at >= recorded.to ? 'wait' : undefined
    }
    return {
      isReplay: true,
      recall: (key, request, at) => {
        const roll = this.known.get(key)?.roll
        const wasAnswered = roll ? isSameRequest(roll, request) : this.fixes.has(key)
        // A request that this very command put off stays so, whoever rolls for its character by now.
        const isHeld = wasAnswered || recorded.answers.includes(key)
        return (isHeld && leftOpen(key, at)) || this.answerTo(key, request, commit)
      },
      placeInRow: (draw) => this.rows.placeFor(commit, draw),
      otherwise: (key, at) => {
        // What is done at the table takes no time, so it cannot wait.
        if (recorded.command.type === 'action/take') return 'app'
        return leftOpen(key, at) === 'wait' ? undefined : 'defer'
      },
      orderIds: recorded.events.flatMap((event) =>
        event.type === 'order/added' ? event.order.id : [],
      ),
      actionCount: actionNumber(recorded),
      names: recorded.command.names ?? {},
    }
  }

  /** The dice that were typed when asked for. One that came from a row stays in it until it is used. */
  get typed(): TypedDie[] {
    return [...this.known.values()].flatMap(({ roll, ...rest }) =>
      roll.kind === 'roll' && roll.by === 'player' && !this.rows.isInRow(roll.key, Infinity)
        ? { roll, ...rest }
        : [],
    )
  }
}

/** Whether the new history has yet to ask for a typed die, and still may. */
export function isStillWanted(state: Campaign, { roll, order: id }: TypedDie): boolean {
  const order = state.orders.get(id ?? '')
  return !!order && isAhead(order, roll.key) && order.work?.asking?.open.key !== roll.key
}
