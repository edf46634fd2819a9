import { presets } from '@shared/calendar'
import { createPinia, setActivePinia } from 'pinia'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, nextTick, ref } from 'vue'
import { useStatements } from '../statements/use-statements'
import { useCampaign } from './campaign'
import { useView } from './use-view'

// Test files share their modules, and one that is already loaded would not see the mocks below.
vi.hoisted(() => vi.resetModules())
afterAll(() => void vi.resetModules())

/** Every call to the store, in order, for the test to answer when it likes. */
const calls = vi.hoisted(() => [])
vi.mock('../ui', () => ({ toast: () => {} }))
vi.mock('./service', () => {
  const call = (...args) =>
    new Promise((resolve, fail) =>
      calls.push({ args, fail, answer: (value) => resolve({ ok: true, value }) }),
    )
  return { plain: (value) => value, useService: () => ({ view: call, send: call }) }
})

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
  useView('desk', null)
  await new Promise((resolve) => setTimeout(resolve))
  expect(asked()).toEqual(['desk'])
  calls[0].answer({})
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
  const answer = async (at, value) => (await vi.waitUntil(() => calls[at])).answer(value)
  const writing = all()
  await answer(0, [{ id: 'ann' }, { id: 'ben' }, { id: 'cal' }])
  await answer(1, { player: 'ann', isSent: true })
  expect(await statementFor('ann')).toMatchObject({ player: 'ann' })
  expect([...sent]).toEqual(['ann'])
  await vi.waitUntil(() => calls[2])
  dialog.stop()
  await answer(2, { player: 'ben' })
  expect(await writing).toBeUndefined()
  expect(calls.slice(1).map(({ args }) => args[2].player)).toEqual(['ann', 'ben'])
})
