// A chunk is a run of events as one JSON text, in which whatever repeats is written once.
//
// Standing orders say the same things again and again: one request for each roll, one title for each
// span. So a chunk has a table of `texts`, a table of `shapes` (an object's keys, with the values that
// seldom differ), and the events themselves as `cells`, which are mostly numbers from those tables.

import type { Hour } from '../calendar'
import type { CampaignEvent } from '../campaign/events'
import { backupLimits } from '../formats/backup-limits'
import { CellReader, CellWriter } from './cells'
import { ShapePrefix, type Fork, type Shape, type ValueSource } from './shapes'

/** The ids of one turn's rolls, lots and journal line share this stem: `order#attempt.step.turn`. */
const stemPattern = /^([^#]*)#(0|[1-9]\d{0,8})\.(0|[1-9]\d{0,8})\.(0|[1-9]\d{0,8})/
const [sameStem, newStem] = ['=', '#']

const from = { text: 0, number: 1, hours: 2, nested: 3 }

/** What a nested value begins with. From `firstShape` on, it is an object of that shape. */
const tags = { list: 0, text: 1, plain: 2, firstShape: 3 }

/** Texts are numbered from 1. A text's first use is this cell instead, which compresses better. */
const newText = 0

/** A number's cell is this if the value is the next of the `others`. */
const other = 0
const largestInCell = 2 ** 48

interface Chunk {
  texts: string[]
  shapes: Shape[]
  /** Fractions, very large numbers, and the booleans and nulls in lists. */
  others: unknown[]
  /** For each event: the hours since the one before, then the event. */
  cells: string
}

export class ChunkWriter {
  private readonly chunk: Omit<Chunk, 'cells'> = { texts: [], shapes: [], others: [] }
  private readonly identity = Symbol()
  private readonly cells = new CellWriter()
  private readonly texts = new Map<string, number>()
  /** The number of each order's attempt when it was last met. */
  private readonly attempts = new Map<string, number>()
  private hour: Hour = 0
  private stem: string | undefined
  private inTables = 0

  /** Chunks that are written one after another can share `shapes`, which spares finding them again. */
  constructor(private readonly shapes = new ShapePrefix()) {}

  /** About how many characters the chunk will have. */
  get size(): number {
    return this.inTables + this.cells.length
  }

  add(event: CampaignEvent): void {
    this.writeNumber(event.at - this.hour)
    this.hour = event.at
    this.writeObject(event, 'at')
  }

  text(): string {
    return JSON.stringify({ ...this.chunk, cells: this.cells.text() } satisfies Chunk)
  }

  private writeNumber(value: unknown): void {
    if (typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < largestInCell) {
      this.cells.add(value < 0 ? -2 * value : 2 * value + 1)
    } else {
      this.cells.add(other)
      this.chunk.others.push(value ?? null)
      this.inTables += String(value).length
    }
  }

  private writeText(text: string): void {
    const number = this.texts.get(text)
    this.cells.add(number ?? newText)
    if (number !== undefined) return
    this.texts.set(text, this.chunk.texts.push(text))
    this.inTables += text.length
  }

  private writeId(id: string): ValueSource {
    if (this.stem && id.startsWith(this.stem)) return sameStem + id.slice(this.stem.length)
    const parts = stemPattern.exec(id)
    const order = parts?.[1] ?? id
    this.writeText(order)
    if (!parts) return from.text
    const attempt = Number(parts[2])
    this.writeNumber(attempt - (this.attempts.get(order) ?? 0))
    this.cells.add(Number(parts[3]))
    this.cells.add(Number(parts[4]))
    this.attempts.set(order, attempt)
    this.stem = parts[0]
    return newStem + id.slice(this.stem.length)
  }

  private writeNested(value: unknown): void {
    const { cells } = this
    if (Array.isArray(value)) {
      cells.add(tags.list)
      cells.add(value.length)
      for (let at = 0; at < value.length; at++) this.writeNested(value[at])
    } else if (typeof value === 'string') {
      cells.add(tags.text)
      this.writeText(value)
    } else if (typeof value === 'object' && value) this.writeObject(value)
    else {
      cells.add(tags.plain)
      this.writeNumber(value)
    }
  }

  /** Writes one value of an object, unless it belongs in the shape. Returns the shape so far. */
  private writeValue(fork: Fork, value: unknown): ShapePrefix {
    const { role } = fork
    if (typeof value === 'string' && role !== 'steady') {
      if (role === 'id') return fork.from(this.writeId(value))
      this.writeText(value)
      return fork.from(from.text)
    }
    if (typeof value === 'number' && role !== 'steady') {
      const isHour =
        role === 'hour' && Number.isSafeInteger(value - this.hour) && Number.isInteger(value)
      this.writeNumber(isHour ? value - this.hour : value)
      return fork.from(isHour ? from.hours : from.number)
    }
    if (typeof value !== 'object' || !value) return fork.holding(value)
    this.writeNested(value)
    return fork.from(from.nested)
  }

  /** This runs for every object in a journal, so it builds nothing unless the shape is new. */
  private writeObject(object: object, leftOut?: string): void {
    const { cells } = this
    const values = object as Record<string, unknown>
    const start = cells.length
    cells.add(0)
    let branch = this.shapes
    for (const key in values) {
      const value = values[key]
      if (value !== undefined && key !== leftOut)
        branch = this.writeValue(branch.forkAt(key), value)
    }
    if (branch.chunk !== this.identity) {
      const { shape, length } = branch.ending
      branch.chunk = this.identity
      branch.tag = tags.firstShape + this.chunk.shapes.push(shape) - 1
      this.inTables += length
    }
    cells.set(start, branch.tag)
  }
}

/** A shape as it is read: the object that its objects are copied from, and the values to fill in. */
interface Pattern {
  values: Record<string, unknown>
  sources: { key: string; source: ValueSource }[]
}

function patternOf(values: Record<string, unknown>): Pattern {
  const sources: Pattern['sources'] = []
  for (const key in values) {
    const how = values[key]
    if (Array.isArray(how)) values[key] = how[0]
    else sources.push({ key, source: how as ValueSource })
  }
  return { values, sources }
}

class ChunkReader {
  private readonly cells: CellReader
  private readonly patterns: Pattern[]
  private readonly attempts = new Map<string, number>()
  private hour: Hour = 0
  private stem = ''
  private textsMet = 0
  private othersMet = 0

  constructor(private readonly chunk: Chunk) {
    this.patterns = chunk.shapes.map(patternOf)
    this.cells = new CellReader(chunk.cells)
  }

  events(): CampaignEvent[] {
    const events: CampaignEvent[] = []
    while (!this.cells.isAtEnd) events.push(this.event())
    return events
  }

  private event(): CampaignEvent {
    this.hour += this.number()
    const tag = this.cells.next()
    if (!Number.isFinite(this.hour) || tag < tags.firstShape) {
      throw new Error('A chunk holds something that is no event')
    }
    const event = this.nested(tag, 1) as CampaignEvent
    event.at = this.hour
    return event
  }

  private number(): number {
    const cell = this.cells.next()
    if (cell !== other) return cell % 2 === 0 ? -cell / 2 : (cell - 1) / 2
    const { others } = this.chunk
    if (this.othersMet >= others.length)
      throw new Error('A chunk names a value that it does not have')
    return others[this.othersMet++] as number
  }

  private text(): string {
    const number = this.cells.next()
    const text = this.chunk.texts[number === newText ? this.textsMet++ : number - 1]
    if (typeof text !== 'string') throw new Error('A chunk names a text that it does not have')
    return text
  }

  private id(source: string): string {
    if (source.startsWith(newStem)) {
      const order = this.text()
      const attempt = (this.attempts.get(order) ?? 0) + this.number()
      this.attempts.set(order, attempt)
      this.stem = `${order}#${attempt}.${this.cells.next()}.${this.cells.next()}`
    }
    return this.stem + source.slice(1)
  }

  private value(source: ValueSource, depth: number): unknown {
    if (source === from.text) return this.text()
    if (source === from.nested) return this.nested(this.cells.next(), depth + 1)
    if (source === from.number) return this.number()
    return source === from.hours ? this.hour + this.number() : this.id(source as string)
  }

  private nested(tag: number, depth: number): unknown {
    if (depth > backupLimits.nesting) throw new Error('A chunk is nested too deeply')
    if (tag === tags.plain) return this.number()
    if (tag === tags.text) return this.text()
    if (tag === tags.list) {
      const list: unknown[] = []
      for (let left = this.cells.next(); left > 0; left--)
        list.push(this.nested(this.cells.next(), depth + 1))
      return list
    }
    const { values, sources } = this.patterns[tag - tags.firstShape] as Pattern
    const object = { ...values }
    for (const { key, source } of sources) object[key] = this.value(source, depth)
    return object
  }
}

/** Throws if the text is no chunk. */
export function unpackChunk(text: string): CampaignEvent[] {
  return new ChunkReader(JSON.parse(text) as Chunk).events()
}
