import fc from 'fast-check'
import { expect, test } from 'vitest'
import { productOf } from '../../../engine/api/products'
import { spell, Study, waysUnder } from '../testing/wizards'

const ring = { spell: 'Spell 10' }
const hoursOf = (study: Study, input: Record<string, unknown>) =>
  study.plan(input).steps.map(({ hours }) => hours)
const xpOf = (study: Study, input: Record<string, unknown>) => study.plan(input).facts.at(-1)!.value

test('[TFT-1] a spell must be known or in a book at hand, and within the wizard’s IQ', () => {
  const study = new Study()
  const foreign = { spell: 'Flight', spellIq: 13, spellCost: 3 }
  expect(study.unmet({ spell: 'spell 16' })).toEqual([])
  expect(study.unmet({ spell: 'Spell 17' })).toEqual(['iq spell 17'])
  expect(study.unmet(foreign)).toEqual(['spell'])
  const book = study.stock('Wiz', 'Grimoire', 1, { kind: 'spellbook' })
  study.enchant({ ...foreign, book })
  study.advance({ hours: 13 }, [10, 1])
  expect(study.lots('Wiz').map(({ name }) => name)).toEqual(['Grimoire', 'Ring of Flight'])
})

test('[TFT-1] IQ items may exist, wherever they are; one that is unmade no longer counts', () => {
  const study = new Study({ iq: 10 })
  study.add('Pal', 'tft')
  const ids = Array.from({ length: 9 }, (_, at) => study.record(`Charm ${at}`))
  study.record('Found', { own: false })
  expect(study.unmet(ring)).toEqual([])
  study.enchant(ring)
  study.advance({ hours: 10 }, [10, 1])
  study.send('stock/move', { lot: ids[0]!, to: 'Pal' })
  expect(study.unmet(ring)).toEqual(['items'])
  expect(study.unmet({ ...ring, item: ids[1] })).toEqual([])

  study.act('Wiz', 'tft/de-enchant', { item: ids[1] })
  expect(study.state.lots.get(ids[1]!)).toMatchObject({ kind: 'goods' })
  expect(study.state.lots.get(ids[1]!)!.magic).toBeUndefined()
  expect(study.unmet(ring)).toEqual([])
  study.record('Another')
  expect(() => study.act('Pal', 'tft/de-enchant', { item: ids[0] })).toThrow('made by Wiz')
  expect(study.unmet(ring)).toEqual(['items'])
  study.act('Pal', 'tft/de-enchant', { item: ids[0], destroy: true })
  expect(study.unmet(ring)).toEqual([])
})

test('[TFT-1] an item takes five spells, and no spell twice', () => {
  const study = new Study()
  const item = study.record('Crown', {
    spells: ['A', 'B', 'C', 'Spell 9'].map((name) => spell(name, 9)),
  })
  expect(study.unmet({ item, spell: 'Spell 9' })).toEqual(['twice'])
  study.enchant({ ...ring, item })
  study.advance({ hours: 10 }, [10, 1])
  expect(study.items).toMatchObject([{ name: 'Crown', magic: { powers: { length: 5 } } }])
  expect(study.unmet({ item, spell: 'Spell 11' })).toEqual(['five'])
  expect(study.unmet({ item, stored: 1 })).toEqual([])
})

test('[TFT-2] a roll at the target pays XP and tires; one over wounds and stops the queue', () => {
  const [good, bad] = [new Study(), new Study()]
  for (const study of [good, bad]) {
    study.enchant(ring)
    study.advance({ hours: 9 }, [])
  }
  good.advance({ hours: 1 }, [13, 5])
  expect(good.sheet).toMatchObject({ xp: 900, fatigue: 5, wounds: 0 })
  expect(good.items).toMatchObject([
    { name: 'Ring of Spell 10', magic: { maker: { name: 'Wiz' } } },
  ])
  bad.advance({ hours: 1 }, [14, 5])
  expect(bad.sheet).toMatchObject({ xp: 1000, fatigue: 0, wounds: 5 })
  expect(bad.items).toEqual([])
  expect(bad.character('Wiz').stopped).toContain('failed')
  expect(bad.advance({ days: 5 }, [])).toEqual([])
})

test('[TFT-2] the odds follow DX − ceil(hours / ST), with automatic results, for any wizard', () => {
  const scores = {
    st: fc.integer({ min: 1, max: 40 }),
    dx: fc.integer({ min: 0, max: 30 }),
    dxAdjustment: fc.integer({ min: -9, max: 3 }),
  }
  fc.assert(
    fc.property(fc.record(scores), fc.integer({ min: 8, max: 16 }), (sheet, iq) => {
      const target = sheet.dx + sheet.dxAdjustment - Math.floor((iq + sheet.st - 1) / sheet.st)
      expect(new Study(sheet).plan({ spell: `Spell ${iq}` }).chance).toBeCloseTo(
        waysUnder(target) / 216,
        12,
      )
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('[TFT-2] the XP must be there to spend', () => {
  expect(new Study({ xp: 100 }).unmet(ring)).toEqual([])
  expect(new Study({ xp: 99 }).unmet(ring)).toEqual(['xp'])
})

test('[TFT-2] an interruption loses the hours', () => {
  const study = new Study()
  study.enchant(ring)
  const { now } = study.state
  study.send('absence/book', { characters: ['Wiz'], from: now + 9, to: now + 10 })
  expect(study.advance({ hours: 19 }, []).map(({ name }) => name)).toEqual(['Interrupted'])
  expect(study.advance({ hours: 1 }, [10, 1]).map(({ name }) => name)).toEqual(['Success'])
})

test('[TFT-2] using an item costs the spell’s ST, and a roll unless it targets the bearer', () => {
  const study = new Study()
  const wand = study.record('Wand')
  const cloak = study.record('Cloak', { spells: [spell('Hide', 9, 2, { onBearer: true })] })
  expect(study.act('Wiz', 'tft/use-item', { item: cloak }, []).title).toBe('Used Hide from Cloak')
  expect(study.act('Wiz', 'tft/use-item', { item: wand }, [14]).name).toBe('Success')
  expect(study.act('Wiz', 'tft/use-item', { item: wand }, [15]).name).toBe('Failure')
  expect(study.sheet.fatigue).toBe(2 + 3 + 1)
})

test('[TFT-3] stored ST takes 10 + ST hours and 10 XP each, up to IQ in all', () => {
  const study = new Study()
  const item = study.record('Wand', { stored: 12 })
  expect([hoursOf(study, { item, stored: 4 }), xpOf(study, { item, stored: 4 })]).toEqual([
    [14],
    '40',
  ])
  expect(study.unmet({ item, stored: 4 })).toEqual([])
  expect(study.unmet({ item, stored: 5 })).toEqual(['stored'])
  expect(study.unmet({ stored: 1 })).toEqual(['enchanted'])
  study.enchant({ item, stored: 4 })
  study.advance({ hours: 14 }, [13, 1])
  expect(study.items[0]!.magic!.charges).toMatchObject({ left: 16, most: 16 })
})

test('[TFT-3] stored ST is spent before the bearer’s, and comes back at 1 a day', () => {
  const study = new Study()
  const item = study.record('Wand', { stored: 4 })
  const left = () => study.items[0]!.magic!.charges!.left
  study.act('Wiz', 'tft/use-item', { item }, [10])
  expect([left(), study.sheet.fatigue]).toEqual([1, 0])
  study.act('Wiz', 'tft/use-item', { item }, [10])
  expect([left(), study.sheet.fatigue]).toEqual([0, 2])
  const after = (hours: number) => (study.advance({ hours }), left())
  expect([after(23), after(1), after(500)]).toEqual([0, 1, 4])
})

test('[TFT-4] always on needs IQ + 5, doubles XP, and takes days, doubled by ruling', () => {
  const input = { spell: 'Spell 11', alwaysOn: true, stored: 3 }
  const study = new Study()
  expect(study.unmet(input)).toEqual([])
  expect(study.unmet({ ...input, spell: 'Spell 12' })).toEqual(['always-on'])
  expect([hoursOf(study, input), xpOf(study, input)]).toEqual([[22 * 24, 16 * 24], '280'])
  study.rule({ alwaysOnTime: 'plain' })
  expect([hoursOf(study, input), xpOf(study, input)]).toEqual([[11 * 24, 13 * 24], '280'])
})

test.each([
  ['four', [14, 6], '1d6', 'Wounds'],
  ['four', [13, 16, 12], '2d6', 'Wounds'],
  ['four', [13, 15, 15, 12], '2d6', 'Wounds'],
  ['four', [13, 15, 14, 16, 12], '2d6', 'Wounds'],
  ['four', [13, 15, 14, 15, 12], '2d6', 'Fatigue'],
  ['three', [15, 14, 12], '2d6', 'Wounds'],
  ['three', [15, 13, 15, 12], '2d6', 'Fatigue'],
])('[TFT-5] with %s rolls, %j ends in %s of %s', (alwaysOnRolls, rolled, dice, purpose) => {
  const study = new Study({}, { alwaysOnRolls })
  study.enchant({ ...ring, alwaysOn: true })
  expect(study.advance({ days: 20 }, rolled)[0]!.rolls!.at(-1)).toMatchObject({ dice, purpose })
})

test('[TFT-6] helpers add their ST to the cap, and are busy throughout', () => {
  const study = new Study()
  study.add('Pal', 'tft', { st: 8 })
  const terms = { helpers: ['Pal'] }
  expect(study.unmet({ ...ring, stored: 24 }, terms)).toEqual([])
  expect(study.unmet({ ...ring, stored: 25 }, terms)).toEqual(['stored'])
  study.enchant({ ...ring, stored: 24 }, terms)
  study.order('Pal', 'house/free-form', { name: 'Nap', unit: 'hours' })
  study.advance({ hours: 45 }, [9, 1, 9, 1])
  const timed = study.entries.map(({ character, at }) => [character, at - study.state.began])
  expect(timed).toEqual([
    ['Wiz', 10],
    ['Wiz', 44],
    ['Pal', 45],
  ])
})

test('[TFT-7] a limit takes the item’s own time, never double XP, and no IQ + 5', () => {
  const study = new Study({ iq: 10 })
  const plain = study.record('Wand')
  const item = study.record('Lamp', { spells: [spell('Light', 8, 1, { alwaysOn: true })] })
  const limited = (limit: string, on = item) => ({ item: on, limit, limitedTo: 'elves' })
  expect(
    ['broad', 'moderate', 'narrow', 'exclusive'].map((limit) => xpOf(study, limited(limit))),
  ).toEqual(['10', '25', '50', '100'])
  expect([hoursOf(study, limited('broad')), hoursOf(study, limited('broad', plain))]).toEqual([
    [480],
    [10],
  ])
  study.enchant(limited('broad'))
  study.advance({ days: 20 }, [13, 1])
  expect(() => study.act('Wiz', 'tft/use-item', { item, allowed: false })).toThrow('Only for elves')
})

test('[TFT-8] single use costs 1% of each step, rounded up, and the item goes when used', () => {
  const study = new Study()
  expect(xpOf(study, { ...ring, singleUse: true })).toBe('1')
  expect(xpOf(study, { spell: 'Spell 11', singleUse: true, stored: 1 })).toBe('3')
  const item = study.record('Idol', { singleUse: true })
  expect(xpOf(study, { item, stored: 11 })).toBe('2')
  study.act('Wiz', 'tft/use-item', { item }, [10])
  expect(study.items).toEqual([])
})

test('[TFT-9] adjustments change XP, time and stored ST, and use up stock', () => {
  const study = new Study()
  const adjustments = [
    { name: 'Only at night', kind: 'handicap', xp: -30 },
    { name: 'Skull', kind: 'offering', step: 'stored', st: 3, time: -4, uses: 'Skull' },
  ]
  const input = { ...ring, stored: 1, adjustments }
  expect(study.unmet({ ...input, stored: 0 })).toEqual(['adjustments'])
  expect(study.unmet(input)).toEqual(['stock offering|g:skull'])
  study.stock('Wiz', 'Skull')
  study.enchant(input)
  study.advance({ hours: 17 }, [9, 1, 9, 1])
  expect([study.sheet.xp, study.has('Wiz', 'Skull')]).toEqual([920, 0])
  expect(study.items[0]!.magic).toMatchObject({
    charges: { most: 4 },
    powers: [{}, { label: 'Only at night' }],
  })
})

test('[TFT-9] rulings set the time unit, the XP multiplier and a talent', () => {
  const study = new Study(
    { talents: ['Goldsmith'] },
    { timeUnit: 'day', xpMultiplier: 1.1, talentRule: 'related' },
  )
  expect([hoursOf(study, ring), xpOf(study, ring)]).toEqual([[240], '110'])
  expect(study.plan(ring).chance).toBeCloseTo(waysUnder(13) / 216)
  expect(hoursOf(study, { ...ring, alwaysOn: true })).toEqual([20 * study.calendar.daysInWeek * 24])
  expect(study.unmet({ ...ring, talent: 'goldsmith' })).toEqual([])
  expect(study.unmet({ ...ring, talent: 'Weaver' })).toEqual(['talent'])
  study.rule({ talentRule: 'named', talent: 'Brewer' })
  expect(study.unmet(ring)).toEqual(['talent'])
})

test.each([0, 1, 3])('a retry carries on with the same item (%i in stock)', (count) => {
  const study = new Study()
  const item = count > 0 ? study.stock('Wiz', 'Ring', count, { kind: 'goods' }) : ''
  study.enchant({ ...ring, item, stored: 2, limit: 'broad', limitedTo: 'elves' })
  study.advance({ days: 2 }, [9, 1, 16, 1])
  study.send('queues/restart', { characters: ['Wiz'] })
  study.advance({ days: 2 }, [9, 1, 9, 1])
  expect(study.items).toMatchObject([
    { magic: { powers: { length: 2 }, charges: { most: 2 }, data: { unfinished: null } } },
  ])
  expect([study.sheet.xp, study.has('Wiz', 'Ring')]).toEqual([870, Math.max(0, count - 1)])
})

test('a repeated order makes an item each time, and a later order can use the product', () => {
  const study = new Study()
  const first = study.enchant({ ...ring, stored: 1 }, { repeat: { kind: 'times', times: 2 } })
  study.enchant({ item: productOf(first), stored: 2 })
  study.advance({ days: 3 }, [9, 1, 9, 1, 9, 1, 9, 1, 9, 1])
  expect(study.items.map(({ magic }) => magic!.charges!.most)).toEqual([1, 3])
})

test('work entered at a later step has its earlier steps, and pays only for the rest', () => {
  const study = new Study({ xp: 20 })
  study.enchant({ ...ring, stored: 2 }, { headStart: { step: 1, hours: 11 } })
  study.advance({ hours: 1 }, [9, 1])
  expect(study.items).toMatchObject([{ name: 'Ring of Spell 10', magic: { charges: { most: 2 } } }])
  expect(study.sheet.xp).toBe(0)
})

test('on a retry, the GM’s overrides stay with the step that they were set for', () => {
  const study = new Study()
  const overrides = { figures: { 'hours 0': 2 }, results: { 0: 'Success' }, note: 'A gift' }
  study.enchant({ ...ring, stored: 2 }, { onFailure: 'retry', overrides })
  study.advance({ hours: 2 })
  expect(study.advance({ hours: 24 }, [16, 1, 16, 1]).map(({ name }) => name)).toEqual([
    'Failure',
    'Failure',
  ])
})

test('[TFT-2] a step stops when its XP is gone, and begins again once it is back', () => {
  const study = new Study({ xp: 120 })
  study.enchant({ spell: 'Spell 12' })
  study.advance({ hours: 11 }, [])
  study.edit({ xp: 119 })
  expect(study.advance({ days: 3 }, [])).toMatchObject([
    { name: 'Interrupted', detail: expect.stringContaining('120 XP to spend (has 119)') },
  ])
  study.edit({ xp: 120 })
  study.advance({ hours: 12 }, [10, 1])
  expect([study.items.length, study.sheet.xp]).toEqual([1, 0])
})

test('[TFT-2] a wizard who is let off the XP pays what they have, and owes none', () => {
  const study = new Study({ xp: 50 })
  study.enchant({ spell: 'Spell 12' }, { overrides: { waived: ['xp'], note: 'A gift' } })
  study.advance({ hours: 12 }, [10, 1])
  expect([study.items.length, study.sheet.xp]).toEqual([1, 0])
})
