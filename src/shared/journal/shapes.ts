// The shapes of a chunk's objects: see chunk.ts.

/**
 * Where an object's value is, if not in its shape: the next cell is a text's number, a number, the
 * hours from the event, or the start of a list or object. The source of an id with a stem is its own
 * ending, after a sign that says whether the stem is the last one again, or is in the next cells.
 */
export type ValueSource = number | string

/** For each of an object's keys, the source of its value, or else the value itself in a list of one. */
export type Shape = Record<string, ValueSource | [unknown]>

// These three sets bear only on a chunk's size, never on what is read back from it.
const keys = (list: string): ReadonlySet<string> => new Set(list.split(' '))
const steadyKeys = keys('type kind dice purpose target tone use')
const hourKeys = keys('due from since spoils until')
const idKeys = keys('id key lot product')

/** How a key's value is written, if it is not an object or a list. */
type Role = 'steady' | 'hour' | 'id' | 'plain'

function roleOf(key: string): Role {
  if (steadyKeys.has(key)) return 'steady'
  if (hourKeys.has(key)) return 'hour'
  return idKeys.has(key) ? 'id' : 'plain'
}

/** The first keys of a shape. A writer finds a shape key by key, without building a text for it. */
export class ShapePrefix {
  /** Few keys ever follow the same ones, so a chain of them is quicker than a map. */
  private firstFork: Fork | undefined = undefined
  private whole: { shape: Shape; length: number } | undefined = undefined
  /** The last chunk in which a shape ended here, and the shape's tag in it. */
  chunk: symbol | undefined = undefined
  tag = 0

  constructor(
    private readonly parent?: ShapePrefix,
    private readonly field?: [string, Shape[string]],
  ) {}

  /** The shape that ends here, and its length as JSON. */
  get ending(): { shape: Shape; length: number } {
    if (this.whole) return this.whole
    const shape = Object.fromEntries(this.fields())
    return (this.whole = { shape, length: JSON.stringify(shape).length })
  }

  private fields(): [string, Shape[string]][] {
    const fields = this.parent?.fields() ?? []
    if (this.field) fields.push(this.field)
    return fields
  }

  forkAt(key: string): Fork {
    let fork = this.firstFork
    while (fork !== undefined && fork.key !== key) fork = fork.next
    return fork ?? (this.firstFork = new Fork(this, key, this.firstFork))
  }
}

/** The branches that follow one more key: one for each source of its value, and for each value. */
export class Fork {
  readonly role: Role
  /** Most keys have only ever one source. */
  private firstSource: ValueSource | undefined = undefined
  private first: ShapePrefix | undefined = undefined
  private bySource: Map<ValueSource, ShapePrefix> | undefined = undefined
  private byValue: Map<unknown, ShapePrefix> | undefined = undefined

  constructor(
    private readonly before: ShapePrefix,
    readonly key: string,
    readonly next: Fork | undefined,
  ) {
    this.role = roleOf(key)
  }

  from(source: ValueSource): ShapePrefix {
    this.firstSource ??= source
    if (source === this.firstSource) return (this.first ??= this.grow(source))
    let branch = (this.bySource ??= new Map<ValueSource, ShapePrefix>()).get(source)
    if (!branch) this.bySource.set(source, (branch = this.grow(source)))
    return branch
  }

  holding(value: unknown): ShapePrefix {
    let branch = (this.byValue ??= new Map<unknown, ShapePrefix>()).get(value)
    if (!branch) this.byValue.set(value, (branch = this.grow([value])))
    return branch
  }

  private grow(how: Shape[string]): ShapePrefix {
    return new ShapePrefix(this.before, [this.key, how])
  }
}
