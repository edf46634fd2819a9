import { attempt, isPlainObject } from 'es-toolkit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { CampaignEvent } from '../campaign/events'
import { Table } from '../engine/testing/table'
import { garbled, runs } from '../testing/garble'
import { CellWriter } from './cells'
import { ChunkWriter, unpackChunk } from './chunk'
import { ShapePrefix } from './shapes'
import { packChunk } from './testing/chunks'

// These are the keys and texts that a chunk treats apart, and those that JavaScript itself does.
const keys = fc.oneof(
  fc.constantFrom('type', 'kind', 'target', 'due', 'from', 'id', 'key', 'lot', 'at', 'texts'),
  fc.constantFrom('__proto__', 'constructor', 'toJSON', 'length', '', '0', '7'),
  fc.string({ maxLength: 3 }),
)
const texts = fc.oneof(
  fc.constantFrom('', 'a:1#1.0.0', 'a:1#1.0.0.2', 'a:1#1.0.0 outcome', 'a:1#1.0.01', 'b#2.0.0~2'),
  fc.constantFrom('a:1#01.0.0', '#0.0.0', 'a:1#9.70.1234567890', 'a:1#1.0', 'a#1.0.0#2.0.0'),
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom('\ud800', '__proto__', '0'),
)
const numbers = fc.oneof(
  fc.integer({ min: -3, max: 3 }),
  fc.maxSafeInteger(),
  fc.double(),
  fc.constantFrom(2 ** 53, -(2 ** 53), 2 ** 53 + 2, 2 ** 48 - 1, 1 - 2 ** 48, 0.1),
)
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(texts, numbers, fc.constantFrom(null, undefined, true, false)),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('object'),
  ),
  object: fc.array(fc.tuple(keys, tie('value')), { maxLength: 5 }).map(Object.fromEntries),
}))
const hours = fc.oneof(fc.integer({ min: -2, max: 50 }), fc.integer({ min: -1e13, max: 1e13 }))
function cellsAsText(cells: number[]) {
  const writer = new CellWriter()
  for (const cell of cells) writer.add(cell)
  return writer.text()
}
const eventLists = fc.array(
  fc.tuple(object, hours).map(([fact, at]) => ({ ...fact, at }) as CampaignEvent),
  { maxLength: 8 },
)

/** Each key and value in order, as JSON would keep them. An event's hour may move to its end. */
const inWriting = (events: CampaignEvent[]) =>
  JSON.stringify(events.map(({ at, ...fact }) => [at, fact]))

test('any events read back from their chunk just as they would from JSON', () => {
  const readsBack = fc.property(eventLists, (events) => {
    expect(inWriting(unpackChunk(packChunk(events)))).toBe(inWriting(events))
  })
  fc.assert(readsBack, runs(1000))
})

test('a chunk is the same whether or not earlier ones found its shapes', () => {
  const isSame = fc.property(fc.array(eventLists, { maxLength: 3 }), (lists) => {
    const shapes = new ShapePrefix()
    for (const events of [...lists, ...lists]) {
      const writer = new ChunkWriter(shapes)
      for (const event of events) writer.add(event)
      expect(writer.text()).toBe(packChunk(events))
    }
  })
  fc.assert(isSame, runs(100))
})

test('a key called __proto__ stays a key', () => {
  const events = JSON.parse('[{"at":1,"__proto__":{"type":"x"},"data":{"__proto__":"y"}}]')
  const [event] = unpackChunk(packChunk(events))
  expect(Object.keys(event!)).toEqual(['__proto__', 'data', 'at'])
  expect(event!.type).toBeUndefined()
})

test('events that are read back share no objects', () => {
  const event = { type: 'rolls', at: 1, rolls: [] } as const
  const [first, second] = unpackChunk(packChunk([event, event]))
  expect(first).toEqual(second)
  expect(first.rolls).not.toBe(second.rolls)
})

const chunkOf = (cells: number[], shapes: object[] = [], others: unknown[] = []) =>
  JSON.stringify({ texts: [], shapes, others, cells: cellsAsText(cells) })

test.each([
  '',
  'null',
  '[]',
  '{"texts":[],"shapes":[{}],"others":[],"cells":[1,3]}',
  '{"texts":[],"shapes":[{}],"others":[],"cells":"é"}',
  chunkOf([1]),
  chunkOf([1, 3]),
  chunkOf([1, 3, 0, 1e14], [{ list: 3 }]),
  chunkOf([1, 2, 5]),
  chunkOf([1, 3, 0], [{ text: 0 }]),
  chunkOf([0, 3], [{}]),
  chunkOf([0, 3], [{}], ['x']),
  chunkOf([1, ...Array(101).fill(3), 2, 1], [{ deeper: 3 }]),
])('the text %j is no chunk', (text) => {
  expect(() => unpackChunk(text)).toThrow()
})

test('a chunk with junk in it throws, or reads as events that each have an hour', () => {
  const { events } = new Table()
  const endsWell = fc.property(garbled(JSON.parse(packChunk(events))), (chunk) => {
    const [, read] = attempt(() => unpackChunk(JSON.stringify(chunk)))
    for (const event of read ?? [])
      expect(Number.isFinite(event.at) && isPlainObject(event)).toBe(true)
  })
  fc.assert(endsWell, runs(300))
})
