import type { Place } from '../../campaign/records'
import { editionOf, type Campaign, type Settings } from '../../campaign/state'

type Shelf = ReadonlyMap<unknown, unknown>

/** Records are replaced, never edited. An index's long lists change in place, so lists go by their items. */
function isAsSeen(present: unknown, seen: unknown): boolean {
  if (present === seen) return true
  if (!Array.isArray(present) || !Array.isArray(seen)) return false
  return present.length === seen.length && present.every((item, at) => item === seen[at])
}

/** What was read off one shelf. */
interface Read {
  shelf: keyof Campaign
  /** The shelf's edition when `seen` was last checked. While it has that one, nothing was written to it. */
  edition: object | undefined
  seen: Map<unknown, unknown>
}

/** Notes what is read through a proxy of the state, and tells later whether any of that has changed. */
class Reads {
  private readonly shelves: Read[] = []
  /** Places are noted field by field: each attempt changes its mine, but a plan seldom reads more than the name. */
  private readonly placeFields: { place: Place; field: keyof Place }[] = []
  private readonly settings: Settings
  /** A whole shelf or place was gone through. That cannot be checked cheaply, so it counts as changed. */
  private hasScanned = false

  constructor(private readonly state: Campaign) {
    this.settings = state.settings
  }

  get watched(): Campaign {
    return new Proxy(this.state, {
      get: (state, name: keyof Campaign) => {
        const part = state[name]
        return part instanceof Map ? this.watchedShelf(name, part) : part
      },
    })
  }

  get areCurrent(): boolean {
    const { settings, places } = this.state
    if (this.hasScanned || settings !== this.settings) return false
    for (const { place, field } of this.placeFields)
      if (places.get(place.id)?.[field] !== place[field]) return false
    for (const read of this.shelves) if (!this.isCurrent(read)) return false
    return true
  }

  private isCurrent(read: Read): boolean {
    const edition = editionOf(this.state, read.shelf)
    if (edition && edition === read.edition) return true
    const records = this.state[read.shelf] as Shelf
    for (const [key, seen] of read.seen) if (!isAsSeen(records.get(key), seen)) return false
    read.edition = edition
    return true
  }

  private watchedShelf(shelf: keyof Campaign, records: Shelf): Shelf {
    return new Proxy(records, {
      get: (_, name) => {
        if (name === 'get') return (key: unknown) => this.noted(shelf, key, records.get(key))
        if (name === 'has')
          return (key: unknown) => this.noted(shelf, key, records.get(key)) !== undefined
        this.hasScanned = true
        const member: unknown = Reflect.get(records, name)
        return typeof member === 'function' ? member.bind(records) : member
      },
    })
  }

  private noted(shelf: keyof Campaign, key: unknown, found: unknown): unknown {
    if (shelf === 'places' && found) return this.watchedPlace(found as Place)
    let read = this.shelves.find((one) => one.shelf === shelf)
    if (!read) this.shelves.push((read = { shelf, edition: undefined, seen: new Map() }))
    read.seen.set(key, Array.isArray(found) ? [...found] : found)
    return found
  }

  private watchedPlace(place: Place): Place {
    this.placeFields.push({ place, field: 'id' })
    return new Proxy(place, {
      get: (_, field: keyof Place) => {
        this.placeFields.push({ place, field })
        return place[field]
      },
      ownKeys: () => {
        this.hasScanned = true
        return Reflect.ownKeys(place)
      },
    })
  }
}

/**
 * A value that is worked out again only once a record that it was worked out from has changed. The
 * clock is not noted, so the work must be pure and not depend on it.
 */
export class Reused<T> {
  private noted: { value: T; reads: Reads } | undefined
  /** How often in a row it has had to be worked out. */
  private misses = 0

  constructor(
    private readonly state: Campaign,
    private readonly work: (state: Campaign) => T,
  ) {}

  get value(): T {
    if (this.noted?.reads.areCurrent) {
      this.misses = 0
      return this.noted.value
    }
    this.noted = undefined
    // Noting reads costs more than the work, so it is tried ever more rarely while it does not pay.
    this.misses++
    const isPowerOfTwo = Number.isInteger(Math.log2(this.misses))
    if (!isPowerOfTwo) return this.work(this.state)
    const reads = new Reads(this.state)
    this.noted = { value: this.work(reads.watched), reads }
    return this.noted.value
  }

  /** Whether a value that it gave is known to be current. */
  isStill(value: T): boolean {
    const isSo = this.noted?.value === value && this.noted.reads.areCurrent
    if (isSo) this.misses = 0
    return isSo
  }
}
