import { expect, test } from 'vitest'
import { freeMoneyOf } from '../../campaign/holdings'
import { apply } from '../../campaign/reducer'
import { itemOf, magicOf } from '../../rules/fudge/item'
import { own, workshop } from '../../rules/fudge/testing/workshop'
import { Tower } from '../../rules/knave/testing/tower'
import { view } from '../../views'
import { smithy } from '../../views/testing/smithy'
import { productOf } from '../api/products'
import { consequences } from '../quote/consequences'
import { forgeFounding, forgeRules } from '../testing/forge'
import { Table } from '../testing/table'

const forGood = { repeat: { kind: 'for-good' } } as const

test('research and preserving follow a removed store’s stock to its heir', () => {
  const tower = new Tower()
  const library = tower.send('store/save', { name: 'Library' })
  tower.books(library, 5)
  tower.own('Rue', 'ingredient')
  tower.order('Ada', 'knave/preserve', { store: library })
  tower.order('Ada', 'knave/research', { library }, { repeat: { kind: 'once' } })
  tower.send('store/remove', { id: library, moveTo: 'common' })
  expect(tower.advance({ days: 2 }, [3, 1, 2]).map(({ title }) => title)).toEqual([
    'Preserved Rue for 3 years',
    'Found no formula in Common store',
  ])
  expect(tower.lot('Rue').holder).toBe('common')
})

test('an order that the heir would not suit is paused, and deliveries go to no one’s pack', () => {
  const tower = new Tower()
  tower.add('Bo', 'knave')
  const cellar = tower.send('store/save', { name: 'Cellar' })
  const preserving = tower.order('Ada', 'knave/preserve', { store: cellar })
  const making = tower.order('Ada', 'house/free-form', { name: 'Whittle' }, { deliverTo: cellar })
  tower.send('store/remove', { id: cellar, moveTo: 'Bo' })
  expect(tower.state.orders.get(preserving)).toMatchObject({ paused: true })
  expect(tower.state.orders.get(making)).toMatchObject({ paused: false })
  expect(tower.state.orders.get(making)!.terms).not.toHaveProperty('deliverTo')
})

test('repeating the last orders brings back no removed store or room', async () => {
  const { session, send, order, advance } = await smithy('Ann')
  await send('store/save', { name: 'Shed' }, 'shed')
  await send('room/save', { name: 'Yard', kinds: ['forge'] }, 'yard')
  await order('Ann', 'forge/cast', {}, { room: 'yard', deliverTo: 'shed' })
  await advance(24)
  await send('store/remove', { id: 'shed', moveTo: 'common' })
  await send('room/remove', { id: 'yard' })
  const { given } = await view(session, 'reorders', { characters: ['Ann'] })
  expect(given).toMatchObject([{ orders: [{ terms: { deliverTo: 'common' } }] }])
  expect(given[0]!.orders[0]!.terms).not.toHaveProperty('room')
})

test('removing a mine that is being dug is warned of, and the shift takes no wages', () => {
  const tower = new Tower()
  const id = tower.place('mine', {}, 'Deep')
  tower.fund('Ada', 100)
  tower.order('Ada', 'knave/dig', { mine: id, labourers: 3, wage: 10 }, forGood)
  tower.advance({ hours: 1 })
  const command = { type: 'place/remove', input: { id } } as const
  expect(consequences(tower, { command }).orders).toEqual([
    {
      character: 'Ada',
      title: 'Dig in Deep',
      isLoss: true,
      what: expect.stringMatching(/^Is paused.*given back/),
    },
  ])
  tower.send(command.type, command.input)
  expect(tower.advance({ days: 3 })).toEqual([])
  expect(freeMoneyOf(tower.state, 'Ada')).toBe(100)
})

test('a template follows its lot into a stack that it joins', () => {
  const tower = new Tower()
  const [item, stack] = [tower.own('Lute'), tower.stock('common', 'Lute')]
  const order = tower.order('Ada', 'knave/repair', { item })
  const template = tower.send('template/save', { name: 'Mend', orders: [order] })
  tower.send('orders/cancel', { ids: [order] })
  tower.send('stock/move', { lot: item, to: 'common' })
  expect(tower.state.templates.get(template)!.orders).toMatchObject([{ input: { item: stack } }])
})

test('[FDG-6] an item’s bar follows its alchemist’s name and goes with them, but its maker stays', () => {
  const table = workshop()
  table.add('F', 'fudge')
  const lot = own(table, { kind: 'weapon-damage', level: 1 })
  table.send('stock/move', { lot, to: 'F' })
  const item = {
    ...itemOf(table.state.lots.get(lot)),
    barred: [{ id: 'E', name: 'E', magic: 2 }],
    tried: [
      { id: 'E', passed: false },
      { id: 'F', passed: true },
    ],
  }
  const magic = magicOf(item, { id: 'E', name: 'E' })
  apply(table.state, { type: 'stock/details', at: table.state.now, lot, changes: { magic } })
  const present = () => table.state.lots.get(lot)!.magic!

  table.send('character/edit', { id: 'E', name: 'Efrael' })
  expect(present().powers.at(-1)!.detail).toContain('Efrael can add nothing')
  table.send('character/remove', { id: 'E' })
  expect(present().powers.at(-1)!.detail).not.toContain('can add nothing')
  expect(present()).toMatchObject({
    maker: { name: 'Efrael' },
    data: { barred: [], tried: [{ id: 'F' }] },
  })
})

test('an order’s product is followed into the lot that the GM moves it to', () => {
  const table = new Table(forgeFounding, forgeRules)
  table.add('Ann', 'forge')
  table.room('forge')
  const bells = table.stock('common', 'Bell', 2)
  const cast = table.order(
    'Ann',
    'forge/cast',
    { unbroken: true },
    { repeat: { kind: 'times', times: 2 }, onFailure: 'go-on' },
  )
  const engrave = table.order('Ann', 'forge/engrave', { item: productOf(cast) })
  table.advance({ hours: 8 }, [20])
  table.send('stock/move', { lot: table.lots('Ann')[0].id, to: 'common' })
  table.advance({ hours: 8 }, [1])
  expect(table.state.orders.get(engrave)!.input.item).toBe(bells)
})
