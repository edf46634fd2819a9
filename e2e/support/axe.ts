import { expect, type Page } from '@playwright/test'
import axeCore from 'axe-core'
import { caughtUp } from './caught-up'

declare const axe: typeof axeCore & { checkedLooks?: Set<string> }

/** Dialogs, popovers and menus. The last in the page is the one on top. */
export const layers = '[role=dialog], [role=menu]'

/** Waits until the page has stood still for a moment, so that all of it has been drawn. */
function settled(page: Page): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const finish = (): void => resolve(observer.disconnect())
        let timer = setTimeout(finish, 80)
        const observer = new MutationObserver(() => {
          clearTimeout(timer)
          timer = setTimeout(finish, 80)
        })
        observer.observe(document.body, { childList: true, subtree: true })
      }),
  )
}

/** Runs in the page. */
async function findFaults(layers: string): Promise<string[]> {
  const root = document.documentElement
  const layer = [...document.querySelectorAll(layers)].at(-1)
  const checked = (axe.checkedLooks ??= new Set())

  function groundsOf(element: Element | null): string {
    if (!element) return ''
    const { backgroundColor, opacity } = getComputedStyle(element)
    const own = `${backgroundColor} ${opacity}`
    return (own === 'rgba(0, 0, 0, 0) 1' ? '' : own) + groundsOf(element.parentElement)
  }

  /** Contrast is most of axe's work, so it is measured only where text has a look not yet met. */
  function hasNewLook(): boolean {
    const before = checked.size
    for (const element of (layer ?? root).querySelectorAll('*')) {
      const hasText = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.trim(),
      )
      if (!(hasText || element.matches('input, select, textarea'))) continue
      if (!element.checkVisibility() || element.closest('.sr-only, :disabled')) continue
      const { color, fontSize } = getComputedStyle(element)
      checked.add(`${color} ${fontSize} ${groundsOf(element)}`)
    }
    return checked.size > before
  }

  async function run(options: axeCore.RunOptions): Promise<string[]> {
    // Working out a selector for each element is slow, and the report has its HTML.
    const brief = { resultTypes: ['violations' as const], selectors: false }
    const { violations } = await axe.run(layer ?? document, { ...brief, ...options })
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${root.dataset.theme}, ${id}: ${node.html} ${node.failureSummary}`),
    )
  }

  const chosenTheme = root.dataset.theme
  root.dataset.theme = 'dark'
  const dark = hasNewLook() ? await run({ runOnly: ['color-contrast', 'link-in-text-block'] }) : []
  root.dataset.theme = 'light'
  const light = await run({ rules: { 'color-contrast': { enabled: hasNewLook() } } })
  root.dataset.theme = chosenTheme
  return [...light, ...dark]
}

/**
 * Checks the top layer, or else the page, with all of axe's rules in the light theme, and with
 * those that colour can break in the dark.
 */
export async function audit(page: Page, what: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source)
  await caughtUp(page)
  await settled(page)
  expect.soft(await page.evaluate(findFaults, layers), what).toEqual([])
}
