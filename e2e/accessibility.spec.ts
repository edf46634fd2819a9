// Every screen, dialog, menu and popover is audited here. Those for buying, loot, plans and
// goals, a commission, earlier turns, and a character's or a calendar's file are audited in their
// own specs, which fill them in.
import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { audit } from './support/axe'
import * as gm from './support/gm'
import { button, dialog, goTo } from './support/gm'
import { auditTabs, runAction, visit } from './support/tour'

test.describe.configure({ timeout: 300_000 })
test.beforeEach(async ({ page }) => {
  page.setDefaultTimeout(30_000)
  // The smallest window that the app is made for, where most has to scroll.
  await page.setViewportSize({ width: 1024, height: 700 })
})

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first()

async function auditScreens(page: Page, screens: string[], what: string): Promise<void> {
  for (const screen of screens) {
    await goTo(page, screen)
    await page.getByRole('heading', { level: 1, name: screen }).waitFor()
    await audit(page, `${screen}, ${what}`)
  }
}

const sharedScreens = ['Timeline', 'Characters', 'Stores', 'Land', 'Calendar', 'Journal']

async function auditStockAndTrade(page: Page): Promise<void> {
  await goTo(page, 'Stores')
  for (const name of ['Add stock', 'Add a store', 'Gain', 'Trade']) await visit(page, name)
  await visit(page, 'Export', 'Print item cards…', async () => {
    // The sheet is white paper in both themes, so its ink must stay dark. Axe passes over pictures.
    await page.emulateMedia({ colorScheme: 'dark' })
    await expect(page.locator('.card-sheet .item-card').first()).toHaveCSS(
      'color',
      'rgb(42, 33, 24)',
    )
  })
  await visit(page, 'Bearded axe of Embers', 'Actions')
  for (const item of ['Move…', 'Sell…', 'Ledger', 'Edit this lot…'])
    await visit(page, 'Actions for Blank book', item)
  await visit(page, 'Actions for Blank book', 'Edit the good…', 'Actions')
  await visit(page, /^Import/, () =>
    gm.pasteSheet(page, [
      ['Owner', 'Item', 'Quantity'],
      ['Stranger', 'Rope', 2],
      ['Wren Tallow', 'Salt', 'plenty'],
    ]),
  )
  await link(page, 'Guild library').click()
  await visit(page, 'Change the store', 'Remove the store')
  await link(page, /^Rooms/).click()
  await visit(page, 'Add a room')
  await visit(page, 'Actions for The great furnace', 'Remove')
  await audit(page, 'Rooms')
  await link(page, /^Catalogue/).click()
  await visit(page, 'Add a good')
  await visit(page, 'Actions for Blank book', 'Merge into another…')
  await audit(page, 'The catalogue')

  await goTo(page, 'Accounts')
  await page.getByRole('tab', { name: 'Upkeep' }).click()
  await visit(page, /^Actions for Rent/)
  await page.getByRole('tab', { name: 'Commissions' }).click()
  await visit(page, /^Actions for the commission/)
  await page.getByRole('tab', { name: 'Markets' }).click()
  for (const name of ['Rulings on trade', 'Edit', 'Change the market']) await visit(page, name)
}

async function auditPeopleAndOrders(page: Page): Promise<void> {
  await goTo(page, 'Desk')
  await visit(page, 'Statements', 'Save')
  await visit(page, async () => {
    await runAction(page, 'Read players’ replies')
    await gm.fill(dialog(page), { 'The chat': 'Noor: Wren harvests twice, then bakes a cake' })
    await page.getByRole('region', { name: 'Reply of Noor' }).waitFor()
  })
  await gm.openCharacter(page, 'Teodric Ash')
  await visit(page, 'Advance to date…', async () => {
    await page.keyboard.press('ArrowDown')
    await page.getByRole('dialog', { name: 'Choose a day' }).waitFor()
  })
  await visit(page, 'More for Teodric Ash', 'Book an absence')
  await visit(page, 'Record', 'Record a curse or condition')
  await visit(page, 'Import characters', 'From Foundry or Pathbuilder')
  await visit(page, 'Give an order', 'Several…')
  for (const name of ['Find anything', 'Edit the sheet', 'Templates', /^More for Enchant/])
    await visit(page, name)
  const planEnchanting = async () => {
    await gm.planOrder(page, 'Teodric Ash', 'Enchant an item')
    for (const fold of ['More terms', 'Already under way', 'Override the rules'])
      await gm.unfold(page, fold)
  }
  await visit(page, planEnchanting, 'Examples')
  const planCasting = () => gm.planAction(page, 'Teodric Ash', 'Cast a spell', { Spell: 'Light' })
  await visit(page, planCasting, async () => {
    await dialog(page).getByText('Real dice').click()
    await button(dialog(page), 'Resolve').click()
    await button(dialog(page), 'Go on').waitFor()
  })
}

async function auditHistory(page: Page): Promise<void> {
  await goTo(page, 'Timeline')
  for (const name of ['Mark a session', /^\d+ outcomes/, 'Keys', /^(Days|Weeks|Months)$/])
    await visit(page, name)
  await visit(page, async () => {
    await button(page, /^Enchant Dawnbrand, Ends/).click({ button: 'right' })
    await page.getByRole('menu').waitFor()
  })
  await goTo(page, 'Journal')
  for (const name of ['Write a note', 'Any date']) await visit(page, name)
  await visit(page, 'Recap', 'Save')
  await visit(page, 'Export', 'Notes for Obsidian…')
  await visit(page, /Enchanted Watch lantern/, 'Change…', async () => {
    await gm.fill(dialog(page), { 'Natural roll': 16 })
    await button(dialog(page), 'Show what changes').click()
    await button(dialog(page), 'Accept').waitFor()
    const spills = await dialog(page)
      .locator('.difference .side')
      .evaluateAll((sides) => sides.map((side) => side.scrollWidth > side.clientWidth))
    expect(spills, 'what was and what becomes keep to their columns').toEqual([false, false])
  })
  await gm.editSheet(page, 'Teodric Ash', { Notes: 'Left for the coast' })
  await button(page, 'Rewind…').click()
  await gm.fill(dialog(page), { 'Back to': '3 days ago' })
  await audit(page, 'Rewind')
  await gm.submit(page, 'Rewind')
  await audit(page, 'Rewound')
  await gm.editSheet(page, 'Teodric Ash', { Notes: 'Stays at home' })
  await visit(page, async () => {
    await button(page, 'Replay…').click()
    await dialog(page).getByText('Yours to decide').waitFor()
  })
}

async function auditStaffAndRequests(page: Page): Promise<void> {
  await gm.addCharacter(page, 'Bo', { Player: 'Tom' })
  await gm.addCharacter(page, 'Ada', { Player: 'Ann', Dice: 'Real dice' })
  await page.getByLabel('Select all').check()
  await visit(page, 'Repeat last orders')
  await gm.giveOrder(page, 'Ada', 'Working a trade', { Trade: 'Cooper' })
  await button(page, 'Templates').click()
  await gm.fill(dialog(page), { 'Save this queue as': 'Barrels' })
  await gm.submit(page, 'Save template')
  await visit(page, 'Apply a template')
  await visit(page, 'Rewind…')

  await gm.planOrder(page, 'Bo', 'Brew', { 'Brew of': 'Ale', Ingredients: [{ Name: 'Hops' }] })
  const addMissing = button(gm.quote(page), 'Add the missing stock')
  await addMissing.waitFor()
  await button(gm.quote(page), 'Add a room').press('Enter')
  await button(dialog(page), 'Add room').press('Enter')
  await expect(addMissing, 'the focus goes on to the next need').toBeFocused()
  await gm.submit(page, 'Add order')
  await visit(page, async () => {
    await runAction(page, 'Plan how to get a thing')
    await gm.fill(dialog(page), { Wanted: 'wand of fire' })
    await dialog(page).getByText('It cannot be made yet').waitFor()
  })

  await visit(page, 'Add someone else', 'Add a hireling')
  await gm.pick(page, 'More for Bo', 'Add a holding')
  await gm.fill(dialog(page), { Name: 'The mill' })
  await audit(page, 'A holding')
  await gm.submit(page, 'Add holding')
  await visit(page, 'Add events')
  await gm.pick(page, 'More for The mill', 'Add upkeep or income')
  await gm.fill(dialog(page), { Name: 'Rent', Amount: 5, 'Next due': '2 March' })
  await audit(page, 'Upkeep')
  await gm.submit(page, 'Save')

  await gm.advance(page, 'a week')
  await page.getByRole('group', { name: 'Request for Ada' }).waitFor()
  await page.getByRole('heading', { name: 'Held up' }).waitFor()
  await audit(page, 'A request, and work that is held up')
  await visit(page, 'Ask the players')
  await visit(page, /^Settle Rent/)
}

async function auditDatesAndSettings(page: Page): Promise<void> {
  await goTo(page, 'Land')
  await visit(page, 'Add a region')
  await goTo(page, 'Calendar')
  await visit(page, 'Add a note')
  await visit(page, 'Import a calendar')
  await button(page, 'Edit the calendar').click()
  await audit(page, 'The calendar editor')
  await visit(page, 'Move or remove month 1')
  await auditTabs(page)
  await gm.submit(page, 'Cancel')

  await goTo(page, 'Settings')
  await visit(page, 'Change the coins…', async () => {
    await button(dialog(page), 'cp, sp, ep, gp and pp').click()
    await dialog(page).getByRole('status').waitFor()
  })
  await page.getByRole('tab', { name: 'Tables' }).click()
  await visit(page, 'Paste your own')
  await page.getByRole('tab', { name: 'Players and names' }).click()
  for (const item of ['Rename…', 'Merge']) await visit(page, 'Actions for Ann', item)

  await page.getByRole('tab', { name: 'House activities' }).click()
  await visit(page, 'New activity', async () => {
    await button(dialog(page), /^Earn/).press('Enter')
    await dialog(page).getByRole('table').waitFor()
  })
  await button(page, 'Copy Carousing').click()
  await audit(page, 'The activity editor')
  for (const name of ['Add a part', /Formulas$/]) await visit(page, name)
  await gm.submit(page, 'Save activity')
  await button(page, 'Copy Training').click()
  await gm.submit(page, 'Save activity')
  await visit(page, 'More for Training (copy)')
  await button(page, 'Export several').click()
  await audit(page, 'Exporting activities')
  const saved = page.waitForEvent('download')
  await gm.submit(page, 'Export')
  const buffer = await readFile(await (await saved).path())
  const file = { name: 'activities.json', mimeType: 'application/json', buffer }
  await page.getByLabel('Import activities').setInputFiles(file)
  await dialog(page).waitFor()
  await audit(page, 'Importing activities')
  await gm.submit(page, 'Cancel')
}

async function auditStartAndBackups(page: Page): Promise<void> {
  await link(page, 'All campaigns').click()
  await button(page, 'More for Bare').waitFor()
  await audit(page, 'The start screen')
  await visit(page, 'More for Bare', 'Rename')
  await link(page, 'Automatic backups').click()
  await visit(page, /^Preview/)
  await audit(page, 'Backups')
}

// The tests are few and long, since starting the app and warming axe up cost more than an audit.
test('axe finds nothing in the sample’s dialogs, menus and popovers', async ({ page }) => {
  await gm.openSample(page)
  await auditStockAndTrade(page)
  await auditPeopleAndOrders(page)
  await auditHistory(page)
})

test('axe finds nothing on the screens, or in the player view', async ({ page }) => {
  await gm.openSample(page)
  await auditScreens(page, ['Desk', ...sharedScreens, 'Settings'], 'for the GM')
  await auditTabs(page)
  await auditScreens(page, ['Accounts'], 'for the GM')
  await auditTabs(page)
  await goTo(page, 'Land')
  await link(page, 'Old Hob’s Delve').click()
  await audit(page, 'A mine')
  await visit(page, 'Record a vein')
  await goTo(page, 'Timeline')
  await button(page, /^Enchant Dawnbrand, Ends/).hover()
  await page.getByRole('tooltip').waitFor()
  await audit(page, 'A forecast')
  await page.getByText('Rooms', { exact: true }).click()
  await button(page, 'Find anything').hover()
  await page.getByText('Find anything (Ctrl+K)').first().waitFor()
  await audit(page, 'Rooms, and a tooltip')
  await link(page, 'Player view').click()
  await link(page, 'Back to GM view').waitFor()
  await auditScreens(page, sharedScreens, 'for the players')
})

test('axe finds nothing in a new campaign, or around it', async ({ page }) => {
  await visit(page, 'New campaign', 'Edit the coins')
  await visit(page, 'Other samples')
  await visit(page, 'About')
  await gm.newCampaign(page, 'Bare')
  await auditScreens(page, ['Desk', ...sharedScreens], 'empty')
  await auditStaffAndRequests(page)
  await auditDatesAndSettings(page)
  await auditStartAndBackups(page)
})
