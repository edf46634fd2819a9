import { uniqBy, upperFirst } from 'es-toolkit'
import type { Power } from '../../campaign/lot'
import type { Requirement } from '../../engine/api/activity'
import { field, whenKind, type Scope, type ValuesOf } from '../../forms/fields'
import { listed, nameKey, sameName } from '../../words'
import { onLadder } from './ladder'
import { sheetOf } from './sheet'

const kinds = {
  capability: { name: 'Additional Capability', gives: 'does one more thing of like scope' },
  usage: { name: 'Alternate Usage', gives: 'lets one skill stand in for another' },
  armed: { name: 'Armed', gives: 'counts as a weapon' },
  armored: { name: 'Armored', gives: 'Light, then Medium, then Heavy Armor' },
  aspect: { name: 'Aspect', gives: 'an aspect for the item or its wearer' },
  conscious: { name: 'Conscious', gives: 'has a mental skill of its own' },
  independent: { name: 'Independent', gives: 'reasons and acts alone; needs Conscious' },
  miniaturization: { name: 'Miniaturization', gives: 'works as if far larger than it is' },
  maximization: { name: 'Maximization', gives: 'is huge where size matters' },
  focus: { name: 'Focus', gives: '+1 to a skill' },
  specialty: { name: 'Specialty', gives: '+2 to one use of a skill' },
  effect: { name: 'Special Effect', gives: 'works by other principles' },
} as const

type Kind = keyof typeof kinds

const isOneOf = whenKind<Kind>

const armors = ['Light', 'Medium', 'Heavy']

export function skillNames({ character }: Scope): string[] {
  const own = character ? sheetOf(character).skills.map(({ name }) => name) : []
  return [
    ...new Set([
      ...own,
      'Alertness',
      'Athletics',
      'Craft',
      'Empathy',
      'Learning',
      'Melee',
      'Missile',
    ]),
  ]
}

export const improvementFields = {
  kind: field.choice<Kind>({
    label: 'Improvement',
    default: 'focus',
    options: Object.entries(kinds).map(([value, { name, gives }]) => ({
      value: value as Kind,
      label: `${name}: ${gives}`,
    })),
  }),
  skill: field.text({
    label: 'Skill',
    required: true,
    suggest: skillNames,
    when: isOneOf('focus', 'specialty', 'conscious', 'usage', 'armed'),
  }),
  instead: field.text({
    label: 'In place of',
    required: true,
    suggest: skillNames,
    when: isOneOf('usage'),
  }),
  use: field.text({
    label: 'When',
    required: true,
    placeholder: 'against the undead',
    when: isOneOf('specialty'),
  }),
  physical: field.tags({
    label: 'Physical skills',
    help: 'The item can use these by itself, always at Mediocre (+0).',
    suggest: skillNames,
    when: isOneOf('independent'),
  }),
  text: field.text({
    label: 'Description',
    when: isOneOf('capability', 'armed', 'aspect', 'miniaturization', 'maximization', 'effect'),
  }),
}

export type Improvement = ValuesOf<typeof improvementFields>

export const improvementsField = field.list({
  label: 'Improvements',
  help: 'Each adds 2 to the difficulty and one step on the time chart.',
  add: 'Add improvement',
  of: improvementFields,
  min: 1,
  max: 12,
  default: [{}],
})

export function ofKind(all: readonly Improvement[], wanted: Kind, skill?: string): Improvement[] {
  return all.filter(
    (one) => one.kind === wanted && (skill === undefined || sameName(one.skill, skill)),
  )
}

/** FAT-4: Checks the limits on an item's improvements, counting old and new ones together. */
export function limitsOn(all: readonly Improvement[]): Requirement[] {
  const limits: Requirement[] = []
  const armored = ofKind(all, 'armored').length
  if (armored > 0) {
    const label = `Armored at most three times (has ${armored})`
    limits.push({ id: 'armored', label, met: armored <= armors.length, fix: 'Remove an Armored.' })
  }
  if (ofKind(all, 'independent').length > 0) {
    const met = ofKind(all, 'conscious').length > 0
    limits.push({
      id: 'conscious',
      label: 'Conscious, for Independent',
      met,
      fix: 'Add Conscious.',
    })
  }
  for (const { skill } of uniqBy(ofKind(all, 'focus'), (one) => nameKey(one.skill))) {
    const times = ofKind(all, 'focus', skill).length
    if (times === 1 || skill === '') continue
    const label = `Focus only once for ${skill} (has ${times})`
    limits.push({
      id: `focus ${nameKey(skill)}`,
      label,
      met: false,
      fix: 'Make one a Specialty, or choose another skill.',
    })
  }
  return limits
}

/** FAT-4: Gives the item's own rating in a skill, if it has that skill. */
export function ownSkill(all: readonly Improvement[], skill: string): number | undefined {
  const physical = ofKind(all, 'independent').flatMap((one) => one.physical)
  if (physical.some((name) => sameName(name, skill))) return 0
  const times = ofKind(all, 'conscious', skill).length
  return times > 0 ? all.length + times - 1 : undefined
}

function detailOf(one: Improvement, all: readonly Improvement[]): string {
  const { kind, skill, text } = one
  switch (kind) {
    case 'focus':
      return `+1 ${skill}`
    case 'specialty':
      return `+2 ${skill} ${one.use}${ofKind(all, 'focus', skill).length > 0 ? ', in place of Focus' : ''}`
    case 'armored':
      return `${armors[ofKind(all, 'armored').length - 1] ?? 'Heavy'} Armor`
    case 'conscious':
      return `Its own ${skill} at ${onLadder(ownSkill(all, skill) ?? 0)}`
    case 'independent':
      return `Reasons and acts alone${one.physical.length > 0 ? `; ${listed(one.physical)} at ${onLadder(0)}` : ''}`
    case 'usage':
      return `${skill} in place of ${one.instead}`
    case 'armed':
      return `Attacks with ${skill}${text && `: ${text}`}`
    default:
      return text || upperFirst(kinds[kind].gives)
  }
}

/** Lists an item's improvements as powers. One taken again to grow stronger appears once. */
export function powersOf(all: readonly Improvement[]): Power[] {
  const powers = all.map((one) => ({ label: kinds[one.kind].name, detail: detailOf(one, all) }))
  return uniqBy(powers, ({ label, detail }) => nameKey(`${label} ${detail}`))
}
