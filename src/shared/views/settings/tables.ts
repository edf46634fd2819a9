import type { OwnTable } from '../../campaign/records'
import type { DiceTable } from '../../dice/table'
import type { RuleSet } from '../../engine/api/rule-set'
import type { WordTable } from '../../engine/api/word-table'
import type { Reader } from '../reader'

export interface TableCard extends Pick<WordTable, 'id' | 'name' | 'standsInFor'> {
  ruleSet: string
  /** Where its results come from. The rows of a `rule` cannot be changed. */
  source: 'rule' | 'ours' | 'own' | 'asked'
}

export interface TableView extends TableCard, Pick<DiceTable<string>, 'dice' | 'rows'> {
  /** The GM's rows, which are kept while they choose to be asked. */
  own: OwnTable['rolled']
}

function tablesOf({ state }: Reader, ruleSet: RuleSet): TableView[] {
  const words = (ruleSet.wordTables ?? []).map((table): TableView => {
    const { ask = false, rolled: own = null } = state.tables.get(table.id) ?? {}
    const { id, name, standsInFor, dice, rows } = { ...table, ...own }
    const source = ask ? 'asked' : own ? 'own' : 'ours'
    return { id, name, standsInFor, dice, rows, ruleSet: ruleSet.name, source, own }
  })
  const rules = (ruleSet.tables ?? []).flatMap((table): TableView[] => {
    if (!table.words) return []
    const { id, name, dice } = table
    const rows = table.rows.map((row) => ({ ...row, result: table.words?.(row.result) ?? '' }))
    return [{ id, name, dice, rows, ruleSet: ruleSet.name, source: 'rule', own: null }]
  })
  return [...words, ...rules]
}

/** Every table in play, and the rows of the one that is chosen, or else of the first. */
export function tables(
  reader: Reader,
  args: { table?: string },
): { cards: TableCard[]; chosen?: TableView } {
  const all = reader.rulebook.inPlay(reader.state).flatMap((ruleSet) => tablesOf(reader, ruleSet))
  return {
    cards: all.map(({ id, name, standsInFor, ruleSet, source }) => ({
      id,
      name,
      standsInFor,
      ruleSet,
      source,
    })),
    chosen: all.find(({ id }) => id === args.table) ?? all[0],
  }
}
