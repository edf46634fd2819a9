// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { list, record } from '../../../loose-json'
import { eachAbility, modifierOfScore, SCORE_RANGE } from '../../abilities'
import { derived } from '../../derived'
import { itemsOfType, type Actor, type FoundryDocument } from '../../foundry/actor'
import type { Ability, Derived, Term } from '../../types'
import { at, wholeNumber } from '../../values'
import { isInUse } from './equipment'

/** The boosts or flaws that one step of building a character gives. */
interface BoostStep {
  label: string
  /** An entry is undefined where the player has not chosen yet. */
  chosen: unknown[]
  isFlaw?: boolean
}

const BOOST_LEVELS = [1, 5, 10, 15, 20]

function chosenIn(slots: unknown[]): unknown[] {
  return slots.map(record).flatMap(({ value, selected }) => {
    const offered = list(value)
    if (offered.length === 1) return offered
    return selected || offered.length > 0 ? [selected || undefined] : []
  })
}

const slotsOf = (slots: unknown): unknown[] => chosenIn(Object.values(record(slots)))

function ancestrySteps({ name, system }: FoundryDocument): BoostStep[] {
  const alternate = system.alternateAncestryBoosts
  const { boost, flaws } = record(system.voluntary)
  const boosts = Array.isArray(alternate) ? alternate : slotsOf(system.boosts)
  const ownFlaws = Array.isArray(alternate) ? [] : slotsOf(system.flaws)
  return [
    { label: name, chosen: [...boosts, ...(boost ? [boost] : [])] },
    { label: `${name} flaw`, chosen: [...ownFlaws, ...list(flaws)], isFlaw: true },
  ]
}

function boostsAt({ system }: Actor, level: number): unknown[] {
  const build = record(at(system, 'build.attributes') ?? at(system, 'build.abilities'))
  return list(record(build.boosts)[level])
}

function stepsOf(actor: Actor, level: number): BoostStep[] {
  const first = (type: string): FoundryDocument[] => itemsOfType(actor, type).slice(0, 1)
  return [
    ...first('ancestry').flatMap(ancestrySteps),
    ...first('background').map(({ name, system }) => ({
      label: name,
      chosen: slotsOf(system.boosts),
    })),
    ...first('class').map(({ name, system }) => {
      // A class feature can offer a key attribute that the class itself does not list.
      const { selected } = record(system.keyAbility)
      return { label: name, chosen: selected ? [selected] : chosenIn([system.keyAbility]) }
    }),
    ...BOOST_LEVELS.filter((reached) => reached <= Math.max(level, 1)).map((reached) => ({
      label: `Level ${reached}`,
      chosen: Array.from({ length: 4 }, (_, place) => boostsAt(actor, reached)[place]),
    })),
  ]
}

function apexOf(actor: Actor, ability: Ability, level: number): string | undefined {
  const worn = actor.items.find((item) => {
    const { attribute, selected } = record(item.system.apex)
    return attribute === ability && selected === true && isInUse(item)
  })
  const isAutomatic = level >= 17 && at(actor.system, 'build.attributes.apex') === ability
  return worn?.name ?? (isAutomatic ? 'Apex increase' : undefined)
}

function builtUp(actor: Actor, ability: Ability, steps: BoostStep[], level: number): Term[] {
  const terms: Term[] = []
  let now = 0
  const add = (label: string, value: number): void => {
    if (value !== 0) terms.push({ label, value })
    now += value
  }
  for (const { label, chosen, isFlaw } of steps)
    for (const one of chosen) if (one === ability) add(label, isFlaw ? -1 : now >= 4 ? 0.5 : 1)
  add('Half a boost counts for nothing', Math.trunc(now) - now)
  const apex = apexOf(actor, ability, level)
  if (apex) add(apex, Math.max(1, 4 - now))
  return terms
}

/** Files from before the Remaster keep a score, beside a modifier that may be out of date. */
function entered({ system }: Actor, ability: Ability, name: string): Term {
  const { value, mod } = record(record(system.abilities)[ability])
  if (value === undefined || (mod !== undefined && system._migration !== undefined))
    return { label: 'On the sheet', value: wholeNumber(mod, name, [-10, 50], 0) }
  const score = wholeNumber(value, name, SCORE_RANGE)
  return { label: `Score ${score}`, value: modifierOfScore(score) }
}

/** The attribute modifiers before any rule changes them, and what is missing from the build. */
export function attributesOf(
  actor: Actor,
  level: number,
): { modifiers: Record<Ability, Derived>; doubts: string[] } {
  if (Object.keys(record(actor.system.abilities)).length > 0)
    return {
      modifiers: eachAbility((key, name) => derived([entered(actor, key, name)])),
      doubts: [],
    }
  const steps = stepsOf(actor, level)
  const next = BOOST_LEVELS.find((coming) => coming > Math.max(level, 1)) ?? 0
  const modifiers = eachAbility((ability, name) => {
    const isEarly = next - level < 4 && boostsAt(actor, next).includes(ability)
    const early = `${name} has a boost chosen for level ${next}. It is left out, but counts already if the table uses gradual boosts.`
    return derived(builtUp(actor, ability, steps, level), isEarly ? [early] : [])
  })
  const missing = ['ancestry', 'background', 'class']
    .filter((type) => itemsOfType(actor, type).length === 0)
    .map((type) => `The character has no ${type}, so its attribute boosts are missing.`)
  const unchosen = steps
    .filter(({ chosen, isFlaw }) => !isFlaw && chosen.includes(undefined))
    .map(({ label }) => `Not all of the attribute boosts from “${label}” have been chosen.`)
  return { modifiers, doubts: [...missing, ...unchosen] }
}
