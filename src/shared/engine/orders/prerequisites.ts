import { idOf } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import { goodKey } from '../../campaign/figure-keys'
import { amountOf, goodName } from '../../campaign/good'
import { pursesFor, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import type { Hold, MoneyHold } from '../../campaign/order'
import { nameOf, type Campaign } from '../../campaign/state'
import type { Terms } from '../../campaign/terms'
import { formatNumber, listed } from '../../words'
import type { Requirement } from '../api/activity'
import { sourceOf } from '../api/products'
import { whyAbsent } from '../schedule/availability'
import { isCovered, type Allotment } from '../stock/holds'

/** A good, the money or a room, as the GM calls it. */
export interface Resource {
  name: string
  good?: Id
  isMoney?: boolean
}

const money: Resource = { name: 'money', isMoney: true }

/** One thing that must hold for work to begin. */
export interface Prerequisite extends Requirement {
  /** `rule`, `stock` and `no-room` need something done; the others pass with time. */
  cause: 'rule' | 'stock' | 'no-room' | 'in-use' | 'helper' | 'helper-away' | 'product' | 'date'
  /** What it asks for, unless that is a rule or a person. */
  about?: Resource
  /** Met only because the GM said so. */
  waived?: boolean
  /** The characters whose work is in the way. */
  by?: readonly Id[]
  /** What is missing: so much of a good, money, or a kind of room. `name` is for the GM to read. */
  lacking?: { name: string; quantity: number; good?: string; isMoney?: boolean }
}

/** Which checks an assessment lists. The scheduler shows none that is met, so it need not word those. */
export type Listing = 'all' | 'unmet'

export function isClear({ checks }: { checks: readonly Prerequisite[] }): boolean {
  return checks.every((check) => check.met)
}

/** Tells whether an obstacle needs something done about it, as waiting would not remove it. */
export function isLasting({ cause }: Prerequisite): boolean {
  return cause === 'rule' || cause === 'stock' || cause === 'no-room'
}

export function ruleCheck(requirement: Requirement): Prerequisite {
  return Object.assign({ cause: 'rule' as const }, requirement)
}

/** The characters whose work has set something aside. */
function usersOf(state: Campaign, isWanted: (hold: Hold) => boolean): Id[] {
  const orders = [...state.orders.values()].filter(({ work }) => work?.held.some(isWanted))
  return [...new Set(orders.map((order) => order.character))]
}

function setAsideBy(state: Campaign, users: readonly Id[]): string {
  return users.length > 0
    ? `; ${listed(users.map((user) => nameOf(state, user)))} set some aside`
    : ''
}

const moneyUses = { cost: '', wage: ' each turn', purchases: ' for purchases' }

/** Says which shared purses pay, so that nobody spends the party's money unremarked. */
function sharedPayers(state: Campaign, character: Id, holds: readonly MoneyHold[]): string {
  const shared = holds.filter(({ purse }) => purse !== character)
  const words = shared.map(({ purse, quantity }) => {
    const part = holds.length > 1 ? `${formatMoney(state.settings.currency, quantity)} ` : ''
    return `${part}from ${nameOf(state, purse)}`
  })
  return words.length > 0 ? ` (${listed(words)})` : ''
}

/** `id` is the key of the figure that holds the amount, unless it is for purchases. */
export function moneyCheck(
  state: Campaign,
  character: Id,
  id: keyof typeof moneyUses,
  amount: Money | undefined,
  holds: readonly MoneyHold[],
  listing: Listing,
  use = moneyUses[id],
): Prerequisite | undefined {
  if (!amount) return undefined
  const found = totalOf(holds)
  const isMet = found >= amount
  if (isMet && listing === 'unmet') return undefined
  const { currency } = state.settings
  const label = formatMoney(currency, amount) + use
  if (isMet) {
    const paid = label + sharedPayers(state, character, holds)
    return { id, label: paid, met: true, cause: 'stock', about: money }
  }
  const purses = pursesFor(state, character).filter((purse) => state.reservedMoney.has(purse))
  const by =
    purses.length > 0 ? usersOf(state, ({ purse }) => !!purse && purses.includes(purse)) : []
  const quantity = exact(amount - found)
  const name = formatMoney(currency, quantity)
  const has = found > 0 ? `has ${formatMoney(currency, found)}` : 'none at hand'
  return {
    id,
    label: `${label} (${has}${setAsideBy(state, by)})`,
    met: false,
    cause: 'stock',
    about: money,
    by,
    lacking: { name, quantity, isMoney: true },
    fix: `Add ${name}.`,
  }
}

export function stockCheck(
  state: Campaign,
  allotment: Allotment,
  listing: Listing,
  suffix = '',
): Prerequisite | undefined {
  const isMet = isCovered(allotment)
  if (isMet && listing === 'unmet') return undefined
  const { need, found, taken } = allotment
  const { good } = need
  const name = good === undefined ? need.name : goodName(state, good)
  const about: Resource = { name, good: good === undefined ? good : idOf(state, 'goods', good) }
  const id = about.good ? goodKey(`stock ${need.key}`, about.good) : `stock ${need.key} `
  const inWords = (quantity: number): string =>
    good === undefined ? `${formatNumber(quantity)} ${name}` : amountOf(state, good, quantity)
  const label = (need.quantity === 1 ? name : inWords(need.quantity)) + suffix
  if (isMet) return { id, label, met: true, cause: 'stock', about }
  if (sourceOf(need.lot ?? '')) {
    const fix = 'It begins when that order is done.'
    return { id, label: `Needs ${name}`, met: false, cause: 'product', fix }
  }
  if (need.lot === '')
    return { id, label, met: false, cause: 'stock', fix: 'Choose it in the form.' }
  const by = taken.length > 0 ? usersOf(state, ({ lot }) => taken.some(({ id }) => id === lot)) : []
  const names = listed(by.map((user) => nameOf(state, user)))
  const quantity = exact(need.quantity - found)
  // A tool comes back when its user is done; an ingredient does not.
  if (need.keep && by.length > 0) {
    const fix = 'Wait for it, or add another.'
    const inUse = `${label} (in use by ${names})`
    return { id, label: inUse, met: false, cause: 'in-use', about, by, fix }
  }
  const has = found > 0 ? `has ${formatNumber(found)}` : 'none at hand'
  return {
    id,
    label: `${label} (${has}${setAsideBy(state, by)})`,
    met: false,
    cause: 'stock',
    about,
    by,
    lacking: { name, quantity, good },
    fix:
      need.lot === undefined
        ? `Add ${inWords(quantity)}.`
        : 'Bring it within reach, or choose another.',
  }
}

export function helperCheck(state: Campaign, helper: Character): Prerequisite {
  const id = `helper ${helper.id}`
  const absent = whyAbsent(state, helper)
  if (absent) {
    const fix = 'Wait, or take them off the order.'
    return { id, label: `${helper.name} (${absent})`, met: false, cause: 'helper-away', fix }
  }
  if (!state.claims.has(helper.id)) return { id, label: helper.name, met: true, cause: 'helper' }
  const fix = 'They join when their present task ends, or at once if you pause it.'
  const label = `${helper.name} (busy)`
  return { id, label, met: false, cause: 'helper', by: [helper.id], fix }
}

/** People cannot be in two places, and a product cannot be used before it is made. */
export function canWaive({ cause }: Prerequisite): boolean {
  return cause !== 'helper' && cause !== 'helper-away' && cause !== 'product' && cause !== 'date'
}

export function withWaivers(
  checks: (Prerequisite | undefined)[],
  { overrides }: Terms,
): Prerequisite[] {
  return checks
    .filter((check) => check !== undefined)
    .map((check) => {
      const isWaived = !check.met && canWaive(check) && overrides?.waived.includes(check.id)
      return isWaived ? { ...check, met: true, waived: true } : check
    })
}

/** A check as the screens get it, which says whether to offer a waiver. */
export type ShownCheck = Prerequisite & { canWaive: boolean }

export function shownCheck(check: Prerequisite): ShownCheck {
  return { ...check, canWaive: canWaive(check) }
}
