import type { Character } from '../../campaign/character'
import type { Effect } from '../../campaign/step'
import type { Activity, Context } from '../../engine/api/activity'
import { sheetOf, slotsOf } from './sheet'

/** Damage takes hit points first; the rest becomes wounds, on top of any taken willingly. */
export function harm(character: Character, damage: number, woundsTaken = 0): Effect[] {
  if (damage + woundsTaken <= 0) return []
  const { hp, wounds } = sheetOf(character)
  const total = wounds + woundsTaken + Math.max(0, damage - hp)
  const changes = { hp: Math.max(0, hp - damage), wounds: Math.min(slotsOf(character), total) }
  return [{ type: 'sheet', character: character.id, changes }]
}

const dead = 'knave/dead'

/** What is done at the table waits in no queue, so nothing else keeps the dead from it. */
export function forTheLiving(action: Activity): Activity {
  return {
    ...action,
    plan(input, context) {
      const plan = action.plan(input, context)
      if (!context.character.conditions.some(({ id }) => id === dead)) return plan
      const fix = 'Lower the wounds on the sheet.'
      const alive = { id: 'alive', label: 'Is alive', met: false, fix, isOnSheet: true }
      return { ...plan, requirements: [alive, ...(plan.requirements ?? [])] }
    },
  }
}

/** Death follows from the wounds, so a GM who lowers them brings the character back. */
export function settleDeath({ character }: Context): Effect[] {
  const isDead = sheetOf(character).wounds >= slotsOf(character)
  if (isDead === character.conditions.some(({ id }) => id === dead)) return []
  if (!isDead) return [{ type: 'cure', condition: dead }]
  const detail = 'Wounds fill every item slot.'
  return [
    { type: 'afflict', condition: { id: dead, label: 'Dead', detail, until: null, halts: true } },
  ]
}
