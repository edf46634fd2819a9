import { uniq } from 'es-toolkit'
import { ruleNameIn } from '../../../campaign/catalogue'
import { goodName } from '../../../campaign/good'
import type { Id } from '../../../campaign/id'
import type { Lot, Magic, Power, Stock } from '../../../campaign/lot'
import type { Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import type { Context, Requirement } from '../../../engine/api/activity'
import { makerOf, namedAfter } from '../../../engine/api/items'
import { wantedItem } from '../../../engine/api/recipes'
import { goodField, lotField } from '../../../forms/campaign-fields'
import { field } from '../../../forms/fields'
import { listed } from '../../../words'
import { brokenGood, damageRequirement, wholeGood, wholeRequirement } from '../items/broken'
import { abilityFor, itemSort } from '../items/sort-names'
import {
  curseOnItem,
  enchantmentsOn,
  itemDataOf,
  powerOf,
  uses,
  type ItemData,
} from '../items/magic-item'
import { armourBonus, sortFor, keepingSort, sortChosen, sortField } from '../items/sorts'
import { traitsOf } from '../traits'
import { lotNeed } from '../lot-need'
import * as common from './fields'
import { ingredientFor, masteredRecipes } from './planning'
import { makingActivity, type Making, type Wording } from './procedure'

const blessings = field.number({
  label: 'Blessings on the item',
  seldom: true,
  help: 'Each gives −5, as does each enchantment that it already has.',
  min: 0,
  max: 10,
  default: 0,
})

interface ItemWork extends common.Supplies {
  item: Id
  form: typeof itemSort.default
  career: string
  blessings: number
  extraWatch: boolean
}

/** What enchanting, reforging and repair share. `others` are the enchantments in the way. */
function onItem(
  order: ItemWork,
  context: Context,
  others: number,
  changes: Partial<Stock>,
): Omit<Making, keyof Wording | 'recipe'> {
  const lot = context.lot(order.item)
  const name = lot?.name ?? 'the item'
  const product = (curse?: string): Effect[] => {
    const secret = curse && [lot?.secret, curse].filter(Boolean).join('\n')
    return [{ type: 'alter', lot: order.item, changes: secret ? { ...changes, secret } : changes }]
  }
  return {
    supplies: order,
    extraWatch: order.extraWatch,
    ability: abilityFor(sortFor(context.state, order.form, lot?.good ?? '')),
    modifiers: [
      { label: 'Enchantments on it', value: -5 * others },
      { label: 'Blessings on it', value: -5 * order.blessings },
    ],
    needs: [lotNeed(context, order.item, 'The item', true)],
    requirements: [common.careerRequirement(context.character, order.career)],
    warnings: () => [`Failing by 6 or more destroys ${name}; by less, it comes out cursed.`],
    product,
    *botch({ margin }) {
      if (margin >= -5) return { curse: yield* curseOnItem(context.state) }
      return {
        verdict: { name: 'Destroyed', tone: 'disaster', title: `Destroyed ${name} in the working` },
        effects: [{ type: 'lose', lot: order.item, reason: 'Destroyed in the working' }],
      }
    },
  }
}

/** Another game's magic would lose all but its words. This is listed only when it fails. */
function ownMagic(lot: Lot | undefined): Requirement[] {
  if (!lot?.magic || lot.magic.ruleSet === 'knave') return []
  const label = 'An item free of another game’s magic'
  return [{ id: 'other magic', label, met: false, fix: 'Reforge it, or choose another item.' }]
}

export const enchant = makingActivity({
  id: 'knave/enchant',
  label: 'Enchant an item',
  summary: 'Give an item a power, or reforge its old one. A near miss leaves it cursed.',
  room: 'workshop',
  makes: ['item'],
  fields: {
    item: lotField({
      label: 'Item',
      kinds: ['goods', 'item'],
      empty: 'Add the item to their stock first, or craft it.',
    }),
    form: sortField,
    power: field.text({ label: 'Enchantment', required: true, placeholder: 'Flame' }),
    effect: common.effect,
    duration: common.duration,
    uses,
    bonus: armourBonus,
    reforge: field.toggle({
      label: 'Reforge it',
      help: 'The new power replaces the old, which then gives no −5. It mends the item too.',
      when: ({ state }, { item }) => enchantmentsOn(state.lots.get(String(item))) > 0,
    }),
    ingredients: common.ingredients,
    extraWatch: common.extraWatch,
    career: common.career,
    ...common.substitutes,
    blessings,
    name: goodField({
      label: 'New name',
      kinds: ['item'],
      seldom: true,
      help: 'Left empty, a sword becomes “Sword of Flame”.',
    }),
    approved: common.approved,
  },
  traitsChosen: sortChosen,
  icon: 'magic',

  recipes: (state) =>
    masteredRecipes(state, 'enchantment', ({ good = '', subject }) =>
      // A recipe for a second power lists both, and one order cannot give both.
      subject.includes(' and ') ? undefined : { item: good, power: subject },
    ),

  ways(wanted, { ask }) {
    const { thing, power } = wantedItem(wanted) ?? {}
    return thing && power
      ? [{ input: { item: thing, power, ingredients: ingredientFor(ask, power) } }]
      : []
  },

  making(input, context) {
    const { state } = context
    const lot = context.lot(input.item)
    const item = lot?.name ?? 'an item'
    const power = input.power || 'a power'
    const known = itemDataOf(lot)
    const others = input.reforge ? 0 : enchantmentsOn(lot)
    const kept = others > 0 ? lot?.magic : undefined
    const older = others > 0 ? (kept?.powers ?? [{ label: 'Its older power' }]) : []
    const before = others > 0 ? known : undefined
    const whole = lot?.good ? wholeGood(state, lot.good) : item
    const base = known?.base ?? ruleNameIn(state, 'goods', whole)
    const goods = common.ingredientsOf(input, context).map(({ good }) => good)
    const data: ItemData = {
      base,
      bonus: Math.max(input.bonus, before?.bonus ?? 0),
    }
    const magic: Magic = {
      ruleSet: 'knave',
      powers: [...older, powerOf(power, input)],
      maker: makerOf(context.character),
      madeFrom: uniq([...(kept?.madeFrom ?? []), ...goods]),
      data,
    }
    const good = input.name || (others > 0 && whole)
    const renamed = good ? { good } : namedAfter(state, base, (name) => `${name} of ${power}`)
    // Only reforging mends. An item that the GM lets be enchanted while broken stays so.
    const staysBroken = !input.reforge && !!lot && traitsOf(state, lot.good).isBroken
    const named = keepingSort(
      state,
      staysBroken ? brokenGood(state, renamed.good) : renamed,
      sortFor(state, input.form, lot?.good ?? ''),
    )
    const shared = onItem(input, context, others, { ...named, kind: 'item', spoils: null, magic })
    const faults = input.reforge ? [] : [...wholeRequirement(state, lot), ...ownMagic(lot)]
    const [verb, past] = input.reforge ? ['Reforge', 'Reforged'] : ['Enchant', 'Enchanted']
    return {
      ...shared,
      requirements: [...faults, ...(shared.requirements ?? [])],
      title: `${verb} ${item}`,
      purpose: `${verb.toLowerCase()} ${item}`,
      done: `${past} ${item} with ${power}`,
      approved: input.approved,
      recipe: {
        craft: 'enchantment',
        good: base,
        subject: listed(magic.powers.map(({ label }) => label)),
      },
    }
  },
})

function mended(state: Campaign, lot: Lot | undefined): Partial<Stock> {
  if (!lot) return {}
  const good = wholeGood(state, lot.good)
  const refilled = <T extends Power | Magic>(part: T): T =>
    part.charges ? { ...part, charges: { ...part.charges, left: part.charges.most } } : part
  const { magic } = lot
  return magic
    ? { good, magic: refilled({ ...magic, powers: magic.powers.map(refilled) }) }
    : { good }
}

export const repairMagic = makingActivity({
  id: 'knave/repair-magic',
  label: 'Repair a magic item',
  summary: 'Mend it and restore its uses with ingredients like the first, at the same risks.',
  room: 'workshop',
  makes: ['item'],
  icon: 'repair',
  fields: {
    item: lotField({ label: 'Item', kinds: ['item'], empty: 'They have no magic item.' }),
    form: sortField,
    ingredients: common.ingredients,
    alike: field.toggle({
      label: 'These are like the first ingredients',
      help: 'Your judgement, for when they are not the very same.',
    }),
    extraWatch: common.extraWatch,
    ...common.substitutes,
    blessings,
    career: common.career,
  },
  traitsChosen: sortChosen,

  making(input, context) {
    const { state } = context
    const lot = context.lot(input.item)
    const whole = lot?.good ? wholeGood(state, lot.good) : (lot?.name ?? 'a magic item')
    const item = goodName(state, whole)
    const base = itemDataOf(lot)?.base ?? ruleNameIn(state, 'goods', whole)
    const madeFrom = lot?.magic?.madeFrom ?? []
    const brought = common.ingredientsOf(input, context)
    const isSame = madeFrom.every((first) => brought.some(({ good }) => good === first))
    const alike = {
      id: 'alike',
      label: `Ingredients like the first (${listed(madeFrom.map((good) => goodName(state, good))) || 'not recorded'})`,
      met: input.alike || (madeFrom.length > 0 && isSame),
      fix: 'Use the same ones, mark these as alike, or reforge it under “Enchant an item”.',
    }
    // The power that is being repaired does not count among those that make the check harder.
    const shared = onItem(input, context, Math.max(0, enchantmentsOn(lot) - 1), mended(state, lot))
    const powers = listed(lot?.magic?.powers.map(({ label }) => label) ?? ['its power'])
    return {
      ...shared,
      requirements: [...damageRequirement(state, lot), ...(shared.requirements ?? []), alike],
      title: `Repair ${item}`,
      purpose: `repair ${item}`,
      done: `Repaired ${item}`,
      recipe: { craft: 'enchantment', good: base, subject: powers },
    }
  },
})
