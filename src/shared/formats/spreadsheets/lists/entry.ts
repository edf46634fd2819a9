import {
  COIN,
  coinsIn,
  isCoin,
  SUM,
  wholeCoins,
  withCoinLettersInFull,
  withThousandsInFull,
} from '../coins'
import { NUMBER_IN_WORDS, numberInWords, THOUSANDS, valueOfThousands } from '../number-words'
import { isNumber, MEASURE, PORTION, VAGUE } from '../quantity'
import { quoted } from '../quoted'
import { isSecretRemark } from '../secrets'
import { headWord, mayBePlural } from '../vocabulary'

/** One thing as it was written: "2 garnets (100 gp each)". */
export interface Entry {
  name: string
  /** With its unit. Left out if the text gives none, and empty if the GM must be asked. */
  quantity?: string
  /** The value of one. */
  price?: string
  /** The value of them all. */
  worth?: string
  note?: string
  secret?: string
  owner?: string
  /** Why the GM must be asked, in whole sentences. The name is then the text as it was written. */
  doubt?: string
}

const NUMBER = String.raw`[-~]?(?:\d+ \d+/\d+|\d* ?[¼-¾⅐-⅞]|\d{1,3}(?: \d{3})+(?:[.,]\d+)?|\.?\d(?:[\d.,'’/d–-]*\d)?)[+?k]?`
const AMOUNT = `(?:${NUMBER}(?: ?${MEASURE}\\b\\.?)?|${NUMBER_IN_WORDS}|${VAGUE}|\\?+)`
const LENGTH = '(?:ft|feet|yards?|m|metres|meters)'
const pattern = (source: string): RegExp => new RegExp(`^${source}$`, 'i')
// The ways to write a count: with a sign such as × or a colon, before the name, in brackets, or last.
const MARKED = [
  pattern(`(?<quantity>${NUMBER}) ?(?:[x*] |× ?)(?<name>.+)`),
  /^(?<quantity>[\d.,]+)[x*](?<name>\p{L}.*)$/u,
  pattern(`[x×](?<quantity>${NUMBER}) (?<name>.+)`),
  pattern(`[([][x×]?(?<quantity>\\d+)[x×]?[)\\]] (?<name>.+)`),
  pattern(`(?<name>.+?),?(?: [x*]| ?×) ?(?<quantity>${AMOUNT})(?<note> \\(.*\\)|[,:] .*)?`),
  pattern(
    `(?<name>.+?) ?[([](?:[x×]|qty:?) ?(?<quantity>${NUMBER})[)\\]](?<note> \\(.*\\)|[,:] .*)?`,
  ),
  pattern(
    `(?<name>.+?) ?(?::|=| [-–—] ) ?(?<quantity>${NUMBER} [a-z]+|${AMOUNT})(?<note> \\(.*\\))?`,
  ),
]
const LEADING = [
  pattern(`(?<quantity>${NUMBER} ?${LENGTH}\\.?) of (?<name>.+)`),
  pattern(
    `(?<quantity>${AMOUNT}(?: dozen| hundred| thousand| (?:or|to) (?:\\d+|${NUMBER_IN_WORDS}))?) (?!(?:foot|feet|ft|inch|handed|league|plate)\\b)(?:of |[-–—] )?(?<name>.+)`,
  ),
]
const BRACKETED = [
  pattern(`(?<name>.+?) ?\\((?<quantity>${NUMBER} ${PORTION})(?:[,;] (?<note>.*))?\\)`),
  pattern(`(?<name>.+?) ?\\((?<quantity>${AMOUNT})[,;] (?<note>.*)\\)`),
  pattern(`(?<name>.+?) ?[([](?<quantity>${AMOUNT}) ?[x×]?[)\\]](?<note> \\(.*\\)|[,:] .*)?`),
]
const TRAILING = pattern(
  `(?<name>.+?)(?<!\\b(?:level|lvl|vol\\.?|volume|no\\.|dc|page)),? (?<quantity>${NUMBER}(?: ?${MEASURE})?)[x×]?`,
)
const ONLY_AMOUNT = pattern(`${AMOUNT}(?: \\(.*\\))?`)
export const LONGEST_ENTRY = 300

const WORTH = String.raw`(?:(?:each )?(?:worth|valued at|value:?|total:?|@) ?)`
const VALUE = String.raw`(?:~|about )?(?<sum>${SUM})(?:(?: |/|, ?)(?:each|ea\b\.?|apiece|per \w+|(?:in )?total|in all|value))?`
const VALUES = [
  String.raw` ?[([]${WORTH}?${VALUE}[)\]]`,
  String.raw`(?<=\()${WORTH}?${VALUE}[,;] ?`,
  String.raw`[,;] ${WORTH}?${VALUE}(?=\))`,
  String.raw`(?:,| [-–—])? ${WORTH}${VALUE}(?=$|[,.] | \()`,
  String.raw`(?:[:,]| [-–—=]| at) ${VALUE}(?=$| [-–—(])`,
  String.raw`(?<=\p{L})(?<!\b(?:with|of|containing|holding|and|for)) ${VALUE}$`,
].map((source) => new RegExp(source, 'iu'))
const COUNT_AND_VALUE = new RegExp(
  String.raw`^(?<count>\d+ ?[x×] ?|\d+ (?=\d{1,2}\D))(?<sum>[\d,]+ ?[gscpe]p) (?<name>\p{L}.*)$`,
  'iu',
)
const OF_COINS = pattern(
  `(?<quantity>${NUMBER}) ?(?<name>${COIN}) (?<note>(?:in|from|on|for|worth|each)\\b.*|\\(.*\\))`,
)
const WORTH_OF = pattern(`(?<sum>${SUM}) (?:worth )?of (?<name>.+)`)
const VALUE_FIRST = /^(?:an? )?(?<sum>[\d,]+ ?[gscpe]p) (?<name>\p{L}.*)$/iu

const STATED_VALUE = new RegExp(String.raw`(?:\b|(?=@))${WORTH}(?:[\d.,]+[gsc]\b ?)+`, 'gi')
const IN_THOUSANDS = pattern(THOUSANDS)
const BEGINS_WITH_UNIT = new RegExp(
  String.raw`^(?:(?:${MEASURE}|${LENGTH}) of |${COIN}\b(?! (?!each|in|from)\p{L}))`,
  'iu',
)

const HOLDER = /^(?:(?:carried|held|owned|worn|kept) by|owner:|holder:) (.+)$/i
// After these, a dash leads to the rest of the name: "Scroll - Fireball".
const NEEDS_MORE = /\b(?:scroll|potion|wand|ring|book|tome|spellbook|oil)s?$/i

/** Tells "Salt: 2 bags" from "Tam: 2 nails". */
export function isAmount(text: string): boolean {
  return isNumber(text) || ONLY_AMOUNT.test(text)
}

/** An entry that is left to the GM, since its text can be read in two ways. */
export function inDoubt(text: string, doubt: string): Entry {
  return { name: text, quantity: '', doubt: `${quoted(text)} ${doubt}` }
}

/** Whether the text gives a number for it, even one that is in doubt. */
export function hasCount({ quantity, doubt }: Entry): boolean {
  return Boolean(quantity || doubt)
}

export function joinRemarks(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join('; ')
}

/** Takes a stated value out of the text. With no "each", only "worth" means all of them. */
function takeValue(text: string): [rest: string, value: Pick<Entry, 'price' | 'worth'>] {
  const match = VALUES.map((each) => each.exec(text)).find((found) => found?.groups?.sum)
  if (!match) return [text, {}]
  const [whole, sum] = [match[0], match.groups?.sum]
  const isEach = /\b(?:each|ea|apiece|per|at)\b|@/i.test(whole)
  const isAll = !isEach && /\b(?:total|all|worth)\b/i.test(whole)
  return [text.replace(whole, '').trim(), isAll ? { worth: sum } : { price: sum }]
}

/** Takes out the remarks: what follows a dash or a colon, and brackets that are no part of a name. */
function takeRemarks(text: string): [rest: string, remarks: string[]] {
  const remarks: string[] = []
  const rest = text.replace(
    / ?(?:\(([^()]*)\)|\[([^[\]]*)\])/g,
    (whole, round?: string, square?: string) => {
      const remark = round ?? square ?? ''
      const isLong = remark.length > 30 && !/^[x×]?\d+[,;]|^\d+ \w+[,;]/.test(remark)
      if (!isLong && !HOLDER.test(remark) && !isSecretRemark(remark) && !isGone(remark))
        return whole
      remarks.push(remark)
      return ''
    },
  )
  for (const { 0: mark, index } of rest.matchAll(/ [-–—]+ |—|: |\. (?=\p{Lu}\S* \S+ \S)/gu)) {
    const [before, after] = [rest.slice(0, index), rest.slice(index + mark.length)]
    const isInBrackets = before.lastIndexOf('(') > before.lastIndexOf(')')
    if (
      isInBrackets ||
      !/\p{L}{2}/u.test(before) ||
      isAmount(after) ||
      /^\d+ (?!charges?$)\w+$/.test(after)
    )
      continue
    const isShort = after.split(' ').length < 5 && !isGone(after) && !isSecretRemark(after)
    const endsCount = /\d\)?$/.test(before) || /^\d+ charge/.test(after)
    if (isShort && !endsCount && (/^[:.]/.test(mark) || NEEDS_MORE.test(before))) continue
    return [before, [...remarks, after]]
  }
  return [rest, remarks]
}

/** Whether a remark says that the thing is no longer held. */
export function isGone(remark: string): boolean {
  return /^(?:sold|spent|consumed|used up|lost|gone|returned|destroyed|given (?:away|back))(?:[.!]?$| (?:to|for|in|at) | \()|^(?:given|gave) to /i.test(
    remark,
  )
}

function readCount(text: string, trailing: boolean): Entry {
  const first = (patterns: RegExp[]): Entry | undefined =>
    patterns.map((each) => each.exec(text)?.groups as Entry | undefined).find(Boolean)
  const [before, after] = [first(LEADING), first(trailing ? [...BRACKETED, TRAILING] : BRACKETED)]
  const both = before &&
    after && { name: before.name, quantity: `${before.quantity} or ${after.quantity}` }
  return { ...(first(MARKED) ?? both ?? before ?? after ?? { name: text }) }
}

/** Tells "Two Potions of Healing" and "two rope" from "Nine Lives Stealer" and "four leaf clover". */
function wordsAreCount(words: string, name: string): boolean {
  if (BEGINS_WITH_UNIT.test(name) || /\d|dozen/i.test(words)) return true
  const isProperName = /^\p{Lu}/u.test(name)
  if (isProperName) return /^\p{Ll}/u.test(words) || mayBePlural(headWord(name))
  return !name.includes(' ') || name.split(' ').some(mayBePlural)
}

/** Reads a count such as "twenty" or "2k", unless it could as well be a part of the name. */
function withCountInFigures(entry: Entry, text: string, trailing: boolean): Entry {
  const { name, quantity = '' } = entry
  const unsure = (): Entry =>
    inDoubt(
      text,
      'has a number that may be a count or a part of its name. Put its count before it, in figures.',
    )
  if (IN_THOUSANDS.test(quantity)) {
    // "18k gold rings" and "Ring (18k)" give karats.
    const isCount = isCoin(name) || (mayBePlural(headWord(name)) && !/\bgold/i.test(name))
    return isCount ? { ...entry, quantity: String(valueOfThousands(quantity)) } : unsure()
  }
  const count = numberInWords(quantity)
  if (!count) return entry
  if (!text.startsWith(quantity)) return { ...entry, quantity: String(count) }
  // What follows is read again, since it may begin with a unit or a coin.
  return wordsAreCount(quantity, name)
    ? readThing(count + text.slice(quantity.length), trailing)
    : unsure()
}

function readThing(text: string, trailing: boolean): Entry {
  const [coin, other] = coinsIn(text)
  if (coin && !other) return coin
  const sized = (COUNT_AND_VALUE.exec(text) ?? VALUE_FIRST.exec(text))?.groups
  const { sum, name = '' } = WORTH_OF.exec(text)?.groups ?? {}
  if (sum) return { name, worth: sum }
  const coins = OF_COINS.exec(text)?.groups as Entry | undefined
  if (coins) return { ...coins, quantity: wholeCoins(coins.quantity ?? '') }
  if (sized)
    return { name: sized.name ?? '', price: sized.sum, quantity: sized.count?.replace(/\D/g, '') }
  const entry = withCountInFigures(readCount(text, trailing), text, trailing)
  return isCoin(entry.name) && entry.quantity
    ? { ...entry, quantity: wholeCoins(entry.quantity) }
    : entry
}

/**
 * Reads one thing. In a typed list a bare number at the end is a count, as in "Nails 12". In a
 * table's cell, where `trailing` is false, it is part of the name.
 */
export function readEntry(written: string, trailing = true): Entry {
  if (!/[\d¼-¾⅐-⅞([:?—–.-]| /.test(written)) return { name: written }
  const text = withThousandsInFull(written).replace(STATED_VALUE, withCoinLettersInFull)
  const [head, tail] = [text.slice(0, LONGEST_ENTRY), text.slice(LONGEST_ENTRY)]
  // "Gold: 50 gp" counts the gold, where "Ruby: 50 gp" prices the ruby.
  const isMoney = coinsIn(head).length > 0 || isCoin(head.split(/ ?[:=(]| [-–—] /)[0] ?? '')
  const [unpriced, value] = isMoney || tail ? [text, {}] : takeValue(head)
  const [rest, remarks] = takeRemarks(unpriced)
  if (rest.length > LONGEST_ENTRY) return { name: text, quantity: '' }
  const { note, ...entry } = readThing(rest.trim() || text, trailing)
  const all = [note?.trim().replace(/^[,:] |^\((.*)\)$/, '$1') ?? '', ...remarks].filter(Boolean)
  const owner = all.map((remark) => HOLDER.exec(remark)?.[1]).find(Boolean)
  const told = all.filter((remark) => !HOLDER.test(remark))
  return {
    ...entry,
    ...value,
    owner,
    note: joinRemarks(...told.filter((remark) => !isSecretRemark(remark))),
    secret: joinRemarks(...told.filter(isSecretRemark)),
  }
}
