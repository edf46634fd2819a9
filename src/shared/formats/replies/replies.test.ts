import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finish } from '../../finish'
import { messagesIn } from './chat/messages'
import { rollsOf } from './dice/rolls'
import { readPaste } from './paste'
import { dayIn, minutesInDay } from './chat/stamps'
import { minutesOf, readCase, replySet, scored, tableOf } from './testing/score'

const { table } = replySet('tuning.json')
const messagesOf = (text: string) =>
  finish(messagesIn(text, tableOf(table), minutesOf(table.pasted)))

test.each([
  ['tuning.json', 40, 40],
  ['mixed.json', 296, 287],
  ['messages.jsonl', 2776, 2704],
  ['hard.jsonl', 1259, 586],
  ['held-out.jsonl', 215, 203],
])('%s: of %i replies, at least %i are right and none is wrong', (name, all, right) => {
  const results = scored(replySet(name))
  expect(results).toHaveLength(all)
  expect(results.filter(({ result }) => result === 'wrong')).toEqual([])
  expect(results.filter(({ result }) => result === 'right').length).toBeGreaterThanOrEqual(right)
})

/** What one message gives, with a question mark if the GM is asked anything. */
function read(from: string, text: string): string[] {
  const { facts, asks } = readCase(table, { from, text }).get(from)!
  return [
    ...facts.map((fact) => fact.replace(/^.*? order: \w+\|| once$/g, '')),
    ...(asks ? ['?'] : []),
  ]
}

test.each([
  ['Priya', 'brew a healing potion after harvesting some moss', ['Redcap moss', 'Healing potion']],
  ['Priya', '1. harvest moss\n2. brew a fire bomb', ['Redcap moss', 'Fire bomb']],
  ['Priya', 'helaing potoin x2', ['Healing potion', 'Healing potion']],
  ['Priya', 'use the moss to make a healing potion', ['Healing potion']],
  ['Priya', 'healing pots till i run out of moss', ['Healing potion while-possible']],
  ['Priya', 'I have 2 healing potions already', []],
  ['Priya', 'brew a potion of invisibility', ['?']],
  ['Priya', 'same again but no harvesting', ['?']],
  ['Priya', 'option 9', ['?']],
  ['Tom', 'make a sword', ['?']],
  ['Tom', '1 or 2, not sure', ['?']],
  ['Tom', 'rolled 25', ['?']],
  ['Tom', '100000 shields', ['?']],
  ['Tom', 'I rolled a nat 20 last session lol', []],
  ['Tom', 'Maren should brew 3 healing potions. I’ll do 1', ['Longsword']],
  ['Tom', 'Maren: 2', []],
  ['Tom', 'repair the helmet first, then a shield', ['Dented helmet', 'Shield']],
  ['Sam', 'I need a drink', []],
  ['Sam', 'training: dexterity', ['DEX']],
  ['Sam', 'I want a wand of frost', ['?']],
  ['Sam', 'anything but carousing', ['?']],
  ['Sam', 'at a party, will answer tomorrow', []],
  ['Priya', 'fire oil is so good', []],
  ['Priya', 'Brannoc: 1\n2', []],
  ['Priya', '1 and 2, twice each', ['?']],
  ['Priya', 'my d20 hates me, 3 ones in a row', ['?']],
  ['Priya', 'rolled 17 (14+3)', ['Maren Vell d20: 14']],
  ['Priya', 'rolled 12, 1 fire bomb please', ['Maren Vell d20: 12', 'Fire bomb']],
  ['Priya', 'harvest until I have 10 moss', ['Redcap moss until-stock Redcap moss 10']],
  ['Tom', 'shield. actually no', ['?']],
  ['Tom', 'craft longsword shield', ['?']],
  ['Priya', 'make a healing bomb', ['?']],
  ['Priya', 'thanks again!', []],
  ['Tom', 'Bran does 2', ['Shield']],
  ['Tom', 'sell 2', []],
  ['Tom', 'shield. See you Thursday!', ['Shield']],
])('%s writes “%s”', (from, text, meant) => expect(read(from, text)).toEqual(meant))

test.each(['Weather permitting.', 'Kidding, obviously.', '\nbin that', 'Let me check with Osk.'])(
  'words that set terms or take back (“%s”) make any order a question',
  (words) => {
    for (const order of ['2', 'make a shield', 'same again', '1 x3 then 4', 'rolled 12, 7, 19'])
      expect(read('Tom', `${order}. ${words}`)).toEqual(['?'])
  },
)

test.each([
  'Brannoc cracks his knuckles',
  'Sorry for the late reply',
  'Can’t make it Friday btw',
  'My dog ate the biscuits',
  'That fight was brutal',
])('plain chatter (“%s”) costs no question, before an order or after it', (talk) => {
  for (const text of [`${talk}. Make a shield`, `Make a shield. ${talk}`, `2, ${talk}`])
    expect(read('Tom', text)).toEqual(['Shield'])
})

test.each([
  'Shield. Brannoc waves the notion away',
  'Shield. My son hacked my account',
  'Shield. I’ll finalise over dinner',
  'I don’t want to smith, carouse, train str',
  'No smithing, carousing, training',
  'I hate smithing, carousing, training',
  'You know what would be stupid? Carousing.',
  'The worst idea? Carousing.',
  'Brannoc’s friend makes a shield, then carouses',
  'Brannoc’s cousin makes a shield',
  'Brannoc’s smith repairs the helmet',
  'Get the helmet repaired by my friend',
  'Brannoc’s boss: make a shield',
])('what may be refused, a riddle or another’s work (“%s”) is asked about', (text) => {
  expect(read('Tom', text)).toEqual(['?'])
})

test.each([
  ['Priya', '*adjusts goggles* one fire bomb', ['Fire bomb']],
  ['Priya', '"If you insist..." healing potion', ['Healing potion']],
  ['Priya', 'morning just on the bus can I have a fire bomb', ['Fire bomb']],
  ['Sam', "'Drinks are on me!' Wren goes carousing", ['']],
  ['Sam', '2. Sing, earn, drink', ['Busker']],
  ['Jess', 'sleep scrolls until Isolde has 3', ['Scroll of Sleep until-stock Scroll of Sleep 3']],
  ['Jess', 'isolde 1 pip 4 x2', ['Scroll of Light', 'Cook', 'Cook']],
  ['Jess', 'Isolde 2, Pip 4. Isolde x2', ['Scroll of Sleep', 'Scroll of Sleep', 'Cook']],
  ['Jess', 'izzy 2, Pip 4 x', ['Scroll of Sleep', 'Cook']],
  ['Tom', '1 then 2. Sword and shield, the classic', ['Longsword', 'Shield']],
  ['Tom', 'longsword sorry shortsword', ['Shortsword']],
  ['Tom', 'Until further notice, Brannoc works at his trade.', ['Smith for-good']],
])('an order is told from the words round it: %s writes “%s”', (from, text, meant) =>
  expect(read(from, text)).toEqual(meant),
)

test.each([
  ['shield, we need 4', ['Shield']],
  ['shield. Took 4 arrows last week. 4!', ['Shield']],
  ['Brannoc works hard and makes a shield', ['Shield']],
  ['rolled 14, 3\nand 5', ['Brannoc d20: 14', 'Brannoc d20: 3']],
  ['Make that 3', []],
  ['My sister suggested this. Carouse.', []],
  ['Oh yes, because that went so well. Carousing.', []],
  ['surprise me', []],
])('what only looks like an order in “%s” is asked about', (text, given) =>
  expect(read('Tom', text)).toEqual([...given, '?']),
)

test('a later order may replace an earlier one, unless it is added to it', () => {
  const keepsShield = (later: string) => {
    const text = `TomTom — 4:10 PM\n2\nDele — 4:11 PM\nok\nTomTom — 4:12 PM\n${later}`
    return readCase(table, { text }).get('Tom')!.facts.join().includes('Shield')
  }
  expect(['good point, lantern', 'make mine a lantern', '4 then'].filter(keepsShield)).toEqual([])
  expect(['and a lantern', 'a lantern too', 'then 4'].filter(keepsShield)).toHaveLength(3)
})

test('a later message casts doubt on an order only if it seems to be about it', () => {
  const asks = (later: string) => {
    const text = `TomTom — 4:10 PM\n2\nDele — 4:11 PM\nok\nTomTom — 4:12 PM\n${later}`
    return readCase(table, { text }).get('Tom')!.asks
  }
  expect(['only if I have the oak', 'park that', 'pause my order'].filter(asks)).toHaveLength(3)
  expect(['that goblin was brutal', 'I’ll bring snacks'].filter(asks)).toEqual([])
})

test('a figure in a name, as in “Guard 2”, does not hide the option with that number', () => {
  const known = tableOf(table)
  const players = known.players.map((one) => (one.id === 'Sam' ? { ...one, name: 'Guard 2' } : one))
  const { replies } = finish(readPaste({ ...known, players }, { text: '2', from: 'Tom', now: 0 }))
  expect(replies[0]?.items).toMatchObject([{ meanings: [{ offer: 'craft|Shield' }] }])
})

test('a reaction’s count is no option, and a stranger’s order is asked about', () => {
  const text = 'TomTom — Today at 4:10 PM\n1\n👍\n2\nTommy — Today at 4:12 PM\n2 shields'
  expect(Object.fromEntries(readCase(table, { text }))).toEqual({
    Tom: { facts: ['Brannoc order: craft|Longsword once'], questions: [], asks: false },
    Tommy: { facts: [], asks: true },
  })
})

test.each([
  ['Today at 4:10 PM', '2025-03-22T16:10'],
  ['4:10 PMSaturday, March 22, 2025 at 4:10 PM', '2025-03-22T16:10'],
  ['3/4/2025 8:44 PMTuesday, March 4, 2025 8:44 PM', '2025-03-04T20:44'],
  ['Yesterday at 11:58 PMFriday, 21 March 2025 at 23:58', '2025-03-21T23:58'],
  ['heute um 15:47 Uhr', '2025-03-22T15:47'],
  ['02.03.2025 12:59', '2025-03-02T12:59'],
  ['gestern um 09:05 UhrFreitag, 21. März 2025 um 09:05', '2025-03-21T09:05'],
  ['Aujourd’hui à 12:25', '2025-03-22T12:25'],
  ['ayer a las 9:30', '2025-03-21T09:30'],
  ['Hoje às 16:00', '2025-03-22T16:00'],
  ['i dag kl. 15.47', '2025-03-22T15:47'],
  ['Вчера, в 18:02', '2025-03-21T18:02'],
  ['오늘 오후 3:47', '2025-03-22T15:47'],
])('a heading with the time “%s” begins a new speaker’s message', (time, meant) => {
  const text = `Dele — Today at 1:00 PM\nhello\nTomTom — ${time}\n2`
  expect(messagesOf(text)).toMatchObject([
    { speaker: 'Dele', lines: ['hello'] },
    { speaker: 'TomTom', lines: ['2'], at: minutesOf(meant) },
  ])
})

test.each([
  ['Priya', 'opt 2 twcie', ['Fire oil', 'Fire oil']],
  ['Priya', 'train wisdom', ['WIS']],
  ['Priya', '3 maren needs shields', ['Sleep draught', '?']],
  [
    'Tom',
    'shield x2, 1 6 13',
    ['Brannoc d20: 1', 'Brannoc d20: 6', 'Brannoc d20: 13', 'Shield', 'Shield'],
  ],
  [
    'Tom',
    'rolled 4, 7, 9. sorry, last one was 19',
    ['Brannoc d20: 4', 'Brannoc d20: 7', 'Brannoc d20: 19'],
  ],
  ['Tom', '1 x3 no wait 2 x2', ['Shield', 'Shield']],
  ['Tom', '1 x2 then 4\nthe 4 should be 5', ['?']],
  ['Sam', 'busking. 4 and 4', ['Busker', '?']],
])('slips, rows of dice and corrections: %s writes “%s”', (from, text, given) => {
  expect(read(from, text)).toEqual(given)
})

test.each([
  ['Tom', 'shield, then longsword. Sorry, other way round', ['?']],
  ['Tom', 'shield, then longsword. Sorry, flipped', ['?']],
  ['Tom', 'longsword x2, then shield x2. Make one of them 3', ['?']],
  ['Tom', 'shield, rolled 4 11 3. Make that 13', ['?']],
  ['Tom', '2 longswords, shields*', ['Shield', 'Shield']],
  ['Tom', 'I need a lantern. Sorry, a shield', ['Brannoc wants Shield: 1']],
  ['Priya', 'moss until I have 8. Make it 10', ['Redcap moss until-stock Redcap moss 10']],
  ['Jess', 'Isolde 2, Pip 4. Scratch that for Isolde', ['Cook']],
])('a correction changes only what it surely means: %s writes “%s”', (from, text, given) =>
  expect(read(from, text)).toEqual(given),
)

test.each([
  ['Priya', 'moss, then maybe a fire oil', ['Redcap moss', '?']],
  ['Priya', 'moss, then a fire oil, maybe', ['?']],
  ['Jess', 'Pip 4, and Isolde 1 or 2 idk', ['Cook', '?']],
  ['Jess', 'Pip 4, Isolde 2, not sure about either', ['?']],
])('a hedge reaches only the part that it is about: %s writes “%s”', (from, text, given) =>
  expect(read(from, text)).toEqual(given),
)

test('a bare number after somebody has asked for one is not taken as an option', () => {
  const chat = (said: string) =>
    readCase(table, { text: `[7:00 PM]Dele: ${said}\n[7:01 PM]TomTom: 4` })
  expect(chat('how old is your dog').get('Tom')).toMatchObject({ facts: [], asks: true })
  expect(chat('nice dog').get('Tom')).toMatchObject({ facts: [expect.stringContaining('Smith')] })
})

test('the times, buttons and marks within a run of messages are not the player’s words', () => {
  const full = 'Saturday, March 22, 2025 at 4:11 PM'
  const text = `TomTom — 4:10 PM\n1 (bearbeitet)\n:joy:\nClick to react\nAdd Reaction\nReply\nForward\nMore
    [4:11 PM]${full}\nthen 2 (edited)${full}\nlongsword — back at 5:30`
  expect(messagesOf(text)).toMatchObject([
    { isEdited: true, lines: ['1', ':joy:', 'then 2', 'longsword — back at 5:30'] },
  ])
})

test('the compact display is read with the full date beside each time', () => {
  const text = `[4:10 PM]Friday, March 21, 2025 at 4:10 PM TomTom: 2
    [4:11 PM]Friday, March 21, 2025 at 4:11 PMDele: dig`
  expect(messagesOf(text)).toMatchObject([
    { speaker: 'TomTom', lines: ['2'], at: minutesOf('2025-03-21T16:10') },
    { speaker: 'Dele', lines: ['dig'] },
  ])
})

test.each([
  ['[16:10]Freitag, 21. März 2025 um 16:10', '2025-03-21T16:10'],
  ['[16:10]vendredi 21 mars 2025 à 16:10 ', '2025-03-21T16:10'],
  ['[16.10]fredag den 21. marts 2025 kl. 16.10 ', '2025-03-21T16:10'],
  ['[16:10]пятница, 21 марта 2025 г. в 16:10 ', '2025-03-21T16:10'],
  ['[오후 4:10] ', '2025-03-22T16:10'],
  ['[16:10 Uhr] ', '2025-03-22T16:10'],
  ['[4:10 p. m.] ', '2025-03-22T16:10'],
])('the compact display is read with the time “%s”', (time, meant) => {
  expect(messagesOf(`${time}TomTom: 2\n${time}Dele: dig`)).toMatchObject([
    { speaker: 'TomTom', lines: ['2'], at: minutesOf(meant) },
    { speaker: 'Dele', lines: ['dig'] },
  ])
})

test('a date in figures is the nearest past day that it can be', () => {
  const day = (date: string) => minutesOf(`${date}T00:00`) / minutesInDay
  const now = minutesOf('2025-04-05T12:00')
  for (const text of [
    '04/03/2025',
    '03/04/2025',
    '2025-04-03',
    '3.4.25',
    'April 3, 2025',
    'Thursday',
  ])
    expect(dayIn(text, now)).toBe(day('2025-04-03'))
  expect(dayIn('03/05/2025', now)).toBe(day('2025-03-05'))
})

test('single dice are added up into the rolls that are wanted, and a total is taken as one', () => {
  const wanted = [{ dice: '3d6', count: 2 }]
  const totals = (numbers: number[]) => rollsOf({ numbers }, wanted)
  const [nine, twelve] = [9, 12].map((total) => ({ dice: '3d6', total }))
  expect(totals([1, 2, 6, 4, 4, 4])).toEqual([nine, twelve])
  expect(totals([9, 12])).toEqual([nine, twelve])
  expect(rollsOf({ numbers: [1, 0, -1] }, [{ dice: '4dF', count: 3 }])).toEqual(
    [1, 0, -1].map((total) => ({ dice: '4dF', total })),
  )
  expect(totals([19])).toBe('A d6 cannot show 19.')
})

test('whatever a player writes, it gives nothing to another’s character', () => {
  const known = tableOf(table)
  const words =
    `Maren Isolde Pip Osk Priya Brannoc: 1 2 14 x3 brew craft dig shield healing potion and then , . ? \n
    same again for not rolled d20 2d6 until have want actually option > ( ) 🎲 @Priya d0 0 999d9999`.split(
      ' ',
    )
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 12 }), (said) => {
      const { replies } = finish(readPaste(known, { text: said.join(' '), from: 'Tom', now: 0 }))
      const meanings = replies.flatMap(({ items }) => items.flatMap((item) => item.meanings))
      expect(meanings.filter(({ character }) => character !== 'Brannoc')).toEqual([])
    }),
    { seed: 15, numRuns: 400 },
  )
})

test('a paste past the limit is refused', () => {
  const paste = { text: 'a\n'.repeat(100_001), now: 0 }
  expect(() => finish(readPaste(tableOf(table), paste))).toThrow('at most 200,000 characters')
})

test('a flood of orders is refused without being read to its end', () => {
  const paste = { text: '1, 2\n'.repeat(5000), from: 'Tom', now: 0 }
  expect(() => finish(readPaste(tableOf(table), paste))).toThrow('more than 150 orders')
})

test('a long paste is read in steps, so that other work can go on', () => {
  const paste = { text: 'good fight\n'.repeat(50), from: 'Tom', now: 0 }
  expect([...readPaste(tableOf(table), paste)].length).toBeGreaterThan(100)
})
