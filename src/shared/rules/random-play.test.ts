import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { Table } from '../engine/testing/table'
import { rulebook } from '.'
import { randomCampaign, randomFounding, tryMove } from './testing/random-campaign'

test('random play carries out every activity of every rule set', () => {
  const unseen = new Set(
    rulebook.ruleSets.flatMap(({ activities }) => activities.map(({ id }) => id)),
  )
  // It stops at the seed that completes the list.
  for (const seed of range(1, 41)) {
    const table = new Table(randomFounding(seed))
    for (const move of randomCampaign(() => table.state, seed, 200)) {
      const [{ orders }, since] = [table.state, table.events.length]
      if (!tryMove(table, move)) continue
      if (move.type === 'action/take') unseen.delete(move.input.activity)
      for (const event of table.events.slice(since)) {
        // A goal can give an order and end it within one move.
        if (event.type === 'attempt/ended') unseen.delete(orders.get(event.order)?.activity ?? '')
      }
    }
    if (unseen.size === 0) break
  }
  expect([...unseen]).toEqual([])
})
