import QuickLRU from 'quick-lru'
import { roll, type Procedure } from '../dice/procedure'
import { rollsOf, rowForTotal, type TableRow } from '../dice/table'
import {
  previewPastedTable,
  type PastedTable,
  type TableReading,
  type TableSize,
} from '../formats/pasted-table'
import { field, type TextField } from '../forms/fields'
import type { JsonObject } from '../json'
import { Refusal } from '../refusal'
import { remembered } from '../remembered'
import type { Consequence } from './consequences'

const mostRows = 200
/** The text has room for the most rows at their longest, with all their markup escaped. */
const size: TableSize = { longestRow: 1000, characters: 500_000 }

const recent = new QuickLRU<string, TableReading>({ maxSize: 8 })

/** The editor asks after every keystroke, and most of those leave the tables as they were. */
export function readOutcomeTable(text: string): TableReading {
  let reading = recent.get(text)
  if (!reading) recent.set(text, (reading = previewPastedTable(text, size)))
  return reading
}

export const rollsField = field.text({
  label: 'On a roll of',
  required: true,
  placeholder: '1-3',
  check: (text) => (rollsIn(text) ? null : 'Write a roll or a range, like 4, 1-3 or 21+.'),
})

type Range = Pick<TableRow<unknown>, 'min' | 'max'>

export function rollsIn(text: string): Range | undefined {
  const [, end, above] = /^(\d{1,4})\s*(?:(\+|or more)|or less)$/i.exec(text) ?? []
  if (end) return above ? { min: Number(end), max: Infinity } : { min: -Infinity, max: Number(end) }
  const [, low, high = low] = /^(\d{1,4})(?:\s*(?:[-–—]|to)\s*(\d{1,4}))?$/.exec(text) ?? []
  const [min = 0, max = 0] = [low, high].map((digits) => (digits === '00' ? 100 : Number(digits)))
  return low && min <= max ? { min, max } : undefined
}

function faultIn(text: string, values: JsonObject, rowsKey: string): string | null {
  const { table, fault } = readOutcomeTable(text)
  if (fault !== undefined || !table) return fault ?? null
  const { dice, rows, byTotal } = table
  if (rows.length > mostRows) return `Use at most ${mostRows} rows.`
  if (byTotal && values.checks === 'none')
    return 'These rows go by a check’s total, but the activity has no check. Choose one under Checks, or head the rows with plain dice that can roll them all.'
  const isCovered = (total: number): boolean =>
    byTotal || !Number.isFinite(total) || rows.some(({ min, max }) => min <= total && total <= max)
  const stray = (values[rowsKey] as readonly { rolls: string }[]).find(({ rolls }) => {
    const range = rollsIn(rolls)
    return range && !(isCovered(range.min) && isCovered(range.max))
  })
  return stray ? `A consequence below is on ${stray.rolls}, which ${dice} cannot roll.` : null
}

/** A book's table often has a row for every total, of which a table for success meets only some. */
function unreachedRows(text: string, { checks, target, under }: JsonObject): string | undefined {
  const { table } = readOutcomeTable(text)
  if (!table?.byTotal || checks === 'none' || checks === 'graded' || under) return undefined
  const last = table.rows.slice(0, -1).findLastIndex(({ max }) => max < Number(target))
  if (last < 0) return undefined
  return `A total under ${Number(target)} fails the check, so the rows up to “${rollsOf(table, last)}” never come up here. Lower the target to use them all.`
}

/** A pasted table, whose consequences are the list under `rowsKey`. */
export function tableField(
  rowsKey: string,
  spec: Pick<TextField, 'label' | 'help' | 'when'>,
  { isForSuccess = false }: { isForSuccess?: boolean } = {},
): TextField {
  return field.text({
    ...spec,
    long: true,
    longest: size.characters,
    placeholder: '1-3 Nothing comes of it\n4-6 A rival takes an interest',
    check: (text, values) => faultIn(text, values, rowsKey),
    readsAs: (text, values) => ({
      reading: readOutcomeTable(text),
      remark: isForSuccess ? unreachedRows(text, values) : undefined,
    }),
  })
}

export interface OutcomeTable extends PastedTable {
  consequences: readonly TableRow<Consequence>[]
}

/** In a table that goes by a total, the first and last rows run on, and so does what they do. */
function runningOn({ rows, byTotal }: PastedTable, { min, max }: Range): Range {
  if (!byTotal) return { min, max }
  const [first, last] = [rows[0], rows.at(-1)]
  return { min: min === first?.min ? -Infinity : min, max: max === last?.max ? Infinity : max }
}

export function outcomeTable(
  text: string,
  consequences: readonly (Consequence & { rolls: string })[],
): OutcomeTable | null {
  if (text === '') return null
  const { table, fault } = readOutcomeTable(text)
  if (fault !== undefined || !table) throw new Refusal('table/unreadable', fault ?? '')
  return {
    ...table,
    consequences: consequences.flatMap(({ rolls, ...result }) => {
      const range = rollsIn(rolls)
      return range ? [{ ...runningOn(table, range), result }] : []
    }),
  }
}

/** The totals after which one of these consequences begins or stops. */
export function edgesOf(consequences: readonly Range[]): number[] {
  const edges = consequences.flatMap(({ min, max }) => [min - 1, max]).filter(Number.isFinite)
  return [...new Set(edges)].sort((a, b) => a - b)
}

/** The rolls after which a table begins or stops delaying or ending the work. */
export const turningPoints: (table: OutcomeTable) => number[] = remembered(({ consequences }) =>
  edgesOf(consequences.filter(({ result }) => result.kind === 'delay' || result.kind === 'fail')),
)

export interface DrawnRow {
  text: string
  consequences: Consequence[]
}

/** `checkTotal` is the total of the latest check. A table that goes by it needs no roll. */
export function* drawFrom(
  table: OutcomeTable,
  name: string,
  checkTotal: number | undefined,
  cuts: number[] = [],
): Procedure<DrawnRow> {
  const total =
    (table.byTotal ? checkTotal : undefined) ??
    (yield* roll(table.dice, name, {
      world: true,
      ...(cuts.length > 0 ? { cuts } : { detail: true }),
    }))
  const met = table.consequences.filter(({ min, max }) => min <= total && total <= max)
  return {
    text: rowForTotal(table.rows, total)?.result ?? '',
    consequences: met.map(({ result }) => result),
  }
}
