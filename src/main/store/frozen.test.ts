import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, openAsBlob, readdirSync, readFileSync, rmSync } from 'node:fs'
import { cp, readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pick, range } from 'es-toolkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { formatVersion } from '@shared/journal/backup'
import { rulebook } from '@shared/rules'
import { newComputer, valueOf } from './testing/computer'
import { factsOfFile, fixtures, profileFrom } from './testing/frozen'

const scratch = mkdtempSync(join(tmpdir(), 'athanor-'))
const present = join(scratch, `v${formatVersion}`)

function freeze() {
  const env = { ...process.env, ATHANOR_FIXTURES: scratch }
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/freeze.ts'], {
    env,
    encoding: 'utf8',
  })
}

beforeAll(() => expect(freeze()).toMatchObject({ status: 0 }))
afterAll(() => rmSync(scratch, { recursive: true }))

test('[F-8] npm run freeze refuses a format that is frozen, and leaves its fixtures alone', () => {
  const contents = () =>
    readdirSync(present, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'base64')])
  const before = contents()
  expect(freeze()).toMatchObject({ status: 1, stderr: expect.stringContaining('is frozen') })
  expect(contents()).toEqual(before)
})

describe.each(range(1, formatVersion + 1))('format %i', (version) => {
  const released = join(fixtures, `v${version}`)
  // Only the present format may still be unreleased, and then it is frozen afresh for this test.
  const source = version === formatVersion && !existsSync(released) ? present : released
  const frozen = (name: string) => join(source, name)

  test.each(['backup', 'database', 'folder', 'database and folder'])(
    '[F-8] its %s opens whole, and play goes on, back into its past too',
    async (given) => {
      const computer = await newComputer(rulebook)
      if (given.includes('folder')) await cp(frozen('folder'), computer.path, { recursive: true })
      const { service, send, notices } = await computer.open(
        given.includes('database') ? await profileFrom(frozen('database.v8.gz')) : undefined,
      )
      if (given === 'backup')
        valueOf(await service.importBackup(await openAsBlob(frozen('backup.athanor'))))
      const [{ id }, ...others] = await service.campaigns()
      expect(others).toEqual([])

      const factsNow = async () => factsOfFile(valueOf(await service.exportBackup(id)))
      const facts = await factsNow()
      expect(facts).toEqual(JSON.parse(await readFile(frozen('facts.json'), 'utf8')))
      expect(facts).toMatchObject({ name: 'The Ember Guild', target: 13 })
      expect(notices()).toMatch(given === 'folder' ? /^[^.]*has been restored[^.]*\.$/ : /^$/)

      expect(valueOf(await send(id, 'redo')).label).toMatch(/^Redid: Add/)
      valueOf(await send(id, 'undo'))
      const firstOutcome = Math.min(...facts.outcomes.map((outcome) => parseInt(outcome)))
      valueOf(await send(id, 'rewind', { to: firstOutcome }))
      expect((await factsNow()).outcomes.length).toBeLessThan(facts.outcomes.length / 2)
      const unchanged = { characters: [], stock: [], skipped: [], deferred: [] }
      expect(valueOf(await service.view(id, 'replayPreview', {}))).toMatchObject(unchanged)
      valueOf(await send(id, 'replay'))
      const lasting = ({ outcomes, ...rest }: typeof facts) => ({
        ...pick(rest, ['now', 'waiting', 'characters', 'lots', 'marks']),
        outcomes: outcomes.toSorted(),
      })
      expect(lasting(await factsNow())).toEqual(lasting(facts))
      valueOf(await send(id, 'undo'))

      const answers = facts.waiting.map((key) => ({ key, reply: 'app' }))
      expect(valueOf(await send(id, 'requests/answer', { answers })).label).toMatch(/^Answer/)
      const undone: string[] = []
      for (let reply; (reply = await send(id, 'undo')).ok;) undone.push(reply.value.label)
      expect(undone.join()).toMatch(/Replay.*Found the guild$/)
    },
  )
})
