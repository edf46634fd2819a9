import { shallowRef, toValue, watch, type MaybeRefOrGetter } from 'vue'

/**
 * Wraps an action that reads a view's answer. While the answer is behind, a click or an Enter is
 * kept, and carried out once it has caught up. Several count as one, and closing drops it.
 */
export function useWhenFresh(
  isStale: MaybeRefOrGetter<boolean>,
  action: () => unknown,
): () => unknown {
  const isWanted = shallowRef(false)
  // It looks after the other watchers, one of which may be about to ask the view again.
  watch(
    () => isWanted.value && !toValue(isStale),
    (isDue) => {
      if (!isDue) return
      isWanted.value = false
      return action()
    },
    { flush: 'post' },
  )
  return () => (toValue(isStale) ? (isWanted.value = true) : action())
}
