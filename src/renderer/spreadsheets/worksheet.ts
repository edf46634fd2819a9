import { without } from 'es-toolkit'
import { computed, shallowReactive, type ComputedRef } from 'vue'
import type { StockKind } from '@shared/campaign/lot'
import * as sheets from '@shared/formats/spreadsheets'
import { useCampaign } from '../app/campaign'
import type { KnownNames } from '../stores/use-stock-names'

export interface Source {
  grids: sheets.Grid[]
  kind: sheets.SpreadsheetKind
  /** Whose the rows are that name no owner. */
  holder?: string
  context: sheets.ImportContext
  known: KnownNames
}

/** What the GM chose for all the worksheets at once. */
export interface Choices {
  merges: NonNullable<sheets.Corrections['merges']>
  kind: StockKind | undefined
  ruleSet: string
}

export interface Result extends Pick<
  sheets.Preview<unknown>,
  'columns' | 'flags' | 'skipped' | 'problem'
> {
  lots: sheets.ImportedLot[]
  /** The owners that an export lists without stock. */
  bare: sheets.OwnerInRow[]
  characters: sheets.CharacterToImport[]
  checks: sheets.TotalCheck[]
}

type Chosen = Partial<Pick<sheets.Layout, 'turned' | 'headerRow' | 'decimalMark'>>
type Corrections = Required<Omit<sheets.Corrections, 'merges'>>

const none: Corrections = { roles: [], cells: [], skipRows: [], keepRows: [] }

export interface Worksheet {
  /** No other worksheet of the file has it. */
  name: string
  isTab: boolean
  corrections: Readonly<Corrections>
  layout: ComputedRef<sheets.Layout>
  table: ComputedRef<sheets.Grid>
  /** The rows as they were read, before their units are made to agree with other worksheets'. */
  stock: ComputedRef<sheets.StockPreview | undefined>
  result: ComputedRef<Result>
  /** Why its columns need the GM's eye. */
  warning: ComputedRef<string | undefined>
  /** A row's filled cells, on one line. */
  textOf(row: number): string
  choose(changes: Chosen): void
  /** Adds to the corrections so far. */
  correct(more: Partial<Corrections>): void
  /** Reads a row that was passed over or left out. */
  keep(row: number): void
}

function nameOf({ name, note, format }: sheets.Grid, grids: sheets.Grid[]): string {
  if (grids.length === 1 || format === 'xlsx') return name
  if (!note) return 'Lists'
  const isShared =
    !name || name === 'Lists' || grids.filter((grid) => grid.name === name).length > 1
  return isShared ? `${name || 'Table'} (row ${note.line})` : name
}

/** One grid with the GM's corrections. `allStock` gives the rows of all that are to be imported. */
export function worksheetOf(
  grid: sheets.Grid,
  source: Source,
  choices: Choices,
  allStock: () => sheets.StockPreview['rows'],
): Worksheet {
  const campaign = useCampaign()
  const { kind, context, known } = source
  const chosen = shallowReactive<Chosen>({})
  const corrections = shallowReactive({ ...none })
  const fields = kind === 'characters' ? sheets.fieldLabels(context.ruleSets) : []
  const layout = computed(() => ({
    ...sheets.guessLayout(grid, kind, fields, chosen),
    decimalMark: chosen.decimalMark,
  }))

  const reading = computed(
    () => [grid, layout.value, { ...corrections, merges: choices.merges }] as const,
  )
  const stock = computed(() => (kind === 'stock' ? sheets.readStock(...reading.value) : undefined))

  function lotsRead(): sheets.Preview<sheets.SpreadsheetLot> {
    if (stock.value) {
      // A spread would work out the similar spellings, which are not wanted here.
      const { columns, skipped, problem } = stock.value
      return {
        columns,
        skipped,
        problem,
        similar: [],
        ...sheets.inOneUnit(stock.value, allStock()),
      }
    }
    return sheets.booksAsStock(sheets.readBooks(...reading.value))
  }

  const result = computed((): Result => {
    if (kind === 'characters') {
      const preview = sheets.readCharacters(...reading.value)
      const read = sheets.charactersFrom(preview, context, choices.ruleSet)
      return { ...preview, ...read, lots: [], bare: [], checks: [] }
    }
    const preview = lotsRead()
    const { calendar, today } = campaign
    const kindOf = (name: string): StockKind => choices.kind ?? known.kindOf(name)
    const { columns, skipped, problem } = preview
    const { lots, flags } = sheets.lotsFrom(preview, { calendar, today, kindOf })
    const bare = stock.value && sheets.bareOwnersIn(stock.value)
    return {
      columns,
      skipped,
      problem,
      flags: [...flags, ...(bare?.flags ?? [])],
      lots,
      bare: bare?.owners ?? [],
      characters: [],
      checks: stock.value?.totals.checks ?? [],
    }
  })

  const table = computed(() => sheets.tableOf(grid, layout.value))
  return {
    name: nameOf(grid, source.grids),
    isTab: grid.format === 'xlsx',
    stock,
    warning: computed(() => {
      if (grid.note?.passedOver && corrections.keepRows.length === 0) return undefined
      return (
        result.value.problem ?? (corrections.roles.length === 0 ? layout.value.doubt : undefined)
      )
    }),
    corrections,
    layout,
    table,
    result,
    textOf: (row) => sheets.rowAsText(table.value, row),
    choose(changes) {
      // Corrections name rows and columns, which trade places when the table is turned.
      if ('turned' in changes) Object.assign(corrections, none)
      Object.assign(chosen, changes)
    },
    correct({ roles = [], cells = [], skipRows = [], keepRows = [] }) {
      corrections.roles = [...corrections.roles, ...roles]
      corrections.cells = [...corrections.cells, ...cells]
      corrections.skipRows = [...corrections.skipRows, ...skipRows]
      corrections.keepRows = [...corrections.keepRows, ...keepRows]
    },
    keep(row) {
      if (corrections.skipRows.includes(row))
        corrections.skipRows = without(corrections.skipRows, row)
      else corrections.keepRows = [...corrections.keepRows, row]
    },
  }
}
