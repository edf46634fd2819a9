import { groupBy } from 'es-toolkit'
import { dateAt, type Calendar } from '../../calendar'
import { supplyOf, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { readMoney } from '../../campaign/money-text'
import { existing, nameOf, queueOf } from '../../campaign/state'
import type { Repeat as OrderRepeat, TermsInput } from '../../campaign/terms'
import { repeatInWords } from '../../campaign/terms-in-words'
import type { BatchPart } from '../../engine/commands'
import { isPermanent } from '../../engine/forecast/order-history'
import { whatIf } from '../../engine/forecast/what-if'
import { consequences } from '../../engine/quote/consequences'
import { orderForms, type OrderForm } from '../../engine/quote/order-form'
import type { Outlook } from '../../engine/quote/outlook'
import { orderForForm } from '../../engine/references/orders'
import type { Game } from '../../engine/rulebook'
import type { Pausing, Stages } from '../../finish'
import type { Meaning, Repeat, Roll } from '../../formats/replies/types'
import type { Fields } from '../../forms/fields'
import type { JsonObject } from '../../json'
import { Refusal } from '../../refusal'
import { formatNumber, percent } from '../../words'
import { reorders } from '../orders/ready-orders'
import type { GmReader } from '../reader'
import { plansFor } from '../recipes/plans'
import { offersFor, type OfferedOrder } from './offers'
import { costInWords } from './options'

/** One order or goal, with its quote. */
interface ProposedLine {
  title: string
  quote: string[]
  warnings: string[]
}

/** What accepting one meaning of a player's words would do. */
export interface Proposal {
  lines: ProposedLine[]
  /** Why it cannot be given as it is. */
  fault?: string
  /** Where the GM can finish it by hand. */
  form?: { characters: Id[]; activity: string; input: JsonObject }
  wish?: { want: string; quantity: number; deliverTo: Id }
}

const mostQuoted = 500

type Order = { activity: string; input: JsonObject; terms?: TermsInput; editing?: Id }
type Of<Kind> = Extract<Meaning, { kind: Kind }>

/** A line for each kind of dice: "d20: 14, 3". */
export function rollsInWords(rolls: readonly Roll[]): string[] {
  return Object.entries(groupBy(rolls, ({ dice }) => dice)).map(
    ([dice, alike]) =>
      `${dice.replace(/^1d/, 'd')}: ${alike.map(({ total }) => formatNumber(total)).join(', ')}`,
  )
}

/** A first outlook rests on a few runs, so it gives a range of days wherever those differ. */
function doneInWords(
  calendar: Calendar,
  { finish, allDone, isExact }: Outlook,
): string | undefined {
  if (allDone === null) return undefined
  const [soon, , late] = finish
  const [first, last] = [soon ?? allDone, late ?? allDone].map((at) =>
    dateAt(calendar, at, 'short'),
  )
  if (late === null) return `not done before ${first}`
  if (first !== last) return `likely done between ${first} and ${last}`
  return `${isExact ? 'done' : 'likely done'} by ${last}`
}

/** The first stage that will do, or else the last. */
function* firstThat<T>(stages: Stages<T>, willDo: (stage: T) => boolean): Pausing<T | undefined> {
  let last: T | undefined
  for (const stage of stages) {
    if (stage && willDo((last = stage))) break
    yield
  }
  return last
}

/** Gives the proposals one after another to a copy of the campaign, so each is quoted behind the last. */
export class Proposals {
  readonly parts: BatchPart[] = []
  private game: Game

  constructor(private readonly gm: GmReader) {
    this.game = gm
  }

  private *offerOf({ character, offer }: Of<'order'>): Pausing<OfferedOrder> {
    return (yield* offersFor(this.gm, character)).find(({ key }) => key === offer) as OfferedOrder
  }

  private repeatOf(character: Id, { makes, each }: OfferedOrder, repeat: Repeat): OrderRepeat {
    const { state, calendar } = this.gm
    switch (repeat.kind) {
      case 'all-week':
      case 'days': {
        const days = repeat.kind === 'days' ? repeat.days : calendar.daysInWeek
        return { kind: 'until-date', at: state.now + days * calendar.hoursPerDay }
      }
      case 'until-money': {
        const read = readMoney(state.settings.currency, repeat.amount)
        return { kind: 'until-money', amount: read.amount ?? 0 }
      }
      case 'times': {
        // Where the dice decide how much comes, a count of things is a stock to reach.
        if (repeat.ofThings && makes && !each) {
          const quantity = totalOf(supplyOf(state, character, makes)) + repeat.times
          return { kind: 'until-stock', good: makes, quantity }
        }
        const times = Math.ceil(repeat.times / ((repeat.ofThings && each) || 1))
        return times === 1 ? { kind: 'once' } : { kind: 'times', times }
      }
      case 'until-stock':
        return repeat
      default:
        return { kind: repeat.kind }
    }
  }

  /** A queued order's title, with its place if another in that queue has the same. */
  private queuedInWords({ character, order }: Of<'cancel'>): string {
    const { state } = this.gm
    const queue = queueOf(state, existing(state.characters, character))
    const { title } = existing(state.orders, order)
    const place = queue.findIndex(({ id }) => id === order) + 1
    const hasNamesake = queue.some((one) => one.id !== order && one.title === title)
    return `“${title}”${hasNamesake ? ` (number ${place} in the queue)` : ''}`
  }

  /** A meaning in a few words, as an answer to a question. */
  *label(meaning: Meaning): Pausing<string> {
    const { state } = this.gm
    const who = nameOf(state, meaning.character)
    if (meaning.kind === 'again') return `${who}: the same again`
    if (meaning.kind === 'cancel') return `${who}: cancel ${this.queuedInWords(meaning)}`
    if (meaning.kind === 'wanted')
      return `${who}: get ${formatNumber(meaning.quantity)} ${meaning.thing}`
    if (meaning.kind === 'dice') return `${who}, ${rollsInWords(meaning.rolls).join('; ')}`
    const offer = yield* this.offerOf(meaning)
    const repeat =
      meaning.repeat &&
      repeatInWords(state, this.repeatOf(meaning.character, offer, meaning.repeat))
    return `${who}: ${offer.title}${repeat ? ` (${repeat})` : ''}`
  }

  /** Adds a command, or says why the campaign would refuse it. */
  *give(part: BatchPart, fields: Fields = {}): Pausing<string | undefined> {
    try {
      this.game = yield* whatIf(this.game, [{ ...part, id: `reply ${this.parts.length}` }])
      return void this.parts.push(part)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const [key = '', fault] = Object.entries(error.problem.fields ?? {})[0] ?? []
      const label = fields[key]?.label
      return label ? `${label}: ${fault}` : (fault ?? error.message)
    }
  }

  private *quoted(
    before: Game,
    character: Id,
    order: Order,
    title?: string,
  ): Pausing<ProposedLine> {
    const stages = orderForms(before, { ...order, character })
    const { quote, outlook, terms } = (yield* firstThat(
      stages,
      (one) => !!one.outlook,
    )) as OrderForm
    const repeat = repeatInWords(before.state, terms.repeat)
    const cost = costInWords(before.state, quote)
    const each = repeat ? ' each' : ''
    const lacks = quote.checks
      .filter(({ met, isComing }) => !met && !isComing)
      .map(({ label }) => `Needs: ${label}`)
    const stalls = (outlook?.forecast.stalls ?? [])
      .filter(({ chance }) => chance >= 0.5)
      .map(({ label }) => label)
    return {
      title: title ?? quote.title,
      quote: [
        repeat,
        !quote.isOutline && `${percent(quote.chance)} to succeed${each}`,
        cost && `${cost}${each}`,
        outlook && lacks.length === 0 && doneInWords(this.gm.calendar, outlook),
      ].filter((part) => !!part) as string[],
      warnings: lacks.length > 0 ? lacks : stalls,
    }
  }

  /** An order that was just added goes ahead of an older one that never ends, or it would never begin. */
  private *placed(before: Game, character: Id, order: Order): Pausing<ProposedLine> {
    const { state } = this.game
    const queue = queueOf(state, existing(state.characters, character))
    const to = queue.findIndex(
      (one) =>
        isPermanent(one) && one.terms.ifBlocked === 'wait' && this.gm.state.orders.has(one.id),
    )
    const [standing, id] = [queue[to], queue.at(-1)?.id]
    if (!standing || !id || (yield* this.give({ type: 'order/move', input: { id, to } })))
      return yield* this.quoted(before, character, order)
    const line = yield* this.quoted(this.game, character, { ...order, editing: id })
    return { ...line, quote: [...line.quote, `ahead of “${standing.title}”`] }
  }

  *order(meaning: Of<'order'>, words: string): Pausing<Proposal> {
    const { character } = meaning
    const offer = yield* this.offerOf(meaning)
    const { activity, input } = offer
    const repeat = meaning.repeat && this.repeatOf(character, offer, meaning.repeat)
    const terms = { message: words.slice(0, mostQuoted), ...(repeat && { repeat }) }
    const [before, order] = [this.game, { activity, input, terms }]
    const fault = yield* this.give(
      {
        type: 'orders/add',
        input: { characters: [character], orders: [order] },
      },
      this.gm.rulebook.activity(this.gm.state, activity).fields,
    )
    if (!fault) return { lines: [yield* this.placed(before, character, order)] }
    const lines = [{ title: offer.title, quote: [], warnings: [] }]
    return { lines, fault, form: { characters: [character], activity, input } }
  }

  *again({ character }: Of<'again'>): Pausing<Proposal> {
    const { gm } = this
    const { given, skipped } = reorders(gm, { characters: [character] })
    const orders = [...(given[0]?.orders ?? [])]
    const start = this.game
    const adding = (count: number): BatchPart => ({
      type: 'orders/add',
      input: { characters: [character], orders: orders.slice(0, count) },
    })
    const fault = skipped[0]?.why ?? (yield* this.give(adding(orders.length)))
    if (fault) return { lines: [{ title: 'The same again', quote: [], warnings: [] }], fault }
    const titles = gm.state.lastOrders.get(character)?.batches.at(-1)?.orders
    const lines: ProposedLine[] = []
    for (const [at, order] of orders.entries()) {
      const before = at === 0 ? start : yield* whatIf(start, [adding(at)])
      lines.push(
        yield* this.quoted(before, character, orderForForm(gm, order), titles?.[at]?.title),
      )
    }
    return { lines }
  }

  *cancel(meaning: Of<'cancel'>): Pausing<Proposal> {
    const title = `Cancel ${this.queuedInWords(meaning)}`
    const before = this.game
    const order = before.state.orders.get(meaning.order)
    if (!order) return { lines: [{ title, quote: ['It ends with one above'], warnings: [] }] }
    const command: BatchPart = { type: 'orders/cancel', input: { ids: [order.id] } }
    const fault = yield* this.give(command)
    if (fault) return { lines: [{ title, quote: [], warnings: [] }], fault }
    const warnings = consequences(before, { command }).orders.map(
      (other) => `${other.character}’s “${other.title}”: ${other.what}`,
    )
    if (order.work) warnings.unshift('The work under way is lost.')
    const quote = [repeatInWords(before.state, order.terms.repeat)].filter(Boolean)
    return { lines: [{ title, quote, warnings }] }
  }

  /** Only the player's own characters are given work toward it. */
  *wanted({ character, thing, quantity }: Of<'wanted'>, workers: Id[]): Pausing<Proposal> {
    const wish = { want: thing, quantity, deliverTo: character }
    const title = `Work toward ${formatNumber(quantity)} ${thing}`
    const found = yield* firstThat(
      plansFor(this.game, { ...wish, workers }),
      ({ plans }) => plans.length > 0,
    )
    const [plan] = found?.plans ?? []
    const fault = !plan
      ? 'Their own characters have no way to make it.'
      : found?.questions[0]
        ? `The planner has a question for you: ${found.questions[0].question}`
        : yield* this.give({ type: 'goal/add', input: plan.goal })
    const quote = plan && !fault ? plan.answer.slice(1) : []
    return { lines: [{ title, quote, warnings: [] }], fault, wish }
  }
}
