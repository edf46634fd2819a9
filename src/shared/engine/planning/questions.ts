import { uniqBy } from 'es-toolkit'
import { searchKey } from '../../calendar'
import { recordCalled } from '../../campaign/catalogue'
import { goodName } from '../../campaign/good'
import { exact, type StockKind } from '../../campaign/lot'
import { mainCoin } from '../../campaign/money'
import { moneyFrom } from '../../campaign/money-text'
import type { Asking } from '../api/recipes'
import { keyOf, type RecipeBook } from './book'

export type Answers = Readonly<Record<string, string | number | undefined>>

interface Suggestion {
  name: string
  /** What it is known for. */
  effects: readonly string[]
}

/** Something that the rules leave to the GM, with the answer that the plans suppose. */
export type PlannerQuestion = { question: string; isAnswered: boolean } & (
  | { kind: 'ingredient'; answer: string; suggestions: Suggestion[] }
  | { kind: 'choice'; answer: string; options: readonly string[] }
  | { kind: 'money' | 'number'; answer: number | null }
)

const mostSuggested = 12
const ingredientKinds: readonly (StockKind | undefined)[] = [
  'ingredient',
  'mineral',
  'goods',
  undefined,
]

/** Tells whether a text has a word that begins like the effect: "Healing" finds "heals wounds". */
function speaksOf(effect: string): (text: string) => boolean {
  const stem = searchKey(effect.replace(/(?<=\p{L}{4})(?:ing|s)$/iu, ''))
  const words = effect.trim().split(/\s+/).length
  return (text) => {
    const parts = text.split(/[\s(),;]+/)
    return parts.some((_, at) => searchKey(parts.slice(at, at + words).join(' ')).startsWith(stem))
  }
}

/** The goods that are known for an effect, with those that can be had first. With no effect, any herb. */
function suggestionsFor(book: RecipeBook, effect: string): Suggestion[] {
  const { state } = book.game
  const suits = speaksOf(effect)
  const known = [
    ...book.all.map(({ yields }) => ({ ...yields, description: undefined })),
    ...[...state.goods.values()]
      .filter(({ removed, mergedInto }) => !removed && !mergedInto)
      .map((good) => ({ ...good, good: good.id })),
  ].filter(({ good, kind, effects = [], description }) => {
    if (!ingredientKinds.includes(kind)) return false
    if (!effect) return kind === 'ingredient'
    // Only a herb's or a stone's name says what it does: a fire poker is no ingredient.
    const isNatural = kind === 'ingredient' || kind === 'mineral'
    return (
      effects.some(suits) || (isNatural && [goodName(state, good), description ?? ''].some(suits))
    )
  })
  const held = new Set([...state.lots.values()].map(({ good }) => good))
  const ease = (good: string): number =>
    2 * Number(book.making(good).length > 0) + Number(held.has(keyOf(state, good)))
  return uniqBy(known, ({ good }) => keyOf(state, good))
    .sort((a, b) => ease(b.good) - ease(a.good))
    .slice(0, mostSuggested)
    .map(({ good, effects = [] }) => ({ name: goodName(state, good), effects }))
}

/** Answers from what the GM has said or else from what is usual, and notes each question in `asked`. */
export function asking(book: RecipeBook, answers: Answers, asked: PlannerQuestion[]): Asking {
  const { state } = book.game
  const { currency } = state.settings
  const given = (question: string): string | number | undefined =>
    Object.hasOwn(answers, question) ? answers[question] : undefined
  return {
    ingredient(question, effect) {
      const suggestions = suggestionsFor(book, effect)
      const answer = String(given(question) ?? '').trim() || (suggestions[0]?.name ?? '')
      asked.push({ kind: 'ingredient', question, answer, suggestions, isAnswered: answer !== '' })
      return recordCalled(state, 'goods', answer)?.id ?? answer
    },
    money(question, usual) {
      const typed = given(question)
      const supposed = usual === undefined ? null : exact(usual * mainCoin(currency).worth)
      const answer =
        (typed === undefined || typed === '' ? undefined : moneyFrom(currency, typed).amount) ??
        supposed
      asked.push({ kind: 'money', question, answer, isAnswered: answer !== null })
      return answer ?? 0
    },
    choice(question, options, usual) {
      const answer = options.find((option) => option === given(question)) ?? usual
      asked.push({ kind: 'choice', question, answer, options, isAnswered: true })
      return answer
    },
    number(question, usual) {
      const typed = given(question)
      const answer = typeof typed === 'number' && Number.isFinite(typed) ? Math.round(typed) : usual
      asked.push({ kind: 'number', question, answer, isAnswered: true })
      return answer
    },
  }
}
