import { expect, type Locator, type Page } from '@playwright/test'
import { caughtUp } from './caught-up'
import { goTo } from './gm'

/** The words of each match once the screen has caught up, with layout's line breaks taken out. */
export async function wordsOf(all: Locator): Promise<string[]> {
  await all.first().waitFor()
  await caughtUp(all.page())
  return (await all.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim())
}

export const clipboard = (page: Page): Promise<string> =>
  page.evaluate(() => navigator.clipboard.readText())

export const queue = (page: Page): Locator => page.getByRole('list', { name: 'Queue' })

/** Opens the journal on one character, and gives its lines, the newest first. */
export async function journalOf(page: Page, name: string): Promise<Locator> {
  await goTo(page, 'Journal')
  await page.getByRole('search').getByLabel('Character').selectOption({ label: name })
  const lines = page.getByLabel('Outcomes', { exact: true }).getByRole('button')
  await expect(lines.first()).toContainText(name)
  await expect(lines.filter({ hasNotText: name })).toHaveCount(0)
  return lines
}

export const deskCard = (page: Page, title: string): Locator =>
  page
    .locator('section')
    .filter({ has: page.getByRole('heading', { name: title, exact: true }) })
    .last()
