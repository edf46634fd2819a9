import { readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { addDays } from 'date-fns'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeBackup } from '@shared/journal/backup'
import { played } from '@shared/journal/backup/testing/played'
import { Copies } from '../server/copies'
import { flipBit, newComputer, valueOf } from './testing/computer'

/** Two copies: one with Ann, and then one with Ann and Bo. */
async function mirrored() {
  const computer = await newComputer()
  const store = await computer.open()
  const id = await store.create()
  await store.add(id, 'Ann')
  await store.mirrored()
  await store.add(id, 'Bo')
  await store.mirrored()
  const manifest = (await computer.files(id, 'copies')).at(-1)!
  const { tip } = JSON.parse((await readFile(manifest, 'utf8')).split('\n')[1]!)
  const chunk = join(computer.path, 'campaigns', id, 'chunks', tip)
  return { computer, store, id, newest: { manifest, chunk } }
}

test('an empty store is filled from the folder, and writes nothing over it', async () => {
  const { computer, id } = await mirrored()
  const before = await computer.files(id, 'copies')
  const wiped = await computer.open()
  expect(await wiped.cast(id)).toEqual(['Ann', 'Bo'])
  expect(wiped.notices()).toContain('“Test” was missing here, and has been restored')
  await wiped.mirrored()
  expect(await computer.files(id, 'copies')).toEqual(before)
})

test('a change, even an undo, reaches the folder unasked', async () => {
  const { computer, store, id } = await mirrored()
  await store.send(id, 'undo')
  await expect
    .poll(async () => (await computer.open()).cast(id), { timeout: 10_000, interval: 300 })
    .toEqual(['Ann'])
})

test('mirroring a small change to a long campaign sends only the change', async () => {
  const store = await (await newComputer()).open()
  const id = valueOf(
    await store.service.importBackup(new Blob([await writeBackup((await played(40)).archive)])),
  )
  await store.mirrored()
  expect(store.link.bytesSent).toBeGreaterThan(100_000)
  store.link.bytesSent = 0
  await store.add(id, 'Di')
  await store.mirrored()
  expect(store.link.bytesSent).toBeLessThan(3000)
})

test('a store that is behind catches up', async () => {
  const { computer, store, id } = await mirrored()
  const other = await computer.open()
  await other.add(id, 'Cy')
  await other.mirrored()
  const again = await computer.open(store.profile)
  expect(await again.cast(id)).toEqual(['Ann', 'Bo', 'Cy'])
  expect(again.notices()).toContain('was out of date')
})

test.each([1, 3])(
  'when both have moved on, by 1 and %i changes, both are kept',
  async (changes) => {
    const { computer, store, id } = await mirrored()
    const other = await computer.open()
    await other.add(id, 'Cy')
    await other.mirrored()
    const added = ['Di', 'Ed', 'Fay'].slice(0, changes)
    store.link.isUp = false
    await Promise.all(added.map((name) => store.add(id, name)))
    store.link.isUp = true
    await store.mirrored()
    expect(store.notices()).toContain('both are kept')
    const kept = (await store.service.campaigns()).find((card) => card.id !== id)!
    expect(kept.name).toBe('Test (other version)')
    expect(await store.cast(id)).toEqual(['Ann', 'Bo', 'Cy'])
    expect(await store.cast(kept.id)).toEqual(['Ann', 'Bo', ...added])
  },
)

test.each(['manifest', 'chunk'] as const)(
  'a newest %s that is damaged with its spare falls back, and says so once',
  async (part) => {
    const { computer, id, newest } = await mirrored()
    for (const file of computer.withSpares([newest[part]])) await flipBit(file)
    const wiped = await computer.open()
    expect(await wiped.cast(id)).toEqual(['Ann'])
    expect(wiped.notices()).toContain('The newest backup was damaged')
    await wiped.mirrored()
    expect((await computer.open(wiped.profile)).notices()).toBe('')
  },
)

test('whichever one file is damaged or lost, an empty store gets all back, and mends it', async () => {
  const { computer, id } = await mirrored()
  const files = [...(await computer.files(id, 'chunks')), ...(await computer.files(id, 'copies'))]
  expect(files).toHaveLength(4)
  for (const file of computer.withSpares(files)) {
    const whole = await readFile(file)
    for (const harm of [flipBit, rm]) {
      await harm(file)
      const wiped = await computer.open()
      wiped.link.isUp = false
      expect(await wiped.cast(id)).toEqual(['Ann', 'Bo'])
      expect(await readFile(file)).toEqual(whole)
      if (harm === flipBit && file.includes('chunks')) expect(wiped.notices()).toContain('spare')
    }
  }
})

test('a folder that was still being copied is restored once its files are all there', async () => {
  const { computer, id } = await mirrored()
  const chunks = computer.withSpares(await computer.files(id, 'chunks'))
  for (const chunk of chunks) await rename(chunk, `${chunk}.part`)
  expect((await computer.open()).notices()).toContain('Every automatic backup')
  for (const chunk of chunks) await rename(`${chunk}.part`, chunk)
  const later = await computer.open()
  expect(await later.cast(id)).toEqual(['Ann', 'Bo'])
  expect(later.notices()).not.toContain('damaged')
})

test('chunks that no copy needs are removed after a month, and no others', async () => {
  const { computer, id } = await mirrored()
  const copies = () => new Copies(join(computer.path, 'campaigns', id))
  const needed = await computer.files(id, 'chunks')
  await copies().chunks.add(Buffer.from('cut off before its manifest'))
  await copies().check(+addDays(Date.now(), 29))
  expect(await computer.files(id, 'chunks')).toHaveLength(needed.length + 1)
  await copies().check(+addDays(Date.now(), 31))
  expect(await computer.files(id, 'chunks')).toEqual(needed)
  expect(await (await computer.open()).cast(id)).toEqual(['Ann', 'Bo'])
})

test('a damaged or emptied folder is mended from the store', async () => {
  const { computer, store, id } = await mirrored()
  for (const chunk of computer.withSpares(await computer.files(id, 'chunks'))) await flipBit(chunk)
  const again = await computer.open(store.profile)
  await again.cast(id)
  await expect.poll(again.notices).toContain('is being backed up again')
  await again.mirrored()
  const wiped = await computer.open()
  expect(await wiped.cast(id)).toEqual(['Ann', 'Bo'])

  // A store that is still open may be writing to the folder while it is emptied.
  await wiped.mirrored()
  for (const { link } of [store, again, wiped]) link.isUp = false
  await rm(join(computer.path, 'campaigns'), { recursive: true, maxRetries: 5 })
  await (await computer.open(store.profile)).mirrored()
  expect(await (await computer.open()).cast(id)).toEqual(['Ann', 'Bo'])
})

test('a garbled journal is restored when it is read', async () => {
  const { computer, store, id } = await mirrored()
  const { journal } = (await store.db.campaigns.get(id))!
  await store.db.parts.put('[{"ty', [journal!, 1, 1])
  const again = await computer.open(store.profile)
  expect(await again.cast(id)).toEqual(['Ann', 'Bo'])
  expect(again.notices()).toContain('was damaged here')
})

test('a store emptied while it is open is restored, and takes the command', async () => {
  const { store, id } = await mirrored()
  await Promise.all(store.db.tables.map((table) => table.clear()))
  await store.add(id, 'Cy')
  expect(await store.cast(id)).toEqual(['Ann', 'Bo', 'Cy'])
  expect(await store.db.commits.count()).toBe(4)
})

test('an unusable folder is told, blocks deleting, and is caught up afterwards', async () => {
  const { computer, store, id } = await mirrored()
  const chunks = join(computer.path, 'campaigns', id, 'chunks')
  await rename(chunks, `${chunks}-away`)
  await writeFile(chunks, '')
  await store.add(id, 'Cy')
  await expect.poll(store.notices).toContain('Backups have stopped')
  expect(await store.service.remove(id)).toMatchObject({ problem: { code: 'folder/unusable' } })
  await rm(chunks)
  await rename(`${chunks}-away`, chunks)
  await store.mirrored()
  expect(store.notices()).toBe('')
  expect(await (await computer.open()).cast(id)).toEqual(['Ann', 'Bo', 'Cy'])
})

test('two browsers that work, go offline and restart in any order lose no change', async () => {
  const steps = fc.array(
    fc.tuple(fc.nat(1), fc.constantFrom('add', 'add offline', 'mirror', 'restart')),
    {
      minLength: 6,
      maxLength: 12,
    },
  )
  const nothingLost = fc.asyncProperty(steps, async (moves) => {
    const { computer, store, id } = await mirrored()
    const stores = [store, await computer.open()]
    const added = ['Ann', 'Bo']
    for (const [who, move] of moves) {
      const one = stores[who]!
      one.link.isUp = move !== 'add offline'
      if (move.startsWith('add')) await one.add(id, added[added.push(`N${added.length}`) - 1]!)
      else if (move === 'mirror') await one.mirrored()
      else {
        one.link.isUp = false
        stores[who] = await computer.open(one.profile)
      }
    }
    for (const one of stores) one.link.isUp = true
    for (const one of [...stores, ...stores]) await one.mirrored()
    const fresh = await computer.open()
    const casts = await Promise.all(
      (await fresh.service.campaigns()).map((card) => fresh.cast(card.id)),
    )
    expect(new Set(casts.flat())).toEqual(new Set(added))
  })
  await fc.assert(nothingLost, { seed: 1, numRuns: 6 })
})
