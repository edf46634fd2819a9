import { counted, formatNumber, listed, sameName } from '../../words'
import { rankAt, valueAt, rankName } from './ladder'
import { realms, type Realm } from './sheet'

export type PowerKind =
  | 'weapon-damage'
  | 'weapon-skill'
  | 'elemental'
  | 'slaying'
  | 'holy'
  | 'amulet'
  | 'augment'
  | 'bias'
  | 'equipment'
  | 'focus'
  | 'juju'
  | 'talisman'
  | 'lock'

export type Enchantment = {
  kind: PowerKind
  level: number
  /** Names the skill, spell, stat, creature or element affected, or an amulet's realms. */
  subject: string
  /** Only a talisman has charges. */
  charges?: number
}

interface PowerClass {
  name: string
  /** These are added to the power's level to find the rows of its task value and its difficulty. */
  offsets: readonly [value: number, difficulty: number]
  /** A class of power that has no levels is always made at this one. */
  level?: number
  label(power: Enchantment): string
  /** FDG-16: States what the finished power does, in the game's numbers. */
  effect(power: Enchantment): string
}

export function realmsOf({ subject }: Enchantment): Realm[] {
  return subject.split(' ') as Realm[]
}

function wardedOff(power: Enchantment): string {
  return listed(realmsOf(power).map((realm) => realms[realm].magic))
}

const slays = '+5 damage, or aggravated damage,'

// FDG-14: Slaying and holy weapons take 750 points at Good. The article gives them no level, so
// they get level 4, where another weapon's task is worth 750.
const slayer = { offsets: [3, 0], level: 4 } as const

export const powerClasses: Record<PowerKind, PowerClass> = {
  'weapon-damage': {
    name: 'Weapon: damage bonus',
    offsets: [3, 1],
    label: ({ level }) => `+${level} damage`,
    effect: ({ level }) => `Adds ${level} to the weapon’s damage.`,
  },
  'weapon-skill': {
    name: 'Weapon: skill bonus',
    offsets: [3, 1],
    label: ({ level, subject }) => `+${level} ${subject || 'skill'}`,
    effect: ({ level, subject }) => `Adds ${level} to ${subject} with this weapon.`,
  },
  elemental: {
    name: 'Weapon: elemental',
    offsets: [4, 2],
    label: ({ level, subject }) => `+${level} ${subject} damage`,
    effect: ({ level, subject }) =>
      `Deals ${level} more damage as ${subject}, and a further ${slays} to creatures weak to it.`,
  },
  slaying: {
    name: 'Weapon: slaying',
    ...slayer,
    label: ({ subject }) => `Slaying (${subject})`,
    effect: ({ subject }) => `${slays} against ${subject}.`,
  },
  holy: {
    name: 'Weapon: holy',
    ...slayer,
    label: ({ subject }) => `Holy (${subject})`,
    effect: ({ subject }) => `${slays} against the enemies of ${subject}.`,
  },
  amulet: {
    name: 'Amulet: resists magic',
    offsets: [0, 0],
    label: (power) => `Amulet +${power.level} against ${wardedOff(power)}`,
    effect: (power) => `+${power.level} to resist ${wardedOff(power)} while worn or held.`,
  },
  augment: {
    name: 'Augment: spells cost less',
    offsets: [1, 0],
    label: ({ level }) => `Augment ${level}`,
    effect: ({ level }) =>
      `Every spell costs ${counted(valueAt(level), 'Power Point')} less. Only the highest Augment counts.`,
  },
  bias: {
    name: 'Bias: stores power',
    offsets: [2, -1],
    label: ({ level }) => `Bias ${level}`,
    effect: ({ level }) =>
      `${counted(valueAt(level), 'more Power Point')} a day. As Abstract Power it is a ${rankName(rankAt(level))} store; or roll 4dF + Power, and below Mediocre the day’s limit rises a level, to at least ${rankName(rankAt(level) + 1)}.`,
  },
  equipment: {
    name: 'Equipment: helps a skill',
    offsets: [3, 0],
    label: ({ level, subject }) => `Equipment +${level} ${subject}`,
    effect: ({ level, subject }) => `+${level} to ${subject} while it is used.`,
  },
  focus: {
    name: 'Focus: spells come easier',
    offsets: [2, 3],
    label: ({ level }) => `Focus ${level}`,
    effect: ({ level }) =>
      `Spells have ${formatNumber(-level)} complexity, and are cast at +${level} Magic.`,
  },
  juju: {
    name: 'Juju: raises stats',
    offsets: [4, 2],
    label: ({ level, subject }) => `Juju +${level} ${subject}`,
    effect: ({ level, subject }) => `+${level} to ${subject} while worn.`,
  },
  talisman: {
    name: 'Talisman: casts a spell',
    offsets: [0, 0],
    label: ({ level, subject }) => `Talisman ${level} (${subject})`,
    effect: ({ level, subject }) =>
      `Casts ${subject} at the user’s Magic +${level} for one charge. Holds ${counted(valueAt(level), 'charge')}.`,
  },
  lock: {
    name: 'Lock: bars further enchanting',
    offsets: [0, 0],
    label: ({ level }) => `Lock ${level}`,
    effect: ({ level }) =>
      `Nobody can enchant it further without passing a ${rankName(rankAt(level))} Magic check, with one try each.`,
  },
}

export function labelOf(power: Enchantment): string {
  return powerClasses[power.kind].label(power)
}

/** FDG-6: Tells whether two powers are alike, in which case only the higher counts. */
export function isLike(a: Enchantment, b: Enchantment): boolean {
  return a.kind === b.kind && sameName(a.subject, b.subject)
}
