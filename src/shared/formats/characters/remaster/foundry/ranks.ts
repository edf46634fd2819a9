// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { clamp } from 'es-toolkit'
import { record, text } from '../../../loose-json'
import { ABILITIES, ABILITY_NAMES, eachAbility } from '../../abilities'
import { derived, leftOut } from '../../derived'
import { itemsOfType, type Actor } from '../../foundry/actor'
import { applyMode } from '../../foundry/modes'
import type { Ability, Derived, ImportedAbility, Term } from '../../types'
import { at, namesOf, wholeNumber } from '../../values'
import { sheetPath, type Rule, type Rules } from './rules'
import { longKey, SKILLS, type Training } from '../skills'

export type Rank = Pick<Training, 'rank' | 'from' | 'doubts'>

/** A number on the sheet while rules change it. */
interface Tracked {
  name: string
  terms: Term[]
  doubts: string[]
}

const rankPath = (key: string): string => `skills.${key}.rank`
const modifierPath = (ability: Ability): string => `abilities.${ability}.mod`

/** The file stores only the ranks that the player raised. A class or background trains others. */
function storedRanks(actor: Actor): [path: string, Tracked][] {
  const stored = new Map(
    Object.entries(record(actor.system.skills)).map(([key, skill]) => [longKey(key), skill]),
  )
  const trainers = new Map(
    itemsOfType(actor, 'background', 'class').flatMap(({ name, system }) =>
      namesOf(at(system, 'trainedSkills.value')).map((key) => [longKey(key), name]),
    ),
  )
  return SKILLS.map(({ key, name }) => {
    const rank = wholeNumber(record(stored.get(key)).rank, `the rank in ${name}`, [0, 4], 0)
    const trainer = rank === 0 ? trainers.get(key) : undefined
    const term = trainer ? { label: trainer, value: 1 } : { label: '', value: rank }
    return [rankPath(key), { name, terms: [term], doubts: [] }]
  })
}

/** Applies one rule, and returns a doubt if it is unclear even which number it changes. */
function apply(rules: Rules, rule: Rule, sheet: Map<string, Tracked>): string[] {
  const holds = rules.holds(rule)
  if (holds === 'no' || rule.dormant) return []
  const source = rule.item.name
  const path = sheetPath(rules.filled(rule, rule.fields.path))
  if (/^(skills\.)?\{/.test(path))
    return [`“${source}” may train a skill, but the file does not say which.`]
  const tracked = sheet.get(path)
  if (!tracked && !path.startsWith('flags.')) return []
  const now = rules.numbers.get(path) ?? 0
  const next = applyMode(now, text(rule.fields.mode), rules.valueOf(rule))
  if (next === undefined || (holds !== 'yes' && next !== now)) {
    if (tracked) tracked.doubts.push(leftOut(source, tracked.name))
    else rules.numbers.delete(path)
  } else {
    rules.numbers.set(path, next)
    if (next !== now) tracked?.terms.push({ label: source, value: next - now })
  }
  return []
}

/** Skill ranks and attribute modifiers, once the rules of feats and items have changed them. */
export function applyRules(
  actor: Actor,
  rules: Rules,
  modifiers: Record<Ability, Derived>,
): { abilities: Record<Ability, ImportedAbility>; ranks: Map<string, Rank>; doubts: string[] } {
  const attributes = eachAbility((ability, name) => ({
    name,
    ...structuredClone(modifiers[ability]),
  }))
  const sheet = new Map<string, Tracked>(storedRanks(actor))
  for (const ability of ABILITIES) sheet.set(modifierPath(ability), attributes[ability])
  for (const [path, { terms }] of sheet) rules.numbers.set(path, derived(terms).value)

  const rankIn = (key: string): number =>
    clamp(Math.trunc(rules.numbers.get(rankPath(key)) ?? 0), 0, 4)
  const all = rules.ofKind('ActiveEffectLike')
  const isLate = ({ fields }: Rule): boolean => text(fields.phase, 'applyAEs') !== 'applyAEs'
  const doubts = all.filter((rule) => !isLate(rule)).flatMap((rule) => apply(rules, rule, sheet))
  // Only the rules of later phases can ask about ranks.
  for (const { key } of SKILLS) rules.facts.add(`skill:${key}:rank:${rankIn(key)}`)
  doubts.push(...all.filter(isLate).flatMap((rule) => apply(rules, rule, sheet)))

  const abilities = eachAbility((ability) => {
    const { terms, doubts: own } = attributes[ability]
    return { name: ABILITY_NAMES[ability], score: null, modifier: derived(terms, own) }
  })
  const ranks = SKILLS.map(({ key }): [string, Rank] => {
    const { terms = [], doubts: own = [] } = sheet.get(rankPath(key)) ?? {}
    return [key, { rank: rankIn(key), from: terms.at(-1)?.label || null, doubts: own }]
  })
  return { abilities, ranks: new Map(ranks), doubts }
}
