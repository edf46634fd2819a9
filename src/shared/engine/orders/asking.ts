import { pick, sum } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import type { Answered } from '../../campaign/entry'
import type { Id } from '../../campaign/id'
import type { OpenRequest } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import type { StepResult } from '../../campaign/step'
import { branchesOf, isDeciding } from '../../dice/branches'
import { canShow, type Dice } from '../../dice/dice'
import { keyedFaces } from '../../dice/keyed'
import {
  drive,
  type Answer,
  type Procedure,
  type Request,
  type RollRequest,
} from '../../dice/procedure'
import type { Draft, Given } from '../draft'

export interface Turn {
  character: Character
  /** Each roll's key is this and the roll's number. */
  key: string
  start: () => Procedure<StepResult>
  /** Answers from before the turn last stopped. */
  earlier?: readonly Answered[]
  /** The name of the outcome that the GM set. */
  forced?: string
  /** Answers that come with this very command. */
  given?: ReadonlyMap<string, Given>
}

export type Asked = { rolls: Answered[] } & (
  { result: StepResult; open?: undefined } | { result?: undefined; open: OpenRequest }
)

/** A roll that may take one of the dice that its character entered beforehand. */
export interface Draw {
  state: Campaign
  character: Id
  row: Character['prerolled']
  key: string
  dice: Dice
  /** The character rolls real dice, and this roll is one of those that they make. */
  isTheirs: boolean
  /** The turn's answers so far. */
  earlier: readonly Answered[]
}

function nextInRow({ row, dice, isTheirs }: Draw): number {
  return isTheirs ? row.findIndex((entered) => entered.dice === dice) : -1
}

export function fits(request: Request, answer: Answer): boolean {
  if (request.kind === 'roll') return canShow(request.dice, answer)
  if (typeof answer !== 'string' || answer === '') return false
  return request.options?.some(({ value }) => value === answer) ?? true
}

/** The name that the odds and the GM's override know a result by. */
export function nameOfResult({ outcome }: StepResult): string | undefined {
  return (outcome?.truth ?? outcome)?.name
}

type Reply = Pick<Answered, 'answer' | 'faces' | 'by'>

/** The app's own answer: the keyed dice, or a decision's default. */
export function byApp(seed: string, request: Request, key: string): Reply {
  if (request.kind === 'decision') return { answer: request.default }
  const faces = keyedFaces(seed, key, request.dice)
  return faces.length > 1 ? { answer: sum(faces), faces } : { answer: sum(faces) }
}

/** The key of a turn's request, which settles the app's dice for it. */
export function rollKey(turn: Turn, request: Request, index: number): string {
  return (request.kind === 'roll' && request.key) || `${turn.key}.${index}`
}

/** The answers that lead a turn to the outcome of this name. */
function pathTo(outcome: string, { start }: Turn): Answer[] | undefined {
  return branchesOf(start)
    .find(({ value }) => nameOfResult(value) === outcome)
    ?.path.slice()
}

/** Finds the answers to one turn's requests. */
class Answers {
  readonly rolls: Answered[] = []
  /** The character's entered dice that are still unspent. */
  prerolled: Character['prerolled']
  /** The request that nobody could answer, if one has come. */
  stop = { key: '', deferred: false }
  private readonly seed: string
  /** The answers that are left on the way to the outcome that the GM set. */
  private readonly path: Answer[] | undefined

  constructor(
    private readonly draft: Draft,
    private readonly turn: Turn,
  ) {
    this.prerolled = turn.character.prerolled
    this.path = turn.forced ? pathTo(turn.forced, turn) : undefined
    this.seed = draft.options.seedFor?.(turn) ?? draft.state.settings.seed
  }

  to(request: Request, index: number): Answer | undefined {
    const key = rollKey(this.turn, request, index)
    const reply = this.replyTo(request, key, index)
    // Spreading two objects of many shapes is several times slower.
    if (reply && !this.draft.options.skipsJournal)
      this.rolls.push(Object.assign({}, reply, request, { key }))
    return reply?.answer
  }

  private replyTo(request: Request, key: string, index: number): Reply | undefined {
    const { draft, turn } = this
    const { state, options } = draft
    const set = this.path && isDeciding(request) ? this.path.shift() : undefined
    const earlier = turn.earlier?.[index]
    const fix = state.fixes.size > 0 ? state.fixes.get(key) : undefined
    if (fix && fits(request, fix.answer)) {
      // The die that the GM overruled must not pass to the next roll.
      if (fix.by === 'gm' && earlier?.key !== key) this.spend(request, key)
      return pick(fix, ['answer', 'by', 'faces'])
    }
    if (set !== undefined && fits(request, set)) return { answer: set, by: 'gm' }
    if (earlier?.key === key && fits(request, earlier.answer)) return earlier

    const by = request.kind === 'roll' ? 'player' : 'gm'
    const recalled = options.recall?.(key, request, draft.now)
    const told = turn.given?.get(key) ?? options.given?.get(key)
    let given = told ?? recalled
    if (typeof given === 'object' && !fits(request, given.answer)) given = undefined
    if (typeof given === 'object' && given.by === 'gm') this.spend(request, key)
    else if (request.kind === 'roll' && (!given || (given === 'app' && !told))) {
      const answer = this.spend(request, key)
      if (answer !== undefined) return { answer, by }
      if (!this.isTheirs(request)) given = 'app'
    }
    given ??= options.otherwise?.(key, draft.now)
    if (given === 'app' && request.kind === 'roll') draft.hasRolled = true
    if (given === 'app') return byApp(this.seed, request, key)
    if (typeof given === 'object' && fits(request, given.answer)) return { by, ...given }
    this.stop = { key, deferred: given === 'defer' }
    return undefined
  }

  private isTheirs({ secret, world }: RollRequest): boolean {
    return this.turn.character.dice === 'real' && !secret && !world
  }

  /** Takes a roll's die from those that were entered beforehand, if one is there for it. */
  private spend(request: Request, key: string): number | undefined {
    const { prerolled: row, draft } = this
    if (request.kind !== 'roll' || row.length === 0) return undefined
    const at = (draft.options.placeInRow ?? nextInRow)({
      state: draft.state,
      character: this.turn.character.id,
      row,
      key,
      dice: request.dice,
      isTheirs: this.isTheirs(request),
      earlier: this.rolls,
    })
    const spent = row[at]
    if (spent) this.prerolled = row.toSpliced(at, 1)
    return spent?.total
  }
}

/** Runs a turn's procedure, until it ends or asks something that only a person can answer. */
export function ask(draft: Draft, turn: Turn): Asked {
  const answers = new Answers(draft, turn)
  const run = drive(turn.start(), (request, index) => answers.to(request, index))
  const { rolls, prerolled, stop } = answers
  if (prerolled !== turn.character.prerolled) {
    draft.emit({ type: 'character', id: turn.character.id, changes: { prerolled } })
  }
  if (run.done) return { rolls, result: run.value }
  return { rolls, open: { ...stop, at: draft.now, request: run.request } }
}
