import { calendarOf, dateAt, type Hour } from '../../calendar'
import { parseInput } from '../../campaign/inputs'
import type { Campaign, Settings } from '../../campaign/state'
import type { LongWork } from '../../engine/commands/command'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { Session } from '../session'
import { amendmentSchema, diceWith, fixFor, isFixOf, originOf } from './amendment'
import { marker } from './marker'
import { Playback } from './play'
import type { TypedDie } from './recorded-answers'
import { afterCut, commitsWhile, scriptOf, type RecordedCommit } from './script'

const requestSchema = z.object({
  /** Without one, it is what a rewind set aside that is played. */
  amendment: amendmentSchema.optional(),
  /** The keys of the replay's questions that the GM has answered the other way. */
  reversed: z.array(z.string()).default([]),
})

export type ReplayRequest = z.input<typeof requestSchema>

/** A new history that has been played, and not yet accepted. */
export interface Replay extends Pick<Playback, 'changes' | 'state' | 'skipped' | 'questions'> {
  label: string
  /** The first history's newest commit, and the first hour that is played again. */
  tip: number
  since: Hour
  /** The commit that the changes follow. */
  parent: number
  /** The campaign once it is accepted, with the marker that then follows the changes. */
  accepted: Campaign
  /** The dice that players typed in the first history, besides those kept for rolls to come. */
  typed: readonly TypedDie[]
}

export function rewoundOf({ settings }: Campaign): NonNullable<Settings['rewound']> {
  if (!settings.rewound) throw new Refusal('rewind/none', 'The campaign is not rewound.')
  return settings.rewound
}

export function dateOf({ settings }: Campaign, at: Hour): string {
  return dateAt(calendarOf(settings.calendar), at)
}

/** Runs long work in slices. */
type Pace = (work: LongWork<void>) => Promise<void>

type Played = Pick<Replay, 'label' | 'tip' | 'since' | 'parent'> & { playback: Playback }

async function playRewound(
  session: Session,
  head: number,
  pace: Pace,
  reversed: readonly string[],
): Promise<Played> {
  const { history, rulebook } = session
  const start = await history.stateAt(head)
  const { tip, at, stretches } = rewoundOf(start)
  let script: RecordedCommit[] = []
  for (const stretch of stretches) {
    const commits = await commitsWhile(history, stretch.tip, ({ to }) => to > stretch.at)
    script = [...script, ...afterCut((await scriptOf(session, commits)).script, stretch.at)]
  }
  const playback = new Playback(start, rulebook, script, reversed)
  await pace(playback.play(script))
  return { label: `Replay from ${dateOf(start, at)}`, tip, since: at + 1, parent: head, playback }
}

async function playAmended(
  session: Session,
  head: number,
  pace: Pace,
  reversed: readonly string[],
  amendment: z.output<typeof amendmentSchema>,
): Promise<Played> {
  const { history, rulebook } = session
  const present = await history.stateAt(head)
  const origin = await originOf(history, head, present, amendment)
  const { command, label } = fixFor(amendment, origin, present.settings.seed)
  const commits = await commitsWhile(history, head, ({ id }) => id >= origin.commit.id)
  const { parent, script: all } = await scriptOf(session, commits)
  const script = all.filter((recorded) => !isFixOf(recorded.command, amendment.key))
  const playback = new Playback(await history.stateAt(parent), rulebook, script, reversed)
  const cut = origin.commit.from < origin.at ? script[0] : undefined
  if (cut) await pace(playback.upTo(cut, origin.at - 1))
  for (const one of [command, ...diceWith(amendment)]) await pace(playback.run(one))
  await pace(playback.play(cut ? afterCut(script, origin.at - 1) : script))
  return { label, tip: head, since: origin.at, parent, playback }
}

const latest = new WeakMap<Session, { key: string; replay: Replay }>()

/** Plays what a rewind set aside, or an amendment. Accepting finds what the preview played. */
export async function replayOf(
  session: Session,
  head: number,
  pace: Pace,
  request: ReplayRequest,
): Promise<Replay> {
  const amendment = request.amendment && parseInput(amendmentSchema, request.amendment)
  const { reversed } = parseInput(requestSchema, { reversed: request.reversed })
  const key = JSON.stringify([head, amendment, reversed])
  const known = latest.get(session)
  if (known?.key === key) return known.replay
  const { playback, ...played } = await (amendment
    ? playAmended(session, head, pace, reversed, amendment)
    : playRewound(session, head, pace, reversed))
  const { changes, state, skipped, questions, typed } = playback
  const first = await session.history.stateAt(played.tip)
  const { state: accepted } = marker(
    { state, rulebook: session.rulebook },
    { id: 'preview', type: 'replay', label: played.label },
    first.settings.rewound,
    first,
  )
  const replay = { ...played, changes, state, skipped, questions, typed, accepted }
  latest.set(session, { key, replay })
  return replay
}

export function forgetReplay(session: Session): void {
  latest.delete(session)
}
