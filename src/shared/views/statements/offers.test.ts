import { expect, test } from 'vitest'
import { view } from '..'
import { fiveCoins } from '../../campaign/money'
import { character, money, orders } from '../../demo/script'
import { recapAsMarkdown } from '../../formats/recap/markdown'
import { newSession } from '../../journal/testing/new-session'

test('a spellcaster is offered scrolls of their prepared spells, and no spell is a trade', async () => {
  const { session, send } = await newSession({ ruleSets: ['fifth'], currency: fiveCoins })
  const spells = [
    { name: 'Shield', level: 1 },
    { name: 'Misty Step', level: 2 },
  ]
  const sheet = { casting: 'intelligence', proficiencies: [{ name: 'Arcana' }], spells }
  const parts = [character('will', 'Will', 'Ann', 'fifth', sheet), money('will', '500 gp')]
  await send('batch', { label: 'Set up', parts })
  const meant = async (text: string) => {
    const { replies } = await view(session, 'replyReview', { text: `Ann: ${text}`, now: 0 })
    return replies.flatMap(({ rows }) => rows.flatMap(({ choices }) => choices))
  }
  expect(await meant('2 scrolls of misty step')).toEqual([
    'Will: Scribe a Scroll of Misty Step (2 times)',
  ])
  expect(await meant('work a trade')).toEqual(['Will: Working a trade (Arcana)'])
})

test('a cost that is paid in two parts is told as one amount', async () => {
  const { session, send } = await newSession({ ruleSets: ['remaster'], currency: fiveCoins })
  const sheet = { level: 5, int: 4, skills: [{ name: 'Crafting', rank: 2 }] }
  const craft = { activity: 'remaster/craft', input: { item: 'Lute', price: '3 gp' } }
  const parts = [
    character('ash', 'Ash', 'Ann', 'remaster', sheet),
    money('ash', '50 gp'),
    orders('ash', craft),
  ]
  await send('batch', { label: 'Set up', parts })
  await send('clock/advance', { to: session.state.now + 7 * 24 })
  const [statement] = await view(session, 'statements', null)
  expect(recapAsMarkdown(...statement!.recaps)).toMatch(/Craft Lute \(\d days?, about [\d gscp]+\)/)
})
