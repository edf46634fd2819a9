import { Command } from 'commander'
import { SHEET_LIMITS } from '@shared/formats/spreadsheets/grid'
import type { SpreadsheetLot } from '@shared/formats/spreadsheets/stock'
import { stockOfFile } from '@shared/formats/spreadsheets/stock-file'
import { formatNumber } from '@shared/words'
import { readInput } from './files'
import { oneLine, print, tellFirst } from './terminal'

function inWords({ name, unit, price, worth }: SpreadsheetLot): string {
  const value = price ? ` (${price} each)` : worth ? ` (${worth} in all)` : ''
  return oneLine(`${unit ? `${unit} of ` : ''}${name}${value}`)
}

/** Quantities come first, so the columns line up whatever script the names are in. */
function byOwner(lots: SpreadsheetLot[]): string {
  const width = lots.reduce((most, lot) => Math.max(most, formatNumber(lot.quantity).length), 0)
  const owners = new Map<string, string[]>()
  for (const lot of lots) {
    const heading = oneLine(lot.owner || 'No owner')
    const lines = owners.get(heading) ?? [heading]
    lines.push(`  ${formatNumber(lot.quantity).padStart(width)}  ${inWords(lot)}`)
    owners.set(heading, lines)
  }
  return [...owners.values()].map((lines) => lines.join('\n')).join('\n\n') || 'No stock.'
}

export const stockCommand = new Command('stock')
  .description('read the stock in a spreadsheet, a note or a line of loot')
  .argument('<file>', 'CSV, TSV, xlsx, Markdown or a typed list')
  .option('--json', 'print [{owner, name, quantity}]')
  .action(async (file: string, { json }: { json?: boolean }) => {
    const { lots, remarks } = await stockOfFile(await readInput(file, SHEET_LIMITS.fileBytes))
    const plain = lots.map(({ owner, name, quantity }) => ({ owner, name, quantity }))
    await print(json ? JSON.stringify(plain) : byOwner(lots))
    tellFirst(remarks, 'were passed over.')
  })
