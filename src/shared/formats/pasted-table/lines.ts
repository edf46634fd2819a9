import Papa from 'papaparse'
import { readBlocks, type Block } from '../markdown/blocks'
import { readInline } from '../markdown/inline'
import { commonSides } from './rows'

/** Pasted text without its markup. Cells are parted by tabs. */
interface PastedLines {
  /** The lines that may be rows. */
  lines: string[]
  /** Titles and column headings, which may name the dice. */
  titles: string[]
  /** What else is no row: comments, struck-out lines and the text below a table. */
  others: string[]
  /** How many Markdown tables there were. */
  tables: number
}

interface Line {
  text: string
  is: 'title' | 'other' | 'bullet' | 'cells' | 'bold' | 'plain'
  /** Where it stood, so that an empty line below it can be noticed. */
  line: number
}

const bullet = /^(?:[•◦▪●·‣]\s*|[-–—*+]\s+)(?:\[[ x]\] )?/
// "On a 7-9, you are seen."
const onARoll = /^on an? (?:roll of )?(\d+(?:[-–]\d+|[+–-])?)[,:] /i
const beginsWithRoll = /^[([<>≤≥]?=? ?\d/

/** Rows of a CSV file begin with a roll and a separator: "1,Rain" or "2-3";"Fog". */
function withoutCsv(text: string): string {
  const starts = [...text.matchAll(/^"?[\d–-]{1,9}"?([,;\t])(?!\d{3}\b)/gm)]
  const delimiter = starts[0]?.[1]
  if (starts.length < 2 || (delimiter === '\t' && !/\t"/.test(text))) return text
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter })
  const lineOf = (cells: string[]): string => cells.join('\t').replaceAll('\n', ' ')
  return errors.length > 0 ? text : data.map(lineOf).join('\n')
}

/** A numbered row that is struck out keeps its words, or its roll would have no result. */
function lineOf(cells: string[], is: Line['is'], line: number): Line[] {
  const read = cells.map(readInline)
  const whole = read.map(({ text, withStruck }) => text || withStruck).join('\t')
  const standing = read.map(({ text }) => text).join('\t')
  const isStruck = whole !== standing && !/\p{L}/u.test(standing)
  const kept = isStruck ? read.map(({ withStruck }) => withStruck).join('\t') : whole
  const text = kept.replaceAll('\n', ' ').trim()
  const isBold = is === 'plain' && read.every(({ style }) => style === 'bold')
  return [
    { text, line, is: isStruck && !beginsWithRoll.test(text) ? 'other' : isBold ? 'bold' : is },
    ...read.map(({ hidden }): Line => ({ text: hidden, line, is: 'other' })),
  ]
}

function typedLine(source: string, line: number): Line[] {
  const text = source.trim().replace(bullet, '').replace(onARoll, '$1: ')
  const cells = text.split(/^[\d\s*+–-]{1,20}\|(?!\|)/.test(text) ? /(?<!\\)\|/ : '\t')
  return lineOf(cells, bullet.test(source.trim()) ? 'bullet' : 'plain', line)
}

function linesIn(block: Block): Line[] {
  switch (block.type) {
    case 'properties':
      return []
    case 'code':
      return block.lines.flatMap((source, at) =>
        source.includes('|')
          ? lineOf(source.split('|'), 'plain', block.line + at)
          : typedLine(source, block.line + at),
      )
    case 'heading':
    case 'callout':
      return lineOf([block.source], 'title', block.line)
    case 'text':
      return typedLine(block.source, block.line)
    case 'table':
      return block.rows.flatMap(({ cells, line }, at) => {
        const isRoll = /^[\d\s+–-]+$/.test(readInline(cells[0] ?? '').text)
        return lineOf(cells, at === 0 && block.hasHeader && !isRoll ? 'title' : 'cells', line)
      })
  }
}

/** Whether the first of several plain lines is set apart from the others, as a title is. */
function opensWithTitle([first, ...rest]: Line[]): boolean {
  if (!first || rest.length < 2 || /^\d|^d\d/i.test(first.text)) return false
  const differs = (has: (line: Line) => boolean): boolean => has(first) && !rest.some(has)
  const hasGapBelow = (line: Line): boolean =>
    (rest[rest.indexOf(line) + 1]?.line ?? 0) > line.line + 1
  const isSentence = ({ text }: Line): boolean => /[.!?]["”']?$/.test(text)
  const isTitleCase = ({ text }: Line): boolean => !/(?:^| )\p{Ll}{4}/u.test(text)
  const looksLikeTitle =
    differs(isTitleCase) ||
    /\b(?:complications|encounters|events|mishaps|outcomes|results|rumou?rs)$/i.test(first.text)
  if (differs(({ is }) => is === 'bold')) return true
  if (differs(({ text }) => /^table\b|\btable$/i.test(text)) && isTitleCase(first)) return true
  if (commonSides.includes(rest.length) && looksLikeTitle) return true
  // Slighter signs do not count against a list that fits a die as it stands.
  return (
    !commonSides.includes(rest.length + 1) &&
    (differs(({ text }) => !/\p{Ll}/u.test(text)) ||
      differs(hasGapBelow) ||
      differs((line) => !isSentence(line)))
  )
}

/** An empty line ends a numbered list that has none between its rows. What follows is a remark. */
function withoutRemarkBelow(lines: Line[]): Line[] {
  const isRow = ({ text }: Line): boolean => beginsWithRoll.test(text)
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)]
  const gap = lines.findIndex(
    ({ line }, at) => at > first && line > (lines[at - 1]?.line ?? line) + 1,
  )
  return gap > last && lines.slice(first, gap).every(isRow) ? lines.slice(0, gap) : lines
}

/** Around a Markdown table or a bulleted list, other lines are not rows. */
function rowsAmong(lines: Line[]): Line[] {
  const candidates = lines.filter(({ is }) => is !== 'title' && is !== 'other')
  const cells = candidates.filter(({ is }) => is === 'cells')
  if (cells.length > 1) return cells
  const isNumbered = candidates.filter(({ text }) => beginsWithRoll.test(text)).length > 1
  const hasTitle = lines[0]?.is === 'title' && candidates[0]?.is !== 'bold'
  const first = candidates.findIndex(({ is }) => is === 'bullet')
  const bullets = candidates.filter(({ is }) => is === 'bullet')
  if (bullets.length < 2 || (isNumbered && !bullets.some(({ text }) => /^\d/.test(text)))) {
    const body = candidates.slice(!hasTitle && opensWithTitle(candidates) ? 1 : 0)
    return isNumbered ? withoutRemarkBelow(body) : body
  }
  const rows: Line[] = []
  for (const line of candidates.slice(first)) {
    const last = rows.at(-1)
    const adjoins = last?.line === line.line - 1 && !line.text.endsWith(':')
    if (line.is !== 'bullet' && adjoins && /^\p{Ll}/u.test(line.text)) {
      // The line is the rest of the bullet above it.
      Object.assign(last, { text: `${last.text} ${line.text}`, line: line.line })
      line.text = ''
    } else if (line.is === 'bullet' || adjoins) rows.push(line)
  }
  return rows
}

export function pastedLines(text: string): PastedLines {
  const plain = withoutCsv(text)
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/[^\S\t\r\n ]/g, ' ')
  const blocks = readBlocks(plain)
  const all = blocks.flatMap(linesIn).filter((line) => !/^[\s:=_*+–—-]*$/.test(line.text))
  const rows = new Set(rowsAmong(all))
  const start = all.findIndex((line) => rows.has(line))
  const texts = (keep: (line: Line, at: number) => boolean): string[] =>
    all.filter((line, at) => line.text && keep(line, at)).map((line) => line.text)
  const isTitle = (line: Line, at: number): boolean => at < start && line.is !== 'other'
  return {
    lines: texts((line) => rows.has(line)),
    titles: texts(isTitle),
    others: texts((line, at) => !rows.has(line) && !isTitle(line, at)),
    tables: blocks.filter(({ type }) => type === 'table').length,
  }
}
