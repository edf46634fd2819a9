import type { Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import type { CampaignEvent, EventOf } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import type { OpenRequest, Order } from '../../campaign/order'
import { fold } from '../../campaign/reducer'
import { openRequests } from '../../campaign/requests'
import { fork } from '../../campaign/state'
import type { Command } from '../../engine/commands'
import type { Rulebook } from '../../engine/rulebook'
import type { Commit } from '../archive'
import type { History } from '../history'
import { damaged } from '../parts'
import { watchEdits, type RecordedEdit } from './edits'

/** A commit of the first history, with what it takes to play it again. */
export interface RecordedCommit {
  command: Command
  label: string
  from: Hour
  to: Hour
  events: readonly CampaignEvent[]
  /** The keys of the requests that it answered. */
  answers: readonly string[]
  /** How the clock stopped, if it ran. */
  clock: EventOf<'clock'> | undefined
  /** The requests that were open after it, by key. */
  open: ReadonlyMap<string, OpenRequest>
  /** What it edited, for each of its parts. */
  edits: readonly (RecordedEdit | undefined)[]
  /** The dice that each character had entered beforehand. Only the first commit of a stretch has them. */
  rows: ReadonlyMap<Id, Character['prerolled']>
  /** The orders that it gave. The first commit of a stretch also has those that were already queued. */
  orders: readonly Order[]
}

/** Commits that only keep the books of a rewind. They are never replayed. */
const markers = ['rewind', 'rewind/keep', 'rewind/abandon', 'replay', 'amend'] as const

export type Marker = (typeof markers)[number]

/** What a migration leaves of a command that has nothing left to do. */
export const noChange = 'none'

/** The newest commits of a lineage, for as long as they fit. Oldest first. */
export async function commitsWhile(
  history: History,
  tip: number,
  fits: (commit: Commit) => boolean,
): Promise<Commit[]> {
  const commits: Commit[] = []
  for await (const commit of history.lineage(tip)) {
    if (!fits(commit)) break
    commits.push(commit)
  }
  return commits.reverse()
}

/** Reads commits that follow one another, and names the commit that they follow. */
export async function scriptOf(
  { history, rulebook }: { history: History; rulebook: Rulebook },
  commits: readonly Commit[],
): Promise<{ parent: number; script: RecordedCommit[] }> {
  const parent = commits[0]?.parent ?? null
  if (parent === null) throw damaged('a rewind reaches past its beginning')
  const state = fork(await history.stateAt(parent))
  const script: RecordedCommit[] = []
  for (const commit of await history.withContents(commits)) {
    const { type, label, from, to, events } = commit
    const command = commit.command as Command
    if (type === noChange || markers.some((marker) => marker === type)) {
      fold(state, events)
      continue
    }
    const characters = script.length === 0 ? [...state.characters.values()] : []
    const queued = script.length === 0 ? [...state.orders.values()] : []
    const given = events.flatMap((event) => (event.type === 'order/added' ? event.order : []))
    const edits = watchEdits({ state, rulebook }, command, events)
    fold(state, events)
    const answers = command.type === 'requests/answer' ? command.input.answers : []
    script.push({
      command,
      label,
      from,
      to,
      events,
      answers: answers.map(({ key }) => key),
      clock: events.findLast((event) => event.type === 'clock'),
      open: new Map(openRequests(state).map(({ open }) => [open.key, open])),
      edits: edits(),
      rows: new Map(characters.map(({ id, prerolled }) => [id, prerolled])),
      orders: [...queued, ...given],
    })
  }
  return { parent, script }
}

/** What is left of a commit that ran the clock, once it has been played up to an hour. */
export function restOf(cut: RecordedCommit, at: Hour): RecordedCommit {
  const command: Command = { id: cut.command.id, type: 'clock/advance', input: { to: cut.to } }
  return { ...cut, command, from: at, answers: [] }
}

/** A script that was cut at an hour inside its first commit, with only the rest of that commit. */
export function afterCut([cut, ...later]: readonly RecordedCommit[], at: Hour): RecordedCommit[] {
  return cut ? [restOf(cut, at), ...later] : []
}
