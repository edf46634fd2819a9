import fc from 'fast-check'
import { strToU8 } from 'fflate'
import { expect, test } from 'vitest'
import { replyOf } from '../../../refusal'
import { readLoot, stockOfFile } from '..'

const HOARD = '340 gp, 1,250 sp, 3000 cp, 2 garnets (100 gp each), Potion of Healing'
const shown = ({ name, quantity, unit, price, worth }) =>
  [quantity, unit, name, price && `@${price}`, worth && `=${worth}`].filter(Boolean).join(' ')

test('a line of loot gives each thing, its quantity and its value', () => {
  expect(readLoot(HOARD)).toEqual([
    { name: 'gp', quantity: 340 },
    { name: 'sp', quantity: 1250 },
    { name: 'cp', quantity: 3000 },
    { name: 'garnets', quantity: 2, price: '100 gp' },
    { name: 'Potion of Healing', quantity: 1 },
  ])
})

test.each([
  [HOARD, '340 gp; 1250 sp; 3000 cp; 2 garnets @100 gp; 1 Potion of Healing'],
  ['340gp,1,255sp,20cp', '340 gp; 1255 sp; 20 cp'],
  ['0pp 24gp 0ep 22sp', '24 gp; 22 sp'],
  ['GP: 31 | SP: 5', '31 GP; 5 SP'],
  ['12 gp', '12 gp'],
  ['Loot: 50 gold pieces and a silver comb.', '50 gold pieces; 1 silver comb'],
  ['9 gp; +1 Longsword; Elixir ×2', '9 gp; 1 +1 Longsword; 2 Elixir'],
  ['two bronze armbands (50 gp each), a map, and 7 sp', '2 bronze armbands @50 gp; 1 map; 7 sp'],
  ['2 × Ruby (5,000 gp each), Onyx (50 gp)', '2 Ruby @5,000 gp; 1 Onyx @50 gp'],
  ['3 pearls worth 100gp each, idol worth 25 gp', '3 pearls @100gp; 1 idol @25 gp'],
  ['4 agates (200 gp total), 3 furs, worth 30 gp', '4 agates =200 gp; 3 furs =30 gp'],
  ['3x 50 gp gems, a 100 gp pearl, 8 cp', '3 gems @50 gp; 1 pearl @100 gp; 8 cp'],
  ['6 opals @ 10 gp, 2 cups at 1 gp 5 sp each', '6 opals @10 gp; 2 cups @1 gp 5 sp'],
  [
    '5 gp, Potion of Healing, greater, 2 lb of salt',
    '5 gp; 1 Potion of Healing, greater; 2 lb salt',
  ],
  ['8 sp, mortar and pestle, spyglass', '8 sp; 1 mortar and pestle; 1 spyglass'],
  ['50 silver arrows, 3 silver', '50 silver arrows; 3 silver'],
  ['Scroll (Fly, Light), 50 ft of rope, 2 gp', '1 Scroll (Fly, Light); 50 ft rope; 2 gp'],
  ['20 gp\n- 2 torches\nRope, Lantern', '20 gp; 2 torches; 1 Rope; 1 Lantern'],
  ['340 gp,\u00a01,250\u00a0sp,\u00a0Elixir', '340 gp; 1250 sp; 1 Elixir'],
  ['340 gp 2 garnets', '340 gp; 2 garnets'],
  ['340 gp / 20 sp / Elixir', '340 gp; 20 sp; 1 Elixir'],
  ['💰 340 gp, 💎 2 garnets', '340 gp; 2 garnets'],
  ['“340 gp, Elixir”', '340 gp; 1 Elixir'],
  ['a chest containing 600 cp, 110 sp, a map', '600 cp; 110 sp; 1 map'],
  ['1. 340 gp\n2. 2 garnets\n3. Elixir', '340 gp; 2 garnets; 1 Elixir'],
  ['**Loot**\n- 340 gp\n- **Elixir**\n- ~~Rope~~', '340 gp; 1 Elixir'],
  ['## Loot\n- [ ] 340 gp\n- [[Bag of Holding]]', '340 gp; 1 Bag of Holding'],
  ['Loot from the barrow:\n340 gp\nElixir\nTotal: 340 gp', '340 gp; 1 Elixir'],
  ['Goblin cave: 340 gp, Elixir', '340 gp; 1 Elixir'],
  ['Session 12 loot: 340 gp, Elixir', '340 gp; 1 Elixir'],
  ['Gems: 3 x Jasper (50 gp)\nMagic Items: Bag of Holding', '3 Jasper @50 gp; 1 Bag of Holding'],
  ['Ruby: 50 gp', '1 Ruby @50 gp'],

  ['340g', '340 gp'],
  ['340g, 20s, 5c', '340 gp; 20 sp; 5 cp'],
  ['340g, 2 garnets', '340 gp; 2 garnets'],
  ['2 garnets, 340g and a map', '2 garnets; 340 gp; 1 map'],
  ['Ruby worth 50g', '1 Ruby @50 gp'],
  ['340g of saffron, 2kg salt', '340 g saffron; 2 kg salt'],

  ['2k gp', '2000 gp'],
  ['1.2k gp, a ring', '1200 gp; 1 ring'],
  ['10k gold and 2k arrows', '10000 gold; 2000 arrows'],
  ['Ruby: 2k gp', '1 Ruby @2000 gp'],
  ['1 18k gold ring', '1 18k gold ring'],

  ['twenty arrows', '20 arrows'],
  ['twenty-five arrows, 3 gp', '25 arrows; 3 gp'],
  ['one hundred and twenty arrows and fifty gold pieces', '120 arrows; 50 gold pieces'],
  ['half a dozen eggs, 2 dozen nails', '6 eggs; 24 nails'],
  ['twenty lb of salt', '20 lb salt'],
  ['Thirty Potions of Healing', '30 Potions of Healing'],
  ['Ten Foot Pole', '1 Ten Foot Pole'],
  ['1 Nine Lives Stealer', '1 Nine Lives Stealer'],

  ['2 rubies and Potion of Healing', '2 rubies; 1 Potion of Healing'],
  ['2 rubies (50 gp each) and rope', '2 rubies @50 gp; 1 rope'],
  ['Rope and Potion of Healing', '1 Rope; 1 Potion of Healing'],
  ['2 rubies and Mortar and pestle', '2 rubies; 1 Mortar and pestle'],
  ['2 Potions of Healing & Longsword', '2 Potions of Healing; 1 Longsword'],
  ['Bow and arrows', '1 Bow and arrows'],
  ['2 mortars and pestles', '2 mortars and pestles'],
  ['3 black and white pearls', '3 black and white pearls'],
  ['2 Scrolls of Fire and Water', '2 Scrolls of Fire and Water'],
  ['2 rubies (red and Flawless)', '2 rubies (red and Flawless)'],

  ['- Oil, 2 flasks\n- Rope', '2 flasks Oil; 1 Rope'],
  ['- Troll sweat, two vials\n- Rations, 5 days', '2 vials Troll sweat; 5 days Rations'],
  ['5 gp, Oil, 2 flasks (1 sp each), a map', '5 gp; 2 flasks Oil @1 sp; 1 map'],
  ['- Wand of Fire, 7 uses\n- Rope', '1 Wand of Fire; 1 Rope'],
  ['- Nails, 2 boxes\n- 3 Oil, 2 flasks', '2 boxes Nails; 3 Oil; 2 flasks'],
])('%j reads alike as loot and as a file', async (text, expected) => {
  expect(readLoot(text).map(shown).join('; ')).toBe(expected)
  const { lots } = await stockOfFile(strToU8(text))
  expect(lots.map(shown).join('; ')).toBe(expected)
  expect(lots.filter(({ owner }) => owner)).toEqual([])
})

test('a name keeps its colon, cells keep their numbers apart, and a comment stays secret', () => {
  expect(readLoot('Scroll: Fly, 20 gp\nGarnet\t2\t100 gp').map(shown)).toEqual([
    '1 Scroll: Fly',
    '20 gp',
    '2 Garnet @100 gp',
  ])
  expect(readLoot('Ring %%cursed%%')).toEqual([{ name: 'Ring', quantity: 1, secret: 'cursed' }])
})

test.each([
  ['2d6 gp, a ring', /2d6/],
  ['a few gems, 5 gp', /a few/],
  ['5 gp, 200', /“200” does not say what it counts/],
  ['2 Iron, meteoric, 3 Salt', /“meteoric” may be/],
  ['-5 nails, 3 sp', /below zero/],
  ['Old boot with 30 gp, a map', /has money with it/],
  ['many gold pieces, a map', /many/],
  ['Ruby (50g), 3 gp', /“50g” may be gold or grams/],
  ['Elixir, 340g', /“340g” may be gold or grams/],
  ['1.250k gp', /“1.250k” of “gp” is not a plain number/],
  ['two or three arrows', /“two or three” of “arrows” is not a number/],
  ['340 gp, 2 garnets (100 gp each) = 540 gp', /has money with it/],
  ['50 gp each, a map', /in all/],
  ['1 gp, '.repeat(2000), /at most 10,000/],
])('loot that would have to be guessed is refused, case %#', (text, cause) => {
  expect(() => readLoot(text)).toThrow(cause)
})

test.each([
  ['2 rubies and emeralds', 'may be one thing or two'],
  ['5 gems (red) and blue', 'may be one thing or two'],
  ['Bag of Holding, 2 pouches', 'may be one thing or two'],
  ['Sword, 2 flasks', 'may be one thing or two'],
  ['Nine Lives Stealer', 'has a number that may be a count or a part of its name'],
  ['18k gold rings', 'has a number that may be a count or a part of its name'],
])('%j is put to the GM with its cause, in loot, a list or a cell', async (text, cause) => {
  const message = `“${text}” ${cause}.`
  expect(() => readLoot(text)).toThrow(message)
  for (const file of [`- ${text}\n- Rope`, `Owner,Item\nTam,"${text}"`])
    await expect(stockOfFile(strToU8(file))).rejects.toThrow(message)
})

test('in a stock list, grams after a name are its weight', async () => {
  const { lots } = await stockOfFile(strToU8('- Saffron, 340g\n- Salt (50g)'))
  expect(lots.map(shown)).toEqual(['340 g Saffron', '50 g Salt'])
})

test('any line gives named things or a refusal', async () => {
  const unit = fc.constantFrom(...',;|()x:-. ', ', ', ' and ', '2', '1,250', ' gp', ' each', 'gem')
  const endsWell = fc.asyncProperty(fc.string({ unit, maxLength: 14 }), async (text) => {
    const reply = await replyOf(() => readLoot(text))
    if (reply.ok)
      expect(reply.value.filter((each) => !(each.name && each.quantity > 0))).toEqual([])
  })
  await fc.assert(endsWell, { seed: 1, numRuns: 1500 })
})
