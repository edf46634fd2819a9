import { nameIn } from '../campaign/catalogue'
import type { Requirement } from '../engine/api/activity'
import type { JsonObject } from '../json'
import { counted, listed, nameKey } from '../words'
import type { ScoredContext } from './checks'
import type { DesignValues } from './design-fields'
import type { Formulas } from './formulas'
import { withKeys, needsAnswer } from './questions'

export const editTheOrder = { met: false, fix: 'Edit the order.' }

/** An order that was given before the design asked a question has no answer to it. */
export function unanswered(
  design: DesignValues,
  answers: JsonObject,
  formulas: Formulas,
): Requirement[] {
  return withKeys(design.questions)
    .filter((one) => needsAnswer(one) && answers[one.key] === '' && formulas.holds(one.onlyIf))
    .map(({ key, name, label }) => ({
      id: `answer ${key}`,
      label: `An answer to “${label || name}”`,
      ...editTheOrder,
    }))
}

export function testRequirements(
  requirements: DesignValues['requirements'],
  { formulas, character, helpers }: ScoredContext,
): Requirement[] {
  return requirements
    .filter(({ onlyIf }) => formulas.holds(onlyIf))
    .map(({ label, test, of }): Requirement => {
      const crew = of === 'all' ? [character, ...helpers] : [character]
      const failing = crew.filter((one) => !formulas.of(one).holds(test)).map(({ name }) => name)
      const who = crew.length > 1 && failing.length > 0 ? ` (not ${listed(failing)})` : ''
      const id = `rule ${nameKey(label)}`
      const way = of === 'order' ? editTheOrder : { isOnSheet: true }
      return { ...way, id, label: formulas.text(label) + who, met: failing.length === 0 }
    })
}

/** The design's own requirements, and its limit on helpers. */
export function requirementsOf(design: DesignValues, context: ScoredContext): Requirement[] {
  const { formulas, helpers } = context
  const own = testRequirements(design.requirements, context)
  const most = Math.max(0, Math.floor(formulas.number(design.helpers)))
  if (helpers.length > most) {
    const label = most > 0 ? `At most ${counted(most, 'helper')}` : 'No helpers'
    own.push({ id: 'helpers', label, ...editTheOrder })
  }
  if (!formulas.holds(design.offeredIf)) {
    const fix = 'Change the ruling in Settings.'
    own.unshift({ id: 'offered', label: 'Rulings that allow it', met: false, fix })
  }
  return own
}

/** A formula that fails holds the work up, so that no wrong number is ever used unseen. */
export function faultsIn({ findings }: Formulas): Requirement[] {
  const fix = 'Edit the order, or the activity in Settings.'
  return [...findings.faults]
    .slice(0, 1)
    .map((fault) => ({ id: 'formula', label: `A value for ${fault}`, met: false, fix }))
}

export function missingScores({ formulas, character, state }: ScoredContext): string[] {
  return [...formulas.findings.missingScores].map(
    (score) =>
      `${character.name} has no ${nameIn(state, 'scores', score)} score, so it counts as 0.`,
  )
}
