import { textLimits } from '../../campaign/inputs'
import { diceLimits, rangeOf, type Dice } from '../../dice/dice'
import { evenTable, faultIn, rollsOf, type TableRow } from '../../dice/table'
import { Refusal } from '../../refusal'
import { formatNumber } from '../../words'
import { escapeMarkup } from '../markdown/inline'
import { anyDice, diceIn, diceWord, rolledBy } from './dice'
import { pastedLines } from './lines'
import { isNumbered, numberedRows, splitColumns, type Row } from './rows'

export interface PastedTable {
  dice: Dice
  /** In order. They cover every roll of the dice. */
  rows: TableRow<string>[]
  /**
   * The table is read by a check's total, with `rowForTotal`. Its first and last rows are open
   * ended, and may lie beyond the dice, which are only those that the check is likely to use.
   */
  byTotal?: true
}

/** All that was made of pasted text, whether or not it is a whole table. */
export interface TableReading {
  table?: PastedTable
  /** The titles and other lines that are not rows. */
  passedOver: string[]
  fault?: string
}

/** The most characters in one row, and in all of the text. */
export interface TableSize {
  longestRow: number
  characters: number
}

const usualSize: TableSize = { longestRow: textLimits.name, characters: 100_000 }
const mostRows = diceLimits.sides
const tooManyRows = `A table has at most ${formatNumber(mostRows)} rows.`

// "d20", "1d8<tab>Complication", "Roll 2d6" and "Complications (d8)", but not "1d6 goblins".
const headers = [
  String.raw`^(?:roll\s+|dice: )?${diceWord}\s*(?:$|[\t:])`,
  String.raw`^[^\d]*[([](?:roll\s+)?${diceWord}[)\]]\s*(?::?$|\t)`,
].map((source) => new RegExp(source, 'i'))

function plainDice(line: string): Dice | undefined {
  return diceIn(headers.map((pattern) => pattern.exec(line)).find(Boolean))
}

/** A heading such as "Result<tab>d8" shows that the rolls are in the last column. */
function rollsFirst(lines: string[], heading = ''): string[] {
  const [first = '', ...others] = heading.split('\t')
  const namesRolls = (cell = ''): boolean => /^(\d*d\d+|d%|roll|check total)$/i.test(cell.trim())
  if (!namesRolls(others.at(-1)) || namesRolls(first) || /^\d/.test(first)) return lines
  return lines.map((line) => line.replace(/^(.*)\t([^\t]*)$/, '$2\t$1').trim())
}

function tidy(text: string): string {
  const cells = text.split('\t').map((cell) => cell.replace(/\s+/g, ' ').trim())
  return cells.filter(Boolean).join(' · ')
}

/** A check's rows may lie beyond its dice, but must still leave no gap. */
function faultInTotals({ dice, rows }: PastedTable): string | null {
  let expected = Math.min(rangeOf(dice).min, rows[0]?.min ?? 0)
  for (const { min, max } of rows) {
    if (max < min) return `Row ${min}-${max} runs backwards.`
    if (min < expected) return `Two rows cover ${min}.`
    if (min > expected) return `No row covers ${expected}.`
    expected = max + 1
  }
  return null
}

function tableOf(found: readonly Row[], headings: string[]): TableReading {
  const { dice, hint, byTotal, rows: numbered } = rolledBy(found, headings)
  const rows = numbered.map(({ min, max, text }) => ({ min, max, result: tidy(text) }))
  const table: PastedTable = byTotal ? { dice, rows, byTotal } : { dice, rows }
  const fault = (byTotal ? faultInTotals : faultIn)(table)
  const way = hint ? ` If it is rolled on ${hint}, put “${hint}” on the first line.` : ''
  return { table, passedOver: headings, fault: fault ? fault + way : undefined }
}

function readNumbered(lines: readonly string[], titles: string[]): TableReading {
  const { above, rows } = numberedRows(lines)
  const headings = [...titles, ...above]
  // Markdown counts for itself, so a list may say "1." on every line.
  if (rows.length > 1 && lines.filter((line) => line.startsWith('1. ')).length === rows.length) {
    return tableOf(
      rows.map((row, at) => ({ ...row, min: at + 1, max: at + 1 })),
      headings,
    )
  }
  if (headings.some((line) => anyDice.test(line)) || rows.some(({ open }) => open)) {
    const asItIs = tableOf(rows, headings)
    if (!asItIs.fault) return asItIs
  }
  return tableOf(splitColumns(rows), headings)
}

/** The dice that head an unnumbered list, and how many lines are above its first row. */
function headingOf(lines: readonly string[], titles: string[]): { header?: Dice; above: number } {
  for (const [at, line] of lines.slice(0, 3).entries()) {
    const above = at + 1
    const plain = plainDice(line)
    if (plain && at === 0) return { header: plain, above }
    // "d8 Complication" might be a row, unless just eight follow it.
    const header = plain ?? diceIn(at === 0 || /^d/i.test(line) ? anyDice.exec(line) : null)
    if (header === `1d${lines.length - above}`) return { header, above }
  }
  const header = titles.map(plainDice).findLast(Boolean)
  return { header, above: lines.length > 1 && lines[0]?.endsWith(':') ? 1 : 0 }
}

function readPlain(lines: readonly string[], titles: string[]): TableReading {
  const { header, above } = headingOf(lines, titles)
  const passedOver = [...titles, ...lines.slice(0, above)]
  const body = lines.slice(above)
  const [only = ''] = body
  const separator = ['\t', ';'].find((mark) => only.includes(mark)) ?? /,(?!\d{3}\b)/
  const results = (body.length === 1 ? only.split(separator) : body).map(tidy).filter(Boolean)
  if (results.length === 0)
    return { passedOver, fault: 'Paste a list, with one result on each line.' }
  if (results.length > mostRows) return { passedOver, fault: tooManyRows }
  const even = evenTable('', '', results)
  const table = { dice: even.dice, rows: [...even.rows] }
  if (!header) return { table, passedOver }
  const { min, max } = rangeOf(header)
  const wanted = header === '1d66' ? 36 : max - min + 1
  if (wanted !== results.length) {
    const fault = `${header} needs ${wanted} rows, and there are ${results.length}. Number the rows, or leave out the dice.`
    return { table: { ...table, dice: header }, passedOver, fault }
  }
  const from = (roll: number): number => roll + min - 1
  const rows = table.rows.map((row) => ({ ...row, min: from(row.min), max: from(row.max) }))
  return { table: { dice: min === 1 ? table.dice : header, rows }, passedOver }
}

function faultInRows(table: PastedTable, longestRow: number): string | undefined {
  const at = table.rows.findIndex(({ result }) => result === '' || result.length > longestRow)
  if (at < 0) return undefined
  return table.rows[at]?.result === ''
    ? `Row ${rollsOf(table, at)} has no text.`
    : `Row ${rollsOf(table, at)} is longer than ${formatNumber(longestRow)} characters.`
}

function readingOf(text: string, longestRow: number): TableReading {
  const { lines: found, titles, others, tables } = pastedLines(text)
  if (found.length > 5 * mostRows) return { passedOver: [], fault: tooManyRows }
  const lines = rollsFirst(found, titles.findLast((title) => title.includes('\t')) ?? found[0])
  const isRolled = isNumbered(lines)
  const { table, passedOver, fault } = (isRolled ? readNumbered : readPlain)(lines, titles)
  if (table && table.rows.length > mostRows) return { passedOver, fault: tooManyRows }
  // A long table may be printed in parts, whose numbers then run on.
  const isSeveral = tables > 1 && (fault !== undefined || !isRolled)
  return {
    table,
    passedOver: [...passedOver, ...others].map(tidy),
    fault: isSeveral
      ? `There are ${tables} tables here. Paste one at a time.`
      : (fault ?? (table && faultInRows(table, longestRow))),
  }
}

/** What pasted text gives. It never refuses: a fault is part of the reading. */
export function previewPastedTable(
  text: string,
  { longestRow, characters }: TableSize = usualSize,
): TableReading {
  if (text.length > characters)
    return { passedOver: [], fault: `Paste at most ${formatNumber(characters)} characters.` }
  try {
    return readingOf(text, longestRow)
  } catch (error) {
    // The dice may be beyond the limits.
    if (error instanceof Refusal) return { passedOver: [], fault: error.message }
    throw error
  }
}

/** The rows of a table that is rolled on dice as text to edit, which reads back as the same table. */
export function tableAsText(rows: readonly TableRow<string>[]): string {
  if (rows.length === 0) return ''
  const count = Math.min(...rows.map(({ min }) => min))
  const sides = Math.max(...rows.map(({ max }) => max)) / count
  const header = `${count === 1 ? '' : count}d${sides}`
  const lines = rows.map(({ result }, at) => `${rollsOf({ rows }, at)}: ${escapeMarkup(result)}`)
  return [header, ...lines].join('\n')
}
