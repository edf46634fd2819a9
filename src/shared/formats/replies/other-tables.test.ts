import { expect, test } from 'vitest'
import { finish } from '../../finish'
import { readPaste } from './paste'

const offers = [
  { key: 'mantle', activity: 'enchant', names: ['Grey mantle'], makes: 'Grey mantle', isOwn: true },
  { key: 'lamp', activity: 'enchant', names: ['Lamp'], makes: 'Lamp', isOwn: true },
  { key: 'eels', activity: 'own', names: ['Smoke eels'], makes: 'Eel', isOwn: true },
  { key: 'carouse', activity: 'carouse', names: [] },
]

/** What Jo's words give her characters, at a table where another player has Will. */
function read(text: string, names = ['Dawn'], more = {}): string[] {
  const worker = (name: string) => ({ id: name, name, offers, diceWanted: [], ...more })
  const options = [{ number: 1, character: names[0], offer: 'lamp' }]
  const players = [
    {
      id: 'jo',
      name: 'Jo',
      aliases: [],
      workers: names.map(worker),
      sheets: [{ sent: 0, options }],
    },
    { id: 'hope', name: 'Hope', aliases: [], workers: [worker('Will')], sheets: [] },
  ]
  const activities = [
    { id: 'enchant', label: 'Enchant' },
    { id: 'carouse', label: 'Carousing' },
  ]
  const table = { players, activities, goods: [], bystanders: [] }
  const [reply] = finish(readPaste(table, { text, from: 'jo', now: 1 })).replies
  return reply.items.map(({ question, meanings: [one] }) =>
    question
      ? '?'
      : `${one.character} ${one.offer ?? one.order ?? one.rolls.map(({ total }) => total)}`,
  )
}

test.each([
  ['I will enchant a lamp', ['Dawn'], ['Dawn lamp']],
  ['I hope to carouse', ['Dawn'], ['Dawn carouse']],
  ['Will enchants a lamp', ['Dawn'], []],
  ['Dawn enchants a lamp', ['Dawn'], ['Dawn lamp']],
  ['Dawn smokes eels', ['Dawn'], ['Dawn eels']],
  ['enchant a lamp at dawn', ['Dawn', 'May'], ['?']],
  ['May will carouse', ['Dawn', 'May'], ['May carouse']],
  ['I may go carousing', ['May'], ['?']],
  ['Dawn d20: 4. May d20: 15', ['Dawn', 'May'], ['Dawn 4', 'May 15']],
])('a name that is an everyday word is told from that word in “%s”', (text, names, given) => {
  expect(read(text, names)).toEqual(given)
})

test.each([
  ['1. 4dF: +1', ['Dawn lamp', 'Dawn 1']],
  ['rolled +1, -2, 0, +3', ['Dawn 1,-2,0,3']],
  ['1, dice: + + - 0', ['Dawn lamp', 'Dawn 1']],
  ['my rolls were +1, -3', ['Dawn 1,-3']],
  ['fudge dice were -2 +1', ['Dawn -2,1']],
])('Fudge dice are read with their signs in “%s”', (text, given) => {
  expect(read(text, ['Dawn'], { diceWanted: [{ dice: '4dF', count: 4 }] })).toEqual(given)
})

test.each([
  ['a lamp after the mantle', ['Dawn lamp']],
  ['finish the mantle, then carouse', ['Dawn carouse']],
  ['a lamp once the mantle is done', ['Dawn lamp']],
  ['when the mantle’s done Dawn enchants a lamp', ['Dawn lamp']],
  ['cancel the mantle, then 1', ['Dawn queued', 'Dawn lamp']],
])('queued work is not ordered again by “%s”', (text, given) => {
  expect(read(text, ['Dawn'], { queue: [{ ...offers[0], key: 'queued' }] })).toEqual(given)
})

const queue = [
  { ...offers[0], key: 'queued mantle' },
  { ...offers[1], key: 'queued lamp' },
  { ...offers[3], key: 'queued carouse' },
]

test.each([
  ['cancel everything except the mantle', ['Dawn queued lamp', 'Dawn queued carouse']],
  ['Stop everything but the mantle and the carousing', ['Dawn queued lamp']],
  ['cancel all apart from the lamp, the mantle, then 1', ['Dawn queued carouse', 'Dawn lamp']],
])('“%s” spares what it names', (text, given) => {
  expect(read(text, ['Dawn'], { queue })).toEqual(given)
})

const made = (key: string, activity: string, title: string, names: string[], more = {}) => ({
  key,
  activity,
  title,
  names,
  makes: names[0],
  ...more,
})

test.each([
  ['Dawn hunts', ['Dawn deer']],
  ['fix the fence, then chop', ['Dawn fence', 'Dawn wood']],
  ['hunt boar', ['?']],
])('one activity’s orders are told apart by their own verbs in “%s”', (text, given) => {
  const own = { isOwn: true }
  const tasks = [
    made('deer', 'own', 'Hunt deer', ['Venison', 'Hunt deer'], own),
    made('wood', 'own', 'Chop firewood', ['Firewood'], own),
    made('fence', 'own', 'Repair the fence', ['Repair the fence'], { ...own, makes: undefined }),
  ]
  expect(read(text, ['Dawn'], { offers: tasks })).toEqual(given)
})

test.each([
  ['craft a shield', ['?']],
  ['a shield scroll', ['Dawn shield']],
  ['one more water breathing', ['?']],
  ['enchant the axe', ['?']],
  ['enchant Ghostreaver', ['Dawn example']],
  ['a pair of boots', ['Dawn boots']],
])('work that only shares a word with “%s” is not given unasked', (text, given) => {
  const alike = [
    made('shield', 'scribe', 'Scribe Shield', ['Scroll of Shield']),
    made('scroll', 'scribe', 'Scribe it', ['Scroll of Water Breathing', 'Water Breathing']),
    made('potion', 'brew', 'Brew it', ['Potion of Water Breathing'], { isOwn: true }),
    made('example', 'enchant', 'Enchant it', ['Ghostreaver', 'Atakan’s axe'], { isUnusual: true }),
    made('boots', 'craft', 'Make Boots', ['Boots'], { isOwn: true }),
  ]
  expect(read(text, ['Dawn'], { offers: alike })).toEqual(given)
})

test('a new thing is asked about, though a known order follows it', () => {
  expect(read('make a kite then carouse')).toEqual(['?', 'Dawn carouse'])
})

test('totals of dice that were not asked for are kept', () => {
  expect(read('3d6: 9, 12, 7')).toEqual(['Dawn 9,12,7'])
})

test.each([
  ['1 rent wont pay itself', ['Mira lamp']],
  ['1 Mira has earned a pint', ['Mira lamp']],
  ['1 Mira is sick of', []],
  ['1 gold is too much', []],
])('a number is parted from talk that has a subject of its own in “%s”', (text, given) => {
  expect(read(text, ['Mira'])).toEqual(given)
})

test.each([
  ['skip the carousing', ['Dawn queued']],
  ['skip the carousing this week', ['?']],
])('skipping cancels an order unless it may only put it off, in “%s”', (text, given) => {
  const queue = [{ key: 'queued', activity: 'carouse', names: [] }]
  expect(read(text, ['Dawn'], { queue })).toEqual(given)
})

test.each([
  [['Carousing'], []],
  [['Carousing', 'Dig'], ['?']],
  [[], ['?']],
])('“keep carousing” adds nothing only if the queue is that alone: %j', (titles, given) => {
  const order = (title: string) => ({ key: title, activity: title, title, names: [] })
  const own = [{ ...order('Carousing'), activity: 'carouse' }]
  expect(read('keep carousing', ['Mira'], { offers: own, queue: titles.map(order) })).toEqual(given)
})
