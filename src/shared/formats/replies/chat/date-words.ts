import { escapeRegExp, once, range } from 'es-toolkit'

// Discord prints its dates in the GM's own language, whatever the players write in.

const languages =
  'en de fr es pt it nl da nb sv fi pl cs hu ro lt tr el bg ru uk id vi th hi zh ja ko'.split(' ')

interface DateWords {
  /** Each month's number, from 1. */
  months: ReadonlyMap<string, number>
  /** 0 for "today" and 1 for "yesterday". */
  daysAgo: ReadonlyMap<string, number>
  /** Finds any of those, and the days of the week, in text that is in lower case. */
  pattern: RegExp
}

export const dateWords = once((): DateWords => {
  const months = new Map<string, number>()
  const daysAgo = new Map<string, number>()
  const weekdays: string[] = []
  for (const language of languages) {
    const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' })
    for (const ago of [0, 1]) daysAgo.set(relative.format(-ago, 'day').replace('’', "'"), ago)
    const format = new Intl.DateTimeFormat(language, { dateStyle: 'full', timeZone: 'UTC' })
    // In any year, the first days of the months fall on all seven days of the week.
    for (const at of range(12)) {
      for (const { type, value } of format.formatToParts(Date.UTC(2024, at))) {
        if (type === 'weekday') weekdays.push(value.toLowerCase())
        if (type === 'month' && !/\d/.test(value)) months.set(value.toLowerCase(), at + 1)
      }
    }
  }
  const all = [...months.keys(), ...daysAgo.keys(), ...weekdays].sort((a, b) => b.length - a.length)
  return { months, daysAgo, pattern: new RegExp(all.map(escapeRegExp).join('|'), 'gu') }
})
