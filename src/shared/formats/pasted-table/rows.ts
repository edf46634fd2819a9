/** A numbered row of a pasted table, with its numbers as they were printed. */
export interface Row {
  min: number
  max: number
  /** "21+" is open above, and "2 or less" below. */
  open?: 'above' | 'below'
  /** Plainly a row's number, unlike the 3 in "3 goblins". */
  isMarked: boolean
  text: string
}

export const commonSides = [4, 6, 8, 10, 12, 20, 100]

const mark = String.raw`( ?[.:)\]]+(?!\d)| [-–—](?=\s)| *(?=\t|$)|(?= ))`
const label = String.raw`[([]?(\d{1,4})(?: ?(?:--|[-–—−‑]|to) ?(\d{1,4}))?( ?\+(?! ?\d))?${mark}`
const leading = new RegExp(`^${label}`)
const inner = new RegExp(String.raw`(?<=\s)${label}`, 'g')

const total = String.raw`([-−]?\d{1,4})`
/** Each way to write an open end, with the step from its number to the first total that it takes. */
const openEnds = (
  [
    ['below', 0, `${total} ?(?:or|and|&) (?:less|lower|fewer|below|under|worse)`],
    ['below', 0, `(?:≤|<=|up to|at most) ?${total}`],
    ['below', 0, String.raw`${total}[-–−](?=\t|:|  )`],
    ['below', -1, `(?:<|less than|lower than|below|under) ?${total}`],
    ['above', 0, `${total} ?(?:or|and|&) (?:more|higher|greater|above|over|up|better)`],
    ['above', 0, `(?:≥|>=|at least) ?${total}`],
    ['above', 1, `(?:>|more than|higher than|greater than|above|over) ?${total}`],
  ] as const
).map(([open, step, words]) => ({ open, step, pattern: new RegExp(`^${words}${mark}`, 'i') }))

function rowAt(match: RegExpExecArray): Row {
  const [whole, low = '', high, plus, end] = match
  const rest = match.input.slice(match.index + whole.length)
  const isMarked = !!(high || plus || end) || /^0/.test(low) || /^(\t| {2}|$)/.test(rest)
  const row = { min: Number(low), max: Number(high ?? low), isMarked, text: rest.trim() }
  return plus ? { ...row, open: 'above' } : row
}

function rowOf(line: string): Row | undefined {
  for (const { open, step, pattern } of openEnds) {
    const [whole, digits = ''] = pattern.exec(line) ?? []
    if (!whole) continue
    const end = Number(digits.replace('−', '-')) + step
    return { min: end, max: end, open, isMarked: true, text: line.slice(whole.length).trim() }
  }
  const match = leading.exec(line)
  return match ? rowAt(match) : undefined
}

/** "Over 20 goblins" is an open end only where it carries on from the row beside it. */
function rowsOf(lines: readonly string[]): (Row | undefined)[] {
  // "6- Miss" is an open end where "7-9 Weak hit" follows, and "1- Rain" is not.
  const dashed = /^(\d+)[-–−] \D/
  const isOnly = lines.filter((line) => dashed.test(line)).length === 1
  const rows = lines.map((line, at) => {
    const [, end = '1'] = dashed.exec(line) ?? []
    const runsOn = (beside = ''): boolean => rowOf(beside)?.min === Number(end) + 1
    const isOpen = isOnly && end !== '1' && (runsOn(lines[at + 1]) || runsOn(lines[at - 1]))
    return rowOf(isOpen ? line.replace(' ', '\t') : line)
  })
  const ends = new Set(rows.flatMap((row) => (row ? [row.min, row.max] : [])))
  return rows.map((row, at) => {
    if (!row?.open || !/^\p{L}/u.test(lines[at] ?? '') || !isLowerCase(row.text)) return row
    return ends.has(row.min + (row.open === 'above' ? -1 : 1)) ? row : undefined
  })
}

/** Whether the lines begin with their rolls, or are plain results that may begin with a count. */
export function isNumbered(lines: readonly string[]): boolean {
  const found = rowsOf(lines)
  const rows = found.filter((row) => row !== undefined)
  const [first] = rows
  if (!first) return false
  const isUnbroken = found.slice(-rows.length).every(Boolean)
  const starts = new Set(rows.map(({ min }) => min))
  const running = rows.filter(({ max }) => starts.has(max + 1)).length
  if (rows.filter((row) => row.isMarked).length > 1 || running > (isUnbroken ? 1 : 2)) return true
  if (first.min > 1) return false
  return rows.length === 1
    ? isUnbroken && (lines.length === 1 || first.isMarked)
    : isUnbroken || running > 1
}

/** The rows, with the lines that a PDF wrapped joined up again, and the headings above them. */
export function numberedRows(lines: readonly string[]): { above: string[]; rows: Row[] } {
  const found = rowsOf(lines)
  const usesMarks = found.filter((row) => row?.isMarked).length > found.filter(Boolean).length / 2
  const above: string[] = []
  const rows: Row[] = []
  for (const [at, line] of lines.entries()) {
    const row = found[at]
    const last = rows.at(-1)
    // A wrapped line may begin with a number: "…owes her" and then "50 gold."
    const following = row && !row.isMarked ? found.slice(at + 1, at + 5).find(Boolean) : undefined
    const expected = (last?.max ?? 0) + 1
    const isWrapped =
      row &&
      last &&
      !row.isMarked &&
      (following?.min === expected ||
        (row.min !== expected &&
          (usesMarks || (!following && /^\p{Ll}/u.test(row.text) && /^\p{Lu}/u.test(last.text)))))
    if (row && !isWrapped) rows.push(row)
    else if (!last) above.push(line)
    else if (!above.includes(line)) last.text = `${last.text} ${line}`.trim()
  }
  return { above, rows }
}

const isLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text)

/** Parts a row where another begins inside its text. */
function cut(
  row: Row,
  fits: (next: Row, gap: string, before: string) => boolean,
): [Row, Row] | undefined {
  for (const match of row.text.matchAll(inner)) {
    const next = rowAt(match)
    const before = row.text.slice(0, match.index)
    const text = before.trimEnd()
    if (next.text === '' || !fits(next, before.slice(text.length), text)) continue
    return [{ ...row, text: text.replace(/[,;]$/, '') }, next]
  }
  return undefined
}

const leadsToAmount =
  /\b(?:gains?|loses?|takes?|pays?|owes?|wins?|earns?|finds?|gets?|costs?|adds?|spends?|rolls?|deals?|heals?|meets?|worth|level|dc|the|and|or|of|for|by|to|with|in|at|on)$/i
const unit = /^(?:XP|HP|[GSCEP]P|STR|DEX|CON|INT|WIS|CHA)\b/

/** "1 Red 2 Blue" is two rows. "1 Lose 2 days" and "1 Gain 2 XP" are one each. */
function cutAt(row: Row, roll: number): [Row, Row] | undefined {
  return cut(row, (next, gap, before) => {
    if ((next.min || 100) !== roll) return false
    if (gap !== ' ') return next.isMarked || isLowerCase(next.text) === isLowerCase(row.text)
    if (leadsToAmount.test(before)) return false
    if (next.isMarked) return true
    return !unit.test(next.text) && isLowerCase(next.text) === isLowerCase(row.text)
  })
}

/** Columns that count downwards: the second begins where the first ends. */
function splitDown(rows: readonly Row[]): Row[] {
  const done: Row[] = []
  for (let column = [...rows]; column.length > 0;) {
    const next: Row[] = []
    const kept = [...column]
    for (const [at, row] of column.entries()) {
      const parts = cutAt(row, ((next.at(-1) ?? column.at(-1))?.max ?? 0) + 1)
      if (!parts) break
      kept[at] = parts[0]
      next.push(parts[1])
    }
    // Rows that happen to mention the next numbers make no column, unless it completes a die.
    const isFull = next.length >= column.length - 1 || commonSides.includes(next.at(-1)?.max ?? 0)
    const isColumn = isFull && next.length >= Math.max(2, column.length / 2)
    done.push(...(isColumn ? kept : column))
    column = isColumn ? next : []
  }
  return done
}

/** Rows that follow one another along a line, and rows that a tab or a wide gap sets apart. */
function splitAcross(rows: readonly Row[]): Row[] {
  const starts = new Set(rows.map(({ min }) => min))
  const goesAcross = rows.every(({ max }) => !starts.has(max + 1))
  return rows.flatMap((first) => {
    const line: Row[] = []
    for (let row: Row | undefined = first; row;) {
      const { max }: Row = row
      const parts: [Row, Row] | undefined =
        (goesAcross ? cutAt(row, max + 1) : undefined) ??
        cut(
          row,
          (next, gap) =>
            /\t| {2}/.test(gap) && next.min > max && (next.isMarked || !isLowerCase(next.text)),
        )
      line.push(parts?.[0] ?? row)
      row = parts?.[1]
    }
    return line
  })
}

/** Takes apart lines that hold several numbered columns. */
export function splitColumns(rows: readonly Row[]): Row[] {
  return splitAcross(splitDown(rows))
}
