import { pick } from 'es-toolkit'
import { goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { mainCoin } from '../../campaign/money'
import { coinCalled } from '../../campaign/money-text'
import type { Design } from '../../campaign/records'
import type { SharedDesign } from '../../formats/activity-file'
import { rewriteValues, scalingMoney } from '../../forms/references'
import { designFromFormat1 } from '../../journal/migrations/format-1/design'
import type { JsonObject } from '../../json'
import { Refusal, refusalOf } from '../../refusal'
import { sameName } from '../../words'
import type { Reader } from '../reader'

import { checkedForm, firstFault } from './design-form'
import { designs } from './designs'

/** The values of an activity from a file, as this campaign's form takes them. */
function designFromFile(
  { state, rulebook }: Reader,
  { ruleSet, values, version }: SharedDesign,
): JsonObject {
  const { currency } = state.settings
  const isMoney = (name: string): boolean =>
    !goodOf(state, name)?.kind &&
    (sameName(name, 'coins') || coinCalled(currency, name)?.id === currency.main)
  const game = rulebook.ruleSet(ruleSet)
  if (!game.designer || !rulebook.inPlay(state).includes(game)) {
    const message = `It is for ${game.name}. Turn that rule set on first, under Campaign.`
    throw new Refusal(
      'rules/unknown',
      game.designer ? message : `${game.name} takes no activities.`,
    )
  }
  const { fields } = game.designer
  const present = version === 1 ? designFromFormat1(values, isMoney) : values
  return rewriteValues(fields, present, scalingMoney(mainCoin(currency).worth))
}

export interface ImportedDesign extends Pick<Design, 'ruleSet' | 'values'> {
  name: string
  /** The activity of the same name, which gives way to it. */
  replaces?: { id?: Id; name: string }
  /** Why it cannot be saved as it is. Only one that `canOpen` can be put right in the editor. */
  fault?: string
  canOpen: boolean
}

/** What would become of each activity in a file. */
export function importedDesigns(reader: Reader, file: readonly SharedDesign[]): ImportedDesign[] {
  const unclaimed = designs(reader).own
  return file.map((shared) => {
    const { ruleSet } = shared
    const name = String(shared.values.name ?? '').trim() || 'Untitled'
    let values: JsonObject = {}
    const refusal = refusalOf(() => (values = designFromFile(reader, shared)))
    if (refusal) return { ruleSet, name, values, fault: refusal, canOpen: false }
    const at = unclaimed.findIndex((own) => own.ruleSet === ruleSet && sameName(own.name, name))
    const [own] = at < 0 ? [] : unclaimed.splice(at, 1)
    const replaces = own && pick(own, ['id', 'name'])
    const fault = firstFault(checkedForm(reader, ruleSet, values))
    return { ruleSet, name, values, replaces, fault, canOpen: true }
  })
}
