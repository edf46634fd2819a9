import { describe, expect, test } from 'vitest'
import { goodOf } from '../../campaign/good'
import { queueOf } from '../../campaign/state'
import { finish } from '../../finish'
import { workshop } from '../../views/testing/workshop'
import type { GoalInput } from '../commands/goals'
import { diceNeeded } from '../forecast/dice-needed'
import type { Table } from '../testing/table'
import { dealOut } from './demand'

/** Ann crafts a wand for 5 coins and enchants it with an Emberroot, which `harvester` finds. */
function wand(changes: Partial<GoalInput> = {}, harvester = 'Ann'): GoalInput {
  const step = { each: 1, needs: [] }
  return {
    thing: 'Wand of Fire',
    quantity: 1,
    budget: { money: null, setbacks: 10 },
    makers: [2],
    steps: [
      { ...step, character: 'Ann', activity: 'knave/craft', input: { name: 'Wand', cost: 10 } },
      {
        ...step,
        character: harvester,
        activity: 'knave/harvest',
        input: { region: 'fen', seek: 'Emberroot' },
      },
      {
        ...step,
        character: 'Ann',
        activity: 'knave/enchant',
        input: { item: 'Wand', power: 'Fire', ingredients: [{ good: 'Emberroot', quantity: 1 }] },
        needs: [
          { thing: 'Wand', field: 'item', makers: [0] },
          { thing: 'Emberroot', makers: [1] },
        ],
      },
    ],
    ...changes,
  }
}

const queue = (table: Table, who = 'Ann') =>
  queueOf(table.state, table.character(who)).map(({ title }) => title)
const chain = ['Craft Wand', 'Harvest Emberroot in Fen', 'Enchant Wand']
// Ann has INT 5 and WIS 0, against 16: a 12 passes her crafts, a 16 her harvest, and a 1 destroys the wand.
const [made, found, destroyed] = [12, 16, 1]

describe('a goal', () => {
  test('crafts a destroyed wand again, and ends once it has one', () => {
    const table = workshop()
    const goal = table.send('goal/add', wand())
    expect(queue(table)).toEqual(chain)
    table.advance({ hours: 12 }, [made, found, destroyed])
    expect(queue(table)).toEqual(chain)
    expect(table.state.goals.get(goal)).toMatchObject({ made: 0, spent: 5, setbacks: 1 })
    const last = table.advance({ days: 2 }, [made, found, made]).at(-1)
    expect(last).toMatchObject({
      name: 'Goal reached',
      detail: 'It took 1 day 12 hours and 10 coins, with 1 setback.',
    })
    expect([table.has('Ann', 'Wand of Fire'), table.purse('Ann')]).toEqual([1, 490])
    expect([table.state.goals.size, table.state.orders.size]).toEqual([0, 0])
  })

  test.each([
    {
      budget: { money: 9, setbacks: 10 },
      why: 'It has spent 5 coins, and going on would bring that to 10 coins. Its budget is 9 coins.',
    },
    { budget: { money: null, setbacks: 0 }, why: 'It has had 1 setback, and its budget allows 0.' },
  ])('stops for the GM, and goes on with a larger budget: $why', ({ budget, why }) => {
    const table = workshop()
    const id = table.send('goal/add', wand({ budget }))
    table.order('Ann', 'house/free-form', { name: 'Sweep' })
    const told = table.advance({ days: 5 }, [made, found, destroyed])
    expect(told.slice(-2)).toMatchObject([
      { name: 'Out of budget', detail: why },
      { title: 'Finished: Sweep' },
    ])
    expect(table.purse('Ann')).toBe(495)
    table.send('goal/edit', { id, quantity: 1, budget: { money: 10, setbacks: 1 } })
    table.advance({ days: 2 }, [made, found, made])
    expect(table.has('Ann', 'Wand of Fire')).toBe(1)
  })

  test('has another fetch what its maker needs, and hands the thing to whoever wanted it', () => {
    const table = workshop()
    table.send('goal/add', wand({ deliverTo: 'Bo' }, 'Bo'))
    expect([queue(table), queue(table, 'Bo')]).toEqual([[chain[0], chain[2]], [chain[1]]])
    table.advance({ hours: 8 }, [made, found, made])
    expect(table.lots('Bo').map(({ name }) => name)).toEqual(['Wand of Fire'])
  })

  test('makes a new wand for each of several, and never enchants one twice', () => {
    const table = workshop()
    table.send('goal/add', wand({ quantity: 2 }))
    table.advance({ days: 3 }, [made, found, made, made, found, made])
    expect(table.lots('Ann').map(({ name, magic }) => [name, magic?.powers.length])).toEqual([
      ['Wand of Fire', 1],
      ['Wand of Fire', 1],
    ])
  })

  test('leaves out a step whose result the GM has since added, and goes before endless work', () => {
    const table = workshop()
    table.order('Ann', 'house/free-form', { name: 'Sweep' })
    table.order('Ann', 'house/free-form', { name: 'Fish' }, { repeat: { kind: 'for-good' } })
    table.send('goal/add', wand())
    table.stock('Ann', 'Wand')
    table.stock('common', 'Emberroot')
    expect(queue(table)).toEqual(['Sweep', 'Enchant Wand', 'Fish'])
  })

  test('keeps an edit for later rounds, refuses one to the count, and ends with its last order', () => {
    const table = workshop()
    table.send('goal/add', wand())
    const craft = () => queueOf(table.state, table.character('Ann'))[0]!
    const { id, activity, input, terms } = craft()
    const repeat = { kind: 'times', times: 9 } as const
    expect(() =>
      table.send('order/edit', { id, activity, input, terms: { ...terms, repeat } }),
    ).toThrow(/belongs to a goal/)
    table.send('order/edit', { id, activity, terms, input: { ...input, cost: 40 } })
    table.advance({ hours: 12 }, [made, found, destroyed])
    expect(craft()).toMatchObject({ title: 'Craft Wand', input: { cost: 40 } })
    table.send('orders/cancel', { ids: [table.character('Ann').queue.at(-1)!] })
    expect([table.state.goals.size, queue(table)]).toEqual([0, []])
  })

  test('does not give a cancelled step again, and outlives a removed supplier, a rename and a merge', () => {
    const table = workshop()
    table.send('goal/add', wand({}, 'Bo'))
    table.send('character/remove', { id: 'Bo' })
    table.stock('Ann', 'Firecap', 0.5, { kind: 'ingredient' })
    const [id, into] = ['Emberroot', 'Firecap'].map((name) => goodOf(table.state, name)!.id) as [
      string,
      string,
    ]
    table.send('catalogue/merge', { catalogue: 'goods', id, into })
    table.send('catalogue/rename', {
      catalogue: 'goods',
      id: goodOf(table.state, 'Wand')!.id,
      name: 'Rod',
    })
    expect(table.advance({ days: 3 }, [made])).toMatchObject([{ title: 'Crafted Rod' }])
    expect(JSON.stringify([...table.state.goals.values()])).not.toMatch(/"Bo"|emberroot/i)
    table.stock('Ann', 'Firecap', 0.5)
    expect(table.advance({ days: 1 }, [made]).at(-1)).toMatchObject({ name: 'Goal reached' })
  })

  test('waits for a wand once its crafting is cancelled, and outlasts a pause of its last step', () => {
    const table = workshop()
    table.send('goal/add', wand({}, 'Bo'))
    const last = table.character('Ann').queue.slice(-1)
    for (const paused of [true, false]) table.send('orders/pause', { ids: last, paused })
    expect([queue(table), queue(table, 'Bo')]).toEqual([[chain[0], chain[2]], [chain[1]]])
    table.send('orders/cancel', { ids: table.character('Ann').queue.slice(0, 1) })
    expect([queue(table), table.entries]).toEqual([[chain[2]], []])
    const { id, activity, input, terms } = table.state.orders.get(last[0]!)!
    table.send('order/edit', { id, activity, terms, input: { ...input, effect: 'Sparks' } })
    table.stock('Ann', 'Wand')
    expect(table.advance({ days: 1 }, [found, made]).at(-1)).toMatchObject({ name: 'Goal reached' })
  })

  test.each([
    [0, { name: 'Rod' }, 'Wand'],
    [1, { seek: 'Mendmoss' }, 'Emberroot'],
    [2, { power: 'Healing' }, 'Wand of Fire'],
  ])('refuses an edit after which step %i would make something else', (at, changes, good) => {
    const table = workshop()
    table.send('goal/add', wand())
    const { id, activity, input, terms } = queueOf(table.state, table.character('Ann'))[at]!
    table.send('order/edit', { id, activity, terms, input })
    expect(() =>
      table.send('order/edit', { id, activity, terms, input: { ...input, ...changes } }),
    ).toThrow(`to bring ${good}.`)
  })

  test('is not resumed order by order once it is out of budget', () => {
    const table = workshop()
    table.send('goal/add', wand({ budget: { money: null, setbacks: 0 } }))
    table.advance({ days: 1 }, [made, found, destroyed])
    const ids = [...table.character('Ann').queue]
    expect(() => table.send('orders/pause', { ids, paused: false })).toThrow(/Raise its budget/)
  })

  test.each(['away', 'busy'])(
    'gathers a herb that spoiled only once its user is no longer %s',
    (why) => {
      const table = workshop()
      const { now } = table.state
      if (why === 'busy') table.order('Ann', 'house/free-form', { name: 'Sweep', length: 60 })
      else table.send('absence/book', { characters: ['Ann'], from: now, to: now + 60 * 24 })
      table.send('goal/add', wand({}, 'Bo'))
      table.advance({ days: 59 }, [found])
      expect(table.has('Ann', 'Emberroot')).toBe(0)
      expect(table.advance({ days: 2 }, [made, found, made]).at(-1)).toMatchObject({
        name: 'Goal reached',
      })
    },
  )

  test('does not gather a herb time after time while the wand cannot be paid for', () => {
    const table = workshop()
    const { steps, ...goal } = wand({}, 'Bo')
    const dear = steps.with(0, { ...steps[0]!, input: { name: 'Wand', cost: 1004 } })
    table.send('goal/add', { ...goal, steps: dear })
    table.advance({ days: 60 }, [found])
    table.fund('Ann', 2)
    expect(table.advance({ days: 1 }, [made, found, made]).at(-1)?.name).toBe('Goal reached')
  })

  test('does the same however an advance is cut up, and its orders are not among those to repeat', () => {
    for (let seed = 0; seed < 12; seed++) {
      const [whole, cut] = [workshop(`s${seed}`), workshop(`s${seed}`)]
      for (const table of [whole, cut])
        table.send('goal/add', wand({ quantity: 3, budget: { money: 40, setbacks: 4 } }, 'Bo'))
      whole.advance({ days: 12 })
      for (let hours = 0; hours < 12 * 24; hours += 9) cut.advance({ hours: 9 })
      const told = (table: Table) => table.entries.map(({ at, title }) => [at, title])
      expect(told(cut)).toEqual(told(whole))
      expect(500 - whole.purse('Ann')).toBeLessThanOrEqual(40)
      expect(whole.state.lastOrders.size).toBe(0)
    }
  })

  test('is refused whole if its steps do not form a tree', () => {
    expect(() => workshop().send('goal/add', wand({ makers: [1, 2] }))).toThrow(
      /supply one later step/,
    )
  })
})

test('work is dealt out evenly, and nobody is taken off an attempt', () => {
  expect(dealOut(7, [false, false, false])).toEqual([3, 2, 2])
  expect(dealOut(1, [false, true])).toEqual([0, 1])
  expect(dealOut(2, [true, false])).toEqual([1, 1])
})

test('the dice that a player needs include those for every step of a goal', () => {
  const table = workshop()
  table.send('goal/add', wand({}, 'Bo'))
  const needed = finish(diceNeeded(table, 'Bo', { hours: 4, futures: 1 }))
  expect([...needed]).toEqual([['1d20', 1]])
})
