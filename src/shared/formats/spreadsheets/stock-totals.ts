import { sumBy } from 'es-toolkit'
import { isCoin } from './coins'
import { withoutRoundingError } from './quantity'
import { measureOf } from './measures'

interface Total {
  name: string
  quantity: number
  lots: number
}

/** A total that the sheet states, beside the sum of what was read. */
export interface TotalCheck {
  row: number
  line: number
  column: number
  stated: number
  counted: number
  agrees: boolean
}

export interface StockTotals {
  quantity: number
  byOwner: Total[]
  byItem: Total[]
  checks: TotalCheck[]
  /** Undefined if the sheet states no total. */
  agree: boolean | undefined
}

interface Counted {
  owner: string
  name: string
  quantity: number
}

/** A total is often shown rounded, so it is compared to as many decimals as it has. */
export function agrees(stated: number, counted: number): boolean {
  const decimals = String(stated).split('.')[1]?.length ?? 0
  return Math.abs(stated - counted) <= (decimals < 2 ? 1e-6 : 0.5 * 10 ** -decimals + 1e-9)
}

export function totalsOf(lots: Counted[], checks: TotalCheck[]): StockTotals {
  const by = (key: 'owner' | 'name'): Total[] => {
    const totals = new Map<string, Total>()
    for (const lot of lots) {
      const total = totals.get(lot[key]) ?? { name: lot[key], quantity: 0, lots: 0 }
      total.quantity += lot.quantity
      total.lots += 1
      totals.set(total.name, total)
    }
    return [...totals.values()].map((total) => ({
      ...total,
      quantity: withoutRoundingError(total.quantity),
    }))
  }
  return {
    quantity: withoutRoundingError(sumBy(lots, (lot) => lot.quantity)),
    byOwner: by('owner'),
    byItem: by('name'),
    checks,
    agree: checks.length > 0 ? checks.every((check) => check.agrees) : undefined,
  }
}

/** Sums of amounts, kept apart by what they are measured in. */
type Sums = Map<string, { size: number; sum: number; isMixed: boolean }>

function addTo(sums: Sums, quantity: number, unit: string): void {
  const { system, size, isPortion } = measureOf(unit)
  const key = isPortion && !isCoin(unit) ? '' : system
  const before = sums.get(key) ?? { size, sum: 0, isMixed: false }
  sums.set(key, {
    size,
    sum: before.sum + quantity * size,
    isMixed: before.isMixed || before.size !== size,
  })
}

/** The sum in a total's own unit. A bare number cannot be the sum of 500 g and 2 kg. */
function sumIn(sums: Sums, unit: string): number | undefined {
  const { system, size, isPortion } = measureOf(unit)
  if (!isPortion || isCoin(unit)) {
    const own = sums.get(system)
    return own && own.sum / size
  }
  const all = [...sums.values()]
  return all.some(({ isMixed }) => isMixed) ? undefined : sumBy(all, (each) => each.sum / each.size)
}

/** Sums of one column so far, for its total rows to be checked against. */
export class RunningSums {
  private readonly all: Sums = new Map()
  private group: Sums = new Map()
  private readonly byOwner = new Map<string, Sums>()
  private lastLabel: string | undefined

  add(owner: string, quantity: number, unit: string): void {
    const own = this.byOwner.get(owner) ?? new Map()
    this.byOwner.set(owner, own)
    for (const sums of [this.all, this.group, own]) addTo(sums, quantity, unit)
  }

  has(owner: string): boolean {
    return this.byOwner.has(owner)
  }

  /**
   * The sum that a total row stands for, if there is one. A plain "Total" is of everything, unless
   * each group ends in one. `owner` is empty if the row names none.
   */
  meantBy(
    stated: { value: number; unit: string },
    owner: string,
    label: string,
  ): number | undefined {
    const { all, group } = this
    const own = owner ? this.byOwner.get(owner) : undefined
    const isOfGroup = /sub|sous|zwischen/.test(label)
    const mayBeOfGroup = label === this.lastLabel && !/grand|party|all|gesamt/.test(label)
    // The likeliest meaning comes first.
    let meant = mayBeOfGroup ? [all, group] : [all]
    if (isOfGroup) meant = [group, all]
    if (own) meant = [own, group]
    this.group = new Map()
    this.lastLabel = label
    const sums = meant.flatMap((each) => sumIn(each, stated.unit) ?? []).map(withoutRoundingError)
    return sums.find((sum) => agrees(stated.value, sum)) ?? sums[0]
  }
}
