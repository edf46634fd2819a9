import editDistance from 'damerau-levenshtein'
import { minBy, upperFirst } from 'es-toolkit'
import { recordsIn } from '../campaign/catalogue'
import type { Campaign } from '../campaign/state'
import type { FormulaNames } from '../engine/api/rule-set'
import type { Field } from '../forms/fields'
import { columnIn } from '../formula/lookup-table'
import { keyOfName, type Name } from '../formula/parse'
import { refusalOf } from '../refusal'
import { listed } from '../words'
import { designFields, isTrack, type DesignValues } from './design-fields'
import type { GameRules } from './game'
import {
  formulasIn,
  functions,
  givenNames,
  resultNames,
  vocabularyOf,
  type WrittenFormula,
} from './vocabulary'

/** The fields that are worked out once the checks are made. */
const lateFields = /^(outputs|onSuccess|onFailure|successRows|failureRows|results\.\d+\.(?!from$))/

/** The names that mean something in a design's formulas, as a GM would write them. */
export function namesFor(design: DesignValues, game: GameRules, state: Campaign): FormulaNames {
  const { questions, values, scores, tables } = vocabularyOf(design)
  const spaced = (key: string): string => upperFirst(key.replace(/[A-Z]/g, ' $&').toLowerCase())
  const named = [...scores.values(), ...recordsIn(state, 'scores')].map(({ name }) => name)
  return {
    own: [...questions.values(), ...values.values()].map(({ name }) => name),
    given: [...givenNames],
    afterwards: resultNames.filter(
      (name) =>
        design.checks === 'graded' ||
        name === 'Result' ||
        name === 'Paid' ||
        (name === 'Total' && design.checks === 'once'),
    ),
    tables: [...tables.values()].map(({ name }) => name),
    rulings: Object.keys(game.rulings).map(spaced),
    scores: [...new Set([...game.scoreNames(state), ...named])],
  }
}

/** The name that a mistyped one is a slip or two away from, if there is one. */
function nearest(key: string, names: readonly string[]): string | undefined {
  const distance = (name: string): number => editDistance(key, keyOfName(name)).steps
  const best = minBy(names, distance)
  return best !== undefined && distance(best) <= Math.min(2, key.length / 3) ? best : undefined
}

function faultInCall(design: DesignValues, { key, name, args = [] }: Name): string | undefined {
  const { tables } = vocabularyOf(design)
  const table = tables.get(key)
  if (table) {
    const [, column] = args
    const example = `${table.name}(row) or ${table.name}(row, "column")`
    if (args.length < 1 || args.length > 2) return `Read a table like ${example}.`
    const isFixed = column && 'value' in column
    return (isFixed && refusalOf(() => columnIn(table.name, table.grid, column.value))) || undefined
  }
  if (!/\p{L}/u.test(key)) return undefined
  const known = Object.hasOwn(functions, key) ? functions[key] : undefined
  if (!known) {
    const all = [...[...tables.values()].map((one) => one.name), ...Object.keys(functions)]
    const near = nearest(key, all)
    const hint = near ? `Did you mean ${near}?` : `There are ${listed(all)}.`
    return `There is no table or function called “${name}”. ${hint}`
  }
  const [least, most] = known.takes
  return args.length < least || args.length > most ? `Write it like ${known.example}.` : undefined
}

/** What a field takes besides a formula. */
function plainAlternative({ kind, label }: Field): string | false {
  if (kind === 'text') return label === 'Amount' && 'a number or dice'
  return kind === 'number' ? 'a number' : 'an amount'
}

function formulaFaults(design: DesignValues, game: GameRules, state: Campaign): [string, string][] {
  const written = formulasIn(designFields, design)
  if (written.length === 0) return []
  const { questions, values, tables } = vocabularyOf(design)
  const { own, given, rulings, scores, afterwards: lateNames } = namesFor(design, game, state)
  const names = [...own, ...given, ...rulings, ...scores]
  const keys = new Set(names.map(keyOfName))
  const isOwn = (key: string): boolean => questions.has(key) || values.has(key)
  const late = new Set(lateNames.map(keyOfName).filter((key) => !isOwn(key)))
  const order = [...values.keys()]
  for (const [at, key] of order.entries()) {
    const value = written.find(({ path }) => path === `values.${at}.formula`)
    if (value?.names.some((name) => !name.args && late.has(name.key))) late.add(key)
  }

  const faultIn = (
    { path, field, names: used }: WrittenFormula,
    name: Name,
  ): string | undefined => {
    if (name.args) return faultInCall(design, name)
    const [list, at] = path.split('.')
    if (list === 'values' && order.indexOf(name.key) >= Number(at))
      return `A value can use only those above it, and ${name.name} is not.`
    if (late.has(name.key)) {
      const isKnown = list === 'values' || lateFields.test(path)
      return isKnown ? undefined : `${name.name} is not known until the work has its result.`
    }
    if (keys.has(name.key)) return undefined
    if (tables.has(name.key)) return `Say which row to read, as in ${name.name}(Level).`
    const near = nearest(name.key, [...names, ...lateNames])
    if (near) return `Nothing is called “${name.name}”. Did you mean ${near}?`
    const plain = used.length === 1 && plainAlternative(field)
    const add = `${plain ? `Write ${plain}, or add` : 'Add'} it as a question or a value`
    return `Nothing is called “${name.name}”. ${add}. For a score that nobody has yet, write score("${name.name}").`
  }
  return written.flatMap((one): [string, string][] => {
    const fault = one.names.map((name) => faultIn(one, name)).find(Boolean)
    return fault ? [[one.path, fault]] : []
  })
}

function duplicateNameFaults(
  lists: Record<string, readonly { name: string }[]>,
  taken: string[] = [],
): [string, string][] {
  const seen = new Set(taken.map(keyOfName))
  return Object.entries(lists).flatMap(([list, rows]) =>
    rows.flatMap(({ name }, at): [string, string][] => {
      const isTaken = name !== '' && seen.has(keyOfName(name))
      seen.add(keyOfName(name))
      return isTaken ? [[`${list}.${at}.name`, 'Something else has this name.']] : []
    }),
  )
}

/** Finds what is wrong between the fields of a design. Each message is under its field's path. */
export function faultsInDesign(
  design: DesignValues,
  game: GameRules,
  state: Campaign,
): Record<string, string> {
  const { questions, values, tables, results } = design
  const faults = [
    ...formulaFaults(design, game, state),
    ...duplicateNameFaults({ questions, values }, [design.asks]),
    ...duplicateNameFaults({ tables }, Object.keys(functions)),
    ...duplicateNameFaults({ results }),
  ]
  for (const [at, { kind, options }] of questions.entries()) {
    if (kind === 'choice' && options.length < 2)
      faults.push([`questions.${at}.options`, 'Give it two choices or more.'])
  }
  for (const [at, { from }] of results.entries()) {
    const above = at > 1 && results[at - 1]?.from
    if (typeof from === 'number' && typeof above === 'number' && from <= above)
      faults.push([
        `results.${at}.from`,
        `Results go from the worst to the best, so enter more than ${above}.`,
      ])
  }
  if (design.unit === 'hours' && isTrack(design))
    faults.push(['unit', 'Checks toward a goal are made by the day or the week.'])
  return Object.fromEntries(faults)
}
