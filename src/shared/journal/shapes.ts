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
  private readonly forks: Fork[] = []
  /** This is set once a shape has ended here. */
  tag: number | undefined

  constructor(
    private readonly parent?: ShapePrefix,
    private readonly field?: [string, Shape[string]],
  ) {}

  get shape(): Shape {
    return Object.fromEntries(this.fields())
  }

  private fields(): [string, Shape[string]][] {
    const fields = this.parent?.fields() ?? []
    if (this.field) fields.push(this.field)
    return fields
  }

  /** Few keys ever follow the same ones, so a list is quicker than a map. */
  forkAt(key: string): Fork {
    for (const fork of this.forks) if (fork.key === key) return fork
    const fork = new Fork(this, key)
    this.forks.push(fork)
    return fork
  }
}

/** The branches that follow one more key: one for each source of its value, and for each value. */
export class Fork {
  readonly role: Role
  private readonly byCell: ShapePrefix[] = []
  private byEnding: Map<string, ShapePrefix> | undefined
  private byValue: Map<unknown, ShapePrefix> | undefined

  constructor(
    private readonly before: ShapePrefix,
    readonly key: string,
  ) {
    this.role = roleOf(key)
  }

  from(source: ValueSource): ShapePrefix {
    if (typeof source === 'number') return (this.byCell[source] ??= this.grow(source))
    let branch = (this.byEnding ??= new Map<string, ShapePrefix>()).get(source)
    if (!branch) this.byEnding.set(source, (branch = this.grow(source)))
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
