import { isEmptyObject } from 'es-toolkit'
import { readBlocks, type Block, type Table } from '../../markdown/blocks'
import { readInline } from '../../markdown/inline'
import { isCoin } from '../coins'
import {
  makeGrid,
  SHEET_LIMITS,
  tooLarge,
  type Grid,
  type GridRow,
  type SpreadsheetKind,
} from '../grid'
import { onlySorts, Outline, readHeading, type Heading } from './outline'
import { isSecretHeading } from '../secrets'
import { describesThing, typedLine, type TypedLine } from './typed-line'
import { TypedList } from './typed-list'
import { mayBeName, mentionsGoods } from '../vocabulary'
import { fold } from '../fold'
import { matchHeader } from '../headers'
import { isNobody, ownerInTitle } from '../owner-words'

const PLAIN_CODE = /^(?:|text|txt|plain|md|markdown)$/i

function tableRows({ rows }: Table): GridRow[] {
  return rows.map(({ line, cells: sources }) => {
    const cells = sources.map(readInline)
    return {
      line,
      cells: cells.map(({ text, withStruck }) => text || withStruck),
      styles: cells.map(({ text, withStruck, style }) =>
        withStruck && !/[\p{L}\p{N}]{2}|^\d/u.test(text) && text !== withStruck ? 'struck' : style,
      ),
      hidden: cells
        .map(({ hidden }) => hidden)
        .filter(Boolean)
        .join('; '),
    }
  })
}

/** Those whom a table's column names as owners. A heading that names one of them is theirs too. */
function ownersIn(tables: GridRow[][]): Set<string> {
  const names = tables.flatMap(([header, ...rows]) => {
    const column =
      header?.cells.findIndex((cell) => matchHeader(cell, 'stock')?.role === 'owner') ?? -1
    return rows.map(({ cells }) => String(cells[column] ?? ''))
  })
  return new Set([...new Set(names)].filter((name) => name && !isNobody(name)).map(fold))
}

/** Ledgers and random tables stand in the same notes as stock. */
function whyNotStock([header, ...rows]: GridRow[], isAlone: boolean): string | undefined {
  const labels = header?.cells.map((cell) => fold(String(cell))) ?? []
  if (/^(?:dice |roll )?\d*d\d+$|^roll$/.test(labels[0] ?? '')) return 'A random table'
  const speaksOfStock = (label: string): boolean =>
    ['name', 'owner', 'quantity'].includes(matchHeader(label, 'stock')?.role ?? '') ||
    isCoin(label) ||
    onlySorts(label)
  const hasGoods = [header, ...rows.slice(0, 50)].some((row) =>
    row?.cells.some((cell) => mentionsGoods(String(cell)) || /\b[gsc]p\b/i.test(String(cell))),
  )
  if (!isAlone && !hasGoods && !labels.some(speaksOfStock)) return 'Not a table of stock'
  const isLedger = labels.some((label) =>
    /^(?:balance|change|debit|credit|running total)\b/.test(label),
  )
  return isLedger && labels.some((label) => /^(?:date|session|day)\b/.test(label))
    ? 'A ledger'
    : undefined
}

/** Plain code is read like any other text: chat programs need it to keep lines as they are. */
function withoutFences(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.type !== 'code' || !PLAIN_CODE.test(block.language)) return [block]
    return readBlocks(block.lines.join('\n'), block.line)
  })
}

/** A Markdown note or a typed list: a grid for each table, and one for all the other lines. */
export function noteGrids(text: string, kind: SpreadsheetKind): Grid[] {
  const blocks = withoutFences(readBlocks(text))
  if (blocks.filter(({ type }) => type === 'table').length > SHEET_LIMITS.tables)
    throw tooLarge('tables')
  const tables = new Map(
    blocks.flatMap((block) => (block.type === 'table' ? [[block, tableRows(block)]] : [])),
  )
  const known = ownersIn([...tables.values()])
  const outline = new Outline()
  const list = new TypedList(kind, outline, known)
  const headings = blocks.filter((block) => block.type === 'heading')
  const [first, ...others] = headings
  const opens = blocks.find(({ type }) => type !== 'properties') === first
  const title =
    opens && others.every(({ level }) => level > (first?.level ?? 0)) ? first : undefined
  // Where one heading is a person's, those beside it probably are too.
  const levelsOfNames = new Set(
    headings
      .filter(({ source }) => readHeading(readInline(source).text, known).by === 'looks')
      .map(({ level }) => level),
  )
  const dashIsBullet = !/^[ \t]*(?:- |\d)/m.test(text)
  const grids: Grid[] = []
  let lines: TypedLine[] = []
  let above: { block: (typeof headings)[number]; text: string } | undefined
  let name = ''

  /** Reads the lines since the last heading or table. A heading waits for them: it may be a thing. */
  function flush(overTable = false): void {
    const isThing =
      kind === 'stock' && above?.block !== title && lines[0] && describesThing(lines[0])
    const thing =
      above && isThing ? typedLine(above.block.source, above.block.line, false)[0] : undefined
    if (above) {
      const isTitle = above.block === title
      const read = readHeading(above.text, known)
      const isPeer =
        isEmptyObject(read) &&
        levelsOfNames.has(above.block.level) &&
        mayBeName(above.text) &&
        !/ \p{Ll}/u.test(above.text)
      const heading: Heading = thing ? {} : isPeer ? { owner: above.text, by: 'looks' } : read
      // "Curse of the Marsh" names a campaign, and a title such as "Session notes" bars nothing.
      const isNoOwner = isTitle && heading.by === 'looks' && above.text.includes(' of ')
      const isHarmless = isTitle && heading.passedOver && /notes|inventory|party/i.test(above.text)
      outline.enter(above.block.level, isNoOwner || isHarmless ? {} : heading, isTitle)
    }
    list.read(lines, { overTable, thing: thing && { ...thing, style: 'bold' } })
    lines = []
    above = undefined
  }

  for (const block of blocks) {
    if (block.type === 'text') {
      lines.push(...typedLine(block.source, block.line, dashIsBullet))
      continue
    }
    flush(block.type === 'table')
    if (block.type === 'heading') {
      const { text, withStruck } = readInline(block.source)
      name = text || withStruck
      list.leaveNests(0)
      if (text || !withStruck) above = { block, text }
      else outline.enter(block.level, { passedOver: 'Struck out' })
    } else if (block.type === 'callout') {
      const isSecret = isSecretHeading(block.kind)
      list.enterCallout(
        isSecret
          ? { passedOver: 'For the GM only' }
          : readHeading(readInline(block.source).text, known),
      )
    } else if (block.type === 'table') {
      list.leaveNests(block.indent)
      const rows = tables.get(block) ?? []
      const passedOver =
        outline.passedOver ?? (kind === 'stock' ? whyNotStock(rows, tables.size === 1) : undefined)
      const { line, hasHeader } = block
      grids.push(
        makeGrid({
          name,
          format: 'markdown',
          rows,
          note: { line, hasHeader, owner: outline.owner, passedOver },
        }),
      )
    } else if (block.type === 'properties') {
      const owner = block.lines
        .map((line) => ownerInTitle(readInline(line.replaceAll('"', '')).text))
        .find(Boolean)
      if (owner) outline.enter(0, { owner, by: 'looks' }, true)
    } else list.passOver(block.line, block.lines.join(' '), 'Code')
  }
  flush()
  const listed = makeGrid({ name: '', format: 'list', rows: list.rows() })
  return [...grids, listed].filter(({ rows }) => rows.length > 0)
}
