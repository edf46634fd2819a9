import { type Grid, type GridRow, isFilled, textOf } from './grid'
import { type Column, columnsWith, type Layout, tableOf } from './layout'
import type { SimilarSpellings } from './spellings'
import { REPEATABLE, type Role } from './headers'

/** What the GM changed in the preview. Rows and columns are indexes; later entries win. */
export interface Corrections {
  roles?: ({ column: number; role: Role } & Partial<Column>)[]
  cells?: { row: number; column: number; text: string }[]
  merges?: { of: SimilarSpellings['of']; from: string[]; to: string }[]
  skipRows?: number[]
  /** Rows to read as data although they look like a total or a header. */
  keepRows?: number[]
}

/** A cell in doubt. What it belongs to is left out of the result until it is fixed. */
export interface Flag {
  row: number
  line: number
  column: number
  text: string
  /** A whole sentence. */
  cause: string
  /** Texts that could replace the cell's. */
  fixes: string[]
}

interface SkippedRow {
  row: number
  line: number
  why: string
}

/** The reasons for skipping a row that nobody would miss. Any other is brought to the GM's notice. */
export const PLAINLY_NO_STOCK = [
  'Title',
  'Heading',
  'Total',
  'Repeats the header',
  'No item',
  'None held',
  'Left out',
]

export interface Preview<Entry> {
  rows: (Entry & { row: number; line: number })[]
  flags: Flag[]
  skipped: SkippedRow[]
  similar: SimilarSpellings[]
  /** The layout's columns with the GM's corrections. */
  columns: Column[]
  /** Why nothing can be read until a column is given a role. */
  problem?: string
}

export interface DataRow extends GridRow {
  row: number
}

/** One pass over a corrected table, gathering flags and skipped rows for a preview. */
export class Reading {
  readonly table: Grid
  readonly columns: Column[]
  readonly data: DataRow[] = []
  readonly kept: Set<number>
  /** Rows that the GM left out. They may still name the owner of the rows below. */
  readonly leftOut: DataRow[] = []
  /** The text of each row above the table. */
  readonly titles: string[] = []
  private readonly flags: Flag[] = []
  private readonly skipped: SkippedRow[] = []
  private readonly fixed = new Set<string>()
  private readonly renames = { name: new Map<string, string>(), owner: new Map<string, string>() }

  constructor(grid: Grid, layout: Layout, corrections: Corrections) {
    this.table = tableOf(grid, layout)
    this.kept = new Set(corrections.keepRows)
    this.columns = correctedColumns(layout.columns, corrections)
    for (const { of, from, to } of corrections.merges ?? []) {
      const renames = this.renames[of]
      for (const [old, now] of renames) if (from.includes(now)) renames.set(old, to)
      for (const old of from) renames.set(old, to)
    }
    // Naming each field is several times as fast as a spread, which counts in a sheet of 50,000 rows.
    const rows = this.table.rows.map(
      ({ line, cells, passedOver, doubt, styles, hidden }, row): DataRow => ({
        line,
        cells: [...cells],
        passedOver,
        doubt,
        styles,
        hidden,
        row,
      }),
    )
    for (const { row, column, text } of corrections.cells ?? []) {
      const cells = rows[row]?.cells
      if (cells && column < this.table.width) cells[column] = text
      this.fixed.add(`${row}:${column}`)
    }
    const left = new Set(corrections.skipRows)
    const header = rows[layout.headerRow]?.cells
    const hasTitles = !header && this.table.width > 1
    for (const row of rows) {
      if (row.row === layout.headerRow) continue
      const isLone = hasTitles && this.data.length === 0 && isTitle(row, rows[row.row + 1])
      const repeats = header?.every((cell, column) => textOf(cell) === textOf(row.cells[column]))
      const why = this.table.note?.passedOver ?? row.passedOver ?? this.strike(row)
      if (left.has(row.row)) {
        this.skip(row, 'Left out')
        if (row.row > layout.headerRow) this.leftOut.push(row)
      } else if (this.kept.has(row.row)) this.data.push(row)
      else if (row.row < layout.headerRow || isLone) {
        this.titles.push(row.cells.filter(isFilled).map(textOf).join(' '))
        this.skip(row, 'Title')
      } else if (repeats) this.skip(row, 'Repeats the header')
      else if (why) this.skip(row, why)
      else this.data.push(row)
    }
  }

  /** A row whose name is struck out is passed over. Any other cell that is struck out is blank. */
  private strike(row: DataRow): string | undefined {
    if (!row.styles) return undefined
    const struck = this.columns.flatMap((_, column) =>
      row.styles?.[column] === 'struck' && !this.isFixed(row, column) ? [column] : [],
    )
    const named = Math.max(0, this.columnOf('name'), this.columnOf('title'))
    if (struck.includes(named)) return 'Struck out'
    for (const column of struck) row.cells[column] = ''
    return undefined
  }

  columnOf(role: Role): number {
    return columnsWith(this.columns, role)[0] ?? -1
  }

  text(row: DataRow, role: Role): string {
    const column = this.columnOf(role)
    return column < 0 ? '' : textOf(row.cells[column])
  }

  isFixed(row: DataRow, column: number): boolean {
    return this.fixed.size > 0 && this.fixed.has(`${row.row}:${column}`)
  }

  merged(of: SimilarSpellings['of'], text: string): string {
    // Macs save É as two characters, and web pages paste spaces that do not break.
    const plain = text.normalize('NFC').replaceAll('\u00a0', ' ')
    return this.renames[of].get(plain) ?? plain
  }

  skip({ row, line }: DataRow, why: string): void {
    this.skipped.push({ row, line, why })
  }

  flag({ row, line, cells }: DataRow, column: number, cause: string, fixes: string[] = []): void {
    this.flags.push({ row, line, column, text: textOf(cells[column]), cause, fixes })
  }

  preview<Entry>(rows: Preview<Entry>['rows'], similar: SimilarSpellings[]): Preview<Entry> {
    const skipped = this.skipped.toSorted((a, b) => a.row - b.row)
    const flags = this.flags.toSorted((a, b) => a.row - b.row)
    return { rows, flags, skipped, similar, columns: this.columns }
  }

  lacking<Entry>(what: string): Preview<Entry> {
    return { ...this.preview<Entry>([], []), problem: `No column holds the ${what}.` }
  }
}

function isTitle(row: DataRow, next: DataRow | undefined): boolean {
  return (
    row.cells.filter(isFilled).length === 1 && isFilled(row.cells[0]) && isFilled(next?.cells[0])
  )
}

function correctedColumns(guessed: Column[], { roles = [] }: Corrections): Column[] {
  const columns = guessed.map((column) => ({ ...column }))
  for (const { column, ...change } of roles) {
    const target = columns[column]
    if (!target) continue
    for (const other of columns) {
      if (other.role === change.role && !REPEATABLE.includes(other.role)) other.role = 'ignore'
    }
    Object.assign(target, change)
  }
  return columns
}
