import { coinsIn, isCoin, isMoneyWord } from '../coins'
import { hasCount, isAmount, type Entry } from './entry'
import { readEntries } from './split-line'
import { onlySorts, readHeading } from './outline'
import { isSort, looksLikeName, mentionsGoods } from '../vocabulary'
import { fold } from '../fold'
import { totalSubject } from '../total-words'

interface ListLine {
  entries: Entry[]
  /** Whom the line itself names: "Tam: 12 nails". */
  owner?: string
  passedOver?: string
  /** "Tam: rope" and "Wyrmsbane: sword" look alike. */
  isUnsure?: boolean
}

const BEFORE_NUMBER = /^([^\d:,]{1,60}?)(?:[:,] ?| [-–—] | )(\d.*)$/

/** The folded names that begin a list's lines, where the lines together show them to be owners. */
export function ownersBefore(lines: string[]): string[] {
  const matches = lines.flatMap((text) => {
    const [, holder, rest = ''] = BEFORE_NUMBER.exec(text) ?? []
    return holder ? [{ holder, rest, mark: text.slice(holder.length, -rest.length).trim() }] : []
  })
  // "Ilsa - 40 gp" and "Corm - 12 gp" are purses, but beside "Ruby - 50 gp" they are prices.
  const sums = matches.filter(({ rest }) => coinsIn(rest).length > 0)
  const purses = sums.length > 1 && sums.every(({ holder }) => looksLikeName(holder)) ? sums : []
  // Beside "Corm: 2 nets", "Ilsa: Hatchet" names an owner too. A dash more often leads to a remark,
  // so it takes a line with several things to show that it follows an owner.
  const byLine = matches.filter(({ holder, rest }) => !isAmount(rest) && looksLikeName(holder))
  const labelsBefore = (mark: RegExp): string[] =>
    lines.flatMap((text) => mark.exec(text)?.[1] ?? [])
  const labels = [
    ...(byLine.some(({ mark }) => mark === ':')
      ? labelsBefore(/^([^:]{1,60}): (?:\D|\d+ (?:ration|vial|flask|bottle|bag|sack)s?$)/)
      : []),
    ...(byLine.some(({ mark, rest }) => /[-–—]/.test(mark) && readEntries(rest).length > 1)
      ? labelsBefore(/^([^:]{1,60}?) [-–—] /)
      : []),
  ]
  return [...purses.map(({ holder }) => holder), ...labels.filter(looksLikeName)].map(fold)
}

/** Whether a line reads as a sentence, and not as things. */
export function isProse(text: string): boolean {
  if (/^(?:[^:]{1,30}: )?https?:\/\/\S+$/.test(text)) return true
  const outside = text.replace(/\([^()]*\)/g, '')
  const parts = outside.split(/[,;|]| [-–—] |: /)
  const words = parts[0]?.trim().split(' ').length ?? 0
  if (/^\d|[x×]\d/.test(parts[0] ?? '')) return words > 12
  const speaks =
    /^(?:we|they|i|you|it|this|these|there|he|she)\b(?!['’]s \p{Lu})|\b(?:is|are|was|were|has|have|will|owes?|updated)\b/iu.test(
      parts[0] ?? '',
    )
  // "Bag of 20 marbles." is a thing, but "Counted again on day 12." is not.
  const mayCountThings =
    /\d/.test(outside) && (parts.length > 1 || mentionsGoods(outside) || /\d \p{L}/u.test(outside))
  return (
    words > 9 || (words > 2 && speaks) || (words > 3 && /[.!]$/.test(outside) && !mayCountThings)
  )
}

/** One line of a list, with the label that may stand before its things. */
export function readListLine(
  text: string,
  known: ReadonlySet<string>,
  hasOwner: boolean,
): ListLine {
  const [, holder = '', sum = ''] = BEFORE_NUMBER.exec(text) ?? []
  const purse = holder && known.has(fold(holder)) ? coinsIn(sum) : []
  if (purse.length > 0) return { entries: purse, owner: holder }
  if (totalSubject(holder) === '' && !/^\d+$/.test(sum))
    return { entries: [{ name: text }], passedOver: 'A total' }
  const [, label = '', mark, rest = ''] = /^([^:]{1,60}?)(:| [-–—]) (.+)$/.exec(text) ?? []
  const whole = (): ListLine => ({ entries: readEntries(text) })
  if (!label || /[,|]|\([^)]*$/.test(label) || totalSubject(label) === '') return whole()
  if (
    /^(?:notes?|nb|todo|source|tags?|date|xp|hp|level|(?:last )?updated?|weight|total (?:weight|value|worth|load))$/i.test(
      label,
    )
  )
    return { entries: [{ name: text }], passedOver: 'A remark' }
  const coins = coinsIn(rest)
  if (coins.length > 0 && (isMoneyWord(label) || (isCoin(label) && coins.length > 1)))
    return { entries: coins }
  if (
    isCoin(label) ||
    (isAmount(rest) && coins.length === 0 && !(known.has(fold(label)) && /\p{L}/u.test(rest))) ||
    /^\d/.test(label) ||
    /^\d+ charges?\b/i.test(rest)
  )
    return whole()

  const heading = readHeading(label, known)
  const entries = readEntries(rest, (mark === ':' || known.has(fold(label))) && !isProse(rest))
  const isSeveral = entries.length > 1
  const isCounted = entries.some(hasCount)
  if (heading.by === 'words') return { entries, owner: heading.owner }
  if (isProse(rest) || (mark !== ':' && !(isSeveral && isCounted))) return whole()
  if (heading.passedOver && !mentionsGoods(label))
    return { entries, passedOver: heading.passedOver }
  if (heading.by === 'place') return { entries, owner: hasOwner ? undefined : heading.owner }
  // "Ruby: 50 gp" is a price, and "Gems: 2 rubies" a sort.
  if (
    onlySorts(label) &&
    !(coins.length === 1 && mentionsGoods(label)) &&
    (isSort(label) || !mentionsGoods(label) || isCounted)
  )
    return { entries }
  if (mentionsGoods(label) && !known.has(fold(label)) && (!isCounted || coins.length === 1))
    return whole()
  const owner = heading.owner ?? label
  if (isCounted && !(hasOwner && coins.length === 1)) return { entries, owner }
  if (hasOwner) return whole()
  const listsGoods = isSeveral && entries.some(({ name }) => mentionsGoods(name))
  return listsGoods && looksLikeName(label) ? { entries, owner } : { ...whole(), isUnsure: true }
}
