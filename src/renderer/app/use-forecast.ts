import type { Id } from '@shared/campaign/id'
import type { OrderForecast } from '@shared/engine/forecast/forecast'
import type { Lack } from '@shared/engine/planning/shopping-list'
import { createSharedComposable } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { useCampaign } from './campaign'
import { useStages } from './use-stages'

interface LiveForecast {
  /** The latest figures for each queued order. Paused orders have none, nor has the player view. */
  byOrder: Readonly<Ref<ReadonlyMap<Id, OrderForecast>>>
  shopping: Readonly<Ref<readonly Lack[]>>
  /** Whether the list is still the one from before the last change. It stays so as not to flicker. */
  isShoppingStale: Readonly<Ref<boolean>>
  /** Whether better figures are on their way. */
  isRefining: Readonly<Ref<boolean>>
}

function liveForecast(): LiveForecast {
  const campaign = useCampaign()
  const { data, isLoading } = useStages('forecast', () => (campaign.isForPlayers ? undefined : {}))
  return {
    byOrder: computed(() => new Map(data.value?.orders.map((order) => [order.order, order]))),
    shopping: computed((last = []) => (data.value ? (data.value.shopping ?? last) : [])),
    isShoppingStale: computed(() => isLoading.value || !data.value?.shopping),
    isRefining: computed(() => isLoading.value || data.value?.isFinal === false),
  }
}

/** The forecast, which follows every change and sharpens while it is on screen. */
export const useForecast: () => LiveForecast = createSharedComposable(liveForecast)
