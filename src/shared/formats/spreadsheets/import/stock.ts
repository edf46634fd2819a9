import { memoize, omit, partition } from 'es-toolkit'
import type { Calendar, Day, Hour } from '../../../calendar'
import type { Good } from '../../../campaign/good'
import type { Id } from '../../../campaign/id'
import { textLimits } from '../../../campaign/inputs'
import { imported, mostQuantity, type StockKind } from '../../../campaign/lot'
import type { Money } from '../../../campaign/money'
import { portableRow, type PortableRow } from '../../../campaign/portable'
import { kindCalled, readSpoilDate } from '../../../campaign/stock-words'
import type { BatchPart } from '../../../engine/commands'
import { formatNumber } from '../../../words'
import type { SpreadsheetBook } from '../books'
import { isMoneyWord } from '../coins'
import { DAMAGED_DATA, powerLines, readData, withPowersAsWritten } from '../export-columns'
import { ownerKey, type OwnerInRow } from './owners'
import { quoted } from '../quoted'
import { type Flag, type Preview } from '../reading'
import type { SpreadsheetLot, StockPreview } from '../stock'
import type { Role } from '../headers'

interface StockContext {
  calendar: Calendar
  today: Day
  /** For a row that names no kind. */
  kindOf(name: string): StockKind
}

export interface ImportedLot {
  line: number
  owner: string
  name: string
  quantity: number
  /** As the sheet gives them. */
  unit: string
  category: string
  price?: string
  worth?: string
  /** Set on a row that goes into a purse: the coin that it counts, and what they come to. */
  coin?: Id
  money?: Money
  /** What the catalogue notes of its good. */
  good?: Pick<Good, 'unit' | 'price'>
  kind: StockKind
  /** Left out, the shelf life decides. */
  spoils?: Hour | null
  source: string
  note: string
  secret: string
  /** Only Athanor's own exports say what the owner is, and carry data. */
  ownerIs?: string
  data?: PortableRow
  /** The good that it could not be added to, since that is counted in another unit. */
  apartFrom?: { name: string; unit?: string }
}

const longest = [
  ['owner', textLimits.name],
  ['name', textLimits.name],
  ['unit', textLimits.name],
  ['source', textLimits.name],
  ['note', textLimits.note],
  ['secret', textLimits.note],
] as const

/** Books are stock too: one of each, with its subject in the note. */
export function booksAsStock(books: Preview<SpreadsheetBook>): Preview<SpreadsheetLot> {
  const plain = { quantity: 1, unit: '', kind: 'book', spoils: '', source: '' }
  const rows = books.rows.map(({ title, subject, note, ...book }) => ({
    ...book,
    ...plain,
    name: title,
    note: [subject, note].filter(Boolean).join('. '),
  }))
  return { ...books, rows }
}

/** A date, which an export follows with its hour unless that is dawn. */
function spoilHourIn(
  text: string,
  calendar: Calendar,
  today: Day,
): ReturnType<typeof readSpoilDate> {
  const [, date = text, hour] = /^(.*), (\d+):00$/.exec(text) ?? []
  const read = readSpoilDate(date, calendar, today)
  if (hour === undefined || typeof read.spoils !== 'number') return read
  return { spoils: calendar.dayAt(read.spoils) * calendar.hoursPerDay + Number(hour) }
}

/** The owners that an export lists without stock. One whose data cannot be read is flagged. */
export function bareOwnersIn({ bare, columns }: StockPreview): {
  owners: OwnerInRow[]
  flags: Flag[]
} {
  const column = columns.findIndex(({ role }) => role === 'data')
  const flags: Flag[] = []
  const owners = bare.flatMap(({ row, line, owner, exported: { ownerIs, data: text } }) => {
    const data = readData(portableRow, text)
    if (data) return { owner, ownerIs, data }
    flags.push({ row, line, column, text, cause: DAMAGED_DATA, fixes: [''] })
    return []
  })
  return { owners, flags }
}

/** A preview's rows in the campaign's terms. What the campaign could not take is flagged instead. */
export function lotsFrom(
  { rows, columns, flags: doubts }: Preview<SpreadsheetLot>,
  { calendar, today, kindOf }: StockContext,
): { lots: ImportedLot[]; flags: Flag[] } {
  const dateOf = memoize((text: string) => spoilHourIn(text, calendar, today))
  const lots: ImportedLot[] = []
  const flags = [...doubts]
  for (const { row, exported, ...lot } of rows) {
    // The rules may give a longer source than the GM can type.
    if (exported) lot.source = lot.source.slice(0, textLimits.name)
    const flag = (role: Role, text: string, cause: string, fixes: string[] = []): void => {
      const roles = role === 'name' ? ['name', 'title'] : [role]
      const column = columns.findIndex((each) => roles.includes(each.role))
      flags.push({ row, line: lot.line, column, text, cause, fixes })
    }
    const { spoils, fault } = dateOf(lot.spoils)
    const stored = exported && readData(portableRow, exported.data)
    const data = stored && withPowersAsWritten(stored, exported.powers)
    const [field, most = 0] = longest.find(([key, limit]) => lot[key].length > limit) ?? []
    if (field) {
      flag(
        field,
        lot[field],
        `${quoted(lot[field])} has more than ${formatNumber(most)} characters.`,
      )
    } else if (lot.quantity > mostQuantity || lot.quantity < 1e-6) {
      const cause = `A quantity runs from 0.000001 to ${formatNumber(mostQuantity)}.`
      flag('quantity', String(lot.quantity), cause)
    } else if (fault) {
      flag('spoils', lot.spoils, fault, ['Never', ''])
    } else if (exported && !stored) {
      flag('data', exported.data, DAMAGED_DATA, [''])
    } else if (stored && !data) {
      const cause = `Of the powers of ${quoted(lot.name)}, only the charges that are left can be changed here.`
      flag('powers', exported.powers, cause, [powerLines(stored).join('\n')])
    } else {
      const kind = kindCalled(lot.kind)
      // A category that the campaign has no place for is kept in words.
      const note = [lot.note, !kind && !isMoneyWord(lot.kind) && lot.kind]
        .filter(Boolean)
        .join('. ')
      const own = exported && { ownerIs: exported.ownerIs, data }
      lots.push({
        ...lot,
        ...own,
        category: lot.kind,
        kind: kind ?? kindOf(lot.name),
        spoils,
        note,
      })
    }
  }
  return { lots, flags: flags.sort((a, b) => a.row - b.row) }
}

type Adding = Extract<BatchPart, { type: 'stock/add' }>

/** The parts of a batch that add the stock. `holders` gives the id for each owner's key. */
export function stockParts(
  lots: readonly ImportedLot[],
  holders: ReadonlyMap<string, Id>,
): BatchPart[] {
  const parts: Adding[] = []
  // A lot that keeps its id comes first, since it would lose it by joining a like one.
  for (const lot of partition(lots, ({ data }) => !!data?.id).flat()) {
    const { name, quantity, kind, spoils, source, note, secret, money, good, data = {} } = lot
    const holder = holders.get(ownerKey(lot)) ?? ''
    const remarks = { ...(note && { note }), ...(secret && { secret }) }
    const kept = omit(data, ['id', 'owner', 'coinage'])
    const portable = Object.keys(kept).length > 0 && { portable: kept }
    const what =
      money === undefined ? { name, quantity, kind, spoils, ...good, ...portable } : { money }
    // The first lot of a part gets the part's id.
    if (data.id || parts.length === 0)
      parts.push({ id: data.id, type: 'stock/add', input: { lots: [] } })
    parts.at(-1)?.input.lots.push({ holder, ...what, source: source || imported, ...remarks })
  }
  return parts
}
