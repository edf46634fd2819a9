import { hour, id, invalid, label, name, note } from '../../campaign/inputs'
import { z } from '../../schema'
import { applyEffects } from '../orders/effects'
import { changeCharacter, characterIds, whoIs } from './characters'
import { command } from './command'

export const conditionCommands = {
  'absence/book': command(
    z.object({ characters: characterIds, from: hour, to: hour, note: label.default('') }),
    (draft, { characters, ...booked }) => {
      if (booked.to <= booked.from) throw invalid({ to: 'The return must come after the leaving.' })
      if (booked.to <= draft.now) throw invalid({ to: 'That is past. Rewind to book it there.' })
      const absence = { ...booked, id: draft.newId(), from: Math.max(booked.from, draft.now) }
      for (const characterId of new Set(characters)) {
        const absences = [...draft.character(characterId).absences, absence]
        changeCharacter(draft, characterId, { absences: absences.sort((a, b) => a.from - b.from) })
      }
      return `Send ${whoIs(draft, characters)} away`
    },
  ),

  'absence/end': command(z.object({ character: id, id }), (draft, input) => {
    const { absences, name: who, id: character } = draft.character(input.character)
    const ended = absences.find((absence) => absence.id === input.id)
    if (ended && ended.from < draft.now) {
      draft.emit({
        type: 'span',
        span: { character, from: ended.from, label: ended.note || 'Away' },
      })
    }
    changeCharacter(draft, character, { absences: absences.filter((absence) => absence !== ended) })
    return `End ${who}’s absence`
  }),

  'condition/add': command(
    z.object({
      character: id,
      label: name,
      detail: note.default(''),
      until: hour.nullable().default(null),
      halts: z.boolean().default(false),
      secret: z.boolean().default(false),
    }),
    (draft, { character, ...condition }) => {
      if (condition.until !== null && condition.until <= draft.now) {
        throw invalid({ until: 'Enter a date after today.' })
      }
      const origin = { character: draft.character(character).id, title: condition.label }
      applyEffects(draft, origin, [
        { type: 'afflict', condition: { ...condition, id: draft.newId() } },
      ])
      return `Add the condition ${condition.label}`
    },
  ),

  'condition/remove': command(z.object({ character: id, id }), (draft, input) => {
    const origin = { character: draft.character(input.character).id, title: 'Removed by the GM' }
    applyEffects(draft, origin, [{ type: 'cure', condition: input.id }])
    return 'Remove a condition'
  }),

  'lore/remove': command(z.object({ character: id, id: z.string() }), (draft, input) => {
    const origin = { character: draft.character(input.character).id, title: 'Removed by the GM' }
    applyEffects(draft, origin, [{ type: 'forget', lore: input.id }])
    return 'Remove a line from a sheet'
  }),
}
