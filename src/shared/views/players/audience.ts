import { uniq } from 'es-toolkit'
import { revelation, type Entry } from '../../campaign/entry'
import type { Id } from '../../campaign/id'
import { characterAmong, employerOf, playerOf, type Campaign } from '../../campaign/state'

/** Stands for the player of those whom nobody plays. Only a recap for everyone tells their news. */
const nobody = ''

/**
 * The players whose news something is. With each come the ids through which it concerns them:
 * those of their characters, and their own if it is news for the party.
 */
type Audience = ReadonlyMap<Id, readonly Id[]>

/** The player who is told of what a character does. */
function playerToldOf(state: Campaign, character: Id): Id {
  return playerOf(state, character) ?? nobody
}

function audienceOf(
  state: Campaign,
  characters: Iterable<Id>,
  players: Iterable<Id>,
): Map<Id, Id[]> {
  const audience = new Map([...players].map((player) => [player, [player]]))
  for (const character of characters) {
    const player = playerToldOf(state, character)
    audience.set(player, [...(audience.get(player) ?? []), character])
  }
  return audience
}

/** The players who have a character in play. */
function partyOf(state: Campaign): Id[] {
  const active = [...state.characters.values()].filter(({ retired }) => !retired)
  const players = uniq(active.map(({ id }) => playerToldOf(state, id))).filter(Boolean)
  return players.length > 0 ? players : [nobody]
}

/** Everyone who can have news, with every id through which it can concern them. */
export function wholeAudience(state: Campaign): Audience {
  const known = [...state.characters.keys(), ...state.former.keys()]
  const characters = uniq(known.filter((id) => characterAmong(state, id)))
  const players = characters.map((character) => playerToldOf(state, character))
  return audienceOf(state, characters, [...partyOf(state), ...players])
}

/**
 * Tells whose news a journal line is. A character's line is their player's, and also the news of
 * anyone whose stock or sheet it changed. A store's, or that of a store's hireling or holding, is
 * for those who may draw on it. Whatever is about nobody, and every secret that comes out, is for
 * the whole party.
 */
export function whoseNews(state: Campaign): (entry: Entry) => Audience {
  const party = partyOf(state)
  const known = new Map<string, Audience>()
  return ({ character, name, changes = [] }) => {
    const holders = uniq([...(character ? [character] : []), ...changes.map((one) => one.holder)])
    const key = `${name === revelation} ${character} ${holders.join(' ')}`
    const remembered = known.get(key)
    if (remembered) return remembered

    const characters = holders.filter((holder) => characterAmong(state, holder))
    const employer = character && employerOf(state, character)
    const stores = !character ? holders : employer && state.stores.has(employer) ? [employer] : []
    const users = stores.map((holder) => state.stores.get(holder)?.users ?? [])
    const isForParty =
      name === revelation || holders.length === 0 || users.some(({ length }) => length === 0)
    const drawing = users.flat().map((user) => playerToldOf(state, user))
    const audience = audienceOf(state, characters, isForParty ? party : drawing)
    if (audience.size > 1) audience.delete(nobody)
    known.set(key, audience)
    return audience
  }
}
