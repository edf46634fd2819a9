import { expect, test } from 'vitest'
import { view } from '.'
import { readerOf } from './reader'
import { dropWork, staged } from './staged'
import { send } from '../journal/send'
import { newSession } from '../journal/testing/new-session'

const rolls = ['1', '2', '3', '4', '5', '6']
const slow = {
  ruleSet: 'house',
  asker: 'editor',
  values: {
    length: 90,
    checks: 'daily',
    goal: 100,
    complications: rolls.map((roll) => `${roll} Trouble`).join('\n'),
    complicationChance: 25,
    complicationRows: rolls.map((roll) => ({ rolls: roll, kind: 'delay', days: Number(roll) })),
  },
}

async function editor() {
  const { session } = await newSession()
  const host = { pauses: 0, onPause: (): unknown => undefined }
  Object.assign(session, {
    host: { ...session.host, breathe: async () => void (host.pauses++, host.onPause()) },
  })
  return { session, host }
}

test('the form of a slow design comes first, and its trial run before its odds', async () => {
  const { session } = await editor()
  const form = await view(session, 'designForm', { ...slow, stage: 0 })
  expect([form.form.values.goal, form.trial]).toEqual([100, undefined])
  const { trial, isFinal } = await view(session, 'designForm', { ...slow, stage: 1 })
  expect([trial!.quote.isOutline, isFinal]).toEqual([true, false])
  expect(trial!.lines.length).toBeGreaterThanOrEqual(100)
})

test.each([
  ['the next keystroke', 'designForm', { ...slow, values: { length: 1 }, stage: 0 }],
  ['closing the form', 'dropWork', { asker: 'editor' }],
] as const)('%s stops the counting of the odds', async (_, name, args) => {
  const { session, host } = await editor()
  await view(session, 'designForm', { ...slow, stage: 1 })
  const interruptAt = host.pauses + 1000
  host.onPause = () => host.pauses === interruptAt && view(session, name, args as never)
  await expect(view(session, 'designForm', slow)).rejects.toThrow('has changed')
  expect(host.pauses).toBeLessThan(interruptAt + 20)
})

test('shared work stops when its screen closes, and the next screen goes on from there', async () => {
  const { session } = await editor()
  const reader = await readerOf(session)
  const steps: number[] = []
  function* counting() {
    for (let step = 1; step <= 4; step++) {
      steps.push(step)
      if (step === 2) dropWork(reader, { asker: 'timeline' })
      yield
    }
    yield { isFinal: true }
  }
  const askedBy = (asker: string) => staged(reader, { asker }, counting, { sharedAs: 'count' })
  await expect(askedBy('timeline')).rejects.toThrow('has changed')
  expect(steps).toEqual([1, 2])
  await askedBy('desk')
  expect(steps).toEqual([1, 2, 3, 4])
})

test('long work takes no step while a command runs, and goes on if that changed nothing', async () => {
  const { session, host } = await editor()
  let letThrough
  const write = session.updateRecord.bind(session)
  session.updateRecord = async (...args) => {
    await new Promise((resolve) => (letThrough = resolve))
    return write(...args)
  }
  const renaming = send(session, { id: 'r', type: 'campaign/rename', input: { name: 'New' } })
  const answer = view(session, 'designForm', { ...slow, stage: 1 })
  await expect.poll(() => letThrough && host.pauses).toBeTruthy()
  // Work that went on would take more steps in this time.
  await new Promise((resolve) => setTimeout(resolve, 20))
  expect(host.pauses).toBe(1)
  letThrough()
  await renaming
  expect((await answer).stage).toBe(1)
})
