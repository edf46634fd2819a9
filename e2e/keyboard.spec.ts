import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { button, dialog, today } from './support/gm'

async function tabTo(target: Locator): Promise<void> {
  await target.waitFor()
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break
    await target.page().keyboard.press('Tab')
  }
  await expect(target).toBeFocused()
}

async function find(page: Page, words: string, finding: string | RegExp): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k')
  await expect(dialog(page).getByRole('combobox')).toBeFocused()
  await page.keyboard.type(words)
  await expect(dialog(page).getByRole('option', { selected: true })).toContainText(finding)
  await page.keyboard.press('Enter')
}

async function press(target: Locator): Promise<void> {
  await tabTo(target)
  await target.page().keyboard.press('Enter')
}

async function openSample(page: Page): Promise<void> {
  await press(button(page, 'Open sample campaign'))
  await today(page).waitFor()
}

test('the keyboard alone leads from an empty app to an outcome, whose Undo stays behind', async ({
  page,
}) => {
  const enter = async (label: string, text: string): Promise<void> => {
    await expect(dialog(page).getByLabel(label, { exact: true })).toBeFocused()
    await page.keyboard.type(`${text}\n`)
  }
  await press(button(page, 'New campaign'))
  await enter('Name', 'Ashen Vale')
  await press(button(page, 'Add a character'))
  await enter('Name', 'Mira')
  await press(button(page, 'Plan some work'))
  await enter('Find an activity', 'free-form')
  await enter('Task', 'Mend the nets')
  await press(button(page, 'See the first outcome'))
  await expect(button(page, /Mira.*Mend the nets/)).toBeVisible()
  const screens = page.getByRole('navigation', { name: 'Screens' })
  await expect(screens).not.toContainText(/Accounts|Recipe book/)
  await find(page, 'stores', 'Stores')
  await expect(button(page, 'Gain')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('Trade')
  await expect(button(page, 'Accounts')).toBeHidden()

  await find(page, 'order mira', 'Give Mira an order')
  await enter('Find an activity', 'free-form')
  await enter('Task', 'Tar the boat')
  const undo = button(page.getByRole('region', { name: 'Messages' }), 'Undo')
  await expect(undo).toBeVisible()
  await find(page, 'another campaign', 'Open another campaign')
  await button(page, 'New campaign').waitFor()
  expect(await undo.count()).toBe(0)
})

test('the palette finds a character, an item and an action', async ({ page }) => {
  await openSample(page)
  await find(page, 'teod', 'Teodric Ash')
  await expect(page.getByRole('article', { name: 'Teodric Ash' })).toBeVisible()
  // The recipe book has a page of the same name, which may be found first.
  await find(page, 'quicksil', /^Quicksilver\s*Common store/)
  await expect(button(page, 'Quicksilver')).toBeVisible()
  await expect(today(page)).toHaveText('21 Seedwake 1247')
  await find(page, 'advance day', 'Advance a day')
  await expect(today(page)).toHaveText('22 Seedwake 1247')
})

test('the focus outlasts dialogs, moves and removals, and Escape spares a long form', async ({
  page,
}) => {
  const { keyboard } = page
  await openSample(page)
  await find(page, 'ysolde', 'Ysolde Marrow')
  const handles = button(page, /^Move /)
  const handle = button(page, 'Move Cast a bell')
  await tabTo(handle)
  await expect(handle).not.toHaveCSS('outline-style', 'none')
  await keyboard.press('ArrowDown')
  await expect(handles.last()).toHaveAccessibleName('Move Cast a bell')
  await expect(handle).toBeFocused()

  await tabTo(button(page, 'More for Cast a bell'))
  await keyboard.press('Enter')
  await expect(page.getByRole('menuitem').first()).toBeFocused()
  await keyboard.press('End')
  await expect(page.getByRole('menuitem', { name: 'Cancel' })).toBeFocused()
  await keyboard.press('Enter')
  await expect(handles).toHaveCount(2)
  await expect(page.getByRole('article').locator(':focus')).toBeVisible()

  const edit = button(page, 'Edit the sheet')
  await tabTo(edit)
  await keyboard.press('Enter')
  const name = dialog(page).getByLabel('Name', { exact: true })
  await expect(name).toBeFocused()
  await keyboard.press('End')
  await keyboard.type(' the Wise')
  await keyboard.press('Escape')
  await expect(dialog(page).getByRole('alert')).toContainText('Not saved yet')
  await keyboard.press('Enter')
  await expect(page.getByRole('article', { name: 'Ysolde Marrow the Wise' })).toBeVisible()
  await expect(edit).toBeFocused()

  await tabTo(page.getByRole('term').getByText('INT', { exact: true }))
  await expect(page.locator(':focus')).toHaveAccessibleDescription(/Spells a day/)
})
