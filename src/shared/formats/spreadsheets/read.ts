import { maxBy } from 'es-toolkit'
import { Refusal } from '../../refusal'
import { isTableRule } from '../markdown/blocks'
import { coinsIn, isCoinAbbreviation, withCoinLettersInFull } from './coins'
import { csvRows, splitRows } from './csv'
import { isAmount } from './lists/entry'
import {
  isFilled,
  makeGrid,
  notASheet,
  SHEET_LIMITS,
  textOf,
  tooLarge,
  type Cell,
  type Grid,
  type GridRow,
  type SpreadsheetKind,
} from './grid'
import { noteGrids } from './lists/note'
import { NUMBER_IN_WORDS } from './number-words'
import { isQuantityLike, MEASURE, PORTION } from './quantity'
import { BULLET } from './lists/typed-line'
import { matchHeader } from './headers'

const SEPARATORS = ['\t', ';', ',', '|']
const SAMPLE_ROWS = 50
const SAMPLE_LENGTH = 100_000

/** "twenty arrows", but not "twenty bags". */
const THING_COUNTED_IN_WORDS = new RegExp(
  String.raw`^(?!${NUMBER_IN_WORDS}(?: (?:${MEASURE}|${PORTION}))?$)${NUMBER_IN_WORDS} \p{L}`,
  'iu',
)

/** Whether a cell is only a count. In "340 gp, 2 garnets" the numbers are not cells of their own. */
function isCount(text: string): boolean {
  if (isAmount(text)) return true
  return (
    isQuantityLike(text) && !/\d.* \p{L}| .* /u.test(text) && !THING_COUNTED_IN_WORDS.test(text)
  )
}

function headerWords(cells: Cell[], kind: SpreadsheetKind): number {
  if (cells.length < 2) return 0
  const isHeading = (cell: Cell): boolean =>
    matchHeader(cell, kind)?.exact === true ||
    (kind === 'stock' && isCoinAbbreviation(textOf(cell)))
  return cells.slice(0, SHEET_LIMITS.columns).filter(isHeading).length
}

function isTable(rows: GridRow[], separator: string, kind: SpreadsheetKind): boolean {
  const lines = rows.map((row) => row.cells.join(separator).trim())
  if (lines.filter((line) => BULLET.test(line)).length * 2 > lines.length) return false
  const records = rows.filter(({ cells }, index) => {
    if (cells.filter(isFilled).length < 2) return false
    if (separator === '\t') return true
    if (kind !== 'stock') return separator !== ',' || !lines[index]?.includes(', ')
    const isDecimalComma =
      separator === ',' && /^[^,]*(?:^|[ x×(])\d+,\d+(?:\D[^,]*)?$/.test(lines[index] ?? '')
    const line = lines[index] ?? ''
    // "340g" weighs the thing beside it, unless every cell of the line has a count of its own.
    const allCounted = cells.every((cell) => /^(?:\d|an? )/i.test(textOf(cell)))
    const isCoins = (text: string): boolean =>
      coinsIn(allCounted ? withCoinLettersInFull(text) : text).length > 0
    const counts = cells.filter((cell) => isCount(textOf(cell)) && !isCoins(textOf(cell)))
    const isThousands =
      separator === ',' && /\d,\d{3}(?!\d)/.test(line) && /, |\d ?[gscpe]p\b/i.test(line)
    // In "Tam: rope, 2 vials" and "340 gp, 2 rations", what looks like a count is a thing.
    const isList =
      /^\d+ ?\p{L}|: | [-–—] /u.test(textOf(cells[0] ?? '')) &&
      line.includes(`${separator} `) &&
      counts.every((cell) => /\d \p{L}{4}/u.test(textOf(cell)))
    return !isDecimalComma && !isThousands && !isList && counts.length > 0
  })
  const hasHeadings =
    lines.some((line) => line.endsWith(':')) &&
    rows.every(
      ({ cells }) =>
        cells.length < 3 || cells.slice(1).some((cell) => String(cell).startsWith(' ')),
    )
  return !hasHeadings && records.length > 0 && records.length * 2 >= rows.length
}

/** The separator that uncovers a header, or else one that gives columns. A typed list has none. */
function separatorOf(text: string, kind: SpreadsheetKind): string | undefined {
  // Some programs write lines that begin with # above the header.
  const sample = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/^(?:# [^,;\t\n]*\n)+/, '')
    .replace(/[\u00a0\u202f]/g, ' ')
  const trials = SEPARATORS.map((separator) => {
    const { rows } = splitRows(sample, separator, SAMPLE_ROWS)
    const headers = rows.map(({ cells }) => headerWords(cells, kind))
    return { separator, rows, headers: Math.max(0, ...headers), opensWithHeader: headers[0] }
  })
  const best = maxBy(trials, (trial) => trial.headers)
  // In a note, a line such as "Gear, treasure and notes" heads no columns.
  const marked = sample.match(/^(?:#+|[-*•]) /gm)?.length ?? 0
  const split = best?.rows.filter(({ cells }) => cells.length > 1).length ?? 0
  if (best && best.headers >= 2 && marked < split) return best.separator
  if (marked > 1) return undefined
  const table = trials.find(({ rows, separator }) => isTable(rows, separator, kind))
  return (table ?? trials.find((trial) => trial.opensWithHeader))?.separator
}

/** Text that has columns from top to bottom, if it is such. */
function columnsOf(text: string, lines: string[], kind: SpreadsheetKind): Grid | undefined {
  const csv = (body: string, separator: string): Grid =>
    makeGrid({ name: '', format: 'csv', separator, rows: csvRows(body, separator) })
  const [declaration, declared] = /^"?sep=([^"\r\n])"?[,;\t]*(?=[\r\n])/i.exec(text) ?? []
  if (declaration && declared) return csv(text.slice(declaration.length), declared)
  const rule = lines.findIndex((line) => isTableRule(line.replace(/^[> ]+/, '')))
  // A quoted cell of a CSV file may hold a table of its own.
  const isQuoted = lines.slice(0, rule).some((line) => /,"|^"(?:[^"]*$|.*",)/.test(line))
  if (rule > 0 && !isQuoted && headerWords(lines[0]?.split(',') ?? [], kind) < 2) return undefined
  const isBarred =
    lines.filter((line) => /^\s*\|.*\|/.test(line)).length * 2 > lines.filter(Boolean).length
  if (isBarred && !/^\s*\|\|/m.test(text)) return undefined
  const separator = separatorOf(text, kind)
  if (separator) return csv(text, separator)
  const heading = matchHeader(lines[0], kind)
  const isOneColumn =
    kind === 'stock'
      ? /^(?:items?|names?)$/i.test(lines[0] ?? '') && !/\d|^[-*•] /m.test(text)
      : heading?.exact && /^[^:\d#]*$/.test(lines[0] ?? '')
  if (isOneColumn) return csv(text, '\t')
  // Columns lined up with spaces, as in a chat message.
  const tabbed = lines.map((line) => line.trim().replace(/ {2,}/g, '\t'))
  const isHeader = (line: string): boolean => headerWords(line.split('\t'), kind) >= 2
  return tabbed.slice(0, SAMPLE_ROWS).some(isHeader) ? csv(tabbed.join('\n'), '\t') : undefined
}

function anyGridsOf(text: string, kind: SpreadsheetKind): Grid[] {
  const lines = text.split(/\r\n|\r|\n/)
  const sheet = columnsOf(text, lines, kind)
  if (sheet) return [sheet]
  if (lines.length > 2 * SHEET_LIMITS.rows) throw tooLarge('rows')
  return noteGrids(text, kind)
}

function nothingToRead(): Refusal {
  return new Refusal('sheet/empty', 'There is nothing to import: the sheet is empty.')
}

const OTHER_FORMAT =
  /^\s*(?:%PDF|\{\\rtf|<(?:\?|!doctype|html|head|meta|body|table|svg)|\{\s*"|\[\s*[{"])/i

/** Pasted or decoded text: one grid for a sheet, and one for each part of a note. Never none. */
export function gridsOfText(text: string, kind: SpreadsheetKind = 'stock'): [Grid, ...Grid[]] {
  if (text.length > SHEET_LIMITS.fileBytes) throw tooLarge('fileBytes')
  // Ctrl-Z ends files from old Windows programs.
  // eslint-disable-next-line no-control-regex
  const body = text.replace(/^\ufeff+|\x1a$/g, '')
  // eslint-disable-next-line no-control-regex
  if (/[\0-\x08]/.test(body) || OTHER_FORMAT.test(body)) throw notASheet()
  // A chat message wraps a whole sheet in a code fence.
  const unfenced = /^```(?:csv|tsv|text)?(\r?\n[^`]*)```\s*$/.exec(body)?.[1] ?? body
  const [first, ...others] = anyGridsOf(unfenced, kind).filter((grid) => grid.rows.length > 0)
  if (!first) throw nothingToRead()
  return [first, ...others]
}

/** A file's grids: those of its text, or one for each worksheet that is not empty. Never none. */
export async function readGrids(
  bytes: Uint8Array,
  kind: SpreadsheetKind = 'stock',
): Promise<Grid[]> {
  if (bytes.length > SHEET_LIMITS.fileBytes) throw tooLarge('fileBytes')
  const isZip = [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte)
  // Both readers are large. A file needs one of them, and pasted text needs neither.
  if (!isZip) return gridsOfText((await import('../text')).decodeText(bytes), kind)
  const { xlsxGrids } = await import('./xlsx')
  const grids = (await xlsxGrids(bytes)).filter((grid) => grid.rows.length > 0)
  if (grids.length === 0) throw nothingToRead()
  return grids
}
