import { uniq } from 'es-toolkit'
import type { CalendarDefinition, EraDefinition } from './definition'
import { erasOf } from './eras'
import { keyOf, monthLabelsOf } from './names'

/** One way to take a typed date: a month or leap day, and what stands around it. */
export interface Reading {
  label: string
  month: number
  leapDay?: string
  /** The numbers on each side of the name, as typed ("3rd"). */
  before: string[]
  after: string[]
  weekday?: string
  /** The weekday stands after the month, as it seldom does. */
  weekdayLast: boolean
  /** The eras that the typed era name could mean. */
  eras: EraDefinition[]
  /** It says "before" and the first era's name. */
  isBeforeEras: boolean
  /** It has the suffix that years outside every era are printed with. */
  hasSuffix: boolean
}

const fillerWords = new Set(['the', 'of', 'on', 'in', 'day', 'year'])
const numberStart = /^-?\d/

/** "Hammer (Deepwinter)" answers to either name, and "The Thaw" to "Thaw". */
function aliasesOf(...names: (string | undefined)[]): string[] {
  const keys = names.flatMap((name = '') => [name, ...name.split(/[()]| [-–/] /)]).map(keyOf)
  return uniq(keys.flatMap((key) => [key, key.replace(/^the /, '')])).filter((key) =>
    /[^\d -]/.test(key),
  )
}

/** Takes the longest of the names out of the text, if any is there. */
function take(text: string, keys: string[]): [string, string | undefined] {
  const found = keys.filter((key) => text.includes(` ${key} `)).sort((a, b) => b.length - a.length)
  return found[0] ? [text.replace(` ${found[0]} `, ' '), found[0]] : [text, undefined]
}

export const weekdaysOf = ({ weekdays, months }: CalendarDefinition): string[] =>
  uniq([...weekdays, ...months.flatMap((month) => month.weekdays ?? [])])

/** Makes a function that gives the best-fitting readings of a date's tokens. */
export function readerOf(definition: CalendarDefinition): (tokens: string[]) => Reading[] {
  const { months, leapDays, eras, yearPrefix, yearSuffix } = definition
  const labels = monthLabelsOf(definition)
  const targets = [
    ...months.map(({ name, short }, month) => {
      const { full = name, short: printed } = labels[month] ?? {}
      return { label: full, month, leapDay: undefined, keys: aliasesOf(full, printed, name, short) }
    }),
    ...leapDays
      .filter(({ name, month, days = 1 }) => days > 0 && name !== months[month]?.name)
      .map(({ name, month }) => ({ label: name, month, leapDay: name, keys: aliasesOf(name) })),
  ]
  const weekdays = weekdaysOf(definition).filter((name) => !numberStart.test(name))
  const titles = [...weekdays, ...leapDays.map((leap) => leap.name)].map(keyOf).filter(Boolean)
  // "D.R." is typed as often as "DR".
  const spellings = (...names: (string | undefined)[]): string[] =>
    aliasesOf(...names).flatMap((key) =>
      key.length > 5 ? [key] : [key, key.replaceAll(' ', ''), [...key].join(' ')],
    )
  const eraKeys = eras.map((era) => spellings(era.name, era.short))
  // "Before Christ" may be an era of its own, beside one called "Christ".
  const [firstEra] = erasOf(definition).all
  const earlyKeys = (firstEra?.from ? spellings(firstEra.name, firstEra.short) : [])
    .map((key) => `before ${key}`)
    .filter((key) => !eraKeys.flat().includes(key))

  function readAround(
    left: string[],
    right: string[],
  ): Omit<Reading, 'label' | 'month'> | undefined {
    const [untitled, title] = take(` ${left.join(' ')} `, titles)
    const [whole, earlyKey] = take(`${untitled}| ${right.join(' ')} `, earlyKeys)
    const [undated, eraKey] = take(whole, eraKeys.flat())
    const [unsuffixed, suffix] = take(undated, spellings(yearSuffix))
    const [rest] = take(unsuffixed, spellings(yearPrefix))
    let weekday = weekdays.find((name) => keyOf(name) === title)
    let weekdayLast = false
    const sides: string[][] = []
    for (const side of rest.split('|')) {
      const words = side.split(' ').filter((word) => word && !fillerWords.has(word))
      for (const word of words.filter((each) => !numberStart.test(each))) {
        const named = weekdays.filter((name) => word.length > 2 && keyOf(name).startsWith(word))
        if (weekday || named.length !== 1) return undefined
        weekday = named[0]
        weekdayLast = sides.length > 0
      }
      sides.push(words.filter((word) => numberStart.test(word)))
    }
    const [before = [], after = []] = sides
    if (before.length + after.length > 2) return undefined
    const named = eras.filter((_, index) => eraKey && eraKeys[index]?.includes(eraKey))
    return {
      before,
      after,
      weekday,
      weekdayLast,
      eras: named,
      isBeforeEras: !!earlyKey,
      hasSuffix: !!suffix,
    }
  }

  return (tokens) => {
    let best = 0
    let readings: Reading[] = []
    for (let from = 0; from < tokens.length; from++) {
      for (let to = from + 1; to <= tokens.length; to++) {
        const typed = tokens.slice(from, to).join(' ')
        const abbreviates = typed.length > 1 && !/\d$/.test(typed) && !fillerWords.has(typed)
        for (const { keys, ...target } of targets) {
          const exact = keys.some((key) => key.replaceAll(' ', '') === typed.replaceAll(' ', ''))
          if (!exact && !(abbreviates && keys.some((key) => key.startsWith(typed)))) continue
          const around = readAround(tokens.slice(0, from), tokens.slice(to))
          if (!around) continue
          // Longer names win, then whole names over their beginnings.
          const fit = around.weekdayLast ? 1 : typed.length * 2 + (exact ? 1 : 0)
          if (fit < best) continue
          if (fit > best) readings = []
          best = fit
          readings.push({ ...target, ...around })
        }
      }
    }
    return readings
  }
}
