import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { caughtUp } from './support/caught-up'
import * as gm from './support/gm'
import { clipboard, journalOf, queue, wordsOf } from './support/reading'

const { button, dialog, today } = gm

const making = (Task: string, Takes: number, Name: string): gm.Answers => ({
  Task,
  Takes,
  Makes: [{ Name }],
  Repeat: 'For good',
})

async function rewindTo(page: Page, date: string): Promise<void> {
  await button(page, 'Rewind…').click()
  await gm.fill(dialog(page), { 'Back to': date })
  await gm.submit(page, 'Rewind')
  await expect(today(page)).toHaveText(date)
}

/** From day 22, Mira binds a book in ten days in place of copying a map a week. */
async function changeMirasWork(page: Page): Promise<void> {
  await rewindTo(page, '22 March 1492')
  await gm.openCharacter(page, 'Mira')
  await gm.pick(page, 'More for Copy maps', 'Cancel the order')
  await gm.giveOrder(page, 'Mira', 'Free-form task', making('Bind books', 10, 'Ledger'))
  await button(page, 'Replay…').click()
}

async function carriedBy(page: Page, name: string): Promise<string[]> {
  const character = await gm.openCharacter(page, name)
  return wordsOf(character.getByRole('list', { name: 'Stock' }).getByRole('listitem'))
}

test('[S-6] other work from day 22 is replayed, and all other dice stay as they fell', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Ashen Vale')
  await gm.addMine(page, 'Deepdelve')
  await gm.addCharacter(page, 'Brom', { Ancestry: 'Dwarf' })
  await gm.giveOrder(page, 'Brom', 'Dig a mine', { Repeat: 'For good' })
  await gm.addCharacter(page, 'Osric', { Dice: 'Real dice' })
  await gm.fill(page, { 'Natural results': '15 3 18 9' })
  await button(page, 'Add results').click()
  await gm.giveOrder(page, 'Osric', 'Working a trade', { Trade: 'Cooper', Repeat: 'For good' })
  await gm.addCharacter(page, 'Mira')
  await gm.giveOrder(page, 'Mira', 'Free-form task', making('Copy maps', 7, 'Map'))
  await gm.advanceTo(page, '12 April 1492')
  await gm.answer(page, '5 Apr', 7)
  await gm.answer(page, '12 Apr', 19)
  await expect(page.getByRole('group', { name: /^Request for/ })).toBeHidden()
  await gm.openCharacter(page, 'Mira')
  await gm.pick(page, 'More for Copy maps', 'Pause')
  await expect(queue(page)).toContainText('Paused')

  const others = async () => {
    const brom = await carriedBy(page, 'Brom')
    await gm.goTo(page, 'Land')
    const veins = await wordsOf(page.getByRole('list', { name: 'Veins' }))
    return { brom, veins, osric: await wordsOf(await journalOf(page, 'Osric')) }
  }
  const first = await others()

  await changeMirasWork(page)
  await expect(dialog(page).getByRole('heading', { level: 3 })).toHaveText([
    /No longer applies/,
    /Mira\s*2 new, 3 gone, 3 at the end/,
    /Stock at the end/,
  ])
  await expect(dialog(page)).toContainText(/Pause “Copy maps”.*Ledger.*0 → 2.*Map.*6 → 3/)
  await gm.submit(page, 'Accept')
  await expect(today(page)).toHaveText('12 April 1492')
  expect(await carriedBy(page, 'Mira')).toEqual(['Ledger 2', 'Map 3'])
  expect(await others()).toEqual(first)

  await button(page.getByRole('banner'), 'Undo').click()
  await gm.openCharacter(page, 'Mira')
  await expect(queue(page)).toContainText(/Copy maps\s*Paused/)
  expect(await carriedBy(page, 'Mira')).toEqual(['Map 6'])
  await expect(today(page)).toHaveText('12 April 1492')
})

test('[S-9] recaps come since the last one, for all or one, in pieces, and with a correction', async ({
  page,
}) => {
  const copy = async (name: string | RegExp): Promise<string> => {
    await page.evaluate(() => navigator.clipboard.writeText(''))
    await button(dialog(page), name).click()
    await expect.poll(() => clipboard(page)).not.toBe('')
    return clipboard(page)
  }
  const openRecap = async (words: string): Promise<void> => {
    await gm.goTo(page, 'Desk')
    await button(page, 'Recap').click()
    await expect(dialog(page).getByRole('article')).toContainText(words)
  }
  await gm.newCampaign(page, 'Ashen Vale')
  await gm.addCharacter(page, 'Mira', { Player: 'Ann' })
  await gm.giveOrder(page, 'Mira', 'Free-form task', making('Copy maps', 7, 'Map'))
  await gm.addCharacter(page, 'Osric', { Player: 'Ben' })
  // Seven wares with long names, each of which must be escaped, cannot fit one message.
  const wares = [...'ABCDEFG'].map((mark) => `Cask ${mark} of ${'#'.repeat(150)} ale`)
  await gm.giveOrder(page, 'Osric', 'Free-form task', {
    Task: 'Fill the cellar',
    Takes: 30,
    Makes: wares.map((Name) => ({ Name })),
  })

  await gm.advance(page, 'a week')
  await openRecap('Copy maps')
  expect(await copy('Copy for Discord')).toMatch(/## Mira\n- \*\*8 Mar\*\*: Finished: Copy maps/)
  await gm.submit(page, 'Close')

  await gm.advanceTo(page, '12 April 1492')
  await openRecap('Copy maps ×5')
  await gm.fill(dialog(page), { For: 'For Ann' })
  await expect(dialog(page).getByRole('heading', { level: 4 })).toHaveText(['Mira'])
  const hers = await copy('Copy for Discord')
  expect(hers).toContain('**15 Mar to 12 Apr**: Finished: Copy maps ×5')
  expect(hers).not.toContain('Osric')
  await gm.fill(dialog(page), { For: 'For everyone' })
  const count = Number(/of (\d)/.exec(await button(dialog(page), /^Copy part 1/).innerText())![1])
  // A double click copies one part.
  await button(dialog(page), /^Copy part 1/).dblclick({ delay: 50 })
  await button(dialog(page), /^Copy part 2/).waitFor()
  const pieces = [await clipboard(page)]
  expect(pieces[0]).toMatch(/^# Ashen Vale/)
  while (pieces.length < count)
    pieces.push(await copy(new RegExp(`^Copy part ${pieces.length + 1} `)))
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(2000)
  const whole = pieces
    .join(' ')
    .replaceAll('## Osric', '')
    .replaceAll('\\', '')
    .replace(/\s+/g, ' ')
  expect(whole).not.toContain('Finished: Copy maps')
  for (const ware of wares) expect(whole).toContain(ware)
  await gm.submit(page, 'Close')

  await changeMirasWork(page)
  await gm.submit(page, 'Accept')
  await openRecap('a correction')
  expect((await copy('Copy for Discord')).split('\n').slice(2)).toEqual([
    '## Mira',
    '- ~~**29 Mar to 12 Apr**: Finished: Copy maps ×3~~',
    '- **1 to 11 Apr**: Finished: Bind books ×2',
    '- *Add:* 2 Ledger',
    '- *Take off:* 3 Map',
  ])
  await gm.submit(page, 'Close')
  await openRecap('Bind books')
  await expect(dialog(page)).not.toContainText(/correction|Finished/)
})

test('a roll is changed afterwards, and a rewind is abandoned or kept', async ({ page }) => {
  await gm.newCampaign(page, 'Ashen Vale')
  await gm.addCharacter(page, 'Osric', { Dice: 'Real dice' })
  await gm.giveOrder(page, 'Osric', 'Working a trade', { Trade: 'Cooper' })
  await gm.advanceTo(page, '15 March 1492')
  // The focus is in the empty roll field, which has no text for Ctrl+Z to take back.
  await expect(page.getByLabel(/^Natural/)).toBeFocused()
  await page.keyboard.press('Control+z')
  await expect(today(page)).toHaveText('1 March 1492')
  await button(page, 'Redo').click()
  await gm.answer(page, 'Cooper', 7)
  await expect(today(page)).toHaveText('15 March 1492')

  // A failed week can bring a hurt hand, whose healing is a line of its own.
  const line = (await journalOf(page, 'Osric')).filter({ hasText: 'Working a trade' })
  const changeRoll = async (): Promise<void> => {
    await line.click()
    await button(dialog(page), 'Change…').first().click()
  }
  await changeRoll()
  await page.goBack()
  await expect(dialog(page)).toBeHidden()
  await changeRoll()
  await gm.fill(dialog(page), { 'Natural roll': 8 })
  await button(dialog(page), 'Show what changes').click()
  await expect(dialog(page)).toContainText(/Failed: Working.*rolled 7.*Finished: Working.*rolled 8/)
  await gm.submit(page, 'Accept')
  await expect(line).toContainText('Finished')

  await changeRoll()
  await dialog(page).getByText('Roll again').click()
  await button(dialog(page), 'Show what changes').click()
  const [, shown] = /(\d+)\./.exec(
    await dialog(page)
      .getByText(/until you accept/)
      .innerText(),
  )!
  await gm.submit(page, 'Accept')
  await caughtUp(page)
  await line.click()
  await expect(dialog(page).getByRole('img', { name: `d20: ${shown}`, exact: true })).toBeVisible()
  await gm.submit(page, 'Done')

  await rewindTo(page, '4 March 1492')
  await button(page, 'Abandon').click()
  await expect(today(page)).toHaveText('15 March 1492')
  await expect(line).toHaveCount(1)
  await rewindTo(page, '4 March 1492')
  await button(page, 'Keep from here').click()
  await gm.advance(page, 'a day')
  await expect(today(page)).toHaveText('5 March 1492')
  await expect(line).toHaveCount(0)

  // A double click that is slow enough for the next request to appear answers only the first.
  await gm.giveOrder(page, 'Osric', 'Working a trade', { Trade: 'Miller' })
  await gm.advanceTo(page, '22 March 1492')
  const request = page.getByRole('group', { name: /^Request for/ })
  await expect(request).toContainText('Cooper')
  await button(request, 'Let the app roll').click()
  await expect(request).toContainText('Miller')
  await button(request, 'Let the app roll').hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await gm.answer(page, 'Miller', 12)
})
