import type { Overrides, TermsInput } from '@shared/campaign/terms'
import type { JsonObject } from '@shared/json'
import type { Problem } from '@shared/refusal'
import type { OrderForm } from '@shared/engine/quote/order-form'
import type { ActivityCard } from '@shared/views/orders/order-form'
import { pick } from 'es-toolkit'
import { computed, reactive, shallowRef, watch } from 'vue'
import { useStages } from '../app/use-stages'
import { useSteady } from '../app/use-steady'
import { useView } from '../app/use-view'
import { shownErrors } from '../forms/shown-errors'

/** What a form starts from: an activity alone, an example, a template or a queued order. */
export interface Start {
  activity: string
  input?: JsonObject
  terms?: TermsInput
}

export const noOverrides: Overrides = { waived: [], figures: {}, results: {}, note: '' }

interface LiveOrder {
  /** Only what the GM entered. */
  input: JsonObject
  terms: TermsInput
  overrides: Overrides
  intent: Required<Start>
  cards: ActivityCard[] | undefined
  card: ActivityCard | undefined
  live: OrderForm | undefined

  problem: Problem | undefined
  errors: Readonly<Record<string, string>>
  wasRefused: boolean
  /** Counts the starts, so that a new one draws its fields afresh. */
  round: number
  /** Without a start, it goes back to choosing an activity. */
  start: (from?: Start) => void
}

/** An order or an action as the GM fills it in, with its live form and quote. */
export function useOrderForm(characters: () => readonly string[], editing?: string): LiveOrder {
  const activity = shallowRef<string>()
  const input = shallowRef<JsonObject>({})
  const terms = shallowRef<TermsInput>({})
  const wasRefused = shallowRef(false)
  const round = shallowRef(0)

  const who = computed(() => {
    const [character, ...others] = characters()
    return character === undefined ? undefined : { character, others }
  })
  const intent = computed(() => ({
    activity: activity.value ?? '',
    input: input.value,
    terms: terms.value,
  }))
  const cards = useView('activities', who).data
  const card = computed(() => cards.value?.find(({ id }) => id === activity.value))
  const { data, problem } = useStages('orderForm', () =>
    who.value && card.value ? { ...who.value, ...intent.value, editing } : undefined,
  )
  const steady = useSteady(
    data,
    (next, shown) =>
      next.isFinal || !!next.outlook || next.activity !== shown.activity || !!shown.quote.isOutline,
  )
  // The fields follow each key at once, and the quote a moment later.
  const live = computed(() => {
    if (!data.value || data.value.activity !== card.value?.id) return undefined
    const { quote, outlook, hindered } = steady.value ?? data.value
    return { ...data.value, quote, outlook, hindered }
  })

  // A lone choice makes itself, and must stay made when stock added from the quote brings a second.
  watch(data, (next, last) => {
    if (!next || next.activity !== last?.activity || characters().length > 1) return
    const { values } = last.form
    const unmade = next.form.fields.filter(
      ({ kind, key, options = [] }) =>
        kind === 'pick' &&
        !input.value[key] &&
        !next.form.values[key] &&
        last.form.fields.some((was) => was.key === key && was.options?.length === 1) &&
        next.form.errors[`input.${key}`] &&
        options.some(({ value }) => value === values[key]),
    )
    const keys = unmade.map(({ key }) => key)
    if (keys.length > 0) input.value = { ...input.value, ...pick(values, keys) }
  })

  const overrides = computed({
    get: (): Overrides => ({ ...noOverrides, ...terms.value.overrides }),
    set: (value) => (terms.value = { ...terms.value, overrides: value }),
  })

  function start(from?: Start): void {
    activity.value = from?.activity
    input.value = from?.input ?? {}
    terms.value = from?.terms ?? {}
    wasRefused.value = false
    round.value++
  }

  const errors = computed(() =>
    shownErrors(live.value?.form.errors, intent.value, wasRefused.value),
  )
  const form = { input, terms, overrides, intent, wasRefused, round, start }
  return reactive({ ...form, cards, card, live, problem, errors })
}
