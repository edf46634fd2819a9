import { numberIn, record, text } from '../../loose-json'
import { abilityOf } from '../abilities'
import { derived } from '../derived'
import { itemsOfType, type Actor, type FoundryDocument } from '../foundry/actor'
import { distinctSpells } from '../spells'
import type { ImportedCaster, ImportedSpell } from '../types'
import { at, keyOf } from '../values'
import type { Basics } from './checks'

export function identifierOf({ name, system }: FoundryDocument): string {
  return text(system.identifier, keyOf(name))
}

/** A subclass's spellcasting stands in for its class's. Old classes name only a progression. */
function spellcastingOf(
  actor: Actor,
  ofClass: FoundryDocument,
): Record<string, unknown> | undefined {
  const subclass = itemsOfType(actor, 'subclass').filter(
    ({ system }) => system.classIdentifier === identifierOf(ofClass),
  )
  return [...subclass, ofClass]
    .map(({ system: { spellcasting } }) => ({ progression: spellcasting, ...record(spellcasting) }))
    .find(({ progression }) => text(progression, 'none') !== 'none')
}

export function castersOf({ sheet, abilities, proficiencyBonus }: Basics): ImportedCaster[] {
  const { actor } = sheet
  const dc = sheet.bonus('bonuses.spell.dc', 'Bonus to the spell save DC', 'the spell save DC')
  const attack = sheet.bonus('bonuses.rsak.attack', 'Bonus to spell attacks', 'spell attacks')
  return itemsOfType(actor, 'class').flatMap((ofClass): ImportedCaster | [] => {
    const spellcasting = spellcastingOf(actor, ofClass)
    if (!spellcasting) return []
    const caster = { name: ofClass.name, tradition: null }
    const ability =
      abilityOf(spellcasting.ability) ?? abilityOf(at(actor.system, 'attributes.spellcasting'))
    if (!ability) return { ...caster, ability: null, saveDc: null, attack: null }
    const { name, modifier } = abilities[ability]
    const terms = [
      { label: name, value: modifier.value },
      { label: 'Proficiency', value: proficiencyBonus.value },
    ]
    return {
      ...caster,
      ability,
      saveDc: derived([{ label: 'Base', value: 8 }, ...terms, ...dc.terms], dc.doubts),
      attack: derived([...terms, ...attack.terms], attack.doubts),
    }
  })
}

function spellOf({ name, system }: FoundryDocument): ImportedSpell {
  const level = numberIn(system.level) ?? null
  // Version 5.1 split `preparation` into `method` and `prepared`.
  const old = record(system.preparation)
  const method = text(system.method, text(old.mode))
  const isMarked = system.method === undefined ? old.prepared === true : !!numberIn(system.prepared)
  if (method === 'innate' || method === 'atwill')
    return { name, level, source: 'innate', prepared: isMarked }
  if (method === 'ritual') return { name, level, source: 'ritual', prepared: false }
  const isAlways = level === 0 || method === 'always' || old.mode === 'pact'
  return { name, level, source: 'class', prepared: isMarked || isAlways }
}

export function spellsOf(actor: Actor): ImportedSpell[] {
  // A spell that is cached for an item is that item's power, and not the character's.
  const own = itemsOfType(actor, 'spell').filter(({ flags }) => !at(flags, 'dnd5e.cachedFor'))
  return distinctSpells(own.map(spellOf))
}
