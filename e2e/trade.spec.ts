import { expect, test } from './support/app'
import { audit } from './support/axe'
import * as gm from './support/gm'

test('[S-20] the shopping list is bought in 2 clicks, a lot sold in 4, and loot split in 4', async ({
  page,
}) => {
  const submit = (name: string) => gm.submit(page, name)
  await gm.openSample(page)
  const clicks = await gm.countClicks(page)

  await gm.button(page, 'Buy the list…').click()
  await expect(gm.dialog(page).getByRole('status')).toHaveText('In all 36 crowns')
  await audit(page, 'Buy')
  await submit('Buy')
  expect(await clicks()).toBe(2)
  await expect(gm.button(page, 'Buy the list…')).toBeHidden()

  await gm.goTo(page, 'Stores')
  await gm.pick(page, 'Actions for Blank book', 'Sell…')
  const price = gm.dialog(page).getByLabel('Price in all')
  await gm.fill(gm.dialog(page), { Quantity: 1 })
  await expect(price).toHaveValue('15 crowns')
  await price.fill('lots')
  await price.press('Enter')
  await expect(gm.dialog(page).getByRole('alert')).toContainText('Write an amount')
  await price.fill('19')
  await submit('Sell')
  expect(await clicks()).toBe(2 + 4)

  await gm.pick(page, 'Trade', 'Split loot…')
  await gm.fill(gm.dialog(page), {
    Loot: '340 crowns, 2 garnets (100 crowns each), Potion of Healing',
  })
  await expect(gm.dialog(page).getByRole('status')).toContainText('540 crowns')
  await expect(page.getByRole('row', { name: /^Brannoc/ })).toContainText('57 crowns')
  await expect(page.getByRole('row', { name: /^Ysolde/ })).toContainText('56 crowns')
  await audit(page, 'Split loot')
  await submit('Split')
  expect(await clicks()).toBe(2 + 4 + 3)

  await gm.goTo(page, 'Accounts')
  for (const line of [/^Loot\s*340 crowns/, /^Sales\s*19 crowns/, /^Purchases\s*36 crowns/])
    await expect(page.getByRole('listitem').filter({ hasText: line })).toBeVisible()
  await expect(page.getByRole('img', { name: /is forecast at/ })).toBeVisible()
})

test('the last shopping list stays on show after a change, but is not bought until the next has come', async ({
  page,
}) => {
  await gm.openSample(page)
  const buy = gm.button(page, 'Buy the list…')
  await expect(buy).toBeEnabled()
  // The sample has a commission, so its list comes with the forecast's second stage. Hold that back.
  const held = await page.evaluateHandle(() => {
    const send = MessagePort.prototype.postMessage
    const waiting: (() => void)[] = []
    MessagePort.prototype.postMessage = function (...args: [unknown]) {
      const go = (): void => send.apply(this, args)
      if (/"forecast".*"stage":1/.test(JSON.stringify(args))) waiting.push(go)
      else go()
    }
    function release(): void {
      MessagePort.prototype.postMessage = send
      for (const go of waiting) go()
    }
    return { waiting, release }
  })
  await buy.click()
  await gm.submit(page, 'Buy')
  await expect.poll(() => held.evaluate(({ waiting }) => waiting.length)).toBeGreaterThan(0)
  await expect(buy).toBeDisabled()
  await held.evaluate(({ release }) => release())
  await expect(buy).toBeHidden()
})
