import type { NamedLot } from '../../../campaign/good'
import { holdersFor } from '../../../campaign/holdings'
import type { Id } from '../../../campaign/id'
import type { Lot } from '../../../campaign/lot'
import type { Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import { certain } from '../../../dice/procedure'
import { activity, type Context, type Requirement } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { lotField } from '../../../forms/campaign-fields'
import { field, type ValuesOf } from '../../../forms/fields'
import { listed } from '../../../words'
import { lotNeed } from '../lot-need'
import { sheetOf } from '../sheet'
import { isBroken } from './broken'
import type { ItemSort } from './sort-names'
import { itemDataOf } from './magic-item'
import { sortOf } from './sorts'
import { cursesFrom } from './use-item'

const wornId = 'knave/armour'

function isWearable(state: Campaign, lot: Lot, sorts: readonly ItemSort[]): boolean {
  return !isBroken(state, lot) && sorts.includes(sortOf(state, lot.good))
}

const kinds = ['goods', 'item'] as const

const fields = {
  pieces: field.list({
    label: 'Pieces worn',
    help: 'Each gives 1. Only the best magic bonus among them counts.',
    add: 'Add piece',
    of: {
      lot: lotField({
        label: 'Piece',
        kinds,
        only: (lot, { state }) => isWearable(state, lot, ['armour']),
        empty: 'They have no armour.',
      }),
    },
  }),
  shield: lotField({
    label: 'Shield',
    help: 'It gives 1, and its own magic bonus.',
    none: 'No shield',
    kinds,
    only: (lot, { state }) => isWearable(state, lot, ['shield']),
  }),
  makeshift: field.list({
    label: 'Other things worn as armour',
    seldom: true,
    help: 'For what is not known to be armour. Set its sort of item in the catalogue to have it offered above.',
    add: 'Add thing',
    of: {
      lot: lotField({
        label: 'Thing',
        kinds,
        only: (lot, { state }) => isWearable(state, lot, ['armour', 'other']),
      }),
    },
  }),
  makeshiftShield: lotField({
    label: 'Another thing borne as a shield',
    seldom: true,
    none: 'Nothing',
    kinds,
    only: (lot, { state }) => isWearable(state, lot, ['other']),
    when: (_, { shield }) => !shield,
  }),
}

interface Outfit {
  worn: NamedLot[]
  shield?: NamedLot
  points: number
}

function chosenOutfit(input: ValuesOf<typeof fields>, context: Context): Outfit {
  const pieces = [...input.pieces, ...input.makeshift].map(({ lot }) => lot)
  return outfitOf(pieces, input.shield || input.makeshiftShield, context)
}

function outfitOf(pieceIds: readonly Id[], shieldId: Id, context: Context): Outfit {
  const bonusOf = (lot: NamedLot | undefined): number => itemDataOf(lot)?.bonus ?? 0
  const pieces = pieceIds.flatMap((lot) => context.lot(lot) ?? [])
  const shield = context.lot(shieldId)
  const worn = shield ? [...pieces, shield] : pieces
  return {
    worn,
    shield,
    points: worn.length + Math.max(0, ...pieces.map(bonusOf)) + bonusOf(shield),
  }
}

/** The lore of what is worn keeps which lot is the shield, and the points that all of it gave. */
type OutfitData = { shield: Id; points: number }

function saveOutfit({ worn, shield, points }: Outfit): Effect {
  if (worn.length === 0) return { type: 'forget', lore: wornId }
  const data: OutfitData = { shield: shield?.id ?? '', points }
  const lots = worn.map(({ id }) => id)
  return {
    type: 'learn',
    lore: { id: wornId, group: 'Armour', label: '', hidden: true, lots, data },
  }
}

/** KNV-13: A piece that is broken or gone stops counting. What the GM added on the sheet stays. */
export function settleArmour(context: Context): Effect[] {
  const { state, character } = context
  const { lots, data } = character.lore.find(({ id }) => id === wornId) ?? {}
  if (!lots) return []
  const { shield, points } = data as OutfitData
  const holders = holdersFor(state, character.id)
  const left = lots.filter((id) => {
    const lot = state.lots.get(id)
    return lot && holders.includes(lot.holder) && !isBroken(state, lot)
  })
  const pieces = left.filter((lot) => lot !== shield)
  const outfit = outfitOf(pieces, left.includes(shield) ? shield : '', context)
  if (outfit.points === points && left.length === lots.length) return []
  const armour = sheetOf(character).armour + outfit.points - points
  return [{ type: 'sheet', changes: { armour } }, saveOutfit(outfit)]
}

/** This is listed only when it fails. */
function oneOfEach(worn: readonly NamedLot[]): Requirement[] {
  const twice = worn.find(({ good }, at) => worn.findIndex((other) => other.good === good) < at)
  const label = `Each piece only once (${twice?.name} is there twice)`
  return twice ? [{ id: 'once', label, met: false, fix: 'Take one off the list.' }] : []
}

export const wearArmour = activity({
  id: 'knave/wear-armour',
  label: 'Put on armour',
  summary: 'Work out armour points from the pieces worn, magic ones included.',
  atTable: true,
  fields,

  plan(input, context) {
    const { worn, points } = chosenOutfit(input, context)
    return {
      ...atOnce('Put on armour'),
      needs: worn.map(({ id }, at) => lotNeed(context, id, `Piece ${at + 1}`, true)),
      requirements: oneOfEach(worn),
      facts: () => [
        { label: 'Armour points', value: String(points) },
        { label: 'Armour class', value: String(11 + points) },
      ],
    }
  },

  resolve(input, context) {
    const outfit = chosenOutfit(input, context)
    const { worn, points } = outfit
    const title =
      worn.length > 0 ? `Put on ${listed(worn.map(({ name }) => name))}` : 'Took off all armour'
    return certain({
      next: 'on',
      outcome: { name: 'Armoured', tone: 'neutral', title, routine: true },
      effects: [
        { type: 'sheet', changes: { armour: points } },
        saveOutfit(outfit),
        ...worn.flatMap(cursesFrom),
      ],
    })
  },
})
