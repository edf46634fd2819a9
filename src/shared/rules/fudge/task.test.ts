import { expect, test } from 'vitest'
import { average, rankAt, valueAt, rankName } from './ladder'
import {
  design,
  dice,
  example,
  labels,
  make,
  master,
  tasks,
  unmet,
  workOf,
  workshop,
} from './testing/workshop'

const bindOnly = { ...design(), binding: 2 }

function pointsAfter(rolls: number[][], sheet = {}, rulings = {}) {
  const table = workshop(sheet, rulings)
  table.order('E', make, { ...design(), binding: 4 })
  return rolls.map((day) => (table.advance({ days: 1 }, day), workOf(table)!.points))
}

test('[FDG-1] a turn adds 4dF + skill − difficulty; losses count, down to 0', () => {
  expect(pointsAfter([[2], [-2], [-4], [0]], { alchemy: 1 })).toEqual([3, 2, 0, 1])
})

test('[FDG-1] by the other ruling a bad turn loses nothing', () => {
  expect(pointsAfter([[2], [-4], [0]], { alchemy: 1 }, { losses: 'ignored' })).toEqual([3, 3, 4])
})

test('[FDG-1] only a natural +4 earns a second roll, which is added if it gains', () => {
  const rolls = [[3], [4, 2], [4, -3], [4, 4]]
  expect(pointsAfter(rolls, { alchemy: 1 }, { criticals: true })).toEqual([4, 12, 17, 27])
  expect(pointsAfter([[4]], { alchemy: 1 })).toEqual([5])
})

test('[FDG-1] a task ends on reaching its value, and not one point short', () => {
  const table = workshop()
  table.order('E', make, bindOnly)
  expect(table.advance({ days: 2 }, [4, 4])).toEqual([])
  expect(table.advance({ days: 1 }, [-2])).toMatchObject([{ name: 'Bound', turns: { count: 3 } }])
})

test('[FDG-1] an absence pauses the task and keeps its points', () => {
  const table = workshop()
  table.order('E', make, bindOnly)
  const { now } = table.state
  table.send('absence/book', { characters: ['E'], from: now + 48, to: now + 7 * 24 })
  table.advance({ days: 7 }, dice(2))
  expect(workOf(table)!.points).toBe(6)
  expect(table.advance({ days: 3 }, dice(3)).at(-1)!.name).toBe('Bound')
})

test('[FDG-1] the quote warns of work that gains nothing on average, criticals aside', () => {
  const warnings = (alchemy: number, rulings = {}) =>
    workshop({ alchemy }, rulings).quote('E', make, bindOnly).warnings.join()
  expect(warnings(1)).toBe('')
  expect(warnings(0)).toMatch('gains nothing on average')
  expect(warnings(0, { criticals: true })).toMatch('gains nothing on average')
  expect(warnings(-1)).toMatch('loses ground')
  expect(warnings(-3, { losses: 'ignored' })).toBe('')
  expect(warnings(-3, { losses: 'ignored', shift: 1 })).toMatch('never')
  expect(workshop({ alchemy: -3 }, { shift: 1 }).quote('E', make, bindOnly).finish).toEqual([
    null,
    null,
    null,
  ])
})

test('[FDG-1] the scale and the shift change work that begins later, not work under way', () => {
  const table = workshop()
  table.order('E', make, bindOnly)
  table.advance({ days: 1 }, [0])
  table.send('rulings/set', { ruleSet: 'fudge', values: { scale: 2, shift: 1 } })
  expect(tasks(table, bindOnly)).toEqual(['Value 30 · Superb Alchemy against Good'])
  expect(table.advance({ days: 4 }, dice(4))).toHaveLength(1)
})

test('[FDG-2] the level table', () => {
  expect(
    [0, 1, 2, 3, 4, 5, 6, 7, 8]
      .map((level) => `${valueAt(level)} ${rankName(rankAt(level))}`)
      .join(),
  ).toBe(
    '1 Terrible,5 Poor,15 Mediocre,35 Fair,75 Good,150 Great,350 Superb,750 Amazing,1500 Legendary',
  )
})

test.each([
  [{ kind: 'weapon-damage' }, 5],
  [{ kind: 'juju', stats: 'Strength' }, 4],
  [{ kind: 'focus' }, 5],
  [{ kind: 'augment' }, 7],
  [{ kind: 'bias' }, 6],
  [{ kind: 'elemental', element: 'fire' }, 4],
])('[FDG-2] %o leaves the table above level %i', (power, level) => {
  const table = workshop(master)
  expect(unmet(table, design({ ...power, level }))).toEqual([])
  expect(unmet(table, design({ ...power, level: level + 1 }))).toEqual([
    expect.stringContaining(`the highest level possible is ${level}`),
  ])
})

test('[FDG-2] a Bias of level 0 falls off the foot of the table, and is not begun', () => {
  const table = workshop()
  const input = design({ kind: 'bias', level: 0 })
  expect(unmet(table, input).join()).toMatch('lowest level possible is 1')
  table.order('E', make, input)
  table.advance({ days: 5 }, [])
  expect(labels(table)).toBeUndefined()
})

test('[FDG-3] averages are those of the article’s table, from Poor up', () => {
  const rows = [
    [-2],
    [-2, -1],
    [-1, -1, 0],
    [-1, 0, 0, 1],
    [0, 0, 1, 1, 2],
    [0, 1, 1, 2, 2, 3],
    [1, 1, 2, 2, 3, 3, 4],
    [1, 2, 2, 3, 3, 4, 4, 5],
  ]
  expect(rows.map((row, a) => row.map((_, b) => average([a - 2, b - 2])))).toEqual(rows)
})

test('[FDG-3] a step’s skill can be overridden under way, and the points stay', () => {
  const table = workshop()
  const id = table.order('E', make, example(1).input)
  table.advance({ days: 51 }, [...dice(50), 2])
  const { input } = table.state.orders.get(id)!
  table.send('order/edit', { id, activity: make, input, terms: example(2).terms })
  table.advance({ days: 1 }, [2])
  expect(workOf(table)).toMatchObject({ step: 1, points: 5 })
})

test('[FDG-1] the dates of a short task are those worked out by hand', () => {
  // A one-point task at Fair against Fair ends on any day with a chance of 31/81, so 10% are done
  // by day 1, 50% by day 2 and 90% by day 5.
  const table = workshop({ alchemy: 0 })
  const { finish } = table.quote('E', make, design())
  expect(finish.map((hour) => hour! - table.state.now)).toEqual([8, 24 + 8, 4 * 24 + 8])
})
