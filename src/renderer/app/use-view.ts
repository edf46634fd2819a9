import type { Problem } from '@shared/refusal'
import type { ViewArgs, ViewName, ViewResult } from '@shared/views'
import { shallowRef, toValue, watch, type MaybeRefOrGetter, type Ref } from 'vue'
import { useCampaign } from './campaign'

export interface LiveView<T> {
  /** The last answer. It stays while the next one loads, so the screen does not flicker. */
  data: Readonly<Ref<T | undefined>>
  problem: Readonly<Ref<Problem | undefined>>
  /** It stays set until the answer is the one for the latest arguments. */
  isLoading: Readonly<Ref<boolean>>
}

/** A view that follows the campaign and its arguments. While they are undefined, it asks nothing. */
export function useView<Name extends ViewName>(
  name: Name,
  args: MaybeRefOrGetter<ViewArgs<Name> | undefined>,
): LiveView<ViewResult<Name>> {
  const campaign = useCampaign()
  const data = shallowRef<ViewResult<Name>>()
  const problem = shallowRef<Problem>()
  const isLoading = shallowRef(false)
  const question = (): string | undefined => JSON.stringify(toValue(args))
  let answered: string | undefined
  let isStale = false

  // One request at a time: what changes meanwhile is asked for once, afterwards.
  async function refresh(): Promise<void> {
    isStale = true
    if (!isLoading.value) await ask()
  }

  async function ask(): Promise<void> {
    isLoading.value = true
    isStale = false
    try {
      const [wanted, asked] = [toValue(args), question()]
      const reply = wanted === undefined ? undefined : await campaign.peek(name, wanted)
      // The GM has come back to what is on show, and may be typing in it.
      if (question() === answered && asked !== answered) return
      answered = asked
      data.value = reply?.ok ? reply.value : undefined
      problem.value = reply?.ok === false ? reply.problem : undefined
    } finally {
      if (isStale) await ask()
      else isLoading.value = false
    }
  }

  watch([() => campaign.overview.revision, question], refresh, {
    immediate: true,
  })
  return { data, problem, isLoading }
}
