import { expect, test } from 'vitest'
import { newComputer, valueOf } from './testing/computer'

test('the index is stored after a command is answered, serves the next sitting, and goes with its campaign', async () => {
  const computer = await newComputer()
  const store = await computer.open()
  const id = await store.create()
  valueOf(await store.send(id, 'journal/write', { title: 'A wyvern' }))
  expect(await store.db.lookups.count()).toBe(0)
  await expect.poll(() => store.db.lookups.count()).toBeGreaterThan(0)
  await store.mirrored()

  const { service, db, cast } = await computer.open(store.profile)
  await cast(id)
  // Only the index can now know of the note.
  const [journal] = (await db.parts.toCollection().primaryKeys())[0]!
  const text = await db.parts.get([journal, 1, 1])
  await db.parts.put(text!.replace('wyvern', 'wombat'), [journal, 1, 1])
  const { lines } = valueOf(await service.view(id, 'journal', { query: 'wyv', limit: 9 }))
  expect(lines).toMatchObject([{ entries: [{ entry: { title: 'A wyvern' } }] }])

  valueOf(await service.remove(id))
  expect(await db.lookups.count()).toBe(0)
})
