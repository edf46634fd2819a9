import type { CalendarDefinition, Hour } from '../calendar'
import type { Character } from '../campaign/character'
import { usesEconomy } from '../campaign/economy'
import type { Id } from '../campaign/id'
import { usualTradeRulings, type TradeRulings } from '../campaign/market'
import { mainCoin, payable, type Currency } from '../campaign/money'
import { isRunning } from '../campaign/order'
import { openRequests } from '../campaign/requests'
import { playerName, playersIn, type Settings } from '../campaign/state'
import type { Rate } from '../engine/api/economy'
import type { Glossary } from '../glossary'
import { byName } from '../words'
import type { GmReader, Reader } from './reader'

/** What every screen needs: the clock, undo, and the names of things. */
export interface Overview {
  id: string
  name: string
  revision: number
  now: Hour
  began: Hour
  heading: Hour | null
  rewound: Settings['rewound']
  calendar: CalendarDefinition
  currency: Currency
  undo: string | null
  redo: string | null
  /** Requests that hold the clock, and those that were put off. */
  waiting: number
  deferred: number
  ruleSets: {
    id: string
    name: string
    summary: string
    isOn: boolean
    universal: boolean
    glossary: Glossary
  }[]
  hasPlaces: boolean
  hasGoals: boolean
  hasPrices: boolean
  usesEconomy: boolean
  trade: TradeRulings
  /** What the games in play charge for living and for hirelings, in the smallest coin. */
  rates: (Rate & { game: string })[]
  characters: (Pick<
    Character,
    'id' | 'name' | 'ruleSet' | 'retired' | 'role' | 'employer' | 'room'
  > & { player: string })[]
  /** Those who play a character, or played one that was removed. */
  players: { id: Id; name: string }[]
  /** The characters that were removed, whom the journal still tells of. */
  formerCharacters: { id: Id; name: string }[]
  stores: { id: Id; name: string }[]
  rooms: { id: Id; name: string }[]
}

function named(records: Map<Id, { id: Id; name: string }>): { id: Id; name: string }[] {
  return [...records.values()].map(({ id, name }) => ({ id, name })).sort(byName)
}

/** The part of the overview that tells nothing of the GM's commands. */
type SharedOverview = Omit<Overview, 'id' | 'revision' | 'undo' | 'redo'>

export async function overview(reader: GmReader): Promise<Overview> {
  const { record, head, history } = reader.session
  const redo = record.redo.at(-1)
  return {
    ...sharedOverview(reader),
    id: record.id,
    revision: record.revision,
    undo: head.undoTo === null ? null : head.label,
    redo: redo === undefined ? null : (await history.commit(redo)).label,
  }
}

export function sharedOverview({ name, state, rulebook, calendar }: Reader): SharedOverview {
  const requests = openRequests(state)
  const waiting = requests.filter(({ order }) => isRunning(order)).length
  const inPlay = rulebook.inPlay(state)
  const { currency } = state.settings
  return {
    name,
    now: state.now,
    began: state.began,
    heading: state.heading,
    rewound: state.settings.rewound,
    calendar: state.settings.calendar,
    currency,
    waiting,
    deferred: requests.length - waiting,
    ruleSets: rulebook.ruleSets.map((ruleSet) => ({
      id: ruleSet.id,
      name: ruleSet.name,
      summary: ruleSet.summary,
      isOn: inPlay.includes(ruleSet),
      universal: ruleSet.universal ?? false,
      glossary: ruleSet.glossary ?? {},
    })),
    hasGoals: state.goals.size > 0,
    hasPrices: [...state.goods.values()].some(({ price, removed }) => price && !removed),
    hasPlaces: inPlay.some((ruleSet) => ruleSet.places?.length),
    usesEconomy: usesEconomy(state),
    trade: state.settings.trade ?? usualTradeRulings,
    rates: inPlay.flatMap(({ name: game, economy }) =>
      (economy?.rates?.(calendar) ?? []).map((rate) => ({
        ...rate,
        game,
        amount: payable(currency, rate.amount * mainCoin(currency).worth),
      })),
    ),
    characters: [...state.characters.values()]
      .map(({ id, name, ruleSet, retired, role, employer, room }) => ({
        id,
        name,
        player: playerName(state, id),
        ruleSet,
        retired,
        ...(role && { role, employer, room }),
      }))
      .sort(byName),
    players: playersIn(state).map(({ id, name }) => ({ id, name })),
    formerCharacters: [...state.former]
      .flatMap(([id, { name, isCharacter }]) => (isCharacter ? { id, name } : []))
      .sort(byName),
    stores: named(state.stores),
    rooms: named(state.rooms),
  }
}
