import { readFile } from 'node:fs/promises'
import { memoize, partition } from 'es-toolkit'
import { rollsIn } from '@shared/campaign/events'
import type { Answer } from '@shared/dice/procedure'
import { unattended } from '@shared/engine/draft'
import type { Commit } from '@shared/journal/archive'
import { openBackup } from '@shared/journal/backup'
import type { RecapMark } from '@shared/journal/recap-marks'
import { send } from '@shared/journal/send'
import { Session } from '@shared/journal/session'
import { rulebook } from '@shared/rules'
import { fileOf, type Size } from './campaigns'

function heapUsed(): number {
  globalThis.gc!()
  return process.memoryUsage().heapUsed
}

async function opened(size: Size): Promise<Session> {
  return Session.open(await openBackup(await readFile(await fileOf(size)), rulebook), rulebook)
}

/** How many outcomes a campaign has, and the mark of a recap that was posted six weeks ago. */
export async function pastOf(size: Size): Promise<{ outcomes: number; mark: RecapMark }> {
  const { history, head, state } = await opened(size)
  const commits: Commit[] = []
  for await (const commit of history.lineage(head.id)) commits.push(commit)
  let outcomes = 0
  for await (const events of history.chunksIn(commits)) {
    outcomes += events.filter((one) => one.type === 'entry' && !one.entry.bookkeeping).length
  }
  const { id, to } = commits.find((commit) => commit.to <= state.now - 24 * 42)!
  return { outcomes, mark: { player: '', head: id, to } }
}

interface Year {
  rolls: number
  decisions: { key: string; answer: Answer }[]
  /** What it holds once it is packed: its state and its texts. */
  megabytes: number
}

/** The year that follows a demo, played in memory. */
export const yearOf = memoize(async (size: Size): Promise<Year> => {
  const session = await opened(size)
  const { state } = session
  const command = {
    id: 'year',
    type: 'clock/advance',
    input: { to: state.now + 24 * 365 },
  } as const
  const before = heapUsed()
  await send(session, command, unattended)
  const megabytes = (heapUsed() - before) / 1e6
  const events = await session.history.events(session.head)
  const [rolls, decided] = partition(events.flatMap(rollsIn), ({ kind }) => kind === 'roll')
  const decisions = decided.map(({ key, answer }) => ({ key, answer }))
  return { rolls: rolls.length, decisions, megabytes }
})
