// Takes one line of a list or of loot apart into its things. `entry.ts` reads each of them.
import { COIN, coinsIn, isCoin, withCoinLettersInFull } from '../coins'
import { NUMBER_IN_WORDS } from '../number-words'
import { MEASURE, PORTION } from '../quantity'
import {
  headWord,
  isContainer,
  isGood,
  isPlace,
  isSubstance,
  mayBePlural,
  mentionsGoods,
} from '../vocabulary'
import { splitAtAnd, type Part } from './conjunctions'
import { inDoubt, isAmount, joinRemarks, readEntry, type Entry } from './entry'

export const LONGEST_LINE = 10_000
const COUNT = String.raw`(?:\d|(?:an?|one) |${NUMBER_IN_WORDS} )`
const SEPARATOR = new RegExp(
  [
    String.raw`[()[\]]`,
    // The comma in 1,250 or 1,5 parts nothing.
    String.raw`(?:[;|·•]|,(?!\d)|(?<!\d),) *(?:(?:and|plus|&) )?`,
    String.raw`(?<!hundred|thousand) (?:and|plus|&|\+) (?=${COUNT})`,
    String.raw`(?<=\dk? ?${COIN}|(?<![^,;] )\b\d+[gsc]) (?:and|plus|&|\+|/(?! (?:each|ea|${MEASURE}|${PORTION})\b)) `,
    // "340 gp 2 garnets" is two things, and "1 gp 5 sp" one sum.
    String.raw`(?<=\dk? ?[gscpe]p) (?=\d+ (?!(?:${COIN}|${MEASURE})\b)\p{L})`,
  ].join('|'),
  'giu',
)
/** What a chat message puts before a count. */
const ORNAMENT = /^(?:[>\s]|\p{Extended_Pictographic}\ufe0f?)+(?=\d)/u
const FILLED = /^(?:an?|the) ((?:\p{L}+ ){1,3})(?:containing|holding|with|of) (?=\d)/iu
const IS_PORTION = new RegExp(`^${PORTION}$`, 'i')
const IS_MEASURED = new RegExp(String.raw`\d ?${MEASURE}\.?$`, 'i')
/** The portions that are also things in their own right. */
const MAY_BE_THING = /^(?:vial|flask|bottle|jar|bag|sack|box|pouch|bar|ingot|stick|sheet|item)/i
// "The chest holds 340 gp, …"
const LEAD_IN =
  /^(?:the|you|we|they)\b[^\d,:()]{0,60} (?:holds?|contains?|finds?|found|gets?|got|receives?) (?=\d)/i
// These go on with the name before them: "Potion of Healing, greater".
const GOES_ON =
  /^(?:(?:greater|lesser|superior|supreme|minor|major|small|medium|large|light|heavy|raw|fine|fresh|empty|full|broken|hempen|common|uncommon|rare|\p{L}{2,}[^e]ed|\+\d|[x×] ?\d+|[\d.,]+ ?(?:ft|feet|lbs?)\.?)(?: \(.*\)|(?: ?[x×:] ?| )[\d.,]+)?$|(?:each|worth|valued|with|which|from|found|in|on|carried|held)\b|[\d,]+ ?\p{L}+ (?:each|apiece|total)$)/iu

/** The stretches between separators that are outside brackets. */
function stretchesOf(text: string): string[] {
  const parts: string[] = []
  let [depth, start] = [0, 0]
  for (const { 0: mark, index } of text.matchAll(SEPARATOR)) {
    if ('(['.includes(mark)) depth += 1
    else if (')]'.includes(mark)) depth = Math.max(0, depth - 1)
    else if (
      depth === 0 &&
      !(
        mark.startsWith(',') &&
        GOES_ON.test(text.slice(index + mark.length, index + 200).split(/[;|]|, /)[0] ?? '')
      )
    ) {
      parts.push(text.slice(start, index))
      start = index + mark.length
    }
  }
  return [...parts, text.slice(start)]
    .map((part) => part.trim().replace(ORNAMENT, ''))
    .filter(Boolean)
}

function withoutArticle(entry: Entry): Entry {
  const name =
    entry.quantity === undefined ? entry.name.replace(/^(?:an?|one) (?=\S)/i, '') : entry.name
  return name === entry.name ? entry : { ...entry, name, quantity: '1' }
}

/** The coins in a text that holds nothing else, or only says what they lie in: "a pouch of 30 gp". */
function coinsAlone(text: string): Entry[] {
  const [lead = '', vessel = ''] = FILLED.exec(text) ?? []
  const isVessel = isContainer(vessel) || isPlace(vessel)
  // With nothing named that it could weigh, "340g" is gold.
  return coinsIn(withCoinLettersInFull(isVessel ? text.slice(lead.length) : text))
}

/** Whether a portion such as "flasks" counts the thing named before it, and is no thing itself. */
function countsThing(portion: string, name: string, isWholeLine: boolean): boolean {
  if (!MAY_BE_THING.test(portion) || isSubstance(name)) return true
  if (/^(?:bag|sack|box|pouch)/i.test(portion) && mayBePlural(headWord(name))) return true
  return isWholeLine && !isGood(name) && !isContainer(name)
}

/** Reads a part as the amount of the uncounted thing before it, if it is one: "Oil, 2 flasks". */
function withAmount(thing: Entry, part: string, isWholeLine: boolean): Entry | undefined {
  const both = `${thing.name}, ${part}`
  if (/^[\d.,]+g$/i.test(part) && !isWholeLine)
    return inDoubt(both, 'may give gold or grams. Write gp for gold, or grams for a weight.')
  if (isAmount(part) && IS_MEASURED.test(part)) return { ...thing, quantity: part }
  const { name: portion, quantity, price, worth, note, secret } = readEntry(part)
  if (!quantity || !IS_PORTION.test(portion) || /^ration/i.test(portion)) return undefined
  // A wand with seven uses is one wand.
  if (/^uses?$/i.test(portion)) return { ...thing, note: joinRemarks(thing.note, part) }
  if (!countsThing(portion, thing.name, isWholeLine))
    return inDoubt(
      both,
      'may be one thing or two. Put its amount in brackets, or give each its own number.',
    )
  return {
    ...thing,
    quantity: `${quantity} ${portion}`,
    price: price ?? thing.price,
    worth: worth ?? thing.worth,
    note: joinRemarks(thing.note, note),
    secret: joinRemarks(thing.secret, secret),
  }
}

/** Reads one part. If it may be the rest of the name `before` it, its quantity is left for the GM. */
function thingsIn(part: string, before: string): Entry[] {
  const coins = coinsAlone(part)
  if (coins.length > 0) return coins
  const entry = withoutArticle(readEntry(part))
  if (isAmount(part) && !(entry.quantity && IS_PORTION.test(entry.name)))
    return [{ name: '', quantity: part }]
  const mayGoOn =
    entry.quantity === undefined &&
    /^\p{Ll}+$/u.test(part) &&
    !mentionsGoods(part) &&
    /^[\d\s.,x×]*\p{Lu}\p{Ll}+$/u.test(before) &&
    coinsIn(before).length === 0
  return [mayGoOn ? { ...entry, quantity: '' } : entry]
}

function thingsOf(parts: Part[]): Entry[] {
  const things: Entry[] = []
  for (const [at, { text, isUnsure }] of parts.entries()) {
    const last = things.at(-1)
    const counted =
      last && last.quantity === undefined && withAmount(last, text, parts.length === 2)
    if (counted) things.splice(-1, 1, counted)
    else if (isUnsure)
      things.push(
        inDoubt(
          text,
          'may be one thing or two. Give each its own number, or join the name with hyphens.',
        ),
      )
    else things.push(...thingsIn(text, parts[at - 1]?.text ?? ''))
  }
  return things
}

export function withoutFullStop(text: string): string {
  return text.replace(/(?<=[\p{L})])\.$/u, '')
}

/**
 * The things on one line of a list. "2x Moss, 3x Salt" and "Rope, torch" are two each, and
 * "Iron, meteoric (1200)" is one. If `isList`, the line is known to list several things.
 */
export function readEntries(line: string, isList = false, trailing = true): Entry[] {
  const text = line
    .replace(/^["“]([^"“”]+, [^"“”]+)["”]$/, '$1')
    .replace(ORNAMENT, '')
    .replace(LEAD_IN, '')
  const coins = coinsAlone(text)
  if (coins.length > 0) return coins
  const stretches = text.length > LONGEST_LINE ? [] : stretchesOf(withoutFullStop(text))
  const parts = stretches.flatMap(splitAtAnd)
  const hasTwoNames = parts.length > stretches.length || parts.some(({ isUnsure }) => isUnsure)
  // What follows a dash describes the thing before it, commas and all.
  const isDescribed = /^[^(]*(?: [-–—] |—|: )\D/.test(stretches[0] ?? '')
  if ((parts.length < 2 && !hasTwoNames) || (isDescribed && !isList)) {
    const entry = readEntry(text, trailing)
    return [/^\p{Ll}/u.test(text) ? withoutArticle(entry) : entry]
  }
  const things = thingsOf(parts)
  if (things.length === 1) return things
  const counted = things.filter(({ name, quantity }) => name && quantity)
  const standAlone = things.filter(
    ({ name, quantity, price }, at) =>
      name && (mentionsGoods(name) || (quantity && /^\d/.test(parts[at]?.text ?? '')) || price),
  )
  const isSeveral =
    isList ||
    hasTwoNames ||
    things.some(({ doubt }) => doubt) ||
    counted.length > 1 ||
    counted.some(({ name }) => isCoin(name)) ||
    (standAlone.length > 1 &&
      (things.length > 2 ||
        !/^[\p{L} ]+, (?:silk|iron|steel|silver|gold|leather|glass|wood|holy)\b[^,]*$/iu.test(
          text,
        ))) ||
    ((counted.length > 0 || things.length > 2) && things.every(({ name }) => /^\p{Lu}/u.test(name)))
  return isSeveral ? things : [readEntry(text, trailing)]
}
