import { once, sumBy } from 'es-toolkit'
import { branchesOf } from '../../../dice/branches'
import type { QuoteLine } from '../../../engine/api/activity'
import { formatNumber, percent } from '../../../words'
import { mineralTables, rollSize } from './deposits'

/** What a new vein may hold, worked out from the tables that digging rolls on. */
export const veinOdds = once((): readonly QuoteLine[] => {
  let oneIn = 1
  const minerals = mineralTables.map(({ name, rows }) => {
    oneIn *= rows.length
    return { label: name, value: `1 vein in ${formatNumber(oneIn)}, for each kind` }
  })
  const sizes = branchesOf(() => rollSize('', false))
  const mean = sumBy(sizes, ({ value, chance }) => value * chance)
  const most = Math.max(...sizes.map(({ value }) => value))
  const chanceOf = (size: number): number => sumBy(sizes, (b) => (b.value === size ? b.chance : 0))
  const ends = `${percent(chanceOf(1))} have 1, and 1 in ${formatNumber(Math.round(1 / chanceOf(most)))} has ${most}`
  return [
    ...minerals,
    { label: 'Vein size', value: `${formatNumber(mean)} squares on average; ${ends}` },
  ]
})
