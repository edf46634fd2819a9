import type { StepResult } from '../../campaign/step'
import { nextDawn } from '../../campaign/working-hours'
import { check } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { counted, formatNumber } from '../../words'
import { itemField, itemOf, powersOf } from './item'
import { mediocre, rankAt, valueAt, rankName } from './ladder'
import { skillRequirement } from './requirements'
import { rulingsOf } from './rulings'
import { sheetOf } from './sheet'
import { figuredRank } from './task'

const drawn = 'fudge/bias'

export const drawOnBias = activity({
  id: 'fudge/draw-on-bias',
  label: 'Draw on a Bias',
  summary: 'Adds its power to the day’s. With Abstract Power, it takes a roll.',
  atTable: true,
  fields: {
    item: itemField('bias', {
      label: 'Bias',
      empty: 'No Bias is at hand. Make one, or record one.',
    }),
  },

  plan({ item }, context) {
    const { character } = context
    const lot = context.lot(item)
    const met = !character.conditions.some(({ id }) => id === drawn)
    return {
      ...atOnce(`Draw on ${lot?.name ?? 'a Bias'}`),
      needs: itemNeed(item, lot),
      requirements: [
        skillRequirement(character, 'Magic'),
        { id: 'once a day', label: 'Has not drawn on a Bias today', met, fix: 'Wait until dawn.' },
      ],
    }
  },

  *resolve({ item }, context) {
    const lot = context.lot(item)
    const [bias] = powersOf(itemOf(lot), 'bias')
    if (!lot || !bias) return { next: 'failed' }
    const until = nextDawn(context.now, context.calendar.hoursPerDay)
    const lasting = (name: string, tone: 'success' | 'neutral', label: string): StepResult => ({
      next: 'on',
      outcome: { name, tone, title: `Drew on ${lot.name}`, detail: `${label}, until dawn.` },
      effects: [{ type: 'afflict', condition: { id: drawn, label, until, quiet: true } }],
    })
    const { powerPoints, abstractPower } = sheetOf(context.character)
    if (rulingsOf(context.state).power === 'points') {
      const stored = valueAt(bias.level)
      return lasting(
        'Raised',
        'success',
        `${counted(powerPoints + stored, 'Power Point')} (${formatNumber(stored)} from a Bias)`,
      )
    }
    const power = figuredRank(context, 'power', 'Abstract Power', abstractPower)
    // FDG-16: The article has this roll succeed when it is low, unlike Fudge's other rolls.
    const modifiers = [{ label: `${rankName(power)} Power`, value: power }]
    const { total } = yield* check('4dF', 'Drawing on a Bias', {
      modifiers,
      target: mediocre - 1,
      under: true,
    })
    if (total >= mediocre)
      return lasting('Unchanged', 'neutral', `Power stays ${rankName(power)} despite a Bias`)
    return lasting(
      'Raised',
      'success',
      `${rankName(Math.max(power, rankAt(bias.level)) + 1)} Power from a Bias`,
    )
  },
})
