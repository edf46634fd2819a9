import { isCoin, isMoneyWord } from '../coins'
import { hasCount, isAmount, isGone, joinRemarks, readEntry, type Entry } from './entry'
import type { GridRow, SpreadsheetKind } from '../grid'
import { isProse, ownersBefore, readListLine } from './list-line'
import { readEntries } from './split-line'
import { onlySorts, readHeading, type Heading, type Outline } from './outline'
import { isSecretRemark } from '../secrets'
import { describesThing, detailIn, type TypedLine } from './typed-line'
import { isContainer, isPlace, isSort, looksLikeName, mentionsGoods } from '../vocabulary'
import { isNobody } from '../owner-words'

/** Markdown's six levels of heading stand over every heading that is only typed. */
const TYPED_RANK = 10

interface Listed extends Entry {
  line: number
  passedOver?: string
}

/** Gathers the lines of a note that are outside its tables. */
export class TypedList {
  private readonly listed: Listed[] = []
  /** The last thing, and its line, for as long as the next lines may describe it. */
  private last: { thing: Listed; typed: TypedLine } | undefined
  /** The indents of the bulleted headings that are open. Each ends with the lines nested in it. */
  private nests: number[] = []
  /** The last typed heading sorted an owner's things, so the next of its kind does too. */
  private isSorting = false

  constructor(
    private readonly kind: SpreadsheetKind,
    private readonly outline: Outline,
    private readonly known: Set<string>,
  ) {}

  /** Reads lines that no Markdown heading or table parts. A heading may itself be the first `thing`. */
  read(
    lines: TypedLine[],
    { overTable = false, thing }: { overTable?: boolean; thing?: TypedLine } = {},
  ): void {
    this.last = undefined
    if (thing) this.add(thing, [readEntry(thing.text, false)])
    const named =
      this.kind === 'stock' && !this.outline.owner
        ? ownersBefore(lines.map(({ text }) => text))
        : []
    for (const name of named) this.known.add(name)
    const openers = lines.filter((typed, at) =>
      this.mayNameParagraph(typed, lines[at - 1], lines[at + 1]),
    )
    const leaves = new Set(
      lines
        .filter((typed, at) => typed.isBulleted && (lines[at + 1]?.indent ?? 0) <= typed.indent)
        .map(({ indent }) => indent),
    )
    for (const [at, typed] of lines.entries()) {
      const [before, next] = [lines[at - 1], lines[at + 1]]
      this.leaveNests(typed.indent)
      if (typed.passedOver) {
        this.add(typed, [readEntry(typed.text)], typed.passedOver)
        this.last = undefined
      } else if (this.describesLast(typed, before)) continue
      else if (
        this.isHeading(typed, next, leaves, overTable) ||
        (overTable &&
          !next &&
          !typed.isBulleted &&
          looksLikeName(typed.text.replace(/ \(.*\)$/, ''))) ||
        (openers.length > 1 && this.mayNameParagraph(typed, before, next))
      )
        this.enter(typed, before, at === 0 ? undefined : lines[at - 2])
      else if (this.kind !== 'stock') this.add(typed, [{ name: typed.text }])
      else this.readThings(typed, this.mayNameParagraph(typed, before, next), overTable && !next)
    }
  }

  /** A callout is a heading over the quoted lines below it. */
  enterCallout(heading: Heading): void {
    this.leaveNests(0)
    this.outline.enter(TYPED_RANK + 1, heading)
    this.nests.push(0)
  }

  passOver(line: number, text: string, why: string): void {
    this.listed.push({ line, name: text, passedOver: why })
  }

  leaveNests(indent: number): void {
    const [outermost] = this.nests.filter((each) => each >= indent)
    if (outermost !== undefined) this.outline.leave(TYPED_RANK + 2 * outermost + 1)
    this.nests = this.nests.filter((each) => each < indent)
  }

  /** The list as a table with a header, so that it is previewed like any other sheet. */
  rows(): GridRow[] {
    if (this.listed.length === 0) return []
    const optional = { price: 'Price', worth: 'Total value', secret: 'Secret' } as const
    const used = Object.entries(optional).filter(([key]) =>
      this.listed.some((each) => each[key as keyof Entry]),
    )
    const columns = {
      stock: {
        owner: 'Owner',
        name: 'Item',
        quantity: 'Quantity',
        note: 'Note',
        ...Object.fromEntries(used),
      },
      books: { owner: 'Owner', name: 'Title', ...Object.fromEntries(used) },
      characters: { name: 'Name' },
    }[this.kind]
    const keys = Object.keys(columns) as Exclude<keyof Entry, 'doubt'>[]
    const rows = this.listed.map(({ line, passedOver, doubt, ...entry }) => ({
      line,
      passedOver,
      doubt,
      cells: keys.map((key) => entry[key] ?? (key === 'quantity' ? '1' : '')),
    }))
    return [{ line: 0, cells: Object.values(columns) }, ...rows]
  }

  private add(typed: TypedLine, entries: Entry[], why?: string, owner = this.outline.owner): void {
    for (const entry of entries) {
      const gone = entry.note?.split('; ').some(isGone) ? 'No longer held' : undefined
      const thing = {
        ...entry,
        owner: entry.owner ?? owner,
        secret: joinRemarks(entry.secret, typed.hidden),
        line: typed.line,
        passedOver: why ?? this.outline.passedOver ?? gone,
      }
      this.listed.push(thing)
      this.last = why ? undefined : { thing, typed }
    }
  }

  private readThings(typed: TypedLine, mayBeOwner: boolean, isCaption: boolean): void {
    const { text, style, isBulleted } = typed
    const {
      entries: read,
      owner,
      passedOver,
      isUnsure,
    } = readListLine(text, this.known, this.outline.owner !== '')
    // A bullet has one thing, so in "- Opal ring, 250 gp" the coins are its price.
    const endsInCoins = read.length === 2 && read.findIndex(({ name }) => isCoin(name)) === 1
    const isPriced = isBulleted && !owner && endsInCoins
    const priced = isPriced ? readEntry(text) : undefined
    const entries = priced?.price ? [priced] : read
    const isCounted = entries.some(hasCount)
    const isSentence =
      !isBulleted && (isProse(text) || (!isCounted && (style === 'italic' || isCaption)))
    if (isSentence && owner === undefined) return this.add(typed, [{ name: text }], 'Not a list')
    if (
      isNobody(text.replace(/\.$| yet\.?$/, '')) ||
      /^\(?(?:empty|nothing)\b[^,]{0,6}$/i.test(text)
    )
      return this.add(typed, [{ name: text }], 'No item')
    const asked = (entry: Entry): Entry => ({ ...entry, quantity: entry.quantity ?? '' })
    this.add(typed, isUnsure || mayBeOwner ? entries.map(asked) : entries, passedOver, owner)
  }

  /** Takes a line that only says more of the thing above it. */
  private describesLast(typed: TypedLine, before: TypedLine | undefined): boolean {
    if (!this.last || this.kind !== 'stock') return false
    const { thing, typed: above } = this.last
    const isNested = typed.indent > above.indent
    const detail = detailIn(typed.text)
    const adjoins = !before || before.line === typed.line - 1
    // "Owner: Tam" in a plain list heads the lines below it.
    const headsList = /^owner:/i.test(typed.text) && !isNested && above.style !== 'bold'
    const isHeld = isContainer(thing.name) || isPlace(thing.name) || isMoneyWord(thing.name)
    // Under a thing, "340g" is its weight and no gold.
    const isWeight = /^[\d.,]+ ?g$/i.test(typed.text)
    const isThing = isHeld || (!isWeight && readEntries(typed.text, false, false).some(hasCount))
    const isRemark = isNested && (isProse(typed.text) || (above.isBulleted && !isThing))
    if (detail ? headsList || !(adjoins || isNested) : !isRemark) return false
    const { note, secret, ...rest } = detail ?? { note: typed.text }
    const isSecret = isSecretRemark(note ?? '')
    Object.assign(thing, rest, {
      note: joinRemarks(thing.note, isSecret ? '' : note),
      secret: joinRemarks(thing.secret, secret, isSecret ? note : '', typed.hidden),
    })
    if (isGone(typed.text.replace(/^status: /i, ''))) thing.passedOver ??= 'No longer held'
    return true
  }

  /** A bare name that opens a paragraph of counted things may be an owner or an item. */
  private mayNameParagraph(typed: TypedLine, before?: TypedLine, next?: TypedLine): boolean {
    if (this.kind !== 'stock' || typed.isBulleted || before?.line === typed.line - 1 || !next)
      return false
    if (
      this.underMarkdownOwner ||
      /:$|\d/.test(typed.text) ||
      mentionsGoods(typed.text) ||
      isProse(typed.text)
    )
      return false
    return (
      readEntry(typed.text).quantity === undefined &&
      !typed.text.includes(': ') &&
      readEntries(next.text).some(hasCount)
    )
  }

  private get underMarkdownOwner(): boolean {
    return this.outline.ownerAbove(TYPED_RANK) !== ''
  }

  private isHeading(
    typed: TypedLine,
    next: TypedLine | undefined,
    leaves: Set<number>,
    overTable: boolean,
  ): boolean {
    const { text, isBulleted, style, indent } = typed
    if (/:$|^\[[^\]]+\]$|^#+\p{Lu}/u.test(text) && !detailIn(text)) return true
    const nests = next !== undefined && next.indent > indent
    if (isBulleted && !(nests && next.isBulleted)) return false
    const isStock = this.kind === 'stock'
    if (isStock && !isBulleted && /^(?:owner|character|player): \D+$/i.test(text)) return true
    const isCounted = (): boolean =>
      isAmount(text) || readEntries(text).some((entry) => hasCount(entry) || entry.price)
    if (isStock && !/^(?:session|day|week|chapter) \d+$/i.test(text) && isCounted()) return false
    if (isStock && (isProse(text) || text.includes(': ') || (next && describesThing(next))))
      return false
    // "Wren - ranger" is a title, but not among lines such as "Odo - 2 nets, rope".
    const namesOwner = (line: string): boolean => !!readListLine(line, this.known, false).owner
    if (
      isStock &&
      namesOwner(text) &&
      (/ [-–—] \d+ /.test(text) || (next && namesOwner(next.text)))
    )
      return false
    const isThing = isStock && mentionsGoods(text) && !isSort(text)
    if (isBulleted) {
      const { by, owner, passedOver } = readHeading(text, this.known)
      if (isThing) return false
      if (by === 'looks') return !leaves.has(indent) && !detailIn(next?.text ?? '')
      return (
        !isStock ||
        isSort(text) ||
        (owner !== undefined && !this.outline.owner) ||
        passedOver !== undefined
      )
    }
    // Further down a plain list, "Wren's pack" may be a thing that was found.
    const mayBeTitle = this.listed.length === 0 || style === 'bold' || /inventory/i.test(text)
    if (
      isStock &&
      mayBeTitle &&
      (next ?? overTable) &&
      readHeading(text, this.known).by === 'words'
    )
      return true
    if (style === 'bold' && !nests && !next?.isBulleted) {
      // A name in bold with no list below it is a thing.
      const hasList = next && !isProse(next.text) && (next.style !== 'bold' || isSort(next.text))
      return isSort(text) || (!isThing && (next ? hasList === true : overTable))
    }
    if (nests || next?.isBulleted) return true
    // A title may stand over the first heading, and a word such as "Weapons" over its things.
    const isTitle = this.listed.length === 0 && !this.outline.owner && next?.text.endsWith(':')
    const isLabel =
      this.kind === 'stock' &&
      next &&
      /^(?:\w+ )?(?:inventory|loot|weapons|equipment|consumables|items|treasure|gear)$|^session \d+$|^(?:loot|treasure) (?:from|of|in) /i.test(
        text,
      )
    return Boolean((isTitle && !isThing) || isLabel)
  }

  private enter(typed: TypedLine, before?: TypedLine, earlier?: TypedLine): void {
    const text = typed.text.replace(/^[#[ ]+|[:\] ]+$/g, '')
    const read = readHeading(text, this.known)
    // Whatever else is typed over a list, such as "the old mill:", is its owner.
    const isOther =
      read.owner === undefined &&
      !read.passedOver &&
      !onlySorts(text) &&
      !isProse(text) &&
      !/^(?:from|in|at|on|day)\b/i.test(text)
    const heading: Heading =
      isOther && !this.underMarkdownOwner ? { owner: text, by: 'looks' } : read
    // "Weapons:" sorts the things of the owner above it, unless a gap has ended that owner's list.
    const followsGap = before && earlier && before.line < typed.line - 1 && !this.isSorting
    const isInner = heading.owner === undefined && !followsGap
    const rank = TYPED_RANK + 2 * typed.indent + (isInner || typed.isBulleted ? 1 : 0)
    this.isSorting = isInner
    this.outline.enter(rank, heading)
    if (typed.isBulleted) this.nests.push(typed.indent)
    if (heading.owner === undefined) this.passOver(typed.line, typed.text, 'Heading')
    this.last = undefined
  }
}
