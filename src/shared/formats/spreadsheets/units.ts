import { memoize } from 'es-toolkit'
import { fold } from './fold'
import type { Column } from './layout'
import { measureOf } from './measures'
import { withoutRoundingError } from './quantity'
import { quoted } from './quoted'
import { type Preview } from './reading'
import type { SpreadsheetLot } from './stock'

type Lots = Preview<SpreadsheetLot>['rows']

/** For each name that has a unit: the first lot to give one, and the smallest unit of its system. */
function unitsOf(
  lots: Lots,
  keyOf: (name: string) => string,
): Map<string, { first: Lots[number]; unit: string }> {
  const units = new Map<string, { first: Lots[number]; unit: string }>()
  for (const lot of lots) {
    const { system, size } = measureOf(lot.unit)
    if (!system) continue
    const known = units.get(keyOf(lot.name)) ?? { first: lot, unit: lot.unit }
    const least = measureOf(known.unit)
    const unit = least.system === system && size < least.size ? lot.unit : known.unit
    units.set(keyOf(lot.name), { ...known, unit })
  }
  return units
}

function columnOf({ owner, name }: SpreadsheetLot, columns: Column[]): number {
  const own = columns.findIndex(
    ({ role, label }) => label === (role === 'character' ? owner : role === 'item' && name),
  )
  const places = (['quantity', 'name'] as const).map((wanted) =>
    columns.findIndex(({ role }) => role === wanted),
  )
  return [own, ...places].find((column) => column >= 0) ?? -1
}

function inWords({ quantity, unit }: SpreadsheetLot): string {
  return quoted(`${quantity} ${unit}`.trim())
}

/**
 * Lots of one name will be added up, so they get one unit: beside 500 g, 2 kg becomes 2000 g. A lot
 * that cannot take it is flagged. `all` has the lots of every table that is imported with this one.
 */
export function inOneUnit(
  preview: Preview<SpreadsheetLot>,
  all: Lots,
): Pick<Preview<SpreadsheetLot>, 'rows' | 'flags'> {
  const keyOf = memoize(fold)
  const units = unitsOf(all, keyOf)
  if (units.size === 0) return { rows: preview.rows, flags: preview.flags }
  const flags = [...preview.flags]
  const rows = preview.rows.flatMap((lot) => {
    const shared = units.get(keyOf(lot.name))
    if (!shared) return [lot]
    const [own, wanted] = [measureOf(lot.unit), measureOf(shared.unit)]
    if (!own.system && wanted.isPortion) return [lot]
    if (own.system !== wanted.system) {
      const cause = `${inWords(lot)} of ${quoted(lot.name)} cannot be added to the ${inWords(shared.first)} in row ${shared.first.line}. Use one unit for both.`
      const column = columnOf(lot, preview.columns)
      const text =
        `${lot.quantity} ${lot.unit} ${preview.columns[column]?.role === 'name' ? lot.name : ''}`.trim()
      flags.push({ row: lot.row, line: lot.line, column, text, cause, fixes: [] })
      return []
    }
    if (own.size === wanted.size) return [lot]
    // The price was for the larger unit, and must not pass for the smaller one's.
    const { price, ...rest } = lot
    const note = [lot.note, price && `${price} per ${lot.unit}`].filter(Boolean).join('\n')
    return [
      {
        ...rest,
        note,
        unit: shared.unit,
        quantity: withoutRoundingError((lot.quantity * own.size) / wanted.size),
      },
    ]
  })
  return { rows, flags: flags.sort((a, b) => a.row - b.row) }
}
