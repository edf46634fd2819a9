import type { RuleSet } from '../../engine/api/rule-set'
import { describe, type FormView } from '../../forms/describe'
import { coerce } from '../../forms/read'
import type { JsonObject } from '../../json'
import type { Reader } from '../reader'

export function ruleSetCredits({ rulebook }: Reader): Pick<RuleSet, 'id' | 'credit'>[] {
  return rulebook.ruleSets.map(({ id, credit }) => ({ id, credit }))
}

interface RulingsView {
  ruleSet: string
  name: string
  form: FormView
  defaults: JsonObject
}

/** The rulings of each rule set in play that has any. */
export function rulings(reader: Reader): RulingsView[] {
  const { state, rulebook } = reader
  return rulebook
    .inPlay(state)
    .map(({ id, name, rulings: fields }) => ({
      ruleSet: id,
      name,
      form: describe(fields, state.rulings.get(id)?.values, reader),
      defaults: coerce(fields, {}),
    }))
    .filter(({ form }) => form.fields.length > 0)
}
