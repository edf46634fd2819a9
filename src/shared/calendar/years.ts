import QuickLRU from 'quick-lru'
import { mod, withoutMinusZero } from './arithmetic'
import { cycleOf, type CalendarDefinition, type YearRule } from './definition'
import { layOutYear, movesWeek, type YearLayout } from './layout'

/** Years by the number that leap rules know them by, placed in time that does not grow with it. */
interface Years {
  ruleYearOf(year: number): number
  writtenYearOf(ruleYear: number): number
  layoutOf(ruleYear: number): YearLayout
  /** Days from the start of rule year 0 to the start of this one. */
  daysBefore(ruleYear: number): number
  weekdaysBefore(ruleYear: number): number
  yearAt(days: number): number
}

const layoutsKept = 2000

/** A flag for each year of the cycle. */
function yearsMatching(rule: YearRule, cycle: number): Uint8Array {
  const flags = new Uint8Array(cycle)
  for (const { every, offset = 0, skip } of rule.toReversed())
    for (let year = mod(offset, every); year < cycle; year += every) flags[year] = skip ? 0 : 1
  return flags
}

/** Running totals of days, and of days that use up a weekday, over one cycle of the rules. */
function totalsOver(definition: CalendarDefinition, cycle: number): [Float64Array, Float64Array] {
  const days = new Float64Array(cycle + 1)
  const weekdays = new Float64Array(cycle + 1)
  const add = (count: number, inWeek: boolean, a?: Uint8Array, b?: Uint8Array): void => {
    for (let year = 0; year < cycle; year++) {
      if (a?.[year] === 0 || b?.[year] === 0) continue
      days[year + 1] = (days[year + 1] ?? 0) + count
      if (inWeek) weekdays[year + 1] = (weekdays[year + 1] ?? 0) + count
    }
  }
  definition.months.forEach((month, index) => {
    const occurs = month.years && yearsMatching(month.years, cycle)
    add(month.days, movesWeek(month), occurs)
    for (const leap of definition.leapDays) {
      if (leap.month !== index) continue
      const inWeek = movesWeek(month) && leap.after === undefined
      add(leap.days ?? 1, inWeek, occurs, yearsMatching(leap.years, cycle))
    }
  })
  for (const totals of [days, weekdays])
    for (let year = 1; year <= cycle; year++)
      totals[year] = (totals[year] ?? 0) + (totals[year - 1] ?? 0)
  return [days, weekdays]
}

export function yearsOf(definition: CalendarDefinition): Years {
  const cycle = cycleOf(definition)
  const [days, weekdays] = totalsOver(definition, cycle)
  const meanLength = (days[cycle] ?? 0) / cycle
  const shifted = !definition.yearZero && !definition.rulesUseWrittenYear
  const ruleYearOf = (year: number): number => (shifted && year < 0 ? year + 1 : year)

  // Years that break the cycle: those an era cuts short, and a year zero that rules pass over.
  const broken = new Map<number, YearLayout>()
  if (!definition.yearZero && !shifted) broken.set(0, { months: [], length: 0, weekLength: 0 })
  for (const { from, endsYear } of definition.eras) {
    if (!from || !endsYear) continue
    const year = ruleYearOf(from.year)
    const layout = layOutYear(definition, year, from)
    if (layout.length < (broken.get(year)?.length ?? Infinity)) broken.set(year, layout)
  }
  const losses = [...broken].map(([year, kept]) => {
    const { length, weekLength } = layOutYear(definition, year)
    return { year, days: length - kept.length, weekdays: weekLength - kept.weekLength }
  })

  function total(totals: Float64Array, year: number): number {
    const cycles = Math.floor(year / cycle)
    return cycles * (totals[cycle] ?? 0) + (totals[year - cycles * cycle] ?? 0)
  }

  function daysBefore(year: number): number {
    let count = total(days, year)
    for (const loss of losses) if (loss.year < year) count -= loss.days
    return count
  }

  const layouts = new QuickLRU<number, YearLayout>({ maxSize: layoutsKept })
  return {
    ruleYearOf,
    writtenYearOf: (year) => (shifted && year <= 0 ? year - 1 : year),
    daysBefore,
    weekdaysBefore(year) {
      let count = total(weekdays, year)
      for (const loss of losses) if (loss.year < year) count -= loss.weekdays
      return count
    },
    layoutOf(year) {
      const place = mod(year, cycle)
      let layout = (losses.length > 0 ? broken.get(year) : undefined) ?? layouts.get(place)
      if (!layout) layouts.set(place, (layout = layOutYear(definition, place)))
      return layout
    },
    yearAt(count) {
      let year = withoutMinusZero(Math.floor(count / meanLength))
      while (daysBefore(year) > count) year--
      while (daysBefore(year + 1) <= count) year++
      return year
    },
  }
}
