import type { NamedLot } from '../../campaign/good'
import type { Effect, StepResult } from '../../campaign/step'
import type { Procedure } from '../../dice/procedure'
import { activity, type Context, type Requirement } from '../../engine/api/activity'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { lotField } from '../../forms/campaign-fields'
import { field, type Scope, type ValuesOf } from '../../forms/fields'
import { plainOptions } from '../../forms/options'
import type { JsonObject } from '../../json'
import { listed } from '../../words'
import { hasDropped } from './afflictions'
import {
  castingFields,
  castingRoll,
  collapseWarning,
  costOf,
  needsStrength,
  succeeded,
} from './casting'
import { needsToBeAwake } from './health'
import { enchantmentOf, type Enchantment, type ItemSpell } from './item'
import { knownSpell, addToSheet } from './sheet'

export const enchantedItemField = lotField({
  label: 'Item',
  kinds: ['item'],
  only: (lot) => !!enchantmentOf(lot),
  empty: 'No enchanted item is in reach. Enchant one, or record one that already exists.',
})

export function chosenEnchantment({ state }: Scope, { item }: JsonObject): Enchantment | undefined {
  return typeof item === 'string' ? enchantmentOf(state.lots.get(item)) : undefined
}

const fields = {
  item: enchantedItemField,
  spell: field.pick({
    label: 'Spell',
    when: (scope, values) => (chosenEnchantment(scope, values)?.spells.length ?? 0) > 1,
    options: (scope, values) =>
      plainOptions(chosenEnchantment(scope, values)?.spells.map(({ name }) => name) ?? []),
  }),
  allowed: field.toggle({
    label: 'The bearer is within its limit',
    default: true,
    when: (scope, values) => (chosenEnchantment(scope, values)?.limits.length ?? 0) > 0,
  }),
  ...castingFields,
}

interface Use {
  lot: NamedLot
  enchantment: Enchantment
  spell: ItemSpell
  cost: number
  /** The item holds this much ST now. */
  stored: number
}

function useOf(input: ValuesOf<typeof fields>, context: Context): Use | undefined {
  const lot = context.lot(input.item)
  const enchantment = enchantmentOf(lot)
  const spell =
    enchantment?.spells.find(({ name }) => name === input.spell) ?? enchantment?.spells[0]
  if (!lot || !enchantment || !spell) return undefined
  const cost = costOf(context, (spell.alwaysOn ? 0 : spell.cost) + input.extra)
  return { lot, enchantment, spell, cost, stored: lot.magic?.charges?.left ?? 0 }
}

function inHand({ character }: Context, lot: NamedLot): Requirement[] {
  if (!hasDropped(character, lot)) return []
  const fix = 'Pick it up: remove the condition from the sheet.'
  return [{ id: 'in hand', label: `${lot.name} in hand (it was dropped)`, met: false, fix }]
}

export const useItem = activity({
  id: 'tft/use-item',
  label: 'Use a magic item',
  summary: 'Casts an item’s spell, from its stored ST first and then the bearer’s.',
  atTable: true,
  fields,

  plan(input, context) {
    const use = useOf(input, context)
    if (!use) return atOnce('Use a magic item')
    const { lot, enchantment, cost, stored } = use
    const own = Math.max(0, cost - stored)
    const who = listed(enchantment.limits.map((limit) => limit.who))
    const limit = {
      id: 'limit',
      label: `Only for ${who}`,
      met: input.allowed,
      fix: 'Hand it to someone whom it serves.',
    }
    return {
      ...atOnce(`Use ${lot.name}`),
      needs: itemNeed(lot.id, lot),
      requirements: [
        ...needsToBeAwake(context.character),
        ...inHand(context, lot),
        ...(who ? [limit] : []),
        ...needsStrength(context, own),
      ],
      warnings: () => [
        ...collapseWarning(context, own),
        ...(enchantment.singleUse ? ['Using it destroys it, even on a miss.'] : []),
        ...enchantment.handicaps.map((handicap) => `Handicap: ${handicap}`),
      ],
      facts: () => [
        { label: 'Costs', value: `${cost - own} stored ST, and ${own} of the bearer’s` },
      ],
    }
  },

  *resolve(input, context): Procedure<StepResult> {
    const use = useOf(input, context)
    if (!use) return { next: 'on' }
    const { lot, spell, stored } = use
    const what = `${spell.name} from ${lot.name}`
    const canBeHalved = !knownSpell(context.character, spell.name)?.indivisible
    const casting = {
      spell: spell.name,
      cost: use.cost,
      canBeHalved,
      inCombat: input.inCombat,
      onSelf: false,
    }
    const { outcome, cost, works, effects } =
      spell.onBearer || spell.alwaysOn
        ? succeeded(`Used ${what}`, use.cost)
        : yield* castingRoll(context, casting, what, input.modifier)
    const drawn = Math.min(cost, stored)
    // Backlash may already have broken the very item that is being used up.
    const isGone = effects.some((effect) => effect.type === 'lose' && effect.lot === lot.id)
    const wear: Effect[] = use.enchantment.singleUse
      ? [{ type: 'lose', lot: lot.id, reason: 'Used up' }]
      : drawn > 0
        ? [{ type: 'charge', lot: lot.id, left: stored - drawn }]
        : []
    return {
      next: works ? 'on' : 'failed',
      outcome: drawn > 0 ? { ...outcome, detail: `It drew ${drawn} stored ST.` } : outcome,
      effects: [
        ...addToSheet(context.character, { fatigue: cost - drawn }),
        ...effects,
        ...(isGone ? [] : wear),
      ],
    }
  },
})
