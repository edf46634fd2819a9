import { calendarOf, dateAt, type Calendar, type DateStyle, type Hour } from '@shared/calendar'
import type { Money } from '@shared/campaign/money'
import { formatMoney } from '@shared/campaign/money-text'
import type { Inputs, Message, Receipt } from '@shared/journal/send'
import type { Reply } from '@shared/refusal'
import type { ViewArgs, ViewName, ViewResult } from '@shared/views'
import type { Overview } from '@shared/views/overview'
import type { Awaitable } from '@vueuse/core'
import { isEqual, noop } from 'es-toolkit'
import { customAlphabet } from 'nanoid'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { toast } from '../ui'
import { useDoubleClickGuard } from './double-clicks'
import { valueOrToast } from './replies'
import { plain, useService } from './service'

export const newId: () => string = customAlphabet(
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ',
  9,
)

/** Only the last step can be undone, so its toast replaces that of the step before. */
export const lastStep = 'last step'

/** What the GM means to happen once for each of several quick clicks. */
const repeatable = new Set<keyof Inputs>(['clock/advance', 'undo', 'redo', 'stock/charges'])

/**
 * A command's input. One that builds on the campaign, such as a day after today, is a function. It is
 * called once the commands before it have landed, and withdraws the command by giving undefined. It may
 * `peek`, but must not await `view` or `send`, which would wait for it in turn.
 */
export type Input<Type extends keyof Inputs> =
  Inputs[Type] | (() => Awaitable<Inputs[Type] | undefined>)

const left = {
  ok: false,
  problem: { code: 'campaign/left', message: 'That was dropped, since you left the campaign.' },
} as const

const withdrawn = {
  ok: false,
  problem: { code: 'command/withdrawn', message: 'Nothing was changed.' },
} as const

export type Audience = 'gm' | 'players'

/** The open campaign: its committed overview, and the door to its commands and views. */
export const useCampaign = defineStore('campaign', () => {
  const service = useService()
  const loaded = shallowRef<Overview>()
  const audience = shallowRef<Audience>('gm')

  const overview = computed((): Overview => {
    if (!loaded.value) throw new Error('No campaign is open')
    return loaded.value
  })
  const calendar = computed((): Calendar => calendarOf(overview.value.calendar))
  const dayOf = (hour: Hour): number => calendar.value.dayAt(hour)
  const names = computed(() => {
    const { characters, formerCharacters, stores, rooms } = overview.value
    const named = [...characters, ...formerCharacters, ...stores, ...rooms]
    return new Map(named.map(({ id, name }) => [id, name]))
  })

  let wanted: string | undefined

  let looks = 0

  /** The players are not told the revision, so each look counts as a change, which views follow. */
  async function overviewOf(id: string): Promise<Reply<Overview>> {
    if (audience.value === 'gm') return service.view(id, 'overview', null)
    const reply = await service.view(id, 'sharedOverview', null, 'players')
    if (!reply.ok) return reply
    return { ok: true, value: { ...reply.value, id, revision: -++looks, undo: null, redo: null } }
  }

  async function open(id: string): Promise<Reply<Overview>> {
    wanted = id
    const asker = audience.value
    const reply = await overviewOf(id)
    // A slow answer must not take the place of a campaign that was opened since.
    if (!reply.ok || wanted !== id || asker !== audience.value) return reply
    // Keeping the same definition keeps the calendar that was built from it.
    const before = loaded.value?.calendar
    const same = before && isEqual(before, reply.value.calendar)
    loaded.value = same ? { ...reply.value, calendar: before } : reply.value
    return reply
  }

  const unanswered = shallowRef(0)
  /** Settles once every command so far has been answered, and the overview shows it. */
  let landed = Promise.resolve()

  /** Commands go one at a time, so that none overtakes one whose input is still to be worked out. */
  function inTurn(command: () => Promise<Reply<Receipt>>): Promise<Reply<Receipt>> {
    unanswered.value++
    const reply = landed.then(command).finally(() => unanswered.value--)
    landed = reply.then(noop, noop)
    return reply
  }

  async function deliver<Type extends keyof Inputs>(
    id: string,
    type: Type,
    input: Inputs[Type],
  ): Promise<Reply<Receipt>> {
    const reply = await service.send(id, { id: newId(), type, input } as Message)
    if (reply.ok && wanted === id) await open(id)
    return reply
  }

  const { markDone } = useDoubleClickGuard()
  const onTheirWay = new Map<string, Promise<Reply<Receipt>>>()

  /**
   * Sends a command and leaves a refusal to the caller, as a form wants. All sending passes here, so
   * here a double click is made to count once, and so is a command that is already on its way.
   */
  function attempt<Type extends keyof Inputs>(
    type: Type,
    input: Input<Type>,
  ): Promise<Reply<Receipt>> {
    const { id } = overview.value
    if (!repeatable.has(type)) markDone()
    if (typeof input === 'function')
      return inTurn(async () => {
        if (overview.value.id !== id) return left
        const built = await input()
        return built === undefined ? withdrawn : deliver(id, type, plain(built))
      })
    // A form may be changed while its command waits.
    const copy = plain(input)
    const sendCopy = (): Promise<Reply<Receipt>> => inTurn(() => deliver(id, type, copy))
    if (repeatable.has(type)) return sendCopy()
    const key = JSON.stringify([id, type, copy])
    const reply = onTheirWay.get(key) ?? sendCopy().finally(() => onTheirWay.delete(key))
    onTheirWay.set(key, reply)
    return reply
  }

  /** Sends a command, and shows a refusal as a toast. */
  async function send<Type extends keyof Inputs>(
    type: Type,
    input: Input<Type>,
  ): Promise<Receipt | undefined> {
    const reply = await attempt(type, input)
    return reply === withdrawn ? undefined : valueOrToast(reply)
  }

  /** Says what was done and offers to undo it, in place of asking "are you sure?". */
  function offerUndo(receipt: Receipt | undefined, message = receipt?.label): void {
    if (!receipt || !message) return
    const { id } = overview.value
    const run = async (): Promise<unknown> => {
      markDone()
      // A command that is still on its way counts as a change too.
      return send('undo', () => {
        if (overview.value.id === id && overview.value.revision === receipt.revision) return null
        toast('There have been changes since. Use Undo in the top bar.')
        return undefined
      })
    }
    toast(message, { topic: lastStep, action: { label: 'Undo', run } })
  }

  /** Answers even while a command runs, so it is for those who ask again after each change. */
  function peek<Name extends ViewName>(
    name: Name,
    args: ViewArgs<Name>,
  ): Promise<Reply<ViewResult<Name>>> {
    return service.view(overview.value.id, name, plain(args), audience.value)
  }

  /** The answer takes in every command that was sent before the question. */
  const view: typeof peek = async (name, args) => {
    const [{ id }, asker] = [overview.value, audience.value]
    await landed
    return overview.value.id === id && audience.value === asker ? peek(name, args) : left
  }

  return {
    overview,
    audience,
    calendar,
    isBusy: computed(() => unanswered.value > 0),
    isForPlayers: computed(() => audience.value === 'players'),
    today: computed(() => dayOf(overview.value.now)),
    dayOf,
    dateOf: (hour: Hour, style?: DateStyle): string => dateAt(calendar.value, hour, style),
    money: (amount: Money): string => formatMoney(overview.value.currency, amount),
    nameOf: (id: string): string | undefined => names.value.get(id),
    open,
    attempt,
    /** For a click that must count once, but sends only later or not at all. */
    markDone,
    send,
    offerUndo,
    peek,
    view,
  }
})
