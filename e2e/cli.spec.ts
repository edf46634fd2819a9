import { execFileSync, spawnSync } from 'node:child_process'
import { cp, mkdir, readdir, readFile, truncate, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from '@playwright/test'
import { writeBackup } from '../src/shared/journal/backup'
import { bodyOf, sealed } from '../src/shared/journal/backup/testing/sealed'
import { workbook } from '../src/shared/formats/spreadsheets/testing/workbook'
import { markedCampaign, marker } from '../src/shared/views/testing/secretive'
import { Athanor } from './support/command'
import { cli } from './support/running-app'

const at = (...path: string[]) => test.info().outputPath(...path)
const run = (line: string) => new Athanor(line.split(' '), { cwd: at() }).ended
const small = 'demo --characters 6 --years 0.2'
const needsPosix = () => test.skip(process.platform === 'win32', 'It uses a POSIX shell.')

async function printed(line: string) {
  const { code, stdout, stderr } = await run(line)
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  return stdout
}

async function refuses(cases: Record<string, RegExp>) {
  const before = await readdir(at())
  for (const [line, cause] of Object.entries(cases)) {
    const { code, stdout, stderr } = await run(line)
    expect({ code, stdout }, line).toEqual({ code: 1, stdout: '' })
    expect(stderr, line).toMatch(/^.+\n$/)
    expect(stderr, line).toMatch(cause)
  }
  expect(await readdir(at())).toEqual(before)
}

test('a demo is advanced, checked and recapped', async () => {
  await Promise.all([printed(`${small} --out a`), printed(`${small} --out same`)])
  await printed(`${small} --out other --seed 2`)
  expect(await readFile(at('same'))).toEqual(await readFile(at('a')))

  // 73 days from 1 March is 13 May, and 42 more is 24 June.
  await printed('advance a --days 42 --out whole')
  await printed('advance a --days 40 --out a')
  await printed('advance a --days 2 --out a')
  expect(await printed('check a')).toContain('The West Marches, 24 June 1492, 6 characters')
  const recap = await printed('recap whole')
  expect(recap).toMatch(/^# The West Marches\n\n\*1 March 1492 to 24 June 1492\*\n\n## /)
  expect(await printed('recap a')).toBe(recap)
  expect(await printed('recap other')).not.toBe(await printed('recap same'))
})

test('[F-5] the players’ recap keeps the secrets, and a closed pipe is one line', async () => {
  await writeFile(at('a'), await writeBackup((await markedCampaign()).archive))
  expect(await printed('recap a')).toContain(marker)
  const told = await printed('recap a --players')
  expect(told).toContain('Enchanted Ring with Flame')
  expect(told).not.toMatch(new RegExp(`${marker}|curse|secret`, 'i'))

  const statement = await new Athanor(['statement', 'a', '--player', 'ada’s player'], { cwd: at() })
    .ended
  expect(statement.stdout).toContain('Could do next')
  expect(statement.stdout).not.toMatch(new RegExp(`${marker}|curse|secret`, 'i'))

  const piped = new Athanor(['recap', 'a'], { cwd: at() })
  piped.process.stdout.destroy()
  expect(await piped.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*pipe.*\n$/),
  })
})

test('a plan is printed as JSON, and a wish that cannot be planned is refused', async () => {
  await printed('demo --characters 1 --years 0 --out a')
  const plan = JSON.parse(await printed('plan a --want Heartleaf --for alder --json'))
  expect(Object.keys(plan)).toEqual(['steps', 'days', 'cost', 'chance'])
  expect(plan).toMatchObject({
    steps: [{ character: 'Alder Ashgrove', activity: 'knave/harvest' }],
    cost: 0,
  })
  await refuses({
    'plan a --want Heartleaf --quantity 0': /--quantity from 1/,
    'plan a --want Heartlaef': /no plan for Heartlaef/,
  })
})

test('a damaged backup is refused with its cause', async () => {
  await printed(`${small} --out a`)
  const whole = await readFile(at('a'))
  const text = gunzipSync(whole).toString()
  await writeFile(at('cut'), whole.subarray(0, whole.length / 2))
  await writeFile(at('edited'), gzipSync(text.replace('Alder', 'Elder')))
  await writeFile(at('newer'), gzipSync(text.replace(/"version":\d+/, '"version":999')))
  await writeFile(at('foreign'), '{"name":"a shopping list"}')
  await writeFile(at('empty'), '')
  const body = bodyOf(whole).join('\n')
  await writeFile(at('resummed'), await sealed(body.replaceAll('"knave/', '"knave/x')))
  await refuses({
    'check resummed': /unknown activity/,
    'check cut': /cut short/,
    'check newer': /newer/,
    'check empty': /empty/,
    'recap foreign': /not an Athanor backup/,
    'advance edited --days 1 --out a': /altered/,
  })
  expect(await readFile(at('a'))).toEqual(whole)
})

test('bad arguments and places are refused, and nothing is written', async () => {
  await printed(`${small} --out a`)
  await mkdir(at('folder'))
  await writeFile(at('huge'), '')
  await truncate(at('huge'), 11 * 2 ** 20)
  await refuses({
    chek: /unknown command 'chek'.*check/,
    'check a --fast': /unknown option '--fast'/,
    'check a a': /too many arguments/,
    'check absent': /"absent": no such file/,
    'check folder': /is a folder/,
    'stock huge': /limit is 10 MB/,
    'advance a --days 3': /--out/,
    'advance a --days -3 --out b': /--days.*not negative/,
    'advance a --days 0x10 --out b': /--days.*whole number/,
    'advance a --days 99999 --out b': /at most 25 years/,
    'demo --characters 0 --out b': /at least 1 character/,
    'demo --out folder': /is a folder/,
    'demo --out absent/b': /folder does not exist/,
  })
})

test('a write that stops part way leaves the old file, and a pipe is not replaced', async () => {
  needsPosix()
  await writeFile(at('a'), 'the old file')
  // With its signal unheard, a limit on file size cuts a write short just as a full disk does.
  const deaf = `const { on } = process
    process.on = (name, act) => name === 'SIGXFSZ' ? process : on.call(process, name, act)`
  await writeFile(at('deaf.cjs'), deaf)
  const line = `ulimit -f 8; exec "$0" -r ./deaf.cjs "$1" ${small} --out a`
  const cut = spawnSync('sh', ['-c', line, process.execPath, cli], { cwd: at(), encoding: 'utf8' })
  expect([cut.status, cut.stderr]).toEqual([1, 'Cannot write "a": file too large.\n'])
  expect(await readFile(at('a'), 'utf8')).toBe('the old file')
  expect(await readdir(at())).toEqual(['a', 'deaf.cjs'])

  execFileSync('mkfifo', [at('pipe')])
  await refuses({ 'demo --out pipe': /not an ordinary file/ })
})

test('calendar counts days either way', async () => {
  const donjon = {
    year_len: 30,
    n_months: 2,
    months: ['Thaw', 'Frost'],
    month_len: { Thaw: 10, Frost: 20 },
    week_len: 3,
    weekdays: ['Ash', 'Birch', 'Cedar'],
    year: 1,
    first_day: 0,
  }
  await writeFile(at('c'), JSON.stringify(donjon))
  // Every year has ten whole weeks, so each begins on Ash.
  expect(
    JSON.parse(await printed('calendar c --year -4 --month THAW --day 1 --add=-1 --json')),
  ).toEqual({ year: -5, month: 'Frost', day: 20, weekday: 'Cedar', moons: {} })
  expect(await printed('calendar c --year 1 --month thaw --day 9 --add 2')).toBe(
    'Birch, 1 Frost 1\n',
  )
  await refuses({
    'calendar c --year 1 --month Bloom --day 1': /no month "Bloom"/,
    'calendar c --year 1 --month Thaw --day 11': /10/,
    'calendar c --year 1 --month Thaw --day 1 --add=1.5': /whole number/,
  })

  await writeFile(at('odd'), JSON.stringify({ ...donjon, year_len: 31 }))
  expect((await run('calendar odd --year 1 --month Thaw --day 1')).stderr).toMatch(/affects dates/)
})

test('stock prints a sheet as JSON or by owner', async () => {
  await writeFile(at('s'), 'Owner;Item;Quantity\r\nÉowa;Salt;1,5\r\nBo;Rope;12\r\nÉowa;Moss;3\r\n')
  expect(JSON.parse(await printed('stock s --json'))).toEqual([
    { owner: 'Éowa', name: 'Salt', quantity: 1.5 },
    { owner: 'Bo', name: 'Rope', quantity: 12 },
    { owner: 'Éowa', name: 'Moss', quantity: 3 },
  ])
  expect(await printed('stock s')).toBe('Éowa\n  1.5  Salt\n    3  Moss\n\nBo\n   12  Rope\n')
  await writeFile(at('vague'), 'Owner,Item,Quantity\nBo,Rope,a few\n')
  await refuses({ 'stock vague --json': /Line 2.*a few/ })
})

test('stock reads a large workbook', async () => {
  const lots = Array.from({ length: 8000 }, (_, n) => ({
    owner: 'Bo',
    name: `Gem ${n}`,
    quantity: n + 1,
  }))
  const rows = [['Owner', 'Item', 'Quantity'], ...lots.map((lot) => Object.values(lot))]
  await writeFile(at('w'), workbook({ Stock: rows }))
  expect(JSON.parse(await printed('stock w --json'))).toEqual(lots)
})

test.describe('athanor, away from the checkout', () => {
  test.skip(process.platform !== 'linux', 'It stands in for xdg-open.')
  const started: Athanor[] = []
  const script = (path: string, body: string) =>
    writeFile(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 })

  test.beforeEach(async () => {
    for (const part of ['out', 'package.json'])
      await cp(join(cli, '../../..', part), at('app', part), { recursive: true })
    await mkdir(at('bin'))
  })
  test.afterEach(() => Promise.all(started.splice(0).map((each) => each.stop())))

  function launch(more = {}) {
    const env = { PATH: at('bin'), ATHANOR_DATA: at('data'), DISPLAY: 'none', ...more }
    started.push(new Athanor([], { env }, at('app/out/main/cli.js')))
    return started.at(-1)!
  }

  async function standInForElectron(body: string) {
    const electron = at('app/node_modules/electron')
    await mkdir(join(electron, 'dist'), { recursive: true })
    await writeFile(join(electron, 'install.js'), '')
    await writeFile(join(electron, 'path.txt'), 'electron')
    await script(join(electron, 'dist/electron'), body)
  }

  test('serves with no Electron and no browser, and a second one opens the first', async () => {
    const first = launch()
    await expect.poll(() => first.stderr).toMatch(/without Electron.*\nNo browser could be opened/)
    const [url] = /http\S+/.exec(first.stdout)!
    expect((await fetch(url, { redirect: 'manual' })).status).toBe(303)

    await script(at('bin/xdg-open'), `echo "$1" > "${at('opened')}"`)
    expect(await launch().ended).toMatchObject({ code: 0, stdout: expect.stringContaining(url) })
    await expect.poll(() => readFile(at('opened'), 'utf8').catch(() => '')).toBe(`${url}\n`)

    const elsewhere = launch({ ATHANOR_DATA: at('other') })
    await expect.poll(() => elsewhere.stdout).toMatch(/http\S+/)
    expect(elsewhere.stdout).not.toContain(new URL(url).host)
  })

  test('runs Electron on the app, unless ATHANOR_HOST says otherwise', async () => {
    await standInForElectron('echo "electron $1$ELECTRON_RUN_AS_NODE"')
    expect(await launch({ ELECTRON_RUN_AS_NODE: '1' }).ended).toEqual({
      code: 0,
      stdout: `electron ${at('app')}\n`,
      stderr: '',
    })
    expect((await launch({ ATHANOR_HOST: 'tablet' }).ended).code).toBe(1)
    const browser = launch({ ATHANOR_HOST: 'browser' })
    await expect.poll(() => browser.stdout).toMatch(/^Athanor is at http/)
    expect(browser.stderr).not.toContain('desktop')
  })

  test('falls back to the browser when Electron does not start', async () => {
    await standInForElectron('exit 127')
    const athanor = launch()
    await expect.poll(() => athanor.stdout).toMatch(/^Athanor is at http/)
    expect(athanor.stderr).toContain('Electron did not start')
  })
})

test('the build carries the licences of its code and its fonts', async () => {
  const notices = (path: string) => readFile(join(cli, '../..', path), 'utf8')
  expect(await notices('main/licences.md')).toContain('## commander')
  expect(await notices('renderer/licences.md')).toContain('## dexie')
  expect(await notices('renderer/data-licences.md')).toMatch(
    /fraunces[^]*Open Font[^]*inter[^]*Kevin Atkinson/,
  )
})
