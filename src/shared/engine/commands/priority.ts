import { sumBy } from 'es-toolkit'
import type { Id } from '../../campaign/id'
import { id } from '../../campaign/inputs'
import { orderOccupying, queueOf } from '../../campaign/state'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import { Draft } from '../draft'
import { putBack, suspend } from '../orders/interrupt'
import type { Prerequisite } from '../orders/prerequisites'
import { choose, isFreeToStart } from '../schedule/choose'
import { characterCommands } from './characters'
import { command } from './command'

/** What keeps a character's next orders from beginning, because of work that a rival has begun. */
function heldBy(draft: Draft, character: Id, rival: Id): Prerequisite[] {
  return choose(draft.state, draft.rulebook, draft.character(character))
    .blocked.flatMap(({ checks }) => checks)
    .filter(({ by }) => by?.includes(rival))
}

/** Breaks off each of the rival's attempts that has set aside something which the character lacks. */
function takeBackStock(draft: Draft, character: Id, rival: Id): void {
  const shortage = (at: Draft): number =>
    sumBy(heldBy(at, character, rival), ({ lacking }) => lacking?.quantity ?? 0)
  for (const order of queueOf(draft.state, draft.character(rival))) {
    if (!order.work?.held.length) continue
    const trial = new Draft(draft.state, draft.rulebook)
    putBack(trial, order)
    if (shortage(trial) < shortage(draft)) putBack(draft, order)
  }
}

/** Suspends the rival's work, if its room is all that keeps the character from beginning. */
function takeOverRoom(draft: Draft, character: Id, rival: Id): void {
  const order = orderOccupying(draft.state, rival)
  if (!order?.work?.room || heldBy(draft, character, rival).length === 0) return
  const first = draft.character(character)
  const why = `${first.name} needed the room.`
  const trial = new Draft(draft.state, draft.rulebook)
  suspend(trial, order, why)
  const canBegin =
    isFreeToStart(trial.state, first) && choose(trial.state, trial.rulebook, first).kind === 'work'
  if (canBegin && heldBy(trial, character, rival).length === 0) suspend(draft, order, why)
}

export const priorityCommands = {
  /**
   * Settles a clash for one character. The rival gives back stock and leaves a room at once. A tool
   * or an item stays with the work that has it, until that ends.
   */
  'character/go-before': command(z.object({ id, before: id }), (draft, input) => {
    const [first, rival] = [draft.character(input.id), draft.character(input.before)]
    if (first.rank > rival.rank) characterCommands['character/put-first'].run(draft, input)
    takeBackStock(draft, first.id, rival.id)
    takeOverRoom(draft, first.id, rival.id)
    if (draft.emitted === 0) {
      const message = `${first.name} already goes before ${rival.name}, and is next once that work ends.`
      throw new Refusal('priority/already', message)
    }
    const mustWait = heldBy(draft, first.id, rival.id).length > 0
    return `Put ${first.name} before ${rival.name}${mustWait ? ', once the work under way ends' : ''}`
  }),
}
