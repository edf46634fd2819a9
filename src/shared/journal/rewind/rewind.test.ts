import { expect, test } from 'vitest'
import { fold } from '../../campaign/reducer'
import { openRequests } from '../../campaign/requests'
import { keyedFaces } from '../../dice/keyed'
import { view } from '../../views'
import { send as sendTo } from '../send'
import { Session } from '../session'
import { countReads } from '../testing/count-reads'
import { commitsWhile } from './script'
import { forgeTable, type Played } from './testing/played'

// A cast takes eight hours, here unbroken, in the one forge; 11 or more succeeds, 8 or less fails.
const cast = ['forge/cast', { unbroken: true }] as const
const stroll = (length: number) =>
  ['house/free-form', { name: 'Stroll', length, unit: 'hours' }] as const

function answer({ session, send }: Played, reply: { answer: number } | 'defer') {
  const { key } = openRequests(session.state)[0]!.open
  return send('requests/answer', { answers: [{ key, reply }] })
}

async function told(table: Played, who: string) {
  const entries = (await table.entries()).filter(({ character }) => character === who)
  return entries.map(({ at, name, rolls }) => [at - table.start, name, rolls?.[0]?.answer])
}

/** Ann strolls for four hours, then casts twice with real dice: 17 at hour 12, and 2 at hour 20. */
async function typed() {
  const table = await forgeTable()
  await table.send('character/edit', { id: 'Ann', dice: 'real' })
  await table.order('Ann', ...stroll(4))
  await table.order('Ann', ...cast, { repeat: { kind: 'times', times: 2 } })
  await table.advanceTo(24)
  await answer(table, { answer: 17 })
  await answer(table, { answer: 2 })
  return table
}

async function delayAnn(table: Played, hours: number) {
  await table.send('rewind', { to: table.start + 4 })
  await table.order('Ann', ...stroll(hours))
  await table.send('order/move', { id: 'Ann:3', to: 0 })
}

test('[S-6] typed dice follow their rolls, the differences show first, and undo goes back', async () => {
  const table = await typed()
  const first = await table.facts()
  await delayAnn(table, 3)
  const { characters } = await table.preview()
  expect(characters[0]!.differences.map(({ kind, at }) => [kind, at - table.start])).toEqual([
    ['new', 7],
    ['moved', 15],
    ['moved', 23],
  ])
  await table.send('replay', null)
  expect((await told(table, 'Ann')).slice(2)).toEqual([
    [15, 'Success', 17],
    [23, 'Failure', 2],
  ])
  await table.send('undo', null)
  expect(await table.facts()).toEqual(first)
})

test('[S-6] a typed die waits for a roll that the edit pushed past the end', async () => {
  const table = await typed()
  await delayAnn(table, 10)
  await table.send('replay', null)
  await table.advanceTo(40)
  expect((await told(table, 'Ann')).at(-1)).toEqual([30, 'Failure', 2])
})

test('[S-6] a command that no longer applies, and the stock that differs, are listed', async () => {
  const table = await typed()
  const [bell] = table.session.state.holdings.get('Ann')!
  const { label } = await table.send('stock/move', { lot: bell!, to: 'Bo', quantity: 1 })
  await table.send('rewind', { to: table.start + 4 })
  await table.send('orders/cancel', { ids: ['Ann:2'] })
  const preview = await table.preview()
  expect(preview.skipped).toEqual([
    { at: table.start + 24, label, reason: expect.stringContaining('no longer exists') },
  ])
  expect(preview.stock).toEqual([{ holder: 'Bo', name: 'Bell', before: 1, after: 0 }])
  expect(preview.characters[0]!.differences.map(({ kind }) => kind)).toEqual(['gone', 'gone'])
})

test('a request that the first history never met is put off and reported', async () => {
  const table = await typed()
  await table.send('rewind', { to: table.start + 4 })
  await table.send('character/edit', { id: 'Bo', dice: 'real' })
  await table.order('Bo', 'forge/temper')
  const deferred = [{ at: table.start + 4, character: 'Bo', request: { dice: '1d4' } }]
  expect(await table.preview()).toMatchObject({ deferred, characters: [], unchanged: 2 })
})

test('[S-5] a late answer lands at the hour of its request, and the queue goes on from there', async () => {
  const table = await forgeTable()
  await table.send('character/edit', { id: 'Ann', dice: 'real' })
  await table.order('Ann', ...cast)
  await table.order('Ann', ...stroll(5))
  await table.advanceTo(48)
  await answer(table, 'defer')
  const waiting = table.session.state
  const { key, at } = openRequests(waiting)[0]!.open
  await expect(table.send('amend', { key, at, answer: { value: 21 } })).rejects.toThrow(
    'cannot show 21',
  )
  await table.send('amend', { key, at, answer: { value: 15 } })
  expect((await told(table, 'Ann')).map(([hour, , die]) => [hour, die])).toEqual([
    [8, 15],
    [13, undefined],
  ])
  expect(table.session.state.now).toBe(table.start + 48)
  await table.send('undo', null)
  expect(table.session.state).toEqual(waiting)
  await table.send('amend', { key, at, answer: 'roll' })
  expect((await told(table, 'Ann'))[0]![2]).toBe(keyedFaces('test', key, '1d20')[0])
})

test('overruling a sealed roll changes the length that it fixed at the start', async () => {
  const table = await forgeTable()
  await table.order('Bo', 'forge/temper')
  for (const hours of [10, 20, 200]) await table.advanceTo(hours)
  const { at, rolls } = (await table.entries())[0]!
  const value = rolls![0]!.answer === 2 ? 3 : 2
  await table.send('amend', { key: rolls![0]!.key, at, answer: { value }, note: 'A cold snap.' })
  expect((await table.entries())[0]).toMatchObject({
    at: table.start + value * 24,
    override: 'A cold snap.',
  })
})

test('each reroll at the table has fresh dice, which come again if it is undone and redone', async () => {
  const table = await forgeTable()
  const ring = () => table.send('action/take', { character: 'Cy', activity: 'forge/ring' })
  await ring()
  await table.advanceTo(5)
  await ring()
  const rung = async () => (await told(table, 'Cy')).map(([, , die]) => die)
  const second = (await rung())[1]
  const amendment = { key: 'Cy!1.0', at: table.start, answer: 'roll' } as const
  for (const count of [1, 2]) {
    const [fresh] = keyedFaces('test', `Cy!1.0~${count}`, '1d100')
    expect((await table.preview(amendment)).answer).toBe(fresh)
    await table.send('amend', amendment)
    await table.send('undo', null)
    await table.send('amend', amendment)
    expect(await rung()).toEqual([fresh, second])
  }
})

test('while rewound the clock is held; keeping and abandoning both end that, and can be undone', async () => {
  const table = await typed()
  const { session, send, start } = table
  const first = session.state
  await expect(send('replay', null)).rejects.toThrow('not rewound')
  await expect(send('rewind', { to: first.now })).rejects.toThrow('past')
  await expect(send('rewind', { to: start - 1 })).rejects.toThrow('began')
  await delayAnn(table, 3)
  const edited = session.state
  await expect(table.advanceTo(6)).rejects.toThrow('rewound')
  await send('rewind/abandon', null)
  expect(session.state).toEqual(first)
  await send('undo', null)
  expect(session.state).toEqual(edited)
  await send('rewind/keep', null)
  await table.advanceTo(9)
  expect((await told(table, 'Ann')).map(([hour]) => hour)).toEqual([4, 7])
})

test('rewinding further back keeps the edits made so far', async () => {
  const table = await typed()
  await delayAnn(table, 3)
  await table.send('rewind', { to: table.start + 1 })
  await table.send('replay', null)
  expect((await told(table, 'Ann')).map(([hour]) => hour)).toEqual([4, 7, 15, 23])
})

test('a rewind makes a restore point, reads only the end of a long journal, and plays once', async () => {
  const table = await forgeTable()
  await table.order('Ann', ...cast, { repeat: { kind: 'for-good' } })
  for (let month = 1; month <= 100; month++) await table.advanceTo(month * 720)
  const { archive } = table
  const read = countReads(archive).commits
  const calls: string[] = []
  const host = {
    breathe: async () => void calls.push('breathe'),
    safeguard: async () => void calls.push('safeguard'),
  }
  const session = await Session.open(archive, table.session.rulebook, host)
  await sendTo(session, { id: 'back', type: 'rewind', input: { to: session.state.now - 1000 } })
  expect(calls.splice(0).filter((call) => call !== 'breathe')).toEqual(['safeguard'])
  expect((await view(session, 'replayPreview', {})).unchanged).toBe(1000 / 8)
  const breathsToPlay = calls.splice(0).length
  await sendTo(session, { id: 'on', type: 'replay', input: null })
  expect(calls.length).toBeLessThan(breathsToPlay / 5)
  expect(read.size).toBeLessThan(20)
})

test('a replay of many commands stores checkpoints that agree with its events', async () => {
  const table = await forgeTable()
  for (let hour = 1; hour <= 100; hour++) {
    await table.advanceTo(hour)
    await table.send('stock/add', { lots: [{ holder: 'Ann', name: 'Tin', quantity: hour }] })
  }
  await table.send('rewind', { to: table.start })
  const rewound = table.session.head.id
  await table.send('replay', null)
  const { history, head } = table.session
  let state
  let checked = 0
  for (const commit of await commitsWhile(history, head.id, () => true)) {
    state = fold(state, await history.events(commit))
    const stored = commit.id > rewound && (await table.archive.checkpoint(commit.id))
    if (!stored) continue
    expect(stored).toEqual(state)
    checked++
  }
  expect(checked).toBeGreaterThan(2)
})
