import { uniq } from 'es-toolkit'
import { sharedViews, view, type ViewArgs } from '..'
import { recapAsHtml } from '../../formats/recap/html'
import { recapAsMarkdown, recapForDiscord } from '../../formats/recap/markdown'
import type { Session } from '../../journal/session'
import { wholeRecap } from '../journal/recap-document'
import { forPlayers } from '../players/filter'
import { readerOf } from '../reader'
import { allStatements } from './statements'

type Shared = keyof typeof sharedViews

/** Every way of asking each shared view. A view that is missing here fails the test that uses it. */
async function questions(session: Session, words: string[], names: string[], audience) {
  const { began, now, characters, stores, rooms, places } = session.state
  const holders = [undefined, ...characters.keys(), ...stores.keys()]
  const { lots } = await view(session, 'stock', { limit: 999 }, audience)
  const hours = { from: began, to: now }
  const asked: { [Name in Shared]: ViewArgs<Name>[] } = {
    calendarDays: [{ from: Math.floor(began / 24), to: Math.floor(now / 24) + 9 }],
    characterPage: [...characters.keys()].map((character) => ({ character })),
    holders: [null],
    itemCard: lots.map(({ id }) => ({ id })),
    itemCards: [{ limit: 999 }, ...words.map((find) => ({ find, limit: 999 }))],
    ledger: uniq([undefined, ...names, ...lots.map(({ good }) => good)]).flatMap((good) => [
      { good, limit: 1 },
      ...holders.map((holder) => ({ good, holder })),
    ]),
    lot: lots.map(({ id }) => ({ id })),
    pastGoods: ['', ...words].map((find) => ({ find })),
    place: [...places.keys()].map((place) => ({ place })),
    places: [null],
    recentOutcomes: [...characters.keys()].map((character) => ({ character })),
    rooms: [null],
    sharedOverview: [null],
    stock: [
      { limit: 1 },
      ...holders.map((holder) => ({ holder, limit: 999 })),
      ...words.map((find) => ({ find, limit: 999 })),
    ],
    journal: [
      { limit: 2 },
      { limit: 999 },
      { limit: 999, tone: 'cursed' },
      { limit: 999, hideRoutine: true },
      ...words.map((query) => ({ query, limit: 999 })),
    ],
    timelineEntries: [...characters.keys(), ...rooms.keys()].map((row) => ({ row, ...hours })),
    timelinePast: [0.1, 10].map((hoursPerPixel) => ({
      rows: [...characters.keys(), ...rooms.keys()],
      hoursPerPixel,
      ...hours,
    })),
    timelineRows: [null],
  }
  return asked
}

/** All that an audience can be shown: every shared view, searched for `words`, and every recap. */
export async function allOutput(
  session: Session,
  { words = [], names = [] }: { words?: string[]; names?: string[] },
  audience: 'gm' | 'players' = 'players',
) {
  const asked = await questions(session, words, names, audience)
  const output: Record<string, unknown> = {}
  for (const name of Object.keys(sharedViews) as Shared[]) {
    output[name] = await Promise.all(asked[name].map((args) => view(session, name, args, audience)))
  }
  output.notes = await view(session, 'noteFiles', { audience })
  // The GM prints cards from their own screen, so those must not tell a secret either.
  output.printed = await view(session, 'itemCards', { limit: 999 })
  const reader = await readerOf(session)
  const recaps = [await wholeRecap(audience === 'gm' ? reader : forPlayers(reader))]
  const between = { from: session.state.began, to: session.state.now }
  for (const player of uniq([
    '',
    ...[...session.state.characters.values()].map((c) => c.player ?? ''),
  ])) {
    for (const args of [{ player }, { player, between }, { player, between, again: true }]) {
      const { recap, correction } = await view(session, 'recap', args)
      recaps.push(recap, ...(correction ? [correction] : []))
    }
  }
  for (const statement of await allStatements(session)) recaps.push(...statement.recaps)
  recaps.push(await view(session, 'diceCall', null))
  output.recaps = recaps.map((recap) => [
    recap,
    recapAsMarkdown(recap),
    recapAsHtml(recap),
    recapForDiscord(recap),
  ])
  return output
}
