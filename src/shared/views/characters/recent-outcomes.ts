import type { Id } from '../../campaign/id'
import { newestEntries, shown, type ShownEntry } from '../journal/entries'
import type { Reader } from '../reader'

const recent = { days: 90, entries: 8 }

/** A character's last few outcomes, newest first. It looks back only so many days. */
export async function recentOutcomes(
  reader: Reader,
  { character }: { character: Id },
): Promise<{ days: number; entries: ShownEntry[] }> {
  const from = reader.state.now - recent.days * reader.calendar.hoursPerDay
  const { entries } = await newestEntries(
    reader,
    { characters: [character], from, outcomesOnly: true },
    recent.entries,
  )
  return { days: recent.days, entries: entries.map((dated) => shown(reader.state, dated)) }
}
