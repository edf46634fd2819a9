import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { audit } from './support/axe'
import * as gm from './support/gm'

const { button, dialog } = gm

async function switchTo(page: Page, view: 'Player view' | 'Back to GM view'): Promise<void> {
  await page.getByRole('link', { name: view }).click()
  await expect(page.getByRole('link', { name: view })).toBeHidden()
}

async function recap(page: Page): Promise<string> {
  await gm.goTo(page, 'Journal')
  await button(page, 'Recap').click()
  await button(dialog(page), 'Copy for Discord').click()
  await expect(page.getByText('Marked as posted.')).toBeVisible()
  await button(dialog(page), 'Close').click()
  return page.evaluate(() => navigator.clipboard.readText())
}

/** All that a screen says, to the eye, in tooltips and to a screen reader. */
async function allSaid(page: Page): Promise<string> {
  const titles = await page
    .locator('[title]')
    .evaluateAll((all) => all.map((one) => one.getAttribute('title')))
  return [await page.title(), await page.locator('body').ariaSnapshot(), ...titles].join('\n')
}

test('[S-7] a cursed ring is a plain success to the players, until it is revealed in other hands', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Emberfall')
  await gm.addCharacter(page, 'Tam')
  await gm.addCharacter(page, 'Mira', { INT: 3, Careers: ['Jeweller'] })
  await gm.addRoom(page, 'The shed', ['workshop'])
  await gm.addStock(page, [
    { Name: 'Ring', Holder: 'Mira' },
    { Name: 'Ember', Holder: 'Mira' },
  ])
  await gm.planOrder(page, 'Mira', 'Enchant an item', {
    Item: 'Ring',
    Enchantment: 'Flame',
    Ingredients: [{ Name: 'Ember' }],
  })
  await gm.unfold(page, 'Override the rules')
  await gm.fill(dialog(page), {
    'Enchant Ring: result': 'Cursed',
    'Reason for the override': 'The hag meddled',
  })
  await gm.submit(page, 'Add order')
  await gm.advance(page, 'a day')
  await gm.goTo(page, 'Desk')
  await expect(page.getByRole('main')).toContainText('Enchanted Ring with Flame, but it is cursed')
  expect(await recap(page)).toContain(
    '- **1 Mar**: Enchanted Ring with Flame\n- *Gained:* 1 Ring of Flame',
  )
  expect(await page.evaluate(() => navigator.clipboard.readText())).not.toMatch(/curse|hag/i)

  await gm.advanceTo(page, '1 May 1492')
  await gm.goTo(page, 'Stores')
  const curse = (await page.getByText(/Secret: Cursed with/).innerText()).replace(
    /^\s*Secret: /,
    '',
  )
  await gm.pick(page, 'Actions for Ring of Flame', 'Move…')
  await gm.fill(dialog(page), { To: 'Tam' })
  await gm.submit(page, 'Move')

  // The players' window follows the GM, through a reload too, and no address leads out of it.
  const opening = page.context().waitForEvent('page')
  await button(page, 'Players’ window').click()
  const players = await opening
  await players.getByRole('link', { name: 'Tam' }).click()
  await expect(players.getByRole('list', { name: 'Magic items' })).toContainText('From Mira to Tam')
  await audit(players, 'The players’ window')
  await page.reload()
  await gm.advanceTo(page, '12 September 1492')
  await expect(gm.today(players)).toHaveText('12 September 1492')
  await players.goto(players.url().replace(/#\/players(.*)party.*/, '#/gm$1desk'))
  await expect(players.getByRole('article', { name: 'Mira' })).toContainText('Nothing is planned')
  expect(await allSaid(players)).not.toMatch(/curse|secret|hag |undo|advance|desk|GM view/i)
  await players.close()

  // A card is printed alone on its page, at 2.5 by 3.5 inches.
  await button(page, 'Ring of Flame').click()
  await page.evaluate(() => (window.print = () => {}))
  await button(dialog(page), 'Print').click()
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByText('Made by').filter({ visible: true })).toHaveCount(1)
  await expect(page.getByText(/curse/i).filter({ visible: true })).toHaveCount(0)
  const printed = page.locator('.printed-cards .item-card')
  expect(await printed.boundingBox()).toMatchObject({ width: 240, height: 336 })
  await page.emulateMedia({ media: 'screen' })
  await gm.submit(page, 'Done')

  await switchTo(page, 'Player view')
  const signs = {
    Timeline: 'Mira',
    Characters: 'Jeweller',
    Land: 'Nothing is charted',
    Calendar: 'September',
    Journal: 'Enchanted Ring with Flame',
    Stores: 'Ring of Flame',
  }
  for (const [screen, sign] of Object.entries(signs)) {
    await gm.goTo(page, screen)
    await expect(page.getByRole('main')).toContainText(sign)
    expect(await allSaid(page), screen).not.toMatch(
      /cursed with|is cursed|secret|hag |undo|advance|desk/i,
    )
  }
  await button(page, 'Ring of Flame').click()
  await expect(dialog(page)).toContainText('From Mira to Tam')
  await expect(dialog(page)).not.toContainText(/curse|secret/i)
  await gm.submit(page, 'Done')
  // Neither the GM's keys nor an address lead out of the shared screen.
  await page.keyboard.press('Control+z')
  await page.keyboard.press('Control+k')
  await page.goto(page.url().replace(/stores.*/, 'desk'))
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Timeline' })).toBeVisible()

  await switchTo(page, 'Back to GM view')
  await gm.goTo(page, 'Stores')
  await gm.pick(page, 'Actions for Ring of Flame', 'Reveal the secret')
  await expect(page.getByText(`Revealed: ${curse}`)).toBeVisible()
  expect(await recap(page)).toMatch(
    /## Tam\n- \*\*12 Sep\*\*: The truth about Ring of Flame came out\. Cursed with.*\n.*From Mira to Tam/,
  )
  await switchTo(page, 'Player view')
  await gm.goTo(page, 'Stores')
  await button(page, 'Ring of Flame').click()
  await expect(dialog(page)).toContainText(`${curse}On 12 September 1492`)
  await gm.submit(page, 'Done')

  await switchTo(page, 'Back to GM view')
  await gm.goTo(page, 'Journal')
  await button(page, 'Write a note').click()
  await gm.fill(dialog(page), { 'What happened': 'The hog fled', 'Keep it from the players': true })
  await gm.submit(page, 'Write')
  await button(page, /The hog fled/).click()
  await gm.submit(page, 'Edit…')
  await gm.fill(dialog(page), { 'What happened': 'The hag fled' })
  await gm.submit(page, 'Save note')
  await button(page, /The hag fled/).click()
  await gm.submit(page, 'Reveal to the players')
  expect(await recap(page)).toMatch(/## The party\n- \*\*12 Sep\*\*: Revealed: The hag fled$/)
  await button(page, /Revealed: The hag fled/).click()
  await gm.submit(page, 'Delete')
  await expect(button(page, /The hag fled/)).toHaveCount(1)
})

test('[S-8] a crew digs a vein out and prospects on, and the players’ map shows only what is dug', async ({
  page,
}) => {
  const vein = (name: string | RegExp): Locator =>
    page.getByRole('list', { name: 'Veins' }).getByRole('button', { name })
  const undug = page.locator('path.undug')
  await gm.newCampaign(page, 'Deep Halls')
  await gm.addCharacter(page, 'Tam', { Careers: ['Miner'] })
  await gm.addCharacter(page, 'Dagna', { Careers: ['Miner'] })
  await gm.addRoom(page, 'The hearth', ['cauldron'])
  await gm.addMine(page, 'Greywater')
  await gm.pick(page, 'Record a vein', 'Dagna')
  await gm.fill(dialog(page), { Mineral: 'Mithril', 'Squares left': 8 })
  await button(dialog(page), 'Resolve').click()
  await gm.submit(page, 'Done')

  // KNV-17: two miners dig a square a watch between them, so three in a working day.
  await gm.planOrder(page, 'Dagna', 'Dig a mine', { Mine: 'Greywater', Repeat: 'For good' })
  await gm.unfold(page, 'More terms')
  await gm.fill(dialog(page), { Crew: ['Tam'] })
  await gm.submit(page, 'Add order')
  await gm.advanceTo(page, '3 March 1492')
  await gm.goTo(page, 'Land')
  await expect(vein('1. Mithril')).toContainText('6 of 8 squares dug')
  await expect(undug).toHaveCount(2)
  await switchTo(page, 'Player view')
  await expect(vein('1. Mithril')).toContainText('6 squares dug')
  await expect(page.locator('path.dug')).toHaveCount(2)
  await expect(undug).toHaveCount(0)
  expect(await allSaid(page)).not.toMatch(/of 8|undug|still to dig/i)

  await switchTo(page, 'Back to GM view')
  await gm.advanceTo(page, '4 March 1492')
  await expect(vein('1. Mithril')).toContainText('8 squares dug; worked out')
  await expect(vein(/^2\. /)).toContainText(/1 (of \d+ squares|square) dug/)
  await expect(page.getByRole('main')).toContainText(/Slots hauled\s*9/)
  await expect(page.getByRole('link', { name: 'Dagna and Tam' })).toBeVisible()

  await gm.addCharacter(page, 'Mira')
  await gm.goTo(page, 'Stores')
  await page.getByLabel('Search the stock').fill('mithril')
  await gm.pick(page, 'Actions for Mithril', 'Move…')
  await gm.fill(dialog(page), { To: 'Common store', Quantity: 8 })
  await gm.submit(page, 'Move')
  await gm.giveOrder(page, 'Mira', 'Brew', {
    'Brew of': 'Lightness',
    Ingredients: [{ Name: 'Mithril', Quantity: 5 }],
  })
  await gm.advance(page, 'a watch')
  await gm.goTo(page, 'Journal')
  await expect(page.getByRole('button', { name: /Lightness/ })).toContainText('−5 Mithril')
})
