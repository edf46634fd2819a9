/* eslint-disable @typescript-eslint/no-explicit-any -- The sets are plain JSON: see README.md. */
import { readFileSync } from 'node:fs'
import { groupBy, isEqual, memoize, sortBy, uniqBy } from 'es-toolkit'
import { finish } from '../../../finish'
import { readPaste } from '../paste'
import type { Item, Offer, Table } from '../types'

const textOf = (file: string) => readFileSync(new URL(file, import.meta.url), 'utf8')

/** A set in JSON Lines has one case to a line, and the table of the others. */
export function replySet(file: string): any {
  if (file.endsWith('.json')) return JSON.parse(textOf(file))
  const lines = textOf(file).trim().split('\n')
  return { table: replySet('tuning.json').table, cases: lines.map((line) => JSON.parse(line)) }
}

export const minutesOf = (time: string) => Date.parse(`${time}Z`) / 60_000
const keyOf = ({ activity, what }: any) => `${activity}|${what ?? ''}`

/** The set's table, with the offers that a campaign like it would give each character. */
export function tableOf(given: any): Table {
  const workerOf = (character: any) => {
    const each = (activity: string, names: string[]) => names.map((what) => ({ activity, what }))
    const own = [
      ...character.recipes.map(({ activity, name }: any) => ({ activity, what: name })),
      ...character.options,
      ...character.olderOptions,
    ]
    const open = [
      ...each('harvest', given.region.ingredients),
      ...each(
        'preserve',
        given.region.ingredients.filter((name: string) => character.stock[name]),
      ),
      ...each('dig', given.mines),
      ...each('training', Object.keys(given.scores)),
      ...['carousing', 'research'].map((activity) => ({ activity, what: null })),
    ]
    const offers = uniqBy([...own, ...open], keyOf).map((one): Offer => ({
      key: keyOf(one),
      activity: one.activity,
      names: one.what ? [one.what] : [],
      place: one.activity === 'harvest' ? given.region.name : undefined,
      makes: ['brew', 'craft', 'scribe', 'harvest'].includes(one.activity) ? one.what : undefined,
      isOwn: own.includes(one),
      isLast: character.lastOrders.some((last: any) => keyOf(last) === keyOf(one)),
    }))
    const diceWanted = character.diceWanted.map(({ sides, count }: any) => ({
      dice: `1d${sides}`,
      count,
    }))
    return { id: character.name, name: character.name, offers, diceWanted }
  }
  return {
    bystanders: [given.gm.name, given.gm.discordId, ...given.gm.discordNames],
    activities: given.activities.map(({ key, label }: any) => ({ id: key, label })),
    goods: given.goods,
    players: given.players.map(({ name, discordNames, discordId }: any) => {
      const characters = given.characters.filter(({ player }: any) => player === name)
      const sheet = (list: string, { sent }: any) => ({
        sent: minutesOf(sent),
        options: characters.flatMap((one: any) =>
          one[list].map((option: any) => ({
            number: option.number,
            character: one.name,
            offer: keyOf(option),
          })),
        ),
      })
      return {
        id: name,
        name,
        aliases: [...discordNames, discordId],
        workers: characters.map(workerOf),
        sheets: [
          sheet('olderOptions', given.statements.older),
          sheet('options', given.statements.current),
        ],
      }
    }),
  }
}

/** A reading as a list of facts, in which only the order within one character's orders or dice counts. */
function factsOf({ orders = [], dice = [], wanted = [] }: any): string[] {
  const facts = [
    ...orders.flatMap(({ character, repeat: { kind, times = 1, name, quantity }, ...order }: any) =>
      Array.from({ length: times }, () => [
        `${character} order`,
        [keyOf(order), kind === 'times' ? 'once' : kind, name, name && quantity]
          .filter(Boolean)
          .join(' '),
      ]),
    ),
    ...dice.flatMap(({ character, sides, faces }: any) =>
      faces.map((face: number) => [`${character} d${sides}`, face]),
    ),
    ...wanted.map(({ character, thing, quantity }: any) => [
      `${character} wants ${thing}`,
      quantity,
    ]),
  ]
  return sortBy(facts, [([group]: any) => group]).map((fact: any) => fact.join(': '))
}

function proposed(items: Item[], given: any): string[] {
  const reading: any = { orders: [], dice: [], wanted: [] }
  for (const meaning of items.flatMap(({ question, meanings }) => (question ? [] : meanings))) {
    const { character } = meaning
    if (meaning.kind === 'wanted') reading.wanted.push(meaning)
    else if (meaning.kind === 'again')
      reading.orders.push(
        ...given.characters.find(({ name }: any) => name === character).lastOrders,
      )
    else if (meaning.kind === 'dice')
      for (const { dice, total } of meaning.rolls)
        reading.dice.push({ character, sides: dice.slice(2), faces: [total] })
    else if (meaning.kind === 'order') {
      const [activity, what] = meaning.offer.split('|')
      const repeat: any = meaning.repeat ?? { kind: 'once' }
      reading.orders.push({ character, activity, what, repeat: { ...repeat, name: repeat.good } })
    }
  }
  return factsOf(reading)
}

const knownTable = memoize(tableOf)

/** What the reader makes of one case, by speaker. */
export function readCase(given: any, { text, from, answers }: any) {
  const paste = { text, from, now: minutesOf(given.pasted), back: answers === 'older' ? 1 : 0 }
  const { replies, strangers } = finish(readPaste(knownTable(given), paste))
  return new Map<string, { facts: string[]; asks: boolean; questions?: string[] }>([
    ...strangers.map(
      ({ speaker, hasOrders }) => [speaker || '?', { facts: [], asks: hasOrders }] as any,
    ),
    ...replies.map(({ player, items }) => [
      player.name,
      {
        facts: proposed(items, given),
        asks: items.some(({ question }) => question),
        questions: items.flatMap(({ question }) => question ?? []),
      },
    ]),
  ])
}

/** Whether some facts are all in a reading, in its sequence, and each order with its count. */
function isPartOf(facts: string[], reading: string[]): boolean {
  const count = (list: string[], fact: string) => list.filter((other) => other === fact).length
  let at = 0
  return facts.every(
    (fact) =>
      (at = reading.indexOf(fact, at) + 1) > 0 &&
      (!fact.includes(' order: ') || count(reading, fact) === count(facts, fact)),
  )
}

/** Scores each reply of a set. */
export function scored({ table, cases }: any) {
  return (cases as any[]).flatMap((one) => {
    const read = readCase(table, one)
    const rights = one.kind === 'chat' ? one.right : { [one.from]: one.right }
    const uncalledFor = [...read].filter(([name, { facts }]) => !rights[name] && facts.length > 0)
    const all = [
      ...Object.entries<any>(rights),
      ...uncalledFor.map(([name]) => [name, {}] as const),
    ]
    return all.map(([speaker, right]) => {
      const { facts, asks, questions } = read.get(speaker) ?? { facts: [], asks: false }
      const readings = [right, ...(right.alsoRight ?? [])]
      const isRight = readings.some((it) => isEqual(factsOf(it), facts) && !!it.mustAsk === asks)
      const isHarmless = Object.values(groupBy(facts, (fact) => fact.split(': ')[0]!)).every(
        (own) => readings.some((it) => isPartOf(own, factsOf(it))),
      )
      const result = isRight ? 'right' : isHarmless ? 'missed' : 'wrong'
      return {
        id: one.id,
        speaker,
        result,
        hasOrders: !!right.orders?.length,
        text: one.text,
        facts,
        asks,
        questions,
        right,
      }
    })
  })
}
