// One list of terms is a tree over the segments. A node has up to 30 children, which are segments or
// lower nodes, and gives for each term a mask of the children that hold it. So a word that is nowhere
// costs one read, and a rare one a read for each level, however long the history is.

import { range } from 'es-toolkit'
import { indexLimits } from './limits'
import type { Outline } from './outline'
import { labelOf, type IndexRows, type RowKey } from './rows'
import type { Lookup, TermList } from './terms'

type Node = [terms: string[], masks: number[]]

/** The root is never full, so a tree gains a level before it needs it. */
function levelsOver({ segments }: Outline): number {
  let levels = 1
  while (indexLimits.fanOut ** levels <= segments.length) levels++
  return levels
}

function nodeKey({ segments }: Outline, list: TermList, level: number, number: number): RowKey {
  const end = segments[(number + 1) * indexLimits.fanOut ** (level + 1) - 1] ?? segments.at(-1)
  return { kind: `${list} ${level}`, number, end }
}

function readNode(rows: IndexRows, key: RowKey): Promise<Node> {
  return rows.read(key, (body) => JSON.parse(body) as Node)
}

const firstChildren = (count: number): number => 2 ** count - 1

/** The nodes that change when an outline's last segments are new, and have these terms. */
export async function changedNodes(
  rows: IndexRows,
  list: TermList,
  [before, after]: readonly [Outline, Outline],
  termsOfNew: readonly Iterable<string>[],
): Promise<[RowKey, string][]> {
  const { fanOut } = indexLimits
  const written: [RowKey, string][] = []
  let changed = termsOfNew
  let first = after.segments.length - changed.length
  for (const level of range(levelsOver(after))) {
    const [firstNode, kept] = [Math.floor(first / fanOut), first % fanOut]
    const nodes = range(Math.ceil((kept + changed.length) / fanOut)).map(
      () => new Map<string, number>(),
    )
    if (kept > 0) {
      const [terms, masks] = await readNode(rows, nodeKey(before, list, level, firstNode))
      for (const [at, term] of terms.entries()) {
        const mask = (masks[at] ?? 0) & firstChildren(kept)
        if (mask) nodes[0]?.set(term, mask)
      }
    }
    for (const [offset, terms] of changed.entries()) {
      const node = nodes[Math.floor((kept + offset) / fanOut)]
      const bit = 1 << ((kept + offset) % fanOut)
      for (const term of terms) node?.set(term, (node.get(term) ?? 0) | bit)
    }
    for (const [offset, node] of nodes.entries()) {
      const text = JSON.stringify([[...node.keys()], [...node.values()]] satisfies Node)
      written.push([nodeKey(after, list, level, firstNode + offset), text])
    }
    changed = nodes.map((node) => node.keys())
    first = firstNode
  }
  return written
}

/** Finds the segments that one lookup asks for. */
export class TermSearch {
  private readonly masks = new Map<string, number>()

  constructor(
    private readonly rows: IndexRows,
    private readonly outline: Outline,
    private readonly lookup: Lookup,
  ) {}

  /** The number of the last such segment from `first` to `last`, or -1. */
  async lastAmong(first: number, last: number): Promise<number> {
    const { fanOut } = indexLimits
    const top = levelsOver(this.outline) - 1
    for (let level = top, at = last; at >= first;) {
      const size = fanOut ** level
      const number = Math.floor(at / size / fanOut)
      const children = firstChildren((Math.floor(at / size) % fanOut) + 1)
      const child = 31 - Math.clz32((await this.maskOf(level, number)) & children)
      at = Math.min(at, (number * fanOut + child + 1) * size - 1)
      if (child >= 0 && level === 0) return at >= first ? at : -1
      level = child < 0 ? top : level - 1
    }
    return -1
  }

  /** The children of a node that pass every test. */
  private async maskOf(level: number, number: number): Promise<number> {
    const key = nodeKey(this.outline, this.lookup.list, level, number)
    let passing = this.masks.get(labelOf(key))
    if (passing !== undefined) return passing
    const [terms, masks] = await readNode(this.rows, key)
    passing = firstChildren(indexLimits.fanOut)
    for (const test of this.lookup.tests) {
      let found = 0
      for (let at = 0; at < terms.length; at++) {
        const unsettled = (masks[at] ?? 0) & passing & ~found
        if (unsettled && test(terms[at] ?? '')) found |= unsettled
      }
      passing = found
    }
    this.masks.set(labelOf(key), passing)
    return passing
  }
}
