import { isEqual } from 'es-toolkit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rollsIn } from '../../campaign/events'
import type { Campaign } from '../../campaign/state'
import { eventfulChoices, eventfulTable } from './testing/eventful-play'

const runs = {
  seed: Number(process.env.ATHANOR_FIRST_SEED ?? 2027),
  numRuns: Number(process.env.ATHANOR_FUZZ ?? 30),
  // Shrinking a whole campaign takes minutes.
  endOnFailure: true,
}
const games = fc.array(eventfulChoices, { minLength: 30, maxLength: 70 })
const edits = fc.array(eventfulChoices, { maxLength: 4 })

/** The state as it is stored, in which a field that is undefined is one that is missing. */
function stored(state: Campaign) {
  const text = JSON.stringify(state, (_, value) =>
    value instanceof Map ? Object.fromEntries(value) : value,
  )
  return JSON.parse(text)
}

async function rewound(game: number[][], cut: number) {
  const table = await eventfulTable()
  await table.play(game)
  const first = table.session.state
  fc.pre(first.now > first.began)
  const rewind = (n: number) =>
    table.send('rewind', { to: first.began + (n % (first.now - first.began)) })
  await rewind(cut)
  return { ...table, first, rewind }
}

test('a replay’s differences are empty exactly when the two states are equal', async () => {
  const seen = new Set<boolean>()
  await fc.assert(
    fc.asyncProperty(games, edits, fc.nat(), fc.nat(), async (game, moves, cut, again) => {
      const { session, send, play, preview, first, rewind, facts } = await rewound(game, cut)
      await play(moves)
      const { records, stock, bookkeeping } = await preview()
      await send('replay', null)
      const isSame = isEqual(stored(session.state), stored(first))
      expect(records.length + stock.length + bookkeeping.length === 0).toBe(isSame)
      if (moves.length === 0) expect(isSame).toBe(true)
      seen.add(isSame)

      // Whatever it has made of them, the new history replays to itself.
      const [second, told] = [session.state, await facts()]
      await rewind(again)
      expect(await preview()).toMatchObject({ records: [], questions: [], unusedDice: [] })
      await send('replay', null)
      expect(stored(session.state)).toEqual(stored(second))
      expect(await facts()).toEqual(told)
    }),
    runs,
  )
  expect(seen.size).toBe(2)
}, 600_000)

test('each typed die is used once, or still waits, or is reported as no longer used', async () => {
  let usedInAll = 0
  await fc.assert(
    fc.asyncProperty(games, edits, fc.nat(), async (game, moves, cut) => {
      const table = await rewound(game, cut)
      await table.play(moves)
      table.noteDropped(await table.preview())
      await table.send('replay', null)

      const { characters, fixes } = table.session.state
      const rolls = new Map((await table.facts()).flatMap(rollsIn).map((roll) => [roll.key, roll]))
      const used = [...rolls.values()].flatMap(({ kind, by, key, answer }) =>
        kind === 'roll' && by === 'player' ? `${key} ${answer}` : [],
      )
      const kept = [...fixes.values()].map(({ id, answer }) => `${id} ${answer}`)
      const keyed = [...new Set([...used, ...kept, ...table.dropped])]
      const inRows = [...characters.values()].flatMap(({ id, prerolled }) =>
        prerolled.map(({ total }) => `${id} ${total}`),
      )
      expect([...keyed.map((die) => die.replace(/:\S+/, '')), ...inRows].sort()).toEqual(
        table.typed.sort(),
      )
      usedInAll += used.length
    }),
    runs,
  )
  expect(usedInAll).toBeGreaterThan(runs.numRuns)
}, 600_000)
