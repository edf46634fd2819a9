import type { Locator, Page } from '@playwright/test'
import { range } from 'es-toolkit'
import { calendariumFile } from '../src/shared/formats/calendars/testing/files'
import { expect, test } from './support/app'
import { Athanor } from './support/command'
import * as gm from './support/gm'

const { button, dialog } = gm
const card = (page: Page, name: string): Locator =>
  page
    .locator('section')
    .filter({ has: page.getByRole('heading', { name }) })
    .last()

test('[S-15] a calendar and an inventory sheet come in, are corrected, and one undo takes the sheet back', async ({
  page,
}) => {
  const current = { year: 312, month: 1, day: 7 }
  const buffer = Buffer.from(JSON.stringify({ ...calendariumFile(), current }))
  await button(page, 'New campaign').click()
  await gm.fill(dialog(page), { Name: 'The Vale' })
  await button(page, 'Import a calendar').click()
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'vale.json', mimeType: 'application/json', buffer })
  await gm.submit(page, 'Import calendar')
  await gm.submit(page, 'Create campaign')
  await expect(gm.today(page)).toContainText('7 Bloom 312')

  // Thirty owners have 2 salt each; with 5 + 3 moss, 12 nails and 4 rope that is 84.
  await button(page, 'Import a spreadsheet').click()
  await gm.pasteSheet(page, [
    ['Guild inventory'],
    [],
    ['Owner', 'Item', 'Qty'],
    ...range(1, 31).map((number) => [`Settler ${number}`, 'Salt', 2]),
    ['Settler 1', 'Grave moss', 5],
    ['Settler 2', 'Grave mos', 3],
    ['Settler 3', 'Nails', 'a dozen or so'],
    ['Settler 4', 'Rope', ''],
    ['', 'Total', 84],
  ])
  const totals = page.getByRole('status', { name: 'Totals' })
  await expect(totals).toContainText('Row 38 says 84; the rows add up to 68')
  await button(page, 'Import 32 lots').click()
  await expect(dialog(page)).toContainText('Fix or leave out 2 flagged cells first.')
  await button(page, 'Merge as Grave moss').click()
  for (const [row, quantity] of [
    [36, '12'],
    [37, '4'],
  ] as const) {
    await page.getByLabel(`Correct row ${row}`).fill(quantity)
    await page.keyboard.press('Enter')
  }
  await expect(totals).toHaveText(/34 lots, 84 in all\s*The sheet’s totals agree/)
  await page.keyboard.press('Escape')
  await expect(dialog(page).getByRole('alert')).toContainText('Not saved yet')
  await gm.submit(page, 'Import 34 lots')

  await gm.goTo(page, 'Stores')
  const holders = page.getByRole('navigation', { name: 'Holders' })
  await expect(holders.getByRole('link', { name: /Settler/ })).toHaveCount(30)
  await page.getByLabel('Search the stock').fill('grave')
  await expect(page.getByLabel('Lots').getByRole('listitem')).toHaveText([
    /Grave moss\s*Settler 1\s*5/,
    /Grave moss\s*Settler 2\s*3/,
  ])
  await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click()
  await expect(holders.getByRole('link')).toHaveText([
    /Everything\s*0/,
    /Rooms/,
    /Catalogue\s*0/,
    /Recipe book/,
    /Common store/,
  ])
  await expect(gm.today(page)).toContainText('7 Bloom 312')

  // A note's table and list come in together, and its secret column stays secret.
  await button(page, 'Import').first().click()
  await gm.pasteSheet(page, [
    ['## Wren'],
    ['| Item | Qty | Notes (GM only) |'],
    ['|---|---|---|'],
    ['| [[Ring]] | 1 | A mimic |'],
    [],
    ['- 2 garnets (100 gp each)'],
    ['- ~~Spade~~'],
  ])
  await expect(page.getByRole('status', { name: 'Who sees what' })).toContainText(
    'Only you will see the secrets of 1 lot, with all of “Notes (GM only)”',
  )
  await button(page, 'Read row 7').click()
  await expect(dialog(page).getByLabel('Lots').getByRole('listitem')).toHaveText([
    /Ring\s*Secret: A mimic\s*Wren\s*1/,
    /garnets\s*100 gp each\s*Wren\s*2/,
    /Spade\s*Wren\s*1/,
  ])
})

test('[S-16] work under way, a recipe, a curse and a part-dug vein are entered, and play on', async ({
  page,
}) => {
  test.slow()
  async function record(what: string, answers: gm.Answers): Promise<void> {
    await gm.pick(page, 'Record', what)
    await gm.fill(dialog(page), answers)
    await button(dialog(page), 'Resolve').click()
    await gm.submit(page, 'Done')
  }
  await gm.newCampaign(page, 'The Marches', ['Knave', 'Fudge'])
  await gm.addMine(page, 'Greywater')
  await gm.addRoom(page, 'The hearth', ['cauldron'])
  await gm.addStock(page, [
    { Name: 'Heartleaf', Quantity: 2 },
    { Name: 'Moonsilk', Quantity: 1 },
  ])

  await gm.addCharacter(page, 'Efrael', {
    'Rule set': 'Fudge',
    Magic: 'Great',
    Alchemy: 'Superb',
    'Power Points': 167,
    Spells: [{ Spell: 'Invisibility', 'Power Points': 9 }],
  })
  await gm.pick(page, 'Record', 'Record work under way')
  await button(dialog(page), 'Make a magic item').click()
  await gm.pick(page, 'Examples', 'Cloak of invisibility')
  await expect(gm.quote(page)).toContainText('Talisman 5')
  await gm.fill(dialog(page), { 'Points so far': 87 })
  await gm.submit(page, 'Add order')
  await expect(page.getByRole('article', { name: 'Efrael' })).toContainText(
    'Already under way, 87 points gained',
  )
  await gm.advance(page, 'a watch')
  await expect(page.getByRole('article', { name: 'Efrael' })).toContainText('87 of 150 points')

  await gm.addCharacter(page, 'Dagna', { 'Rule set': 'Knave', Careers: ['Miner'] })
  const ingredients = { Ingredients: [{ Name: 'Heartleaf', Quantity: 2 }] }
  await record('Record a recipe', { Name: 'Healing', ...ingredients })
  await record('Record magic they own', {
    Name: 'Iron crown',
    'Spell or power': 'Command',
    Cursed: true,
    'The curse': 'It whispers',
  })
  await record('Record a vein', {
    Mine: 'Greywater',
    Mineral: 'Silver',
    'Squares dug': 6,
    'Squares left': 6,
  })
  await gm.pick(page, 'Record', 'Record work under way')
  await button(dialog(page), 'Brew').click()
  await gm.fill(dialog(page), {
    'Brew of': 'Flight',
    Ingredients: [{ Name: 'Moonsilk' }],
    'Time spent so far': 3,
    'Its ingredients are already spent': true,
  })
  await gm.unfold(page, 'Override the rules')
  await gm.fill(dialog(page), {
    'Brew Potion of Flight: result': 'Success',
    'Reason for the override': 'Rolled last week',
  })
  await gm.submit(page, 'Add order')
  await gm.giveOrder(page, 'Dagna', 'Brew', { 'Brew of': 'Healing', ...ingredients })
  await gm.giveOrder(page, 'Dagna', 'Dig a mine', { Mine: 'Greywater', Shift: 'Two watches' })
  await gm.advanceTo(page, '3 March 1492')

  await gm.goTo(page, 'Land')
  await expect(page.getByRole('button', { name: '1. Silver' })).toContainText('7 of 12 squares dug')
  await gm.goTo(page, 'Stores')
  const lots = page.getByLabel('Lots').getByRole('listitem')
  await expect(lots).toHaveText([
    /Iron crown.*Secret: Cursed: It whispers/,
    /Moonsilk\s*Common store\s*1/,
    /Potion of Flight/,
    /Potion of Healing/,
    /Silver\s*Dagna\s*1/,
  ])
  await expect(page.getByText('set aside')).toBeHidden()
  await gm.goTo(page, 'Journal')
  await page.getByRole('button', { name: 'Brewed Potion of Healing' }).click()
  await expect(dialog(page)).toContainText('By recipe')
})

test('[S-17] the idle repeat last week’s orders at once; routine is silent and decisions gather', async ({
  page,
}) => {
  test.slow()
  const file = test.info().outputPath('marches')
  await new Athanor(['demo', '--characters', '3', '--years', '3', '--out', file]).ended
  await page.locator('input[type=file]').setInputFiles(file)
  await expect(gm.today(page)).toHaveText('1 March 1495')
  await gm.goTo(page, 'Characters')
  await button(page, 'Import characters').click()
  await page.getByRole('menuitem', { name: 'From a spreadsheet' }).click()
  await gm.pasteSheet(page, [
    ['Name', 'Rule set', 'Craft'],
    ...range(1, 26).map((number) => [`Settler ${number}`, 'Knave', '']),
    ...['Smith Ada', 'Smith Bo'].map((name) => [name, 'Fate', 8]),
  ])
  await gm.submit(page, 'Import 27 characters')

  const status = page.getByLabel('Status')
  async function select(query: string, count: number): Promise<void> {
    await page.getByLabel('Search characters').fill(query)
    await page.getByLabel('Select all').check()
    await expect(page.getByText(`${count} selected`)).toBeVisible()
  }
  async function orderAll(activity: string, answers: gm.Answers): Promise<void> {
    await button(page, 'Give orders').click()
    await button(dialog(page), activity).click()
    await gm.quote(page).waitFor()
    await gm.fill(dialog(page), answers)
    await gm.submit(page, 'Add order')
  }
  const decisions = page.getByRole('group', { name: /^Request for/ })
  async function decide(): Promise<void> {
    await expect(decisions).toHaveText([
      /Smith Ada.*finishing sooner/,
      /Smith Bo.*finishing sooner/,
    ])
    for (const left of [1, 0]) {
      await decisions.first().getByRole('button', { name: /a day/i }).click()
      await expect(decisions).toHaveCount(left)
    }
  }

  await select('Settler', 25)
  await orderAll('Harvest', { Region: 'Wood 1' })
  await select('Smith', 2)
  await orderAll('Enchant an item', {
    'What it is': 'Axe',
    Improvements: [{ Improvement: 'Armored' }],
  })
  await gm.advance(page, 'a week')
  await decide()
  await expect(gm.today(page)).toHaveText('8 March 1495')

  await gm.goTo(page, 'Characters')
  await select('Settler 25', 1)
  await button(page, 'Retire').click()
  await expect(page.getByText('No one matches')).toBeVisible()
  await button(page, 'Clear the filters').click()
  await expect(status).toContainText(/Everyone \(29\).*Retired \(1\)/)
  await status.selectOption({ label: 'Idle (26)' })
  await select('', 26)
  await button(page, 'Repeat last orders').click()
  await expect(status).toContainText('Idle (0)')
  await gm.advance(page, 'a week')
  await decide()
  await expect(gm.today(page)).toHaveText('15 March 1495')
  await expect(card(page, 'Latest outcomes')).toContainText('Smith Ada')
  await expect(card(page, 'Latest outcomes')).not.toContainText('Settler')
  await gm.goTo(page, 'Journal')
  await page.getByLabel('Search the journal').fill('Settler 24')
  await expect(page.getByLabel('Outcomes').getByRole('listitem')).toHaveCount(2)
})
