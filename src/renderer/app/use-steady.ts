import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'

/** Follows a value, but gives one that is not ready a moment to be replaced, so nothing flickers. */
export function useSteady<T>(
  source: Readonly<Ref<T | undefined>>,
  isReady: (value: T, shown: T) => boolean,
): Readonly<Ref<T | undefined>> {
  const shown = shallowRef(source.value)
  const show = (): void => void (shown.value = source.value)
  const { start, stop, isPending } = useTimeoutFn(show, 200, { immediate: false })
  watch(source, (value) => {
    if (value === undefined || shown.value === undefined || isReady(value, shown.value)) {
      stop()
      show()
    } else if (!isPending.value) start()
  })
  return shown
}
