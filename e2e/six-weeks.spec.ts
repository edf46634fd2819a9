import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { caughtUp } from './support/caught-up'
import * as gm from './support/gm'
import { clipboard, deskCard, journalOf, queue, wordsOf } from './support/reading'

const { answer, button, dialog, quote, today } = gm

const request = (page: Page): Locator => page.getByRole('group', { name: /^Request for/ })

const brewing = (power: string, terms: gm.Answers = {}): gm.Answers => ({
  'Brew of': power,
  Ingredients: [{ Name: 'Salt' }],
  ...terms,
})

test('[S-2] standing orders research, craft and scribe, and harvest while research is blocked', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Ashen Vale')
  await gm.addCharacter(page, 'Mira', { INT: 6, Dice: 'Real dice' })
  await gm.addStock(page, [
    ...['Tides', 'Stars', 'Roots', 'Bones', 'Winds'].map((Name) => ({ Name, Kind: 'Book' })),
    ...Object.entries({ 'Blank book': 1, 'Star dust': 1, 'Blank scroll': 20, Ink: 12 }).map(
      ([Name, Quantity]) => ({ Name, Quantity, Kind: 'Goods' }),
    ),
  ])
  await gm.addRoom(page, 'The tower', ['laboratory', 'writing station'])
  await gm.giveOrder(page, 'Mira', 'Research a formula', { Repeat: 'Until it succeeds' })
  await gm.giveOrder(page, 'Mira', 'Craft a spell', { Ingredients: [{ Name: 'Star dust' }] })
  await gm.giveOrder(page, 'Mira', 'Scribe a scroll', {
    'Ingredients for the ink': [{ Name: 'Ink' }],
    Repeat: 'Until something runs out',
  })
  await gm.planOrder(page, 'Mira', 'Harvest', { Repeat: 'For good' })
  await button(dialog(page), 'Add a region').click()
  await gm.fill(dialog(page), { Name: 'The Fen' })
  await gm.submit(page, 'Add region')
  await gm.submit(page, 'Add order')

  await gm.advanceTo(page, '12 April 1492')
  await answer(page, 'to research', 9)
  await expect(request(page)).toContainText(/= 15\s*needs 16 or more.*New books needed/)
  await answer(page, 'New books needed', 1)
  await expect(today(page)).toHaveText('12 April 1492')
  await expect(deskCard(page, 'Held up')).toContainText(/Meanwhile: Harvest.*1 new book/)
  // 42 days of three watches, less the one that research took.
  await gm.openCharacter(page, 'Mira')
  await expect(queue(page)).toContainText('125 attempts so far')

  await gm.addStock(page, [{ Name: 'Embers', Kind: 'Book' }])
  await gm.advance(page, 'a week')
  await answer(page, 'to research', 10)
  await answer(page, 'Kind of formula', 2)
  await request(page).getByRole('textbox', { name: 'Approve it' }).fill('Mothlight')
  await expect(today(page)).toHaveText('12 April 1492')
  await button(page, 'Answer').click()
  await answer(page, 'to craft Mothlight', 10)
  // 16 + 6 beats 11 + level 1 by ten, so the other eleven measures of ink need no check.
  await answer(page, 'to scribe Mothlight', 16)
  await expect(today(page)).toHaveText('19 April 1492')

  const lines = await journalOf(page, 'Mira')
  await page.getByLabel('Search the journal').fill('Mothlight')
  await expect(lines).toHaveText([
    /Stopped: Scribe.*Ink/,
    /×11/,
    /Learnt the recipe/,
    /Crafted the spell/,
  ])
  await lines.filter({ hasText: '×11' }).click()
  await expect(lines.filter({ hasText: '+1 Scroll', hasNotText: 'Learnt the recipe' })).toHaveCount(
    11,
  )
  await expect(await gm.openCharacter(page, 'Mira')).toContainText(/Working\s*Harvest in The Fen/)
})

test('[S-3] two want the laboratory and the last star dust, and the GM swaps their priority', async ({
  page,
}) => {
  const crafting = (Spell: string): gm.Answers => ({
    Formula: `Formula for ${Spell}`,
    Spell,
    Ingredients: [{ Name: 'Star dust' }],
  })
  await gm.newCampaign(page, 'Ashen Vale')
  await gm.addCharacter(page, 'Mira')
  await gm.addCharacter(page, 'Osric')
  await gm.addStock(page, [
    { Name: 'Star dust' },
    { Name: 'Blank book', Quantity: 2 },
    { Name: 'Formula for Fog', Kind: 'Formula' },
    { Name: 'Formula for Hail', Kind: 'Formula' },
  ])
  await gm.addRoom(page, 'The cellar', ['laboratory'])
  await gm.giveOrder(page, 'Mira', 'Craft a spell', crafting('Fog'))
  await gm.planOrder(page, 'Osric', 'Craft a spell', {
    ...crafting('Hail'),
    'Take a second watch': true,
  })
  await expect(quote(page)).toContainText(/Osric will wait for Mira.*Star dust and The cellar/)
  await gm.submit(page, 'Add order')

  await gm.goTo(page, 'Desk')
  const heldUp = deskCard(page, 'Held up')
  await expect(heldUp).toContainText(
    /Osric.*waits until you step in.*Star dust \(.*Mira.*The cellar \(in use by Mira\)/,
  )
  await button(heldUp, 'Go before Mira').click()
  await expect(heldUp).toContainText(/Mira.*Star dust \(.*Osric.*The cellar \(in use by Osric\)/)
  await expect(deskCard(page, 'Shopping list')).toContainText(/Star dust\s*1\s*for Mira/)

  // With dust for both, only the room holds her up: for his two watches.
  await button(heldUp, 'Add the missing stock').click()
  await gm.submit(page, 'Add stock')
  await expect(heldUp).toContainText(/Mira.*waits about 8 hours/)
  await gm.advance(page, 'a day')
  await expect(deskCard(page, 'Latest outcomes').getByRole('button')).toHaveText([
    /Mira.*Fog/,
    /Osric.*Hail/,
  ])
})

test('[S-4] five go away on days 15 to 19: a room is freed, herbs spoil, work pauses or is lost', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Ashen Vale', ['Knave 2e', 'Fudge', 'The Fantasy Trip'])
  for (const name of ['Mira', 'Osric', 'Brom', 'Wren']) await gm.addCharacter(page, name)
  await gm.addStock(page, [
    { Name: 'Salt', Quantity: 100 },
    { Name: 'Moonwort', Holder: 'Mira', Kind: 'Ingredient', Spoils: '17 March 1492' },
  ])
  await gm.addRoom(page, 'The hearth', ['cauldron'])
  await gm.giveOrder(page, 'Mira', 'Brew', brewing('Healing', { Repeat: 'For good' }))
  await gm.giveOrder(page, 'Osric', 'Brew', brewing('Sleep'))
  await gm.addCharacter(page, 'Efrael', {
    'Rule set': 'Fudge',
    Magic: 'Great',
    Alchemy: 'Superb',
    'Power Points': 167,
    Spells: [{ Spell: 'Invisibility', 'Power Points': 9 }],
  })
  await gm.planOrder(page, 'Efrael', 'Make a magic item')
  await gm.useExample(page, 'Cloak of invisibility')
  await gm.submit(page, 'Add order')
  await gm.addCharacter(page, 'Zendas', {
    'Rule set': 'The Fantasy Trip',
    IQ: 18,
    XP: 400,
    Spells: [{ Spell: 'Penetrating Weapon', 'Spell IQ': 11 }],
  })
  await gm.planOrder(page, 'Zendas', 'Enchant an item')
  await gm.useExample(page, 'Zendas’s always-on sword')
  await gm.submit(page, 'Add order')

  await page.getByLabel('Select all').check()
  await page.getByLabel('Select Osric').uncheck()
  await button(page.getByRole('group', { name: 'Selected characters' }), 'Book an absence').click()
  await gm.fill(dialog(page), { 'Leaves on': '15 March 1492', 'Away for': 5 })
  await expect(dialog(page)).toContainText(/Zendas loses (14 days|2 weeks) of work/)
  await expect(dialog(page)).toContainText(/keeps its progress.*Efrael/)
  await gm.submit(page, 'Book anyway')

  await gm.advanceTo(page, '15 March 1492')
  await expect(await gm.openCharacter(page, 'Mira')).toContainText('Moonwort')
  await gm.openCharacter(page, 'Efrael')
  const points = await wordsOf(queue(page).getByText(/of 150 points$/))
  await gm.advanceTo(page, '19 March 1492')
  await expect(page.getByLabel('Roster').getByText('Away', { exact: true })).toHaveCount(5)
  await gm.advance(page, 'a day')
  await expect(queue(page).getByText(/of 150 points$/)).toHaveText(points)
  // The first step takes 22 days, and all of them are to do again.
  await gm.openCharacter(page, 'Zendas')
  await expect(queue(page)).toContainText(/Step 1 of 3.*22 days left/)
  const mira = await gm.openCharacter(page, 'Mira')
  await expect(mira.getByRole('list', { name: 'Stock' }).getByText('Moonwort')).toBeHidden()
  await expect(mira).toContainText(/Brew Potion of Healing.*42 attempts so far/)
  await expect(await gm.openCharacter(page, 'Osric')).toContainText(/Potion of Sleep.*15 Mar/)
  await gm.goTo(page, 'Journal')
  await page.getByLabel('Search the journal').fill('Moonwort')
  await expect(page.getByLabel('Outcomes', { exact: true })).toContainText(/17 March 1492.*spoil/i)
})

test('[S-5] real dice are entered beforehand, typed, left to the app, or deferred and answered late', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Ashen Vale')
  await gm.addCharacter(page, 'Osric', { Player: 'Ben', INT: 4, Dice: 'Real dice' })
  await gm.fill(page, { 'Natural results': '11, 12' })
  await button(page, 'Add results').click()
  await gm.addCharacter(page, 'Mira')
  await gm.addStock(page, [{ Name: 'Salt', Quantity: 6 }])
  await gm.addRoom(page, 'The hearth', ['cauldron'])
  const fiveTimes = { Repeat: 'A number of times', Times: 5 }
  await gm.giveOrder(page, 'Osric', 'Brew', brewing('Healing', fiveTimes))
  await gm.giveOrder(page, 'Osric', 'Free-form task', { Task: 'Sweep the yard' })
  await gm.giveOrder(page, 'Mira', 'Brew', brewing('Sleep'))

  await gm.advance(page, 'a week')
  const latest = deskCard(page, 'Latest outcomes').getByRole('button')
  await expect(latest).toHaveText([/Osric\s*Brewed/, /Osric\s*Failed to brew/])
  await button(request(page), 'Copy a message for the player').click()
  await expect(page.getByText('Paste it to Ben')).toBeVisible()
  expect(await clipboard(page)).toMatch(/^Osric, 1 March 1492.*roll 1d20 .*natural result/)
  await answer(page, '1 Mar', 21)
  await expect(request(page)).toContainText('1d20 cannot show 21')
  await answer(page, '1 Mar', 20)
  await expect(today(page)).toHaveText('2 March 1492')
  await caughtUp(page)
  await button(request(page), 'Let the app roll').click()
  await expect(page.getByRole('banner')).toContainText('14:00')
  await caughtUp(page)
  await button(request(page), 'Defer').click()

  await expect(today(page)).toHaveText('8 March 1492')
  await expect(latest.first()).toHaveText(/Mira.*Potion of Sleep.*2 Mar/)
  await expect(latest.filter({ hasText: 'Sweep' })).toHaveCount(0)
  await button(request(page), 'Enter the late answer…').click()
  await gm.fill(dialog(page), { 'Natural roll': 12 })
  await button(dialog(page), 'Show what changes').click()
  await expect(dialog(page)).toContainText(
    /2 outcomes differ.*Brewed Potion of Healing\s*2 Mar · rolled 12.*Sweep the yard\s*3 Mar/,
  )
  await gm.submit(page, 'Accept')
  await expect(request(page)).toBeHidden()
  await expect(today(page)).toHaveText('8 March 1492')
  await expect(latest.first()).toContainText('Sweep the yard')
})
