import type { BatchPart } from '@shared/engine/commands'
import {
  characterParts,
  stockParts,
  type Flag,
  type CharacterToImport,
  type ImportedLot,
} from '@shared/formats/spreadsheets'
import { maxBy } from 'es-toolkit'
import { computed, shallowReactive, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { newId, useCampaign } from '../app/campaign'
import { useMoney, type ImportedMoney } from './use-money'
import { useOwners, type Owners } from './use-owners'
import { worksheetOf, type Choices, type Source, type Worksheet } from './worksheet'

export interface Doubt {
  sheet: Worksheet
  flag: Flag
}

interface Import {
  worksheets: Worksheet[]
  /** The one whose columns are on screen. */
  current: Ref<Worksheet>
  included: ComputedRef<Worksheet[]>
  /** The names of the worksheets to import. */
  picked: Ref<readonly string[]>
  choices: Choices
  lots: ComputedRef<ImportedLot[]>
  characters: ComputedRef<CharacterToImport[]>
  doubts: ComputedRef<Doubt[]>
  owners: Owners
  money: ImportedMoney
  parts(): BatchPart[]
}

export function useImport(source: Source): Import {
  const { overview } = useCampaign()
  const games = overview.ruleSets.filter(({ isOn }) => isOn)
  const ruleSet = (games.find(({ universal }) => !universal) ?? games[0])?.id ?? ''
  const choices = shallowReactive<Choices>({ merges: [], kind: undefined, ruleSet })
  const picked = shallowRef<readonly string[]>([])
  const included = computed((): Worksheet[] =>
    worksheets.filter(({ name }) => picked.value.includes(name)),
  )
  const allStock = computed(() => included.value.flatMap(({ stock }) => stock.value?.rows ?? []))
  const worksheets = source.grids.map((grid) =>
    worksheetOf(grid, source, choices, () => allStock.value),
  )
  const fullest = maxBy(worksheets, ({ layout, result }) =>
    layout.value.headerRow < 0 ? 0 : result.value.lots.length + result.value.characters.length,
  )
  if (!fullest) throw new Error('A file was read into no sheets')
  // A workbook's tabs may be copies of each other, but a note's tables and lists belong together.
  const isWhole = !fullest.isTab && source.kind === 'stock'
  // Any line can pass for a book or a character, so beside a table the lines wait to be picked.
  const tables = worksheets.filter(({ table }) => table.value.note)
  const chosen = isWhole ? worksheets : tables.length > 0 ? tables : [fullest]
  picked.value = chosen.map(({ name }) => name)
  const current = shallowRef(chosen.find(({ warning }) => warning.value) ?? chosen[0] ?? fullest)
  watch(
    picked,
    (names) => (current.value = worksheets.find(({ name }) => name === names.at(-1)) ?? fullest),
  )

  // Where a workbook has several tabs, each may be somebody's. The GM says whose.
  const read = computed(() => {
    const all = included.value.flatMap(({ name, isTab, result }) =>
      result.value.lots.map((lot) =>
        lot.owner || !isTab || worksheets.length === 1 ? lot : { ...lot, owner: name, isTab },
      ),
    )
    return isWhole && worksheets.length > 1 ? all.sort((a, b) => a.line - b.line) : all
  })
  const money = useMoney(read, source.known)
  const { lots } = money
  const characters = computed(() => included.value.flatMap(({ result }) => result.value.characters))
  const doubts = computed(() =>
    included.value.flatMap((sheet) => sheet.result.value.flags.map((flag) => ({ sheet, flag }))),
  )
  const bare = computed(() => included.value.flatMap(({ result }) => result.value.bare))
  const owners = useOwners(lots, bare, source, choices)

  function parts(): BatchPart[] {
    if (source.kind === 'characters') return characterParts(characters.value, source.context, newId)
    const spelt = lots.value.map((lot) => ({ ...lot, name: source.known.spelling(lot.name) }))
    const made = owners.parts()
    return [...money.parts(), ...made.parts, ...stockParts(spelt, made.holders)]
  }

  return {
    worksheets,
    current,
    included,
    picked,
    choices,
    lots,
    characters,
    doubts,
    owners,
    money,
    parts,
  }
}
