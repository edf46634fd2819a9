import { expect, test } from 'vitest'
import { allStatements } from '../testing/statements'
import { view } from '..'
import { fiveCoins } from '../../campaign/money'
import { fifthSample } from '../../demo/fifth-sample'
import { remasterSample } from '../../demo/remaster-sample'
import type { Sample } from '../../demo/samples'
import { character, money, orders } from '../../demo/script'
import type { Session } from '../../journal/session'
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
  const [statement] = await allStatements(session)
  expect(recapAsMarkdown(...statement!.recaps)).toMatch(/Craft Lute \(\d days?, about [\d gscp]+\)/)
})

/** Each row of a reply's review: its order, or a question mark and the form that it can open. */
async function rowsFor(session: Session, text: string): Promise<string[]> {
  const { replies } = await view(session, 'replyReview', { text, now: 0 })
  return replies[0]!.rows.map(({ question, choices, form }) =>
    question ? `? ${form?.activity}` : choices[0]!,
  )
}

async function played({ founding, play }: Sample): Promise<Session> {
  const { session } = await newSession(founding)
  await play(session)
  return session
}

test('an ability is trained by any of its names, and is not listed as a trade', async () => {
  const { session, send } = await newSession({ ruleSets: ['tft', 'house'] })
  const parts = [character('al', 'Al', 'Ann', 'tft', { st: 12, dx: 12, iq: 12 }), money('al', 500)]
  await send('batch', { label: 'Set up', parts })
  const [statement] = await allStatements(session)
  expect(recapAsMarkdown(...statement!.recaps)).toContain('Training (ST)')
  expect(recapAsMarkdown(...statement!.recaps)).not.toContain('Working a trade')
  expect(await rowsFor(session, 'Ann: train dex, then strength training')).toEqual([
    'Al: Training (DX)',
    'Al: Training (ST)',
  ])
})

test('work that has no offer opens the form of its activity', async () => {
  const session = await played(fifthSample)
  for (const [text, activity] of [
    ['Priya: learn the spell Haste', 'fifth/copy-spell'],
    ['Priya: copy Fireball', 'fifth/copy-spell'],
    ['Priya: scroll of haste', 'fifth/scroll'],
    ['Tom: 20 arrows please', 'fifth/craft'],
    ['Tom: Dorrin crafts a shield after the longsword', 'fifth/craft'],
    ['Noor: I’d like to make some antitoxin', 'fifth/craft'],
  ] as const)
    expect(await rowsFor(session, text), text).toEqual([`? ${activity}`])
})

test('their last orders supply the skill or the activity that a reply leaves out', async () => {
  const session = await played(remasterSample)
  for (const [text, order] of [
    ['Mei: earn income', 'Ilse Varrow: Earn Income with Library Lore'],
    ['Sam: Corin performs', 'Corin Larkspur: Earn Income with Performance'],
    ['Mei: retrain occultism into crafting', 'Ilse Varrow: Retrain Occultism as Crafting'],
  ] as const)
    expect(await rowsFor(session, text), text).toEqual([order])
})
