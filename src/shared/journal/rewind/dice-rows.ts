import type { Character } from '../../campaign/character'
import type { Answered } from '../../campaign/entry'
import { orderIn, rollsIn } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import type { BatchPart, Command } from '../../engine/commands'
import type { Draw } from '../../engine/orders/asking'
import { isAhead } from '../../engine/orders/turn'
import { sameJson } from '../../json'
import type { RecordedCommit } from './script'

type Row = Character['prerolled']
type Face = Row[number]

/** One result that was entered beforehand in the first history. Commits go by their place in the script. */
interface Die extends Face {
  enteredIn: number
  /** The commit in which the GM took it out again. */
  clearedIn?: number
  /** The roll that used it. */
  roll?: { key: string; order: Id | undefined; commit: number }
}

const isLike = (a: Face, b: Face): boolean => a.dice === b.dice && a.total === b.total

/** Takes one result out of a row for each of `taken` that it has. */
function without<T extends Face>(row: readonly T[], taken: readonly Face[]): T[] {
  const left = [...row]
  for (const face of taken) {
    const at = left.findIndex((other) => isLike(other, face))
    if (at >= 0) left.splice(at, 1)
  }
  return left
}

/**
 * Follows the dice that players entered beforehand, so that a replay uses each once. A die stays with
 * the roll that it was used for, while that roll may still come. Other rolls get the rest, in order.
 */
export class DiceRows {
  private readonly dice = new Map<Id, Die[]>()
  private readonly byRoll = new Map<string, Die>()
  /** The requests that the first history met, whether or not they were answered. */
  private readonly met = new Set<string>()
  private readonly orderedIn = new Map<Id, number>()

  constructor(script: readonly RecordedCommit[]) {
    const rows = new Map<Id, Die[]>()
    for (const [commit, recorded] of script.entries()) {
      for (const [who, row] of recorded.rows) {
        // A script of several stretches goes on in another history, whose rows may hold spent dice.
        const known = [...(rows.get(who) ?? []), ...(this.dice.get(who) ?? []).toReversed()]
        rows.set(who, this.identify(who, row, [...new Set(known)], -1))
      }
      this.follow(recorded, commit, rows)
    }
  }

  private identify(who: Id, row: Row, known: readonly Die[], enteredIn: number): Die[] {
    const left = [...known]
    const all = this.dice.get(who) ?? []
    this.dice.set(who, all)
    return row.map((face) => {
      const at = left.findIndex((die) => isLike(die, face))
      const [die = { ...face, enteredIn }] = at < 0 ? [] : left.splice(at, 1)
      if (at < 0) all.push(die)
      return die
    })
  }

  private follow(recorded: RecordedCommit, commit: number, rows: Map<Id, Die[]>): void {
    const isEntry = recorded.command.type === 'character/preroll'
    let spent: Die[] = []
    for (const key of recorded.open.keys()) this.met.add(key)
    for (const event of recorded.events) {
      if (event.type === 'order/added') this.orderedIn.set(event.order.id, commit)
      if (event.type === 'character' && event.changes.prerolled) {
        const before = rows.get(event.id) ?? []
        const gone = without(before.toReversed(), event.changes.prerolled).reverse()
        const kept = before.filter((die) => !gone.includes(die))
        rows.set(event.id, this.identify(event.id, event.changes.prerolled, kept, commit))
        if (isEntry) for (const die of gone) die.clearedIn = commit
        else spent = gone
      }
      // A turn takes its dice from the row just before the event that tells of its rolls.
      const rolls = rollsIn(event)
      if (rolls.length === 0) continue
      const open = rolls.filter(
        ({ key, by }) => by && this.byRoll.get(key)?.roll?.commit !== commit,
      )
      for (const die of spent) {
        const fits = (roll: Answered): boolean => roll.kind === 'roll' && roll.dice === die.dice
        const roll =
          open.findLast((one) => fits(one) && one.by === 'player' && one.answer === die.total) ??
          open.findLast((one) => fits(one) && one.by === 'gm')
        if (!roll) continue
        open.splice(open.indexOf(roll), 1)
        die.roll = { key: roll.key, order: orderIn(event), commit }
        this.byRoll.set(roll.key, die)
      }
      spent = []
      for (const { key } of rolls) this.met.add(key)
    }
  }

  /** Whether a roll's die came from a row, and had been entered before this commit. */
  isInRow(key: string, commit: number): boolean {
    return (this.byRoll.get(key)?.enteredIn ?? Infinity) < commit
  }

  /** The place in its row of the die that a roll takes in this commit, or -1. */
  placeFor(commit: number, draw: Draw): number {
    const { key, dice, row, character, state, earlier } = draw
    const own = this.byRoll.get(key)
    if (own?.dice === dice) {
      const at = own.enteredIn < commit ? row.findIndex((face) => isLike(face, own)) : -1
      if (at >= 0 || own.enteredIn >= commit) return at
    }
    if (!draw.isTheirs) return -1

    const mayCome = (roll: NonNullable<Die['roll']>): boolean => {
      if (roll.key === key || earlier.some((one) => one.key === roll.key)) return false
      if (roll.order === undefined) return roll.commit >= commit
      const order = state.orders.get(roll.order)
      return order ? isAhead(order, roll.key) : (this.orderedIn.get(roll.order) ?? -1) > commit
    }
    // A request that did without the row the first time takes only what has been entered since.
    const didWithout = this.met.has(key) && !own
    const claimed = (this.dice.get(character) ?? []).filter(
      ({ enteredIn, clearedIn = Infinity, roll }) =>
        enteredIn < commit && clearedIn > commit && (roll ? mayCome(roll) : didWithout),
    )
    const free = without(row, claimed).find((face) => face.dice === dice)
    return free ? row.findIndex((face) => isLike(face, free)) : -1
  }

  /**
   * A command that sets a row or adds to it, made to add and clear only what it did the first time. A die whose
   * roll has come sooner, and has had it already, is not added again.
   */
  narrowed(
    state: Campaign,
    command: Command,
    commit: number,
    rolled: ReadonlyMap<string, Answered>,
  ): Command {
    if (command.type === 'batch') {
      // All that a commit added to a character's row goes in with the first part that adds to it.
      // The others stay, though empty, since a part's id and its recorded edit go by its place.
      const served = new Set<Id>()
      const parts = command.input.parts.map((part) => {
        if (part.type !== 'character/add-dice') return part
        if (served.has(part.input.id)) return { ...part, input: { ...part.input, rolls: [] } }
        served.add(part.input.id)
        return this.narrowed(state, part as Command, commit, rolled) as BatchPart
      })
      return { ...command, input: { ...command.input, parts } }
    }
    if (command.type !== 'character/preroll' && command.type !== 'character/add-dice')
      return command
    const { id } = command.input
    const dice = this.dice.get(id) ?? []
    const isUsed = ({ roll, dice: kind }: Die): boolean => {
      const made = roll && rolled.get(roll.key)
      return made?.kind === 'roll' && made.dice === kind
    }
    const cleared = dice.filter(({ clearedIn }) => clearedIn === commit)
    const added = dice.filter((die) => die.enteredIn === commit && !isUsed(die))
    const row = command.type === 'character/preroll' ? state.characters.get(id)?.prerolled : []
    const kept = without(row ?? [], cleared)
    const rolls = [...kept, ...added.map(({ dice: kind, total }) => ({ dice: kind, total }))]
    const { rolls: given } = command.input
    const isAsBefore = rolls.length === given.length && sameJson(without(rolls, given), [])
    return isAsBefore ? command : { ...command, input: { id, rolls } }
  }
}
