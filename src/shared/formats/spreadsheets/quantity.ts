import { type Cell, textOf } from './grid'
import { NUMBER_IN_WORDS, numberInWords } from './number-words'

export type DecimalMark = '.' | ','
type Quantity = { value: number; unit: string } | { cause: string; fixes: string[] }

const LARGEST = 1e12

/** Units that leave the number as it is. "k" and "dozen" do not, so unknown words are flagged. */
export const MEASURE =
  '(?:lbs?|pounds?|oz|ounces?|kg|g|grams?|tons?|ml|l|litres?|liters?|pints?|gallons?|drams?|carats?|ct)'
export const PORTION =
  '(?:(?:piece|unit|item|dose|vial|flask|bottle|jar|bag|sack|bundle|bar|ingot|sprig|use|portion|' +
  'measure|drop|sheet|ration|day|load|set|pair|stick|coil|roll)s?|(?:pinch|bunch|box|pouch)(?:es)?|pcs?)'
const UNIT = new RegExp(
  `^(?:${MEASURE}|${PORTION}|[x×]|[gscpe]p|cn|coins?|ft|feet|m|met(?:re|er)s|yards?|ea|each|st|stk|stück)?\\.?$`,
  'i',
)
/** Words that stand where a count would, and give none. */
export const VAGUE =
  '(?:a few|few|some|several|many|lots|a lot|plenty|a couple|a handful|a bit|a little|dozens|half|' +
  'einige|ein paar|quelques|varios|unos)'
const VAGUE_CELL = new RegExp(
  `^(?:${NUMBER_IN_WORDS}|${VAGUE}\\b|[?~#✓✔]|(?:x|yes|n/a)$|(?:about|around|approx|ca)\\.? ?\\d)`,
  'i',
)
const NOTHING = /^(?:[-–—−]+|none|nil)?$/i
// Excel turns a typed 1/2 or 1.5 into a date.
const DATE = /^\d+[-/]\d+[-/]\d+$|^\d\d?\.\d\d?\.\d+$|^\d+(?:-|\. )[a-zä]{3}$/i
/** 1.234 and 1,234 are thousands under one decimal mark, and fractions under the other. */
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/

/** A number as text that reads the same under either decimal mark: 1.234 becomes 1.2340. */
export function plainNumber(value: number): string {
  return TWO_WAYS.test(String(Math.abs(value))) ? `${value}0` : String(value)
}

/** Drops the rounding that sums of decimals pick up. */
export function withoutRoundingError(value: number): number {
  return Number(value.toPrecision(14))
}

function split(text: string): { digits: string; rest: string } {
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .replaceAll('⁄', '/')
    .replace(/\s+/g, ' ')
    .replace(/^ ?[x×+]? ?/i, '')
  const digits = /^(?:[\d.,'’/ ]*\d(?:e[+-]?\d+)?)?/i.exec(plain)?.[0] ?? ''
  return { digits, rest: plain.slice(digits.length).trim() }
}

const NOTATION = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?(?:e[+-]?\d+)?$/i,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i,
}

function valueWith(mark: DecimalMark, digits: string): number | undefined {
  if (digits === '') return undefined
  const fraction = /^(?:(\d+) )?(\d{1,2})\/([1-9]\d?)$/.exec(digits)
  if (fraction) {
    const part = Number(fraction[2]) / Number(fraction[3])
    // 3/2 and 5/5 are more often charges or dates than amounts.
    return part < 1 ? Number(fraction[1] ?? 0) + part : undefined
  }
  if (!NOTATION[mark].test(digits)) return undefined
  return Number(digits.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'))
}

/** The decimal mark that these cells prove, if they prove exactly one. */
export function decimalMarkOf(cells: Iterable<Cell | undefined>): DecimalMark | undefined {
  const proven = new Set<DecimalMark>()
  for (const cell of cells) {
    if (typeof cell !== 'string' || cell.length > 40 || !/[.,]/.test(cell)) continue
    const { digits, rest } = split(cell)
    const marks = (['.', ','] as const).filter((mark) => valueWith(mark, digits) !== undefined)
    if (marks[0] && marks.length === 1 && UNIT.test(rest)) proven.add(marks[0])
  }
  return proven.size === 1 ? [...proven][0] : undefined
}

/** Blanks and dashes are 0. `mark` only settles what could be read both ways. */
export function readQuantity(cell: Cell | undefined, mark?: DecimalMark): Quantity {
  const text = textOf(cell)
  // Nearly every count is a plain whole number, which needs none of the rest.
  if (/^\d{1,9}$/.test(text)) return { value: Number(text), unit: '' }
  if (NOTHING.test(text)) return { value: 0, unit: '' }
  if (/^[-−–(]\s*[.,]?\d/.test(text)) return { cause: 'is below zero', fixes: ['0'] }
  if (DATE.test(text)) return { cause: 'is a date, not a quantity', fixes: [] }
  const { digits, rest } = split(text.slice(0, 100))
  const readings = (mark === ',' ? ([',', '.'] as const) : (['.', ','] as const))
    .map((each) => (typeof cell === 'number' ? cell : valueWith(each, digits)))
    .filter((value) => value !== undefined)
  const [value, other = value] = readings
  if (value === undefined) {
    const spelt = numberInWords(text)
    if (spelt) return { cause: 'is not in figures', fixes: [String(spelt)] }
    return { cause: 'is not a number', fixes: [] }
  }
  if (!(value <= LARGEST)) return { cause: 'is too large', fixes: [] }
  if (!UNIT.test(rest)) {
    const times = /^(?:k|thousand)\b/i.test(rest) ? 1000 : /^dozen\b/i.test(rest) ? 12 : 1
    return {
      cause: 'is not a plain number',
      fixes: [plainNumber(withoutRoundingError(value * times))],
    }
  }
  if (other !== value && !mark) {
    return { cause: `could mean ${readings.join(' or ')}`, fixes: readings.map(plainNumber) }
  }
  return { value, unit: /^[x×.]$/i.test(rest) ? '' : rest }
}

export function isNumber(cell: Cell | undefined): boolean {
  return (
    /[\d０-９¼-¾⅐-⅞]/.test(textOf(cell)) &&
    'value' in readQuantity(textOf(cell).replace(/^-/, ''), '.')
  )
}

/** Meant as a quantity, whether or not it can be read as one. */
export function isQuantityLike(cell: Cell | undefined): boolean {
  return (
    isNumber(cell) ||
    VAGUE_CELL.test(textOf(cell)) ||
    /^\d+ ?(?:[+?]|[-d](?!\p{L}{2})|dozen)/u.test(textOf(cell))
  )
}
