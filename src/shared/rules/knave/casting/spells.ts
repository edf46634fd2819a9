import type { Id } from '../../../campaign/id'
import type { Lot, Power, Stock } from '../../../campaign/lot'
import type { Campaign } from '../../../campaign/state'
import { remembered } from '../../../remembered'
import { nameKey } from '../../../words'
import { traitsOf } from '../traits'

type Written = Pick<Lot, 'good' | 'magic'>

/** The spell in a formula, spellbook or scroll. Stock that was typed in goes by its good's traits. */
export function spellIn(state: Campaign, { good, magic }: Written): Power {
  return magic?.powers[0] ?? { label: traitsOf(state, good).spell }
}

export function levelOf(state: Campaign, { good, magic }: Written): number {
  return magic?.ruleSet === 'knave'
    ? Math.max(1, Number(magic.data) || 1)
    : traitsOf(state, good).level
}

// Spellbooks and scrolls do not name their maker, so that like ones stack.

export function spellbookOf(spell: Power): Stock {
  const magic = { ruleSet: 'knave', powers: [spell] }
  return { good: `Spellbook of ${spell.label}`, kind: 'spellbook', quantity: 1, magic }
}

export function chaosSpellbookOf(spell: Power): Stock {
  return { ...spellbookOf(spell), good: `Chaos spellbook (${spell.label})` }
}

export function scrollOf(spell: Power, level: number): Stock {
  const magic = { ruleSet: 'knave', powers: [spell], data: level }
  return { good: `Scroll of ${spell.label} (level ${level})`, kind: 'scroll', quantity: 1, magic }
}

export function withSecret(stock: Stock, secret: string | undefined): Stock {
  return secret ? { ...stock, secret } : stock
}

const spellsHeld = remembered((state: Campaign) => {
  const goods = new Map<string, Id>()
  for (const lot of state.lots.values()) {
    if (lot.kind === 'formula' || lot.kind === 'spellbook')
      goods.set(`${lot.kind} ${nameKey(spellIn(state, lot).label)}`, lot.good)
  }
  return goods
})

/** The good of a formula or spellbook that the table holds for a spell, whatever it is called. */
export function goodWithSpell(
  state: Campaign,
  kind: 'formula' | 'spellbook',
  spell: string,
): Id | undefined {
  return spellsHeld(state).get(`${kind} ${nameKey(spell)}`)
}
