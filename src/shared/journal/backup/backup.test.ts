import { createHash } from 'node:crypto'
import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { openRequests } from '../../campaign/requests'
import { forgeRules } from '../../engine/testing/forge'
import { replyOf } from '../../refusal'
import { rulebook } from '../../rules'
import { keptCheckpoints } from '../checkpoints'
import { send } from '../send'
import { Session } from '../session'
import { contentsOf } from '../testing/contents'
import { newSession } from '../testing/new-session'
import { openBackup, writeBackup } from '.'
import { played } from './testing/played'
import { bodyOf, sealed } from './testing/sealed'

let file: Uint8Array
let text: string
let contents: unknown

beforeAll(async () => {
  const { archive } = await played()
  file = await writeBackup(archive)
  text = gunzipSync(file).toString()
  contents = await contentsOf(archive)
})

async function verdict(given: Uint8Array | string) {
  const reply = await replyOf(() => openBackup(Buffer.from(given), forgeRules))
  return reply.ok ? 'ok' : reply.problem.code
}

test('[F-7] a restore loses nothing: branches, redo, marks and a waiting roll', async () => {
  const { archive, session } = await played(40)
  const restored = await openBackup(await writeBackup(archive), forgeRules)
  expect(await contentsOf(restored)).toEqual(await contentsOf(archive))
  const reopened = await Session.open(restored, forgeRules)
  expect(reopened.state).toEqual(session.state)
  expect(reopened.record.marks).toEqual({ recap: 7 })

  const [request] = openRequests(reopened.state)
  const answers = [{ key: request!.open.key, reply: { answer: 20 } }]
  for (const either of [session, reopened]) {
    await send(either, { id: 'redo', type: 'redo', input: null })
    await send(either, { id: 'answer', type: 'requests/answer', input: { answers } })
  }
  expect(reopened.state).toEqual(session.state)
})

test('[F-7] a restore keeps the table’s rulings', async () => {
  const made = await newSession()
  await made.send('rulings/set', { ruleSet: 'knave', values: { target: 13 } })
  const restored = await openBackup(await writeBackup(made.archive), rulebook)
  const { state } = await Session.open(restored, rulebook)
  expect(state.rulings.get('knave')?.values).toMatchObject({ target: 13 })
})

test('an import writes the newest checkpoints and a few older, as playing made them', async () => {
  const { archive } = await played(100)
  const restored = await openBackup(await writeBackup(archive), forgeRules)
  const taken = (await archive.commits(0, 999)).filter(({ weight }) => weight === 0).reverse()
  const stored: number[] = []
  for (const [age, { id }] of taken.entries()) {
    const checkpoint = await restored.checkpoint(id)
    if (!checkpoint) continue
    expect(checkpoint).toEqual(await archive.checkpoint(id))
    stored.push(age)
  }
  expect(stored).toEqual([0, 1, 3])
})

test('checkpoints stay few, and the recent past stays near one', () => {
  const kept = keptCheckpoints(Array.from({ length: 5000 }, (_, at) => 10 * (at + 1)))
  expect(kept).toHaveLength(24)
  for (const [at, id] of kept.entries()) {
    expect(id - (kept[at - 1] ?? 0)).toBeLessThanOrEqual(10 + 2 * (50_000 - id))
  }
})

test('the file is gzipped JSON with the documented checksum', () => {
  const body = Buffer.from(text.slice(text.indexOf('\n') + 1, text.lastIndexOf('\n') + 1))
  expect(JSON.parse(text)).toMatchObject({
    format: 'athanor-backup',
    version: 2,
    sha256: createHash('sha256').update(body).digest('hex'),
    campaign: { name: 'Bells & “[{Whistles\\' },
  })
})

test('it still opens when unpacked, or saved again on Windows', async () => {
  for (const saved of [text, `${text}\n`, `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`]) {
    expect(await contentsOf(await openBackup(Buffer.from(saved), forgeRules))).toEqual(contents)
  }
})

test.each([
  ['empty', 'backup/foreign', () => ''],
  ['a spreadsheet', 'backup/foreign', () => 'Owner,Item\nAnn,Tin'],
  ['other JSON', 'backup/foreign', () => gzipSync('{"format":"other","version":1}')],
  ['cut short', 'backup/truncated', () => file.subarray(0, -40)],
  ['missing its last byte', 'backup/truncated', () => file.subarray(0, -1)],
  ['unpacked and cut short', 'backup/truncated', () => text.slice(0, -1)],
  ['edited', 'backup/altered', () => gzipSync(text.replace('"money":25', '"money":95'))],
  ['added to', 'backup/altered', () => `${text}x`],
  ['reformatted', 'backup/altered', () => JSON.stringify(JSON.parse(text), null, 2)],
  ['newer', 'backup/newer', () => JSON.stringify({ ...JSON.parse(text), version: 99 })],
  ['without a line', 'backup/altered', () => text.replace(/\n.*"parent":1,.*/, '')],
  ['without its checksum', 'backup/altered', () => text.replace(/,"sha256":"\w+"/, '')],
  ['padded', 'backup/altered', () => gzipSync(text + ' '.repeat(20e6))],
  ['too deep', 'backup/too-deep', () => sealed('['.repeat(1e6))],
  ['without a journal', 'backup/malformed', () => sealed('"campaign":{}')],
])('a file that is %s is refused as %s', async (_, code, make) => {
  expect(await verdict(await make())).toBe(code)
})

test('a campaign of a rule set that this build lacks is refused by name', async () => {
  await expect(openBackup(file, rulebook)).rejects.toThrow('no rule set called “forge”')
})

test('any flipped bit is refused, or changes nothing', async () => {
  const flips = fc.asyncProperty(fc.nat(file.length - 1), fc.nat(7), async (at, bit) => {
    const reply = await replyOf(() => openBackup(file.with(at, file[at]! ^ (1 << bit)), forgeRules))
    if (reply.ok) expect(await contentsOf(reply.value)).toEqual(contents)
  })
  await fc.assert(flips, { seed: 1, numRuns: 150 })
})

test('nonsense under a good checksum opens or is refused, and never crashes', async () => {
  const body = bodyOf(file).join('\n')
  const values = [...body.slice(0, 9000).matchAll(/(?<=[:[])("[^"\\]*"|[\d.]+|null)/g)]
  const nonsense = fc.constantFrom('null', '-1', '1e99', '[]', '{}', '"__proto__"', '"', '\n')
  const edits = fc.asyncProperty(fc.nat(values.length - 1), nonsense, async (at, other) => {
    const { index, 0: value } = values[at]!
    const edited = body.slice(0, index) + other + body.slice(index + value.length)
    await replyOf(async () =>
      Session.open(await openBackup(await sealed(edited), forgeRules), forgeRules),
    )
  })
  await fc.assert(edits, { seed: 1, numRuns: 100 })
})
