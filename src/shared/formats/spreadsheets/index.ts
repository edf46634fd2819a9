export { readBooks } from './books'
export { readCharacters } from './characters'
export { writeCsv } from './csv'
export { type Grid, rowAsText, SHEET_LIMITS, type SpreadsheetKind } from './grid'
export { type Column, guessLayout, type Layout, tableOf, unreadColumns } from './layout'
export { readLoot } from './lists/pasted-loot'
export { gridsOfText, readGrids } from './read'
export { type Corrections, type Flag, PLAINLY_NO_STOCK, type Preview } from './reading'
export { type SimilarSpellings, similarSpellings } from './spellings'
export { inOneUnit } from './units'
export { readStock, type SpreadsheetLot, type StockPreview } from './stock'
export { STOCK_HEADER } from './export-columns'
export { stockOfFile } from './stock-file'
export type { TotalCheck } from './stock-totals'
export { COLUMN_ROLES, type Role } from './headers'
export {
  characterParts,
  charactersFrom,
  fieldLabels,
  type CharacterToImport,
} from './import/characters'
export { bareOwnersIn, booksAsStock, type ImportedLot, lotsFrom, stockParts } from './import/stock'
export type { ImportContext } from './import/context'
export { unitKey, withUnitsAndPrices } from './import/goods'
export {
  type ImportedOwner,
  newCharacter,
  newStore,
  type OwnerInRow,
  ownerKey,
  ownerParts,
  ownersOf,
} from './import/owners'
export {
  coinNameOf,
  mayBeMoney,
  needOfExportedCoins,
  needOfFiveCoins,
  withMoney,
} from './import/money'
