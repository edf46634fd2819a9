import type { CalendarDefinition, Hour } from '../../calendar'
import { withNamesOf } from '../../campaign/catalogue'
import { worded } from '../../campaign/change-words'
import { rollsIn, type CampaignEvent } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import { openRequests } from '../../campaign/requests'
import { nameOf, type Campaign } from '../../campaign/state'
import type { Answer, Request } from '../../dice/procedure'
import type { LongWork } from '../../engine/commands/command'
import type { Rulebook } from '../../engine/rulebook'
import { groupedBy } from '../../groups'
import type { History } from '../../journal/history'
import type { ReplayQuestion, Skipped } from '../../journal/rewind/play'
import { replayOf, type Replay, type ReplayRequest } from '../../journal/rewind/replay'
import type { Stop } from '../../journal/rewind/stopped-orders'
import { byName } from '../../words'
import type { GmReader } from '../reader'
import type { Pair } from './compare'
import { compareOutcomes, type Difference, type TimedEntry } from './outcomes'
import { compareStates, type RecordDifference, type StateDifferences } from './states'

/** Something that the GM may have the replay settle the other way, by its key. */
export type ShownQuestion = { key: string; at: Hour; label: string } & (
  { kind: 'conflict'; differences: RecordDifference[] } | { kind: Stop; character: string }
)

/** What accepting a replay or an amendment would change. Its state differences are those at the end. */
export interface ReplayPreview extends StateDifferences {
  label: string
  /** The amended roll's new answer. */
  answer?: Answer
  /** The hour at which it ends, and the calendar that each history has by then. */
  until: Hour
  calendars: Pair<CalendarDefinition>
  /** Only those whose outcomes differ. A null id gathers what is nobody's, such as spoilage. */
  characters: { id: Id | null; name: string; differences: Difference[] }[]
  /** The names of the characters in `records`, some of whom only one history has. */
  names: Record<Id, string>
  unchanged: number
  questions: ShownQuestion[]
  skipped: readonly Skipped[]
  /** Requests that the first history did not meet. They will wait on the Desk. */
  deferred: { at: Hour; character: string; order: string; request: Request }[]
  /** Dice that players rolled for work that the new history no longer does. */
  unusedDice: {
    key: string
    at: Hour
    character: string
    purpose: string
    dice: string
    total: Answer
  }[]
}

function outcomesIn(state: Campaign, commits: readonly (readonly CampaignEvent[])[]): TimedEntry[] {
  return commits.flatMap((events) =>
    events.flatMap((event) =>
      event.type === 'entry' && !event.entry.bookkeeping
        ? { ...worded(state, event.entry), at: event.at }
        : [],
    ),
  )
}

/** The last commit that two lineages share, and the events of each since. A commit's id is above its parent's. */
async function sinceParting(
  history: History,
  ...heads: [number, number]
): Promise<{ shared: number; events: CampaignEvent[][][] }> {
  const sides = heads.map((head) => ({ head, events: [] as CampaignEvent[][] }))
  for (;;) {
    const [older, newer] = sides.toSorted((a, b) => a.head - b.head)
    if (!newer || older?.head === newer.head)
      return { shared: older?.head ?? 0, events: sides.map(({ events }) => events.reverse()) }
    const commit = await history.commit(newer.head)
    newer.events.push(await history.events(commit))
    newer.head = commit.parent ?? 0
  }
}

function newlyDeferred(first: Campaign, second: Campaign): ReplayPreview['deferred'] {
  const known = new Set(openRequests(first).map(({ open }) => open.key))
  return openRequests(second)
    .filter(({ open }) => !known.has(open.key))
    .map(({ order, open: { at, request } }) => ({
      at,
      character: nameOf(second, order.character),
      order: order.title,
      request,
    }))
}

function shownQuestion(
  question: ReplayQuestion,
  naming: Campaign,
  rulebook: Rulebook,
): ShownQuestion[] {
  const { key, at } = question
  if (question.kind !== 'conflict') {
    const { kind, order } = question
    return [{ kind, key, at, label: order.title, character: nameOf(naming, order.character) }]
  }
  const { kind, label, states } = question
  const { records, stock } = compareStates(states, rulebook)
  return records.length + stock.length > 0 ? [{ kind, key, at, label, differences: records }] : []
}

function unusedDice(
  { typed }: Replay,
  naming: Campaign,
  shared: Campaign,
  events: readonly (readonly CampaignEvent[])[],
): ReplayPreview['unusedDice'] {
  if (typed.length === 0) return []
  // Work that was under way when the histories parted may have had its dice already.
  const earlier = [...shared.orders.values()].flatMap(
    ({ work }) => work?.sealed?.rolls ?? work?.asking?.answers ?? [],
  )
  const rolls = [...earlier, ...events.flat().flatMap(rollsIn)]
  const rolled = new Map(rolls.map((roll) => [roll.key, roll]))
  // A die that the GM overruled was used, though it no longer counts.
  const isUsed = (key: string, total: Answer): boolean => {
    const { by, answer } = rolled.get(key) ?? {}
    return by === 'gm' || (by === 'player' && answer === total)
  }
  return typed.flatMap(({ at, character, roll: { key, purpose, dice, answer: total } }) =>
    isUsed(key, total)
      ? []
      : { key, at, character: nameOf(naming, character), purpose, dice, total },
  )
}

export async function replayPreview(
  { session, head }: GmReader,
  request: ReplayRequest,
): Promise<ReplayPreview> {
  const { history, rulebook } = session
  // A view reports no progress: that belongs to whatever command is running.
  const pace = async (work: LongWork<void>): Promise<void> => {
    while (!work.next().done) await session.host.breathe()
  }
  const replay = await replayOf(session, head, pace, request)
  const { label, accepted: state, skipped } = replay
  const first = await history.stateAt(replay.tip)
  const {
    shared,
    events: [before = [], kept = []],
  } = await sinceParting(history, replay.tip, replay.parent)
  const after = [...kept, ...replay.changes.map(({ events }) => events)]
  // Both histories are put in the same words, so that a rename is no difference.
  const naming = withNamesOf(state, first)
  const outcomes = compareOutcomes(
    outcomesIn(naming, before),
    outcomesIn(naming, after),
    replay.since,
  )

  const characters = [...groupedBy(outcomes.differences, ({ character }) => character)].map(
    ([id, differences]) => ({
      id,
      name: id === null ? 'The world' : nameOf(naming, id),
      differences,
    }),
  )
  const differences = compareStates([first, state], rulebook)
  const owners = differences.records.flatMap(({ character }) => character ?? [])
  return {
    label,
    answer: request.amendment && state.fixes.get(request.amendment.key)?.answer,
    until: state.now,
    calendars: [first.settings.calendar, state.settings.calendar],
    names: Object.fromEntries(owners.map((id) => [id, nameOf(naming, id)])),
    questions: replay.questions.flatMap((question) => shownQuestion(question, naming, rulebook)),
    unusedDice: unusedDice(replay, naming, await history.stateAt(shared), after),
    characters: characters.sort((a, b) => Number(!a.id) - Number(!b.id) || byName(a, b)),
    unchanged: outcomes.unchanged,
    ...differences,
    skipped,
    deferred: newlyDeferred(first, state),
  }
}
