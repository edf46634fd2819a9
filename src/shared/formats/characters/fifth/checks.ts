import { startCase, uniqBy } from 'es-toolkit'
import { numberIn, record } from '../../loose-json'
import { ABILITIES, ABILITY_NAMES, abilityOf } from '../abilities'
import { derived } from '../derived'
import { itemsOfType } from '../foundry/actor'
import type { Ability, Derived, FifthRank, ImportedAbility, ImportedCheck, Term } from '../types'
import { at, atMost, characterFileLimits, keyOf, nameOf, refuseFile } from '../values'
import { SKILLS } from './names'
import type { ActorSheet } from './sheet'
import { toolName, toolOfItem, toolsOf } from './tools'

export interface Basics {
  sheet: ActorSheet
  abilities: Record<Ability, ImportedAbility>
  proficiencyBonus: Derived
}

interface Proficiency {
  /** How many times the proficiency bonus counts: 0, a half, 1 or 2. */
  multiplier: number
  from: string | null
  roundsUp?: boolean
}

type Heading = Pick<ImportedCheck, 'name' | 'kind' | 'ability'>

const PHYSICAL: Ability[] = ['str', 'dex', 'con']

function rankOf(multiplier: number): FifthRank {
  if (multiplier >= 1) return multiplier >= 2 ? 'expertise' : 'proficient'
  return multiplier > 0 ? 'half' : 'untrained'
}

/** The proficiencies that the sheet's special traits give, whatever is stored. */
function fromTraits(sheet: ActorSheet, { kind, ability }: Heading, stored: number): Proficiency[] {
  const traits: [flag: string, applies: boolean, Proficiency][] = [
    ['diamondSoul', kind === 'save', { multiplier: 1, from: 'A class feature' }],
    ['toolExpertise', kind === 'tool' && stored >= 1, { multiplier: 2, from: 'A class feature' }],
    [
      'remarkableAthlete',
      kind === 'skill' && PHYSICAL.includes(ability),
      { multiplier: 0.5, from: 'Remarkable Athlete', roundsUp: true },
    ],
    ['jackOfAllTrades', kind === 'skill', { multiplier: 0.5, from: 'Jack of All Trades' }],
  ]
  return traits.flatMap(([flag, applies, given]) => (applies && sheet.hasFlag(flag) ? given : []))
}

function proficiencyOf(
  sheet: ActorSheet,
  heading: Heading,
  path: string,
  stored: Proficiency,
): Proficiency & { doubts: string[] } {
  const what = `proficiency in ${heading.name}`
  const own = sheet.number(path, { label: '', value: stored.multiplier }, what)
  const general = (heading.kind === 'save' ? ['save'] : ['check', heading.kind]).map((kind) => {
    const everyRoll = `rolls.ability.${kind}.proficiency`
    const value = numberIn(at(sheet.actor.system, everyRoll)) ?? 0
    return sheet.number(everyRoll, { label: '', value }, 'proficiencies')
  })
  const best = [
    ...fromTraits(sheet, heading, own.value),
    ...[own, ...general].map(({ value, terms }) => ({
      multiplier: value,
      from: terms.at(-1)?.label || stored.from,
    })),
  ].reduce<Proficiency>((most, next) => (next.multiplier > most.multiplier ? next : most), {
    multiplier: 0,
    from: null,
  })
  const doubts = [own, ...general].flatMap((number) => number.doubts)
  return { ...best, multiplier: Math.min(best.multiplier, 2), doubts }
}

function proficiencyTerms({ multiplier, from, roundsUp }: Proficiency, bonus: number): Term[] {
  const rank = rankOf(multiplier)
  if (rank === 'untrained') return []
  const label = { half: 'Half proficiency', proficient: 'Proficiency', expertise: 'Expertise' }[
    rank
  ]
  const value = (roundsUp ? Math.ceil : Math.floor)(multiplier * bonus)
  return [{ label: from ? `${label} (${from})` : label, value }]
}

function bonusesOf(sheet: ActorSheet, { name, kind, ability }: Heading, key: string): Derived[] {
  const roll = kind === 'save' ? 'save' : 'check'
  const ofAbility = `${ABILITY_NAMES[ability]} ${roll}s`
  const fields: [path: string, what: string][] = [
    [`abilities.${ability}.bonuses.${roll}`, ofAbility],
    [`bonuses.abilities.${roll}`, `all ${roll}s`],
  ]
  if (kind !== 'save')
    fields.push(
      [`${kind}s.${key}.bonuses.check`, name],
      [`bonuses.abilities.${kind}`, `all ${kind}s`],
    )
  return fields.map(([path, what]) => sheet.bonus(path, `Bonus to ${what}`, what))
}

function checkOf(
  basics: Basics,
  heading: Heading,
  key: string,
  stored: Proficiency,
): ImportedCheck {
  const { sheet, abilities, proficiencyBonus } = basics
  const path =
    heading.kind === 'save' ? `abilities.${key}.proficient` : `${heading.kind}s.${key}.value`
  const proficiency = proficiencyOf(sheet, heading, path, stored)
  const bonuses = bonusesOf(sheet, heading, key)
  const { name, modifier } = abilities[heading.ability]
  const terms = [
    { label: name, value: modifier.value },
    ...proficiencyTerms(proficiency, proficiencyBonus.value),
    ...bonuses.flatMap((bonus) => bonus.terms),
  ]
  const doubts = [modifier, proficiency, ...bonuses].flatMap((part) => part.doubts)
  return {
    key: keyOf(heading.name),
    ...heading,
    rank: rankOf(proficiency.multiplier),
    rankFrom: proficiency.from,
    modifier: derived(terms, doubts),
    situational: [],
  }
}

function abilityAt(sheet: ActorSheet, path: string, usual: Ability): Ability {
  const changed = sheet.lastingChanges(path).at(-1)?.value
  return abilityOf(changed) ?? abilityOf(at(sheet.actor.system, path)) ?? usual
}

function storedProficiency(sheet: ActorSheet, path: string, name: string): Proficiency {
  const multiplier = numberIn(at(sheet.actor.system, path) ?? 0)
  if (multiplier === undefined || multiplier < 0 || multiplier > 2)
    refuseFile(`The file’s proficiency in ${name} is not 0, 0.5, 1 or 2.`)
  return { multiplier, from: null }
}

function skillsOf(basics: Basics): ImportedCheck[] {
  const { sheet } = basics
  const keys = new Set([...SKILLS.keys(), ...Object.keys(record(sheet.actor.system.skills))])
  return atMost([...keys], characterFileLimits.checks, 'skills').map((key) => {
    const [name, usual] = SKILLS.get(key) ?? [startCase(nameOf(key)), 'int']
    const ability = abilityAt(sheet, `skills.${key}.ability`, usual)
    const stored = storedProficiency(sheet, `skills.${key}.value`, name)
    return checkOf(basics, { name, kind: 'skill', ability }, key, stored)
  })
}

function toolChecksOf(basics: Basics): ImportedCheck[] {
  const { sheet } = basics
  const owned = itemsOfType(sheet.actor, 'tool').map((item) => ({ item, tool: toolOfItem(item) }))
  return atMost(toolsOf(sheet), characterFileLimits.checks, 'tools').flatMap(
    ({ key, ...stored }) => {
      const items = owned.filter(({ tool }) => tool === key).map(({ item }) => item)
      const usual = abilityOf(items[0]?.system.ability) ?? 'int'
      const ability = abilityAt(sheet, `tools.${key}.ability`, usual)
      const check = checkOf(basics, { name: toolName(key), kind: 'tool', ability }, key, stored)
      if (check.rank === 'untrained') return []
      const situational = items.flatMap(({ name, system }) => {
        const value = sheet.workOut(system.bonus)
        return value ? { label: name, value, when: 'when using it' } : []
      })
      return { ...check, situational }
    },
  )
}

function savesOf(basics: Basics): ImportedCheck[] {
  return ABILITIES.map((ability) => {
    const name = `${ABILITY_NAMES[ability]} save`
    const stored = storedProficiency(basics.sheet, `abilities.${ability}.proficient`, name)
    return checkOf(basics, { name, kind: 'save', ability }, ability, stored)
  })
}

export function checksOf(basics: Basics): ImportedCheck[] {
  return uniqBy(
    [...skillsOf(basics), ...toolChecksOf(basics), ...savesOf(basics)],
    ({ key }) => key,
  )
}
