import { expect, test } from 'vitest'
import { calendarOf } from '../../../calendar'
import { guessKind } from '../../../campaign/stock-words'
import { newSession } from '../../../journal/testing/new-session'
import { view } from '../../../views'
import * as sheets from '..'
import { gridOfText } from '../testing/grid-of-text'

function lotsIn({ state }, text) {
  const grid = gridOfText(text)
  const preview = sheets.readStock(grid, sheets.guessLayout(grid, 'stock'))
  const [calendar, today] = [calendarOf(state.settings.calendar), Math.floor(state.now / 24)]
  return sheets.lotsFrom(preview, { calendar, today, kindOf: guessKind })
}

async function charactersIn(session, text) {
  const context = await view(session, 'importContext', null)
  const grid = gridOfText(text, 'characters')
  const layout = sheets.guessLayout(grid, 'characters', sheets.fieldLabels(context.ruleSets))
  const read = sheets.charactersFrom(sheets.readCharacters(grid, layout), context, 'knave')
  let made = 0
  return { ...read, parts: sheets.characterParts(read.characters, context, () => `new${++made}`) }
}

test('[S-15] a stock export imports back whole, after a restore point, as one undo step', async () => {
  const first = await newSession()
  await first.send('character/add', { name: 'Zoë', ruleSet: 'house' }, 'zoe')
  const lots = [
    { holder: 'zoe', name: '=Total, "raw"', quantity: 1.234, note: 'Two\nlines', secret: 'Cursed' },
    { holder: 'zoe', name: 'Total', quantity: 1200, source: 'The fair' },
    { holder: 'common', name: 'Sage', quantity: 2, kind: 'ingredient', spoils: null },
    {
      holder: 'common',
      name: 'Sage',
      quantity: 3,
      kind: 'ingredient',
      spoils: first.session.state.now + 24 * 400,
    },
    { holder: 'common', name: 'Ring', quantity: 1, kind: 'item' },
  ] as const
  await first.send('stock/add', { lots: [...lots] })
  const csv = await view(first.session, 'stockCsv', {})

  const { session, send } = await newSession()
  const lotsAtRestorePoints: number[] = []
  const host = {
    ...session.host,
    safeguard: async () => void lotsAtRestorePoints.push(session.state.lots.size),
  }
  Object.assign(session, { host })
  const read = lotsIn(session, csv)
  expect(read.flags).toEqual([])
  const context = await view(session, 'importContext', null)
  const owners = [...sheets.ownersOf(read.lots, [], context, 'common').values()]
  const made = sheets.ownerParts(owners, context, { ruleSet: 'knave', newId: () => 'zoe' })
  const parts = [...made.parts, ...sheets.stockParts(read.lots, made.holders)]
  await send('batch', { label: 'Import', parts, safeguard: true })
  expect(lotsAtRestorePoints).toEqual([0])
  expect((await view(session, 'stock', { limit: 99 })).lots).toEqual(
    expect.arrayContaining(lots.map((lot) => expect.objectContaining(lot))),
  )
  expect(await view(session, 'stockCsv', {})).toBe(csv)
  await send('undo', null)
  expect([session.state.lots.size, session.state.characters.size]).toEqual([0, 0])
})

test('what the campaign cannot take is flagged, and a category is kept in the note', async () => {
  const { session } = await newSession()
  const rows = [
    'Sage,2 lb,Herbs,',
    'Axe,1,Weapon,',
    'Milk,1,,soonish',
    'Sand,2000000000,,',
    `${'x'.repeat(201)},1,,`,
  ]
  const { lots, flags } = lotsIn(session, ['Item,Qty,Type,Expires', ...rows].join('\n'))
  expect(lots).toMatchObject([
    { name: 'Sage', kind: 'ingredient', unit: 'lb', note: '' },
    { name: 'Axe', kind: 'goods', note: 'Weapon' },
  ])
  expect(flags.map(({ line, column }) => [line, column])).toEqual([
    [4, 3],
    [5, 1],
    [6, 0],
  ])
})

test('an export of characters of every rule set imports back with their sheets', async () => {
  const first = await newSession()
  for (const { id } of first.session.rulebook.ruleSets) {
    const name = 'Blur (greater); “Rating: 2”'
    const sheet = {
      knave: { int: 4, str: -1, careers: ['Smith, retired'] },
      fate: { skills: [{ name, rating: -1 }] },
      fudge: { skills: [{ name: 'Swords' }], spells: [{ name, cost: 1200, selfOnly: true }] },
      tft: { spells: [{ name, iq: 13, cost: 2 }, { name: '=Fire' }] },
    }[id]
    await first.send('character/add', {
      name: `Hero ${id}`,
      player: 'Ann',
      notes: '+1 luck',
      ruleSet: id,
      sheet,
    })
  }
  const { session, send } = await newSession()
  const { parts, flags } = await charactersIn(
    session,
    await view(first.session, 'charactersCsv', null),
  )
  expect(flags).toEqual([])
  await send('batch', { label: 'Import', parts })
  const essence = ({ state }) =>
    [...state.characters.values()]
      .map(({ name, player, notes, ruleSet, sheet }) => ({ name, player, notes, ruleSet, sheet }))
      .sort((a, b) => a.name.localeCompare(b.name))
  expect(essence(session)).toEqual(essence(first.session))
})

test('a character who is already there is updated, and a value out of range is flagged', async () => {
  const { session, send } = await newSession()
  await send('character/add', { name: 'Tam', ruleSet: 'knave', sheet: { str: 2 } }, 'tam')
  const { parts, flags } = await charactersIn(
    session,
    'Name,INT,Horse\ntam,5,\nBo,99,\nAl,1,Dobbin',
  )
  expect(flags).toMatchObject([{ line: 3, column: 1, fixes: ['30', ''] }])
  await send('batch', { label: 'Import', parts })
  expect([...session.state.characters.values()]).toMatchObject([
    { name: 'Tam', sheet: { str: 2, int: 5 } },
    { name: 'Al', notes: 'Horse: Dobbin' },
  ])
})

test('a name that the campaign has leads its spellings, and is never merged with another', () => {
  const texts = ['Grave mos', 'Grave mos', 'Nail', 'Nails']
  expect(sheets.similarSpellings('name', texts, ['Grave moss', 'Nail', 'Nails'])).toEqual([
    {
      of: 'name',
      spellings: [
        { text: 'Grave moss', count: 0 },
        { text: 'Grave mos', count: 2 },
      ],
    },
  ])
})

test('a list of bare names goes into the notes, and a wrong number in a list is flagged', async () => {
  const { session } = await newSession()
  const { characters, flags } = await charactersIn(
    session,
    'Name,Rule set,Spells\nAl,tft,"Blur, Fire"\nBo,tft,Blur (Spell IQ: 200; ST to cast: 1; All or nothing: No)',
  )
  expect(characters).toMatchObject([{ notes: 'Spells: Blur, Fire' }])
  expect(flags).toMatchObject([{ line: 3, cause: expect.stringContaining('from 1 to 99') }])
})

test('a book keeps its secret as it becomes stock', () => {
  const grid = gridOfText('Title,Secret\nOn Herbs,A forgery', 'books')
  const { rows } = sheets.booksAsStock(sheets.readBooks(grid, sheets.guessLayout(grid, 'books')))
  expect(rows).toMatchObject([{ name: 'On Herbs', kind: 'book', secret: 'A forgery' }])
})
