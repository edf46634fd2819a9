import { dateAt, type Hour } from '../../calendar'
import { nameIn } from '../../campaign/catalogue'
import { netChanges, type Change } from '../../campaign/changes'
import { absenceAt } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import { stepOf } from '../../campaign/order'
import { nameOf, queueOf } from '../../campaign/state'
import type { Recap, RecapSection } from '../../formats/recap/recap'
import { byName, listed } from '../../words'
import type { Reader } from '../reader'
import { storedEntries } from './entries'
import type { Addressed } from './news'
import type { Period } from './posted'
import { newItemTotals } from './recap-items'
import { recapLines } from './recap-lines'
import { asCorrected, movementTotals, reversed, sheetTotals } from './recap-totals'

function periodOf({ calendar }: Reader, from: Hour, to: Hour): string {
  const [first, last] = [dateAt(calendar, from), dateAt(calendar, to)]
  return first === last ? first : `${first} to ${last}`
}

/** Dates need their years once a recap spans a whole one. */
function spansYear({ calendar }: Reader, from: Hour, to: Hour): boolean {
  return to - from >= calendar.daysInYear * calendar.hoursPerDay
}

function doingNow(reader: Reader, id: Id): string | undefined {
  const { state } = reader
  const character = state.characters.get(id)
  if (!character || character.retired) return undefined
  const absence = absenceAt(character, state.now)
  if (absence) return `away until ${dateAt(reader.calendar, absence.to, 'short')}`
  const order = queueOf(state, character).find(({ work }) => work)
  if (!order?.work) return undefined
  const { goal, label } = stepOf(order.work)
  const step = order.title.includes(label) ? '' : ` for ${label}`
  return goal ? `${order.title}, at ${order.work.points} of ${goal}${step}` : order.title
}

/** The lines that go under one heading. */
interface Part {
  /** It is null for the party. */
  character: Id | null
  name: string
  /** It is for everyone whose news it is, and not only for those who have yet to hear it. */
  isForAll: boolean
  entries: Addressed[]
}

/**
 * A part for each character, by name, and one for the party. A player's own characters come first,
 * and then their hirelings and holdings. What only some of its players have yet to hear stands apart, under their names.
 */
function partsOf(
  { state }: Reader,
  entries: readonly Addressed[],
  characters: Iterable<Id> = [],
): Part[] {
  const parts = new Map<string, Part>()
  const partFor = (character: Id | null, onlyFor: readonly Id[] = []): Part => {
    const key = `${character} ${onlyFor.join(' ')}`
    let part = parts.get(key)
    if (!part) {
      const players = listed(onlyFor.map((player) => nameIn(state, 'players', player)))
      const subject = character === null ? 'The party' : nameOf(state, character)
      const name = players ? `${subject} (new to ${players})` : subject
      parts.set(key, (part = { character, name, isForAll: !players, entries: [] }))
    }
    return part
  }
  const own = new Set<Id | null>(characters)
  for (const character of own) partFor(character)
  for (const dated of entries) partFor(dated.entry.character, dated.onlyFor).entries.push(dated)
  const rankOf = ({ character }: Part): number =>
    character === null
      ? 2
      : Number(!own.has(character) && state.characters.has(character)) +
        (state.characters.get(character)?.role ? 0.5 : 0)
  return [...parts.values()].sort((a, b) => rankOf(a) - rankOf(b) || byName(a, b))
}

function changesIn(entries: readonly Addressed[]): Change[] {
  return entries.flatMap(({ entry }) => entry.changes ?? [])
}

function hasContent({ lines, totals, now }: RecapSection): boolean {
  return lines.length > 0 || totals.length > 0 || !!now
}

/** A recap of some entries, which are oldest first. Without `characters`, it is about them all. */
export function recapOf(
  reader: Reader,
  entries: readonly Addressed[],
  { from, to, characters }: Period & { characters?: readonly Id[] },
): Recap {
  const { state } = reader
  const reachesToday = to >= state.now
  const withYear = spansYear(reader, from, Math.min(to, state.now))
  const own = new Set(characters ?? state.characters.keys())
  const sections = partsOf(reader, entries, own).map((part): RecapSection => {
    const { character, name, isForAll } = part
    const changes = changesIn(part.entries)
    const net = netChanges(state, changes)
    const tellsNow = character !== null && own.has(character) && isForAll && reachesToday
    return {
      heading: name,
      lines: recapLines(reader, part.entries, withYear),
      totals: [
        ...movementTotals(state, net, character),
        ...newItemTotals(state, part.entries, net, character),
        ...sheetTotals(reader, changes, character, reachesToday),
      ],
      now: tellsNow ? doingNow(reader, character) : undefined,
    }
  })
  return {
    title: reader.name,
    period: periodOf(reader, from, Math.max(from, Math.min(to, state.now))),
    sections: sections.filter(hasContent),
  }
}

/** What was posted and no longer holds, what stands in its place, and how that changes each sheet. */
export function correctionOf(
  reader: Reader,
  withdrawn: readonly Addressed[],
  added: readonly Addressed[],
): Recap | null {
  const hours = [withdrawn[0], withdrawn.at(-1), added[0], added.at(-1)].flatMap(
    (dated) => dated?.at ?? [],
  )
  const [from, to] = [Math.min(...hours), Math.max(...hours)]
  const withYear = spansYear(reader, from, Math.max(to, reader.state.now))
  const isWithdrawn = new Set(withdrawn)
  const sections = partsOf(reader, [...withdrawn, ...added])
    .map(({ character, name, entries }): RecapSection => {
      const before = entries.filter((dated) => isWithdrawn.has(dated))
      const after = entries.filter((dated) => !isWithdrawn.has(dated))
      const changes = [...changesIn(before).reverse().flatMap(reversed), ...changesIn(after)]
      return {
        heading: name,
        lines: [
          ...recapLines(reader, before, withYear).map((line) => ({ ...line, withdrawn: true })),
          ...recapLines(reader, after, withYear),
        ],
        totals: [
          ...movementTotals(reader.state, changes, character, asCorrected),
          ...sheetTotals(reader, changes, character, false),
        ],
      }
    })
    .filter(hasContent)
  if (sections.length === 0) return null
  return { title: `${reader.name}: a correction`, period: periodOf(reader, from, to), sections }
}

/** All that has happened, as this reader may know it. */
export async function wholeRecap(reader: Reader): Promise<Recap> {
  const { began, now } = reader.state
  return recapOf(reader, await storedEntries(reader), { from: began, to: now })
}
