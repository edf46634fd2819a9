import { backgroundViews } from '@shared/background-views'
import { onScopeDispose, shallowRef, toValue, watch, type MaybeRefOrGetter } from 'vue'
import type { Problem, Reply } from '@shared/refusal'
import type { ViewArgs, ViewResult } from '@shared/views'
import { newId, useCampaign } from './campaign'
import type { LiveView } from './use-view'

type StagedView =
  'balanceForecast' | 'deadlines' | 'designForm' | 'forecast' | 'goals' | 'plans' | 'orderForm'

const afterPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

/**
 * Like `useView`, for a view that answers in stages. It shows each stage as it comes, and a change
 * is asked about at once, which drops the work on the last question. It loads until the first stage.
 */
export function useStages<Name extends StagedView>(
  name: Name,
  args: MaybeRefOrGetter<ViewArgs<Name> | undefined>,
): LiveView<ViewResult<Name>> {
  const campaign = useCampaign()
  const data = shallowRef<ViewResult<Name>>()
  const problem = shallowRef<Problem>()
  const isLoading = shallowRef(false)
  const asker = newId()
  let latest: object | undefined

  async function refresh(): Promise<void> {
    const mine = (latest = {})
    const wanted = toValue(args)
    isLoading.value = wanted !== undefined
    if (wanted === undefined) return void (data.value = problem.value = undefined)
    try {
      for (let stage: number | undefined = 0; stage !== undefined;) {
        // Long work begins only once the click's own result has been painted.
        if (stage === 0 && backgroundViews.has(name)) await afterPaint()
        if (latest !== mine) return
        const reply: Reply<ViewResult<Name>> = await campaign.peek(
          name,
          Object.assign({}, wanted, { asker, stage }),
        )
        if (latest !== mine) return
        // The store heard of a change before this page did.
        if (!reply.ok && reply.problem.code === 'view/stale') {
          stage = 0
          continue
        }
        const answer: ViewResult<StagedView> | undefined = reply.ok ? reply.value : undefined
        data.value = reply.ok ? reply.value : undefined
        problem.value = reply.ok ? undefined : reply.problem
        isLoading.value = false
        stage = answer?.isFinal === false ? answer.stage + 1 : undefined
      }
    } finally {
      if (latest === mine) isLoading.value = false
    }
  }

  watch(
    [
      () => campaign.overview.id,
      () => campaign.overview.revision,
      () => JSON.stringify(toValue(args)),
    ],
    refresh,
    { immediate: true },
  )
  // One campaign's answer must not stand in another.
  watch(
    () => campaign.overview.id,
    () => (data.value = undefined),
  )
  onScopeDispose(() => {
    latest = undefined
    void campaign.peek('dropWork', { asker })
  })
  return { data, problem, isLoading }
}
