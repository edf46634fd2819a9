import { expect, test } from 'vitest'
import { view } from '..'
import { cardAsMarkdown, type Card } from '../../formats/cards/card'
import { facesOf } from '../../formats/cards/faces'
import { recapAsMarkdown } from '../../formats/recap/markdown'
import { party } from '../testing/party'
import { ink, markedCampaign, marker, setTo, workshop } from '../testing/secretive'

async function cursedRing() {
  const table = await workshop()
  await table.add('Ring', 1, {}, 'ring')
  const input = { item: 'ring', power: 'Flame', uses: 3, ingredients: ink }
  await table.order('Ada', 'knave/enchant', input, setTo('Cursed'))
  await table.hours(24)
  return table
}

test('a card tells an item’s powers, charges, maker and story, and its curse only once revealed', async () => {
  const { session, send, act } = await cursedRing()
  await act('Ada', 'knave/use-item', { item: 'ring' })
  await send('stock/move', { lot: 'ring', to: 'Bo' })
  await send('character/edit', { id: 'Ada', name: '*Ada*' })
  const copied = async () => cardAsMarkdown((await view(session, 'itemCard', { id: 'ring' }))!)
  const text = await copied()
  expect(text).toMatch(/^## Ring of Flame\n\*Magic item · Made by \\\*Ada\\\*\*\n- \*\*Flame\*\*/)
  expect(text).toContain('2 of 3 uses')
  expect(text).toContain('Made from Ink.')
  expect(text).toMatch(/\*2 March 1492\*: From .* to Bo$/)
  expect(text).not.toMatch(/curse/i)
  await send('secret/reveal', { lot: 'ring' })
  expect(await copied()).toContain('**Revealed**: Cursed')
})

test('potions have cards with the value of one, and plain stock has none', async () => {
  const { session, add, send } = await workshop()
  await add('Potion of Sleep', 2, { kind: 'potion' }, 'potion')
  await add('Potion of Sleep', 1, { kind: 'potion', secret: 'Poison' })
  await add('Rope', 1, {}, 'rope')
  await send('good/save', { good: 'Potion of Sleep', price: 50, description: 'Sleep a watch.' })
  expect(await view(session, 'itemCard', { id: 'rope' })).toBeNull()
  const { rows } = await view(session, 'itemCards', { find: 'potion', limit: 9 })
  expect(rows).toMatchObject([
    {
      quantity: 3,
      card: { value: expect.stringMatching(/^50 /), passages: [{ text: 'Sleep a watch.' }] },
    },
  ])
})

test('a potion’s card names who brewed the stack, for as long as that is all of it', async () => {
  const { session, send, order, hours, add } = await workshop()
  await send('room/save', { name: 'Kitchen', kinds: ['cauldron'] })
  const brew = async (who: string) => {
    const terms = { ...setTo('Success'), deliverTo: 'common' }
    await order(who, 'knave/brew', { power: 'Sleep', ingredients: ink }, terms)
    await hours(24)
  }
  const stack = (holder = 'common') =>
    [...session.state.lots.values()].find((lot) => lot.kind === 'potion' && lot.holder === holder)!
  const told = async (holder?: string) => {
    const { maker, passages } = (await view(session, 'itemCard', { id: stack(holder).id }))!
    return [maker, ...passages.filter(({ type }) => type === 'story').map(({ text }) => text)]
  }
  await brew('Bo')
  for (let count = 0; count < 3; count++) await brew('Ada')
  const [bo, ada] = ['Brew Potion of Sleep (Bo)', 'Brew Potion of Sleep (Ada)']
  expect(await told()).toEqual(['Ada and Bo', bo, ada])
  await send('stock/move', { lot: stack().id, quantity: 1, to: 'Bo' })
  expect(await told()).toEqual(['Ada', ada])
  expect(await told('Bo')).toEqual([undefined, expect.stringMatching(/^From .* to Bo$/)])
  await add('Potion of Sleep', 1, { kind: 'potion', note: 'Cloudy' })
  expect(await told()).toEqual([undefined])
})

test('a potion’s card credits a worker only with their own work, whatever else came in that hour', async () => {
  const { session, send, order, add } = await workshop()
  const outputs = [{ good: 'Tonic', quantity: 1, kind: 'potion' }]
  await order('Ada', 'house/free-form', { name: 'Distil', outputs }, { deliverTo: 'common' })
  await order('Bo', 'house/free-form', { name: 'Steep', outputs }, { deliverTo: 'common' })
  await send('clock/advance', {})
  await add('Tonic', 1, { kind: 'potion', source: 'A gift' })
  const stack = [...session.state.lots.values()].find(({ kind }) => kind === 'potion')!
  expect(stack.quantity).toBe(3)
  const { maker, passages } = (await view(session, 'itemCard', { id: stack.id }))!
  expect(passages.map(({ text }) => text).sort()).toEqual(['A gift', 'Distil (Ada)', 'Steep (Bo)'])
  expect(maker).toBeUndefined()
})

test('a card too long for one face goes on to others, and loses no word', () => {
  const text = Array.from({ length: 500 }, (_, at) => `word${at}`).join(' ')
  const card: Card = {
    name: 'Tome',
    kind: 'item',
    passages: [{ type: 'power', label: 'Lore', text }],
  }
  const faces = facesOf(card)
  expect(faces.length).toBeGreaterThan(3)
  expect(faces[1]!.part).toBe(`2 of ${faces.length}`)
  expect(faces.flatMap(({ passages }) => passages.map((one) => one.text)).join(' ')).toBe(text)
  expect(facesOf({ ...card, passages: [] })).toEqual([{ ...card, passages: [] }])
})

test('a recap says what a new item does, once, and again to whoever is given it', async () => {
  const { session, send, hours, order } = await cursedRing()
  const post = async () => {
    const { recap, mark } = await view(session, 'recap', { player: '' })
    await send('recap/mark', mark)
    return recapAsMarkdown(recap)
  }
  expect(await post()).toMatch(/^- \*Ring of Flame:\* .*3 uses$/m)
  await order('Ada', 'house/free-form', { name: 'Rest' })
  await hours(48)
  expect(await post()).not.toContain('Ring of Flame')
  await send('stock/move', { lot: 'ring', to: 'Bo' })
  expect(await post()).toMatch(/^- \*Ring of Flame:\* .*3 uses$/m)
})

test('each session’s note tells the downtime before it, and links those who took part', async () => {
  const { session, send, task, days } = await party()
  for (const [who, work, name] of [
    ['Mira', 'Carouse', 'The barrow'],
    ['Tam', 'Pray', 'The ford'],
  ] as const) {
    await task(who, work)
    await days(7)
    await send('session/save', { name, playedOn: '2027-01-31' })
  }
  await task('Mira', 'Fish')
  await days(7)
  const files = await view(session, 'noteFiles', { audience: 'players' })
  const read = (path: string) => files.find((file) => file.path === `${path}.md`)!.text
  const told = ['The barrow', 'The ford', 'Since the last session'].map((name) =>
    read(`Sessions/${name}`).match(/Carouse|Pray|Fish/g),
  )
  expect(told).toEqual([['Carouse'], ['Pray'], ['Fish']])
  expect(read('Sessions/The ford')).toContain('## [[Characters/Tam|Tam]]')
  expect(read('Sessions/The ford')).toContain('date: "15 March 1492"\nplayed: "2027-01-31"')
  expect(read('Characters/Tam')).toMatch(/^---\ntype: "character"\nplayer: "Bo"\n/)
  expect(read('Characters/Tam').match(/(?<=\[\[Sessions\/)[^|]+/g)).toEqual(['The ford'])
})

test('the GM’s notes hold the secrets, and every link in either set resolves', async () => {
  const { session } = await markedCampaign()
  for (const audience of ['gm', 'players'] as const) {
    const files = await view(session, 'noteFiles', { audience })
    const paths = files.map(({ path }) => path)
    const text = files.map((file) => file.text).join('\n')
    const linked = [...text.matchAll(/\[\[([^|\]]+)/g)].map(([, target]) => `${target}.md`)
    expect(new Set(linked)).toEqual(new Set(paths))
    expect(paths).toEqual(expect.arrayContaining(['Items/Ring of Flame.md', 'Places/Deep.md']))
    for (const secret of ['notes', 'curse', 'condition', 'title'])
      expect(text.includes(marker + secret)).toBe(audience === 'gm')
  }
})
