import { presets } from '../calendar'
import { freeOf } from '../campaign/holdings'
import { parseInput } from '../campaign/inputs'
import type { Campaign } from '../campaign/state'
import type { BatchPart } from '../engine/commands'
import type { Founding } from '../engine/founding'
import type { Session } from '../journal/session'
import { expecting, z } from '../schema'
import {
  character,
  forGood,
  money,
  orders,
  place,
  room,
  Script,
  type ScriptedOrder,
} from './script'

const [gregorian] = presets

export function demoFounding(seed: number): Founding {
  return {
    name: 'The West Marches',
    seed: `demo ${seed}`,
    calendar: gregorian.definition,
    day: gregorian.start,
    ruleSets: ['knave', 'fudge', 'tft', 'fate'],
  }
}

interface Archetype {
  ruleSet: string
  /** `knack` runs from 0 to 2, so that people of one calling differ. */
  sheet(knack: number): Record<string, unknown>
  orders(crew: number): ScriptedOrder[]
}

const meanwhile = { ...forGood, ifBlocked: 'meanwhile' } as const
const trade = (subject: string): ScriptedOrder => ({
  activity: 'house/trade',
  input: { subject, bonus: 3 },
  terms: forGood,
})

// Each queue feeds itself, so the campaign goes on for good with no GM.
const archetypes: Archetype[] = [
  {
    ruleSet: 'knave',
    sheet: (knack) => ({ int: 3 + knack, wis: 4, careers: ['Herbalist'] }),
    orders: (crew) => [
      {
        activity: 'knave/brew',
        input: {
          power: 'Healing',
          ingredients: [{ good: 'Heartleaf', quantity: 3 }],
          extraWatch: true,
        },
        terms: meanwhile,
      },
      {
        activity: 'knave/harvest',
        input: { region: `wood${crew}`, seek: 'Heartleaf' },
        terms: forGood,
      },
    ],
  },
  {
    ruleSet: 'fudge',
    sheet: (knack) => ({
      magic: 2,
      alchemy: 2 + (knack % 2),
      powerPoints: 170,
      skills: [{ name: 'Swords', rank: 1 }],
    }),
    orders: () => [
      {
        activity: 'fudge/enchant',
        input: {
          name: 'Sword',
          powers: [
            { kind: 'weapon-skill', level: 1, skill: 'Swords' },
            { kind: 'weapon-damage', level: 2 },
          ],
        },
        terms: forGood,
      },
    ],
  },
  {
    ruleSet: 'tft',
    sheet: (knack) => ({
      st: 13,
      dx: 14 + knack,
      iq: 17,
      xp: 1e5,
      spells: [{ name: 'Light', iq: 8, cost: 1 }],
    }),
    orders: () => [
      {
        activity: 'tft/enchant',
        input: { name: 'Lantern', spell: 'Light', alwaysOn: true },
        terms: meanwhile,
      },
      trade('Scribe'),
    ],
  },
  {
    ruleSet: 'fate',
    sheet: (knack) => ({ craft: 2 + knack, aspects: ['Patient hands'] }),
    orders: () => [
      {
        activity: 'fate/artifice',
        input: {
          base: 'Cloak',
          quality: 3,
          improvements: [{ kind: 'armored' }, { kind: 'focus', skill: 'Stealth' }],
          extra: 2,
        },
        terms: forGood,
      },
    ],
  },
  {
    ruleSet: 'knave',
    sheet: (knack) => ({ str: 3 + knack, con: 3, careers: ['Miner'] }),
    orders: (crew) => [{ activity: 'knave/dig', input: { mine: `mine${crew}` }, terms: forGood }],
  },
  {
    ruleSet: 'house',
    sheet: () => ({}),
    orders: () => [
      { activity: 'house/carousing', input: { subject: 'The docks', bonus: 2 }, terms: meanwhile },
      trade('Cooper'),
    ],
  },
]

const givenNames =
  'Alder Brisa Corvin Delphine Edric Fenna Garrow Hesper Isolde Jory Kestrel Linnet Merrick Nerys Osric Petra Quill Rowan Sable Tamsin'.split(
    ' ',
  )
const familyNames =
  'Ashgrove Blackwater Cinder Dunmore Emberly Fairweather Greaves Holloway Ironside Juniper Kettle Larkspur Marsh Nettle Oakhart Pike Quarry Rushlight Thorne Underhill Vesper'.split(
    ' ',
  )

function nameFor(index: number): string {
  const round = Math.floor(index / (givenNames.length * familyNames.length))
  const name = `${givenNames[index % givenNames.length]} ${familyNames[index % familyNames.length]}`
  return round > 0 ? `${name} ${round + 1}` : name
}

function settlers(count: number): BatchPart[] {
  const crews = Math.ceil(count / archetypes.length)
  const land = Array.from({ length: crews }, (_, crew) => [
    place(`wood${crew}`, 'knave/region', `Wood ${crew + 1}`, {
      known: [{ good: 'Heartleaf', effect: 'Healing' }],
    }),
    place(`mine${crew}`, 'knave/mine', `Shaft ${crew + 1}`),
  ])
  const people = Array.from({ length: crews }).flatMap((_, crew) =>
    archetypes.slice(0, count - crew * archetypes.length).flatMap((calling, at) => {
      const index = crew * archetypes.length + at
      const id = `c${index}`
      return [
        character(
          id,
          nameFor(index),
          `Player ${Math.floor(index / 3) + 1}`,
          calling.ruleSet,
          calling.sheet(crew % 3),
        ),
        money(id, 200),
        orders(id, ...calling.orders(crew)),
      ]
    }),
  )
  return [room('The brewhouse', ['cauldron'], crews), ...land.flat(), ...people]
}

/** What a GM does between seasons: finished magic is sold, and stopped queues start again. */
function market(state: Campaign): BatchPart[] {
  const sold = [...state.lots.values()].filter((lot) => lot.magic && freeOf(state, lot) > 0)
  const characters = [...state.characters.values()].flatMap(({ id, stopped }) =>
    stopped ? id : [],
  )
  const sales = sold.map(({ id }): BatchPart => ({
    type: 'stock/remove',
    input: { lot: id, reason: 'Sold' },
  }))
  return characters.length > 0
    ? [...sales, { type: 'queues/restart', input: { characters } }]
    : sales
}

const sizeSchema = z
  .object({
    characters: z
      .int(expecting('Characters must be a whole number.'))
      .min(1, 'A demo has at least 1 character.')
      .max(1000, 'A demo has at most 1,000 characters.'),
    years: z
      .number(expecting('Years must be a number.'))
      .min(0, 'Years cannot be negative.')
      .max(50, 'A demo covers at most 50 years.'),
  })
  .refine(
    ({ characters, years }) => characters * years <= 1500,
    'Characters times years can be at most 1,500.',
  )

const weeksPerSeason = 13

/** Plays a campaign made from `demoFounding` a week at a time, across every rule set. */
export async function playDemo(
  session: Session,
  size: z.input<typeof sizeSchema>,
  beforeWeek?: (script: Script) => Promise<void>,
): Promise<void> {
  const { characters, years } = parseInput(sizeSchema, size)
  const script = new Script(session)
  await script.batch('Settle the marches', settlers(characters))
  for (let week = 1, left = Math.round(years * 365); left > 0; week++, left -= 7) {
    await beforeWeek?.(script)
    await script.advance(Math.min(7, left))
    if (week % weeksPerSeason === 0) await script.batch('Go to market', market(session.state))
  }
}
