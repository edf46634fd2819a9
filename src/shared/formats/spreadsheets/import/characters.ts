import { uniqBy } from 'es-toolkit'
import type { Character } from '../../../campaign/character'
import type { Id } from '../../../campaign/id'
import { textLimits } from '../../../campaign/inputs'
import type { PortableCharacter } from '../../../campaign/portable'
import type { BatchPart } from '../../../engine/commands'
import { labelledOptions } from '../../../forms/options'
import { readCell, type PlainField, type SheetFields } from '../../../forms/plain'
import type { Json, JsonObject } from '../../../json'
import { nameKey, sameName } from '../../../words'
import { isCharacterExport, type SheetValue, type SpreadsheetCharacter } from '../characters'
import { CHARACTER_COLUMNS, DATA, DICE_MODES } from '../export-columns'
import { idGiver, ruleSetCalled, type ImportContext } from './context'
import { portableIn, type FlagCell } from './lore'
import type { FieldLabel } from '../layout'
import { quoted } from '../quoted'
import { type Flag, type Preview } from '../reading'

export interface CharacterToImport {
  line: number
  name: string
  player: string
  game: SheetFields
  /** The character of that name whom the campaign already has. */
  known?: ImportContext['characters'][number]
  /** What goes on the sheet, in words. */
  values: string[]
  /** The headings of cells that this character's sheet has no place for. */
  unplaced: string[]
  sheet: JsonObject
  notes: string
  dice?: Character['dice']
  retired?: boolean
  portable: PortableCharacter
}

/** What every character has, whatever their game. */
const ownFields: PlainField[] = [
  {
    key: 'dice',
    label: CHARACTER_COLUMNS.dice,
    kind: 'choice',
    options: labelledOptions(DICE_MODES),
  },
  { key: 'retired', label: CHARACTER_COLUMNS.retired, kind: 'toggle' },
]

const portableLabels: readonly (string | undefined)[] = [
  CHARACTER_COLUMNS.conditions,
  CHARACTER_COLUMNS.secretConditions,
  CHARACTER_COLUMNS.lore,
  DATA,
]

/** A column stands for a label, so that one column can serve several rule sets. */
export function fieldLabels(ruleSets: readonly SheetFields[]): FieldLabel[] {
  const labels = [
    ...ruleSets.flatMap(({ fields }) => fields.map(({ label }) => label)),
    ...Object.values(CHARACTER_COLUMNS),
    DATA,
  ]
  return uniqBy(labels, nameKey).map((label) => ({ key: label, label }))
}

type Filled = Omit<CharacterToImport, 'line' | 'name' | 'player' | 'game' | 'known'>

/** Puts each of a row's cells in its place. Only an export's lists are read as conditions and lore. */
function filledFrom(
  { name, values: cells }: SpreadsheetCharacter,
  game: SheetFields,
  isExport: boolean,
  flag: FlagCell,
): Filled {
  const portable = isExport ? portableIn(cells, flag) : {}
  const sheet: Record<string, Json> = { ...portable.sheet }
  const own: Record<string, Json> = {}
  const [values, unplaced, remarks]: [string[], string[], string[]] = [[], [], []]
  for (const cell of cells) {
    const { label, field: wanted = '', text, number } = cell
    if (isExport && portableLabels.includes(wanted)) continue
    const field = [...game.fields, ...ownFields].find((each) => sameName(each.label, wanted))
    if (field && portable.sheet && Object.hasOwn(portable.sheet, field.key)) continue
    const reading = field && readCell(field, text, number)
    const isOwn = !!field && ownFields.includes(field)
    // In a GM's own sheet, "Dice" may well mean something else.
    if (!field || !reading || ('cause' in reading && isOwn && !isExport)) {
      const isNotes = wanted === CHARACTER_COLUMNS.notes
      remarks.push(isNotes ? text : `${label}: ${text}`)
      if (!isNotes) unplaced.push(label)
    } else if ('cause' in reading) {
      flag(cell, `${name} has ${quoted(text)}, but ${reading.cause}`, [...reading.fixes, ''])
    } else if (isOwn) {
      own[field.key] = reading.value
    } else {
      sheet[field.key] = reading.value
      values.push(`${field.label} ${text}`)
    }
  }
  const { dice, retired } = own as Pick<Filled, 'dice' | 'retired'>
  return { sheet, values, unplaced, notes: remarks.join('\n'), dice, retired, portable }
}

/**
 * A row whose name is already a character's changes that character, in its filled cells only.
 * `ruleSet` is for a new character whose row names none.
 */
export function charactersFrom(
  { rows, columns, flags: doubts }: Preview<SpreadsheetCharacter>,
  context: ImportContext,
  ruleSet: string,
): { characters: CharacterToImport[]; flags: Flag[] } {
  const flags = [...doubts]
  const present = new Map(context.characters.map((each) => [nameKey(each.name), each]))
  const isExport = isCharacterExport(columns)
  const characters = rows.flatMap(({ row, line, ...cells }): CharacterToImport[] => {
    const { name, player } = cells
    const flagged = flags.length
    const flag = (
      { column, text }: Pick<SheetValue, 'column' | 'text'>,
      cause: string,
      fixes: string[] = [],
    ): [] => {
      flags.push({ row, line, column, text, cause, fixes })
      return []
    }
    const cellOf = (role: 'name' | 'player' | 'ruleSet'): Pick<SheetValue, 'column' | 'text'> => ({
      column: columns.findIndex((each) => each.role === role),
      text: cells[role],
    })
    const long = (['name', 'player'] as const).find((role) => cells[role].length > textLimits.name)
    if (long)
      return flag(
        cellOf(long),
        `${quoted(cells[long])} has more than ${textLimits.name} characters.`,
      )

    const known = present.get(nameKey(name))
    const usual = context.ruleSets.find(({ id }) => id === (known?.ruleSet ?? ruleSet))
    const game = cells.ruleSet ? ruleSetCalled(cells.ruleSet, context.ruleSets) : usual
    if (known && usual && game !== usual && !known.isBlank) {
      const cause = `${name} already has a sheet for ${usual.name}, not ${quoted(cells.ruleSet)}.`
      return flag(cellOf('ruleSet'), cause, [usual.name])
    }
    if (!game) {
      const names = context.ruleSets.map((each) => each.name)
      return flag(cellOf('ruleSet'), `There is no rule set called ${quoted(cells.ruleSet)}.`, names)
    }
    const filled = filledFrom(cells, game, isExport, flag)
    return flags.length > flagged ? [] : [{ line, name, player, game, known, ...filled }]
  })
  return { characters, flags: flags.sort((a, b) => a.row - b.row) }
}

/** The parts of one batch. Lore comes last, since it may refer to any of the characters. */
export function characterParts(
  characters: readonly CharacterToImport[],
  context: ImportContext,
  newId: () => Id,
): BatchPart[] {
  const idFor = idGiver(context, newId)
  const [parts, later]: [BatchPart[], BatchPart[]] = [[], []]
  for (const { name, player, game, known, sheet, notes, dice, retired, portable } of characters) {
    const id = known?.id ?? idFor(portable.id)
    const names = portable.names?.filter(({ firstName }) => firstName) ?? []
    if (names.length > 0) parts.push({ type: 'names/import', input: { names } })
    if (known && known.ruleSet !== game.id)
      parts.push({ type: 'character/choose-game', input: { id, ruleSet: game.id } })
    // Notes that the GM has already written for a character stay.
    const changes = { sheet, dice, ...(player && { player }), ...(!known?.hasNotes && { notes }) }
    parts.push(
      known
        ? { type: 'character/edit', input: { id, ...changes } }
        : { id, type: 'character/add', input: { name, ruleSet: game.id, ...changes } },
    )
    if (retired !== undefined && retired !== !!known?.retired)
      parts.push({ type: 'characters/retire', input: { ids: [id], retired } })
    const { conditions = [], lore = [], orderCount = 0 } = portable
    if (portable.service || conditions.length + lore.length + orderCount > 0)
      later.push({ type: 'character/import', input: { ...portable, character: id } })
  }
  return [...parts, ...later]
}
