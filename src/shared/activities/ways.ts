import { clamp, escapeRegExp } from 'es-toolkit'
import { idOf } from '../campaign/catalogue'
import { goodName } from '../campaign/good'
import { stockKinds, type Stock, type StockKind } from '../campaign/lot'
import {
  isMundane,
  wantedItem,
  type Recipe,
  type Wanted,
  type WayContext,
} from '../engine/api/recipes'
import { isTemplate } from '../forms/formula-fields'
import { numberIn } from '../formula/evaluate'
import { keyOfName, parseTemplate } from '../formula/parse'
import type { Json, JsonObject } from '../json'
import { nameKey, sameName } from '../words'
import type { DesignValues } from './design-fields'
import type { Formulas } from './formulas'
import { withKeys, needsAnswer, type Question } from './questions'
import { productsOf, type Product } from './stock'
import { vocabularyOf } from './vocabulary'

// The planner asks how an order could make a thing. Its name gives some answers, and the GM the rest.

interface DesignWayContext extends WayContext {
  design: DesignValues
  /** The formulas of an order with these answers, after a plain success. */
  formulasFor(answers: JsonObject): Formulas
  /** The answers that the catalogue has for the good in these. */
  known(answers: JsonObject): JsonObject
  /** The GM wrote it, so nothing is supposed about what it is meant for. */
  isOwn: boolean
}

/** Whether work that makes anything of a kind should be offered for a thing. */
function isOfKind(wanted: Wanted, kind: StockKind, isOwn: boolean): boolean {
  if (wanted.role === 'supply' && !wanted.price) return false
  if (wanted.kind) return wanted.kind === kind
  if (isOwn) return true
  if (kind === 'goods') return isMundane(wanted)
  if (kind === 'item') return !!wantedItem(wanted)
  return nameKey(wanted.name).startsWith(`${nameKey(stockKinds[kind])} `)
}

/** The answers that a thing's name gives, if it fits a product's: "Scroll of Sleep" gives the spell. */
function answersInName(
  wanted: Wanted,
  row: Product,
  { design, isOwn }: DesignWayContext,
): JsonObject | undefined {
  const parts = parseTemplate(row.good)
  // With more blanks than this, a name could be split in too many ways to try.
  if (parts.filter((part) => typeof part !== 'string').length > 3) return undefined
  const isBare = parts.every((part) => typeof part !== 'string')
  if (isBare && !isOfKind(wanted, row.kind, isOwn)) return undefined
  const pattern = parts.map((part) => (typeof part === 'string' ? escapeRegExp(part) : '(.+?)'))
  const found = new RegExp(`^${pattern.join('')}$`, 'i').exec(wanted.name)?.slice(1)
  if (!found) return undefined
  const answers = parts
    .filter((part) => typeof part !== 'string')
    .flatMap((part, at): [string, Json][] => {
      const asked = 'key' in part && vocabularyOf(design).questions.get(part.key)
      const text = found[at] ?? ''
      if (!asked || asked.kind === 'money' || asked.kind === 'toggle') return []
      if (asked.kind === 'good' && parts.length === 1) return [[asked.key, wanted.good]]
      if (asked.kind === 'number') return [[asked.key, numberIn(text) ?? 0]]
      const { options = [] } = withKeys(design.questions).find(({ key }) => key === asked.key) ?? {}
      return [[asked.key, options.find((option) => sameName(option, text)) ?? text]]
    })
  return Object.fromEntries(answers)
}

/** Asks the GM a question of the order's. It gives nothing if the planner cannot put that question. */
function answerTo(
  question: Question,
  wanted: Wanted,
  row: Product,
  { state, ask }: DesignWayContext,
  madeWith: (answer: Json) => Stock | undefined,
  known?: Json,
): Json | undefined {
  const { kind, name, usual, options, min, max } = question
  const words = `${goodName(state, wanted.good)}: ${question.label || name}`
  switch (kind) {
    case 'money': {
      if (keyOfName(String(row.price)) !== keyOfName(name))
        return ask.money(words, numberIn(usual) ?? 0)
      // A name that nobody has heard of may be a slip, so no price is supposed for it.
      return wanted.price ?? ask.money(words, wanted.kind && numberIn(usual))
    }
    case 'number':
      return clamp(
        ask.number(words, numberIn(String(known ?? usual)) ?? clamp(0, min, max)),
        min,
        max,
      )
    case 'toggle':
      return ask.choice(words, ['Yes', 'No'], sameName(usual, 'yes') ? 'Yes' : 'No') === 'Yes'
    case 'choice': {
      if (known !== undefined) return ask.choice(words, options, String(known))
      // "Wand of Frost" suggests the choice "Wand".
      const inName = (option: string): boolean =>
        ` ${nameKey(wanted.name)} `.includes(` ${nameKey(option)} `)
      const usualFirst = [...options.filter((option) => sameName(option, usual)), ...options]
      const first =
        options.find(inName) ??
        usualFirst.find((option) => madeWith(option)?.kind === row.kind) ??
        usualFirst[0] ??
        ''
      const isPriced = (option: string): boolean =>
        !!wanted.price && madeWith(option)?.newGood?.price === wanted.price
      return ask.choice(words, options, [first, ...options].find(isPriced) ?? first)
    }
    default:
      if (usual || !needsAnswer(question)) return usual
      return kind === 'good' ? ask.ingredient(words, '') : undefined
  }
}

function wayBy(wanted: Wanted, row: Product, devising: DesignWayContext): Recipe | undefined {
  const { design, state, formulasFor } = devising
  const named = answersInName(wanted, row, devising)
  if (!named || (design.asks && !named.subject)) return undefined
  const input = { ...named }
  const made = (answers: JsonObject): Stock | undefined =>
    productsOf(design.outputs, formulasFor(answers))[0]
  for (const question of withKeys(design.questions)) {
    const { key, kind, options } = question
    if (kind === 'choice' && key in input && !options.includes(String(input[key]))) return undefined
    if (key in input || !formulasFor(input).holds(question.onlyIf)) continue
    const madeWith = (one: Json): Stock | undefined => made({ ...input, [key]: one })
    const answer = answerTo(question, wanted, row, devising, madeWith, devising.known(input)[key])
    if (answer === undefined) return undefined
    input[key] = answer
  }
  const good = made(input)?.good
  const isIt =
    good !== undefined && idOf(state, 'goods', good) === idOf(state, 'goods', wanted.good)
  return isIt ? { input } : undefined
}

export function waysToMake(wanted: Wanted, devising: DesignWayContext): Recipe[] {
  const { design, formulasFor } = devising
  if (wanted.name === '' || !formulasFor({}).holds(design.offeredIf)) return []
  for (const row of design.outputs) {
    const way = isTemplate(row.good) && wayBy(wanted, row, devising)
    if (way) return [way]
  }
  return []
}
