import { expect, test } from 'vitest'
import { view } from '..'
import { todayIn } from '../../campaign/recurring'
import { forgeFounding, forgeRules } from '../../engine/testing/forge'
import { newSession } from '../../journal/testing/new-session'

test('the shopping list shares out the stock, counts repeats, and skips what the queue makes', async () => {
  const { session, send } = await newSession(forgeFounding, forgeRules)
  for (const name of ['Ann', 'Bo']) await send('character/add', { name, ruleSet: 'forge' }, name)
  await send('stock/add', { lots: [{ holder: 'common', name: 'Tin', quantity: 5 }] })
  const tin = (quantity: number) => [{ good: 'Tin', quantity }]
  const task = (input: object, times = 1) => ({
    activity: 'house/free-form',
    input: { name: 'Work', ...input },
    terms: { repeat: { kind: 'times', times } as const },
  })
  await send('orders/add', { characters: ['Ann'], orders: [task({ inputs: tin(2) }, 3)] })
  await send('orders/add', {
    characters: ['Bo'],
    orders: [task({ outputs: tin(1) }, 2), task({ inputs: tin(6) })],
  })
  // Ann wants 6 and gets all 5; Bo wants 6 and makes 2.
  expect((await view(session, 'forecast', {})).shopping).toMatchObject([
    {
      name: 'Tin',
      quantity: 5,
      for: [
        { character: 'Ann', quantity: 1 },
        { character: 'Bo', quantity: 4 },
      ],
    },
  ])
})

test('an order that was passed over stays on the Desk while later work is under way', async () => {
  const { session, send } = await newSession(forgeFounding, forgeRules)
  await send('character/add', { name: 'Ann', ruleSet: 'forge' }, 'Ann')
  const activity = 'house/free-form'
  const inputs = [{ good: 'Tin', quantity: 1 }]
  await send('orders/add', {
    characters: ['Ann'],
    orders: [
      { activity, input: { name: 'Cast a bell', inputs }, terms: { ifBlocked: 'meanwhile' } },
      { activity, input: { name: 'Sweep' } },
    ],
  })
  await send('clock/advance', { to: session.state.now + 1 })
  expect((await view(session, 'desk', null)).people).toMatchObject([
    { status: 'working', text: 'Sweep', blocked: [{ title: 'Cast a bell' }] },
  ])
})

test('like stock that spoils on one day is one row', async () => {
  const { session, send } = await newSession(forgeFounding, forgeRules)
  const lots = [25, 26, 49].map((hours) => ({
    holder: 'common',
    name: 'Milk',
    quantity: 2,
    spoils: session.state.now + hours,
  }))
  await send('stock/add', { lots })
  const { spoiling } = await view(session, 'desk', null)
  expect(spoiling.map(({ quantity }) => quantity)).toEqual([4, 2])
})

test('[S-3] a quote names who will wait for the last of the stock, by priority', async () => {
  const { session, send } = await newSession(forgeFounding, forgeRules)
  for (const name of ['Ann', 'Bo', 'Cy']) {
    await send('character/add', { name, ruleSet: 'forge' }, name)
  }
  const tin = { good: 'Tin', quantity: 1 }
  const order = { activity: 'house/free-form', input: { name: 'Work', inputs: [tin] } }
  const clashes = async (character: string) =>
    (await view(session, 'orderForm', { ...order, character })).outlook?.forecast.clashes
  await send('stock/add', { lots: [{ holder: 'common', name: 'Tin', quantity: 1 }] })
  await send('orders/add', { characters: ['Bo'], orders: [order] })
  expect(await clashes('Ann')).toEqual([{ what: ['Tin'], rival: 'Bo', waits: false, chance: 1 }])
  expect(await clashes('Cy')).toEqual([{ what: ['Tin'], rival: 'Bo', waits: true, chance: 1 }])
  await send('stock/add', { lots: [{ holder: 'common', name: 'Tin', quantity: 1 }] })
  expect(await clashes('Cy')).toEqual([])
})

test('Rooms and the Desk agree on who has a room before the first advance', async () => {
  const { session, send } = await newSession(forgeFounding, forgeRules)
  for (const name of ['Ann', 'Bo']) await send('character/add', { name, ruleSet: 'forge' }, name)
  await send('room/save', { name: 'Forge', kinds: ['forge'] })
  await send('orders/add', { characters: ['Ann', 'Bo'], orders: [{ activity: 'forge/cast' }] })
  const { people } = await view(session, 'desk', null)
  expect(people.map(({ text }) => text)).toEqual(['Cast a bell', 'Forge (in use by Ann)'])
  const inside = async () => (await view(session, 'rooms', null)).rooms[0]!.inside
  expect(await inside()).toMatchObject([{ who: 'Ann', isStarting: true }])
  await send('clock/advance', { to: session.state.now + 1 })
  expect(await inside()).toMatchObject([{ who: 'Ann', isStarting: false }])
})

test('the shopping list has what the queues will not bring a commission in time', async () => {
  const { session, send } = await newSession()
  await send('character/add', { name: 'Ann', ruleSet: 'house' }, 'Ann')
  await send('stock/add', { lots: [{ holder: 'Ann', name: 'Sword', quantity: 1 }] })
  const owe = (client: string, quantity: number, days: number) =>
    send('commission/save', {
      client,
      holder: 'Ann',
      goods: [{ good: 'Sword', quantity }],
      due: todayIn(session.state) + days,
    })
  const list = async () =>
    (await view(session, 'forecast', {})).shopping.map(({ name, quantity, clients }) =>
      [quantity, name, ...clients].join(' '),
    )
  await owe('Baron', 3, 5)
  await owe('Abbot', 2, 20)
  expect(await list()).toEqual(['4 Sword Baron Abbot'])
  // Given its iron, this makes a sword on days 4, 8 and 12. Only the first is in time for the baron.
  const input = {
    name: 'Forge',
    length: 4,
    inputs: [{ good: 'Iron', quantity: 2 }],
    outputs: [{ good: 'Sword', quantity: 1 }],
  }
  const terms = { repeat: { kind: 'times', times: 3 } } as const
  await send('orders/add', {
    characters: ['Ann'],
    orders: [{ activity: 'house/free-form', input, terms }],
  })
  expect(await list()).toEqual(['6 Iron', '1 Sword Baron'])
})

test('the first dates do not wait for what commissions lack, and no list comes without that', async () => {
  const { session, send } = await newSession()
  await send('character/add', { name: 'Ann', ruleSet: 'house' }, 'Ann')
  await send('orders/add', {
    characters: ['Ann'],
    orders: [{ activity: 'house/free-form', input: { name: 'Rest', length: 2 } }],
  })
  const goods = [{ good: 'Sword', quantity: 3 }]
  await send('commission/save', {
    client: 'Baron',
    holder: 'Ann',
    goods,
    due: todayIn(session.state) + 9,
  })
  const first = await view(session, 'forecast', { stage: 0 })
  expect([first.orders.length, first.shopping, first.isFinal]).toEqual([1, undefined, false])
  expect((await view(session, 'forecast', { stage: 1 })).shopping).toMatchObject([
    { name: 'Sword', quantity: 3 },
  ])
})
