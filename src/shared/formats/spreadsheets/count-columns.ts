import { memoize } from 'es-toolkit'
import { isCoin } from './coins'
import { isBlank, textOf } from './grid'
import type { Layout } from './layout'
import { decimalMarkOf, readQuantity, type DecimalMark } from './quantity'
import type { DataRow, Reading } from './reading'
import { RunningSums } from './stock-totals'

/** A column of counts. */
export interface CountColumn {
  column: number
  mark: DecimalMark | undefined
  sums: RunningSums
}

/** A column's own numbers decide its decimal mark; failing that, the rest of the sheet's do. */
export function countColumnsOf({ table, columns }: Reading, layout: Layout): CountColumn[] {
  const rows = table.rows.slice(layout.headerRow + 1).map((row) => row.cells)
  const sheetMark = memoize(() => decimalMarkOf(rows.flat()))
  return columns.flatMap(({ role, label }, column) => {
    if (!['quantity', 'character', 'item', 'total'].includes(role)) return []
    // A mark can only settle a number that has one.
    const cells = rows.map((row) => row[column]).filter((cell) => /[.,]/.test(textOf(cell)))
    if (cells.length === 0) return [{ column, mark: layout.decimalMark, sums: new RunningSums() }]
    // A decimal would not end in 0 as "1,200" does, but semicolons suggest decimal commas.
    const isRound =
      table.separator !== ';' &&
      cells.some((cell) => /^[1-9]\d{0,2},\d\d0$/.test(textOf(cell))) &&
      !cells.some((cell) => /,\d\d?$/.test(textOf(cell)))
    const isCoins =
      table.separator !== ';' && isCoin(label) && cells.some((cell) => /,\d{3}$/.test(textOf(cell)))
    const usual = isRound || isCoins ? '.' : undefined
    const mark = layout.decimalMark ?? decimalMarkOf(cells) ?? sheetMark() ?? usual
    return [{ column, mark, sums: new RunningSums() }]
  })
}

/** The number in a row's cell, if it holds one. */
export function statedIn(
  row: DataRow,
  { column, mark }: CountColumn,
): { value: number; unit: string } | undefined {
  const amount = readQuantity(row.cells[column], mark)
  return !isBlank(row.cells[column]) && 'value' in amount ? amount : undefined
}
