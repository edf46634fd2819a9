// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { list, numberIn, record, text } from '../../../loose-json'
import { abilityOf } from '../../abilities'
import { leftOut } from '../../derived'
import { itemsOfType, type Actor } from '../../foundry/actor'
import { applyMode } from '../../foundry/modes'
import type { Term } from '../../types'
import { atMost, characterFileLimits, nameOf, unwrapped } from '../../values'
import { isEquipped, traitsOf } from './equipment'
import { slugOf, type Rule, type Rules } from './rules'
import type { Skill, Training } from '../skills'

type Bonuses = Pick<Training, 'bonuses' | 'situational' | 'doubts'>

/** The names by which a rule can pick out this skill's checks. */
function selectorsOf({ key, kind, ability }: Skill): string[] {
  const shared = ['all', 'check', 'skill-check', `${ability}-skill-check`]
  return [key, `${key}-check`, ...shared, kind === 'lore' ? 'lore-skill-check' : `${ability}-based`]
}

/** Modifiers that the player typed onto the sheet, as rules of the same kind as items have. */
function typedModifiers(actor: Actor): Rule[] {
  const typed = Object.entries(record(actor.system.customModifiers)).flatMap(([selector, all]) =>
    list(all).map((modifier) => ({ ...record(modifier), selector }) as Rule['fields']),
  )
  return atMost(typed, characterFileLimits.checks, 'custom modifiers')
    .filter(({ ignored }) => ignored !== true)
    .map((fields) => ({
      item: { ...actor, name: nameOf(fields.label ?? fields.name, 'Custom modifier') },
      fields: { ...fields, value: fields.modifier },
      dormant: null,
    }))
}

/** Armour hinders Strength and Dexterity skills, unless its wearer is strong enough. */
function armourPenalty(actor: Actor, rules: Rules, { key, ability }: Skill): Term[] {
  const armour = itemsOfType(actor, 'armor').find(
    (item) =>
      isEquipped(item) && unwrapped(item.system.category ?? item.system.armorType) !== 'shield',
  )
  if (!armour || (ability !== 'str' && ability !== 'dex')) return []
  const { checkPenalty, check, strength } = armour.system
  const written = numberIn(unwrapped(strength)) ?? Infinity
  // Before the Remaster, the requirement was a score.
  const needed = written >= 10 ? (written - 10) / 2 : written
  const isStrong = (rules.numbers.get('abilities.str.mod') ?? 0) >= needed
  const traits = traitsOf(armour)
  const isSpared =
    key === 'stealth'
      ? isStrong && !traits.includes('noisy')
      : isStrong || (key !== 'thievery' && traits.includes('flexible'))
  const penalty = -Math.abs(numberIn(unwrapped(checkPenalty ?? check)) ?? 0)
  return isSpared || written === Infinity ? [] : [{ label: armour.name, value: penalty }]
}

/** Finds each skill's bonuses and penalties among the rules of a character's feats and items. */
export function bonusFinder(actor: Actor, rules: Rules): (skill: Skill) => Bonuses {
  const withSelectors = (all: Rule[]): { rule: Rule; selectors: string[]; holds: string }[] =>
    all.flatMap((rule) => {
      const written = [rule.fields.selector ?? rule.fields.selectors].flat()
      const selectors = written.map((selector) => rules.filled(rule, selector))
      const holds = rules.holds(rule)
      return holds === 'no' ? [] : { rule, selectors, holds }
    })
  const modifiers = withSelectors([...rules.ofKind('FlatModifier'), ...typedModifiers(actor)])
  const adjustments = atMost(
    withSelectors(rules.ofKind('AdjustModifier')).filter(({ holds }) => holds === 'yes'),
    characterFileLimits.checks,
    'adjustments to modifiers',
  )

  function valueOf(rule: Rule, adjusting: Rule[]): number | undefined {
    const { type, ability, value, slug, min, max } = rule.fields
    const byAbility = type === 'ability' && value === undefined && abilityOf(ability)
    let now = byAbility ? rules.numbers.get(`abilities.${byAbility}.mod`) : rules.valueOf(rule)
    if (now !== undefined)
      now = Math.min(Math.max(now, numberIn(min) ?? now), numberIn(max) ?? Infinity)
    for (const adjustment of adjusting) {
      const { slug: target, suppress, mode } = adjustment.fields
      if (now === undefined || target !== text(slug, slugOf(rule.item))) continue
      now = suppress ? 0 : applyMode(now, text(mode), rules.valueOf(adjustment))
    }
    return now === undefined ? undefined : Math.trunc(now)
  }

  return (skill) => {
    const own = selectorsOf(skill)
    const isFor = ({ selectors }: { selectors: string[] }): boolean =>
      selectors.some((selector) => own.includes(selector))
    const adjusting = adjustments.filter(isFor).map(({ rule }) => rule)
    const found: Bonuses = {
      bonuses: armourPenalty(actor, rules, skill),
      situational: [],
      doubts: [],
    }
    for (const { rule, holds } of modifiers.filter(isFor)) {
      const value = valueOf(rule, adjusting)
      const type = nameOf(rule.fields.type, 'untyped')
      const term = { label: rule.item.name, value: value ?? 0, ...(type !== 'untyped' && { type }) }
      if (holds !== 'yes') {
        if (value) found.situational.push({ ...term, when: rules.when(rule) })
      } else if (value === undefined) found.doubts.push(leftOut(rule.item.name, skill.name))
      else found.bonuses.push(term)
    }
    return found
  }
}
