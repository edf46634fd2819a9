// A fifth edition character from Foundry. The rules are from the System Reference Documents: see
// docs/notices.md.
import { startCase, uniq, uniqBy } from 'es-toolkit'
import { record, text } from '../../loose-json'
import { eachAbility, modifierOfScore, SCORE_RANGE } from '../abilities'
import { derived, leftOut } from '../derived'
import { itemsOfType, type Actor } from '../foundry/actor'
import type { Derived, ImportedCharacter } from '../types'
import { at, atMost, keyOf, namesOf, wholeNumber } from '../values'
import { checksOf, type Basics } from './checks'
import { inventoryOf, purseOfActor } from './inventory'
import { ActorSheet } from './sheet'
import { castersOf, identifierOf, spellsOf } from './spellcasting'

function classesOf({ actor, known }: ActorSheet): ImportedCharacter['classes'] {
  return atMost(itemsOfType(actor, 'class'), 30, 'classes').map((item) => {
    const level = wholeNumber(item.system.levels, `the levels in ${item.name}`, [0, 30], 1)
    known.set(`classes.${identifierOf(item)}.levels`, level)
    return { name: item.name, level }
  })
}

function proficiencyBonusOf(sheet: ActorSheet, level: number): Derived {
  sheet.known.set('details.level', level)
  const byLevel = { label: `Level ${level}`, value: 1 + Math.ceil(level / 4) }
  const bonus = sheet.number('attributes.prof', byLevel, 'the proficiency bonus')
  sheet.known.set('prof', bonus.value).set('attributes.prof', bonus.value)
  return bonus
}

function abilitiesOf(sheet: ActorSheet): Basics['abilities'] {
  return eachAbility((ability, name) => {
    const path = `abilities.${ability}.value`
    const value = wholeNumber(at(sheet.actor.system, path), name, SCORE_RANGE)
    // An effect may work from the stored score, as in "min(20, @abilities.con.value + 2)".
    sheet.known.set(path, value)
    const score = sheet.number(path, { label: 'On the sheet', value }, name)
    const term = { label: `Score ${score.value}`, value: modifierOfScore(score.value) }
    sheet.known.set(path, score.value).set(`abilities.${ability}.mod`, term.value)
    return { name, score, modifier: derived([term], score.doubts) }
  })
}

function languagesOf(sheet: ActorSheet): string[] {
  const { value, custom } = record(at(sheet.actor.system, 'traits.languages'))
  const granted = sheet.lastingChanges('traits.languages.value').map((change) => change.value)
  const keys = [...namesOf(value), ...namesOf(granted)]
  return uniq([...keys.map(startCase), ...namesOf(text(custom).split(';'))])
}

/** Classes say which rules they follow from version 4, when the second document appeared. */
function srdOf(actor: Actor): ImportedCharacter['srd'] {
  const years = itemsOfType(actor, 'class').map(({ system }) => text(at(system, 'source.rules')))
  if (years.length === 0) return null
  return years.includes('2024') ? '5.2.1' : '5.1'
}

/** From version 6, an effect can hold a rule for all rolls of a kind in place of a path. */
function rollRuleDoubts({ changes }: ActorSheet): string[] {
  const rules = changes.filter(({ path, mode }) => /^(check|d20)$/.test(path) && /bonus/.test(mode))
  return uniq(rules.map(({ source }) => leftOut(source, 'checks')))
}

export function readFifthActor(actor: Actor): ImportedCharacter {
  const sheet = new ActorSheet(actor)
  const classes = classesOf(sheet)
  const level = derived(
    classes.map(({ name, level: value }) => ({ label: name, value })),
    classes.length > 0 ? [] : ['The character has no class, so the file gives no level.'],
  )
  const proficiencyBonus = proficiencyBonusOf(sheet, level.value)
  const basics = { sheet, proficiencyBonus, abilities: abilitiesOf(sheet) }
  const feats = itemsOfType(actor, 'feat').map(({ name }) => ({ key: keyOf(name), name }))
  return {
    format: 'foundry',
    game: 'fifth',
    srd: srdOf(actor),
    id: actor.id || null,
    name: actor.name,
    level,
    classes,
    proficiencyBonus,
    abilities: basics.abilities,
    checks: checksOf(basics),
    languages: languagesOf(sheet),
    feats: uniqBy(feats, ({ key }) => key).map((feat) => ({ ...feat, choice: null })),
    casters: castersOf(basics),
    spells: spellsOf(actor),
    formulas: [],
    unnamedFormulas: 0,
    ...purseOfActor(actor),
    items: inventoryOf(actor),
    doubts: rollRuleDoubts(sheet),
  }
}
