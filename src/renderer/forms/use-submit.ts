import type { Inputs, Receipt } from '@shared/journal/send'
import type { Problem } from '@shared/refusal'
import { computed, reactive, shallowRef } from 'vue'
import { useCampaign, type Input } from '../app/campaign'

export interface Submission {
  /** The last refusal's messages by field path, to show beside the fields. */
  errors: Readonly<Record<string, string>>
  /** The last refusal, if it is about no one field. Show it in a notice. */
  message: string | undefined
  /** The last refusal, whatever it is about. */
  cause: string | undefined
  /** Whether a submit has been refused, after which a form shows its errors as they change. */
  wasRefused: boolean
  isBusy: boolean
  send<Type extends keyof Inputs>(type: Type, input: Input<Type>): Promise<Receipt | undefined>
}

export function useSubmit(): Submission {
  const campaign = useCampaign()
  const problem = shallowRef<Problem>()
  const isBusy = shallowRef(false)

  const send: Submission['send'] = async (type, input) => {
    isBusy.value = true
    try {
      const reply = await campaign.attempt(type, input)
      problem.value = reply.ok ? undefined : reply.problem
      return reply.ok ? reply.value : undefined
    } finally {
      isBusy.value = false
    }
  }

  return reactive({
    errors: computed(() => problem.value?.fields ?? {}),
    message: computed(() => (problem.value?.fields ? undefined : problem.value?.message)),
    cause: computed(() => problem.value?.message),
    wasRefused: computed(() => problem.value !== undefined),
    isBusy,
    send,
  })
}
