import { expect, test } from './support/app'
import { audit } from './support/axe'
import { caughtUp } from './support/caught-up'
import * as gm from './support/gm'
import { visit } from './support/tour'

test('a wish becomes a goal in one click, and the recipe book finds its ingredient', async ({
  page,
}) => {
  await gm.openSample(page)
  const find = async (words: string) => {
    await page.keyboard.press('Control+k')
    await gm.dialog(page).getByRole('combobox').fill(words)
    await caughtUp(page)
  }
  await find('ring of shining')
  await page.keyboard.press('Enter')
  await gm.fill(gm.dialog(page), { 'Who does the work': 'Wren Tallow' })
  await expect(gm.dialog(page).getByLabel('Which ingredient suits Shining?')).toHaveValue('Glowcap')
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText(
    /Enchant Ring.*Craft Ring.*Harvest Glowcap/,
  )
  await audit(page, 'The planner')
  await gm.submit(page, 'Queue this plan')
  await expect(page.getByRole('main')).toContainText(/Ring of Shining\s*(about|by) \d+/)
  await gm.goTo(page, 'Timeline')
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('Ring of Shining')
  await audit(page, 'The timeline’s goals')
  await gm.goTo(page, 'Desk')
  await visit(page, /^More for Ring of Shining/, 'Change the budget')
  await gm.goTo(page, 'Recipe book')
  await page.getByText('Within reach').waitFor()
  await audit(page, 'The recipe book')

  await find('shining')
  await page.getByRole('option', { name: /^Glowcap\s*Shining/ }).click()
  await expect(page.getByRole('main')).toContainText('Harvest Glowcap in Lantern Fen')
  await audit(page, 'A page of the recipe book')
})
