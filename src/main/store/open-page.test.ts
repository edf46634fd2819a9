import { newComputer, valueOf } from './testing/computer'
import { readdir } from 'node:fs/promises'
import { delay } from 'es-toolkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { forgeRules } from '@shared/engine/testing/forge'
import { openBackup, writeBackup } from '@shared/journal/backup'
import { played } from '@shared/journal/backup/testing/played'
import { Session } from '@shared/journal/session'
import { createHandler } from '../server/handler'
import { patience } from './host-link'

/** Longer than one look at the folder counts for, and far shorter than any GM takes. */
const aMoment = () => delay(60)

async function started() {
  const computer = await newComputer()
  const store = await computer.open()
  const id = await store.create()
  await store.add(id, 'Ann')
  await store.mirrored()
  return { computer, store, id, service: store.service }
}

describe('after play in another browser, the open page', () => {
  async function leftBehind() {
    const made = await started()
    const other = await made.computer.open()
    await other.add(made.id, 'Bo')
    await other.mirrored()
    await aMoment()
    return { ...made, other }
  }

  test('shows it, and has its screens drawn again', async () => {
    const { store, id } = await leftBehind()
    expect(await store.cast(id)).toEqual(['Ann', 'Bo'])
    expect(store.status().replaced).toEqual({ [id]: 1 })
  })

  test('exports it', async () => {
    const { service, id } = await leftBehind()
    const file = new Uint8Array(await valueOf(await service.exportBackup(id)).arrayBuffer())
    const { state } = await Session.open(await openBackup(file, forgeRules), forgeRules)
    expect([...state.characters.values()].map(({ name }) => name)).toEqual(['Ann', 'Bo'])
  })

  test('previews its copy', async () => {
    const { service, other, id } = await leftBehind()
    const [newest] = valueOf(await other.service.copies(id))
    expect(valueOf(await service.previewCopy(id, newest!.name)).characters).toHaveLength(2)
  })

  test('writes on top of it, in order, and makes no other version', async () => {
    const { store, other, id } = await leftBehind()
    await Promise.all(['Cy', 'Di'].map((name) => store.add(id, name)))
    await store.mirrored()
    valueOf(await other.send(id, 'undo'))
    await other.mirrored()
    await aMoment()
    expect(await store.cast(id)).toEqual(['Ann', 'Bo', 'Cy'])
    expect(await store.service.campaigns()).toHaveLength(1)
  })

  test('lists what was made and deleted there', async () => {
    const { service, other, id } = await leftBehind()
    const made = await other.create()
    valueOf(await other.service.remove(id))
    await other.mirrored()
    expect(await service.campaigns()).toMatchObject([{ id: made }])
  })

  test('reads only what it lacks of a long campaign, rewinds and replays included', async () => {
    const computer = await newComputer()
    const store = await computer.open()
    const file = new Blob([await writeBackup((await played(40)).archive)])
    const id = valueOf(await store.service.importBackup(file))
    await store.mirrored()
    const other = await computer.open()
    const { now } = valueOf(await other.service.view(id, 'overview', null))
    valueOf(await other.send(id, 'rewind', { to: now - 2000 }))
    valueOf(await other.send(id, 'replay'))
    await other.mirrored()
    store.link.bytesReceived = 0
    const exported = async ({ service }: typeof store) =>
      Buffer.from(await valueOf(await service.exportBackup(id)).arrayBuffer())
    expect((await exported(store)).equals(await exported(other))).toBe(true)
    expect(store.link.bytesReceived).toBeLessThan(other.link.bytesReceived / 5)
  })
})

describe('when the browser clears its storage under an open page', () => {
  const clear = async ({ db }) => {
    await Promise.all(db.tables.map((table) => table.clear()))
    await aMoment()
  }

  test('the list is whole again, and one notice tells of all the campaigns', async () => {
    const { store, service } = await started()
    await store.create()
    await store.mirrored()
    await clear(store)
    expect(await service.campaigns()).toHaveLength(2)
    expect(store.status().notices).toMatchObject([{ level: 'info' }])
    expect(store.notices()).toMatch(
      /^“Test” and “Test \(new\)” were missing here, and have been restored/,
    )
  })

  test('it says which changes and campaigns had no backup yet', async () => {
    const { store, service, id } = await started()
    store.link.isUp = false
    await store.add(id, 'Bo')
    await store.create()
    await clear(store)
    store.link.isUp = true
    expect(await service.campaigns()).toMatchObject([{ id }])
    expect(await store.cast(id)).toEqual(['Ann'])
    await service.flush()
    expect(store.status().notices).toMatchObject([{ level: 'warning' }])
    expect(store.notices()).toContain(
      '“Test”, up to “Add Bo”, had not been backed up yet, and are lost.',
    )
    expect(store.notices()).toContain(
      '“Test (new)” was cleared from this browser, has no backup, and is lost.',
    )
  })

  test('it is restored once the host is back', async () => {
    const { store, service, id } = await started()
    store.link.isUp = false
    await clear(store)
    expect(await service.campaigns()).toEqual([])
    expect(store.notices()).toContain('“Test” is missing here, and could not be restored')
    store.link.isUp = true
    await aMoment()
    expect(await store.cast(id)).toEqual(['Ann'])
    expect(store.notices()).not.toContain('could not')
  })
})

test('an old page writes nothing into another data folder that its host now serves', async () => {
  const { store, id } = await started()
  const { path } = await newComputer()
  const own = store.link.handler
  const folder = { path, id: 'other', token: '', close: async () => {} }
  store.link.handler = createHandler({ assets: path, folder })
  await store.add(id, 'Bo')
  await store.service.flush()
  expect(store.notices()).toContain(`Athanor now runs on another data folder, ${path}.`)
  expect(await readdir(path)).toEqual([])
  store.link.handler = own
  await store.service.flush()
  expect([store.notices(), store.status().isUncopied]).toEqual(['', false])
})

test.each([
  ['isPaused', true, 'Athanor is not answering'],
  ['isUp', false, 'Athanor is no longer running'],
])('a host with %s %s is reported unasked, and play goes on', async (state, value, words) => {
  const usual = { ...patience }
  onTestFinished(() => void Object.assign(patience, usual))
  const { computer, store, service, id } = await started()
  Object.assign(patience, { requestMs: 20, hostMs: 100, silentHostMs: 100 })
  store.link[state] = value
  await aMoment()
  await service.catchUp(id)
  await expect.poll(store.notices).toContain(words)
  const parts = [{ type: 'character/add', input: { name: 'Bo', ruleSet: 'forge' } }]
  valueOf(await store.send(id, 'batch', { label: 'Import', parts, safeguard: true }))
  Object.assign(patience, usual)
  store.link[state] = !value
  await expect.poll(() => service.flush().then(store.notices)).toBe('')
  expect(await (await computer.open()).cast(id)).toEqual(['Ann', 'Bo'])
})

test('a restore, and its undo, have the campaign’s screens drawn again', async () => {
  const { store, service, id } = await started()
  const [early] = valueOf(await service.copies(id))
  await store.add(id, 'Bo')
  const point = valueOf(await service.restoreCopy(id, early!.name))
  valueOf(await service.restoreCopy(id, point))
  expect(store.status().replaced).toEqual({ [id]: 2 })
})

test('no rename, restore or bringing back gives two campaigns one name', async () => {
  const { store, service, id } = await started()
  const names = async () => (await service.campaigns()).map(({ name }) => name).sort()
  const [early] = valueOf(await service.copies(id))
  const second = await store.create()
  expect(await store.send(second, 'campaign/rename', { name: ' test ' })).toMatchObject({
    problem: { fields: { name: 'There is already a campaign called test.' } },
  })
  valueOf(await store.send(id, 'campaign/rename', { name: 'TEST' }))
  valueOf(await store.send(id, 'campaign/rename', { name: 'Old' }))
  valueOf(await store.send(second, 'campaign/rename', { name: 'Test' }))
  valueOf(await service.restoreCopy(id, early!.name))
  expect(await names()).toEqual(['Test', 'Test (restored)'])
  valueOf(await service.remove(second))
  valueOf(await store.send(id, 'campaign/rename', { name: 'Test' }))
  valueOf(await service.bringBack(second))
  expect(await names()).toEqual(['Test', 'Test (brought back)'])
})

test.each([
  ['campaign/rename', { name: 'Mill' }, 'Rename the campaign Mill'],
  ['undo', null, 'Undid: Add Ann'],
  ['recap/mark', { player: '', head: 1, to: 0 }, 'Mark the recap as posted'],
] as const)(
  'the copy after %s is labelled with it, even after a restart',
  async (type, input, label) => {
    const { computer, store, id } = await started()
    store.link.isUp = false
    valueOf(await store.send(id, type, input))
    const again = await computer.open(store.profile)
    await again.mirrored()
    expect(valueOf(await again.service.copies(id))[0]!.reason).toBe(label)
  },
)
