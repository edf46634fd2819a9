import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { pursesFor, supplyOf } from '../campaign/holdings'
import { executing, type BatchPart, type Command } from './commands'
import { unattended } from './draft'
import { Table } from './testing/table'

const people = (count: number): BatchPart[] =>
  range(count).map((at) => ({
    id: `p${at}`,
    type: 'character/add',
    input: { name: `Person ${at}`, ruleSet: 'house', player: `Player ${at % 9}` },
  }))
const trade = {
  activity: 'house/trade',
  input: { subject: 'Cooper' },
  terms: { repeat: { kind: 'for-good' } },
} as const

/** Counts how often some work looks into any Map, or steps through one. */
function lookups(work: () => unknown): number {
  let count = 0
  const { get, has } = Map.prototype
  const steps = Object.getPrototypeOf(new Map().values())
  const { next } = steps
  const counting = (real) =>
    function (this: unknown, key: unknown) {
      count++
      return real.call(this, key)
    }
  Object.assign(Map.prototype, { get: counting(get), has: counting(has) })
  steps.next = counting(next)
  try {
    work()
  } finally {
    Object.assign(Map.prototype, { get, has })
    steps.next = next
  }
  return count
}

test('adding ten times the characters is ten times the work', () => {
  const adding = (count: number) =>
    lookups(() => new Table().send('batch', { label: 'Add', parts: people(count) }))
  expect(adding(1000)).toBeLessThan(11 * adding(100))
})

test('one batch still refuses a name twice, and frees a name that was changed', () => {
  const table = new Table()
  const again = { type: 'character/add', input: { name: 'person  0', ruleSet: 'house' } } as const
  const batch = (...parts: BatchPart[]) => table.send('batch', { label: 'Add', parts })
  expect(() => batch(...people(3), again)).toThrow('There is already a character called')
  batch(...people(3), { type: 'character/edit', input: { id: 'p0', name: 'Ann' } }, again)
  expect([...table.state.characters.values()].map(({ rank }) => rank)).toEqual([1, 2, 3, 4])
})

test('stores that hold nothing of use add nothing to a day’s work', () => {
  const eachDay = (stores: number) => {
    const table = new Table()
    const cellars = range(stores).flatMap((at): BatchPart[] => [
      { id: `s${at}`, type: 'store/save', input: { name: `Cellar ${at}` } },
      { type: 'stock/add', input: { lots: [{ holder: `s${at}`, name: 'Turnip', quantity: 1 }] } },
    ])
    table.send('batch', { label: 'Add', parts: [...people(1), ...cellars] })
    table.stock('p0', 'Flour', 100)
    table.fund('p0', 100)
    const input = { name: 'Bake', inputs: [{ good: 'Flour', quantity: 1 }] }
    const terms = { ...trade.terms, cost: 1 }
    table.send('orders/add', {
      characters: ['p0'],
      orders: [{ activity: 'house/free-form', input, terms }],
    })
    const advancing = (days: number) =>
      lookups(() => table.send('clock/advance', { to: table.state.now + 24 * days }, unattended))
    advancing(1)
    const work = advancing(21) - advancing(1)
    expect(supplyOf(table.state, 'p0', 'Flour')).toMatchObject([{ quantity: 77 }])
    return work
  }
  expect(eachDay(200)).toBe(eachDay(1))
})

test('stock and money are drawn from the oldest store first, whichever was filled first', () => {
  const table = new Table()
  table.add('Ann', 'house')
  const [older, shut, newer] = [null, [], null].map((users, at) =>
    table.send('store/save', { name: `Store ${at}`, users }),
  )
  for (const holder of [newer, shut, older, 'Ann']) {
    table.stock(holder, 'Tin')
    table.fund(holder, 1)
  }
  const holders = () => supplyOf(table.state, 'Ann', 'Tin').map(({ holder }) => holder)
  expect(holders()).toEqual(['Ann', older, newer])
  expect(pursesFor(table.state, 'Ann')).toEqual(holders())
  table.send('store/remove', { id: older, moveTo: shut })
  expect([holders(), pursesFor(table.state, 'Ann')]).toEqual(Array(2).fill(['Ann', newer]))
})

test('a crowd’s commands can pause after every few characters, even within one hour', () => {
  const table = new Table()
  const characters = range(200).map((at) => `p${at}`)
  const commands = [
    { type: 'batch', input: { label: 'Add', parts: people(200) } },
    { type: 'orders/add', input: { characters, orders: [trade] } },
    { type: 'clock/advance', input: { to: table.state.now + 1 } },
    { type: 'characters/retire', input: { ids: characters } },
  ]
  for (const command of commands) {
    const work = executing(table.state, table.rulebook, { id: command.type, ...command } as Command)
    let pauses = 0
    let next = work.next()
    for (; !next.done; next = work.next()) pauses++
    expect(pauses).toBeGreaterThanOrEqual(200 / 10)
    table.state = next.value.state
  }
})
