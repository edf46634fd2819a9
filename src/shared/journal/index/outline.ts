import type { Hour } from '../../calendar'

/** A point in the journal: just after a part of a commit. Part 0 is the end of a commit with no events. */
export interface Position {
  commit: number
  part: number
}

/** A run of chunks along a branch, from the end of the segment before it up to its own place. */
export interface Segment extends Position {
  /** The hours of its first and last events. */
  from: Hour
  to: Hour
  /** The hour at which its earliest span began. */
  reach: Hour
}

type Packed = [commit: number, part: number, from: Hour, to: Hour, reach: Hour]

/** The segments of one branch, from the campaign's beginning. It is replaced, never changed. */
export class Outline {
  constructor(
    readonly segments: readonly Segment[] = [],
    /** The last segment has room left, and is made again when the branch grows. */
    private readonly isOpen = false,
    /** The header of the last commit, by which an index of some other journal is known. */
    readonly tip = '',
  ) {}

  static parse(text: string): Outline {
    const [packed, isOpen, tip] = JSON.parse(text) as [Packed[], boolean, string]
    const segments = packed.map(([commit, part, from, to, reach]) => {
      return { commit, part, from, to, reach }
    })
    return new Outline(segments, isOpen, tip)
  }

  text(): string {
    const packed = this.segments.map((one) => [one.commit, one.part, one.from, one.to, one.reach])
    return JSON.stringify([packed, this.isOpen, this.tip])
  }

  /** The number of the segment that ends at a place, or -1. All before it is then indexed too. */
  endingAt({ commit, part }: Position): number {
    const number = this.segments.findLastIndex(
      (one) => (one.commit - commit || one.part - part) <= 0,
    )
    const found = this.segments[number]
    return found?.commit === commit && found.part === part ? number : -1
  }

  isFull(number: number): boolean {
    return number >= 0 && number < this.segments.length - Number(this.isOpen)
  }

  /** The oldest ancestor of a commit that it knows to be no older than `oldest`. */
  ancestorOf(id: number, oldest: number): number | undefined {
    if (this.segments.findLast(({ commit }) => commit <= id)?.commit !== id) return undefined
    const found = this.segments.find(({ commit }) => commit >= oldest)?.commit
    return found === id ? undefined : found
  }
}
