import { isFilled, textOf } from './grid'
import type { DataRow, Reading } from './reading'
import { isNobody, ownerInTitle } from './owner-words'

const DITTO = /^(?:["”〃]|''|ditto)$/i

/**
 * Follows the owner column down the sheet; call the result once for each row, in order.
 * A blank means "as above" only where no owner is ever repeated on the next row. Elsewhere it is
 * flagged and gives undefined. If `blankIsNobody`, it is taken as it stands.
 */
export function followOwners(
  reading: Reading,
  blankIsNobody: boolean,
): (row: DataRow) => string | undefined {
  const column = reading.columnOf('owner')
  const { note, name } = reading.table
  const titled =
    reading.titles.map(ownerInTitle).find(Boolean) ?? (note ? note.owner : ownerInTitle(name))
  const headed = reading.merged('owner', titled ?? '')
  if (column < 0) return () => headed
  // In a note, a Holder column after the items is filled in only for what somebody has claimed.
  const claims =
    note !== undefined &&
    column > Math.max(reading.columnOf('name'), reading.columnOf('title')) &&
    column > 0
  const written = reading.data.map((row) =>
    reading.isFixed(row, column) ? '' : reading.text(row, 'owner'),
  )
  const isGrouped = written.every(
    (owner, at) => !owner || DITTO.test(owner) || owner !== written[at - 1],
  )
  let above = ''
  let underHeading = false
  const leftOut = reading.leftOut.toReversed()
  return (row) => {
    while ((leftOut.at(-1)?.row ?? Infinity) < row.row) {
      above = reading.merged('owner', textOf(leftOut.pop()?.cells[column])) || above
    }
    const text = reading.text(row, 'owner')
    if (blankIsNobody) return reading.merged('owner', text)
    if (DITTO.test(text)) return above
    if (isNobody(text)) {
      above = ''
      return ''
    }
    if (claims && !text) return headed
    if (text) {
      underHeading = row.cells.filter(isFilled).length === 1
      above = reading.merged('owner', underHeading ? text.replace(/:$/, '') : text)
      return above
    }
    if (reading.isFixed(row, column)) return ''
    if (isGrouped || underHeading || !above) return above
    reading.flag(row, column, 'The owner is missing.', [above])
    return undefined
  }
}
