import type { Hour } from '../../calendar'
import { hour, invalid, parseInput } from '../../campaign/inputs'
import type { Campaign, Settings } from '../../campaign/state'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { Operation } from '../operations'
import type { Session } from '../session'
import { amendmentSchema, type Amendment } from './amendment'
import { marker } from './marker'
import { Playback } from './play'
import {
  dateOf,
  forgetReplay,
  replayOf,
  rewoundOf,
  type Replay,
  type ReplayRequest,
} from './replay'
import { commitsWhile, scriptOf } from './script'

/** The hours after a rewind already have a history, so only a replay may pass through them. */
export function checkNotRewound({ settings }: Campaign): void {
  if (!settings.rewound) return
  const message = 'The campaign is rewound. Replay, or keep from here, before you advance.'
  throw new Refusal('rewind/pending', message)
}

const rewind: Operation<{ to: Hour }> = async (session, input, id) => {
  const { history, rulebook, head, state: left } = session
  const { to } = parseInput(z.object({ to: hour }), input)
  if (to >= left.now) throw invalid({ to: 'Choose a time that is past.' })
  if (to < left.began) throw invalid({ to: `The campaign began on ${dateOf(left, left.began)}.` })
  const label = `Rewind to ${dateOf(left, to)}`
  await session.host.safeguard(label)

  const commits = await commitsWhile(history, head.id, (commit) => commit.to > to)
  const { parent, script } = await scriptOf(session, commits.slice(0, 1))
  const playback = new Playback(await history.stateAt(parent), rulebook, script)
  for (const cut of script) await session.patiently(playback.upTo(cut, to))

  // Going further back sets the edits made so far aside too, to be replayed in their place.
  const { tip = head.id, until = left.now, stretches = [] } = left.settings.rewound ?? {}
  const rewound = { tip, at: to, until, stretches: [{ tip: head.id, at: to }, ...stretches] }
  const { state, changes } = playback
  const last = marker({ state, rulebook }, { id, type: 'rewind', label }, rewound, left)
  await session.append(changes, last, { parent })
  return label
}

const keep: Operation<null> = async (session, _, id) => {
  const label = `Go on from ${dateOf(session.state, rewoundOf(session.state).at)}`
  await session.append([], marker(session, { id, type: 'rewind/keep', label }, null))
  return label
}

const abandon: Operation<null> = async (session, _, id) => {
  const { tip } = rewoundOf(session.state)
  const first = { state: await session.history.stateAt(tip), rulebook: session.rulebook }
  const label = 'Abandon the rewind'
  const last = marker(first, { id, type: 'rewind/abandon', label }, null)
  await session.append([], last, { parent: tip })
  return label
}

function play(session: Session, request: ReplayRequest): Promise<Replay> {
  return replayOf(session, session.head.id, (work) => session.patiently(work), request)
}

async function accept(
  session: Session,
  command: { id: string; type: 'replay' | 'amend' },
  { label, tip, parent, changes, state }: Replay,
  rewound: Settings['rewound'],
): Promise<string> {
  const left = await session.history.stateAt(tip)
  const last = marker({ state, rulebook: session.rulebook }, { ...command, label }, rewound, left)
  await session.append(changes, last, { parent, undoTo: tip })
  forgetReplay(session)
  return label
}

type Choices = Pick<ReplayRequest, 'reversed'>

const replay: Operation<Choices | null> = async (session, input, id) =>
  accept(session, { id, type: 'replay' }, await play(session, { reversed: input?.reversed }), null)

const amend: Operation<Amendment & Choices> = async (session, input, id) => {
  const amendment = parseInput(amendmentSchema, input)
  const played = await play(session, { amendment, reversed: input.reversed })
  await session.host.safeguard(played.label)
  return accept(session, { id, type: 'amend' }, played, session.state.settings.rewound)
}

export const rewindOperations = {
  rewind,
  'rewind/keep': keep,
  'rewind/abandon': abandon,
  replay,
  amend,
}
