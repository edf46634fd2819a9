import type { Character, Condition } from '../../campaign/character'
import type { Effect } from '../../campaign/step'
import type { Context, Requirement } from '../../engine/api/activity'
import { conditionOf, endAll } from './afflictions'
import { sheetOf, addToSheet } from './sheet'

export const minutesPerFatigue = 15
const daysPerWound = 2

/** Adds or removes a condition, so that it is there exactly while `holds`. */
function conditionWhile(
  character: Character,
  name: string,
  holds: boolean,
  condition: Omit<Condition, 'id'>,
  onset: readonly Effect[] = [],
): Effect[] {
  const id = `tft/${name}`
  if (holds === !!conditionOf(character, name)) return []
  return holds
    ? [{ type: 'afflict', condition: { id, ...condition } }, ...onset]
    : [{ type: 'cure', condition: id }]
}

/** Applies healing, collapse and death. A timer exists only while it has something to heal. */
export function settleHealth({ character, now, calendar }: Context, ended?: Condition): Effect[] {
  const sheet = sheetOf(character)
  const healed = {
    wounds: ended?.id === 'tft/healing' ? -Math.min(sheet.wounds, 1) : 0,
    fatigue: ended?.id === 'tft/resting' ? -Math.min(sheet.fatigue, 60 / minutesPerFatigue) : 0,
  }
  const wounds = sheet.wounds + healed.wounds
  const fatigue = sheet.fatigue + healed.fatigue
  const isDead = wounds > sheet.st
  const isOut = !isDead && wounds + fatigue >= sheet.st
  const collapse = (what: string, cause: string): Effect[] => [
    ...endAll(character, 'continuing'),
    { type: 'stop', reason: `${character.name} ${what}.` },
    { type: 'alert', text: `${character.name} ${what}: ${cause}, with ST ${sheet.st}.` },
  ]
  return [
    ...addToSheet(character, healed),
    ...conditionWhile(
      character,
      'dead',
      isDead,
      {
        label: 'Dead',
        detail: 'Wounds exceed ST. Lower them on the sheet to undo this.',
        until: null,
        halts: true,
      },
      collapse('died', `wounds ${wounds}`),
    ),
    ...conditionWhile(
      character,
      'unconscious',
      isOut,
      {
        label: 'Unconscious',
        detail: 'Until wounds and fatigue together are below ST.',
        until: null,
        halts: true,
      },
      collapse('fell unconscious', `wounds ${wounds} and fatigue ${fatigue}`),
    ),
    ...conditionWhile(character, 'healing', !isDead && wounds > 0, {
      label: 'Healing',
      detail: 'One wound heals every two days.',
      until: now + daysPerWound * calendar.hoursPerDay,
      quiet: true,
    }),
    ...conditionWhile(character, 'resting', !isDead && fatigue > 0, {
      label: 'Tired',
      detail: 'Four fatigue wear off every hour.',
      until: now + 1,
      quiet: true,
    }),
  ]
}

/**
 * Requires that no condition halts the character. Queues check this, but actions at the table have
 * no queue.
 */
export function needsToBeAwake({ conditions }: Character): Requirement[] {
  const halt = conditions.find(({ halts }) => halts)
  if (!halt) return []
  const label = `Able to act (${halt.label.toLowerCase()})`
  return [{ id: 'awake', label, met: false, fix: 'Rest or heal first.' }]
}
