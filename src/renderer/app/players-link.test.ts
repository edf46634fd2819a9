import { nanoid } from 'nanoid'
import { expect, onTestFinished, test, vi } from 'vitest'
import { servingPlayers } from '../../main/store/serve-players'
import { newComputer, valueOf } from '../../main/store/testing/computer'
import { linkAsPlayers } from './players-link'

async function twoWindows() {
  const store = await (await newComputer()).open()
  const id = await store.create()
  const name = nanoid()
  const [near, far] = [new BroadcastChannel(name), new BroadcastChannel(name)]
  onTestFinished(() => [near, far].forEach((channel) => channel.close()))
  return {
    store,
    id,
    players: linkAsPlayers(far),
    openDoor: () => servingPlayers(store.service, near),
  }
}

const adding = (name: string) =>
  ({ id: name, type: 'character/add', input: { name, ruleSet: 'forge', notes: 'A spy' } }) as const

test('the store lets the players’ window neither write nor see as the GM', async () => {
  const { store, id, players, openDoor } = await twoWindows()
  const gm = await openDoor()
  await gm.send(id, adding('Ada'))
  await gm.send(id, { id: 'n', type: 'journal/write', input: { title: 'A spy', secret: true } })
  const before = await gm.view(id, 'overview', null)

  for (const method of Object.keys(store.service)) {
    if (['view', 'watch', 'catchUp'].includes(method)) continue
    const reply = await players[method](id, adding('Bo'))
    expect(reply.problem.code, method).toBe('players/read-only')
  }
  for (const name of ['overview', 'desk', 'noteFiles', 'recap', 'constructor']) {
    const reply = await players.view(id, name as 'overview', null, 'gm')
    expect(reply, name).toMatchObject({ problem: { code: 'view/unknown' } })
  }
  const journal = async (service) =>
    JSON.stringify(valueOf(await service.view(id, 'journal', { limit: 9 }, 'gm')))
  expect(await journal(gm)).toContain('A spy')
  expect(await journal(players)).not.toContain('A spy')
  expect(await gm.view(id, 'overview', null)).toEqual(before)
})

test('the players’ window waits for a store, and hears of each change', async () => {
  const { id, players, openDoor } = await twoWindows()
  const heard = vi.fn()
  await players.watch(heard)
  const early = players.view(id, 'sharedOverview', null)
  const gm = await openDoor()
  expect(valueOf(await early).characters).toEqual([])
  heard.mockClear()
  await gm.send(id, adding('Ada'))
  await expect.poll(() => heard).toHaveBeenCalledOnce()
  expect(valueOf(await players.view(id, 'sharedOverview', null)).characters).toMatchObject([
    { name: 'Ada' },
  ])
})
