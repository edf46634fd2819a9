import { afterEach, expect, test, vi } from 'vitest'
import { Jobs } from './jobs'
import { Status } from './status'

afterEach(() => vi.restoreAllMocks())

test.each([
  ['alone', 0],
  ['beside two long views', 2],
])('a cancel that comes as a message stops a command that runs %s', async (_, views) => {
  // Each look at the clock finds that a slice is over, so every breath is a pause.
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000))
  const jobs = new Jobs(new Status())
  const { port1: store, port2: page } = new MessageChannel()
  store.onmessage = () => jobs.cancel()
  const work = async (progress?: number) => {
    for (let slice = 0; slice < 20; slice++) {
      if (progress && slice === 10) page.postMessage('cancel')
      await jobs.breathe(progress)
    }
  }
  const viewing = Array.from({ length: views }, () => work())
  await expect(jobs.run(() => work(0.5))).rejects.toThrow('Cancelled')
  await Promise.all(viewing)
  store.close()
})
