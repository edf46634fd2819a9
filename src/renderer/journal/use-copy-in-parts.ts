import { recapForDiscord } from '@shared/formats/recap/markdown'
import type { Recap } from '@shared/formats/recap/recap'
import { computed, ref, watch, type Ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { copyText } from '../ui'

interface CopyInParts {
  /** The next part, for the middle of a sentence: " part 1 of 3". It is empty if there is only one. */
  part: Readonly<Ref<string>>
  /** Copies the next part, and says which it was. After the last comes the first again. */
  copyNext(): Promise<{ part: string; isLast: boolean }>
  restart(): void
}

/** Copies recaps in the parts that fit Discord, one for each click. */
export function useCopyInParts(recaps: () => readonly Recap[]): CopyInParts {
  const campaign = useCampaign()
  const pieces = computed(() => recapForDiscord(...recaps()))
  const next = ref(0)
  const restart = (): void => void (next.value = 0)
  watch(pieces, restart)
  const part = computed(() =>
    pieces.value.length > 1 ? ` part ${next.value + 1} of ${pieces.value.length}` : '',
  )

  async function copyNext(): Promise<{ part: string; isLast: boolean }> {
    const [at, all, words] = [next.value, pieces.value, part.value]
    // A double click must not copy the second part over the first.
    campaign.markDone()
    await copyText(all[at] ?? '')
    if (all === pieces.value) next.value = (at + 1) % all.length
    return { part: words, isLast: at + 1 === all.length }
  }

  return { part, copyNext, restart }
}
