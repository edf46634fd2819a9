import { sumBy, uniq } from 'es-toolkit'
import { dateAt } from '../../calendar'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { OpenRequest } from '../../campaign/order'
import { openRequests } from '../../campaign/requests'
import { nameOf, playerName, type Campaign } from '../../campaign/state'
import { diceNeeded, mostOf, type DiceCounts } from '../../engine/forecast/dice-needed'
import type { Game } from '../../engine/rulebook'
import type { Pausing } from '../../finish'
import type { Recap } from '../../formats/recap/recap'
import { diceInWords } from '../../formats/replies/dice/in-words'
import type { DiceWanted } from '../../formats/replies/types'
import { byName } from '../../words'
import { playableForPlayers } from '../players/playable'
import type { GmReader } from '../reader'
import { answerInSteps } from '../staged'

/** Nobody is asked for more rolls of one kind than this at once. */
const mostAsked = 40

/** These words mark the GM's own call for dice, when it comes back in a pasted chat. */
export const callTitle = 'Dice, please'

/** What is still to be sent of some dice, once those already entered are counted. */
export function stillWanted({ prerolled }: Character, needed: DiceCounts): DiceWanted[] {
  return [...needed]
    .map(([dice, count]) => ({
      dice,
      count: Math.min(mostAsked, count) - prerolled.filter((roll) => roll.dice === dice).length,
    }))
    .filter(({ count }) => count > 0)
}

/** The requests that wait for a player's own dice. */
export function openRolls(
  state: Campaign,
): { character: Id; title: string; open: OpenRequest; dice: string }[] {
  return openRequests(state).flatMap(({ order: { character, title }, open }) =>
    open.request.kind === 'roll' && !open.request.secret && !open.request.world
      ? { character, title, open, dice: open.request.dice }
      : [],
  )
}

/**
 * The dice that each character needs for the rest of an advance that has stopped for dice, and for
 * work that was left behind by putting its roll off. It errs on the side of too many.
 */
export function* diceOutstanding(real: Game): Pausing<Map<Id, DiceWanted[]>> {
  const known = playableForPlayers(real)
  const { now, heading, characters } = known.state
  const rolls = openRolls(known.state)
  const wanted = new Map<Id, DiceWanted[]>()
  for (const character of rolls.length > 0 ? characters.values() : []) {
    const own = rolls.find((roll) => roll.character === character.id)
    if (character.dice !== 'real' && !own) continue
    const hours = Math.max(now, heading ?? now) - (own?.open.at ?? now)
    const played = yield* diceNeeded(known, character.id, { hours, futures: 16 })
    const needed = mostOf([new Map(own ? [[own.dice, 1]] : []), played])
    // Dice that were entered after a roll was put off come too late for it.
    const dice = stillWanted(
      own?.open.deferred ? { ...character, prerolled: [] } : character,
      needed,
    )
    if (dice.length > 0) wanted.set(character.id, dice)
  }
  return wanted
}

function* callIn(gm: GmReader): Pausing<Recap> {
  const { state, calendar } = gm
  const wanted = [...(yield* diceOutstanding(gm))].map(([id, dice]) => ({
    id,
    dice,
    name: playerName(state, id) || nameOf(state, id),
  }))
  const rolls = openRolls(state)
  return {
    title: callTitle,
    period: `${dateAt(calendar, state.now)}. Send each roll as it fell, without bonuses. Spare ones are kept.`,
    sections: uniq(wanted.sort(byName).map(({ name }) => name)).map((heading) => ({
      heading,
      lines: [],
      totals: wanted
        .filter(({ name }) => name === heading)
        .map(({ id, dice }) => {
          const title = rolls.find(({ character }) => character === id)?.title
          const label = nameOf(state, id)
          const which = sumBy(dice, ({ count }) => count) > 1 ? 'the first for' : 'for'
          return {
            label,
            items: [diceInWords(dice) + (title ? `, ${which} “${title}”` : '')],
          }
        }),
    })),
  }
}

/** One message that asks every player for all the dice that the advance still needs. */
export function diceCall(gm: GmReader): Promise<Recap> {
  return answerInSteps(gm, 'dice call', callIn(gm))
}
