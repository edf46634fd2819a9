import type { CampaignEvent } from '../../campaign/events'
import { id, name } from '../../campaign/inputs'
import type { Campaign } from '../../campaign/state'
import { finish } from '../../finish'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import { Draft, type RunOptions } from '../draft'
import { retitleLaterOrders } from '../forecast/products'
import { followEdits } from '../goals/follow-edits'
import { settleChangedLots } from '../orders/effects'
import type { Rulebook } from '../rulebook'
import { tellMovements } from '../stock/bookkeeping'
import { keepTraitsOfOrders } from '../stock/traits'
import { keepValuesOfOrders } from '../stock/values'
import { calendarCommands } from './calendar'
import { catalogueCommands } from './catalogue'
import { characterImportCommands } from './character-import'
import { characterCommands } from './characters'
import { command, type CommandHandler, type LongWork } from './command'
import { commissionCommands } from './commissions'
import { conditionCommands } from './conditions'
import { enteredDiceCommands } from './entered-dice'
import { goalCommands } from './goals'
import { journalNoteCommands } from './journal-notes'
import { lootCommands } from './loot'
import { marketCommands } from './markets'
import { moneyCommands } from './money'
import { noteCommands } from './notes'
import { orderCommands } from './orders'
import { premisesCommands } from './premises'
import { priorityCommands } from './priority'
import { replyCommands } from './replies'
import { retainerCommands } from './retainers'
import { revealCommands } from './reveals'
import { sessionCommands } from './sessions'
import { settingsCommands } from './settings'
import { stockCommands } from './stock'
import { timeCommands } from './time'
import { upkeepCommands } from './upkeep'
import { tradeCommands } from './trade'

/** What a batch may hold: all that leaves the clock alone. */
const timeless = {
  ...settingsCommands,
  ...calendarCommands,
  ...noteCommands,
  ...sessionCommands,
  ...journalNoteCommands,
  ...revealCommands,
  ...characterCommands,
  ...characterImportCommands,
  ...enteredDiceCommands,
  ...priorityCommands,
  ...conditionCommands,
  ...stockCommands,
  ...moneyCommands,
  ...marketCommands,
  ...tradeCommands,
  ...lootCommands,
  ...catalogueCommands,
  ...premisesCommands,
  ...orderCommands,
  ...upkeepCommands,
  ...commissionCommands,
  ...retainerCommands,
  ...goalCommands,
  ...replyCommands,
}

type InputsOf<Handlers extends Record<string, CommandHandler>> = {
  [Type in keyof Handlers]: NonNullable<Handlers[Type]['input']>
}

type CommandIn<Inputs> = {
  [Type in keyof Inputs]: { type: Type; input: Inputs[Type] }
}[keyof Inputs]

/** One part of a batch. The first thing that it makes gets its `id`, so later parts can name it. */
export type BatchPart = CommandIn<InputsOf<typeof timeless>> & { id?: string }

const partShape = z.object({ id: id.optional(), type: z.string() })
const batchPart = z.custom<BatchPart>((part) => partShape.safeParse(part).success)

function* run(
  handlers: Record<string, CommandHandler>,
  draft: Draft,
  { id, type, input }: { id: string; type: string; input: unknown },
): LongWork<string> {
  const handler = Object.hasOwn(handlers, type) ? handlers[type] : undefined
  if (!handler) throw new Refusal('command/unknown', `There is no command called “${type}”.`)
  draft.within(id)
  const outcome = handler.run(draft, input)
  return typeof outcome === 'string' ? outcome : yield* outcome
}

const commands = {
  ...timeless,
  ...timeCommands,
  /** Several commands as one undo step: all of them, or none. */
  batch: command(
    z.object({
      label: name,
      parts: z.array(batchPart).min(1).max(20_000),
      /** Asks for a restore point first, as an import does. */
      safeguard: z.boolean().optional(),
    }),
    function* (draft, { label, parts }) {
      const scope = draft.newId()
      for (const [at, part] of parts.entries()) {
        const running = run(timeless, draft, { ...part, id: part.id ?? `${scope}-${at}` })
        for (const share of running) yield (at + share) / parts.length
        yield (at + 1) / parts.length
      }
      return label
    },
  ),
}

export type CommandInputs = InputsOf<typeof commands>

/** The id is unique to the command. What it makes is named after it, and a retry is known by it. */
export type Command = CommandIn<CommandInputs> & {
  id: string
  /** The engine notes here what the typed names meant, for a replay: see `Draft.names`. */
  names?: Readonly<Record<string, string>>
}

export interface Executed {
  command: Command
  label: string
  from: number
  state: Campaign
  events: CampaignEvent[]
}

/** Runs a command on a copy of the state. A refusal throws, and so changes nothing. */
export function* executing(
  state: Campaign,
  rulebook: Rulebook,
  sent: Command,
  options?: RunOptions,
): LongWork<Executed> {
  // What is run must be what is stored, so it goes through JSON first.
  const stored = JSON.parse(JSON.stringify(sent)) as Command
  const draft = new Draft(state, rulebook, options)
  const label = yield* run(commands, draft, stored)
  if (!Object.hasOwn(timeCommands, stored.type)) followEdits(draft, state)
  keepTraitsOfOrders(draft, state)
  keepValuesOfOrders(draft, state)
  settleChangedLots(draft)
  tellMovements(draft, stored.id)
  if (draft.now === state.now) retitleLaterOrders(draft)
  if (Object.keys(draft.names).length > 0) stored.names = draft.names
  return { command: stored, label, from: state.now, state: draft.state, events: draft.events }
}

export function execute(...args: Parameters<typeof executing>): Executed {
  return finish(executing(...args))
}
