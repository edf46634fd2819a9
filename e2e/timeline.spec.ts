import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { caughtUp } from './support/caught-up'
import * as gm from './support/gm'
import { button, dialog } from './support/gm'

const row = (page: Page, name: string): Locator => page.getByRole('row', { name })
const leftOf = async (piece: Locator): Promise<number> => (await piece.boundingBox())?.x ?? NaN

async function drag(page: Page, from: Locator, by: number): Promise<void> {
  // Each stage of the forecast can move the bars.
  await caughtUp(page)
  const box = (await from.boundingBox())!
  const [x, y] = [box.x + 10, box.y + box.height / 2]
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + by, y, { steps: 4 })
  await page.mouse.up()
}

test('the timeline filters, pans, reorders, pauses, cancels and gives orders', async ({ page }) => {
  await page.setViewportSize({ width: 1600, height: 900 })
  await gm.openSample(page)
  await gm.goTo(page, 'Timeline')
  const names = page.getByRole('rowheader')
  await gm.fill(page, { 'Filter by player': 'Priya' })
  await expect(names).toContainText(['Oriel Vance', 'Ysolde Marrow'])
  await expect(names).toHaveCount(2)
  await gm.fill(page, { 'Filter by status': 'Idle' })
  await button(page, 'Clear the filters').click()
  await expect(names).toHaveCount(6)

  const bell = button(row(page, 'Ysolde'), /^Cast a bell.*Ends/)
  const training = button(row(page, 'Ysolde'), /^Training.*Ends/)
  const isBellFirst = async (): Promise<boolean> => (await leftOf(bell)) < (await leftOf(training))
  await expect.poll(isBellFirst).toBe(true)
  await drag(page, training, -200)
  await expect.poll(isBellFirst).toBe(false)
  await training.press('Alt+ArrowRight')
  await expect.poll(isBellFirst).toBe(true)

  const flag = button(page, /^The salt road/)
  const before = await leftOf(flag)
  await drag(page, flag, -100)
  await expect.poll(() => leftOf(flag)).toBeCloseTo(before - 100, 0)
  await expect(page.getByRole('dialog')).toHaveCount(0)

  const cloak = button(row(page, 'Sefa'), /^Enchant Sailcloth cloak/).last()
  await cloak.press('Enter')
  await page.getByRole('menuitem', { name: 'Pause' }).click()
  await expect(cloak).toHaveAccessibleName(/Paused/)
  await cloak.press('Enter')
  await page.getByRole('menuitem', { name: 'Cancel the order' }).click()
  await gm.fill(page, { 'Filter by status': 'Idle' })
  await expect(names).toHaveText([/Sefa Kestrel/])
  // The row may still be on its way to the top when it is measured.
  await expect(async () => {
    const track = (await row(page, 'Sefa').boundingBox())!
    await page.mouse.click(1400, track.y + 20)
    await expect(dialog(page)).toHaveAccessibleName('Give an order', { timeout: 3000 })
  }).toPass()
  await expect(dialog(page).getByRole('option', { selected: true }).first()).toHaveText(/Sefa/)
})
