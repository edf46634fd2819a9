import { Refusal } from '../../../refusal'
import { coinsIn, isCoin, isMoneyWord } from '../coins'
import { isAmount, joinRemarks, type Entry } from './entry'
import { LONGEST_LINE, readEntries, withoutFullStop } from './split-line'
import { onlySorts } from './outline'
import { readQuantity } from '../quantity'
import { quoted } from '../quoted'
import { typedLine, type TypedLine } from './typed-line'
import { isSort, mentionsGoods } from '../vocabulary'
import { totalSubject } from '../total-words'

/** One thing in a line of loot. A coin is a thing, under the name that the line gives it. */
export interface Loot {
  name: string
  quantity: number
  /** "lb" in "2 lb of salt". */
  unit?: string
  /** The value of one, as it was written: "100 gp". */
  price?: string
  /** The value of them all, where the line gives only that. */
  worth?: string
  note?: string
  /** A remark such as "(GM: cursed)". */
  secret?: string
}

const SUM_IN_NAME = /(?:\d ?[gscpe]p|(?:\d|^\p{L}+) (?:gold|silver|copper) (?:pieces|coins))\b/iu

function refuse(cause: string): never {
  throw new Refusal('loot/unreadable', cause)
}

/** A stock list takes "Saffron (50g)" for a weight. In loot, "Ruby (50g)" is as likely a value. */
function refuseGoldOrGrams({ name, quantity }: Entry, line: string): void {
  const [amount] = /(?<![\w.,])\d[\d.,]*g\b/i.exec(`${quantity} ${name}`) ?? []
  if (amount && !line.includes(`${amount} of `))
    refuse(`${quoted(amount)} may be gold or grams. Write gp for gold, or grams for a weight.`)
}

function lootOf(entry: Entry, line: string): Loot[] {
  const { name, quantity = '1', price, worth, note, secret, doubt } = entry
  if (doubt) refuse(doubt)
  refuseGoldOrGrams(entry, line)
  if (!name) refuse(`${quoted(quantity)} does not say what it counts.`)
  if (!quantity)
    refuse(
      `${quoted(name)} may be a thing or the rest of a name. Give it a number, or put it in brackets.`,
    )
  const amount = readQuantity(quantity, /^\d{1,3},\d{3}\b/.test(quantity) ? '.' : undefined)
  if ('cause' in amount) refuse(`${quoted(quantity)} of ${quoted(name)} ${amount.cause}.`)
  // Money that is left in a name would never reach a purse.
  if (isCoin(amount.unit) || (!price && !worth && SUM_IN_NAME.test(name)))
    refuse(
      `${quoted(name)} has money with it. Put a comma before coins, or brackets round a value, in figures.`,
    )
  if (isCoin(name) && /^each\b/i.test(note ?? ''))
    refuse(`Write what they get in all, and not ${quoted(`${quantity} ${name} each`)}.`)
  if (amount.value === 0) return []
  const isOne = amount.value === 1
  const details = {
    unit: amount.unit,
    price: price ?? (isOne ? worth : ''),
    worth: isOne ? '' : worth,
    note,
    secret,
  }
  const given = Object.entries(details).filter(([, text]) => text)
  return [{ name, quantity: amount.value, ...Object.fromEntries(given) }]
}

/** "Gems: 2 rubies" and "Goblin cave: 9 gp, a net" have a label. "Ruby: 50 gp" and "Scroll: Fly" have none. */
function isLabel(label: string, rest: string): boolean {
  if (isMoneyWord(label) || /\b(?:loot|treasure|hoard|found|rewards?)\b(?! map)/i.test(label))
    return true
  if (isCoin(label) || /^\d/.test(label)) return false
  if (isAmount(rest) || coinsIn(rest).length === 1) return false
  if (mentionsGoods(label)) return isSort(label)
  return onlySorts(label) || /^\d/.test(rest)
}

/** A line's things, without its label. A heading or a total has none. */
function listedIn({ text, style, passedOver }: TypedLine, isHeading: boolean): string {
  const [, label = '', rest = ''] = /^([^:,(]{1,60}):(.*)$/.exec(text) ?? []
  const isTotal = totalSubject(label || text.replace(/[\s=–—-]*\d.*/, '')) === ''
  if (passedOver || isHeading || isTotal || text.endsWith(':')) return ''
  if (style === 'bold' && isSort(text) && !/^\d/.test(text)) return ''
  return label && isLabel(label, rest.trim()) ? rest.trim() : text
}

/** Cells from a spreadsheet: a name, a count and a value. Joined by a space, 2 and 100 would be 2,100. */
function withoutCells(line: string): string {
  return line
    .replace(/^([^\t]+)\t(\d+)\t(\d[^\t]*)\t*$/, '$2 × $1 ($3)')
    .replace(/\d\t+(?=\d)/g, '$&; ')
}

/** Reads "340 gp, 2 garnets (100 gp each), Potion of Healing". Refuses what it would have to guess. */
export function readLoot(text: string): Loot[] {
  if (text.length > LONGEST_LINE)
    throw new Refusal(
      'loot/too-long',
      `Paste at most ${LONGEST_LINE.toLocaleString('en')} characters.`,
    )
  return text.split(/[\r\n]+/).flatMap((source, at) =>
    typedLine(withoutCells(source), at + 1, false).flatMap((typed) => {
      const listed = withoutFullStop(listedIn(typed, /^\s*#+ /.test(source)))
      const entries = listed ? readEntries(listed, true) : []
      return entries.flatMap((one) =>
        lootOf({ ...one, secret: joinRemarks(one.secret, typed.hidden) }, listed),
      )
    }),
  )
}
