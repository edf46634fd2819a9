import { pick, pickBy } from 'es-toolkit'
import { ruleNameIn } from '../campaign/catalogue'
import { goodOf } from '../campaign/good'
import type { Campaign } from '../campaign/state'
import type { Activity } from '../engine/api/activity'
import type { JsonObject } from '../json'
import type { DesignValues } from './design-fields'
import type { Formulas } from './formulas'
import type { GameRules } from './game'
import { withKeys } from './questions'

/**
 * A question with the key of one of its game's traits, such as an item's level, is about the good
 * that the order names first. It starts from what the catalogue has, and the answer is kept there.
 */
export class GoodTraits {
  private readonly goodKey: string
  private readonly asked: DesignValues['questions']

  constructor(
    design: DesignValues,
    private readonly game: GameRules,
  ) {
    const questions = withKeys(design.questions)
    const forms = Object.values(game.traits?.fields ?? {})
    this.goodKey = questions.find(({ kind }) => kind === 'good')?.key ?? ''
    this.asked = questions.filter(({ key }) => this.goodKey && forms.some((form) => key in form))
  }

  has(key: string): boolean {
    return this.asked.some((question) => question.key === key)
  }

  /** The answers that follow from the good in an order. */
  known(state: Campaign, answers: JsonObject): JsonObject {
    const good = String(answers[this.goodKey] ?? '')
    if (good === '' || this.asked.length === 0) return {}
    const traits = {
      ...this.game.traits?.guess(ruleNameIn(state, 'goods', good)),
      ...goodOf(state, good)?.traits?.[this.game.id],
    }
    // A copy of the activity may have other choices or limits.
    const fitting = this.asked.filter(({ key, kind, options, min, max }) => {
      const value = traits[key]
      if (kind === 'choice') return options.includes(String(value))
      return kind === 'number' && typeof value === 'number' && min <= value && value <= max
    })
    return pick(
      traits,
      fitting.map(({ key }) => key),
    )
  }

  /** What an order says of its good. A question that was not asked says nothing. */
  chosen(
    answers: JsonObject,
    formulas: Formulas,
  ): ReturnType<NonNullable<Activity['traitsChosen']>> {
    const good = String(answers[this.goodKey] ?? '')
    const asked = this.asked.filter(({ onlyIf }) => formulas.holds(onlyIf))
    const traits = pickBy(answers, (_, key) => asked.some((question) => question.key === key))
    return good !== '' && asked.length > 0 ? { good, traits: traits as JsonObject } : undefined
  }
}
