import { textLimits } from '../../../campaign/inputs'
import { portableCharacter, type PortableCharacter } from '../../../campaign/portable'
import { nameKey } from '../../../words'
import type { SheetValue } from '../characters'
import { CHARACTER_COLUMNS, DAMAGED_DATA, DATA, linesIn, readData } from '../export-columns'
import { quoted } from '../quoted'

type Conditions = NonNullable<PortableCharacter['conditions']>

/** Flags a cell, with texts that could replace it. */
export type FlagCell = (cell: SheetValue, cause: string, fixes: string[]) => void

/** Takes out of `known` the records that a cell still lists. Any other line is made by `create`, or flagged. */
function stillListed<Listed extends { line?: string }>(
  known: Listed[],
  cell: SheetValue | undefined,
  flag: FlagCell,
  create?: (line: string) => Listed | undefined,
): Listed[] {
  const lines = linesIn(cell?.text ?? '')
  return lines.flatMap((line) => {
    const at = known.findIndex((one) => one.line === line)
    const [found = create?.(line)] = at < 0 ? [] : known.splice(at, 1)
    if (found || !cell) return found ?? []
    const cause = `${quoted(line)} is not as it was exported. Enter it on the character’s page.`
    flag(cell, cause, [lines.filter((other) => other !== line).join('\n')])
    return []
  })
}

/** A bare name that was typed in is a condition that lasts until it is removed. */
function typedCondition(label: string): Conditions[number] | undefined {
  if (label.length > textLimits.name || /[(:]/.test(label)) return undefined
  return { id: `imported ${nameKey(label)}`, label, until: null }
}

/** A row's rules data, with the conditions and the lore that its readable cells still list. */
export function portableIn(cells: readonly SheetValue[], flag: FlagCell): PortableCharacter {
  const under = (label: string): SheetValue[] => cells.filter(({ field }) => field === label)
  const dataCells = under(DATA)
  const data = readData(portableCharacter, dataCells.map(({ text }) => text).join(''))
  if (!data) {
    for (const cell of dataCells) flag(cell, DAMAGED_DATA, [''])
    return {}
  }
  const unclaimed = [...(data.conditions ?? [])]
  const conditionsUnder = (label: string, secret: boolean): Conditions =>
    stillListed(unclaimed, under(label)[0], flag, typedCondition).map((condition) =>
      !condition.secret === !secret ? condition : { ...condition, secret },
    )
  const conditions = [
    ...conditionsUnder(CHARACTER_COLUMNS.conditions, false),
    ...conditionsUnder(CHARACTER_COLUMNS.secretConditions, true),
  ]
  const all = data.lore ?? []
  const listed = new Set(stillListed([...all], under(CHARACTER_COLUMNS.lore)[0], flag))
  return { ...data, conditions, lore: all.filter((one) => !one.line || listed.has(one)) }
}
