import { expect, test } from 'vitest'
import { doubtsOf } from '../..'
import { check, modifier, pathbuilder, read } from '../../testing/files'

test('a score of 19 is +4, a proficiency is twice the rank, and untrained adds no level', () => {
  const character = read(pathbuilder())
  expect(check(character, 'crafting')).toMatchObject({ rank: 'expert', modifier: { value: 13 } })
  expect(check(character, 'arcana').modifier.value).toBe(4)
  expect(check(character, 'athletics').modifier.value).toBe(-1)
  expect(character).toMatchObject({ id: null, copper: { value: 1234 } })
  expect(doubtsOf(character)).toEqual([])
})

test('a bonus goes to its own skill or Lore', () => {
  const file = pathbuilder({
    lores: [
      ['Society', 2],
      ['Deep Sea', 4],
    ],
    mods: {
      Crafting: { 'Item Bonus': 1, 'Status Bonus': -2 },
      Society: { 'Item Bonus': 3 },
      'Lore: Deep Sea': { 'Item Bonus': 2 },
    },
  })
  const keys = ['crafting', 'society', 'society-lore', 'deep-sea-lore']
  expect(keys.map((key) => modifier(file, key))).toEqual([12, 7, 11, 15])
})

test.each([
  [4, 6],
  [5, 8],
  [7, 11],
])('Untrained Improvisation at level %i makes an untrained skill +%i', (level, value) => {
  const file = pathbuilder({ level, feats: [['Untrained Improvisation', null]] })
  expect(modifier(file, 'arcana')).toBe(value)
  expect(modifier(file, 'crafting')).toBe(4 + level + 4)
})

test('stray spaces in keys change nothing, and a missing skill is flagged', () => {
  const json = JSON.stringify(pathbuilder())
  const spaced = json
    .replace('"crafting"', '"c rafting"')
    .replace('"money"', '" money"')
    .replace('"int":', '"in t":')
  expect(read(JSON.parse(spaced))).toEqual(read(pathbuilder()))
  const { modifier } = check(read(JSON.parse(json.replace('"crafting"', '"other"'))), 'crafting')
  expect(modifier.doubts).toEqual([expect.stringMatching(/no proficiency in Crafting/)])
})

test('gear is listed once, without fists or a lack of armour', () => {
  const { items } = read(
    pathbuilder({
      equipmentContainers: { abc: { containerName: 'Pack' } },
      equipment: [
        ['Rope', 2, 'abc', 'Invested'],
        ['Soap', 1, 'Invested'],
        ['Buckler', 1],
      ],
      weapons: [
        { name: 'Fist', qty: 1, prof: 'unarmed' },
        {
          name: 'Axe',
          qty: 2,
          prof: 'martial',
          pot: 1,
          str: 'greaterStriking',
          runes: ['Flaming'],
        },
      ],
      armor: [
        { name: 'Buckler', qty: 1, prof: 'shield', display: '' },
        { name: 'Leather Armor', qty: 1, prof: 'unarmored', display: 'Unarmored' },
      ],
    }),
  )
  expect(items).toMatchObject([
    { name: 'Axe', quantity: 2, upgrades: ['+1', 'greater striking', 'flaming'], price: null },
    { name: 'Buckler', quantity: 1, doubts: [expect.stringMatching(/twice/)] },
    { name: 'Rope', quantity: 2, container: 'Pack' },
    { name: 'Soap', container: null },
  ])
})

test('feats keep their choices, and a missing choice is asked for', () => {
  const feats = [
    ['Assurance', 'Lore: Undead'],
    ['Assurance', 'Crafting', 'Skill Feat', 2],
    ['Specialty Crafting', null],
  ]
  const character = read(
    pathbuilder({ feats, specials: ['Alchemical Crafting', 'Not Selected', ''] }),
  )
  expect(character.feats.map(({ key, choice }) => [key, choice])).toEqual([
    ['assurance', 'undead-lore'],
    ['assurance', 'crafting'],
    ['specialty-crafting', null],
    ['alchemical-crafting', null],
  ])
  expect(character.doubts).toEqual([
    'The file does not say which specialty Specialty Crafting is for.',
  ])
})

test('formulas and spells are listed once each, a spell at its lowest rank', () => {
  const spells = [
    { spellLevel: 5, list: ['Mend', 'Mend'] },
    { spellLevel: 1, list: ['Mend'] },
  ]
  const file = pathbuilder({
    formula: [
      { type: 'Alchemist', known: ['Tonic'] },
      { type: 'other', known: ['Tonic', 'Glue'] },
    ],
    spellCasters: [
      { name: 'Cleric', magicTradition: 'divine', ability: 'wis', spells },
      { name: 'Mask', innate: true, spells: [{ spellLevel: 0, list: ['Glow'] }] },
    ],
  })
  expect(read(file)).toMatchObject({
    formulas: ['Tonic', 'Glue'],
    casters: [{ tradition: 'divine' }],
    spells: [
      { name: 'Mend', level: 1 },
      { name: 'Glow', source: 'innate' },
    ],
  })
})

test('the untouched purse and an unknown armour penalty are flagged', () => {
  const armor = [{ name: 'Mail', prof: 'medium', worn: true }]
  const character = read(pathbuilder({ money: { pp: 0, gp: 15, sp: 0, cp: 0 }, armor }))
  expect(character.copper).toMatchObject({
    value: 1500,
    doubts: [expect.stringMatching(/starts with/)],
  })
  expect(check(character, 'stealth').modifier.doubts).toEqual([expect.stringMatching(/Mail/)])
  expect(check(character, 'crafting').modifier.doubts).toEqual([])
})
