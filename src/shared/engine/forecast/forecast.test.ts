import { expect, test } from 'vitest'
import { newSession } from '../../journal/testing/new-session'
import { view } from '../../views'
import { forgeFounding, forgeRules } from '../testing/forge'
import { Table } from '../testing/table'
import { finalForecast } from './testing/final-forecast'

function smithy(names = ['Ada'], seed = 'test') {
  const table = new Table({ ...forgeFounding, seed }, forgeRules)
  for (const name of names) table.add(name, 'forge')
  return table
}

function played(table: Table) {
  const final = finalForecast(table)
  const of = (id: string) => final.orders.find(({ order }) => order === id)!
  const chance = (id: string, name: string) =>
    of(id).endings.find(({ label }) => label === name)?.chance ?? 0
  const days = (hours: (number | null)[]) =>
    hours.map((hour) => (hour === null ? null : (hour - table.state.now) / 24))
  return { final, of, chance, days }
}

const task = (length: number, more = {}) => ({ name: 'Task', length, ...more })
const free = 'house/free-form'

test('the endings are the true outcomes, at the odds of the die', () => {
  const table = smithy()
  table.room('forge')
  const order = table.order('Ada', 'forge/cast')
  const { chance } = played(table)
  // 11 to 20 succeeds, 9 and 10 are secretly flawed. Three standard errors of 500 runs is 0.067.
  for (const [name, exact] of Object.entries({ Success: 0.5, Flawed: 0.1, Failure: 0.4 })) {
    expect(Math.abs(chance(order, name) - exact)).toBeLessThan(0.067)
  }
})

test('two orders of 1d4 days end as 2d4 does', () => {
  const table = smithy()
  const first = table.order('Ada', 'forge/temper')
  const second = table.order('Ada', 'forge/temper')
  const { of, days } = played(table)
  expect(days(of(first).finish)).toEqual([1, expect.toBeOneOf([2, 3]), 4])
  // A 4 burns the smith until day 5, so the sums are 2,3,3,4,4,4,5,5,5,6,6,7 and 6,7,8,9.
  expect(days(of(second).finish)).toEqual([3, 5, 8])
})

test('[S-3] a wait for the one room says for whom and how long', () => {
  const table = smithy(['Ada', 'Bo'])
  const room = table.room('lab')
  const ada = table.order('Ada', free, task(5), { room })
  const bo = table.order('Bo', free, task(2), { room })
  const { of, days } = played(table)
  expect(of(ada).waits).toEqual([])
  expect(of(bo).waits).toMatchObject([{ cause: 'in-use', by: ['Ada'], hours: 120, chance: 1 }])
  expect([days(of(bo).start), days(of(bo).finish), of(bo).room]).toEqual([
    [5, 5, 5],
    [7, 7, 7],
    room,
  ])
})

test('what lacks stock never begins, unless someone who works for good brings it', () => {
  const table = smithy(['Ada', 'Bo'])
  const order = table.order('Ada', free, task(1, { inputs: [{ good: 'Ore', quantity: 40 }] }))
  expect(played(table).chance(order, 'Never begins')).toBe(1)
  expect(played(table).of(order)).toMatchObject({
    stalls: [{ outOf: ['Ore'], hasBegun: false, chance: 1 }],
    missing: [{ name: 'Ore', quantity: 40 }],
  })
  const outputs = [{ good: 'Ore', quantity: 1 }]
  table.order('Bo', free, task(1, { outputs }), {
    repeat: { kind: 'for-good' },
    deliverTo: 'common',
  })
  const { of, days } = played(table)
  expect(days(of(order).finish)).toEqual([41, 41, 41])
  expect(of(order).missing).toEqual([])
})

test('it stops at ten years, and an order behind an endless one never begins', () => {
  const table = smithy(['Ada', 'Bo'])
  const long = table.order('Ada', free, task(4000))
  const endless = table.order('Bo', free, task(1), { repeat: { kind: 'for-good' } })
  const behind = table.order('Bo', free, task(1))
  const { chance, of } = played(table)
  expect(of(long).finish).toEqual([null, null, null])
  expect(chance(long, 'Still going')).toBe(1)
  expect([chance(endless, 'Goes on for good'), chance(behind, 'Never begins')]).toEqual([1, 1])
})

test('a failure that stops the queue keeps the next order from beginning', () => {
  const table = smithy()
  table.room('forge')
  const cast = table.order('Ada', 'forge/cast', {}, { onFailure: 'stop' })
  const next = table.order('Ada', free, task(1))
  const { chance } = played(table)
  expect(Math.abs(chance(next, 'Never begins') - 0.4)).toBeLessThan(0.067)
  expect(chance(cast, 'Failure; the queue stops')).toBe(chance(next, 'Never begins'))
})

test('others who work for good are not played for the whole of a long order', () => {
  const others = Array.from({ length: 10 }, (_, at) => `Hand ${at}`)
  const table = smithy(['Ada', ...others])
  table.order('Ada', 'forge/temper')
  const order = table.order('Ada', free, task(3000))
  for (const name of others) table.order(name, free, task(1), { repeat: { kind: 'for-good' } })
  // Playing them all would take 120,000 events a run, and leave room for a handful of runs.
  expect(played(table).of(order).runs).toBeGreaterThan(300)
})

test('the seed, set rolls and dice entered beforehand do not show', () => {
  const seen = ['a', 'b'].map((seed, at) => {
    const table = smithy(['Ada', 'Bo'], seed)
    table.room('forge')
    const sealed = table.order('Ada', 'forge/temper')
    table.advance({ hours: 1 }, [3])
    const cast = table.order('Bo', 'forge/cast')
    table.send('answer/fix', { key: `${cast}#1.0.0.0`, answer: at ? 20 : 1, by: 'gm' })
    const prerolled = [{ dice: '1d20' as const, total: at ? 20 : 1 }]
    table.state.characters.set('Bo', { ...table.character('Bo'), dice: 'real', prerolled })
    const { final, of } = played(table)
    expect(of(sealed).finish).toEqual(Array(3).fill(table.state.now + 71))
    return final
  })
  expect(seen[0]).toEqual(seen[1])
})

const forGood = { repeat: { kind: 'for-good' } } as const
const ink = (quantity: number) => ({ inputs: [{ good: 'Ink', quantity }] })

test('work for good is followed until it runs dry, and then its room goes to the next', () => {
  const table = smithy(['Ada', 'Bo'])
  const room = table.room('lab')
  table.stock('Ada', 'Ink', 6)
  const brew = table.order('Ada', free, task(1, ink(3)), { ...forGood, room })
  const behind = table.order('Ada', free, task(1))
  const other = table.order('Bo', free, task(5), { room })
  const { of, chance, days } = played(table)
  expect(chance(brew, 'Stalls')).toBe(1)
  expect(of(brew).stalls).toMatchObject([{ outOf: ['Ink'], from: table.state.now + 48 }])
  // Six weeks at 3 a day, less the 6 at hand.
  expect(of(brew).missing).toMatchObject([{ name: 'Ink', quantity: 120 }])
  expect(of(brew).whole).toMatchObject({ isOpenEnded: true, used: [{ quantity: 126 }] })
  expect(chance(behind, 'Never begins')).toBe(1)
  expect(days(of(other).start)).toEqual([2, 2, 2])
})

test('work for good that runs dry in two years says so, and needs no shopping yet', () => {
  const table = smithy()
  table.stock('Ada', 'Ink', 700)
  const order = table.order('Ada', free, task(1, ink(1)), forGood)
  expect(played(table).of(order)).toMatchObject({
    stalls: [{ from: table.state.now + 700 * 24 }],
    missing: [],
  })
})

test('work for good that lives on what another brings has not stalled', () => {
  const table = smithy(['Ada', 'Bo'])
  const order = table.order('Ada', free, task(1, ink(1)), forGood)
  const outputs = [{ good: 'Ink', quantity: 1 }]
  table.order('Bo', free, task(3, { outputs }), { ...forGood, deliverTo: 'common' })
  const { of, chance } = played(table)
  expect(chance(order, 'Goes on for good')).toBe(1)
  expect(of(order)).toMatchObject({ stalls: [], missing: [] })
})

test('work for good that rolls dice is followed for six weeks at least, and says how far', () => {
  const table = smithy()
  table.room('forge')
  const order = table.order('Ada', 'forge/cast', {}, forGood)
  const { followedTo = 0 } = played(table).of(order)
  expect((followedTo - table.state.now) / 24).toBeGreaterThanOrEqual(42)
})

test('only what other work does not bring is missing', () => {
  const table = smithy(['Ada', 'Bo'])
  const order = table.order('Ada', free, task(1, ink(10)))
  const repeat = { kind: 'times', times: 6 } as const
  const outputs = [{ good: 'Ink', quantity: 1 }]
  table.order('Bo', free, task(1, { outputs }), { repeat, deliverTo: 'common' })
  const { of, days } = played(table)
  expect(of(order).missing).toMatchObject([{ name: 'Ink', quantity: 4 }])
  expect(days(of(order).whole.finish)).toEqual([7, 7, 7])
})

test.each([
  ['while possible', { repeat: { kind: 'while-possible' } }, []],
  ['given up when blocked', { repeat: { kind: 'times', times: 5 }, ifBlocked: 'give-up' }, [4]],
] as const)('an order %s ends where its stock does', (_, terms, missing) => {
  const table = smithy()
  table.stock('Ada', 'Ink', 6)
  const order = table.order('Ada', free, task(2, ink(2)), terms)
  const { of, days } = played(table)
  expect(days(of(order).finish)).toEqual([6, 6, 6])
  expect(of(order).stalls).toMatchObject([{ outOf: ['Ink'], endsOrder: true }])
  expect(of(order).missing.map(({ quantity }) => quantity)).toEqual(missing)
})

test('a risk of running out is told with the usual length and the way out', () => {
  const table = smithy()
  table.room('forge')
  table.fund('Ada', 10)
  const order = table.order('Ada', 'forge/cast', {}, { onFailure: 'retry', cost: 5 })
  const { stalls, missing, ifEnding, finish } = played(table).of(order)
  // Two failures in a row have a chance of 0.4², and three of 6.4%, which is under one in ten.
  expect(stalls).toMatchObject([{ outOf: ['money'], hasBegun: true }])
  expect(Math.abs(stalls[0]!.chance - 0.16)).toBeLessThan(0.05)
  expect(missing).toMatchObject([{ quantity: 5, isChancy: true }])
  expect([ifEnding?.hours, finish[2]]).toEqual([8, null])
})

test('[FAT-2] a result that was rolled at the start is known', () => {
  const table = new Table({ ruleSets: ['fate'] })
  table.add('Ada', 'fate', { craft: 0, fatePoints: 0 })
  const improvements = [{ kind: 'focus', skill: 'Melee' }]
  const order = table.order('Ada', 'fate/artifice', { base: 'Axe', quality: 0, improvements })
  table.advance({ hours: 1 }, [4])
  expect(played(table).of(order)).toMatchObject({
    rolled: { name: 'Success' },
    endings: [{ label: 'Success', chance: 1 }],
    isCertain: true,
  })
})

test('a queue whose roll was put off has no dates', () => {
  const table = smithy()
  table.room('forge')
  table.send('character/edit', { id: 'Ada', dice: 'real' })
  const orders = [table.order('Ada', 'forge/cast'), table.order('Ada', free, task(1))]
  table.send('clock/advance', { to: table.state.now + 48 }, { otherwise: () => 'defer' })
  for (const order of orders) {
    expect(played(table).of(order)).toMatchObject({
      start: [null, null, null],
      finish: [null, null, null],
      endings: [{ label: 'Waits for your answer', chance: 1 }],
    })
  }
})

test('the view drops its work when the campaign changes, and is closed to players', async () => {
  const { session, send } = await newSession(forgeFounding, forgeRules)
  await send('character/add', { name: 'Ada', ruleSet: 'forge', sheet: {} }, 'Ada')
  await send('orders/add', {
    characters: ['Ada'],
    orders: [{ activity: 'forge/temper', input: {} }],
  })
  expect(await view(session, 'forecast', { stage: 0 })).toMatchObject({ stage: 0, isFinal: false })
  const late = view(session, 'forecast', { stage: 99 })
  await Promise.resolve()
  session.state = { ...session.state }
  await expect(late).rejects.toThrow('has changed')
  await expect(view(session, 'forecast', { stage: 0 }, 'players')).rejects.toThrow('not shown')
})

test('an order behind endless work that gives up when it runs dry is costed as it will run', () => {
  const table = new Table()
  table.add('Ann', 'house')
  table.stock('Ann', 'Ink', 2)
  table.fund('Ann', 9)
  const copying = { name: 'Copy', inputs: [{ good: 'Ink', quantity: 1 }] }
  table.order('Ann', 'house/free-form', copying, {
    repeat: { kind: 'for-good' },
    ifBlocked: 'give-up',
  })
  const feast = table.order('Ann', 'house/free-form', { name: 'Feast', cost: 4 })
  const { whole } = finalForecast(table).orders.find(({ order }) => order === feast)!
  expect([whole.start[1]! - table.state.now, whole.used[0]?.quantity]).toEqual([48, 4])
})

test.each([0, 5000])(
  'work by day has 42 shifts in its first 42 days, with %i in the purse',
  (money) => {
    const table = new Table({ ruleSets: ['knave'] })
    table.add('Ada', 'knave')
    if (money) table.fund('Ada', money)
    const mine = table.send('place/save', { kind: 'knave/mine', name: 'Delve' })
    const order = table.order(
      'Ada',
      'knave/dig',
      { mine, labourers: 2, wage: 10 },
      { repeat: { kind: 'for-good' } },
    )
    const { whole, missing } = played(table).of(order)
    expect(whole.used).toMatchObject([{ name: 'Money', quantity: 42 * 20 }])
    expect(missing.map(({ quantity }) => quantity)).toEqual(money ? [] : [42 * 20])
  },
)
