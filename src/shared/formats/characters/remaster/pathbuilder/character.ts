// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { lowerCase, uniq, uniqBy } from 'es-toolkit'
import { list, numberIn, type JsonRecord } from '../../../loose-json'
import { abilityOf, eachAbility, modifierOfScore, SCORE_RANGE } from '../../abilities'
import { purseOf } from '../../coins'
import { derived } from '../../derived'
import { distinctSpells } from '../../spells'
import type {
  ImportedCaster,
  ImportedCharacter,
  ImportedCheck,
  ImportedFeat,
  ImportedSpell,
  Term,
} from '../../types'
import {
  atMost,
  characterFileLimits,
  keyOf,
  nameOf,
  namesOf,
  refuseFile,
  wholeNumber,
} from '../../values'
import { featOf, featsWithDoubts } from '../feats'
import { inventoryOf, wornArmourOf } from './inventory'
import { fieldsOf, rowsOf } from './values'
import { LEVEL_RANGE, loreNamed, skillCheck, SKILLS, type Skill } from '../skills'

/** What Pathbuilder writes where the player has not chosen. */
const isChosen = (name: string): boolean => !/^(not set|not selected|none selected)$/i.test(name)

/** The file has the bonus for the rank, which is twice the rank. */
function rankOf(written: unknown, name: string): number {
  const bonus = wholeNumber(written, `the proficiency in ${name}`, [0, 8])
  if (bonus % 2 !== 0) refuseFile(`The file’s proficiency in ${name} is not 0, 2, 4, 6 or 8.`)
  return bonus / 2
}

/** Finds a skill's bonuses in `mods`, such as `{ "Arcana": { "Item Bonus": 1 } }`. */
function modFinder(build: JsonRecord): (skill: Skill) => Term[] {
  // A Lore may be written "Lore: Undead" or "Undead Lore", and keys have lost their spaces.
  const letters = (name: string): string =>
    keyOf(name)
      .replace(/-/g, '')
      .replace(/^lore(.+)/, '$1lore')
  const mods = new Map(
    Object.entries(fieldsOf(build.mods)).map(([name, all]) => [letters(name), all]),
  )
  return ({ name }) =>
    Object.entries(fieldsOf(mods.get(letters(name)))).map(([written, amount]) => {
      const type = lowerCase(nameOf(written).replace(/bonus$|penalty$/i, ''))
      const value = wholeNumber(amount, `the ${type} bonus to ${name}`, [-100, 100], 0)
      const label = value < 0 ? `Penalty (${type})` : `Bonus (${type})`
      return { label, value, ...(type !== 'untyped' && { type }) }
    })
}

/** The file leaves this feat out of its numbers. */
function improvisation(feats: ImportedFeat[], level: number): Term[] {
  const feat = feats.find(({ key }) => key === 'untrained-improvisation')
  const value = level - (level >= 7 ? 0 : level >= 5 ? 1 : 2)
  return feat ? [{ label: feat.name, value, type: 'proficiency' }] : []
}

function checksOf(
  build: JsonRecord,
  { abilities, feats }: Pick<ImportedCharacter, 'abilities' | 'feats'>,
  level: number,
): ImportedCheck[] {
  const proficiencies = fieldsOf(build.proficiencies)
  const skills = SKILLS.map((skill) => ({ skill, written: proficiencies[skill.key] }))
  const lores = atMost(list(build.lores), characterFileLimits.checks, 'Lores')
    .map(list)
    .filter(([name]) => nameOf(name) !== '')
    .map(([name, written]) => ({ skill: loreNamed(nameOf(name)), written }))
    .sort((a, b) => (numberIn(b.written) ?? 0) - (numberIn(a.written) ?? 0))
  const modsOf = modFinder(build)
  const armour = wornArmourOf(build)
  return uniqBy([...skills, ...lores], ({ skill }) => skill.key).map(({ skill, written }) => {
    const doubts: string[] = []
    if (written === undefined)
      doubts.push(`The file has no proficiency in ${skill.name}, which is taken as untrained.`)
    if (armour && (skill.ability === 'str' || skill.ability === 'dex'))
      doubts.push(`The file does not say whether ${armour} gives a check penalty.`)
    const training = {
      rank: rankOf(written === undefined ? 0 : written, skill.name),
      from: null,
      bonuses: [...improvisation(feats, level), ...modsOf(skill)],
      situational: [],
      doubts,
    }
    return skillCheck(skill, training, level, abilities)
  })
}

function featsOf(build: JsonRecord): ImportedFeat[] {
  const chosen = rowsOf(build.feats, 'feats').map(list)
  const features = rowsOf(build.specials, 'features').map((name) => [name])
  return [...chosen, ...features]
    .map(([name, choice]) => featOf(nameOf(name), '', nameOf(choice)))
    .filter(({ name }) => name !== '' && isChosen(name))
}

function spellcastingOf(build: JsonRecord): Pick<ImportedCharacter, 'casters' | 'spells'> {
  const entries = rowsOf(build.spellCasters, 'kinds of spellcasting').map(fieldsOf)
  const casters = entries
    .filter(({ innate }) => innate !== true)
    .map(({ name, ability, magicTradition }): ImportedCaster => ({
      name: nameOf(name, 'Spellcasting'),
      ability: abilityOf(ability) ?? null,
      tradition: nameOf(magicTradition) || null,
      saveDc: null,
      attack: null,
    }))
  const named = (
    names: unknown,
    level: number | null,
    source: ImportedSpell['source'],
  ): ImportedSpell[] => namesOf(names).map((name) => ({ name, level, source, prepared: null }))
  const known = entries.flatMap(({ spells, innate }) =>
    list(spells)
      .map(fieldsOf)
      .flatMap((rank) =>
        named(rank.list, numberIn(rank.spellLevel) ?? null, innate === true ? 'innate' : 'class'),
      ),
  )
  const focus = Object.values(fieldsOf(build.focus))
    .flatMap((tradition) => Object.values(fieldsOf(tradition)).map(fieldsOf))
    .flatMap((pool) => [
      ...named(pool.focusCantrips, 0, 'focus'),
      ...named(pool.focusSpells, null, 'focus'),
    ])
  return {
    casters,
    spells: distinctSpells([...known, ...focus, ...named(build.rituals, null, 'ritual')]),
  }
}

export function readPathbuilder(build: JsonRecord): ImportedCharacter {
  const level = wholeNumber(build.level, 'the level', LEVEL_RANGE)
  const scores = fieldsOf(build.abilities)
  const abilities = eachAbility((ability, name) => {
    const score = wholeNumber(scores[ability], name, SCORE_RANGE)
    return {
      name,
      score: null,
      modifier: derived([{ label: `Score ${score}`, value: modifierOfScore(score) }]),
    }
  })
  const { feats, doubts } = featsWithDoubts(featsOf(build))
  const items = inventoryOf(build)
  const purse = purseOf([{ counts: fieldsOf(build.money) }])
  if (purse.coins.gp === 15 && purse.copper.value === 1500 && list(build.equipment).length === 0)
    purse.copper.doubts.push(
      '15 gp is what Pathbuilder starts with, so the player may keep their coins and gear elsewhere.',
    )
  const formulas = rowsOf(build.formula, 'formulas').flatMap((book) =>
    namesOf(fieldsOf(book).known),
  )
  return {
    format: 'pathbuilder',
    game: 'remaster',
    srd: null,
    id: null,
    name: nameOf(build.name, 'Unnamed character'),
    level: derived([{ label: 'On the sheet', value: level }]),
    classes: namesOf([build.class, build.dualClass]).map((name) => ({ name, level })),
    proficiencyBonus: null,
    abilities,
    checks: checksOf(build, { abilities, feats }, level),
    languages: namesOf(build.languages).filter(isChosen),
    feats,
    ...spellcastingOf(build),
    formulas: uniq(formulas),
    unnamedFormulas: 0,
    ...purse,
    items,
    doubts:
      items.length > 0
        ? [...doubts, 'Pathbuilder’s files give no item a price, a level or a rarity.']
        : doubts,
  }
}
