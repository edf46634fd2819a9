import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { audit } from './support/axe'

const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true })
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name })
const day = (page: Page, name: string | RegExp) => page.getByRole('gridcell', { name })
const details = (page: Page) => page.getByRole('region', { name: 'The chosen day' })

/** Two months of twelve days in an eight-day week, two festivals between them and one to end the year. */
const marsh = {
  id: 'marsh',
  translations: { en: { label: 'Marsh Count' } },
  year: { epoch: 7, currentYear: 7, startDay: 0 },
  leapYear: { rule: 'none' },
  months: ['Reed', 'Sedge'].map((name) => ({ name, days: 12 })),
  intercalary: [
    ['Ebb', 'Reed'],
    ['Flood', 'Reed'],
    ['Stillwater', 'Sedge'],
  ].map(([name, after]) => ({ name, after, countsForWeekdays: false })),
  weekdays: ['Eel', 'Heron', 'Otter', 'Newt', 'Pike', 'Crane', 'Vole', 'Toad'].map((name) => ({
    name,
  })),
  seasons: [{ name: 'Wet' }],
  events: [
    { name: 'Eel fair', duration: '3d', recurrence: { type: 'fixed', month: 2, day: 2 } },
    {
      name: 'The hag wakes',
      visibility: 'gm-only',
      recurrence: { type: 'fixed', month: 1, day: 5 },
    },
  ],
  variants: { coast: { name: 'Coast', overrides: { months: { Reed: { name: 'Kelp' } } } } },
}

async function offer(page: Page, text = JSON.stringify(marsh)): Promise<Locator> {
  await button(page, 'Import a calendar').click()
  const importing = dialog(page, 'Import a calendar')
  const file = { name: 'marsh.json', mimeType: 'application/json', buffer: Buffer.from(text) }
  await importing.locator('input[type=file]').setInputFiles(file)
  return importing
}

async function begin(page: Page, chooseCalendar: () => Promise<void>): Promise<void> {
  await button(page, 'New campaign').click()
  await page.getByLabel('Name', { exact: true }).fill('The Fens')
  await chooseCalendar()
  await button(page, 'Create campaign').click()
  await page.getByRole('link', { name: 'Calendar', exact: true }).click()
}

test('[F-9] [F-10] an imported calendar keeps its notes, its eight-day week and its festivals', async ({
  page,
}) => {
  const today = page.getByTestId('today')
  await begin(page, async () => {
    const importing = await offer(page)
    await expect(importing).toContainText('Seasons are not imported')
    await expect(importing).toContainText('keep only their first day: Eel fair')
    await audit(page, 'A calendar’s file')
    await button(importing, 'Import calendar').click()
    await expect(page.getByLabel('Today in the game')).toHaveValue('1 Reed 7')
  })
  await expect(day(page, ', 5 Reed 7')).toContainText('The hag wakes')
  await button(page, 'Advance a week').click()
  await expect(today).toHaveText('9 Reed 7')
  await expect(details(page)).toContainText('Eel, 9 Reed 7')

  for (const festival of ['Ebb 7', 'Flood 7']) {
    await day(page, festival).click()
    await button(page, 'Advance to here').click()
    await expect(today).toHaveText(festival)
  }
  await day(page, 'Ebb 7').click()
  await button(page, 'Rewind to here').click()
  await expect(page.getByLabel('Back to')).toHaveValue('Ebb 7')
  await button(page, 'Cancel').click()
  await day(page, 'Flood 7').click()
  await page.keyboard.press('ArrowRight')
  await expect(day(page, 'Pike, 1 Sedge 7')).toBeFocused()

  await page.getByLabel('Go to a date').fill('stillw')
  await page.keyboard.press('Enter')
  await button(page, 'Advance to here').click()
  await expect(today).toHaveText('Stillwater 7')
  await button(page, 'Advance a day').click()
  await expect(today).toHaveText('1 Reed 8')
  await expect(day(page, ', 5 Reed 8')).toContainText('The hag wakes')

  await page.getByText('Player view').click()
  await expect(button(page, 'Edit the calendar')).toBeHidden()
  await page.getByRole('link', { name: 'Calendar', exact: true }).click()
  await button(page, 'Next month').click()
  await expect(day(page, ', 2 Sedge 8')).toContainText('Eel fair')
  await button(page, 'Previous month').click()
  await expect(day(page, ', 5 Reed 8')).toHaveText('5')
})

test('a calendar is built, edited while running, and replaced from a file', async ({ page }) => {
  const today = page.getByTestId('today')
  const editor = dialog(page, 'Edit the calendar')
  const month = (place: number) =>
    editor.getByRole('group', { name: `month ${place}`, exact: true })
  await begin(page, async () => {
    await button(page, 'Build your own').click()
    await editor.getByLabel('Day length').fill('30')
    await month(1).getByLabel('Name', { exact: true }).fill('Thaw')
    await month(2).getByLabel('Name', { exact: true }).fill('')
    await button(editor, 'Use this calendar').click()
    await expect(month(2)).toContainText('Give the month a name.')
    await month(2).getByLabel('Name', { exact: true }).fill('Sowing')
    await editor.getByRole('tab', { name: 'Moons' }).click()
    await button(editor, 'Add a moon').click()
    await editor.getByLabel('New on').fill('5 Thaw 1100')
    await editor.getByRole('tab', { name: 'Leap days' }).click()
    await button(editor, 'Add a leap day').click()
    await button(editor, 'Add a rule').click()
    await editor.getByLabel('Falls or not').last().selectOption('But not every')
    await editor.getByLabel('Every so many years').last().fill('100')
    await editor.getByRole('tab', { name: 'Moons' }).click()
    await expect(editor.getByLabel('New on')).toHaveValue('5 Thaw 1100')
    await button(editor, 'Use this calendar').click()

    const typed = page.getByLabel('Today in the game')
    await typed.fill('31 Month 12 1100')
    await typed.blur()
    await expect(dialog(page, 'New campaign')).toContainText('has 30 days in year 1100')
    await typed.fill('20 Thaw 5')
    await page.getByLabel('Calendar', { exact: true }).selectOption('Gregorian')
    await page.keyboard.press('Escape')
    await page.getByLabel('Calendar', { exact: true }).selectOption('My calendar (yours)')
    await expect(typed).toHaveValue('20 Thaw 5')
  })

  await page.getByLabel('Go to a date').fill('3 Smarch')
  await page.keyboard.press('Enter')
  await expect(page.getByText('names no day of this calendar')).toBeVisible()
  await button(page, 'Next month').click()
  await expect(page.getByText('names no day of this calendar')).toBeHidden()
  await page.getByLabel('Go to a date').fill('3 Sowing')
  await page.keyboard.press('Enter')
  await button(page, 'Add a note').click()
  await page.keyboard.type('Ransom due')
  await page.keyboard.press('Enter')
  await expect(details(page)).toContainText('Ransom due')

  await button(page, 'Edit the calendar').click()
  await expect(editor.getByLabel('Day length')).toBeDisabled()
  await month(1).getByLabel('Days').fill('19')
  await expect(editor).toContainText('Today is 20 Thaw 5, and the edited calendar has no such date')
  await month(1).getByLabel('Days').fill('25')
  // Four years of 360 days, a leap day and 19 more are 208 weeks and 4 days.
  await expect(editor).toContainText('Today is Day 5, 20 Thaw 5')
  await expect(editor).toContainText('3 Sowing 5 → the same date, 5 days earlier')
  await editor.getByLabel('Notes keep their written dates').uncheck()
  await expect(editor).toContainText('3 Sowing 5 → 8 Sowing 5')
  await button(editor, 'Save calendar').click()
  await expect(day(page, ', 8 Sowing 5')).toContainText('Ransom due')
  await expect(today).toHaveText('20 Thaw 5')

  await expect(await offer(page, '{"months": [')).toContainText('damaged or cut short')
  await page.keyboard.press('Escape')
  const importing = await offer(page)
  await importing.getByLabel('Which of its 2 calendars').selectOption('Marsh Count (Coast)')
  await expect(importing).toContainText('this campaign keeps its 30')
  await importing.getByLabel('Today’s date').press('ArrowDown')
  await expect(
    dialog(page, 'Choose a day').getByRole('gridcell', { name: ', 1 Kelp 7' }),
  ).toBeFocused()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  // Thirteen days on: ten more of Kelp, two festivals, and the first of Sedge.
  await expect(importing).toContainText('8 Sowing 5 → 1 Sedge 7')
  await button(importing, 'Import calendar').click()
  await expect(today).toHaveText('2 Kelp 7')
})
