import { Refusal } from '../../refusal'
import { rowAsText, type Grid } from './grid'
import { guessLayout, unreadColumns, type Layout } from './layout'
import { readGrids } from './read'
import { quoted } from './quoted'
import { PLAINLY_NO_STOCK } from './reading'
import { readStock, type StockPreview } from './stock'
import { inOneUnit } from './units'
import { matchHeader } from './headers'

/** A file's stock, and a sentence for each line or column that is no part of it. */
interface StockFile {
  lots: StockPreview['rows']
  remarks: string[]
}

interface GridWithLayout {
  grid: Grid
  layout: Layout
}

function stockOf(
  { grid, layout }: GridWithLayout,
  preview: StockPreview,
  all: StockPreview['rows'],
): StockFile {
  const { totals, skipped, problem = layout.doubt } = preview
  const { rows, flags } = inOneUnit(preview, all)
  const at = (line: number): string =>
    grid.format === 'xlsx' ? `Sheet ${quoted(grid.name)}, row ${line}` : `Line ${line}`
  if (problem && !grid.note?.passedOver) {
    const where = grid.note ? `${at(grid.note.line)}: ` : ''
    const fix = 'Head the columns Owner, Item and Quantity, once each.'
    throw new Refusal('sheet/unclear-columns', `${where}${problem} ${fix}`)
  }
  const [flag] = flags
  if (flag) {
    const fixes = flag.fixes.filter(Boolean).map(quoted).join(' or ')
    const isAmount = ['quantity', 'character', 'item'].includes(
      layout.columns[flag.column]?.role ?? '',
    )
    const fix = fixes
      ? `Write ${fixes}, or remove the row.`
      : isAmount
        ? 'Write a number, such as 3.'
        : 'Correct or remove the row.'
    // A cause of two sentences has already said what to do.
    const said = /[^”]\. [^“”]+\.$/.test(flag.cause) ? flag.cause : `${flag.cause} ${fix}`
    throw new Refusal('sheet/doubtful-cell', `${at(flag.line)}: ${said}`)
  }
  const wrong = totals.checks.find((check) => !check.agrees)
  if (wrong) {
    throw new Refusal(
      'sheet/total-differs',
      `${at(wrong.line)}: the total is ${wrong.stated}, but the quantities add up to ${wrong.counted}. Correct or remove the total.`,
    )
  }
  const passed = skipped
    .filter(({ why }) => !PLAINLY_NO_STOCK.includes(why))
    .map(
      ({ row, line, why }) => `${at(line)}: passed over ${quoted(rowAsText(grid, row))}. ${why}.`,
    )
  const unread = (rows.length > 0 ? unreadColumns(grid, layout) : []).map(
    (label) =>
      `${at(grid.rows[Math.max(0, layout.headerRow)]?.line ?? 1)}: left out the column ${quoted(label)}.`,
  )
  return { lots: rows, remarks: [...unread, ...passed] }
}

/** The stock of each of several sheets that are read together. */
function stocksOf(sheets: GridWithLayout[]): (StockFile & { name: string })[] {
  const read = sheets.map((sheet) => ({ sheet, preview: readStock(sheet.grid, sheet.layout) }))
  const all = read.flatMap(({ preview }) => preview.rows)
  return read.map(({ sheet, preview }) => ({
    name: sheet.grid.name,
    ...stockOf(sheet, preview, all),
  }))
}

/** How plainly a sheet's header says that it is stock: 0, 1 or 2. */
function plainness({ columns, headerRow }: Layout): number {
  const named = columns.filter(({ role, label }) => matchHeader(label, 'stock')?.role === role)
  if (headerRow < 0 || !named.some(({ role }) => role === 'name')) return 0
  if (named.some(({ role }) => role === 'quantity')) return 2
  return columns.some(({ role }) => role === 'character' || role === 'quantity') ? 1 : 0
}

/** A file's stock with no preview: whatever a preview would ask about is refused. */
export async function stockOfFile(bytes: Uint8Array): Promise<StockFile> {
  const all = (await readGrids(bytes)).map((grid) => ({ grid, layout: guessLayout(grid, 'stock') }))
  if (all.every(({ grid }) => grid.format !== 'xlsx')) {
    const parts = stocksOf(all)
    const lots = parts.flatMap((part) => part.lots).sort((a, b) => a.line - b.line)
    const remarks = parts.flatMap((part) => part.remarks)
    if (lots.length === 0 && remarks[0])
      throw new Refusal('sheet/no-stock', `No stock was found. ${remarks[0]}`)
    return { lots, remarks }
  }
  const plainest = Math.max(...all.map(({ layout }) => plainness(layout)))
  const sheets = all.filter(({ layout }) => plainness(layout) === plainest)
  const found = stocksOf(sheets)
  const others = all.filter((sheet) => !sheets.includes(sheet))
  const stock = {
    lots: found.flatMap(({ lots }) => lots),
    remarks: [
      ...others.map(({ grid }) => `Left out the sheet ${quoted(grid.name)}.`),
      ...found.flatMap(({ remarks }) => remarks),
    ],
  }
  if (found.length === 1) return stock
  const names = found.map(({ name }) => quoted(name)).join(', ')
  // Tabs that share an owner may be copies of each other.
  const owners = found.flatMap(({ lots }) => [...new Set(lots.map(({ owner }) => owner))])
  const isOneEach = found.every(({ lots }) =>
    lots.every(({ owner }) => owner && owner === lots[0]?.owner),
  )
  if (plainest > 0 && isOneEach && new Set(owners).size === owners.length) return stock
  // A tab may be named for an owner, a kind of stock or a game session.
  if (plainest > 0 && owners.includes('')) {
    throw new Refusal(
      'sheet/unclear-owners',
      `The sheets ${names} do not all say whose stock they list. Add an Owner column, or a first row such as “Owner: Tam”.`,
    )
  }
  throw new Refusal(
    'sheet/several-sheets',
    `The stock could be on any of the sheets ${names}. Save the one you want as a file of its own.`,
  )
}
