import { backgroundViews } from '../background-views'
import { actionRequest } from '../engine/quote/action-request'
import { coinChange } from '../engine/quote/coin-change'
import { consequences } from '../engine/quote/consequences'
import { payers } from '../engine/quote/payers'
import type { Session } from '../journal/session'
import { Refusal } from '../refusal'
import { balanceForecast } from './accounts/balance-forecast'
import { cashFlow } from './accounts/cash-flow'
import { bids, market, markets, offers } from './accounts/markets'
import { commissionForm, commissions, deadlines, promises } from './accounts/commissions'
import { eventTableForm, upkeep } from './accounts/upkeep'
import { calendarDays } from './calendar/days'
import { whatMoves } from './calendar/what-moves'
import { charactersCsv } from './characters/csv'
import { characterDetail } from './characters/detail'
import { importContext } from './characters/import-context'
import { recentOutcomes } from './characters/recent-outcomes'
import { characterForm, roster } from './characters/roster'
import { desk } from './desk/desk'
import { shoppingCosts } from './desk/shopping-costs'
import { inForeground } from './foreground'
import { itemCard, itemCards } from './handouts/cards'
import { journalCsv } from './journal/csv'
import { journal, latestOutcomes, turns } from './journal/journal'
import { recap } from './journal/recap'
import { gathering } from './land/gathering'
import { place, placeForm, places, placeWork } from './land/land'
import { absenceLosses, forecast } from './orders/forecast'
import { activities, orderForm, queuedOrder } from './orders/order-form'
import { readyOrders, reorders } from './orders/ready-orders'
import { overview, sharedOverview } from './overview'
import { characterPage } from './players/character-page'
import { forPlayers } from './players/filter'
import { readerOf } from './reader'
import { bookPage, recipeBook } from './recipes/book'
import { goals } from './recipes/goals'
import { knownRecipes } from './recipes/known-recipes'
import { makeable } from './recipes/makeable'
import { plans } from './recipes/plans'
import { wishForm } from './recipes/wish-form'
import { replayPreview } from './rewind/replay'
import { catalogueRows } from './settings/catalogues'
import { stockLikeCoins } from './settings/coins'
import { designForm } from './settings/design-form'
import { designs } from './settings/designs'
import { ruleSetCredits, rulings } from './settings/rule-sets'
import { tables } from './settings/tables'
import { dropWork } from './staged'
import { diceCall } from './statements/dice'
import { recipients, statement } from './statements/statements'
import { ledgerCsv } from './stores/ledger-csv'
import { findStock } from './stores/find-stock'
import { goodForm, goods } from './stores/goods'
import { ledger, pastGoods } from './stores/ledger'
import { provenance } from './stores/provenance'
import { rooms } from './stores/rooms'
import { holders, lot, stock } from './stores/stock'
import { stockCsv } from './stores/stock-csv'
import { stockNames } from './stores/stock-names'
import { timelineEntries, timelinePast } from './timeline/past'
import { timelineRows } from './timeline/rows'

/** For a large view that is seldom used: its code is loaded when it is first asked for. */
function lazy<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Result>,
): (...args: Args) => Promise<Awaited<Result>> {
  return async (...args): Promise<Awaited<Result>> => await (await load())(...args)
}

/** Views that also serve the players' screen, where they get the filtered reader. */
export const sharedViews = {
  calendarDays,
  characterPage,
  holders,
  itemCard,
  itemCards,
  journal,
  ledger,
  lot,
  pastGoods,
  place,
  places,
  recentOutcomes,
  rooms,
  sharedOverview,
  stock,
  timelineEntries,
  timelinePast,
  timelineRows,
}

const gmViews = {
  absenceLosses,
  actionRequest,
  activities,
  balanceForecast,
  bids,
  cashFlow,
  bookPage,
  catalogueRows,
  characterDetail,
  characterForm,
  characterImport: lazy(async () => (await import('./character-files/import')).characterImport),
  charactersCsv,
  coinChange,
  commissionForm,
  commissions,
  consequences,
  deadlines,
  designForm,
  importedDesigns: lazy(async () => (await import('./settings/imported-designs')).importedDesigns),
  designs,
  desk,
  diceCall,
  dropWork,
  eventTableForm,
  findStock,
  forecast,
  gathering,
  goals,
  goodForm,
  goods,
  knownRecipes,
  makeable,
  plans,
  recipeBook,
  wishForm,
  importContext,
  journalCsv,
  latestOutcomes,
  ledgerCsv,
  market,
  markets,
  noteFiles: lazy(async () => (await import('./handouts/notes')).noteFiles),
  offers,
  orderForm,
  overview,
  payers,
  placeForm,
  placeWork,
  promises,
  provenance,
  queuedOrder,
  readyOrders,
  recap,
  recipients,
  reorders,
  replayPreview,
  replyReview: lazy(async () => (await import('./statements/review')).replyReview),
  roster,
  ruleSetCredits,
  rulings,
  statement,
  shoppingCosts,
  stockCsv,
  stockLikeCoins,
  stockNames,
  tables,
  turns,
  upkeep,
  whatMoves,
}

const views = { ...sharedViews, ...gmViews }

export type ViewName = keyof typeof views
type Declared<Name extends ViewName> = (typeof views)[Name]
export type ViewArgs<Name extends ViewName> =
  Parameters<Declared<Name>> extends [unknown] ? null : Parameters<Declared<Name>>[1]
export type ViewResult<Name extends ViewName> = Awaited<ReturnType<Declared<Name>>>

export async function view<Name extends ViewName>(
  session: Session,
  name: Name,
  args: ViewArgs<Name>,
  audience: 'gm' | 'players' = 'gm',
): Promise<ViewResult<Name>> {
  if (!Object.hasOwn(audience === 'gm' ? views : sharedViews, name)) {
    throw new Refusal('view/unknown', 'That is not shown here.')
  }
  const reader = await readerOf(session)
  const run = views[name] as (reader: unknown, args: unknown) => ViewResult<Name>
  const answer = Promise.resolve(run(audience === 'gm' ? reader : forPlayers(reader), args))
  return backgroundViews.has(name) ? answer : inForeground(answer)
}
