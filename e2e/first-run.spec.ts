import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { firefoxPath } from './support/browsers'
import {
  advance,
  button,
  dialog,
  fill,
  goTo,
  newCampaign,
  quote,
  submit,
  today,
} from './support/gm'
import { wordsOf } from './support/reading'
import type { RunningApp } from './support/running-app'

const brewed = /: (Brewed|Failed to brew) Potion of Healing, 1 March 1492/

/** All that the GM can read of the brewing: the first outcome's dice, the journal and the stock. */
async function readBack(page: Page) {
  await expect(today(page)).toHaveText('8 March 1492')
  await goTo(page, 'Timeline')
  await button(page, 'Fit').click()
  await page.getByRole('grid').getByRole('button', { name: brewed }).first().click()
  const [dice = ''] = await wordsOf(dialog(page).getByRole('region', { name: 'Dice' }))
  const [outcome = ''] = await wordsOf(dialog(page))
  await submit(page, 'Done')
  await goTo(page, 'Journal')
  const journal = await wordsOf(page.getByLabel('Outcomes', { exact: true }))
  await goTo(page, 'Characters')
  const carried = await wordsOf(page.getByRole('list', { name: 'Stock' }))
  return { dice, outcome, journal, carried }
}

/** Watches the folder, since Playwright gets no word of a download from a stock Firefox. */
async function savedFile({ downloads }: RunningApp): Promise<Buffer> {
  let saved = Buffer.alloc(0)
  await expect(async () => {
    const names = await readdir(downloads)
    expect(names).toEqual([expect.not.stringMatching(/\.(part|crdownload)$/)])
    saved = await readFile(join(downloads, names[0]!))
    expect(saved.length).toBeGreaterThan(0)
  }).toPass({ timeout: 15_000 })
  return saved
}

async function importBackup(page: Page, buffer: Buffer) {
  const file = { name: 'vale.athanor', mimeType: 'application/gzip', buffer }
  await page.locator('input[type=file]').setInputFiles(file)
}

async function firstRun(app: RunningApp, cleanInstall: () => Promise<RunningApp>): Promise<void> {
  let { page } = app
  await newCampaign(page, 'Ashen Vale')
  await button(page, 'Add a character').click()
  await fill(dialog(page), { Name: 'Mira' })
  const int = dialog(page).getByLabel('INT', { exact: true })
  await int.pressSequentially('4e')
  await button(dialog(page), 'Add character').click()
  await expect(int, 'a mistyped number holds the form back').toBeFocused()
  expect(await int.evaluate(({ validity }) => validity.badInput), 'it is still there').toBe(true)
  await fill(dialog(page), { INT: 4 })
  await submit(page, 'Add character')
  await button(page, 'Add stock').click()
  await fill(dialog(page), { Name: 'Moonwort', Quantity: 10, Holder: 'Mira', Kind: 'Ingredient' })
  await submit(page, 'Add stock')

  // Seven watches at three a day end on the third day.
  await button(page, 'Plan some work').click()
  await button(dialog(page), 'Brew').click()
  await fill(dialog(page), {
    'Brew of': 'Healing',
    Ingredients: [{ Name: 'Moonwort' }],
    Repeat: 'A number of times',
    Times: 7,
  })
  // d20 + 4 reaches 16 on 12 to 20.
  await expect(quote(page)).toContainText('45%')
  await button(quote(page), 'Add a room').click()
  await submit(page, 'Add room')
  await submit(page, 'Add order')
  await button(page, 'See the first outcome').click()
  await expect(page.getByRole('button', { name: /Mira (Brewed|Failed to brew)/ })).toBeVisible()
  await advance(page, 'a week')

  const first = await readBack(page)
  const [, die, total] = /(\d+) \+4 INT = (\d+) needs 16 or more/.exec(first.dice)!.map(Number)
  expect(total).toBe(die! + 4)
  expect(first.outcome).toContain(die! >= 12 ? 'Brewed Potion' : 'Failed to brew')
  expect(first.journal.join()).toContain('3 March 1492')
  expect(first.carried.join()).toMatch(/Moonwort\D*3\b/)

  page = await app.restart()
  await page.getByRole('link', { name: /^Ashen Vale/ }).click()
  expect(await readBack(page)).toEqual(first)

  await page.getByRole('link', { name: 'All campaigns' }).click()
  await button(page, 'More for Ashen Vale').click()
  await page.getByRole('menuitem', { name: 'Export a backup' }).click()
  const backup = await savedFile(app)

  const { page: elsewhere } = await cleanInstall()
  await importBackup(elsewhere, backup.subarray(0, -40))
  await expect(elsewhere.getByRole('alert')).toContainText(/Nothing was changed.*cut short/s)
  await expect(elsewhere.getByRole('heading', { name: 'Your campaigns' })).toBeHidden()
  await importBackup(elsewhere, backup)
  expect(await readBack(elsewhere)).toEqual(first)
}

for (const browser of ['Chromium', 'Firefox'] as const) {
  test.describe(`in ${browser}`, () => {
    test.skip(browser === 'Firefox' && !firefoxPath, 'There is no Firefox on the PATH.')
    test.slow(browser === 'Firefox')
    test.use({ opensIn: browser })
    test('[S-1] a first campaign, from an empty app to a restart and another computer', ({
      app,
      cleanInstall,
    }) => firstRun(app, cleanInstall))
  })
}
