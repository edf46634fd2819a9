import { expect, test, vi } from 'vitest'
import { apply } from '../../campaign/reducer'
import { fork } from '../../campaign/state'
import { demoFounding, playDemo } from '../../demo/demo'
import { MemoryArchive } from '../../journal/memory-archive'
import { Session } from '../../journal/session'
import { rulebook } from '../../rules'
import { execute } from '../commands'
import { unattended } from '../draft'
import { PlanCache } from './plans'
import { Reused } from './reads'

async function demo() {
  const session = await Session.create(new MemoryArchive(), rulebook, 'demo', demoFounding(3))
  await playDemo(session, { characters: 6, years: 0 })
  return session.state
}

test('reusing plans, obstacles and ongoing rules changes no event', async () => {
  const state = await demo()
  const command = { id: 'a', type: 'clock/advance', input: { to: state.now + 24 * 150 } } as const
  const recall = vi.spyOn(PlanCache.prototype, 'stillBlocked')
  const { events } = execute(state, rulebook, command, unattended)
  expect(recall.mock.results.filter(({ value }) => value).length).toBeGreaterThan(20)
  recall.mockReturnValue(undefined)
  const afresh = vi.spyOn(Reused.prototype, 'value', 'get').mockImplementation(function () {
    return this.work(this.state)
  })
  const again = execute(state, rulebook, command, unattended).events
  recall.mockRestore()
  afresh.mockRestore()
  expect(again).toEqual(events)
})

test('reused work is done again when what it read has changed, and only then', async () => {
  const state = await demo()
  const list = ['one']
  state.holdings.set('c0', list)
  const readers = {
    character: ({ characters }) => characters.get('c0'),
    missing: ({ characters }) => characters.has('new'),
    list: ({ holdings }) => holdings.get('c0')?.length,
    scan: ({ lots }) => [...lots.values()],
  }
  const done = []
  const reused = Object.entries(readers).map(
    ([name, read]) => new Reused(state, (seen) => (done.push(name), read(seen))),
  )
  const redone = () => {
    for (const one of reused) void one.value
    return done.splice(0)
  }
  expect(redone()).toEqual(['character', 'missing', 'list', 'scan'])
  expect(redone()).toEqual(['scan'])
  state.characters.set('new', state.characters.get('c0'))
  expect(redone()).toEqual(['missing', 'scan'])
  list.push('two')
  expect(redone()).toEqual(['list', 'scan'])
  state.characters.set('c0', { ...state.characters.get('c0') })
  expect(redone()).toEqual(['character', 'scan'])
})

test('reused work sees a good that is entered or changed, though its shelf was shared', async () => {
  const state = fork(await demo())
  const price = new Reused(state, ({ goods }) => goods.get('g:tin')?.price)
  const twice = () => [price.value, price.value]
  const save = (price) =>
    apply(state, {
      type: 'saved',
      shelf: 'goods',
      record: { id: 'g:tin', name: 'Tin', price },
      at: state.now,
    })
  expect(twice()).toEqual([undefined, undefined])
  save(3)
  expect(twice()).toEqual([3, 3])
  save(4)
  expect(twice()).toEqual([4, 4])
})

test('reused work follows the fields of a place that it read, and no others', async () => {
  const state = await demo()
  const [id] = state.places.keys()
  const readers = {
    name: ({ places }) => places.get(id)?.name,
    data: ({ places }) => places.get(id)?.data,
    exists: ({ places }) => places.has(id),
  }
  const done = []
  const reused = Object.entries(readers).map(
    ([name, read]) => new Reused(state, (seen) => (done.push(name), read(seen))),
  )
  const redoneAfter = (change) => {
    if (change) state.places.set(id, { ...state.places.get(id), ...change })
    else state.places.delete(id)
    for (const one of reused) void one.value
    const redone = done.splice(0)
    for (const one of reused) void one.value
    return redone
  }
  expect(redoneAfter({})).toEqual(['name', 'data', 'exists'])
  expect(redoneAfter({ features: [] })).toEqual([])
  expect(redoneAfter({ name: 'Elsewhere' })).toEqual(['name'])
  expect(redoneAfter({ data: {} })).toEqual(['data'])
  expect(redoneAfter(null)).toEqual(['name', 'data', 'exists'])
})
