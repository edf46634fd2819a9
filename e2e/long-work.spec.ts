import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { audit } from './support/axe'
import * as gm from './support/gm'

const { answer, button, dialog, quote, useExample } = gm

const steps = (page: Page): Locator =>
  quote(page).getByRole('list', { name: 'Steps', exact: true }).locator('> li')

async function openOutcome(page: Page, title: string): Promise<Locator> {
  await gm.goTo(page, 'Journal')
  await page.getByRole('button', { name: title }).click()
  return dialog(page)
}

test('[S-10] the cloak is planned from its template, and a raised skill changes later rolls only', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Rope', ['Fudge'])
  await gm.addCharacter(page, 'Efrael', {
    Magic: 'Great',
    Alchemy: 'Superb',
    'Power Points': 167,
    Spells: [{ Spell: 'Invisibility', 'Power Points': 9 }],
  })
  // The dates come from a separate count over every run of the dice, criticals included.
  await gm.planOrder(page, 'Efrael', 'Make a magic item')
  await useExample(page, 'Cloak, rolled at Superb as in the article')
  await expect(quote(page)).toContainText(
    /10% by\s*26 September 1492.*50% by\s*20 October 1492.*90% by\s*17 November 1492/,
  )
  await useExample(page, 'Cloak of invisibility')
  await expect(quote(page)).toContainText(/10% by\s*24 July 1497.*50% by\s*Not in ten years/)
  await expect(quote(page)).toContainText('Talisman 5 (Invisibility) gains nothing on average')
  await expect(quote(page)).toContainText('Power Points 159 (has 167)')
  await expect(steps(page)).toHaveText([
    /Binding 5.*Superb Alchemy against Fair.*150 points/,
    /Talisman 5.*Great Alchemy and Magic against Great.*150 points/,
    /Charge Invisibility.*Superb Alchemy against Mediocre.*150 points/,
  ])
  await gm.submit(page, 'Add order')

  await gm.advanceTo(page, '29 July 1492')
  await gm.editSheet(page, 'Efrael', { Magic: 'Legendary', Alchemy: 'Legendary' })
  await gm.advanceTo(page, '1 March 1493')
  await expect(page.getByRole('list', { name: 'Magic items' })).toContainText(
    /Cloak of Invisibility.*150/,
  )
  const entry = await openOutcome(page, 'Enchanted Cloak of Invisibility: Talisman 5')
  await button(entry, /earlier turns$/).click()
  await entry.getByLabel('Earlier turns').waitFor()
  await audit(page, 'Earlier turns')
  const turnOn = async (date: string): Promise<Locator> => {
    const turn = entry.locator('.turn').filter({ hasText: date })
    await expect(async () => {
      if (await turn.isVisible()) return
      await entry.getByLabel('Earlier turns').evaluate(async (list) => {
        list.scrollBy(0, 200)
        // The rows are drawn in the frame after the scroll.
        await new Promise(requestAnimationFrame)
        await new Promise(requestAnimationFrame)
      })
      throw new Error(`${date} is further down`)
    }).toPass({ intervals: [30] })
    return turn
  }
  await expect(await turnOn('28 Jul')).toContainText(/\+2\s*Great Alchemy and Magic/)
  await expect(await turnOn('29 Jul')).toContainText(/\+5\s*Legendary Alchemy and Magic/)
})

test('[S-11] an always-on sword is quoted step by step, and a failure wounds and stops the queue', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Cidri', ['The Fantasy Trip'])
  await gm.addCharacter(page, 'Zendas', {
    Dice: 'Real dice',
    ST: 12,
    DX: 15,
    IQ: 18,
    Spells: [{ Spell: 'Penetrating Weapon', 'Spell IQ': 11 }],
  })
  await gm.planOrder(page, 'Zendas', 'Enchant an item')
  await useExample(page, 'Zendas’s always-on sword')
  await expect(quote(page)).toContainText('305 XP to spend (has 0)')
  await button(quote(page), 'Edit the sheet').click()
  await gm.fill(dialog(page), { XP: 400 })
  await gm.submit(page, 'Save')
  await expect(quote(page)).toContainText('305 XP to spend (has 400)')
  // 9601145/17006112, then 181/216 twice.
  await expect(steps(page)).toHaveText([
    /Penetrating Weapon\s*22 days\s*220 XP.*Success\s*56\.5%/,
    /Store 3 ST\s*16 days\s*60 XP.*Success\s*83\.8%/,
    /Limit to.*20 days\s*25 XP.*Success\s*83\.8%/,
  ])
  await expect(quote(page)).toContainText('From 500 trials')
  await expect(quote(page)).toContainText(/39\.6%\s*to succeed/)
  await gm.submit(page, 'Add order')
  await gm.giveOrder(page, 'Zendas', 'Free-form task', { Task: 'Sweep the tower' })

  await gm.advanceTo(page, '24 March 1492')
  await expect(gm.today(page)).toHaveText('23 March 1492')
  await answer(page, 'adjDX 13', 14)
  await answer(page, 'Wounds', 4)
  await expect(gm.today(page)).toHaveText('24 March 1492')
  const zendas = await gm.openCharacter(page, 'Zendas')
  await expect(zendas).toContainText(/ST 8 of 12.*400 XP/)
  await expect(zendas).toContainText('The queue has stopped')

  await gm.advance(page, 'a week')
  await expect(zendas).toContainText('ST 12 ·')
  await expect(zendas.getByRole('list', { name: 'Queue' })).toContainText('Sweep the tower')
})

test('[S-12] an artifice roll shows its dice, takes invocations and spends shifts on time', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Ghosts', ['Fate'])
  await gm.addCharacter(page, 'Atakan', {
    Dice: 'Real dice',
    Craft: 2,
    'Fate Points': 4,
    Aspects: ['Stubborn', 'Old forge'],
  })
  await gm.planOrder(page, 'Atakan', 'Enchant an item')
  await useExample(page, 'Atakan’s axe')
  // With three invocations, 31 rolls in 81 succeed.
  await expect(quote(page)).toContainText(/38\.3%\s*to succeed/)
  await expect(quote(page)).toContainText('a few weeks (21 days)')
  await gm.submit(page, 'Add order')

  await gm.advance(page, 'a week')
  await answer(page, 'Artifice', 4)
  const request = page.getByRole('group', { name: 'Request for Atakan' })
  await expect(request).toContainText(
    /4dF: 4.*Good \(\+3\) against Fantastic \(\+6\), and fails by 3/,
  )
  await button(request, 'Invoke “Stubborn” for +2').click()
  await expect(request).toContainText('fails by 1')
  await expect(button(request, 'Invoke “Stubborn” for +2')).toBeHidden()
  await button(request, 'Invoke “Old forge” for +2').click()
  await expect(request).toContainText('succeeds with 1 shift')
  await button(request, 'Invoke another aspect for +2').click()
  await button(request, '2 shifts: a few days (3 days)').click()
  await expect(gm.today(page)).toHaveText('8 March 1492')

  const atakan = await gm.openCharacter(page, 'Atakan')
  await expect(atakan).toContainText(/Fate Points\s*1/)
  await expect(atakan.getByRole('list', { name: 'Magic items' })).toContainText(
    /Ghostreaver.*Focus.*Special Effect.*Specialty/,
  )
  const entry = await openOutcome(page, 'Enchanted Ghostreaver')
  await expect(entry).toContainText('4 March 1492')
  await expect(entry).toContainText('Spent 3 Fate Points')
})

test('[S-13] a cast that rolls 18 leaves a condition, which blocks an order until its day', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Cidri', ['The Fantasy Trip'])
  await gm.addCharacter(page, 'Rana', {
    Dice: 'Real dice',
    IQ: 12,
    XP: 200,
    Spells: [{ Spell: 'Sleep', 'Spell IQ': 11, 'ST to cast': 3 }],
  })
  await gm.giveOrder(page, 'Rana', 'Enchant an item', { 'What it is': 'Wand', Spell: 'Sleep' })
  await gm.planAction(page, 'Rana', 'Cast a spell')
  await button(dialog(page), 'Resolve').click()
  // 10 less 5 is the row for muteness.
  const rolls = { Casting: 18, 'Backlash table': 10, 'Backlash after an 18': 2, 'Days that': 8 }
  for (const [purpose, natural] of Object.entries(rolls)) {
    await dialog(page).getByRole('spinbutton', { name: purpose }).fill(String(natural))
    await button(dialog(page), 'Go on').click()
  }
  await expect(dialog(page)).toContainText('Backlash from Sleep: mute for 8 days')
  await gm.submit(page, 'Done')

  const rana = await gm.openCharacter(page, 'Rana')
  const queue = rana.getByRole('list', { name: 'Queue' })
  const reason = 'A spell below IQ 11 while mute (Sleep is IQ 11)'
  await expect(rana).toContainText('ST 7 of 10')
  await expect(queue).toContainText(reason)
  await expect(queue).toContainText(/Wait until it ends on 9 Mar/)
  await gm.advance(page, 'a week')
  await expect(button(rana, 'Remove Mute')).toBeVisible()
  await expect(queue).toContainText(reason)

  await gm.advance(page, 'a day')
  await expect(button(rana, 'Remove Mute')).toBeHidden()
  await expect(queue).not.toContainText(reason)
  await gm.advance(page, 'a day')
  await expect(page.getByRole('group', { name: 'Request for Rana' })).toContainText(
    'Enchant Wand · 9 Mar',
  )
})

test('[TFT-10] the GM overrides a requirement, a number and the result, and the journal says why', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Cidri', ['The Fantasy Trip'])
  await gm.addCharacter(page, 'Hylectra', {
    ST: 20,
    IQ: 14,
    XP: 100,
    Spells: [{ Spell: 'Blur', 'Spell IQ': 13 }],
  })
  await gm.planOrder(page, 'Hylectra', 'Enchant an item')
  await useExample(page, 'Hylectra’s ring of Blur')
  await button(quote(page), 'Waive IQ 18 for always-on Blur (has 14)').click()
  await gm.fill(dialog(page), {
    'Spell: XP, in place of 260': 70,
    'Enchant with Blur: result': 'Success',
    'Reason for the override': 'The stars are right.',
  })
  await expect(quote(page)).toContainText(/100%\s*to succeed/)
  await gm.submit(page, 'Add order')
  await gm.advanceTo(page, '1 April 1492')

  const entry = await openOutcome(page, 'Enchanted Ring with Blur')
  await expect(entry).toContainText(/Overridden by the GM\s*The stars are right\./)
  await expect(entry).toContainText('XP 100 → 30')
})

test('an order on an earlier result is quoted whole, with its dates, cost and risks in view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  await gm.newCampaign(page, 'Ashen Vale')
  await gm.addCharacter(page, 'Ada', { INT: 3, WIS: 1, Careers: ['Blacksmith'] })
  await gm.addRoom(page, 'The shop', ['workshop'])
  await gm.giveOrder(page, 'Ada', 'Free-form task', {
    Task: 'Carve',
    Takes: 2,
    Makes: [{ Name: 'Longbow' }],
  })
  await gm.planOrder(page, 'Ada', 'Enchant an item', {
    Item: 'The result of',
    Enchantment: 'Flame',
    Ingredients: [{ Name: 'Ember', Quantity: 2 }],
  })
  await expect(quote(page)).toContainText(/Enchant Longbow\s*30%/)
  for (const text of ['3 March 1492', '2 Ember', 'Destroyed 45%', 'Cursed 25%']) {
    await expect(quote(page).getByText(text).first()).toBeInViewport({ ratio: 1 })
  }
  await button(quote(page), 'Add the missing stock').click()
  await gm.submit(page, 'Add stock')
  await expect(quote(page)).toContainText(/30%\s*to succeed/)
})

test('work that all but never ends is quoted with no date, and its tasks’ figures come in pairs', async ({
  page,
}) => {
  await gm.newCampaign(page, 'Rope', ['Fudge'])
  await gm.addCharacter(page, 'Ann')
  await gm.planOrder(page, 'Ann', 'Make a magic item')
  await button(dialog(page), 'Examples').click()
  await page.getByRole('menuitem', { name: /sword/i }).first().click()
  await expect(quote(page).locator('dd', { hasText: 'Not in ten years' })).toHaveText(
    'Not in ten years',
  )
  await gm.unfold(page, 'Override the rules')
  await expect(dialog(page).locator('label', { hasText: 'in place of' })).toContainText([
    'Binding 2: skill',
    'Binding 2: difficulty',
    '+1 Swords: skill',
    '+1 Swords: difficulty',
    'Power Points needed',
  ])
})
