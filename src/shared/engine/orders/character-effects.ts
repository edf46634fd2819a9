import type { Change } from '../../campaign/changes'
import type { Character, Lore } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { Effect } from '../../campaign/step'
import { read, withinBounds } from '../../forms/read'
import { patchBetween, sameJson, type JsonObject } from '../../json'
import { valueAfter } from '../api/scores'
import { Draft } from '../draft'
import { enterByRule } from '../references/enter'
import { rewriteLore } from '../references/records'

/** Stores a line of lore as what sets it apart from the line that it replaces. Without one, it is forgotten. */
export function setLore(draft: Draft, character: Id, id: string, lore: Lore | undefined): void {
  const before = draft.character(character).lore.find((other) => other.id === id)
  if (sameJson(before, lore)) return
  draft.emit({
    type: 'lore',
    character,
    id,
    ...(lore && { patch: patchBetween(before ?? { id }, lore) }),
  })
}

function changeSheet(draft: Draft, character: Character, wanted: JsonObject): Change[] {
  const fields = draft.rulebook.ruleSet(character.ruleSet).sheet
  const before: JsonObject = read(fields, character.sheet)
  // A number that its field cannot hold would make the sheet refuse every later edit.
  const changes = withinBounds(fields, wanted)
  draft.emit({ type: 'sheet', character: character.id, changes })
  return Object.entries(changes).flatMap(([key, to]): Change[] => {
    const from = before[key]
    if (typeof from !== 'number' || typeof to !== 'number' || fields[key]?.kind !== 'number')
      return []
    return [{ type: 'sheet', holder: character.id, label: fields[key].label, from, to }]
  })
}

function changeScore(
  draft: Draft,
  character: Character,
  effect: Extract<Effect, { type: 'score' }>,
): Change[] {
  const { score: name, isTraining } = effect
  const id = enterByRule(draft, 'scores', name)
  const score = draft.rulebook.scoresOf(draft.state, character).find(id, { toTrain: isTraining })
  const value = valueAfter(score, effect)
  if (value === undefined) return []
  applyToCharacter(draft, character, score.set(value))
  const rungs = score.words && { rungs: { from: score.words(score.value), to: score.words(value) } }
  return [{ type: 'score', holder: character.id, score: id, by: value - score.base, ...rungs }]
}

/** Lore may name goods as the rules do. What is stored is their ids. */
function entered(draft: Draft, lore: Lore): Lore {
  const enter = (good: string): Id => enterByRule(draft, 'goods', good)
  return (
    rewriteLore(lore, { id: (referent, id) => (referent === 'goods' ? enter(id) : id) }) ?? lore
  )
}

/** Applies an effect that falls on a character. Returns what the players may be told of it. */
export function applyToCharacter(draft: Draft, character: Character, effect: Effect): Change[] {
  const { id: holder } = character
  switch (effect.type) {
    case 'sheet':
      return changeSheet(draft, character, effect.changes)
    case 'score':
      return changeScore(draft, character, effect)
    case 'afflict': {
      const { condition } = effect
      draft.emit({ type: 'condition', character: holder, id: condition.id, condition })
      return condition.secret || condition.quiet
        ? []
        : [{ type: 'condition', holder, label: condition.label }]
    }
    case 'cure': {
      const cured = character.conditions.find(({ id }) => id === effect.condition)
      if (!cured) return []
      draft.emit({ type: 'condition', character: holder, id: cured.id })
      return cured.secret || cured.quiet
        ? []
        : [{ type: 'condition', holder, label: cured.label, ended: true }]
    }
    case 'learn': {
      const { id, group, label, hidden } = effect.lore
      setLore(draft, holder, id, entered(draft, effect.lore))
      return hidden ? [] : [{ type: 'lore', holder, group, label }]
    }
    case 'forget':
      setLore(draft, holder, effect.lore, undefined)
      return []
    case 'stop':
      if (character.queue.length > 0)
        draft.emit({ type: 'character', id: holder, changes: { stopped: effect.reason } })
      return []
    case 'alert': {
      // The same notice twice is one notice, so an unattended year does not pile them up.
      const { text } = effect
      const record = { id: `${holder} ${text}`, at: draft.now, character: holder, text }
      draft.emit({ type: 'saved', shelf: 'alerts', record })
      return []
    }
    default:
      return []
  }
}
