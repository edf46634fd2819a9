import { expect, type Locator, type Page } from '@playwright/test'
import { caughtUp } from './caught-up'

/**
 * What to enter in a form, by each field's label, in order. A choice is given by its words, tags
 * and boxes to tick as strings, and a list as its rows.
 */
export interface Answers {
  [label: string]: string | number | boolean | string[] | Answers[]
}

type Within = Page | Locator

export const dialog = (page: Page): Locator => page.getByRole('dialog').last()

export const button = (within: Within, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true })

export const quote = (page: Page): Locator => page.getByRole('region', { name: 'Quote' })

export const today = (page: Page): Locator => page.getByTestId('today')

async function fillRows(list: Locator, label: string, rows: Answers[]): Promise<void> {
  await list.waitFor()
  for (const [at, answers] of rows.entries()) {
    const row = list.getByRole('group', { name: `${label} ${at + 1}`, exact: true })
    if (!(await row.isVisible())) await button(list, /^Add /).last().click()
    await fill(row, answers)
  }
}

async function choose(select: Locator, words: string): Promise<void> {
  const options = select.getByRole('option')
  await options.filter({ hasText: words }).first().waitFor({ state: 'attached' })
  const labels = (await options.allTextContents()).map((label) => label.trim())
  const label = labels.includes(words) ? words : labels.find((one) => one.includes(words))
  await select.selectOption({ label })
}

async function enter(input: Locator, text: string): Promise<void> {
  // In a stock Firefox, Playwright adds to the number in a field where it should replace it.
  if (input.page().context().browser()?.browserType().name() === 'firefox')
    for (const key of ['ControlOrMeta+a', 'Delete']) await input.press(key)
  await input.fill(text)
}

export async function fill(within: Within, answers: Answers): Promise<void> {
  for (const [label, answer] of Object.entries(answers)) {
    const control = within.getByLabel(label, { exact: true }).first()
    const group = within.getByRole('group', { name: label }).first()
    if (typeof answer === 'boolean') await control.setChecked(answer)
    else if (!Array.isArray(answer)) {
      const isChoice = await control.evaluate(({ tagName }) => tagName === 'SELECT')
      await (isChoice ? choose : enter)(control, String(answer))
    } else if (typeof answer[0] === 'object') await fillRows(group, label, answer as Answers[])
    else {
      await control.or(group).first().waitFor()
      for (const word of answer as string[]) {
        if (await group.isVisible()) await group.getByRole('checkbox', { name: word }).check()
        else await control.fill(word).then(() => control.press('Enter'))
      }
    }
  }
}

/** Presses a button of the top dialog, and waits for that dialog to close. */
export async function submit(page: Page, name: string): Promise<void> {
  const open = await dialog(page).elementHandle()
  await button(dialog(page), name).click()
  await open!.waitForElementState('hidden', { timeout: 15_000 })
}

/** Opens a fold of the order form: "More terms", "Already under way", "Override the rules". */
export async function unfold(page: Page, title: string): Promise<void> {
  const fold = dialog(page).getByRole('button', { name: title })
  if ((await fold.getAttribute('aria-expanded')) !== 'true') await fold.click()
}

export async function goTo(page: Page, screen: string): Promise<void> {
  const link = page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen })
  await link.click()
  await expect(link).toHaveAttribute('aria-current', 'page')
}

/** From the start screen. It begins on 1 March 1492. Rule sets go by name: "Fudge". */
export async function newCampaign(page: Page, name: string, ruleSets?: string[]): Promise<void> {
  await button(page, 'New campaign').first().click()
  await fill(dialog(page), { Name: name })
  if (ruleSets) {
    const games = dialog(page).getByRole('group', { name: 'Rule sets' })
    await games.getByRole('checkbox', { name: 'Knave 2e' }).uncheck()
    for (const game of ruleSets) await games.getByRole('checkbox', { name: game }).check()
  }
  await submit(page, 'Create campaign')
  await expect(today(page)).toBeVisible()
}

export async function openSample(page: Page): Promise<void> {
  await button(page, 'Open sample campaign').click()
  await today(page).waitFor()
}

/** `answers` holds "Player", "Rule set", "Dice" and the sheet. Ends on the character's page. */
export async function addCharacter(page: Page, name: string, answers: Answers = {}): Promise<void> {
  await goTo(page, 'Characters')
  await button(page, 'Add a character').click()
  await fill(dialog(page), { Name: name, ...answers })
  await submit(page, 'Add character')
  await openCharacter(page, name)
}

export async function openCharacter(page: Page, name: string): Promise<Locator> {
  const character = page.getByRole('article', { name, exact: true })
  if (!(await character.isVisible())) {
    await goTo(page, 'Characters')
    await page.getByLabel('Roster').getByRole('link', { name }).first().click()
    await character.waitFor()
  }
  return character
}

export async function editSheet(page: Page, name: string, answers: Answers): Promise<void> {
  await button(await openCharacter(page, name), 'Edit the sheet').click()
  await fill(dialog(page), answers)
  await submit(page, 'Save')
}

/** Each lot holds "Name", and any of "Quantity", "Holder", "Kind" and "Spoils". */
export async function addStock(page: Page, lots: Answers[]): Promise<void> {
  await goTo(page, 'Stores')
  await button(page, 'Add stock').first().click()
  for (const [at, lot] of lots.entries()) {
    await fill(dialog(page).getByRole('group', { name: `Row ${at + 1}`, exact: true }), lot)
  }
  await submit(page, 'Add stock')
}

export async function addRoom(page: Page, name: string, kinds: string[]): Promise<void> {
  await goTo(page, 'Stores')
  await page.getByRole('link', { name: /^Rooms/ }).click()
  await button(page, 'Add a room').click()
  await fill(dialog(page), { Name: name, 'Serves as': kinds })
  await submit(page, 'Add room')
}

async function openForm(page: Page, who: string, way: string, activity: string): Promise<void> {
  await button(await openCharacter(page, who), way).click()
  await button(dialog(page), activity).first().click()
  await quote(page).waitFor()
}

/** Fills an order's form and leaves it open, with its quote. "Add order" submits it. */
export async function planOrder(
  page: Page,
  who: string,
  activity: string,
  answers: Answers = {},
): Promise<void> {
  await openForm(page, who, 'Give an order', activity)
  if (await button(dialog(page), /^More options/).isVisible()) await unfold(page, 'More options')
  await fill(dialog(page), answers)
}

export async function giveOrder(...order: Parameters<typeof planOrder>): Promise<void> {
  await planOrder(...order)
  await submit(order[0], 'Add order')
}

/** Fills the form of an action at the table and leaves it open. "Resolve" carries it out. */
export async function planAction(
  page: Page,
  who: string,
  action: string,
  answers: Answers = {},
): Promise<void> {
  await openForm(page, who, 'At the table', action)
  await fill(dialog(page), answers)
}

/** Waits for the toast that tells how the advance which `start` sets off has ended. */
async function advancing(page: Page, start: () => Promise<unknown>): Promise<void> {
  const told = page.getByText(/: (no|[\d,]+) outcomes?$|^The clock has stopped for/)
  const before = await told.elementHandles()
  await start()
  const isNew = (): Promise<boolean> =>
    told.evaluateAll((all, old) => all.some((one) => !old.includes(one)), before)
  await expect.poll(isNew, { intervals: [50] }).toBe(true)
  // The toast comes first, and the move to the Desk would undo a step that was taken meanwhile.
  if (await told.filter({ hasText: 'has stopped' }).isVisible())
    await page.getByRole('heading', { level: 1, name: 'Desk' }).waitFor()
}

/** If a request stops the clock, this ends on the Desk. */
export function advance(
  page: Page,
  by: 'a watch' | 'a day' | 'a week' | 'to the next outcome',
): Promise<void> {
  return advancing(page, () => button(page, `Advance ${by}`).click())
}

/** `date` is typed as the calendar writes it: "12 April 1492". */
export async function advanceTo(page: Page, date: string): Promise<void> {
  await button(page, 'Advance to date…').click()
  await fill(dialog(page), { Date: date })
  await advancing(page, () => submit(page, 'Advance'))
}

/** Chooses an item of the menu that a button opens. */
export async function pick(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click()
  await page.getByRole('menuitem', { name: item }).click()
}

export async function addMine(page: Page, name: string): Promise<void> {
  await goTo(page, 'Land')
  await button(page, 'Add a mine').click()
  await fill(dialog(page), { Name: name })
  await submit(page, 'Add mine')
}

/** Pastes cells into the import dialog, which goes on to its preview. */
export async function pasteSheet(page: Page, rows: (string | number)[][]): Promise<void> {
  const text = rows.map((cells) => cells.join('\t')).join('\r\n')
  await page.evaluate((cells) => navigator.clipboard.writeText(cells), text)
  await dialog(page).getByLabel('Paste cells').press('ControlOrMeta+v')
  await page.getByRole('dialog', { name: 'Check the import' }).waitFor()
}

export async function useExample(page: Page, name: string): Promise<void> {
  await button(dialog(page), 'Examples').click()
  await page.getByRole('menuitem', { name, exact: true }).click()
}

/** Types a player's dice on the Desk. */
export async function answer(page: Page, purpose: string, natural: number): Promise<void> {
  const request = page.getByRole('group', { name: /^Request for/ }).filter({ hasText: purpose })
  // The request before this one may have the same words.
  await caughtUp(page)
  await request.getByRole('spinbutton').fill(String(natural))
  await page.keyboard.press('Enter')
}

/** Counts in the page every press of the mouse, and every choice from a list. */
export async function countClicks(page: Page): Promise<() => Promise<number>> {
  const tally = await page.evaluateHandle(() => {
    const seen = { clicks: 0 }
    addEventListener('pointerdown', () => seen.clicks++, true)
    addEventListener(
      'change',
      ({ target }) => target instanceof HTMLSelectElement && seen.clicks++,
      true,
    )
    return seen
  })
  return () => tally.evaluate(({ clicks }) => clicks)
}
