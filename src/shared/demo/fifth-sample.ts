import { presets } from '../calendar'
import { fiveCoins } from '../campaign/money'
import { todayIn } from '../campaign/recurring'
import type { BatchPart } from '../engine/commands'
import type { Sample } from './samples'
import { character, money, orders, Script, stock } from './script'

const [, fantasy] = presets

const knowing = (...names: string[]): { name: string }[] => names.map((name) => ({ name }))

const company: BatchPart[] = [
  character('ilvane', 'Ilvane Thistledown', 'Priya', 'fifth', {
    level: 7,
    classes: 'Wizard',
    wizardLevels: 7,
    casting: 'intelligence',
    strength: 8,
    dexterity: 14,
    constitution: 13,
    intelligence: 18,
    wisdom: 12,
    proficiencies: knowing('Arcana', 'History', "Tinker's Tools", 'Intelligence save'),
    spells: [
      { name: 'Light', level: 0 },
      { name: 'Shield', level: 1 },
      { name: 'Misty Step', level: 2 },
      { name: 'Fireball', level: 3 },
      { name: 'Identify', level: 1, prepared: false },
    ],
  }),
  character('dorrin', 'Dorrin Flint', 'Tom', 'fifth', {
    level: 7,
    classes: 'Fighter',
    strength: 18,
    constitution: 16,
    intelligence: 12,
    proficiencies: knowing('Athletics', 'Arcana', "Smith's Tools", 'Constitution save'),
  }),
  character('maud', 'Maud Rushlight', 'Noor', 'fifth', {
    level: 6,
    classes: 'Druid',
    casting: 'wisdom',
    constitution: 14,
    wisdom: 17,
    proficiencies: knowing('Nature', 'Medicine', 'Arcana', 'Herbalism Kit', 'Wisdom save'),
    spells: [
      { name: 'Cure Wounds', level: 1 },
      { name: 'Water Breathing', level: 3 },
    ],
  }),
  {
    id: 'hob',
    type: 'character/add',
    input: {
      name: 'Hob the striker',
      ruleSet: 'fifth',
      role: 'hireling',
      employer: 'dorrin',
      sheet: { strength: 14, proficiencies: knowing("Smith's Tools") },
    },
  },
  money('ilvane', '1,150 gp'),
  money('dorrin', '980 gp'),
  money('maud', '420 gp 6 sp'),
  stock('ilvane', 'goods', { "Tinker's Tools": 1 }),
  stock('ilvane', 'scroll', { 'Scroll of Web': 1 }, 'web'),
  stock('dorrin', 'goods', { "Smith's Tools": 1 }),
  stock('maud', 'goods', { 'Herbalism Kit': 1 }),
  {
    type: 'market/save',
    input: {
      name: 'Saltmarket',
      restockDays: 7,
      wares: [
        { good: 'Longsword', price: '15 gp' },
        { good: 'Breastplate', price: '400 gp', most: 1 },
        { good: "Healer's Kit", price: '5 gp' },
        { good: "Alchemist's Supplies", price: '50 gp' },
        { good: 'Potion of Healing', price: '50 gp', most: 2 },
      ],
    },
  },
]

function upkeep(next: number): BatchPart[] {
  const every = { count: 7, unit: 'days' } as const
  const living = (holder: string, name: string, amount: string): BatchPart => ({
    type: 'upkeep/save',
    input: { name, holder, amount, every, next, isLiving: true },
  })
  const wages = { name: 'Wages of Hob', holder: 'dorrin', subject: 'hob', amount: '14 gp' }
  return [
    living('ilvane', 'Comfortable lifestyle', '14 gp'),
    living('dorrin', 'Modest lifestyle', '7 gp'),
    living('maud', 'Poor lifestyle', '14 sp'),
    { type: 'upkeep/save', input: { ...wages, every, next: next + 7, ifUnpaid: 'lose' } },
  ]
}

const work: BatchPart[] = [
  orders(
    'ilvane',
    { activity: 'fifth/scroll', input: { spell: 'Fireball' } },
    {
      activity: 'fifth/copy-spell',
      input: { spell: 'Web', level: 2, source: 'scroll', scroll: 'web' },
      terms: { onFailure: 'go-on' },
    },
    { activity: 'fifth/magic-item', input: { item: 'Cloak of Protection', rarity: 'Uncommon' } },
    {
      activity: 'fifth/scroll',
      input: { spell: 'Shield' },
      terms: { repeat: { kind: 'times', times: 4 } },
    },
  ),
  orders(
    'dorrin',
    { activity: 'fifth/craft', input: { item: 'Breastplate' }, terms: { helpers: ['hob'] } },
    {
      activity: 'fifth/magic-item',
      input: { item: '+1 Longsword', category: 'Weapon', rarity: 'Uncommon', base: 'Longsword' },
    },
  ),
  orders(
    'maud',
    {
      activity: 'fifth/healing-potion',
      terms: { repeat: { kind: 'times', times: 5 }, deliverTo: 'common' },
    },
    {
      activity: 'fifth/magic-potion',
      input: { potion: 'Potion of Water Breathing', rarity: 'Uncommon' },
      terms: { repeat: { kind: 'times', times: 2 } },
    },
  ),
]

export const fifthSample: Sample = {
  founding: {
    name: 'Winter in Saltmarket',
    seed: 'saltmarket',
    calendar: fantasy.definition,
    day: fantasy.start,
    ruleSets: ['fifth'],
    currency: fiveCoins,
  },
  async play(session) {
    const script = new Script(session)
    await script.batch('Gather the company', [...company, ...upkeep(todayIn(session.state))])
    await script.send('session/save', { name: 'The last boat', playedOn: '2026-12-12' })
    await script.batch('Give the first orders', work)
    await script.advance(9)
  },
}
