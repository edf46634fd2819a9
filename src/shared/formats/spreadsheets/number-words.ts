import { countWords } from '../../count-words'

const SMALL = countWords.slice(0, 19)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const VALUES = new Map([
  ...SMALL.map((word, at) => [word, at + 1] as const),
  ...TENS.map((word, at) => [word, 10 * (at + 2)] as const),
])
/** From the largest, which is the order in which a number is taken apart. */
const MULTIPLIERS = Object.entries({ thousand: 1000, hundred: 100, dozen: 12 })

const MULTIPLIER = `(?:${MULTIPLIERS.map(([word]) => word).join('|')})`
const WORD = `(?:${[...VALUES.keys()].join('|')})`

/** Matches "twenty-five" or "half a dozen". "One" by itself is left out: it is read as an article. */
export const NUMBER_IN_WORDS =
  String.raw`(?:(?:(?:half )?a|one) ${MULTIPLIER}|(?!one\b)${WORD})` +
  String.raw`(?:(?:[- ]|(?<=hundred|thousand) and )(?:${WORD}|${MULTIPLIER}))*\b`

function valueOf(words: readonly string[]): number {
  for (const [multiplier, size] of MULTIPLIERS) {
    const at = words.indexOf(multiplier)
    if (at < 0) continue
    const [before, after] = [words.slice(0, at), words.slice(at + 1)]
    const written = before.join(' ')
    const times =
      written === 'a' ? 1 : written === 'half a' ? 0.5 : Number(written) || valueOf(before)
    const rest = after.length > 0 ? valueOf(after) : 0
    return rest < size ? times * size + rest : NaN
  }
  const [first = NaN, second] = words.map((word) => VALUES.get(word) ?? NaN)
  if (second === undefined) return first
  return words.length === 2 && first >= 20 && second < 10 ? first + second : NaN
}

/** The value of "twenty-five", "a hundred and ten" or "2 dozen". Undefined for any other text. */
export function numberInWords(text: string): number | undefined {
  // A sign or a range belongs to figures, as in "-2 dozen" or "2-3 dozen".
  if (!/^(?:\d+ )?[a-z][a-z -]{1,100}$/i.test(text)) return undefined
  const words = text.toLowerCase().split(/ and |[- ]/)
  return valueOf(words) || undefined
}

/** Matches "2k" or "1.5k". It leaves out "1.250k", whose mark could be read both ways. */
export const THOUSANDS = String.raw`(?<![\w.,])\d{1,6}(?:[.,]\d\d?)?k`

/** The value of a text that `THOUSANDS` matches. */
export function valueOfThousands(text: string): number {
  return Math.round(parseFloat(text.replace(',', '.')) * 1000)
}
