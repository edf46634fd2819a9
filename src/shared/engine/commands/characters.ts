import type { Character } from '../../campaign/character'
import { lotsOf, purseOf } from '../../campaign/holdings'
import { id, name, note, reference, values } from '../../campaign/inputs'
import { z } from '../../schema'
import { counted } from '../../words'
import type { RuleSet } from '../api/rule-set'
import type { Draft } from '../draft'
import { settle } from '../orders/effects'
import { abandonWorkOn } from '../orders/interrupt'
import { ordersWithHelpers, releaseFromWork, retire } from '../orders/release'
import { replacing, reviseCampaign } from '../references/campaign'
import { acceptForm } from '../references/enter'
import { followCharacterInMagic } from '../references/magic'
import { playerFor } from '../references/players'
import { byRank } from '../schedule/choose'
import { take } from '../stock/lots'
import { transfer } from '../stock/purses'
import { followService } from '../upkeep/service'
import { checkName, command, drop } from './command'
import { acceptService, serviceSchema } from './retainers'

export const characterIds = z
  .array(id)
  .min(1, 'Choose someone.')
  .max(5000, 'Choose at most 5,000 characters.')

/** Names one character, or counts several: "Mira", or "3 characters". */
export function whoIs(draft: Draft, ids: readonly string[]): string {
  const [first] = ids
  return first && ids.length === 1 ? draft.character(first).name : counted(ids.length, 'character')
}

export function changeCharacter(
  draft: Draft,
  characterId: string,
  changes: Partial<Character>,
): void {
  draft.emit({ type: 'character', id: draft.character(characterId).id, changes })
}

const lastRanks = new WeakMap<Draft, number>()

/** A rank behind everyone's. The others are looked through once, however many a command adds. */
function nextRank(draft: Draft): number {
  const rank = (lastRanks.get(draft) ?? byRank(draft.state).at(-1)?.rank ?? 0) + 1
  lastRanks.set(draft, rank)
  return rank
}

/** Brings a rule set into play, if it is not yet. */
export function turnOn(draft: Draft, ruleSet: RuleSet): void {
  const { state, rulebook } = draft
  if (rulebook.inPlay(state).includes(ruleSet)) return
  draft.emit({ type: 'settings', changes: { ruleSets: [...state.settings.ruleSets, ruleSet.id] } })
}

const dice = z.enum(['app', 'real'])
const playerInput = reference.or(z.string().trim().max(0))

export const characterCommands = {
  'character/add': command(
    z.object({
      name,
      ruleSet: id,
      /** A player's name, or their id. */
      player: playerInput.default(''),
      notes: note.default(''),
      dice: dice.default('app'),
      sheet: values.default({}),
      ...serviceSchema.shape,
    }),
    (draft, { role, employer, room, ...input }) => {
      const { state, rulebook } = draft
      const ruleSet = rulebook.ruleSet(input.ruleSet)
      checkName(state.characters, input, 'a character')
      turnOn(draft, ruleSet)
      const { trade } = ruleSet.economy ?? {}
      if (trade && state.characters.size === 0 && !state.settings.trade)
        draft.emit({ type: 'settings', changes: { trade } })
      const record: Character = {
        ...input,
        ...acceptService(state, { role, employer, room }),
        id: draft.newId(),
        player: role ? null : playerFor(draft, input.player),
        sheet: acceptForm(draft, ruleSet.sheet, input.sheet, { prefix: 'sheet.' }),
        conditions: [],
        lore: [],
        prerolled: [],
        rank: nextRank(draft),
        retired: false,
        absences: [],
        queue: [],
        stopped: null,
        orderCount: 0,
        actionCount: 0,
      }
      draft.emit({ type: 'saved', shelf: 'characters', record })
      settle(draft, record.id)
      return `Add ${record.name}`
    },
  ),

  /** Send only what changed, so that a replay does not put back an old wound. */
  'character/edit': command(
    z
      .object({
        id,
        name,
        player: playerInput,
        notes: note,
        dice,
        sheet: values,
        ...serviceSchema.shape,
      })
      .partial()
      .required({ id: true }),
    (draft, { id: characterId, sheet, player, role, employer, room, ...details }) => {
      const character = draft.character(characterId)
      checkName(draft.state.characters, { ...character, ...details }, 'a character')
      const service = acceptService(draft.state, { role, employer, room }, character)
      const changes: Partial<Character> = { ...details, ...service }
      if (service.employer) changes.player = null
      else if (player !== undefined) changes.player = playerFor(draft, player, character)
      if (sheet) {
        const fields = draft.rulebook.ruleSet(character.ruleSet).sheet
        const wanted = { ...character.sheet, ...sheet }
        changes.sheet = acceptForm(draft, fields, wanted, { prefix: 'sheet.', character })
      }
      changeCharacter(draft, characterId, changes)
      if (changes.name && changes.name !== character.name) {
        followCharacterInMagic(draft, characterId, changes.name)
      }
      followService(draft, character)
      settle(draft, characterId)
      return `Edit ${character.name}`
    },
  ),

  'characters/retire': command(
    z.object({ ids: characterIds, retired: z.boolean().default(true) }),
    function* (draft, { ids, retired }) {
      const helped = ordersWithHelpers(draft)
      for (const [at, characterId] of ids.entries()) {
        if (retired) retire(draft, characterId, helped)
        else changeCharacter(draft, characterId, { retired, stopped: null })
        yield at / ids.length
      }
      return `${retired ? 'Retire' : 'Bring back'} ${whoIs(draft, ids)}`
    },
  ),

  'character/remove': command(z.object({ id }), (draft, input) => {
    const character = draft.character(input.id)
    releaseFromWork(draft, character)
    const lots = lotsOf(draft.state, character.id)
    const gone = replacing(
      ['characters', 'holders', 'recipients', 'lots'],
      [character.id, ...lots.map(({ id }) => id)],
    )
    reviseCampaign(draft, gone, `${character.name} was removed`)
    const reason = `Left with ${character.name}`
    for (const lot of lotsOf(draft.state, character.id)) {
      take(draft, lot, lot.quantity, reason)
      abandonWorkOn(draft, lot.id)
    }
    transfer(draft, purseOf(draft.state, character.id), reason, {
      cause: 'entered',
      from: character.id,
    })
    followCharacterInMagic(draft, character.id, null)
    drop(draft, 'characters', character.id, 'character')
    return `Remove ${character.name}`
  }),

  /** Puts one character just ahead of another for rooms and stock; ahead of no one is last. */
  'character/put-first': command(z.object({ id, before: id.nullable() }), (draft, input) => {
    const first = draft.character(input.id)
    const second = input.before === null ? undefined : draft.character(input.before)
    const others = byRank(draft.state).filter((other) => other !== first)
    const place = second ? Math.max(0, others.indexOf(second)) : others.length
    others.toSpliced(place, 0, first).forEach((character, at) => {
      if (character.rank !== at + 1) changeCharacter(draft, character.id, { rank: at + 1 })
    })
    return `Put ${first.name} ${second ? `before ${second.name}` : 'last'}`
  }),

  'queues/restart': command(z.object({ characters: characterIds }), (draft, { characters }) => {
    for (const characterId of characters) changeCharacter(draft, characterId, { stopped: null })
    return `Restart the queue of ${whoIs(draft, characters)}`
  }),
}
