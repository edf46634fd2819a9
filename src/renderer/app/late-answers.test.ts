import { presets } from '@shared/calendar'
import { until } from '@vueuse/core'
import { createPinia, setActivePinia } from 'pinia'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, nextTick, ref } from 'vue'
import { useStatements } from '../statements/use-statements'
import { useCampaign } from './campaign'
import { dialogs } from './dialogs'
import { useClock } from './use-clock'
import { useView } from './use-view'
import { useWhenFresh } from './use-when-fresh'
import { sendIfAgreed } from './warnings'

// Test files share their modules, and one that is already loaded would not see the mocks below.
vi.hoisted(() => vi.resetModules())
afterAll(() => void vi.resetModules())

/** Every call to the store, in order, for the test to answer when it likes. */
const calls = vi.hoisted(() => [])
const toast = vi.hoisted(() => vi.fn())
vi.mock('../ui', () => ({ toast }))
vi.mock('vue-router', () => ({ useRouter: () => ({}) }))
vi.mock('./ConsequencesDialog.vue', () => ({ default: {} }))
vi.mock('./service', () => {
  const call = (...args) =>
    new Promise((resolve, fail) =>
      calls.push({
        args,
        fail,
        answer: (value) => resolve({ ok: true, value }),
        refuse: (problem) => resolve({ ok: false, problem }),
      }),
    )
  const service = { view: call, send: call, cancel: async () => {} }
  return { plain: (value) => value, useService: () => service }
})

const answer = async (at, value) => (await vi.waitUntil(() => calls[at])).answer(value)
const commandsSent = () => calls.flatMap(({ args }) => args[1].type ?? [])
const overview = (id) => ({ id, revision: 1, calendar: presets[0].definition })

async function opened(id) {
  const campaign = useCampaign()
  const opening = campaign.open(id)
  calls.pop().answer(overview(id))
  await opening
  return campaign
}

beforeEach(() => {
  calls.length = 0
  setActivePinia(createPinia())
})

test('a campaign that opens slowly does not replace the one opened after it', async () => {
  const slow = useCampaign().open('large')
  const campaign = await opened('small')
  calls[0].answer(overview('large'))
  await slow
  expect(campaign.overview.id).toBe('small')
})

test('a command that ends while another campaign opens does not bring its own back', async () => {
  const campaign = await opened('first')
  const sending = campaign.send('undo', null)
  await vi.waitUntil(() => calls[0])
  const opening = campaign.open('second')
  calls[0].answer({})
  await new Promise((resolve) => setTimeout(resolve))
  for (const { args, answer } of calls.slice(1)) answer(overview(args[0]))
  await Promise.all([sending, opening])
  expect(campaign.overview.id).toBe('second')
})

test('a view that is asked for once waits for the commands before it, and a live one does not', async () => {
  const campaign = await opened('first')
  const asked = () => calls.slice(1).map(({ args }) => args[1])
  void campaign.send('recap/unmark', null)
  void campaign.view('recap', { player: '' })
  await vi.waitUntil(() => calls[0])
  useView('desk', null)
  await new Promise((resolve) => setTimeout(resolve))
  expect(asked()).toEqual(['desk'])
  calls[0].answer({})
  await answer(2, overview('first'))
  await vi.waitFor(() => expect(asked()).toContain('recap'))
})

test('a view still asks for the newest selection when the request before it fails', async () => {
  await opened('first')
  const query = ref('salt')
  const { data } = useView('findStock', () => ({ query: query.value }))
  query.value = 'sage'
  await nextTick()
  calls[0].fail(new Error('The store stopped'))
  await vi.waitFor(() => expect(calls[1].args[2]).toEqual({ query: 'sage' }))
  // The failure itself is still reported, once this is answered.
  const reported = new Promise((resolve) => process.once('unhandledRejection', resolve))
  calls[1].answer(['Sage'])
  expect(await reported).toMatchObject({ message: 'The store stopped' })
  expect(data.value).toEqual(['Sage'])
})

test('statements are written one at a time and once each, and no more after their dialog closes', async () => {
  await opened('first')
  const dialog = effectScope()
  const { all, statementFor, sent } = dialog.run(useStatements)
  const writing = all()
  await answer(0, [{ id: 'ann' }, { id: 'ben' }, { id: 'cal' }])
  await vi.waitUntil(() => calls[1])
  calls.pop().refuse({ code: 'view/stale', message: 'That has changed since it was asked.' })
  await answer(1, { player: 'ann', isSent: true })
  expect(await statementFor('ann')).toMatchObject({ player: 'ann' })
  expect([...sent]).toEqual(['ann'])
  await vi.waitUntil(() => calls[2])
  dialog.stop()
  await answer(2, { player: 'ben' })
  expect(await writing).toBeUndefined()
  expect(calls.slice(1).map(({ args }) => args[2].player)).toEqual(['ann', 'ben'])
})

test('a click waits for the answer to the last keystroke, counts once, and is dropped on closing', async () => {
  await opened('first')
  const [query, acted, dialog] = [ref('sa'), [], effectScope()]
  const { data, isLoading } = useView('findStock', () => ({ query: query.value }))
  const click = dialog.run(() => useWhenFresh(isLoading, () => acted.push(data.value)))
  const loaded = until(isLoading)
    .toBe(false)
    .then(() => data.value)
  query.value = 'sage'
  await nextTick()
  click()
  click()
  await answer(0, 'Salt')
  await answer(1, 'Sage')
  expect(await loaded).toBe('Sage')
  await nextTick()
  expect(acted).toEqual(['Sage'])

  query.value = 'rue'
  await nextTick()
  click()
  dialog.stop()
  await answer(2, 'Rue')
  await vi.waitUntil(() => !isLoading.value)
  expect(acted).toEqual(['Sage'])
})

test('an input that builds on the campaign is worked out after the commands before it', async () => {
  const campaign = await opened('first')
  const dayOn = () => ({ to: campaign.overview.now + 24 })
  void campaign.send('undo', null)
  void campaign.send('clock/advance', dayOn)
  void campaign.send('clock/advance', dayOn)
  void campaign.view('recap', { player: '' })
  for (const [at, now] of [100, 124, 148].entries()) {
    await answer(2 * at, {})
    await answer(2 * at + 1, { ...overview('first'), now })
  }
  expect([calls[2], calls[4]].map(({ args }) => args[1].input.to)).toEqual([124, 148])
  await vi.waitFor(() => expect(calls[6].args[1]).toBe('recap'))
})

test('what waits for a command goes on if that is cancelled, but not in another campaign', async () => {
  const campaign = await opened('first')
  void campaign.send('clock/advance', { to: 9000 })
  const reading = campaign.view('desk', null)
  await vi.waitUntil(() => calls[0])
  calls[0].refuse({ code: 'work/cancelled', message: 'Cancelled.' })
  await answer(1, 'The desk')
  expect(await reading).toEqual({ ok: true, value: 'The desk' })

  void campaign.send('clock/advance', { to: 9000 })
  const waiting = [campaign.attempt('clock/advance', () => ({})), campaign.view('desk', null)]
  await vi.waitUntil(() => calls[2])
  await opened('second')
  await answer(2, {})
  for (const reply of await Promise.all(waiting)) expect(reply.problem.code).toBe('campaign/left')
  expect(calls).toHaveLength(3)
})

test('an advance does not overtake a pause whose consequences are being checked', async () => {
  const campaign = await opened('first')
  const pause = { type: 'orders/pause', input: { ids: ['sweep'], paused: true } }
  void sendIfAgreed(pause, { verb: 'Pause', name: 'Sweep' })
  void campaign.send('clock/advance', () => ({ to: 24 }))
  for (const [at, value] of [{ orders: [], templates: [] }, {}, overview('first'), {}].entries())
    await answer(at, value)
  expect(calls.slice(0, 4).map(({ args: [, asked] }) => asked.type ?? asked)).toEqual([
    'consequences',
    'orders/pause',
    'overview',
    'clock/advance',
  ])
})

test('an edit does not overtake an undo that waits, even when a command before them fails', async () => {
  const campaign = await opened('first')
  const { undo } = useClock()
  const failing = expect(undo()).rejects.toThrow('The store stopped')
  void undo()
  void campaign.send('campaign/rename', { name: 'Vale' })
  await vi.waitUntil(() => calls[0])
  calls[0].fail(new Error('The store stopped'))
  await failing
  await answer(1, {})
  await answer(2, overview('first'))
  await vi.waitUntil(() => calls[3])
  expect(commandsSent()).toEqual(['undo', 'undo', 'campaign/rename'])
})

test('a toast’s Undo does not take back an advance that was on its way', async () => {
  const campaign = await opened('first')
  campaign.offerUndo({ revision: 1, label: 'Removed Osric' })
  const { action } = toast.mock.lastCall[1]
  void campaign.send('clock/advance', { to: 24 })
  const undoing = action.run()
  await answer(0, {})
  await answer(1, { ...overview('first'), revision: 2 })
  await undoing
  expect(commandsSent()).toEqual(['clock/advance'])
  expect(toast.mock.lastCall[0]).toContain('There have been changes since')
})

test('cancelling an advance drops the advances and undos behind it, and keeps an edit', async () => {
  const campaign = await opened('first')
  const clock = useClock()
  void clock.advanceTo(9000)
  void clock.undo()
  void clock.advanceTo(9024)
  void campaign.send('campaign/rename', { name: 'Vale' })
  await vi.waitUntil(() => calls[0])
  await clock.cancel()
  calls[0].refuse({ code: 'work/cancelled', message: 'Cancelled.' })
  await vi.waitUntil(() => calls[1])
  expect(commandsSent()).toEqual(['clock/advance', 'campaign/rename'])
})

test('a warning that arrives once the player view is open is not shown, and nothing is sent', async () => {
  const campaign = await opened('first')
  const cancel = { type: 'orders/cancel', input: { ids: ['plot'] } }
  const sending = sendIfAgreed(cancel, { verb: 'Cancel', name: 'Plot' })
  await vi.waitUntil(() => calls[0])
  campaign.audience = 'players'
  await answer(0, { orders: [{ character: 'Osric', title: 'Poison the well' }], templates: [] })
  await sending
  expect(dialogs.value).toEqual([])
  expect(commandsSent()).toEqual([])
})

test('a record that was only passed on the way does not take the place of the one on show', async () => {
  await opened('first')
  const character = ref('osric')
  const { data } = useView('characterDetail', () => ({ character: character.value }))
  await answer(0, 'Osric')
  await vi.waitUntil(() => data.value)
  for (const id of ['brom', 'osric']) {
    character.value = id
    await nextTick()
  }
  await answer(1, 'Brom')
  await vi.waitUntil(() => calls[2])
  expect(data.value).toBe('Osric')
})
