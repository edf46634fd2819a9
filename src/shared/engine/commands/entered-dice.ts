import type { Character } from '../../campaign/character'
import { id, invalid } from '../../campaign/inputs'
import { cannotShow, canShow, spelt } from '../../dice/dice'
import { z } from '../../schema'
import { formatNumber } from '../../words'
import { changeCharacter } from './characters'
import { command } from './command'

// Real dice that a player rolls beforehand. The rolls to come use them up in order.

const mostDice = 1000
const typedRolls = z.array(z.object({ dice: z.string(), total: z.number() }))

function acceptRolls(typed: z.output<typeof typedRolls>): Character['prerolled'] {
  const rolls = typed.map((roll) => ({ ...roll, dice: spelt(roll.dice) }))
  const wrong = rolls.find((roll) => !canShow(roll.dice, roll.total))
  if (wrong) throw invalid({ rolls: cannotShow(wrong.dice, wrong.total) })
  return rolls
}

export const enteredDiceCommands = {
  /** Replaces the dice that a character has entered. */
  'character/preroll': command(
    z.object({ id, rolls: typedRolls.max(mostDice) }),
    (draft, input) => {
      changeCharacter(draft, input.id, { prerolled: acceptRolls(input.rolls), dice: 'real' })
      return `Enter dice for ${draft.character(input.id).name}`
    },
  ),

  /** Puts dice after those that a character has already entered. */
  'character/add-dice': command(z.object({ id, rolls: typedRolls }), (draft, input) => {
    const character = draft.character(input.id)
    const prerolled = [...character.prerolled, ...acceptRolls(input.rolls)]
    if (prerolled.length > mostDice)
      throw invalid({ rolls: `A character holds at most ${formatNumber(mostDice)} dice.` })
    changeCharacter(draft, character.id, { prerolled, dice: 'real' })
    return `Enter dice for ${character.name}`
  }),
}
