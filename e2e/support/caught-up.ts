// A screen keeps its last answer while the next is on its way, so nothing on it shows that it is
// behind. These tell it from the calls that the page has made to the store.
import type { BrowserContext, Page } from '@playwright/test'

declare const unanswered: Set<string>

/** Has each page note its commands and views, which go as Comlink's messages, until they are answered. */
export async function trackCalls(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const unanswered = new Set<string>()
    Object.assign(globalThis, { unanswered })
    const onAnswer = ({ data }: MessageEvent): void => void unanswered.delete(data?.id)
    const post = MessagePort.prototype.postMessage
    MessagePort.prototype.postMessage = function (...args) {
      const { id, path } = args[0] ?? {}
      if (['send', 'view'].includes(path?.[0])) {
        unanswered.add(id)
        this.addEventListener('message', onAnswer)
      }
      post.apply(this, args)
    }
  })
}

/**
 * Waits until the store has answered all that the page has asked. It is for a step that cannot be
 * tried again: reading something once, or pressing a control whose successor looks just the same.
 */
export async function caughtUp(page: Page): Promise<void> {
  await page.evaluate(async () => {
    // A forecast is asked for only after the next paint, so one quiet frame is not enough.
    for (let quiet = 0; quiet < 3; quiet = unanswered.size > 0 ? 0 : quiet + 1)
      await new Promise(requestAnimationFrame)
  })
}
