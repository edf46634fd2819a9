import { newComputer } from './testing/computer'
import { writeFile } from 'atomically'
import { expect, test, vi } from 'vitest'

vi.mock('atomically', { spy: true })

test('a disk that fills between a chunk and its manifest is told, and spoils no copy', async () => {
  const computer = await newComputer()
  const store = await computer.open()
  const id = await store.create()
  await store.add(id, 'Ann')
  await store.mirrored()

  const real = await vi.importActual<{ writeFile: typeof writeFile }>('atomically')
  const full = Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
  vi.mocked(writeFile).mockImplementation(((path, data) =>
    path.endsWith('.copy') ? Promise.reject(full) : real.writeFile(path, data)) as typeof writeFile)
  await store.add(id, 'Bo')
  await expect.poll(store.notices).toContain('the disk is full')
  expect(await (await computer.open()).cast(id)).toEqual(['Ann'])

  vi.mocked(writeFile).mockReset()
  await store.mirrored()
  expect(store.notices()).toBe('')
  expect(await (await computer.open()).cast(id)).toEqual(['Ann', 'Bo'])
})
