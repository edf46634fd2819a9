import { presets, type Day } from '../calendar'
import { singleCoin } from '../campaign/money'
import { todayIn } from '../campaign/recurring'
import { productOf } from '../engine/api/products'
import type { BatchPart } from '../engine/commands'
import type { Founding } from '../engine/founding'
import type { Session } from '../journal/session'
import { character, forGood, money, orders, place, room, Script, stock, uses } from './script'

const [, fantasy] = presets

export const sampleFounding: Founding = {
  name: 'The Ember Guild',
  // Its first weeks hold a cursed ring and a recipe, so that the screens have both to show.
  seed: 'ember 5',
  calendar: fantasy.definition,
  day: fantasy.start,
  ruleSets: ['knave', 'fudge', 'tft', 'fate'],
  currency: singleCoin('crowns', 'crown'),
}

const library = [
  'A Grammar of Smoke',
  'On the Sleep of Stones',
  'The Drowned Almanac',
  'Nine Errors of the Moon',
  'Letters to a Salamander',
  'The Beekeeper’s Heresy',
]

const guild: BatchPart[] = [
  character('ysolde', 'Ysolde Marrow', 'Priya', 'knave', {
    int: 6,
    wis: 3,
    con: 1,
    careers: ['Scribe'],
  }),
  character('brannoc', 'Brannoc Deepdelve', 'Tom', 'knave', {
    str: 5,
    con: 4,
    int: 1,
    careers: ['Blacksmith', 'Miner'],
    ancestry: 'Dwarf',
  }),
  character('wren', 'Wren Tallow', 'Noor', 'knave', {
    int: 4,
    wis: 5,
    careers: ['Herbalist', 'Jeweller'],
  }),
  character('oriel', 'Oriel Vance', 'Priya', 'fudge', {
    magic: 2,
    alchemy: 3,
    sorcery: 2,
    powerPoints: 160,
    skills: [{ name: 'Swords', rank: 1 }],
  }),
  character('teodric', 'Teodric Ash', 'Elias', 'tft', {
    st: 12,
    dx: 15,
    iq: 17,
    xp: 900,
    spells: [
      { name: 'Light', iq: 8, cost: 1 },
      { name: 'Blur', iq: 8, cost: 1 },
      { name: 'Stone Flesh', iq: 13, cost: 2 },
    ],
  }),
  character('sefa', 'Sefa Kestrel', 'Noor', 'fate', {
    craft: 4,
    fatePoints: 5,
    aspects: ['Taught by the wind', 'Never leaves a job half done', 'Owes the guild'],
  }),
  room('The great furnace', ['workshop'], 1, 'furnace'),
  room('The still room', ['laboratory', 'cauldron']),
  room('The copying desk', ['writing station']),
  { id: 'library', type: 'store/save', input: { name: 'Guild library' } },
  place('fen', 'knave/region', 'Lantern Fen', {
    known: [
      { good: 'Glowcap', effect: 'Shining' },
      { good: 'Emberroot', effect: 'Fire' },
    ],
  }),
  place('delve', 'knave/mine', 'Old Hob’s Delve'),
  stock('library', 'book', Object.fromEntries(library.map((title) => [title, 1]))),
  money('common', 640),
  stock('common', 'goods', { 'Blank book': 3, 'Blank scroll': 12, Tools: 1 }),
  stock('common', 'mineral', { Quicksilver: 4.5, 'Salamander scale': 3, Moonstone: 2 }),
  stock('ysolde', 'goods', { 'Kraken ink': 8 }),
  stock('wren', 'ingredient', { Glowcap: 4 }),
  stock('wren', 'goods', { 'Silver ring': 1 }, 'ring'),
  stock('brannoc', 'goods', { 'Bearded axe': 1 }, 'axe'),
  {
    type: 'market/save',
    input: {
      name: 'Saltgate market',
      restockDays: 7,
      wares: [
        { good: 'Blank book', price: 30 },
        { good: 'Blank scroll', price: 4 },
        { good: 'Bronze bell', price: 120, most: 1 },
        { good: 'Glowcap', price: 3, most: 10 },
        { good: 'Kraken ink', price: 15, most: 6 },
        { good: 'Moonstone', price: 60, most: 2 },
        { good: 'Quicksilver', price: 25, most: 5 },
        { good: 'Tools', price: 20 },
        { good: 'Troll sweat', price: 18, most: 3 },
      ],
    },
  },
]

const firstOrders: BatchPart[] = [
  orders(
    'ysolde',
    {
      activity: 'knave/research',
      terms: { message: 'Find me a new spell, then make all the scrolls you can.' },
    },
    {
      activity: 'knave/spellcraft',
      input: { formula: productOf('0'), ingredients: uses('Quicksilver'), extraWatch: true },
      terms: { repeat: { kind: 'until-success' } },
    },
    {
      activity: 'knave/scribe',
      input: { spellbook: productOf('1'), ingredients: uses('Kraken ink'), extraWatch: true },
      terms: { repeat: { kind: 'while-possible' } },
    },
    {
      activity: 'house/free-form',
      input: { name: 'Catalogue the library', length: 3, unit: 'weeks' },
    },
    // Teodric still has the furnace when she wants it, so the timeline has a wait to show.
    {
      activity: 'house/free-form',
      input: { name: 'Cast a bell', length: 4, outputs: [{ good: 'Bronze bell', quantity: 1 }] },
      terms: { room: 'furnace' },
    },
    { activity: 'house/training', input: { subject: 'Old Imperial', bonus: 4 } },
  ),
  orders(
    'brannoc',
    {
      activity: 'knave/enchant',
      input: {
        item: 'axe',
        form: 'melee',
        power: 'Embers',
        effect: '+1 damage, and sets dry things alight',
        ingredients: uses('Salamander scale'),
        extraWatch: true,
      },
    },
    { activity: 'knave/dig', input: { mine: 'delve' }, terms: { ...forGood, deliverTo: 'common' } },
  ),
  orders(
    'wren',
    {
      activity: 'knave/enchant',
      input: {
        item: 'ring',
        power: 'Soft Footfall',
        effect: 'Moves without a sound',
        ingredients: uses('Moonstone'),
      },
    },
    {
      activity: 'knave/brew',
      input: { power: 'Lamplight', ingredients: uses('Glowcap'), extraWatch: true },
      terms: { repeat: { kind: 'times', times: 4 } },
    },
    {
      activity: 'house/trade',
      input: { subject: 'Jeweller', bonus: 4 },
      terms: { repeat: { kind: 'times', times: 2 } },
    },
  ),
  orders('oriel', {
    activity: 'fudge/enchant',
    input: {
      name: 'Dawnbrand',
      powers: [
        { kind: 'weapon-skill', level: 1, skill: 'Swords' },
        { kind: 'weapon-damage', level: 1 },
      ],
    },
  }),
  orders(
    'teodric',
    { activity: 'tft/enchant', input: { name: 'Watch lantern', spell: 'Light', alwaysOn: true } },
    {
      activity: 'tft/enchant',
      input: { name: 'Grey mantle', spell: 'Blur', alwaysOn: true, onBearer: true },
      terms: { room: 'furnace' },
    },
  ),
  orders(
    'sefa',
    {
      activity: 'fate/artifice',
      input: {
        base: 'Yew longbow',
        name: 'Whisper',
        quality: 3,
        improvements: [{ kind: 'focus', skill: 'Missile' }],
      },
    },
    {
      activity: 'fate/artifice',
      input: {
        base: 'Sailcloth cloak',
        quality: 4,
        improvements: [{ kind: 'armored' }, { kind: 'aspect', text: 'Light as a gull' }],
        extra: 2,
      },
    },
  ),
]

function rentAndCommission(today: Day): BatchPart[] {
  const rent = {
    name: 'Rent of the great furnace',
    holder: 'common',
    amount: 45,
    every: { count: 1, unit: 'months' },
    next: today + 9,
    subject: 'furnace',
    ifUnpaid: 'lose',
  } as const
  const bell = {
    client: 'The Abbey of Saint Orrin',
    holder: 'ysolde',
    goods: uses('Bronze bell'),
    due: today + 30,
    deposit: 40,
    reward: 160,
    penalty: 25,
  }
  return [
    { type: 'upkeep/save', input: rent },
    { type: 'commission/save', input: bell },
  ]
}

/** Plays the sample's first weeks into a campaign just made from `sampleFounding`. */
export async function playSample(session: Session): Promise<void> {
  const script = new Script(session)
  await script.batch('Found the guild', guild)
  await script.send('session/save', { name: 'The barrow', playedOn: '2026-11-28' })
  await script.batch('Give the first orders', firstOrders)
  const { now } = session.state
  const away = { from: now + script.days(11), to: now + script.days(15) }
  await script.send('absence/book', {
    characters: ['brannoc', 'wren'],
    ...away,
    note: 'Escorting the caravan',
  })
  await script.advance(15)
  await script.send('session/save', { name: 'The salt road', playedOn: '2026-12-19' })
  await script.batch('Give new orders', [
    orders(
      'wren',
      {
        activity: 'knave/harvest',
        input: { region: 'fen' },
        terms: { repeat: { kind: 'times', times: 3 } },
      },
      {
        activity: 'knave/brew',
        input: { power: 'Troll’s Vigour', ingredients: uses('Troll sweat'), extraWatch: true },
        terms: { repeat: { kind: 'times', times: 2 }, ifBlocked: 'meanwhile' },
      },
      { activity: 'house/carousing', input: { subject: 'The Gilded Eel', bonus: 2 } },
    ),
  ])
  await script.advance(5)
  await script.batch('Open the books', rentAndCommission(todayIn(session.state)))
}
