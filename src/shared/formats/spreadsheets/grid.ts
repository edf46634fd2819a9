import { Refusal } from '../../refusal'

/** Only a workbook stores numbers as numbers; all else is text, exactly as it was written. */
export type Cell = string | number

export interface GridRow {
  /** Where the row starts in the file, from 1. A header that the reader supplied has 0. */
  line: number
  cells: Cell[]
  /** Why a note's own layout says that the row is not stock. The GM may still have it read. */
  passedOver?: string
  /** Why a typed line was given no quantity, in whole sentences. */
  doubt?: string
  /** How each of a Markdown table's cells was set. */
  styles?: ('bold' | 'italic' | 'struck' | undefined)[]
  /** Its comments and spoilers. */
  hidden?: string
}

/** A sheet's rows that are not empty. Rows may differ in length. */
export interface Grid {
  /** The worksheet's name, or the heading over a note's table. Empty for other text. */
  name: string
  format: 'csv' | 'xlsx' | 'markdown' | 'list'
  separator?: string
  /** For a table in a note: where it starts, and what the headings above say of it. */
  note?: { line: number; hasHeader: boolean; owner: string; passedOver?: string }
  rows: GridRow[]
  width: number
}

export type SpreadsheetKind = 'stock' | 'books' | 'characters'

export const SHEET_LIMITS = {
  fileBytes: 10 * 2 ** 20,
  unpackedBytes: 50 * 2 ** 20,
  rows: 50_000,
  columns: 200,
  tables: 200,
  workbookCells: 2_000_000,
} as const

export function tooLarge(limit: keyof typeof SHEET_LIMITS): Refusal {
  const most = SHEET_LIMITS[limit]
  const cause = {
    fileBytes: `The file is larger than ${most / 2 ** 20} MB`,
    unpackedBytes: `The workbook unpacks to more than ${most / 2 ** 20} MB`,
    rows: `The sheet has more than ${most.toLocaleString('en')} rows`,
    columns: `The sheet has more than ${most} columns`,
    tables: `The note has more than ${most} tables`,
    workbookCells: `The workbook spans more than ${most.toLocaleString('en')} cells`,
  }[limit]
  return new Refusal('sheet/too-large', `${cause}. Import it in smaller parts.`)
}

export function textOf(cell: Cell | undefined): string {
  return String(cell ?? '').trim()
}

export function isFilled(cell: Cell | undefined): boolean {
  return textOf(cell) !== ''
}

/** Empty, or only a dash. */
export function isBlank(cell: Cell | undefined): boolean {
  return /^[-–—−]*$/.test(textOf(cell))
}

export function makeGrid(source: Omit<Grid, 'width'>): Grid {
  const rows = source.rows.filter((row) => row.cells.some(isFilled))
  const width = rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(isFilled) + 1), 0)
  if (rows.filter((row) => row.line > 0).length > SHEET_LIMITS.rows) throw tooLarge('rows')
  if (width > SHEET_LIMITS.columns) throw tooLarge('columns')
  return { ...source, rows, width }
}

/** Columns become rows, whose `line` is the column's number. */
export function transpose(grid: Grid): Grid {
  const rows = Array.from({ length: grid.width }, (_, column) => ({
    line: column + 1,
    cells: grid.rows.map((row) => row.cells[column] ?? ''),
  }))
  return makeGrid({ ...grid, rows })
}

/** A row's filled cells on one line. A list's row is shown without the owner and count that it was given. */
export function rowAsText({ rows, format }: Grid, row: number): string {
  const cells = rows[row]?.cells ?? []
  const shown =
    format === 'list' && cells.length > 2
      ? cells.filter((cell, at) => at > 0 && cell !== '1')
      : cells
  return shown.filter(isFilled).join(' · ')
}

export function notASheet(): Refusal {
  return new Refusal(
    'sheet/unknown-format',
    'This file is not CSV, text or an .xlsx workbook. Save it as .xlsx or CSV from your spreadsheet, without a password.',
  )
}
