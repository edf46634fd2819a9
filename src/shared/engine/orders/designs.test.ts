import { expect, test } from 'vitest'
import { goodOf } from '../../campaign/good'
import { Table } from '../testing/table'

const forGood = { repeat: { kind: 'for-good' } } as const
const making = (good: string) => ({ name: 'Make', length: 2, outputs: [{ good }] })

function studio(values: Record<string, unknown>) {
  const table = new Table()
  for (const name of ['Ann', 'Bo']) table.add(name, 'house')
  const id = table.send('design/save', { ruleSet: 'house', values })
  return {
    table,
    activity: `house/${id}`,
    edit: (next: Record<string, unknown>) =>
      table.send('design/save', { id, ruleSet: 'house', values: next }),
    stored: () => table.state.designs.get(id)!.values,
    days: (days: number) =>
      table.advance({ days }).flatMap(({ character, changes = [] }) => `${character} ${changes}`),
  }
}

test('each attempt keeps to the revision that it began with, even while it is paused', () => {
  const { table, activity, edit, days } = studio(making('Cup'))
  const ids = [table.order('Ann', activity, {}, forGood)]
  days(1)
  table.send('orders/pause', { ids, paused: true })
  edit(making('Jug'))
  table.order('Bo', activity, {}, forGood)
  days(1)
  edit(making('Urn'))
  edit(making('Pot'))
  table.send('orders/pause', { ids, paused: false })
  expect(table.state.supersededDesigns.size).toBe(2)
  expect(days(3)).toEqual(['Ann +1 Cup', 'Bo +1 Jug', 'Ann +1 Pot', 'Bo +1 Pot'])
  edit(making('Pan'))
  expect(table.state.supersededDesigns.size).toBe(0)
})

test('a revision that no work follows does not keep a good from being removed', () => {
  const { table, activity, edit, days } = studio({ ...making('Cup'), inputs: [{ good: 'Clay' }] })
  table.stock('Ann', 'Clay')
  table.order('Ann', activity)
  days(1)
  edit(making('Cup'))
  days(1)
  table.send('catalogue/remove', { catalogue: 'goods', id: 'g:clay' })
  expect(goodOf(table.state, 'Clay')).toMatchObject({ removed: true })
})

test('a score that a design leaves unnamed stays the same when the design is renamed', () => {
  const { table, activity, edit, stored, days } = studio({
    name: 'Fencing',
    onSuccess: [{ kind: 'raise' }],
  })
  table.order('Ann', activity, {}, forGood)
  days(1)
  edit({ ...stored(), name: 'Swordplay' })
  expect(days(2)).toEqual(['Ann Fencing +1', 'Ann Fencing +1'])
})

test('an order’s answer keeps to its score while the design is edited back and forth', () => {
  const plain = { name: 'Study', asks: 'Topic', length: 2 }
  const scored = { ...plain, onSuccess: [{ kind: 'raise' }] }
  const { table, activity, edit, days } = studio(plain)
  const rename = (name: string) =>
    table.send('catalogue/rename', { catalogue: 'scores', id: 's:lore', name })
  const id = table.order('Ann', activity, { subject: 'Lore' }, forGood)
  expect(table.state.scores.size).toBe(0)
  edit(scored)
  days(1)
  rename('History')
  edit(plain)
  rename('Annals')
  expect(table.state.orders.get(id)!.title).toBe('Study (Annals)')
  expect(days(1)).toEqual(['Ann Annals +1'])
  edit(scored)
  expect(days(2)).toEqual(['Ann Annals +1'])
  expect(table.character('Ann').sheet.scores).toEqual([{ name: 's:lore', value: 2 }])
})

test('an answer that is only a topic again outlasts its score, as text', () => {
  const plain = { name: 'Study', asks: 'Topic' }
  const { table, activity, edit } = studio({ ...plain, onSuccess: [{ kind: 'raise' }] })
  const id = table.order('Ann', activity, { subject: 'Lore' })
  edit(plain)
  table.send('catalogue/remove', { catalogue: 'scores', id: 's:lore' })
  expect(table.state.orders.get(id)).toMatchObject({ paused: false, input: { subject: 'Lore' } })
})

test('an order waits for its answer once the design asks which score to change', () => {
  const { table, activity, edit, days } = studio({ name: 'Study' })
  const id = table.order('Ann', activity)
  edit({ name: 'Study', asks: 'Skill', onSuccess: [{ kind: 'raise' }] })
  expect(days(3)).toEqual([])
  table.send('order/edit', { id, activity, input: { subject: 'Lore' } })
  expect(days(1)).toEqual(['Ann Lore +1'])
})

test('a new attempt keeps to the ongoing rules of the new revision, within one advance too', () => {
  const tiring = (test: string) => ({
    name: 'Dig',
    length: 2,
    onSuccess: [{ kind: 'raise' }],
    requirements: [{ label: 'Fit', test, of: 'throughout' }],
  })
  const { table, activity, edit, days } = studio(tiring('score("Dig") < 1'))
  table.order('Ann', activity, {}, forGood)
  days(1)
  edit(tiring('score("Dig") < 9'))
  expect(days(5)).toEqual(Array(3).fill('Ann Dig +1'))
})
