import { pick } from 'es-toolkit'
import { exact } from '../../campaign/lot'
import { mainCoin } from '../../campaign/money'
import { writeCsv } from '../../formats/spreadsheets/csv'
import type { Reader } from '../reader'
import { ledger, type LedgerFilter } from './ledger'

/** Oldest first, as a ledger is kept. */
export async function ledgerCsv(reader: Reader, filter: LedgerFilter): Promise<string> {
  const { lines } = await ledger(reader, pick(filter, ['good', 'holder']))
  // A spreadsheet must be able to add them up, so amounts are plain numbers of the main coin.
  const { worth, name } = mainCoin(reader.state.settings.currency)
  const numbers = (...values: number[]): number[] =>
    values.map((value) => (filter.good ? value : exact(value / worth)))
  const rows = lines.toReversed().map(({ at, from, to, reason, quantity, change, balance }) => {
    return [reader.calendar.formatHour(at), from, to, reason, ...numbers(quantity, change, balance)]
  })
  return writeCsv(
    [
      'Date',
      'From',
      'To',
      'Reason',
      filter.good ? 'Quantity' : `Amount (${name})`,
      'Change',
      'Balance',
    ],
    rows,
  )
}
