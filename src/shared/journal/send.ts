import { isCatalogue } from '../campaign/catalogue'
import { worded, type WordedEntry } from '../campaign/change-words'
import type { Entry } from '../campaign/entry'
import type { CampaignEvent } from '../campaign/events'
import type { Id } from '../campaign/id'
import { executing, type Command, type CommandInputs } from '../engine/commands'
import type { RunOptions } from '../engine/draft'
import { checkCommandSize } from './command-size'
import { operations, type Operation } from './operations'
import { checkNotRewound } from './rewind/operations'
import type { Session } from './session'

type OperationInputs = { [T in keyof typeof operations]: Parameters<(typeof operations)[T]>[1] }

/** Everything that a screen can send, with its input. */
export type Inputs = CommandInputs & OperationInputs

export type Message = {
  [T in keyof Inputs]: { id: string; type: T; input: Inputs[T] }
}[keyof Inputs]

export interface Receipt {
  revision: number
  /** The label says what was done, in words. */
  label: string
  /** The first records and orders that it saved. */
  saved: Id[]
  /** How many outcomes it wrote in the journal, and the last of them. */
  entryCount: number
  entries: WordedEntry[]
  /** How many notices it posted that stop the clock. */
  stopCount: number
}

const mostInReceipt = 20

/** Gathers what a receipt tells of a command's events, without keeping them. */
class Tally {
  private readonly saved: Id[] = []
  private readonly entries: Entry[] = []
  private entryCount = 0
  private stopCount = 0

  add(event: CampaignEvent): void {
    if (event.type === 'saved' && event.shelf === 'alerts' && event.record.stopsClock)
      this.stopCount++
    if (event.type === 'entry' && !event.entry.bookkeeping) {
      this.entryCount++
      if (this.entries.push(event.entry) > mostInReceipt) this.entries.shift()
    } else if (this.saved.length < mostInReceipt) {
      if (event.type === 'saved' && !isCatalogue(event.shelf)) this.saved.push(event.record.id)
      else if (event.type === 'order/added') this.saved.push(event.order.id)
    }
  }

  receipt({ record: { revision }, state }: Session, label: string): Receipt {
    const { saved, entryCount, stopCount } = this
    const entries = this.entries.map((entry) => worded(state, entry))
    return { revision, label, saved, entryCount, entries, stopCount }
  }
}

/** Carries out one message, and resolves once it is stored. Callers send one at a time. */
export async function send(
  session: Session,
  message: Message,
  options?: RunOptions,
): Promise<Receipt> {
  const tally = new Tally()
  if (session.record.recent.includes(message.id)) return tally.receipt(session, 'Already done')
  checkCommandSize(message.input)
  let end = (): void => {}
  session.applying = { id: message.id, end: new Promise((resolve) => (end = resolve)) }
  try {
    if (Object.hasOwn(operations, message.type)) {
      const operation = operations[message.type as keyof OperationInputs] as Operation<unknown>
      return tally.receipt(session, await operation(session, message.input, message.id))
    }
    if (message.type === 'clock/advance') checkNotRewound(session.state)
    const change = await session.perform(
      (pack) =>
        executing(session.state, session.rulebook, message as Command, {
          ...options,
          spill(event) {
            tally.add(event)
            pack(event)
          },
        }),
      message.type === 'batch' && message.input?.safeguard,
    )
    for (const event of change.events) tally.add(event)
    return tally.receipt(session, change.label)
  } finally {
    session.applying = undefined
    end()
  }
}
