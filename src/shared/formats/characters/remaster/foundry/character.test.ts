import { mapValues } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { doubtsOf } from '../..'
import { check, item, modifier, read, remaster } from '../../testing/files'

const attributes = (file) => mapValues(read(file).abilities, ({ modifier }) => modifier.value)
const feat = (name, ...rules) => item('feat', name, { rules })
const raise = (path, value, rest = {}) => ({
  key: 'ActiveEffectLike',
  mode: 'upgrade',
  path,
  value,
  ...rest,
})
const bonus = (type, value, rest = {}) => ({
  key: 'FlatModifier',
  selector: 'crafting',
  type,
  value,
  ...rest,
})
const worn = { carryType: 'worn', inSlot: true, invested: true }
const lens = (equipped, rest = {}) =>
  item('equipment', 'Lens', {
    equipped,
    usage: { value: 'worneyepiece' },
    traits: { value: ['invested', 'magical'] },
    rules: [bonus('item', 1)],
    ...rest,
  })

describe('attributes', () => {
  test('follow from the ancestry, background, class and level', () => {
    expect(attributes(remaster(1))).toEqual({ str: 1, dex: 1, con: 2, int: 4, wis: 2, cha: -1 })
    expect(doubtsOf(read(remaster(1)))).toEqual([])
  })

  test('past +4 it takes two boosts to gain 1', () => {
    const intelligence = [5, 10, 15, 20].map((level) => attributes(remaster(level)).int)
    expect(intelligence).toEqual([4, 5, 5, 6])
  })

  test('alternate boosts replace the ancestry’s boosts and flaws, and voluntary flaws stay', () => {
    const ancestry = item('ancestry', 'Dwarf', {
      boosts: { 0: { value: ['con'] } },
      flaws: { 0: { value: ['cha'] } },
      alternateAncestryBoosts: ['dex', 'int'],
      voluntary: { flaws: ['str'] },
    })
    expect(attributes(remaster(1, [ancestry]))).toEqual({
      str: 0,
      dex: 2,
      con: 1,
      int: 4,
      wis: 1,
      cha: 0,
    })
  })

  test('boosts for a level not reached are left out, and unchosen ones are flagged', () => {
    const early = read(remaster(3, [], { build: { attributes: { boosts: { 5: ['str'] } } } }))
    expect(early.abilities.str.modifier).toMatchObject({
      value: 1,
      doubts: [expect.stringMatching(/gradual/)],
    })
    const late = read(remaster(4, [], { details: { level: { value: 5 } } }))
    expect(late.doubts).toEqual([expect.stringMatching(/“Level 5”/)])
  })

  test('an invested apex item adds 1, or raises to +4', () => {
    const apex = (attribute, equipped = worn) =>
      lens(equipped, { apex: { attribute, selected: true } })
    expect(attributes(remaster(17, [apex('int')])).int).toBe(6)
    expect(attributes(remaster(17, [apex('cha')])).cha).toBe(4)
    expect(attributes(remaster(17, [apex('cha', { ...worn, invested: false })])).cha).toBe(-1)
  })

  test('that were entered by hand are used as they are', () => {
    expect(attributes(remaster(5, [], { abilities: { int: { mod: 2 } } }))).toMatchObject({
      int: 2,
      con: 0,
    })
  })
})

describe('a rank', () => {
  test('adds the level only from trained up', () => {
    const file = remaster(7, [], { skills: { society: { rank: 3 } } })
    expect(modifier(file, 'occultism')).toBe(4)
    expect(modifier(file, 'arcana')).toBe(13)
    expect(modifier(file, 'society')).toBe(17)
    expect(check(read(file), 'crafting')).toMatchObject({ rank: 'trained', rankFrom: 'Artisan' })
  })

  test.each([
    ['a number', 2],
    ['a formula', 'ternary(gte(@actor.level,15),4,ternary(gte(@actor.level,7),3,2))'],
    ['a list of cases', 'match(when(gte(@actor.level, 7), 3), when(gte(@actor.level, 3), 2), 1)'],
    [
      'brackets',
      {
        brackets: [
          { end: 4, value: 1 },
          { start: 5, end: 6, value: 2 },
          { start: 7, value: 3 },
        ],
      },
    ],
    ['another rank', '@actor.system.skills.arc.rank + 1'],
  ])('is raised by a rule with %s', (_, value) => {
    const character = read(
      remaster(6, [feat('Knack', raise('system.skills.crafting.rank', value))]),
    )
    expect(check(character, 'crafting')).toMatchObject({
      rank: 'expert',
      rankFrom: 'Knack',
      modifier: { value: 14, doubts: [] },
    })
  })

  test('is never lowered by a rule that upgrades', () => {
    const file = remaster(7, [feat('Knack', raise('system.skills.cra.rank', 1))], {
      skills: { cra: { rank: 3 } },
    })
    expect(check(read(file), 'crafting')).toMatchObject({ rank: 'master', rankFrom: null })
  })

  test.each([
    ['nature', 'system.skills.{item|flags.pf2e.rulesSelections.skill}.rank'],
    ['nat', 'system.skills.{item|flags.system.rulesSelections.skill}.rank'],
    [{ key: 'nature' }, 'system.skills.{item|flags.pf2e.rulesSelections.skill.key}.rank'],
    ['system.skills.nat.rank', '{item|flags.pf2e.rulesSelections.skill}'],
  ])('follows the player’s choice of %j', (selection, path) => {
    const chosen = (choice) =>
      remaster(1, [feat('Knack', { key: 'ChoiceSet', flag: 'skill', ...choice }, raise(path, 1))])
    expect(modifier(chosen({ selection }), 'nature')).toBe(5)
    expect(read(chosen({})).doubts).toEqual([expect.stringMatching(/Knack.*does not say which/)])
  })

  test.each([
    [[{ gte: ['self:level', 5] }], 'expert'],
    [[{ gte: ['self:level', 6] }], 'trained'],
    [['class:wizard', { not: 'feat:other' }], 'expert'],
    [[{ or: ['class:bard', 'feature:knack'] }], 'trained'],
    [{ all: ['feat:knack'], not: ['class:bard'] }, 'expert'],
  ])('under the condition %j is %s', (predicate, rank) => {
    const character = read(
      remaster(5, [feat('Knack', raise('system.skills.crafting.rank', 2, { predicate }))]),
    )
    expect(check(character, 'crafting')).toMatchObject({ rank, modifier: { doubts: [] } })
  })

  test.each([
    ['an unknown number', { value: '@actor.flags.pf2e.unknown' }],
    ['an unknown condition', { predicate: ['self:effect:trance'] }],
  ])('that depends on %s is flagged', (_, rest) => {
    const character = read(
      remaster(5, [feat('Knack', raise('system.skills.crafting.rank', 2, rest))]),
    )
    expect(check(character, 'crafting')).toMatchObject({
      rank: 'trained',
      modifier: { doubts: [expect.stringMatching(/Knack/)] },
    })
  })
})

describe('bonuses', () => {
  test('of one type give only the best bonus and the worst penalty', () => {
    const rules = [
      bonus('item', 1),
      bonus('item', 2),
      bonus('item', -1),
      bonus('item', -3),
      bonus('status', 1),
    ]
    const untyped = [bonus(undefined, -1), bonus('untyped', -1)]
    // Intelligence +4 and trained +3, then +2 −3 +1 −1 −1.
    expect(modifier(remaster(1, [feat('Many', ...rules, ...untyped)]), 'crafting')).toBe(5)
  })

  test.each([
    [worn, 8, []],
    [{ ...worn, invested: false }, 7, ['when invested']],
    [{ ...worn, carryType: 'stowed' }, 7, ['when held or worn']],
  ])('of an item carried as %j', (equipped, value, when) => {
    const crafting = check(read(remaster(1, [lens(equipped)])), 'crafting')
    expect(crafting.modifier.value).toBe(value)
    expect(crafting.situational.map((one) => one.when)).toEqual(when)
  })

  test('for one kind of work, or from a passing effect, are kept apart', () => {
    const specialty = item('feat', 'Specialty Crafting (Pottery)', {
      slug: 'specialty-crafting',
      rules: [
        { key: 'ChoiceSet', selection: 'pottery' },
        bonus('circumstance', 'ternary(gte(@actor.skills.crafting.rank,3),2,1)', {
          predicate: ['action:craft', '{item|flags.pf2e.rulesSelections.specialtyCrafting}'],
        }),
      ],
    })
    const mutagen = item('effect', 'Mutagen', { rules: [bonus('item', 3)] })
    const character = read(remaster(7, [specialty, mutagen], { skills: { crafting: { rank: 3 } } }))
    expect(check(character, 'crafting')).toMatchObject({
      modifier: { value: 17 },
      situational: [
        { value: 2, type: 'circumstance', when: 'for craft and pottery' },
        { value: 3, when: 'while it lasts' },
      ],
    })
    expect(character.feats).toMatchObject([{ key: 'specialty-crafting', choice: 'pottery' }])
  })

  test.each([
    [3, 5],
    [5, 8],
    [7, 11],
  ])('improvising at level %i gives +%i untrained, and nothing when trained', (level, value) => {
    const formula = '@actor.level + clamp(-2, floor((@actor.level - 7) / 2), 0)'
    const file = remaster(level, [
      feat('Improvise', bonus('proficiency', formula, { selector: 'skill-check' })),
    ])
    expect(modifier(file, 'society')).toBe(value)
    expect(modifier(file, 'crafting')).toBe(4 + level + 2)
  })

  test('can be typed onto the sheet, or adjusted by another feat', () => {
    const customModifiers = { 'int-based': [{ label: 'Blessing', modifier: 2, type: 'status' }] }
    expect(modifier(remaster(1, [], { customModifiers }), 'crafting')).toBe(9)
    const adjust = {
      key: 'AdjustModifier',
      selector: 'crafting',
      slug: 'lens',
      mode: 'upgrade',
      value: 3,
    }
    expect(modifier(remaster(1, [lens(worn), feat('Polish', adjust)]), 'crafting')).toBe(10)
  })

  test('armour hinders a wearer who is too weak, and noisy armour always hinders Stealth', () => {
    const inArmour = (strength, ...traits) => {
      const file = remaster(1, [
        item('armor', 'Mail', {
          equipped: worn,
          checkPenalty: -2,
          strength,
          traits: { value: traits },
        }),
      ])
      return ['athletics', 'stealth', 'thievery', 'society'].map((key) => modifier(file, key))
    }
    expect(inArmour(1)).toEqual([1, 1, 1, 4])
    expect(inArmour(2)).toEqual([-1, -1, -1, 4])
    expect(inArmour(2, 'flexible')).toEqual([1, -1, -1, 4])
    expect(inArmour(1, 'noisy')).toEqual([1, -1, 1, 4])
    expect(inArmour(12)).toEqual([1, 1, 1, 4])
  })
})

const coins = (name, quantity, value, mark) =>
  item('treasure', name, { quantity, price: { value }, ...mark })

test('coins are the purse and other treasure is inventory', () => {
  const character = read(
    remaster(1, [
      coins('Gold Pieces', 15, { gp: 1 }, { category: 'coin' }),
      coins('More gold', 5, { gp: 1 }, { stackGroup: 'coins' }),
      coins('Silver Pieces', 4, { sp: 1 }, { category: 'coin' }),
      coins('Agate', 2, { gp: 2, sp: 5 }, {}),
    ]),
  )
  expect(character).toMatchObject({
    coins: { gp: 20, sp: 4 },
    copper: { value: 2040 },
    items: [{ name: 'Agate', quantity: 2, treasure: true, price: { copper: 250, per: 1 } }],
  })
})

test('the inventory keeps bundles, attachments, daily stock and secrets', () => {
  const { items } = read(
    remaster(1, [
      item('backpack', 'Pack'),
      item('ammo', 'Arrows', {
        quantity: 25,
        price: { value: { sp: 1 }, per: 10 },
        containerId: 'Pack',
      }),
      item('weapon', 'Bomb', { level: { value: 3 }, traits: { value: ['consumable', 'infused'] } }),
      item('shield', 'Shield', { subitems: [item('weapon', 'Boss')] }),
      item('equipment', 'Bag of Teeth', {
        identification: { status: 'unidentified', unidentified: { name: 'Odd Bag' } },
      }),
      item('weapon', 'Jaws', { category: 'unarmed' }),
      item('weapon', 'Handwraps', { category: 'unarmed', usage: { value: 'worngloves' } }),
    ]),
  )
  expect(items).toMatchObject([
    { name: 'Pack' },
    { quantity: 25, price: { copper: 10, per: 10 }, container: 'Pack' },
    { level: 3, consumable: true, temporary: true },
    { name: 'Shield' },
    { name: 'Boss', container: 'Shield' },
    { unidentifiedAs: 'Odd Bag' },
    { name: 'Handwraps' },
  ])
})

test('a weapon with runes does not take the plain weapon’s price, unless it is a specific one', () => {
  const system = {
    price: { value: { gp: 1 } },
    runes: { potency: 2, striking: 2, property: ['ghostTouch'] },
  }
  const [plain, specific] = read(
    remaster(1, [
      item('weapon', 'Axe', system),
      item('weapon', 'Oath', { ...system, specific: { runes: {} } }),
    ]),
  ).items
  expect(plain).toMatchObject({
    price: null,
    level: null,
    magical: true,
    upgrades: ['+2', 'greater striking', 'ghost touch'],
    doubts: [expect.stringMatching(/plain Axe/)],
  })
  expect(specific).toMatchObject({ price: { copper: 100 }, upgrades: [], doubts: [] })
})

test('a formula is named by an owned item or by its link, and is otherwise counted', () => {
  const link = (entry) => `Compendium.pf2e.equipment-srd.${entry}`
  const owned = item(
    'consumable',
    'Tonic',
    {},
    { flags: { core: { sourceId: link('a'.repeat(16)) } } },
  )
  const formulas = ['a'.repeat(16), 'b'.repeat(16), 'Smoke Ball'].map((entry) => ({
    uuid: link(`Item.${entry}`),
  }))
  expect(read(remaster(1, [owned], { crafting: { formulas } }))).toMatchObject({
    formulas: ['Tonic', 'Smoke Ball'],
    unnamedFormulas: 1,
    doubts: [expect.stringMatching(/1 known formula\./)],
  })
})

test('only a class’s spellcasting makes a caster, and a cantrip’s rank is 0', () => {
  const entry = (name, kind) =>
    item('spellcastingEntry', name, { prepared: { value: kind }, tradition: { value: 'arcane' } })
  const spell = (name, place, ...traits) =>
    item('spell', name, {
      level: { value: 1 },
      location: { value: place },
      traits: { value: traits },
    })
  const items = [
    entry('Book', 'prepared'),
    entry('Blood', 'innate'),
    spell('Spark', 'Book', 'cantrip'),
    spell('Glow', 'Blood'),
  ]
  expect(read(remaster(1, items))).toMatchObject({
    casters: [{ name: 'Book', tradition: 'arcane' }],
    spells: [
      { name: 'Spark', level: 0, source: 'class' },
      { name: 'Glow', level: 1, source: 'innate' },
    ],
  })
})

test('a file from before Foundry 10 has scores, short keys, text prices and stale totals', () => {
  const old = (type, name, data) => ({ type, name, data })
  const file = {
    name: 'Old Tam',
    type: 'character',
    data: {
      details: { level: { value: 5 }, keyability: { value: 'int' } },
      abilities: { int: { value: 19, mod: 2 } },
      skills: { cra: { rank: 2, value: 9, totalModifier: 9 } },
      currency: { gp: { value: '9' } },
    },
    items: [
      old('lore', 'Sailing', { proficient: { value: 1 } }),
      old('equipment', 'Tent', { quantity: { value: 2 }, price: { value: '1,200 gp' } }),
      old('treasure', 'Silver', {
        quantity: { value: 7 },
        value: { value: 1 },
        denomination: { value: 'sp' },
        stackGroup: { value: 'coins' },
      }),
    ],
  }
  expect(modifier(file, 'crafting')).toBe(13)
  expect(modifier(file, 'sailing-lore')).toBe(11)
  expect(read(file)).toMatchObject({
    copper: { value: 70 },
    items: [{ quantity: 2, price: { copper: 120_000 } }],
  })
  expect(read({ ...file, items: [] }).copper).toMatchObject({
    value: 900,
    doubts: [expect.stringMatching(/old part/)],
  })
})
