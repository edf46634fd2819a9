import { nameKey } from '../../words'
import { CHARACTER_COLUMNS, DATA } from './export-columns'
import { isFilled, textOf, type Cell, type Grid } from './grid'
import type { Column, Layout } from './layout'
import { decimalMarkOf, readQuantity, type DecimalMark } from './quantity'
import { quoted } from './quoted'
import { Reading, type Corrections, type Preview } from './reading'
import { fold } from './fold'
import { totalSubject } from './total-words'

export interface SheetValue {
  column: number
  label: string
  /** The key of the sheet field that the label matched. */
  field: string | undefined
  text: string
  /** The text as a number, if it is one beyond doubt. */
  number: number | undefined
}

export interface SpreadsheetCharacter {
  name: string
  player: string
  ruleSet: string
  /** Filled cells only. */
  values: SheetValue[]
}

function signedNumber(cell: Cell | undefined, mark: DecimalMark | undefined): number | undefined {
  if (typeof cell === 'number') return cell
  const size = textOf(cell).replace(/^[-−–]/, '')
  const amount = readQuantity(size.replace(/ ?%$/, ''), mark)
  if (!/[\d０-９¼-¾]/.test(size) || 'cause' in amount) return undefined
  return size === textOf(cell) ? amount.value : 0 - amount.value
}

/** Whether Athanor wrote the sheet, so that its names and its lists are taken as they stand. */
export function isCharacterExport(columns: readonly Column[]): boolean {
  const has = (label: string): boolean => columns.some(({ field }) => field === label)
  return has(DATA) || (has(CHARACTER_COLUMNS.dice) && has(CHARACTER_COLUMNS.retired))
}

export function readCharacters(
  grid: Grid,
  layout: Layout,
  corrections: Corrections = {},
): Preview<SpreadsheetCharacter> {
  const reading = new Reading(grid, layout, corrections)
  const nameColumn = reading.columnOf('name')
  if (nameColumn < 0) return reading.lacking('names')
  const mark = layout.decimalMark ?? decimalMarkOf(reading.table.rows.flatMap((row) => row.cells))
  const characters = new Map<string, Preview<SpreadsheetCharacter>['rows'][number]>()
  const isExport = isCharacterExport(reading.columns)
  for (const row of reading.data) {
    const name = reading.merged('name', reading.text(row, 'name'))
    const key = isExport ? nameKey(name) : fold(name) || name
    if (!name) {
      if (row.cells.filter(isFilled).length > 1)
        reading.flag(row, nameColumn, 'The name is missing.')
      else reading.skip(row, 'No name')
    } else if (
      totalSubject(name) === '' &&
      !(isExport && reading.text(row, 'ruleSet')) &&
      !reading.kept.has(row.row)
    ) {
      reading.skip(row, 'Total')
    } else if (characters.has(key)) {
      reading.flag(row, nameColumn, `${quoted(name)} is listed twice.`)
    } else {
      const values = reading.columns.flatMap(({ role, label, field }, column) => {
        const cell = row.cells[column]
        if (role !== 'value' || !isFilled(cell)) return []
        return [{ column, label, field, text: textOf(cell), number: signedNumber(cell, mark) }]
      })
      const [player, ruleSet] = [reading.text(row, 'player'), reading.text(row, 'ruleSet')]
      characters.set(key, { name, player, ruleSet, values, row: row.row, line: row.line })
    }
  }
  return reading.preview<SpreadsheetCharacter>([...characters.values()], [])
}
