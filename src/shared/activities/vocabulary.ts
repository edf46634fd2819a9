import { mathFunctions, type Signature } from '../formula/evaluate'
import { filledRows, type Grid } from '../formula/lookup-table'
import { keyOfName, namesIn, parseFormula, parseTemplate, type Name } from '../formula/parse'
import type { Field, Fields } from '../forms/fields'
import { isTemplate } from '../forms/formula-fields'
import { checkAmount } from '../dice/amount'
import type { JsonObject } from '../json'
import { refusalOf } from '../refusal'
import { remembered } from '../remembered'
import type { DesignValues } from './design-fields'
import { withKeys, type Question } from './questions'

/** Names that every formula has. */
export const givenNames = ['Workers', 'Week', 'Maker'] as const

/** Names that have a value only once the checks are made. */
export const resultNames = ['Result', 'Total', 'Margin', 'Successes', 'More time', 'Paid'] as const

export const functions: Readonly<Record<string, Signature>> = {
  ...mathFunctions,
  score: { example: 'score("Lore")', takes: [1, 1] },
  rank: { example: 'rank("Lore")', takes: [1, 1] },
  knows: { example: 'knows("Spells", "Sleep")', takes: [1, 9] },
  price: { example: 'price("Sword")', takes: [1, 1] },
  stock: { example: 'stock("Iron")', takes: [1, 1] },
  condition: { example: 'condition("Hungry")', takes: [1, 1] },
  money: { example: 'money(Price)', takes: [1, 1] },
}

/** The names that a design itself gives a meaning, each under its key. */
interface Vocabulary {
  questions: ReadonlyMap<
    string,
    Pick<Question, 'name' | 'key'> & { kind: Question['kind'] | 'subject' }
  >
  values: ReadonlyMap<string, DesignValues['values'][number]>
  tables: ReadonlyMap<string, { name: string; grid: Grid }>
  scores: ReadonlyMap<string, DesignValues['scores'][number]>
}

function byKey<T extends { name: string }>(rows: readonly T[]): Map<string, T> {
  return new Map(rows.map((row) => [keyOfName(row.name), row]))
}

export const vocabularyOf: (design: DesignValues) => Vocabulary = remembered((design) => ({
  questions: byKey([
    ...(design.asks ? [{ name: design.asks, key: 'subject', kind: 'subject' as const }] : []),
    ...withKeys(design.questions),
  ]),
  values: byKey(design.values),
  tables: byKey(design.tables.map(({ name, cells }) => ({ name, grid: filledRows(cells) }))),
  scores: byKey(design.scores),
}))

/** One field's formula, or the formulas in its text. */
export interface WrittenFormula {
  path: string
  field: Field
  names: Name[]
}

function namesWritten({ syntax, kind }: Field, text: string): Name[] | undefined {
  const isDice = kind === 'text' && checkAmount(text) === null
  let names: Name[] | undefined
  refusalOf(() => {
    if (syntax === 'template' && isTemplate(text)) names = parseTemplate(text).flatMap(namesIn)
    else if (syntax === 'formula' && text !== '' && !isDice) names = namesIn(parseFormula(text))
  })
  return names
}

/** Finds every formula that can be read in a form's values. */
export function formulasIn(fields: Fields, values: JsonObject, prefix = ''): WrittenFormula[] {
  return Object.entries(fields).flatMap(([key, field]): WrittenFormula[] => {
    const [value, path] = [values[key], prefix + key]
    if (field.kind === 'list' && Array.isArray(value))
      return value.flatMap((row: JsonObject, at) => formulasIn(field.of, row, `${path}.${at}.`))
    const names = typeof value === 'string' && namesWritten(field, value)
    return names ? [{ path, field, names }] : []
  })
}

/** Lists the plain names in some formulas that the design itself gives no meaning. */
export function outsideNames(design: DesignValues, written: readonly WrittenFormula[]): Name[] {
  const { questions, values } = vocabularyOf(design)
  return written
    .flatMap(({ names }) => names)
    .filter(({ key, args }) => !args && !questions.has(key) && !values.has(key))
}
