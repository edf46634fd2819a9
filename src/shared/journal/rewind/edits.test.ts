import { describe, expect, test } from 'vitest'
import { openRequests } from '../../campaign/requests'
import { view } from '../../views'
import { compareStates } from '../../views/rewind/states'
import { newSession } from '../testing/new-session'
import { forgeTable, type Played } from './testing/played'

const task = 'house/free-form'
const bake = { name: 'Bake', length: 2, outputs: [{ good: 'Loaf', quantity: 1 }] }
const times = (count: number) => ({ repeat: { kind: 'times', times: count } }) as const
const cast = ['forge/cast', { unbroken: true }] as const

async function edit({ session, send }: Played, id: string, changes: object) {
  const { activity, input, terms } = await view(session, 'queuedOrder', { order: id })
  const { input: newInput, ...newTerms } = changes as { input?: object }
  await send('order/edit', {
    id,
    activity,
    input: { ...input, ...newInput },
    terms: { ...terms, ...newTerms },
  })
}

const rewind = (table: Played, hours: number) => table.send('rewind', { to: table.start + hours })

const rows = ({ records }: Awaited<ReturnType<Played['preview']>>) =>
  records.map(({ subject, part, before, after }) => `${subject}|${part}|${before}|${after}`)

async function dice(table: Played) {
  return (await table.entries()).flatMap(({ order, rolls }) =>
    rolls ? `${order} ${rolls[0]!.answer}` : [],
  )
}

function answer({ session, send }: Played, reply: { answer: number } | 'defer') {
  const { key } = openRequests(session.state)[0]!.open
  return send('requests/answer', { answers: [{ key, reply }] })
}

describe('a later edit', () => {
  async function baking(later: object) {
    const table = await forgeTable()
    await table.order('Ann', task, bake, times(2))
    await table.advanceTo(24)
    await edit(table, 'Ann:1', later)
    await table.advanceTo(480)
    await rewind(table, 0)
    await edit(table, 'Ann:1', times(5))
    return table
  }

  test.each([{ message: 'Crusty' }, { input: { name: 'Bake well' } }])(
    'of %j alone leaves the count that was set in the rewind',
    async (later) => {
      expect(await (await baking(later)).preview()).toMatchObject({
        questions: [],
        stock: [{ name: 'Loaf', before: 2, after: 5 }],
      })
    },
  )

  test('of the same count is a conflict, which can be settled either way', async () => {
    const table = await baking({ ...times(3), input: { name: 'Roast' } })
    const { questions, stock } = await table.preview()
    const differences = [{ subject: 'Roast', part: 'Repeat', before: '5 times', after: '3 times' }]
    expect(questions).toMatchObject([{ kind: 'conflict', at: table.start + 24, differences }])
    expect(stock).toEqual([])
    await table.send('replay', { reversed: [questions[0]!.key] })
    expect((await table.entries()).map(({ title }) => title)).toEqual(
      Array(5).fill('Finished: Roast'),
    )
  })

  test('that ended its order carries only its count too', async () => {
    const table = await forgeTable()
    await table.order('Ann', task, bake, times(6))
    await table.advanceTo(96)
    await edit(table, 'Ann:1', times(2))
    await table.advanceTo(480)
    await rewind(table, 0)
    await edit(table, 'Ann:1', { input: { length: 5 } })
    await table.send('replay', null)
    expect((await table.entries()).map(({ at }) => at - table.start)).toEqual([120, 240])
  })

  test('of a character, a place, a design, a good, a room or the calendar keeps the rest', async () => {
    const { session, send } = await newSession()
    const design = { name: 'Carouse', summary: 'Loud' }
    await send('character/add', { name: 'Ann', ruleSet: 'knave' }, 'Ann')
    await send('place/save', { kind: 'knave/mine', name: 'Deep' }, 'mine')
    await send('design/save', { ruleSet: 'house', values: design }, 'design')
    await send('room/save', { name: 'Lab' }, 'lab')
    await send('good/save', { good: 'Iron' })
    const {
      now,
      settings: { calendar },
    } = session.state
    const saveAll = async (side: 0 | 1) => {
      const { sheet } = session.state.characters.get('Ann')!
      const months = calendar.months.with(0, { ...calendar.months[0]!, name: 'Frost' })
      const parts = [
        [
          'character/edit',
          { id: 'Ann', name: 'Ann', notes: '', sheet },
          { notes: 'Tall' },
          { sheet: { ...sheet, int: 3 } },
        ],
        ['place/save', { id: 'mine', kind: 'knave/mine', name: 'Deep' }, {}, { name: 'Deeper' }],
        [
          'design/save',
          { id: 'design', ruleSet: 'house' },
          { values: { ...design, name: 'Revel' } },
          { values: { ...design, summary: 'Quiet' } },
        ],
        ['good/save', { good: 'Iron', unit: '', price: 0 }, { unit: 'lb' }, { price: 4 }],
        ['room/save', { id: 'lab', name: 'Lab' }, { kinds: ['still'] }, { capacity: 3 }],
        [
          'calendar/edit',
          {},
          { definition: { ...calendar, months } },
          { definition: { ...calendar, name: 'Ours' } },
        ],
      ] as const
      for (const [type, shared, ...sides] of parts)
        await send(type, { ...shared, ...sides[side] } as never)
    }
    await send('clock/advance', { to: now + 24 })
    await saveAll(0)
    await send('rewind', { to: now })
    await saveAll(1)
    expect(await view(session, 'replayPreview', {})).toMatchObject({ questions: [], skipped: [] })
    await send('replay', null)
    const { characters, places, designs, goods, rooms, roomKinds, settings } = session.state
    expect(characters.get('Ann')).toMatchObject({ notes: 'Tall', sheet: { int: 3 } })
    expect(places.get('mine')!.name).toBe('Deeper')
    expect(designs.get('design')!.values).toMatchObject({ name: 'Revel', summary: 'Quiet' })
    expect(goods.get('g:iron')).toMatchObject({ unit: 'lb', price: 4 })
    expect(rooms.get('lab')).toMatchObject({ kinds: ['r:still'], capacity: 3 })
    expect(roomKinds.get('r:still')!.name).toBe('still')
    expect([settings.calendar.name, settings.calendar.months[0]!.name]).toEqual(['Ours', 'Frost'])
  })
})

describe('the differences', () => {
  async function tower() {
    const table = await forgeTable()
    const input = { name: 'Tower', length: 60, inputs: [{ good: 'Bronze', quantity: 9 }] }
    await table.order('Ann', task, input)
    await table.advanceTo(240)
    await rewind(table, 0)
    return table
  }

  test('tell of work that no longer begins, and why', async () => {
    const table = await tower()
    await table.send('stock/spend', { holder: 'common', name: 'Bronze', quantity: 1 })
    expect(rows(await table.preview())).toEqual([
      '|Doing|Tower|Held up: 9 Bronze (has 8.5)',
      'Tower||Under way, ends 30 April 1492|Not under way',
    ])
  })

  test('tell of an end that moves, a condition and a sheet', async () => {
    const table = await tower()
    await edit(table, 'Ann:1', { input: { length: 81 } })
    await table.send('condition/add', { character: 'Bo', label: 'Hoarse' })
    expect(rows(await table.preview())).toEqual(
      expect.arrayContaining([
        'Tower|Ends|30 April 1492|21 May 1492',
        'Tower|Takes|60|81',
        '|Condition › Hoarse|None|Lasting',
      ]),
    )
  })

  test('name the end by the calendar that the replay leaves', async () => {
    const table = await forgeTable()
    const { calendar } = table.session.state.settings
    await table.advanceTo(48)
    const months = calendar.months.with(2, { ...calendar.months[2]!, name: 'Thaw' })
    await table.send('calendar/edit', { definition: { ...calendar, months } })
    await rewind(table, 0)
    const { calendars, until } = await table.preview()
    expect([calendars[1].months[2]!.name, until]).toEqual(['Thaw', table.start + 48])
  })

  test('include a shelf and a field that have no wording', async () => {
    const { state, rulebook } = (await forgeTable()).session
    const having = (price: number) => ({
      ...state,
      marketStalls: new Map([['m', { id: 'm', name: 'Quay', bestPrice: price }]]),
      characters: new Map(state.characters).set('Bo', {
        ...state.characters.get('Bo')!,
        dailyUpkeep: price,
      } as never),
    })
    expect(compareStates([having(2), having(3)], rulebook).records).toEqual([
      { character: 'Bo', subject: '', part: 'Daily upkeep', before: '2', after: '3' },
      {
        character: null,
        subject: 'Market stalls: Quay',
        part: 'Best price',
        before: '2',
        after: '3',
      },
    ])
  })
})

test('what still applies of a batch is replayed, and its lots keep their ids', async () => {
  const table = await forgeTable()
  await table.advanceTo(24)
  const lots = ['Cy', 'Bo'].map((holder) => ({ holder, name: 'Tin', quantity: 2 }))
  await table.send('batch', {
    label: 'Share out',
    parts: [
      { type: 'stock/add', input: { lots } },
      {
        type: 'orders/add',
        input: { characters: ['Cy', 'Bo'], orders: [{ activity: task, input: bake }] },
      },
    ],
  })
  const [tin] = table.session.state.holdings.get('Bo')!
  await table.send('stock/move', { lot: tin!, to: 'Ann', quantity: 1 })
  await table.advanceTo(240)
  await rewind(table, 0)
  await table.send('character/remove', { id: 'Cy' })
  const { skipped, stock } = await table.preview()
  expect(skipped).toMatchObject([{ label: 'Share out', share: { leftOut: 2, of: 4 } }])
  expect(stock.map(({ holder, name }) => `${holder} ${name}`)).toEqual(['Cy Loaf', 'Cy Tin'])
})

describe('dice entered beforehand', () => {
  const d20 = (...totals: number[]) => totals.map((total) => ({ dice: '1d20', total }))
  async function cast19() {
    const table = await forgeTable()
    await table.preroll('Ann', d20(19, 4))
    await table.order('Ann', ...cast)
    await table.advanceTo(48)
    await rewind(table, 0)
    return table
  }

  test('stay with their roll when another is put first', async () => {
    const table = await cast19()
    await table.order('Ann', ...cast)
    await table.send('order/move', { id: 'Ann:2', to: 0 })
    await table.send('replay', null)
    expect(await dice(table)).toEqual(['Ann:2 4', 'Ann:1 19'])
  })

  test('go to the next roll when their order is cancelled', async () => {
    const table = await cast19()
    await table.send('orders/cancel', { ids: ['Ann:1'] })
    await table.order('Ann', ...cast)
    await table.send('replay', null)
    expect(await dice(table)).toEqual(['Ann:2 19'])
  })

  test('can be corrected in a rewind', async () => {
    const table = await cast19()
    await table.preroll('Ann', d20(12, 4))
    await table.send('replay', null)
    expect(await dice(table)).toEqual(['Ann:1 12'])
  })

  test('are each added once, though a batch added them in two parts', async () => {
    const table = await forgeTable()
    await table.advanceTo(24)
    const parts = [d20(19), d20(4, 7)].map((rolls) => ({
      type: 'character/add-dice',
      input: { id: 'Ann', rolls },
    }))
    await table.send('batch', { label: 'Dice', parts })
    await table.advanceTo(48)
    await rewind(table, 0)
    await table.send('replay', null)
    expect(table.session.state.characters.get('Ann')!.prerolled).toEqual(d20(19, 4, 7))
  })

  test('leave the later parts of their batch in their places, which give those their ids', async () => {
    const table = await forgeTable()
    await table.advanceTo(24)
    const parts = [
      { type: 'character/add-dice', input: { id: 'Ann', rolls: d20(19) } },
      { type: 'character/add-dice', input: { id: 'Ann', rolls: d20(4) } },
      { type: 'character/add', input: { name: 'Dara', ruleSet: 'forge' } },
    ]
    await table.send('batch', { label: 'Dice and a newcomer', parts })
    await table.advanceTo(48)
    const { characters } = table.session.state
    await rewind(table, 0)
    await table.send('replay', null)
    expect(table.session.state.characters).toEqual(characters)
  })

  test('are not entered again once a roll that came sooner has had them', async () => {
    const table = await forgeTable()
    await table.order('Ann', ...cast, { notBefore: table.start + 48 })
    await table.advanceTo(24)
    await table.preroll('Ann', d20(19, 4))
    await table.advanceTo(96)
    await rewind(table, 0)
    await edit(table, 'Ann:1', { notBefore: undefined })
    await table.send('replay', null)
    expect(await dice(table)).toEqual(['Ann:1 19'])
    expect(table.session.state.characters.get('Ann')!.prerolled).toEqual(d20(4))
  })
})

describe('a typed die', () => {
  async function asked() {
    const table = await forgeTable()
    await table.send('character/edit', { id: 'Ann', dice: 'real' })
    await table.order('Ann', ...cast)
    await table.advanceTo(48)
    return table
  }

  test.each([{ message: 'Hurry' }, { input: { unbroken: false } }])(
    'outlasts an edit of %j in mid-attempt',
    async (changes) => {
      const table = await asked()
      await answer(table, { answer: 17 })
      await rewind(table, 3)
      await edit(table, 'Ann:1', changes)
      await table.send('replay', null)
      expect(await dice(table)).toEqual(['Ann:1 17'])
    },
  )

  test('is reported when its work is no longer done', async () => {
    const table = await asked()
    await answer(table, { answer: 17 })
    await rewind(table, 3)
    await table.send('orders/cancel', { ids: ['Ann:1'] })
    expect((await table.preview()).unusedDice).toMatchObject([{ character: 'Ann', total: 17 }])
  })

  test('is reported under its character when it was for a step of a goal', async () => {
    const table = await forgeTable()
    await table.send('character/edit', { id: 'Ann', dice: 'real' })
    const step = { character: 'Ann', activity: 'forge/cast', input: { unbroken: true }, each: 1 }
    const steps = [step, { ...step, character: 'Bo' }].map((one) => ({ ...one, needs: [] }))
    const budget = { money: null, setbacks: 5 }
    await table.send('goal/add', { thing: 'Bell', quantity: 2, steps, makers: [1, 0], budget }, 'g')
    await table.advanceTo(8)
    await answer(table, { answer: 17 })
    await rewind(table, 3)
    await table.send('goal/cancel', { id: 'g' })
    expect((await table.preview()).unusedDice).toMatchObject([{ character: 'Ann', total: 17 }])
  })

  test('lands on its own day although its order was paused while it waited', async () => {
    const table = await asked()
    await table.send('orders/pause', { ids: ['Ann:1'], paused: true })
    await table.advanceTo(200)
    const [{ open }] = (await view(table.session, 'desk', null)).requests
    expect(open.deferred).toBe(true)
    await table.send('amend', { key: open.key, at: open.at, answer: { value: 17 } })
    expect((await table.entries()).map(({ at }) => at - table.start)).toEqual([8])
  })

  test.each([
    ['orders/cancel', 'cancelled'],
    ['orders/pause', 'paused'],
  ] as const)('that comes late does not undo %s, unless the GM says so', async (type, kind) => {
    const table = await asked()
    await table.order('Ann', task, bake)
    await table.order('Ann', task, { name: 'Sweep' })
    await answer(table, 'defer')
    await table.advanceTo(200)
    await table.send(type, { ids: ['Ann:2'], paused: true })
    const { key, at } = openRequests(table.session.state)[0]!.open
    const late = { key, at, answer: { value: 17 } }
    const titles = async () => (await table.entries()).map(({ title }) => title).slice(1)
    expect(await table.preview(late)).toMatchObject({
      questions: [{ kind, key: 'Ann:2', label: 'Bake', at: table.start + 8 }],
      skipped: [],
    })
    await table.send('amend', late)
    expect(await titles()).toEqual(['Finished: Sweep'])
    await table.send('undo', null)
    await table.send('amend', { ...late, reversed: ['Ann:2'] })
    expect(await titles()).toEqual(['Finished: Bake', 'Finished: Sweep'])
  })
})

test('a roll that the GM set stays set when an edit brings it sooner', async () => {
  const table = await forgeTable()
  await table.order('Ann', ...cast, { notBefore: table.start + 48 })
  await table.advanceTo(96)
  const { at, rolls } = (await table.entries())[0]!
  const value = rolls![0]!.answer === 20 ? 19 : 20
  await table.send('amend', { key: rolls![0]!.key, at, answer: { value } })
  await rewind(table, 0)
  await edit(table, 'Ann:1', { notBefore: undefined })
  await table.send('replay', null)
  expect(await dice(table)).toEqual([`Ann:1 ${value}`])
})

test('an edit that began its work afresh still does so when it is merged with another', async () => {
  const table = await forgeTable()
  await table.order('Ann', task, bake)
  await table.advanceTo(24)
  await table.send('order/edit', { id: 'Ann:1', activity: task, input: bake, afresh: true })
  await rewind(table, 0)
  await edit(table, 'Ann:1', { message: 'Crusty' })
  await table.send('replay', null)
  expect(table.session.state.orders.get('Ann:1')).toMatchObject({ attempts: 1, work: null })
})
