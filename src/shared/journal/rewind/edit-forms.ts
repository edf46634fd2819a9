import { mapValues, omit, pick } from 'es-toolkit'
import { recordOf } from '../../campaign/catalogue'
import { nextDay, type Schedule } from '../../campaign/recurring'
import type { Campaign } from '../../campaign/state'
import { usualTradeRulings } from '../../campaign/market'
import type { BatchPart } from '../../engine/commands'
import type { Intent } from '../../engine/orders/context'
import type { Game } from '../../engine/rulebook'
import { read } from '../../forms/read'
import type { JsonObject } from '../../json'

type InputOf<Type> = Extract<BatchPart, { type: Type }>['input']

/** How to read off a campaign what one command edits. */
export interface EditForm<Input = never> {
  /** The input that would leave the record as it is. There is none if the record does not exist. */
  read(game: Game, input: Input): object | undefined
  /** The command's input, where `read` gives it in another shape. */
  write?(form: JsonObject, input: Input): object
}

/** The values that a command names, for one that may name only some. */
function named(values: object, given: object = {}): object {
  return pick(values as JsonObject, Object.keys(given))
}

/** An input belongs to its activity, so the two are merged as one thing of that kind. */
export function orderForm({ activity, input, terms }: Intent): object {
  return { task: { kind: activity, input }, terms }
}

function scheduleForm(state: Campaign, schedule: Schedule | null): object {
  return schedule ? { every: schedule.every, next: nextDay(state, schedule) } : {}
}

const blankGood = { unit: '', description: '', effects: [], keepsDays: 'by-rules', price: 0 }

/** Every command that sets some of a record's values. One that is left out here overwrites them all. */
export const editForms: { [Type in BatchPart['type']]?: EditForm<InputOf<Type>> } = {
  'order/edit': {
    read({ state }, { id }) {
      const order = state.orders.get(id)
      return order && orderForm(order)
    },
    write({ task, terms }, { id, afresh }) {
      const { kind: activity, input } = task as JsonObject
      return { id, activity, input, terms, afresh }
    },
  },
  'character/edit': {
    read({ state }, input) {
      const character = state.characters.get(input.id)
      if (!character) return undefined
      const sheet = named(character.sheet, input.sheet)
      return named(
        {
          role: null,
          employer: null,
          room: null,
          ...character,
          player: character.player ?? '',
          sheet,
        },
        input,
      )
    },
  },
  'place/save': {
    read({ state }, { id = '', values }) {
      const place = state.places.get(id)
      return place && { id, kind: place.kind, name: place.name, values: named(place.data, values) }
    },
  },
  'design/save': {
    read({ state }, { id = '' }) {
      const design = state.designs.get(id)
      return design && pick(design, ['id', 'ruleSet', 'values'])
    },
  },
  'good/save': {
    read({ state, rulebook }, input) {
      const good = recordOf(state, 'goods', input.good)
      if (!good) return undefined
      const traits = mapValues(input.traits ?? {}, (given, id) => {
        const guessed = rulebook.ruleSet(id).traits?.guess(good.firstName ?? good.name)
        return named({ ...guessed, ...good.traits?.[id] }, given)
      })
      return named({ ...blankGood, ...good, good: good.id, traits }, input)
    },
  },
  'catalogue/rename': {
    read({ state }, input) {
      const record = recordOf(state, input.catalogue, input.id)
      return record && { ...input, name: record.name }
    },
  },
  'goal/edit': {
    read({ state }, { id }) {
      const goal = state.goals.get(id)
      return goal && pick(goal, ['id', 'quantity', 'budget'])
    },
  },
  'store/save': { read: ({ state }, { id = '' }) => state.stores.get(id) },
  'market/save': {
    read({ state }, { id = '' }) {
      const market = state.markets.get(id)
      if (!market) return undefined
      // Wares go by their goods, so that each line is merged by itself.
      const wares = market.wares.map(({ good, price, supply }) => [
        good,
        { good, price, most: supply?.most },
      ])
      return {
        id,
        name: market.name,
        restockDays: market.restock?.days ?? null,
        wares: Object.fromEntries(wares),
      }
    },
    write: (form) => ({ ...form, wares: Object.values(form.wares as JsonObject) }),
  },
  'trade/rulings': { read: ({ state }) => state.settings.trade ?? usualTradeRulings },
  'room/save': { read: ({ state }, { id = '' }) => state.rooms.get(id) },
  'note/save': {
    read({ state }, { id = '' }) {
      const note = state.notes.get(id)
      return note && { ...omit(note, ['stopsAfter']), stopsClock: note.stopsAfter !== undefined }
    },
  },
  'upkeep/save': {
    read({ state }, { id = '' }) {
      const upkeep = state.upkeep.get(id)
      if (!upkeep) return undefined
      return {
        ...omit(upkeep, ['schedule', 'arrears', 'count']),
        ...scheduleForm(state, upkeep.schedule),
      }
    },
  },
  'commission/save': {
    read({ state }, { id = '' }) {
      const commission = state.commissions.get(id)
      return commission && omit(commission, ['stage'])
    },
  },
  'event-table/save': {
    read({ state }, { id }) {
      const table = state.eventTables.get(id)
      return table && { id, values: table.values, ...scheduleForm(state, table.schedule) }
    },
  },
  'session/save': { read: ({ state }, { id = '' }) => state.sessions.get(id) },
  'journal/edit': {
    read({ state }, { id }) {
      const note = state.journalNotes.get(id)
      if (!note || note.removed) return undefined
      return {
        ...pick(note, ['id', 'title', 'detail', 'secret']),
        character: note.character ?? undefined,
      }
    },
  },
  'table/set': {
    read: ({ state }, { id }) => state.tables.get(id) ?? { id, ask: false, rolled: null },
  },
  'rulings/set': {
    read({ state, rulebook }, { ruleSet, values }) {
      const all = read(rulebook.ruleSet(ruleSet).rulings, state.rulings.get(ruleSet)?.values ?? {})
      return { ruleSet, values: named(all, values) }
    },
  },
  'campaign/rule-sets': { read: ({ state }) => ({ ruleSets: state.settings.ruleSets }) },
  'calendar/edit': {
    // The command works the offset out afresh, so that today keeps its date.
    read: ({ state }) => ({ ...state.settings.calendar, epochOffset: 0 }),
    write: (definition, { keepNoteDates }) => ({ definition, keepNoteDates }),
  },
}
