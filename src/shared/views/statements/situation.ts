import { groupBy, lowerFirst, uniq } from 'es-toolkit'
import { dateAt, type Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import { titleOfCommission } from '../../campaign/commission'
import { amountOf, goodName } from '../../campaign/good'
import { holdersFor, lotsOf, purseOf, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { formatMoney } from '../../campaign/money-text'
import { stepOf, type Order } from '../../campaign/order'
import { queueOf } from '../../campaign/state'
import { repeatInWords } from '../../campaign/terms-in-words'
import { nextDueOf, owedOn, rateInWords } from '../../campaign/upkeep'
import { isLasting } from '../../engine/orders/prerequisites'
import type { CharacterStatus } from '../../engine/schedule/status'
import { folded, type RecapTotal } from '../../formats/recap/recap'
import { byName, counted } from '../../words'
import { entriesOf } from '../journal/entries'
import type { Reader } from '../reader'

// A character's belongings, dues and queue, for a statement. Every reader here is the players'.

const mostGoods = 24

const line = (label: string, ...parts: (string | false | undefined)[]): RecapTotal[] => {
  const text = parts.filter(Boolean).join('; ')
  return text ? [{ label, items: [text] }] : []
}

function stockOf({ state }: Reader, holder: Id): string {
  const goods = Object.entries(groupBy(lotsOf(state, holder), ({ good }) => good))
    .map(([good, lots]) => ({
      name: goodName(state, good),
      text: amountOf(state, good, totalOf(lots)),
    }))
    .sort(byName)
  return folded(
    goods.map(({ text }) => text),
    mostGoods,
  )
}

function dayOf({ calendar }: Reader, day: number): string {
  return dateAt(calendar, day * calendar.hoursPerDay, 'short')
}

/** A holder's purse and stock, and what falls due for them. */
export function holdingsOf(told: Reader, holder: Id): RecapTotal[] {
  const { state } = told
  const { currency } = state.settings
  const purse = purseOf(state, holder)
  const isPrincipal = state.characters.has(holder) && !state.characters.get(holder)?.role
  const upkeep = [...state.upkeep.values()].filter((one) => one.holder === holder).sort(byName)
  const commissions = [...state.commissions.values()].filter((one) => one.holder === holder)
  return [
    ...line('Purse', purse > 0 ? formatMoney(currency, purse) : isPrincipal && 'Empty'),
    ...line('Stock', stockOf(told, holder)),
    ...upkeep.flatMap((one) => {
      const next = nextDueOf(state, one)
      const owed = owedOn(one) > 0 && `${formatMoney(currency, owedOn(one))} owed`
      const parts = [
        one.name,
        rateInWords(currency, one),
        next !== undefined && `next on ${dayOf(told, next)}`,
        owed,
      ]
      return line(one.kind === 'income' ? 'Income' : 'Upkeep', parts.filter(Boolean).join(', '))
    }),
    ...commissions.flatMap((one) =>
      line(
        'Commission',
        `${titleOfCommission(state, one)}, due ${dayOf(told, one.due)}, for ${formatMoney(currency, one.reward)}`,
      ),
    ),
  ]
}

/** The stores that some characters may draw on. */
export function storesOf({ state }: Reader, characters: readonly Character[]): Id[] {
  return uniq(characters.flatMap(({ id }) => holdersFor(state, id))).filter((id) =>
    state.stores.has(id),
  )
}

function orderInWords({ state, calendar }: Reader, { title, terms, paused, work }: Order): string {
  const goal = work && stepOf(work).goal
  const progress = goal
    ? `at ${work.points} of ${goal}`
    : work &&
      (work.due === null ? 'under way' : `under way until ${dateAt(calendar, work.due, 'short')}`)
  const repeat = lowerFirst(repeatInWords(state, terms.repeat))
  const notes = [repeat, paused ? 'paused' : progress].filter(Boolean).join(', ')
  return notes ? `${title} (${notes})` : title
}

/** The hour of a character's last outcome, if that is later than `from`. */
export async function lastBusy(told: Reader, character: Id, from: Hour): Promise<Hour> {
  for await (const found of entriesOf(told, { characters: [character], from })) {
    const last = found.find(({ entry }) => entry.order)
    if (last) return last.at
  }
  return from
}

/** The queue, and what holds it up. `since` is when the character last got anything done. */
export function queueInWords(
  told: Reader,
  character: Character,
  { status, text, blocked, until }: CharacterStatus,
  since: Hour,
): RecapTotal[] {
  const { state, calendar } = told
  const queue = queueOf(state, character).map((order) => orderInWords(told, order))
  const days = calendar.dayAt(state.now) - calendar.dayAt(since)
  const isStuck = status === 'blocked' || status === 'stopped'
  const reasons = blocked.map(
    ({ title, checks }) =>
      `“${title}”${checks.every(isLasting) ? ' needs' : ''}: ${checks.map(({ label }) => label).join(', ')}`,
  )
  return [
    ...line('Queue', queue.length > 0 ? folded(queue, 12) : !character.role && 'Nothing planned'),
    ...line(
      isStuck && days > 0 ? `Held up for ${counted(days, 'day')}` : 'Held up',
      ...reasons,
      (status === 'stopped' || status === 'unable') && text,
      status === 'deferred' && `“${text}” waits for an answer`,
    ),
    ...line(
      'Away',
      status === 'away' && until !== undefined && `Until ${dateAt(calendar, until, 'short')}`,
    ),
  ]
}
