import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rollsIn } from '../../campaign/events'
import { choices, moveFor, players, type Move } from '../../engine/testing/random-play'
import { Refusal } from '../../refusal'
import { Session } from '../session'
import { forgeTable, type Played } from './testing/played'

const games = fc.array(choices, { minLength: 20, maxLength: 60 })
const runs = { seed: 2027, numRuns: 50 }

async function attempt(table: Played, { type, input }: Move) {
  await table.send(type, input).catch((error) => {
    if (!(error instanceof Refusal)) throw error
  })
}

/** Random play, with real dice from the start, rows of dice and advances to the next outcome. */
async function played(game: number[][]) {
  const table = await forgeTable()
  await table.send('character/edit', { id: 'Ann', dice: 'real' })
  for (const numbers of game) {
    const [kind, a, , , d] = numbers
    const rolls = [3, 17, 9].map((total) => ({ dice: '1d20', total }))
    if (kind === 19) await attempt(table, { type: 'clock/advance', input: {} })
    else if (kind === 11 && d! % 2) await table.preroll(players[a! % 3]!, rolls)
    else await attempt(table, moveFor(table.session.state, numbers))
  }
  fc.pre(table.session.state.now > table.session.state.began)
  return table
}

function pastHour({ session: { state } }: Played, n: number, told: { at: number }[] = []) {
  const hours = told.map(({ at }) => at).filter((at) => at < state.now)
  const any = state.began + (n % (state.now - state.began))
  return n % 2 ? any : (hours[(n >> 1) % hours.length] ?? any)
}

test('[F-2] a rewind and replay with no edit reproduces the history and the state, again and again', async () => {
  await fc.assert(
    fc.asyncProperty(
      games,
      fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
      async (game, cuts) => {
        const table = await played(game)
        const { session, send } = table
        const [state, facts] = [session.state, await table.facts()]
        for (const cut of cuts) {
          const to = pastHour(table, cut, facts)
          await send('rewind', { to })
          expect(session.state.now).toBe(to)
          const kept = await table.facts()
          expect(kept).toEqual(facts.slice(0, kept.length))
          expect(kept.length).toBeGreaterThanOrEqual(facts.filter(({ at }) => at < to).length)
          if (cut % 3 === 0 && to > state.began)
            await send('rewind', { to: pastHour(table, cut >> 2) })
          const unchanged = { characters: [], stock: [], skipped: [], deferred: [] }
          expect(await table.preview()).toMatchObject(unchanged)
          await send('replay', null)
          expect(await table.facts()).toEqual(facts)
          expect(session.state).toEqual(state)
        }
        expect((await Session.open(table.archive, session.rulebook)).state).toEqual(state)
      },
    ),
    runs,
  )
})

test('an edited history replays to the same hour, undoes whole, and is itself reproducible', async () => {
  const edits = fc.array(choices, { minLength: 1, maxLength: 5 })
  await fc.assert(
    fc.asyncProperty(games, edits, fc.nat(), fc.nat(), async (game, moves, cut, again) => {
      const table = await played(game)
      const { session, send } = table
      const [first, firstEntries] = [session.state, await table.entries()]
      await send('rewind', { to: pastHour(table, cut) })
      for (const numbers of moves) await attempt(table, moveFor(session.state, numbers))
      const preview = await table.preview()
      await send('replay', null)
      const [second, facts, entries] = [session.state, await table.facts(), await table.entries()]
      expect(second.now).toBe(first.now)
      expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length)
      const kinds = preview.characters.flatMap((who) => who.differences.map(({ kind }) => kind))
      const count = (wanted: string) => kinds.filter((kind) => kind === wanted).length
      expect(count('new') - count('gone')).toBe(entries.length - firstEntries.length)

      await send('undo', null)
      expect(session.state).toEqual(first)
      await send('redo', null)
      await send('rewind', { to: pastHour(table, again, facts) })
      await send('replay', null)
      expect(await table.facts()).toEqual(facts)
      expect(session.state).toEqual(second)
    }),
    runs,
  )
})

test('[S-6] editing one independent character leaves the others’ outcomes alone', async () => {
  await fc.assert(
    fc.asyncProperty(games, fc.nat(), async (game, cut) => {
      const table = await played(game)
      const { session, send } = table
      const first = await table.entries()
      await send('rewind', { to: pastHour(table, cut) })
      await send('character/add', { name: 'Di', ruleSet: 'forge' }, 'Di')
      const input = { name: 'Stroll', length: 1, unit: 'hours' }
      await table.order('Di', 'house/free-form', input, { repeat: { kind: 'times', times: 9 } })
      await send('action/take', { character: 'Di', activity: 'forge/ring' })
      expect((await table.preview()).characters.map(({ name }) => name)).toEqual(['Di'])
      await send('replay', null)
      expect((await table.entries()).filter(({ character }) => character !== 'Di')).toEqual(first)
      expect(session.state.settings.rewound).toBeNull()
    }),
    runs,
  )
})

test('overruling any roll with the answer that it had changes no outcome', async () => {
  await fc.assert(
    fc.asyncProperty(games, fc.nat(), async (game, n) => {
      const table = await played(game)
      const rolls = (await table.facts()).flatMap((event) =>
        rollsIn(event).map(({ key, answer }) => ({ key, at: event.at, answer: { value: answer } })),
      )
      fc.pre(rolls.length > 0)
      const amendment = rolls[n % rolls.length]!
      const { characters } = table.session.state
      const unchanged = { characters: [], stock: [], skipped: [], deferred: [] }
      expect(await table.preview(amendment)).toMatchObject(unchanged)
      await table.send('amend', amendment)
      expect(table.session.state.characters).toEqual(characters)
      const amended = (await table.facts()).flatMap(rollsIn).filter((r) => r.key === amendment.key)
      expect(new Set(amended.map(({ by }) => by))).toEqual(new Set(['gm']))
    }),
    runs,
  )
})
