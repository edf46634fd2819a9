import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { audit } from './support/axe'
import { advanceAndMirror, foundBakery, openDoor } from './support/door'
import { killRound } from './support/kills'
import type { RunningApp } from './support/running-app'

const notices = (page: Page) => page.getByRole('region', { name: 'Storage' })
const bakery = (page: Page) => page.getByRole('link', { name: /The Bakery/ })
const mill = (page: Page) => page.getByRole('link', { name: /The Mill/ })
const cutShort = async (file: string) => writeFile(file, (await readFile(file)).subarray(0, 200))

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
}

/** A campaign with a copy after ten days and another after twenty, and the dates of both. */
async function withTwoCopies(app: RunningApp) {
  await openDoor(app.page)
  const id = await foundBakery(app.page)
  const dates: string[] = []
  for (const days of [10, 10]) {
    await advanceAndMirror(app.page, id, days)
    dates.push(await app.page.evaluate(async () => (await service.campaigns())[0]!.glance.date))
  }
  return { id, earlier: dates[0]!, later: dates[1]!, folder: join(app.data, 'campaigns', id) }
}

async function choose(page: Page, action: string): Promise<void> {
  await page.getByRole('button', { name: 'More for The Bakery' }).click()
  await page.getByRole('menuitem', { name: action }).click()
}

async function renameToMill(page: Page): Promise<void> {
  await choose(page, 'Rename')
  await page.getByRole('textbox').fill('The Mill')
  await page.keyboard.press('Enter')
}

test('killing the browser during advances and imports loses nothing acknowledged', async ({
  app,
}) => {
  await openDoor(app.page)
  for (const round of [0, 1, 2]) expect(await killRound(app, round)).toBeGreaterThan(0)
})

test('a damaged or wiped IndexedDB is restored; a damaged newest backup falls back', async ({
  app,
}) => {
  const { earlier, later, folder } = await withTwoCopies(app)
  const indexedDb = join(app.profile, 'Default/IndexedDB')

  let page = await app.restart(async () => {
    for (const file of await filesIn(indexedDb)) {
      await writeFile(
        file,
        (await readFile(file)).map((byte, at) => (at % 50 ? byte : byte ^ 1)),
      )
    }
  })
  await expect(notices(page)).toContainText('has been restored')
  await expect(bakery(page)).toContainText(later)

  page = await app.restart(async () => {
    await rm(app.profile, { recursive: true })
    for (const chunk of await filesIn(join(folder, 'chunks'))) await cutShort(chunk)
  })
  await expect(notices(page)).toContainText('its spare was used')
  await expect(bakery(page)).toContainText(later)

  page = await app.restart(async () => {
    await rm(app.profile, { recursive: true })
    for (const copies of ['copies', 'spare/copies'])
      await cutShort((await filesIn(join(folder, copies))).at(-1)!)
  })
  await expect(notices(page)).toContainText('The newest backup was damaged')
  await expect(bakery(page)).toContainText(earlier)
})

test('a second window cannot open, and a folder that cannot be written is shown', async ({
  app,
  page,
}) => {
  const { folder } = await withTwoCopies(app)
  await page.goto(app.url)
  await expect(bakery(page)).toBeVisible()
  const second = await page.context().newPage()
  await second.goto(app.url)
  await expect(second.getByText('open in another window')).toBeVisible()
  await second.close()

  // Permissions do not bind the root user of a CI container, so a file takes the folder's place.
  const before = await filesIn(folder)
  await rename(folder, `${folder}.away`)
  await writeFile(folder, '')
  await renameToMill(page)
  await expect(notices(page)).toContainText('Backups have stopped')
  await rm(folder)
  await rename(`${folder}.away`, folder)
  await expect(notices(page)).toBeHidden()
  expect(await filesIn(folder)).toEqual(expect.arrayContaining(before))
  const other = await app.cleanProfile()
  await expect(mill(other)).toBeVisible()
})

test('a disk that takes no more is shown before any change, and spoils nothing', async ({
  app,
  page,
}) => {
  test.skip(!existsSync('/usr/bin/prlimit'), 'It needs Linux’s prlimit.')
  // The system cuts the server's writes short, as it does on a full disk.
  const limitFiles = (bytes: string) =>
    execFileSync('prlimit', ['--pid', `${app.server!.pid}`, `--fsize=${bytes}:`])
  const { folder } = await withTwoCopies(app)
  const contents = async () => Promise.all((await filesIn(folder)).map((file) => readFile(file)))
  const before = await contents()
  limitFiles('100')
  await page.goto(app.url)
  await expect(notices(page)).toContainText('takes no file that large')
  await renameToMill(page)
  await expect(mill(page)).toBeVisible()
  await page.getByRole('button', { name: 'More for The Mill' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(page.getByText('cannot be used')).toHaveCount(2)
  // Each new try leaves a draft for a moment, which can be gone between the listing and the reading.
  await expect(async () => expect(await contents()).toEqual(before)).toPass({ timeout: 15_000 })

  limitFiles('unlimited')
  await expect(notices(page)).toBeHidden()
  await expect(mill(await app.cleanProfile())).toBeVisible()
})

test('work goes on when the server is paused or stops, and outlasts a closed page and a deleted folder', async ({
  app,
  page,
}) => {
  const { later } = await withTwoCopies(app)
  await page.goto(app.url)
  await expect(bakery(page)).toBeVisible()
  if (process.platform !== 'win32') {
    app.server!.kill('SIGSTOP')
    await expect(notices(page))
      .toContainText('is not answering')
      .finally(() => app.server!.kill('SIGCONT'))
    await expect(notices(page)).toBeHidden()
  }
  await app.stopServer('SIGKILL')
  await page.getByRole('link', { name: /Automatic backups/ }).click()
  await expect(page.getByText('could not be opened, as Athanor has stopped')).toBeVisible()
  await expect(page.getByText('Failed to fetch')).toHaveCount(0)
  await renameToMill(page)
  await expect(mill(page)).toBeVisible()
  await expect(notices(page)).toContainText('no longer running')
  const closed = page.waitForEvent('close')
  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ])
  expect(question.type()).toBe('beforeunload')
  await question.accept()
  await closed

  const reopened = await app.restart(() => rm(app.data, { recursive: true }))
  await expect(mill(reopened)).toContainText(later)
  const copies = async () => (await filesIn(app.data)).filter((file) => file.endsWith('.copy'))
  await expect.poll(copies, { timeout: 10_000 }).toHaveLength(2)
  await expect(mill(await app.cleanProfile())).toContainText(later)
})

test('an open page follows another browser and outlasts cleared storage, and a rewind has its restore point', async ({
  app,
  page,
}) => {
  const { id } = await withTwoCopies(app)
  const other = await app.cleanProfile()
  await expect(bakery(other)).toBeVisible()
  const reasons = await page.evaluate(async (id) => {
    await send(id, 'rewind', { to: (await overview(id)).now - 24 })
    await service.flush()
    const copies = await service.copies(id)
    return copies.ok && copies.value.filter(({ kind }) => kind === 'point').map((one) => one.reason)
  }, id)
  expect(reasons).toEqual([expect.stringMatching(/^Before “Rewind/)])
  const rewound = await page.evaluate(async () => (await service.campaigns())[0]!.glance.date)
  await expect(bakery(other)).toContainText(rewound)
  await renameToMill(other)
  const names = () => page.evaluate(async () => (await service.campaigns()).map(({ name }) => name))
  await expect.poll(names).toEqual(['The Mill'])

  const browser = await other.context().newCDPSession(other)
  const { origin } = new URL(app.url)
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' })
  await expect(notices(other)).toContainText('“The Mill” was missing here, and has been restored')
  await expect(mill(other)).toContainText(rewound)
})

test('odd names stay plain text on every screen, and in an export’s file name', async ({
  app,
  page,
}) => {
  const names = ['<img src=x id=planted>', '@everyone', '=1+1', '../x', '__proto__']
  await openDoor(page)
  const id = await foundBakery(page, 1, '../The Bakery')
  await page.evaluate(
    async ({ id, names }) => {
      for (const name of names) {
        const orders = [{ activity: 'house/free-form', input: { name } }]
        const parts = [
          { id: name, type: 'character/add', input: { name, ruleSet: 'knave' } },
          { type: 'stock/add', input: { lots: [{ holder: name, name, quantity: 1 }] } },
          { type: 'orders/add', input: { characters: [name], orders } },
        ]
        await send(id, 'batch', { label: name, parts })
      }
    },
    { id, names },
  )
  await advanceAndMirror(page, id, 2)
  for (const screen of ['desk', 'timeline', 'characters', 'stores', 'journal']) {
    await page.goto(new URL(`/#/gm/${id}/${screen}`, app.url).href)
    await expect(page.getByRole('heading', { level: 1, name: screen })).toBeVisible()
    for (const name of names) await expect(page.getByRole('main')).toContainText(name)
    await expect(page.locator('#planted')).toHaveCount(0)
  }
  await page.goto(app.url)
  await page.getByRole('button', { name: /More for/ }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('menuitem', { name: 'Export a backup' }).click()
  expect((await download).suggestedFilename()).toMatch(/^[^/\\]*Bakery[^/\\]*\.athanor$/)
})

test('Backups restores a copy reversibly, and brings back a deleted campaign', async ({
  app,
  page,
}) => {
  const { earlier, later } = await withTwoCopies(app)
  await page.goto(app.url)
  await choose(page, 'Delete')
  await expect(bakery(page)).toBeHidden()
  await page.getByRole('link', { name: /Automatic backups/ }).click()
  await expect(page.getByText(app.data)).toBeVisible()
  await page.getByRole('button', { name: 'Bring back' }).click()
  const present = page.getByRole('row', { name: /As it is now/ })
  await expect(present).toContainText(later)
  await audit(page, 'Backups')

  await page.getByRole('row', { name: earlier }).getByRole('button').click()
  await expect(page.getByRole('dialog')).toContainText('Baker 3')
  await page.getByRole('button', { name: 'Restore this copy' }).click()
  await expect(present).toContainText(earlier)

  // The toast that undoes the restore is still there inside the campaign.
  const toast = page.getByRole('region', { name: 'Messages' })
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(page.getByRole('banner')).toContainText(earlier)
  await toast.getByRole('button', { name: 'Undo' }).last().click()
  await expect(page.getByRole('banner')).toContainText(later)
  await page.getByRole('button', { name: 'Advance a day' }).click()
  await expect(page.getByRole('banner')).not.toContainText(later)
})

test('an export opens on a clean install, and one cut short is refused', async ({
  app,
  page,
  cleanInstall,
}) => {
  const { later } = await withTwoCopies(app)
  await page.goto(app.url)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose(page, 'Export a backup'),
  ])
  const buffer = await readFile(await download.path())

  const fresh = await cleanInstall()
  const give = (bytes: Buffer) =>
    fresh.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.athanor', mimeType: '', buffer: bytes })
  await give(buffer.subarray(0, -50))
  await expect(fresh.page.getByText('cut short')).toBeVisible()
  await give(buffer)
  await fresh.page.waitForURL(/#\/gm\//)
  await fresh.page.goto(fresh.url)
  await expect(bakery(fresh.page)).toContainText(later)
})
