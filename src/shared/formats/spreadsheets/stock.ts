import { isEqual, memoize, once, sumBy } from 'es-toolkit'
import { coinsIn, isCoin, isMoneyWord } from './coins'
import { countColumnsOf, statedIn, type CountColumn } from './count-columns'
import { readEntry, type Entry } from './lists/entry'
import { STOCK_HEADER } from './export-columns'
import { isBlank, isFilled, textOf, type Cell, type Grid } from './grid'
import { columnsWith, type Layout } from './layout'
import { readEntries } from './lists/split-line'
import { detailsOf, isNoLongerHeld } from './lot-details'
import { followOwners } from './owners'
import { readQuantity, withoutRoundingError } from './quantity'
import { quoted } from './quoted'
import { Reading, type Corrections, type DataRow, type Preview } from './reading'
import { Sections } from './sections'
import { similarSpellings } from './spellings'
import { totalsOf, type StockTotals, type TotalCheck } from './stock-totals'
import { checkOf, checksOfTotal } from './total-rows'
import { inOneUnit } from './units'
import { fold } from './fold'

/** Texts are empty where the sheet gives none. */
export interface SpreadsheetLot {
  owner: string
  name: string
  quantity: number
  /** What followed the number: "lb" in "2 lb". The lots of one name share it, or have none. */
  unit: string
  kind: string
  /** A date as it was written, for the campaign's calendar to read. */
  spoils: string
  source: string
  note: string
  secret: string
  /** The value of one, as it was written: "100 gp". */
  price?: string
  /** The value of the whole lot, where the sheet gives only that. */
  worth?: string
  /** Only Athanor's own exports have these cells. */
  exported?: ExportedCells
}

interface ExportedCells {
  ownerIs: string
  /** It is empty if the row has no data to go with it. Its powers are then in its note. */
  powers: string
  data: string
}

export interface StockPreview extends Preview<SpreadsheetLot> {
  totals: StockTotals
  /** The rows of an export that name an owner and no item, such as an empty store. */
  bare: { row: number; line: number; owner: string; exported: ExportedCells }[]
}

class StockReading extends Reading {
  readonly lots: StockPreview['rows'] = []
  readonly bare: StockPreview['bare'] = []
  readonly checks: TotalCheck[] = []
  private readonly counters: CountColumn[]
  private readonly held: CountColumn[]
  private readonly isExport: boolean
  private readonly headerLength: number
  private readonly ownerOf: (row: DataRow) => string | undefined
  private readonly folded = memoize(fold)
  private readonly sections: Sections

  constructor(grid: Grid, layout: Layout, corrections: Corrections) {
    super(grid, layout, corrections)
    this.counters = countColumnsOf(this, layout)
    this.held = this.counters.filter(({ column }) => this.columns[column]?.role !== 'total')
    const opening = this.columns.slice(0, STOCK_HEADER.length).map((column) => column.label)
    this.isExport = isEqual(opening, STOCK_HEADER) || this.columnOf('data') >= 0
    const header =
      grid.format === 'csv' || grid.note ? this.table.rows[layout.headerRow] : undefined
    this.headerLength = header?.cells.length ?? Infinity
    this.ownerOf = followOwners(this, this.isExport || grid.format === 'list')
    this.sections = new Sections(this)
  }

  read(row: DataRow): void {
    const isKept = this.kept.has(row.row)
    const name = this.text(row, 'name')
    const exported = name ? undefined : this.exportedIn(row)
    if (exported?.ownerIs && this.text(row, 'owner') && !this.text(row, 'quantity')) {
      const owner = this.ownerOf(row) ?? ''
      this.bare.push({ row: row.row, line: row.line, owner, exported })
      return
    }
    const isExported = this.isExport && name && (this.text(row, 'owner') || this.text(row, 'kind'))
    const checks = isKept || isExported ? undefined : checksOfTotal(this, row, this.held)
    // A total above the rows that it sums has nothing to be checked against yet.
    if (checks && this.lots.length > 0) this.checks.push(...checks)
    if (checks) return this.skip(row, 'Total')
    const hasAmount = this.held.some(({ column }) => !isBlank(row.cells[column]))
    if (!isKept && !this.isExport && this.sections.enter(row)) return this.skip(row, 'Heading')
    if ((!name || (isBlank(name) && !this.isExport)) && !hasAmount) {
      if (this.text(row, 'owner')) this.ownerOf(row)
      return this.skip(
        row,
        row.cells.filter((cell) => !isBlank(cell)).length > 1 ? 'Names no item' : 'No item',
      )
    }
    const extra = row.cells.findIndex(
      (cell, column) => column >= this.headerLength && isFilled(cell),
    )
    if (extra >= 0 && this.columns[extra]?.role === 'ignore') {
      const cause = `${quoted(textOf(row.cells[extra]))} lies beyond the last column: a separator may have split a cell.`
      return this.flag(row, extra, cause, [''])
    }
    const owner = this.sections.owner ?? this.ownerOf(row)
    if (owner === undefined) return
    const isGone = !this.isExport && isNoLongerHeld(this.columns, row)
    const why = this.sections.passedOver ?? (isGone ? 'No longer held' : undefined)
    if (why && !isKept) return this.skip(row, why)
    this.readThings(row, owner, name)
  }

  private exportedIn(row: DataRow): ExportedCells | undefined {
    if (this.columnOf('ownerIs') < 0 && this.columnOf('data') < 0) return undefined
    const data = columnsWith(this.columns, 'data')
      .map((column) => textOf(row.cells[column]))
      .join('')
    return { ownerIs: this.text(row, 'ownerIs'), powers: data && this.text(row, 'powers'), data }
  }

  private readThings(row: DataRow, owner: string, name: string): void {
    const [named, quantity] = [this.columnOf('name'), this.columnOf('quantity')]
    const counts = this.held.filter(({ column }) => this.columns[column]?.role !== 'item')
    const isUncounted = counts.length === 0 || (quantity >= 0 && !isFilled(row.cells[quantity]))
    if (name && isUncounted) {
      const entries = this.entriesIn(row, named)
      if (counts.length > 0 && !entries.every((entry) => entry.quantity))
        return this.flag(row, quantity, row.doubt ?? `${quoted(name)} has no quantity.`, ['1', '0'])
      for (const entry of entries) this.readEntry(row, named, owner, entry, counts[0])
    }
    const counters = this.held.filter(
      (counter) => !(name && isUncounted && counts.includes(counter)),
    )
    if (counters.length === 0) return
    const amounts = counters.map((counter) => this.readCell(row, counter, owner, name))
    if (amounts.every((amount) => amount === 0) && !(name && isUncounted))
      this.skip(row, quantity >= 0 && isBlank(row.cells[quantity]) ? 'Has no number' : 'None held')
    const total = this.counters.find((counter) => !this.held.includes(counter))
    const stated = total && quantity < 0 ? statedIn(row, total) : undefined
    // The total of a purse is what its coins are worth.
    if (
      total &&
      stated &&
      !counters.some(({ column }) => isCoin(this.columns[column]?.label ?? ''))
    )
      this.checks.push(
        checkOf(
          row,
          total,
          stated.value,
          withoutRoundingError(sumBy(amounts, (amount) => amount ?? 0)),
        ),
      )
  }

  /** The things in a cell that has no count beside it: "60 sling stones", or "Rope, 2 torches". */
  private entriesIn(row: DataRow, column: number): Entry[] {
    const text = textOf(row.cells[column])
    if (this.isExport || this.table.format === 'list') return [{ name: text }]
    const purse = isMoneyWord(text) ? row.cells.flatMap((cell) => coinsIn(textOf(cell))) : []
    if (purse.length > 0) return purse
    const isList = this.columnOf('item') >= 0
    return text
      .split('\n')
      .flatMap((line) => (line.trim() ? readEntries(line.trim(), isList, false) : []))
  }

  /** Reads one column's count, and returns it. */
  private readCell(
    row: DataRow,
    counter: CountColumn,
    rowOwner: string,
    rowName: string,
  ): number | undefined {
    const { column } = counter
    const { role, label = '' } = this.columns[column] ?? {}
    const owner = role === 'character' ? this.merged('owner', label) : rowOwner
    const name = role === 'item' ? label : rowName
    const text = textOf(row.cells[column])
    const coins = coinsIn(text)
    const isPurse =
      coins.length > 0 && (isCoin(name) ? coins.length > 1 : role === 'item' || isMoneyWord(name))
    if (isPurse || (role === 'character' && this.columnOf('name') < 0)) {
      for (const entry of isPurse ? coins : this.entriesIn(row, column))
        this.readEntry(row, column, owner, entry, counter)
      return undefined
    }
    if (coins.length === 1 && name && !name.split(' ').some(isCoin)) {
      this.flag(
        row,
        column,
        `${quoted(text)} is a sum of money, and no count of ${quoted(name)}.`,
        ['1'],
      )
      return undefined
    }
    // A name beside a count stays as it is written, but for a price or a secret in it.
    const isWhole = this.isExport || this.table.format === 'list' || !/[([]|^\d|[x×] ?\d/.test(name)
    const entry = isWhole ? undefined : readEntry(name, false)
    const isPlain =
      !entry || (entry.quantity !== undefined && entry.quantity !== text && !entry.secret)
    return this.readEntry(
      row,
      column,
      owner,
      isPlain ? { name } : { ...entry, quantity: undefined },
      counter,
      row.cells[column] ?? '',
    )
  }

  private readEntry(
    row: DataRow,
    column: number,
    owner: string,
    entry: Entry,
    counter: CountColumn | undefined,
    cell: Cell = entry.quantity ?? '1',
  ): number | undefined {
    const amount = readQuantity(
      cell,
      counter?.mark ?? (/^\d{1,3},\d\d0$/.test(textOf(cell)) && !counter ? '.' : undefined),
    )
    if (entry.quantity === '') {
      this.flag(row, column, entry.doubt ?? `${quoted(entry.name)} has no quantity.`)
    } else if ('cause' in amount) {
      this.flag(
        row,
        column,
        `${quoted(textOf(cell))} ${amount.cause}.`,
        entry.quantity ? [] : amount.fixes,
      )
    } else if (amount.value === 0) {
      return 0
    } else if (entry.name) {
      const unit = amount.unit || this.text(row, 'unit')
      this.add(row, entry, entry.owner ?? owner, amount.value, unit)
      counter?.sums.add(this.folded(owner), amount.value, unit)
      return amount.value
    } else if (!counter || counter === this.held.find((each) => statedIn(row, each)?.value)) {
      this.flag(
        row,
        Math.max(0, this.columnOf('name')),
        `The quantity ${amount.value} has no item.`,
      )
    }
    return undefined
  }

  private add(row: DataRow, entry: Entry, owner: string, quantity: number, unit: string): void {
    const exported = this.exportedIn(row)
    const details = detailsOf(this.columns, row, this.isExport, !exported?.powers)
    const both = (key: 'note' | 'secret'): string =>
      entry[key] && details[key] ? `${entry[key]}\n${details[key]}` : entry[key] || details[key]
    // The coins of a purse row were themselves read from its note.
    if (isCoin(entry.name) && !this.isExport && coinsIn(details.note).length > 1) details.note = ''
    const worth = details.worth || entry.worth
    const price = details.price || entry.price || (quantity === 1 ? worth : '')
    const lot: StockPreview['rows'][number] = {
      owner,
      quantity,
      unit,
      name: this.merged('name', entry.name),
      kind: this.text(row, 'kind'),
      spoils: this.text(row, 'spoils'),
      source: this.text(row, 'source'),
      note: both('note'),
      secret: both('secret'),
      row: row.row,
      line: row.line,
    }
    if (price) lot.price = price
    else if (worth) lot.worth = worth
    if (exported) lot.exported = exported
    this.lots.push(lot)
  }
}

export function readStock(grid: Grid, layout: Layout, corrections: Corrections = {}): StockPreview {
  const reading = new StockReading(grid, layout, corrections)
  const hasItems = (['name', 'item', 'character'] as const).some(
    (role) => reading.columnOf(role) >= 0,
  )
  if (!hasItems && !grid.note?.passedOver) {
    return { ...reading.lacking<SpreadsheetLot>('items'), totals: totalsOf([], []), bare: [] }
  }
  for (const row of reading.data) reading.read(row)
  const read = reading.preview<SpreadsheetLot>(reading.lots, [])
  const { rows: lots, flags } = inOneUnit(read, read.rows)
  const similar = once(() =>
    (['owner', 'name'] as const).flatMap((of) =>
      similarSpellings(
        of,
        lots.map((lot) => lot[of]),
      ),
    ),
  )
  return {
    ...read,
    rows: lots,
    flags,
    bare: reading.bare,
    totals: totalsOf(lots, reading.checks),
    // It costs more than all the reading, and not every caller wants it.
    get similar() {
      return similar()
    },
  }
}
