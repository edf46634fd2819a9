// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { presets, type Day } from '../calendar'
import { todayIn } from '../campaign/recurring'
import type { BatchPart } from '../engine/commands'
import { economy } from '../rules/remaster/economy'
import type { Sample } from './samples'
import { character, money, orders, Script, stock, type ScriptedOrder } from './script'

const [, fantasy] = presets

const skills = (ranks: Record<string, number>): { name: string; rank: number }[] =>
  Object.entries(ranks).map(([name, rank]) => ({ name, rank }))

const party: BatchPart[] = [
  character('hesper', 'Hesper Coalbright', 'Dana', 'remaster', {
    level: 5,
    str: 4,
    con: 2,
    int: 3,
    magicalCrafting: true,
    skills: skills({ Crafting: 2, Athletics: 2, 'Mining Lore': 1 }),
    assurance: ['Crafting'],
    specialties: ['Blacksmithing'],
    formulas: ['Sturdy buckler'],
  }),
  character('pim', 'Pim Fennick', 'Luis', 'remaster', {
    level: 5,
    dex: 3,
    int: 4,
    alchemicalCrafting: true,
    alchemicalBonus: 1,
    skills: skills({ Crafting: 2, Medicine: 1, Society: 1 }),
    formulas: ['Marsh-fever tonic', 'Smoke flask'],
  }),
  character('ilse', 'Ilse Varrow', 'Mei', 'remaster', {
    level: 5,
    int: 4,
    wis: 1,
    traditions: ['Arcane'],
    spells: ['Light', 'Sleep'],
    skills: skills({ Arcana: 2, Occultism: 1, 'Library Lore': 1 }),
  }),
  character('corin', 'Corin Larkspur', 'Sam', 'remaster', {
    level: 5,
    con: 1,
    wis: 2,
    cha: 4,
    damage: 27,
    skills: skills({ Performance: 2, Survival: 1, Thievery: 1 }),
  }),
  {
    id: 'odo',
    type: 'character/add',
    input: {
      name: 'Odo',
      role: 'hireling',
      employer: 'hesper',
      ruleSet: 'remaster',
      sheet: { level: 1, int: 2, skills: skills({ Crafting: 1 }) },
    },
  },
  money('hesper', '180 gp'),
  money('pim', '90 gp'),
  money('ilse', '60 gp'),
  money('corin', '12 gp 6 sp'),
  stock('hesper', 'goods', { 'Old halberd': 1, Warhammer: 1, "Basic Crafter's Book": 1 }),
  stock('common', 'valuables', { Garnet: 3 }),
  {
    type: 'market/save',
    input: {
      name: 'The quay market',
      restockDays: 7,
      wares: [
        { good: 'Warhammer', price: '1 gp' },
        { good: 'Rope', price: '5 sp' },
        { good: 'Marsh-fever tonic', price: '3 gp', most: 2 },
        { good: 'Garnet', price: '20 gp', most: 1 },
      ],
    },
  },
]

const untilMade = { repeat: { kind: 'until-success' } } as const
const thrice = { repeat: { kind: 'times', times: 3 }, onFailure: 'go-on' } as const
const alchemical = { sort: 'Alchemical consumable', number: 4 }
const job = (skill: string, taskLevel: number, days: number): ScriptedOrder => ({
  activity: 'remaster/earn-income',
  input: { skill, taskLevel, days },
  terms: thrice,
})

const firstOrders: BatchPart[] = [
  orders(
    'hesper',
    {
      activity: 'remaster/transfer-rune',
      input: {
        rune: 'Striking',
        source: 'Old halberd',
        target: 'Warhammer',
        runeLevel: 4,
        runePrice: '65 gp',
        furtherDays: 2,
        assured: true,
      },
    },
    {
      activity: 'remaster/craft',
      input: {
        item: 'Sturdy buckler',
        sort: 'Magic item',
        price: '100 gp',
        itemLevel: 4,
        furtherDays: 20,
        specialty: 'Applies',
      },
      terms: untilMade,
    },
    job('Crafting', 4, 14),
  ),
  orders(
    'pim',
    {
      activity: 'remaster/craft',
      input: { ...alchemical, item: 'Marsh-fever tonic', itemLevel: 1, furtherDays: 6 },
      terms: untilMade,
    },
    {
      activity: 'remaster/craft',
      input: { ...alchemical, item: 'Smoke flask', price: '10 gp', itemLevel: 3, furtherDays: 14 },
      terms: untilMade,
    },
  ),
  orders(
    'ilse',
    { activity: 'remaster/learn-spell', input: { spell: 'Haste', spellRank: 3 } },
    { activity: 'remaster/retrain-skill', input: { oldSkill: 'Occultism', newSkill: 'Crafting' } },
    job('Library Lore', 3, 14),
  ),
  orders('corin', { activity: 'remaster/rest', input: { days: 3 } }, job('Performance', 4, 7)),
  orders('odo', job('Crafting', 1, 14)),
]

function upkeep(today: Day): BatchPart[] {
  const weekly = { every: { count: 1, unit: 'weeks' }, next: today } as const
  const living = { ...weekly, name: 'Comfortable living', amount: '1 gp', isLiving: true }
  const wage = { ...weekly, name: 'Odo’s wage', amount: '7 sp', holder: 'hesper', subject: 'odo' }
  return [...['hesper', 'pim', 'ilse', 'corin'].map((holder) => ({ ...living, holder })), wage].map(
    (input) => ({ type: 'upkeep/save', input }),
  )
}

export const remasterSample: Sample = {
  founding: {
    name: 'Winter at Gullhaven',
    seed: 'gullhaven',
    calendar: fantasy.definition,
    day: fantasy.start,
    ruleSets: ['remaster'],
    currency: economy.coinage,
  },
  async play(session) {
    const script = new Script(session)
    await script.batch('Come ashore', party)
    await script.send('session/save', { name: 'The wreck', playedOn: '2026-12-05' })
    await script.batch('Take lodgings', upkeep(todayIn(session.state)))
    await script.batch('Give the first orders', firstOrders)
    await script.advance(12)
  },
}
