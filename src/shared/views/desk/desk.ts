import { sumBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Answered } from '../../campaign/entry'
import { goodName, goodOf } from '../../campaign/good'
import { freeOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { stepOf, type OpenRequest } from '../../campaign/order'
import { isPlayersMessage, type Alert } from '../../campaign/records'
import { hasDieFor, openRequests } from '../../campaign/requests'
import { nameOf, playerName } from '../../campaign/state'
import { progressToGoal } from '../../campaign/step'
import { statusesOf, type CharacterStatus } from '../../engine/schedule/status'
import { groupsOf } from '../../groups'
import { byName } from '../../words'
import type { Reader } from '../reader'

interface About {
  character: Id
  name: string
}

export interface DeskRequest extends About {
  player: string
  title: string
  open: OpenRequest
  /** The dice of this turn so far, which led to this request. */
  answers: readonly Answered[]
  /** A die for it has been entered since it was asked. */
  hasDie: boolean
}

export interface Desk {
  requests: DeskRequest[]
  /** `name` is the character's, or else the notice's own heading. */
  alerts: (Alert & { name: string; isMessage: boolean })[]
  people: (About & CharacterStatus & { points?: { done: number; goal: number; text?: string } })[]
  spoiling: {
    lot: Id
    name: string
    quantity: number
    unit?: string
    holder: Id
    holderName: string
    at: Hour
  }[]
  spoilingCount: number
  /** How many goals wait for a larger budget. */
  stoppedGoals: number
}

const mostSpoiling = 8

export function desk(reader: Reader): Desk {
  const { state, rulebook, calendar } = reader
  const about = (character: Id): About => ({ character, name: nameOf(state, character) })

  const soon = state.now + calendar.daysInWeek * calendar.hoursPerDay
  const lots = [...state.lots.values()]
    .flatMap((lot) => {
      const quantity = freeOf(state, lot)
      if (lot.spoils === null || lot.spoils > soon || quantity <= 0) return []
      const { id, holder } = lot
      const name = goodName(state, lot.good)
      const unit = goodOf(state, lot.good)?.unit
      const holderName = nameOf(state, holder)
      return { lot: id, name, quantity, ...(unit && { unit }), holder, holderName, at: lot.spoils }
    })
    .sort((a, b) => a.at - b.at)

  // Each watch's harvest is a lot of its own, but the Desk names only the day.
  const alike = groupsOf(lots, ({ holder, name, at }) => `${calendar.dayAt(at)} ${holder} ${name}`)
  const spoiling = alike.map((same) => ({
    ...same[0],
    quantity: sumBy(same, (lot) => lot.quantity),
  }))

  const people = [...statusesOf(state, rulebook)].map(([character, current]) => {
    const work = state.orders.get(current.order ?? '')?.work
    const goal = work && stepOf(work).goal
    return {
      ...about(character),
      ...current,
      ...(goal && {
        points: { done: work.points, goal, text: progressToGoal(stepOf(work), work.points) },
      }),
    }
  })
  // A holding may be there for its events or takings alone, so it needs no orders.
  const isWanted = ({ status, character }: Desk['people'][number]): boolean =>
    status !== 'retired' &&
    (status !== 'idle' || state.characters.get(character)?.role !== 'holding')
  return {
    requests: openRequests(state).map(({ order, open }) => ({
      ...about(order.character),
      player: playerName(state, order.character),
      title: order.title,
      open,
      answers: order.work?.asking?.answers ?? [],
      hasDie: hasDieFor(state, order.character, open),
    })),
    alerts: [...state.alerts.values()].map((alert) => ({
      ...alert,
      name: alert.heading ?? nameOf(state, alert.character ?? ''),
      isMessage: isPlayersMessage(alert),
    })),
    people: people.filter(isWanted).sort(byName),
    spoiling: spoiling.slice(0, mostSpoiling),
    spoilingCount: spoiling.length,
    stoppedGoals: [...state.goals.values()].filter(({ stopped }) => stopped).length,
  }
}
