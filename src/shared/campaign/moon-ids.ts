import type { CalendarDefinition, MoonDefinition } from '../calendar/definition'
import { nameKey, sameName } from '../words'
import type { Id } from './id'

export function firstMoonId(name: string): Id {
  return `m:${nameKey(name)}`
}

/**
 * A calendar in which each moon has an id of its own. One that comes without, as from a file, takes
 * the id of the old moon with its name, so the orders that wait for it go on waiting.
 */
export function withMoonIds(
  calendar: CalendarDefinition,
  old: readonly MoonDefinition[] = [],
): CalendarDefinition {
  const given = new Set(calendar.moons.flatMap(({ id }) => id ?? []))
  const taken = new Set<Id>()
  const isFree = (id?: Id): boolean => id !== undefined && !given.has(id) && !taken.has(id)
  const newId = (name: string): Id => {
    let id = firstMoonId(name)
    while (!isFree(id) || old.some((moon) => moon.id === id)) id += '~'
    return id
  }
  const idFor = ({ id, name }: MoonDefinition): Id => {
    if (id && !taken.has(id)) return id
    const namesake = old.find((moon) => sameName(moon.name, name))?.id
    return namesake && isFree(namesake) ? namesake : newId(name)
  }
  const moons = calendar.moons.map((moon) => {
    const id = idFor(moon)
    taken.add(id)
    return { ...moon, id }
  })
  return { ...calendar, moons }
}
