import { isEqual, once, uniqBy } from 'es-toolkit'
import { recordCalled, recordOf } from '../campaign/catalogue'
import { mainCoin } from '../campaign/money'
import type { Campaign } from '../campaign/state'
import type { RuleSet } from '../engine/api/rule-set'
import type { Scope } from '../forms/fields'
import { read } from '../forms/read'
import { gridText } from '../formula/lookup-table'
import { keyOfName } from '../formula/parse'
import type { JsonObject } from '../json'
import { faultsInDesign, namesFor } from './design-faults'
import { withScoresNamed } from './design-consequences'
import { designFields, type DesignValues } from './design-fields'
import { designed } from './designed'
import { gameOf, type GameRules } from './game'
import { withKeys } from './questions'
import { formulasIn, givenNames, outsideNames, resultNames } from './vocabulary'

type Loose<T> = T extends readonly (infer Row)[]
  ? readonly Loose<Row>[]
  : T extends { roll: string }
    ? T
    : T extends object
      ? { [K in keyof T]?: Loose<T[K]> }
      : T

/** A design as a rule set writes it. What it leaves out takes its default, and amounts count the main coin. */
export type ShippedDesign = Loose<DesignValues> & { name: string }

type LookupTable = DesignValues['tables'][number]

/** The first row holds the headings, and the first column what is looked up. */
export function lookupTable(
  name: string,
  rows: readonly (readonly (string | number)[])[],
): LookupTable {
  return { name, cells: gridText(rows) }
}

/**
 * Writes down what a design's formulas take for granted: which coin their numbers count, and which
 * score each name means. A change of coins or a rename then leaves them as they were.
 */
function complete(values: JsonObject, game: GameRules, state: Campaign): JsonObject {
  const design = read(designFields, values)
  const written = formulasIn(designFields, design)
  const given = new Set(
    [...givenNames, ...resultNames, ...Object.keys(game.rulings)].map(keyOfName),
  )
  const scores = uniqBy(outsideNames(design, written), ({ key }) => key)
    .filter(({ key }) => !given.has(key))
    .map(({ key, name }) => {
      const spelt = game.scoreNames(state).find((one) => keyOfName(one) === key) ?? name
      const record = recordCalled(state, 'scores', spelt) ?? recordOf(state, 'scores', spelt)
      const bound = design.scores.find((one) => keyOfName(one.name) === key)
      return bound ?? { name, score: record?.id ?? spelt }
    })
  const coin = written.length > 0 ? design.coin || mainCoin(state.settings.currency).worth : 0
  const fixed = Object.entries({ scores, coin, questions: withKeys(design.questions) })
  const changed = fixed.filter(([key, value]) => !isEqual(value, (design as JsonObject)[key]))
  return { ...withScoresNamed(values), ...Object.fromEntries(changed) }
}

/** A design takes with it the shared tables that it reads, so that a copy of it stands alone. */
function withTables(design: ShippedDesign, shared: readonly LookupTable[]): JsonObject {
  const values = design as JsonObject
  const names = formulasIn(designFields, values).flatMap((written) => written.names)
  const tables = shared.filter(({ name }) =>
    names.some(({ key, args }) => args && key === keyOfName(name)),
  )
  return tables.length > 0 ? { ...values, tables: [...tables, ...(design.tables ?? [])] } : values
}

interface ShippedDesigns {
  /** Each becomes the activity "rule set's id/key", and an example that the GM can copy. */
  designs: Readonly<Record<string, ShippedDesign>>
  tables?: readonly LookupTable[]
  /** The games whose characters can use them too. */
  openTo?: readonly RuleSet[]
}

/**
 * Adds activities that are data to a rule set, and lets the GM copy them and write more. Their
 * formulas are parsed when `activities` or `examples` is first read, which spreading the result does.
 */
export function withDesigns(
  ruleSet: RuleSet,
  { designs, tables = [], openTo }: ShippedDesigns,
): RuleSet {
  const game = gameOf(ruleSet, openTo)
  const examples = once(() =>
    Object.entries(designs).map(([key, one]) => ({ key, values: withTables(one, tables) })),
  )
  const activities = once(() => [
    ...ruleSet.activities,
    ...examples().map(({ key, values }) =>
      designed(`${ruleSet.id}/${key}`, values, game, { isInMainCoin: true }),
    ),
  ])
  const suggest = ({ state }: Scope): string[] => game.scoreNames(state)
  const { score, checkList } = designFields
  return {
    ...ruleSet,
    get activities() {
      return activities()
    },
    designer: {
      fields: {
        ...designFields,
        score: { ...score, suggest },
        checkList: {
          ...checkList,
          of: { ...checkList.of, score: { ...checkList.of.score, suggest } },
        },
      },
      get examples() {
        return examples().map(({ values }) => values)
      },
      complete: (values, state) => complete(values, game, state),
      faults: (values, state) => faultsInDesign(read(designFields, values), game, state),
      names: (values, state) => namesFor(read(designFields, values), game, state),
      activity: ({ id, values }) => designed(`${ruleSet.id}/${id}`, values, game),
    },
  }
}
