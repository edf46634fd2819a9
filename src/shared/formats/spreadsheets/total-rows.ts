import { statedIn, type CountColumn } from './count-columns'
import { textOf } from './grid'
import type { DataRow, Reading } from './reading'
import { agrees, type TotalCheck } from './stock-totals'
import { fold } from './fold'
import { totalSubject } from './total-words'

export function checkOf(
  { row, line }: DataRow,
  { column }: CountColumn,
  stated: number,
  counted: number,
): TotalCheck {
  return { row, line, column, stated, counted, agrees: agrees(stated, counted) }
}

/** Whose total the row states ('' for everyone's), or undefined if it is stock. */
function totalOwner(reading: Reading, row: DataRow, counters: CountColumn[]): string | undefined {
  const [owner, name] = [reading.text(row, 'owner'), reading.text(row, 'name')]
  if (!name)
    return row.cells.map((cell) => totalSubject(textOf(cell))).find((each) => each !== undefined)
  const subject = totalSubject(name)
  if (subject === '') return fold(owner)
  if (subject && counters.some(({ sums }) => sums.has(subject))) return subject
  return totalSubject(owner) === '' ? '' : undefined
}

/** A total row's figures beside the sums so far. Undefined if the row is no total. */
export function checksOfTotal(
  reading: Reading,
  row: DataRow,
  counters: CountColumn[],
): TotalCheck[] | undefined {
  // A total of something other than the counts has nothing to be checked against.
  if (/^total (?:value|worth|weight|cost|load|bulk)\b/i.test(reading.text(row, 'name'))) return []
  const owner = totalOwner(reading, row, counters)
  if (owner === undefined) return undefined
  const label = fold(row.cells.map(textOf).find((text) => totalSubject(text) !== undefined) ?? '')
  return counters.flatMap((counter) => {
    const stated = statedIn(row, counter)
    const counted = stated && counter.sums.meantBy(stated, owner, label)
    return stated && counted !== undefined ? [checkOf(row, counter, stated.value, counted)] : []
  })
}
