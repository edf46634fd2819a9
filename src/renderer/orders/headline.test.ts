import type { Stall } from '@shared/engine/forecast/forecast'
import { finalForm } from '@shared/engine/forecast/testing/final-forecast'
import type { Quote } from '@shared/engine/quote/quote'
import { Table } from '@shared/engine/testing/table'
import { expect, test } from 'vitest'
import { headlineOf } from './headline'

test.each([
  // A share of 35% in 500 trials can be off by 4 points, which is more than the stalls take.
  [0.396, 0.35, 0.02, '39.6% to succeed'],
  [0.396, 0.2, 0.5, '20% as things stand'],
  [0.396, 0.42, 0.1, '40% as things stand'],
  [1, 0.98, 0.02, '98% as things stand'],
  [1, 0, 1, '0% as things stand'],
])('an exact %f, with %f of trials good and %f stalled, is %s', (chance, good, stalled, words) => {
  const quote = { chance, steps: [{}], finish: [1, 1, 1] } as unknown as Quote
  const endings = [{ label: 'Success', tone: 'success' as const, chance: good }]
  const stalls = [{ hasBegun: true, chance: stalled } as Stall]
  const { figure, caption } = headlineOf(quote, { runs: 500, endings, stalls }, false)!
  expect(`${figure} ${caption}`).toBe(words)
})

// Trials roll by the character's id. About one id in 2,000 meets no stall, so this one is fixed.
test('[S-11] the strain can knock Zendas out, too rarely to outweigh the exact chance', () => {
  const table = new Table()
  const spell = 'Penetrating Weapon'
  const sheet = { st: 12, dx: 15, iq: 18, xp: 400, spells: [{ name: spell, iq: 11 }] }
  const { quote, outlook } = finalForm(table, {
    character: table.add('Zendas', 'tft', sheet),
    activity: 'tft/enchant',
    input: {
      name: 'Sword',
      spell,
      spellIq: 11,
      alwaysOn: true,
      stored: 3,
      limit: 'moderate',
      limitedTo: 'his kin',
    },
  })
  expect(outlook!.forecast).toMatchObject({
    runs: 500,
    stalls: [{ hasBegun: true, label: expect.stringContaining('fell unconscious') }],
  })
  // 9601145/17006112, then 181/216 twice.
  expect(headlineOf(quote, outlook!.forecast, false)).toEqual({
    figure: '39.6%',
    caption: 'to succeed',
  })
})
