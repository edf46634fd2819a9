import type { Day, Interval } from '@shared/calendar'
import type { Character } from '@shared/campaign/character'
import { textLimits } from '@shared/campaign/inputs'
import type { RolledMoney } from '@shared/campaign/money'
import type { BatchPart } from '@shared/engine/commands'
import type { Choice } from '../ui'

export type Role = NonNullable<Character['role']>

/** The part of a character's form that is about whom they work for. */
export interface Employment {
  role?: Role
  employer?: string
  room?: string
  wage?: RolledMoney
  every: Interval
}

export const roleChoices: Choice<Role>[] = [
  { value: 'hireling', label: 'A hireling' },
  { value: 'holding', label: 'A holding' },
]

export function employmentInput({
  role,
  employer,
  room,
}: Employment): Required<Pick<Character, 'role' | 'employer' | 'room'>> {
  return { role: role ?? null, employer: employer ?? null, room: room ?? null }
}

/** The upkeep that pays a new hireling or holding, if it costs anything. */
export function wageFor(
  { role, employer = '', wage, every }: Employment,
  { id, name, next }: { id: string; name: string; next?: Day },
): BatchPart[] {
  if (!role || !wage) return []
  const title = `${role === 'holding' ? 'Running costs of' : 'Wages of'} ${name.trim()}`
  const terms = { holder: employer, amount: wage, every, next, subject: id }
  const input = { ...terms, name: title.slice(0, textLimits.name), ifUnpaid: 'lose' } as const
  return [{ type: 'upkeep/save', input }]
}

/** "Hireling of Mira". It is empty for a player's character. */
export function employmentInWords(
  { role, employer }: Pick<Character, 'role' | 'employer'>,
  nameOf: (id: string) => string | undefined,
): string {
  if (!role) return ''
  const noun = role === 'holding' ? 'Holding' : 'Hireling'
  return employer ? `${noun} of ${nameOf(employer)}` : noun
}
