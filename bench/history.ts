import type { Page } from '@playwright/test'
import { openDoor } from '../e2e/support/door'
import { imported, inBrowser, settled } from './browser'
import { pastOf } from './in-memory'
import { figure, medians, ratio } from './report'

const sizes = ['usual', 'long', 'busy'] as const

/** About the least time in which a GM gets from the first screen to another. */
const pauseMs = 200

/** Opening, the timeline, a week and its undo, on a store that has just started. */
async function sitting(page: Page, id: string) {
  await openDoor(page)
  const times = await page.evaluate(async (id) => {
    const open = await timed(() => overview(id))
    const { now } = await overview(id)
    const timeline = await timed(async () => {
      const { characters } = await valueOf(service.view(id, 'timelineRows', null))
      const rows = characters.map((row) => row.id)
      const shown = { rows, from: now - 24 * 42, to: now, hoursPerPixel: 1 }
      await valueOf(service.view(id, 'timelinePast', shown))
    })
    return {
      Open: open,
      'The timeline’s views': timeline,
      'Advance a week': await advance(id, now + 24 * 7),
      Undo: await timed(() => send(id, 'undo', null)),
    }
  }, id)
  await settled(page)
  return times
}

const everyone = Array.from({ length: 30 }, (_, at) => `c${at}`)

const party = everyone.slice(0, 12)

/** The demo's orders never end, so the party is given last orders that can be repeated. */
async function giveErrands(page: Page, id: string): Promise<void> {
  await page.evaluate(
    async ({ id, characters }) => {
      const orders = [{ activity: 'house/free-form', input: { name: 'Errand' } }]
      const { saved } = await send(id, 'orders/add', { characters, orders })
      await send(id, 'orders/cancel', { ids: saved })
      // The store indexes these once it has been left alone for a moment.
      await new Promise((resolve) => setTimeout(resolve, 1500))
    },
    { id, characters: party },
  )
}

type Question = [view: string, args: unknown]

const statements = Array.from({ length: 10 }, (_, at): Question => [
  'statement',
  { player: `Player ${at + 1}` },
])

/** The views that are each timed as the first of a sitting, as their screens ask for them. */
const firstViews: Record<string, (now: number) => Question[]> = {
  'First search, for a word that is nowhere': () => [
    ['journal', { query: 'basilisk', limit: 100 }],
  ],
  // Only the money that each character began with is told as "Entered by the GM".
  'First search, for a rare word': () => [['journal', { query: 'entered', limit: 100 }]],
  'A ledger': () => [['ledger', { good: 'g:heartleaf', limit: 100 }]],
  Accounts: (now) => [['cashFlow', { first: Math.floor(now / 24) - 42 }]],
  'The first statement of six weeks': () => statements.slice(0, 1),
  'All ten statements': () => statements,
  'Repeat last orders': () => [['reorders', { characters: party }]],
  'A first zoom over a year': (now) => [
    ['timelinePast', { rows: everyone, from: now - 24 * 365, to: now, hoursPerPixel: 8 }],
  ],
}

async function firstView(page: Page, id: string, ask: (typeof firstViews)[string]) {
  await openDoor(page)
  const { now } = await page.evaluate((id) => overview(id), id)
  await page.waitForTimeout(pauseMs)
  return page.evaluate(
    ({ id, asked }) =>
      timed(async () => {
        for (const [name, args] of asked) await valueOf(service.view(id, name, args))
      }),
    { id, asked: ask(now) },
  )
}

async function wholeRecap(page: Page, id: string): Promise<number> {
  await openDoor(page)
  return page.evaluate(async (id) => {
    await overview(id)
    return timed(() => valueOf(service.view(id, 'recap', { player: '' })))
  }, id)
}

async function otherReading(page: Page, id: string) {
  await openDoor(page)
  return page.evaluate(async (id) => {
    const { began, now } = await overview(id)
    const recap = (from: number) =>
      valueOf(service.view(id, 'recap', { player: '', between: { from, to: now }, again: true }))
    const times = {
      'First forecast': await timed(() => valueOf(service.view(id, 'forecast', { stage: 0 }))),
      'Search for a common word': await timed(() =>
        valueOf(service.view(id, 'journal', { query: 'potion', limit: 100 })),
      ),
      'Recap of six weeks': await timed(() => recap(now - 24 * 42)),
      'Rewind six weeks': await timed(() => send(id, 'rewind', { to: now - 24 * 42 })),
      'Replay six weeks': await timed(() => send(id, 'replay', null)),
    }
    await send(id, 'undo', null)
    const recapping = recap(began)
    const meanwhile = await timed(() => send(id, 'campaign/rename', { name: id }))
    await recapping
    return { ...times, 'A command sent during a recap': meanwhile }
  }, id)
}

/** Cost must follow the work, not the length of history or the number of commands. */
export function history(): Promise<void> {
  return inBrowser(async ({ page }) => {
    const campaigns = []
    for (const size of sizes) {
      campaigns.push({ size, id: await imported(page, size), ...(await pastOf(size)) })
    }
    const [usual, , busy] = campaigns

    const recaps = await medians(3, async () => ({
      usual: (1000 * (await wholeRecap(page, usual.id))) / usual.outcomes,
      busy: (1000 * (await wholeRecap(page, busy.id))) / busy.outcomes,
    }))
    ratio(
      'A recap of all history, per outcome: busy against usual',
      recaps.busy,
      recaps.usual,
      2,
      'µs',
    )
    for (const { id, mark } of campaigns) {
      await page.evaluate(({ id, mark }) => send(id, 'recap/mark', mark), { id, mark })
      await giveErrands(page, id)
    }
    await settled(page)

    async function compare(
      rounds: number,
      sample: (id: string) => Promise<Record<string, number>>,
    ) {
      const names = new Set<string>()
      const times = await medians(rounds, async () => {
        const all: Record<string, number> = {}
        for (const { size, id } of campaigns) {
          for (const [what, ms] of Object.entries(await sample(id))) {
            names.add(what)
            all[`${what}: ${size}`] = ms
          }
        }
        return all
      })
      for (const what of names) {
        for (const size of ['long', 'busy']) {
          const [found, base] = [times[`${what}: ${size}`], times[`${what}: usual`]]
          ratio(`${what}: ${size} against usual`, found, base, 1.5)
        }
      }
    }
    for (const [what, ask] of Object.entries(firstViews)) {
      await compare(7, async (id) => ({ [what]: await firstView(page, id, ask) }))
    }
    await compare(5, (id) => sitting(page, id))
    for (const { size, id } of campaigns) {
      for (const [what, ms] of Object.entries(await otherReading(page, id))) {
        figure(`${what} (${size})`, ms, what === 'First forecast' ? 300 : undefined)
      }
    }
  })
}
