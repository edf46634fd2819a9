import type { Effect } from '../campaign/step'
import { roll, type Procedure } from '../dice/procedure'
import type { Context } from '../engine/api/activity'
import { field } from '../forms/fields'
import { read } from '../forms/read'
import type { JsonObject } from '../json'
import {
  changesScore,
  consequenceFields,
  daysLostTo,
  effectsOf,
  lostTimeEffects,
} from './consequences'
import { drawFrom, outcomeTable, readOutcomeTable, rollsField, tableField } from './outcome-table'

const { kind } = consequenceFields
const tableOfEvents = tableField('rows', {
  label: 'Events',
  help: 'Paste a list, numbered or not.',
})

/** The form in which a GM says what can befall a holding. */
export const eventTableFields = {
  table: {
    ...tableOfEvents,
    placeholder: '1-3 A quiet week\n4-5 A rich customer\n6 Fire in the storeroom',
    required: true,
    check: (text: string, values: JsonObject): string | null =>
      readOutcomeTable(text).table?.byTotal
        ? 'These rows go by a check’s total, and an event has no check. Head them with plain dice that can roll them all.'
        : (tableOfEvents.check?.(text, values) ?? null),
  },
  chance: field.number({ label: 'Chance of an event', unit: '%', min: 1, max: 100, default: 100 }),
  rows: field.list({
    label: 'What its rows do',
    add: 'Add consequence',
    max: 50,
    of: {
      rolls: rollsField,
      ...consequenceFields,
      kind: { ...kind, options: kind.options.filter(({ value }) => !changesScore(value)) },
    },
  }),
}

/** Rolls whether anything befalls a holding, and what. */
export function* rollEvent(
  values: JsonObject,
  context: Context,
): Procedure<{ text: string; effects: Effect[] } | undefined> {
  const { table: pasted, chance, rows } = read(eventTableFields, values)
  const table = outcomeTable(pasted, rows)
  if (!table) return undefined
  if (chance < 100) {
    const options = { world: true, target: chance, under: true }
    if ((yield* roll('1d100', 'Chance of an event', options)) > chance) return undefined
  }
  const { text, consequences } = yield* drawFrom(table, 'Events', undefined)
  const reason = `Event at ${context.character.name}`
  const effects = yield* effectsOf(context, consequences, { reason, subject: '' })
  return { text, effects: [...effects, ...lostTimeEffects(context, daysLostTo(consequences))] }
}
