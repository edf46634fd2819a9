import type { Character } from '../campaign/character'
import { mainCoin } from '../campaign/money'
import type { Campaign } from '../campaign/state'
import type { RuleSet } from '../engine/api/rule-set'
import { Scores } from '../engine/api/scores'
import { read } from '../forms/read'
import { keyOfName } from '../formula/parse'
import type { JsonObject } from '../json'
import type { DesignValues } from './design-fields'
import type { ScoresOf } from './formulas'

/** What the designs of one rule set can read of the campaign. */
export interface GameRules extends Pick<RuleSet, 'id' | 'rulings' | 'economy' | 'traits'> {
  scoresOf: ScoresOf
  /** The scores that its characters have, or could have. */
  scoreNames(state: Campaign): string[]
}

/** A blank character, whose sheet shows which scores a game has before anyone plays it. */
const newcomer: Character = {
  id: '',
  name: '',
  player: null,
  notes: '',
  ruleSet: '',
  sheet: {},
  dice: 'app',
  conditions: [],
  lore: [],
  prerolled: [],
  absences: [],
  queue: [],
  stopped: null,
  rank: 0,
  retired: false,
  orderCount: 0,
  actionCount: 0,
}

/** A rule set's designs are open to its own characters, and to those of `others`. */
export function gameOf(own: RuleSet, others: readonly RuleSet[] = []): GameRules {
  const scoresOf: ScoresOf = (state, character) =>
    new Scores(state, others.find(({ id }) => id === character.ruleSet) ?? own, character)
  const scoreNames = (state: Campaign): string[] => {
    const games = [own, ...others.filter(({ id }) => state.settings.ruleSets.includes(id))]
    const players = [...state.characters.values()].filter(({ ruleSet }) =>
      games.some(({ id }) => id === ruleSet),
    )
    const everyone = [...players, ...games.map(({ id }) => ({ ...newcomer, ruleSet: id }))]
    return [...new Set(everyone.flatMap((one) => scoresOf(state, one).names()))]
  }
  const { id, rulings, economy, traits } = own
  return { id, rulings, economy, traits, scoresOf, scoreNames }
}

/** The rulings as formulas read them, each under the key of its name. */
export function rulingsFor(
  { id, rulings }: GameRules,
  state: Campaign,
  { coin }: Pick<DesignValues, 'coin'>,
): Record<string, number | string> {
  const values: JsonObject = read(rulings, state.rulings.get(id)?.values)
  const main = mainCoin(state.settings.currency).worth
  const entries = Object.entries(rulings).flatMap(([key, field]) => {
    const value = values[key]
    if (typeof value === 'object') return []
    if (field.kind !== 'money')
      return [[keyOfName(key), typeof value === 'string' ? value : Number(value)]]
    const amount = state.rulings.has(id) ? Number(value) : (field.default ?? 0) * main
    return [[keyOfName(key), amount / (coin || main)]]
  })
  return Object.fromEntries(entries)
}

/** Warns that the game's amounts are rounded down, where the campaign lacks its small coins. */
export function noteOnCoins(
  { economy }: GameRules,
  { settings: { currency } }: Campaign,
): string[] {
  const parts = economy ? mainCoin(economy.coinage).worth : 1
  const { worth, name } = mainCoin(currency)
  if (currency.fractions || worth >= parts) return []
  return [
    `These rules count down to 1/${parts} of the main coin (${name}), and the campaign’s coins do not, so amounts are rounded down. Add smaller coins in Settings.`,
  ]
}
