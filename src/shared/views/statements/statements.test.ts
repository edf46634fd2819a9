import { expect, test, vi } from 'vitest'
import { allStatements } from '../testing/statements'
import { view } from '..'
import { openRequests } from '../../campaign/requests'
import { queueOf } from '../../campaign/state'
import { stock } from '../../demo/script'
import { recapAsHtml } from '../../formats/recap/html'
import { recapAsMarkdown } from '../../formats/recap/markdown'
import type { JsonObject } from '../../json'
import { newSession } from '../../journal/testing/new-session'
import { storedEntries } from '../journal/entries'
import { readerOf } from '../reader'
import { fivePlayers, realDice } from '../testing/five-players'
import type { ReviewRequest } from './review'

const noon = Date.UTC(2025, 2, 20, 12) / 60_000
const day = 1440

async function table() {
  const { session, send } = await newSession()
  const days = (count: number) => send('clock/advance', { to: session.state.now + 24 * count })
  await send('batch', { label: 'Set up', parts: fivePlayers })
  await days(7)
  await send('batch', { label: 'Real dice', parts: realDice })
  const statementFor = async (name: string) =>
    (await allStatements(session)).find((one) => one.name === name)!
  const review = (text: string, more: Partial<ReviewRequest> = {}) =>
    view(session, 'replyReview', { text, now: noon + 9 * day, ...more })
  return {
    session,
    send,
    days,
    review,
    statementFor,
    textFor: async (name: string) => recapAsMarkdown(...(await statementFor(name)).recaps),
    async post(name: string, sent = noon) {
      const { marks } = await statementFor(name)
      await send('statement/mark', { ...marks, statement: { ...marks.statement, sent } })
    },
    async accept(text: string, more: Partial<ReviewRequest> = {}) {
      const { parts, late } = await review(text, more)
      await send('batch', { label: 'Accept', parts })
      if (late) await send('amend', late)
    },
    queue: (id: string) =>
      queueOf(session.state, session.state.characters.get(id)!).map(({ title }) => title),
    row: (id: string) => session.state.characters.get(id)!.prerolled.map(({ total }) => total),
    async rollsOf(id: string) {
      const entries = await storedEntries(await readerOf(session))
      return entries
        .filter(({ entry }) => entry.character === id)
        .flatMap(({ entry }) =>
          (entry.rolls ?? []).filter(({ by }) => by).map(({ answer }) => answer),
        )
    },
  }
}

test('a statement tells what happened, what is held, what is in the way and what could be next', async () => {
  const { session, send, days, textFor, statementFor, post } = await table()
  const input = { power: 'Flight', ingredients: [{ good: 'Roc <feather>', quantity: 2 }] }
  await send('orders/add', { characters: ['Mira'], orders: [{ activity: 'knave/brew', input }] })
  await send('character/add', { name: 'Nib', ruleSet: 'knave', role: 'hireling', employer: 'Mira' })
  await days(6)
  const text = await textFor('Ann')
  expect(text).toContain('Brewed Potion of Healing')
  expect(text).toContain('*Purse:* 200 coins')
  expect(text).toMatch(/Held up for 6 days:\* “Brew Potion of Flight” needs: 2 Roc/)
  expect(text).toContain('**1.** Brew Potion of Healing (4 hours, 1 Troll sweat)')
  expect(text).toContain('Working a trade (Blacksmith)')
  expect(text).toContain('about four d20s')
  expect(text).toContain('## Nib')
  expect(text).not.toContain('Osric')
  expect(recapAsHtml(...(await statementFor('Ann')).recaps)).not.toContain('<feather>')

  await post('Ann')
  const mayBeSent = (await view(session, 'recipients', null)).filter((one) => one.mayBeSent)
  expect(mayBeSent.map(({ name }) => name)).toEqual(['Ann'])
  expect([(await statementFor('Ann')).isSent, (await statementFor('Ben')).isSent]).toEqual([
    true,
    false,
  ])
  await send('statement/unmark', null)
  expect(await textFor('Ann')).toBe(text)
})

test('a long list of what went into a store is cut short, and its stock is told in full', async () => {
  const { send, textFor } = await table()
  const parts = [
    { id: 'cellar', type: 'store/save', input: { name: 'Cellar' } },
    stock('cellar', 'goods', { Ale: 2, Bread: 2, Cheese: 2, Dates: 2, Eggs: 2 }),
  ] as const
  await send('batch', { label: 'Stock up', parts: [...parts] })
  const text = await textFor('Ann')
  expect(text).toMatch(/Into Cellar:\* 2 \w+, 2 \w+ and 3 other things/)
  expect(text).toContain('2 Ale, 2 Bread, 2 Cheese, 2 Dates and 2 Eggs')
})

test('a chat is accepted as one undo step, and pasting it again adds nothing', async () => {
  const { session, send, post, accept, review, queue, row } = await table()
  await post('Ann')
  const chat = (
    when: string,
  ) => `Ann — ${when} at 6:10 PM\n2 then carousing. d20s: 14, 3\nwhat about the duke?
    Ben — ${when} at 6:12 PM\nsame again\nMira should dig`
  const before = session.state
  await accept(chat('Today'))
  expect([queue('Mira'), queue('Osric'), row('Mira')]).toEqual([
    ['Brew Potion of Sleep', 'Carousing'],
    ['Brew Potion of Courage'],
    [14, 3],
  ])
  expect([...session.state.alerts.values()].map(({ heading, text }) => [heading, text])).toEqual([
    ['From Ann', 'what about the duke?'],
    ['From Ben', 'Mira should dig'],
  ])
  expect((await review(chat('Yesterday'), { now: noon + 10 * day })).parts).toEqual([])
  const longer = await review(`${chat('Today')}\nthen dig`)
  expect(longer.replies.flatMap(({ rows }) => rows.flatMap(({ choices }) => choices))).toEqual([
    'Osric: Dig in Deepdelve',
  ])

  await send('undo', null)
  expect(session.state).toEqual(before)
  await accept(chat('Today'))
  expect(queue('Mira')).toHaveLength(2)
})

test('a message that was edited after it was accepted is asked about', async () => {
  const { post, accept, review, queue } = await table()
  await post('Ann')
  await accept('Ann — Today at 6:10 PM\ndig')
  const { replies } = await review('Ann — Today at 6:10 PM\ncarouse (edited)\nrolled 20')
  expect(replies[0]!.rows.map(({ chosen }) => chosen)).toEqual([null, null])
  await accept('Ann — Today at 6:30 PM\ncarouse (edited)')
  expect(queue('Mira')).toEqual(['Dig in Deepdelve', 'Carousing'])
})

test('a number means what it meant in the statement before the message, even once renamed', async () => {
  const { send, post, accept, review, days, textFor } = await table()
  await post('Ann')
  await accept('Ann: carouse')
  await days(7)
  await post('Ann', noon + 7 * day)
  expect(await textFor('Ann')).toContain('**1.** Carousing')
  await send('catalogue/rename', { catalogue: 'goods', id: 'g:potion of healing', name: 'Cure' })
  const meant = async (text: string, more = {}) =>
    (await review(text, more)).replies[0]!.rows[0]!.choices
  expect(await meant('Ann — 03/21/2025 9:00 AM\n1')).toEqual([
    expect.stringMatching(/^Mira: Brew (Cure|Potion of Healing)$/),
  ])
  expect(await meant('Ann — 03/28/2025 9:00 AM\n1')).toEqual(['Mira: Carousing'])
  expect(await meant('1', { from: 'p:ann', back: 1 })).toEqual([expect.stringContaining('Brew')])
})

test('an unknown speaker and an unclear order are asked about, and the speaker is remembered', async () => {
  const { accept, review, queue } = await table()
  const chat = 'moonchild — Today at 6:10 PM\nbrew a potion'
  expect(await review(chat)).toMatchObject({
    parts: [],
    strangers: [{ speaker: 'moonchild', hasOrders: true }],
  })
  const matches = { moonchild: 'p:ann' }
  const asked = await review(chat, { matches })
  const { key, choices, chosen } = asked.replies[0]!.rows[0]!
  expect([chosen, asked.replies[0]!.message]).toEqual([null, 'brew a potion'])
  await accept(chat, { matches, choices: { [key]: choices.indexOf('Mira: Brew Potion of Sleep') } })
  await accept('moonchild — Today at 7:00 PM\ndig')
  expect(queue('Mira')).toEqual(['Brew Potion of Sleep', 'Dig in Deepdelve'])
})

test('each option reads back as itself, by its title or as the line that the statement gave', async () => {
  const { statementFor, post, review } = await table()
  const options = (await statementFor('Ann')).recaps[0]!.sections[0]!.options!
  await post('Ann')
  expect(options.length).toBeGreaterThan(5)
  for (const { number, title, note } of options) {
    for (const text of [title, `${number}. ${title} (${note})`]) {
      const { replies } = await review(text, { from: 'p:ann' })
      expect(replies[0]!.rows).toMatchObject([{ question: undefined, choices: [`Mira: ${title}`] }])
    }
  }
})

async function alone(ruleSet: string, sheet: JsonObject, rulings?: JsonObject) {
  const { session, send } = await newSession({ ruleSets: [ruleSet, 'house'] })
  if (rulings) await send('rulings/set', { ruleSet, values: rulings })
  await send('character/add', { name: 'Mira', player: 'Ann', ruleSet, sheet })
  const [statement] = await allStatements(session)
  const rowsFor = async (text: string) =>
    (await view(session, 'replyReview', { text, now: noon, from: 'p:ann' })).replies[0]!.rows
  return { text: recapAsMarkdown(...statement!.recaps), rowsFor }
}

test('in the Remaster, work is offered with trained skills, and other work opens its form', async () => {
  const { text, rowsFor } = await alone('remaster', { skills: [{ name: 'Crafting', rank: 2 }] })
  expect(text).toContain('Earn Income with Crafting')
  expect(text).not.toMatch(/Level|Strength/)
  expect(await rowsFor('earn income then long term rest')).toMatchObject([
    { chosen: 0, choices: ['Mira: Earn Income with Crafting'] },
    { chosen: 0, choices: [expect.stringContaining('Rest')] },
  ])
  expect(await rowsFor('craft 2 longswords')).toMatchObject([
    { chosen: null, choices: ['Mira: get 2 longsword'], form: { activity: 'remaster/craft' } },
  ])
})

test('the fifth edition’s activities are read by name', async () => {
  const { text, rowsFor } = await alone('fifth', { level: 5 }, { edition: 'SRD 5.1' })
  expect(text).not.toContain('Level')
  expect(await rowsFor('recuperate, then practice my profession')).toMatchObject([
    { chosen: 0, choices: [expect.stringContaining('Recuperate')] },
    { chosen: 0, choices: [expect.stringContaining('profession')] },
  ])
  expect(await rowsFor('research the lich')).toMatchObject([
    { chosen: null, form: { activity: 'fifth/research' } },
  ])
})

test('a hireling takes only the orders that are said to be theirs', async () => {
  const { send, review } = await table()
  await send('character/add', { name: 'Nib', ruleSet: 'knave', role: 'hireling', employer: 'Mira' })
  const given = async (text: string) =>
    (await review(text, { from: 'p:ann' })).replies[0]!.rows.map(({ who }) => who ?? '?')
  expect(await given('Nib digs and I carouse')).toEqual(['Nib', 'Mira'])
  expect(await given('Nib:\ndig\ncarouse')).toEqual(['Nib', 'Nib'])
  expect(await given('Nib digs\ncarouse')).toEqual(['Nib', '?'])
  expect(await given('Nobby: dig')).toEqual(['?'])
})

test('new orders go ahead of one that never ends, and do so again in a replay', async () => {
  const { session, send, accept, review, days, queue } = await table()
  await accept('Cal: dig from now on')
  await days(1)
  const chat = 'Cal: carouse 🍻 then work as a blacksmith'
  expect((await review(chat)).replies[0]!.rows[0]).toMatchObject({
    words: 'carouse 🍻 then work as a blacksmith',
    lines: [{ warnings: [], quote: expect.arrayContaining(['ahead of “Dig in Deepdelve”']) }],
  })
  await accept(chat)
  const queued = ['Carousing', 'Working a trade (Blacksmith)', 'Dig in Deepdelve']
  expect(queue('Brom')).toEqual(queued)
  await send('rewind', { to: session.state.now - 12 })
  await send('replay', null)
  expect(queue('Brom')).toEqual(queued)
})

test('a reply cancels its own queued orders, in the same undo step as its new ones', async () => {
  const { session, send, accept, review, days, queue } = await table()
  await accept('Cal: dig from now on\nBen: dig from now on')
  await days(1)
  const before = session.state
  const chat = 'Cal: stop digging and carouse'
  expect((await review(chat)).replies[0]!.rows).toMatchObject([
    { lines: [{ title: 'Cancel “Dig in Deepdelve”', warnings: ['The work under way is lost.'] }] },
    { lines: [{ title: 'Carousing', warnings: [] }] },
  ])
  await accept(chat)
  expect([queue('Brom'), queue('Osric')]).toEqual([['Carousing'], ['Dig in Deepdelve']])
  await send('undo', null)
  expect(session.state).toEqual(before)
})

test('the review shows what was taken back, and the Desk keeps chatter as a message', async () => {
  const { session, review, accept } = await table()
  const chat = 'Cal: dig\nCal: carouse\nCal: actually no carousing'
  expect((await review(chat)).replies).toMatchObject([
    { rows: [{ words: 'dig' }], rest: 'carouse / actually no carousing' },
  ])
  await accept('Ben: my cat is ill')
  expect((await view(session, 'desk', null)).alerts).toMatchObject([{ isMessage: true }])
})

test('a cancellation is sure only if it plainly names an order of the player’s own', async () => {
  const { accept, review } = await table()
  await accept('Ann: a potion of healing, a potion of sleep, then dig\nBen: carouse')
  const [healing, sleep, dig] = [
    'Brew Potion of Healing',
    'Brew Potion of Sleep',
    'Dig in Deepdelve',
  ]
  const meant: Record<string, string[]> = {
    'cancel the healing potion': [healing],
    'No more digging, thanks': [dig],
    'Mira gives up on the sleep potion': [sleep],
    'scrap the sleep potion and the healing potion': [sleep, healing],
    'cancel everything': [healing, sleep, dig],
    'please clear my queue': [healing, sleep, dig],
    'stop brewing': [`${healing} or ${sleep}?`],
    'cancel that': [`${healing} or ${sleep} or ${dig}?`],
    'don’t dig': [`${dig}?`],
    'stop digging if it floods': [`${dig}?`],
    'stop digging next week': [`${dig}?`],
    'stop digging after the festival': [`${dig}?`],
    'stop digging. Just kidding': [`${dig}?`],
    'stop digging. Scratch that': [`${dig}?`],
    'cancel 2 healing potions': [`${healing}?`],
    'don’t stop digging': [],
    'why did I stop digging?': [],
    'stop carousing': [],
    'Osric should stop carousing': [],
    'cancel Osric’s digging': [],
    'dig. Actually, cancel the digging': [],
  }
  for (const [text, expected] of Object.entries(meant)) {
    const { rows } = (await review(text, { from: 'p:ann' })).replies[0]!
    const read = rows.map(({ choices, question }) => choices.join(' or ') + (question ? '?' : ''))
    expect([text, read.map((one) => one.replace(/Mira: cancel “|”/g, ''))]).toEqual([
      text,
      expected,
    ])
  }
})

test('dice that nobody asked for can be taken as any usual size that shows them', async () => {
  const { review } = await table()
  expect((await review('Ann: rolled 5, 3')).replies[0]!.rows).toMatchObject([
    { chosen: null, choices: ['Mira, d20: 5, 3', 'Mira, d6: 5, 3'] },
  ])
})

test('a thing wanted becomes a goal for the player’s own character', async () => {
  const { session, accept } = await table()
  await accept('Eve: I want 2 potions of courage')
  expect([...session.state.goals.values()]).toMatchObject([
    { quantity: 2, steps: [{ character: 'Tam' }] },
  ])
})

test('the GM’s own statement orders nothing when it comes back in the chat', async () => {
  const { textFor, post, review } = await table()
  const text = await textFor('Ann')
  await post('Ann')
  expect(await review(`Morgan — Today at 6:00 PM\n${text}`)).toMatchObject({
    parts: [],
    strangers: [],
  })
})

async function stopped() {
  const played = await table()
  await played.accept('Ann: 3 potions of healing\nBen: work as a blacksmith\nCal: carouse')
  await played.days(7)
  return played
}

test('one call asks everyone for the rest of the advance, and one paste ends it', async () => {
  const { session, send, accept, rollsOf, row } = await stopped()
  const { heading } = session.state
  const call = recapAsMarkdown(await view(session, 'diceCall', null))
  expect(call).toMatch(/## Ann\s+- \*Mira:\* three d20s, the first for “Brew Potion of Healing”/)
  expect(call).toMatch(/## Ben\s+- \*Osric:\* one d20/)
  expect(call).not.toContain('Cal')
  await accept('Ann: 18 17 16 5\nBen: 19')
  const answers = openRequests(session.state).map(({ open }) => ({
    key: open.key,
    reply: 'entered' as const,
  }))
  await send('requests/answer', { answers })
  expect([session.state.now, openRequests(session.state)]).toEqual([heading, []])
  expect([await rollsOf('Mira'), row('Mira'), await rollsOf('Osric')]).toEqual([
    [18, 17, 16],
    [5],
    [19],
  ])

  await send('rewind', { to: heading! - 7 * 24 + 1 })
  await send('replay', null)
  expect([await rollsOf('Mira'), row('Mira'), await rollsOf('Osric')]).toEqual([
    [18, 17, 16],
    [5],
    [19],
  ])
})

test('rolls that were put off are answered by one paste, each in its own hour', async () => {
  const { session, send, accept, rollsOf, row, queue } = await stopped()
  const { heading } = session.state
  for (let stops = 0; stops < 2; stops++) {
    const waiting = openRequests(session.state).filter(({ open }) => !open.deferred)
    await send('requests/answer', {
      answers: waiting.map(({ open }) => ({ key: open.key, reply: 'defer' as const })),
    })
  }
  expect([session.state.now, queue('Brom')]).toEqual([heading, []])
  expect(recapAsMarkdown(await view(session, 'diceCall', null))).toContain('three d20s')
  await accept('Ann: 18 17 16 5\nBen: 19')
  expect([session.state.now, openRequests(session.state), queue('Mira')]).toEqual([heading, [], []])
  expect([await rollsOf('Mira'), row('Mira'), await rollsOf('Osric')]).toEqual([
    [18, 17, 16],
    [5],
    [19],
  ])
})

test('[F-5] a secret condition or secret upkeep changes no statement and no call for dice', async () => {
  const outputs = []
  for (const hasSecrets of [false, true]) {
    const { session, send, accept, days } = await table()
    await accept('Ann: 3 potions of healing')
    if (hasSecrets) {
      await send('condition/add', {
        character: 'Osric',
        label: 'Charmed',
        halts: true,
        secret: true,
      })
      await send('upkeep/save', {
        name: 'Blackmail',
        kind: 'expense',
        holder: 'Mira',
        amount: 5,
        every: { count: 1, unit: 'years' },
        next: (session.state.now / 24 + 99) | 0,
        secret: true,
      })
    }
    const told = async () =>
      (await allStatements(session)).map(({ recaps, marks }) => [recaps, marks.statement])
    const before = await told()
    await days(7)
    outputs.push([before, await told(), await view(session, 'diceCall', null)])
  }
  expect(outputs[1]).toEqual(outputs[0])
})

test('the players’ news comes from one reading of the journal, until the campaign changes', async () => {
  const { session, days } = await table()
  const [ann, ben] = await view(session, 'recipients', null)
  await view(session, 'recap', { player: ann.id })
  const read = vi.spyOn(session.history.index, 'read')
  await view(session, 'recap', { player: ben.id })
  expect(read).not.toHaveBeenCalled()
  await days(1)
  read.mockClear()
  await view(session, 'recap', { player: ben.id })
  expect(read).toHaveBeenCalled()
})
