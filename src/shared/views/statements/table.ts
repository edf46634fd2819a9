import { once, uniqBy } from 'es-toolkit'
import { idOf, recordsIn } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { OpenRequest } from '../../campaign/order'
import { queueOf } from '../../campaign/state'
import type { Activity } from '../../engine/api/activity'
import { finish, type Pausing } from '../../finish'
import type { Offer, Player, Table, Worker } from '../../formats/replies/types'
import { statementsSentTo } from '../../journal/statement-marks'
import type { GmReader } from '../reader'
import { diceOutstanding, openRolls } from './dice'
import { offersFor } from './offers'
import { activePlayers, charactersOf } from './statements'

/** Names in the chat, each with its player, or with null for someone who plays nobody. */
export type Matches = Readonly<Record<string, Id | null>>

/** A character's queue. An order goes by the names of the offer that is like it, or else by its title. */
function queuedFor({ state }: GmReader, character: Character, offers: Offer[]): Offer[] {
  return queueOf(state, character).map(({ id, activity, title }) => ({
    names: [title.replace(/^\S+ ?/, '')].filter(Boolean),
    ...offers.find((offer) => offer.activity === activity && offer.title === title),
    key: id,
    activity,
    title,
  }))
}

/** Whether an activity makes ordinary things, and its form asks what. */
const makesAnyGood = ({ makes, fields }: Activity): boolean =>
  !!makes?.includes('goods') &&
  Object.values(fields).some((field) => field.kind === 'text' && field.required)

/** The campaign as the reader of replies needs it. `matches` go before those that it remembers. */
export function* tableOf(gm: GmReader, matches: Matches): Pausing<Table> {
  const { state, rulebook, session } = gm
  const speakers = Object.entries({
    ...Object.fromEntries([...state.speakers.values()].map(({ name, player }) => [name, player])),
    ...matches,
  })
  const namesOf = (wanted: Id | null): string[] =>
    speakers.flatMap(([name, player]) =>
      (player && idOf(state, 'players', player)) === wanted ? name : [],
    )
  const outstanding = yield* diceOutstanding(gm)
  const rolls = openRolls(state)
  const activitiesOf = (character: Character): Activity[] =>
    rulebook
      .activitiesFor(state, character)
      .filter((one) => !one.atTable && (one.isOffered?.(state) ?? true))
  const players: Player[] = []
  for (const { id, name } of activePlayers(state)) {
    const sent = statementsSentTo(session, id)
    const last = sent.at(-1)
    // A roll that holds the clock may share its hour with the statement. One that was put off may not.
    const isSinceStatement = ({ at, deferred }: OpenRequest): boolean =>
      !last || (deferred ? at > last.at : at >= last.at)
    // Once dice have been called for, a bare number is one of them, until the next statement.
    const isAsked = (character: Id): boolean =>
      rolls.some((roll) => roll.character === character && isSinceStatement(roll.open)) ||
      (outstanding.has(character) && state.heading !== null)
    const workers = charactersOf(state, id).map((character): Worker => {
      const listed = new Set(
        last?.options.filter((one) => one.character === character.id).map(({ offer }) => offer),
      )
      // Offers are slow to work out, and are needed only for the players who have written.
      const offers = once(() =>
        finish(offersFor(gm, character.id)).map((offer) =>
          listed.has(offer.key) ? { ...offer, isOwn: true } : offer,
        ),
      )
      const queue = once(() => queuedFor(gm, character, finish(offersFor(gm, character.id))))
      return {
        id: character.id,
        name: character.name,
        isStaff: !!character.role,
        activities: activitiesOf(character).map((one) => one.id),
        crafting: activitiesOf(character).find(makesAnyGood)?.id,
        get offers() {
          return offers()
        },
        get queue() {
          return queue()
        },
        diceWanted:
          outstanding.get(character.id) ??
          last?.dice.filter((one) => one.character === character.id) ??
          [],
        isAsked: isAsked(character.id),
      }
    })
    const sheets = sent.map((mark) => ({
      sent: mark.sent,
      options: mark.options.map((option, at) => ({ ...option, number: at + 1 })),
    }))
    players.push({ id, name, aliases: namesOf(id), workers, sheets })
  }
  const activities = uniqBy([...state.characters.values()], ({ ruleSet }) => ruleSet).flatMap(
    activitiesOf,
  )
  return {
    players,
    bystanders: namesOf(null),
    activities: uniqBy(activities, ({ id }) => id),
    goods: recordsIn(state, 'goods').map(({ name }) => name),
  }
}
