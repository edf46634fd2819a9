import { omit } from 'es-toolkit'
import type { Character, Lore } from '../../campaign/character'
import { id, invalid } from '../../campaign/inputs'
import { portableCharacter } from '../../campaign/portable'
import { z } from '../../schema'
import { isBlank } from '../blank-character'
import type { Draft } from '../draft'
import { setLore } from '../orders/character-effects'
import { settle } from '../orders/effects'
import { acceptForm } from '../references/enter'
import { enterPortable, followingNames } from '../references/portable'
import { rewriteLore } from '../references/records'
import { changeCharacter, turnOn } from './characters'
import { command } from './command'
import { importService } from './retainers'

/** Lore that its rules cannot read would break the character's page. */
function checkLore({ rulebook, state }: Draft, { name, ruleSet }: Character, lore: Lore): void {
  try {
    rulebook.ruleSet(ruleSet).loreInWords?.(lore, state)
  } catch {
    throw invalid({ lore: `The rules data of ${name} is damaged, at “${lore.label}”.` })
  }
}

export const characterImportCommands = {
  /** Gives a blank character another game's sheet. */
  'character/choose-game': command(z.object({ id, ruleSet: id }), (draft, input) => {
    const character = draft.character(input.id)
    const ruleSet = draft.rulebook.ruleSet(input.ruleSet)
    if (!isBlank(draft.rulebook, character))
      throw invalid({ ruleSet: `${character.name} already has a sheet.` })
    turnOn(draft, ruleSet)
    changeCharacter(draft, character.id, {
      ruleSet: ruleSet.id,
      sheet: acceptForm(draft, ruleSet.sheet, {}),
    })
    return `Give ${character.name} a sheet for ${ruleSet.name}`
  }),

  /** Enters renamed goods and scores before a sheet names them, so that they keep their first names. */
  'names/import': command(portableCharacter.pick({ names: true }), (draft, { names = [] }) => {
    for (const one of names) if (one.referent !== 'holders') enterPortable(draft, one.referent, one)
    return 'Import names'
  }),

  /** Adds exported conditions and lore. Each replaces the one with its id, so twice is the same as once. */
  'character/import': command(portableCharacter.extend({ character: id }), (draft, input) => {
    const character = draft.character(input.character)
    const { conditions = [], lore = [], orderCount = 0 } = input
    if (input.service) importService(draft, character, input.service)
    const following = followingNames(draft, input.names)
    for (const one of lore) {
      const arrived = rewriteLore(omit(one, ['line']), following)
      if (!arrived) continue
      checkLore(draft, character, arrived)
      // A character has one line of lore for a score, whatever its id.
      const same = arrived.score && character.lore.find(({ score }) => score === arrived.score)
      const loreId = same ? same.id : one.id
      setLore(draft, character.id, loreId, { ...arrived, id: loreId })
    }
    for (const one of conditions) {
      const until = one.until === null ? null : draft.now + one.until
      const condition = { ...omit(one, ['line']), until }
      draft.emit({ type: 'condition', character: character.id, id: one.id, condition })
    }
    // An unfinished item names the order that was making it, so no new order may get that id.
    if (orderCount > character.orderCount) changeCharacter(draft, character.id, { orderCount })
    // Their stock may be imported next, and until then the rules would take their armour off.
    const awaitsStock = lore.some(({ lots = [] }) => lots.some((lot) => !draft.state.lots.has(lot)))
    if (!awaitsStock) settle(draft, character.id)
    return `Import ${character.name}`
  }),
}
