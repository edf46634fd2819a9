// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { startCase, uniq, uniqBy } from 'es-toolkit'
import { counted } from '../../../../words'
import { numberIn, text } from '../../../loose-json'
import { abilityOf } from '../../abilities'
import { derived } from '../../derived'
import { itemFinder, itemsOfType, type Actor, type FoundryDocument } from '../../foundry/actor'
import { distinctSpells } from '../../spells'
import type { ImportedCaster, ImportedCharacter, ImportedFeat, ImportedSpell } from '../../types'
import {
  at,
  atMost,
  characterFileLimits,
  nameOf,
  namesOf,
  unwrapped,
  wholeNumber,
} from '../../values'
import { featOf, featsWithDoubts } from '../feats'
import { attributesOf } from './attributes'
import { bonusFinder } from './bonuses'
import { traitsOf } from './equipment'
import { formulasOf, inventoryOf, purseOfActor } from './inventory'
import { applyRules, type Rank } from './ranks'
import { choiceSetsOf, Rules } from './rules'
import { LEVEL_RANGE, loreNamed, skillCheck, SKILLS, type Skill } from '../skills'

const UNTRAINED: Rank = { rank: 0, from: null, doubts: [] }

function loresOf(actor: Actor): [Skill, Rank][] {
  const lores = atMost(itemsOfType(actor, 'lore'), characterFileLimits.checks, 'Lores')
    .map(({ name, system }): [Skill, Rank] => {
      const rank = wholeNumber(unwrapped(system.proficient), `the rank in ${name}`, [0, 4], 0)
      return [loreNamed(name), { ...UNTRAINED, rank }]
    })
    .sort(([, a], [, b]) => b.rank - a.rank)
  return uniqBy(lores, ([{ key }]) => key)
}

function featOfItem(item: FoundryDocument): ImportedFeat {
  // A choice of another feat is a link or a path, and that feat is then on the sheet by itself.
  const selection = nameOf(choiceSetsOf(item)[0]?.selection)
  return featOf(item.name, nameOf(item.system.slug), selection.includes('.') ? '' : selection)
}

function sourceOf(entry: FoundryDocument | undefined): ImportedSpell['source'] {
  const kind = text(unwrapped(entry?.system.prepared))
  if (kind === 'prepared' || kind === 'spontaneous') return 'class'
  return kind === 'innate' || kind === 'focus' || kind === 'ritual' ? kind : 'item'
}

function castersOf(actor: Actor): ImportedCaster[] {
  return itemsOfType(actor, 'spellcastingEntry')
    .filter((entry) => sourceOf(entry) === 'class')
    .map(({ name, system }) => ({
      name,
      ability: abilityOf(unwrapped(system.ability)) ?? null,
      tradition: nameOf(unwrapped(system.tradition)) || null,
      saveDc: null,
      attack: null,
    }))
}

function spellsOf(actor: Actor): ImportedSpell[] {
  const find = itemFinder(actor)
  const spells = itemsOfType(actor, 'spell').map((spell): ImportedSpell => {
    const { level, location, ritual, category } = spell.system
    const isRitual = Boolean(ritual) || unwrapped(category) === 'ritual'
    return {
      name: spell.name,
      level: traitsOf(spell).includes('cantrip') ? 0 : (numberIn(unwrapped(level)) ?? null),
      source: isRitual ? 'ritual' : sourceOf(find(unwrapped(location))),
      prepared: null,
    }
  })
  return distinctSpells(spells)
}

export function readRemasterActor(actor: Actor): ImportedCharacter {
  const { system } = actor
  const level = wholeNumber(at(system, 'details.level.value'), 'the level', LEVEL_RANGE)
  const attributes = attributesOf(actor, level)
  const rules = new Rules(actor, level)
  const { abilities, ranks, doubts: ruleDoubts } = applyRules(actor, rules, attributes.modifiers)
  const bonusesOf = bonusFinder(actor, rules)
  const skills = SKILLS.map((skill): [Skill, Rank] => [skill, ranks.get(skill.key) ?? UNTRAINED])
  const checks = [...skills, ...loresOf(actor)].map(([skill, rank]) => {
    const found = bonusesOf(skill)
    const doubts = [...rank.doubts, ...found.doubts]
    return skillCheck(skill, { ...rank, ...found, doubts }, level, abilities)
  })
  const { feats, doubts: featDoubts } = featsWithDoubts(itemsOfType(actor, 'feat').map(featOfItem))
  const { formulas, unnamedFormulas } = formulasOf(actor)
  const unnamed = `The file has no name for ${counted(unnamedFormulas, 'known formula')}.`
  const languages = [
    ...itemsOfType(actor, 'ancestry').map((ancestry) => ancestry.system.languages),
    at(system, 'details.languages') ?? at(system, 'traits.languages'),
  ]
  return {
    format: 'foundry',
    game: 'remaster',
    srd: null,
    id: actor.id || null,
    name: actor.name,
    level: derived([{ label: 'On the sheet', value: level }]),
    classes: itemsOfType(actor, 'class').map(({ name }) => ({ name, level })),
    proficiencyBonus: null,
    abilities,
    checks,
    languages: uniq(languages.flatMap((known) => namesOf(unwrapped(known))).map(startCase)),
    feats,
    casters: castersOf(actor),
    spells: spellsOf(actor),
    formulas,
    unnamedFormulas,
    ...purseOfActor(actor),
    items: inventoryOf(actor),
    doubts: uniq([
      ...attributes.doubts,
      ...ruleDoubts,
      ...featDoubts,
      ...(unnamedFormulas > 0 ? [unnamed] : []),
    ]),
  }
}
