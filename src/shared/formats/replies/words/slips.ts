import { range, uniq } from 'es-toolkit'
import type { Pausing } from '../../../finish'
import { isCommonWord, isEnglish } from '../language/dictionary'
import * as english from '../language/english'
import { shortenings } from '../language/idioms'
import { plain } from './stems'
import type { Vocabulary } from './vocabulary'

// Mends slips in everyday words, such as "twcie" and "lastweek". `Vocabulary` mends those in names.

const letters = [...'abcdefghijklmnopqrstuvwxyz']

/** Apostrophes are often left out, and the dictionary has no such words. */
const contraction = /^(?:[a-z]+nt|(?:i|you|we|they|s?he|it|that|there|what|who)(?:m|d|s|ll|ve|re))$/

/** The words that some kind of slip would turn into this one, given its halves at one place. */
type Slip = (start: string, end: string) => string[]

/** The likeliest comes first: two letters swapped, a letter or a space left out, a letter doubled. */
const slips: readonly Slip[] = [
  (start, end) => (end.length > 1 ? [start + end[1] + end[0] + end.slice(2)] : []),
  (start, end) =>
    start && (start + end).length > 3 ? letters.map((letter) => start + letter + end) : [],
  (start, end) => (start.length > 3 && end.length > 1 ? [`${start} ${end}`] : []),
  (start, end) => (start.length > 1 && end[0] === start.at(-1) ? [start + end.slice(1)] : []),
]

function mended(word: string, vocabulary: Vocabulary): string | undefined {
  const isKey = (one: string): boolean =>
    vocabulary.isPlain(one) || english.qualifiers.has(one) || english.diceWords.has(one)
  const isSpelt = isEnglish(word) || contraction.test(word) || shortenings.has(word)
  if (isSpelt || isKey(word) || vocabulary.respelt([word])[0] !== word) return undefined
  if (word.endsWith('ign')) return word.replace(/gn$/, 'ng')
  const names = vocabulary.namesBeginning(word)
  if (names.length > 0) return names.length === 1 ? names[0] : undefined
  for (const slip of slips) {
    const all = uniq(
      range(word.length + 1).flatMap((at) => slip(word.slice(0, at), word.slice(at))),
    )
    const real = all.filter((one) =>
      one
        .split(' ')
        .every(
          (part) =>
            isEnglish(part) ||
            vocabulary.isSpelt(part.replace(/(?:ing|s)$/, '')) ||
            vocabulary.isSpelt(part),
        ),
    )
    for (const fits of [isKey, isCommonWord]) {
      const found = real.filter((one) => one.split(' ').every(fits))
      if (found.length > 0) return found.length === 1 ? found[0] : undefined
    }
  }
  return undefined
}

/** A word with a capital in mid-sentence may be any name, and is left as it is. */
const mendable = /(?<![\p{L}\d'’])(?:(?<=^|[.!?] )[A-Z]|[a-z])[a-z]{2,14}(?![\p{L}\d'’])/gu

/** A slip is slow to mend, so this pauses after each word. It gives the mended line. */
export function* withSlipsMended(line: string, vocabulary: Vocabulary): Pausing<string> {
  const meant = new Map<string, string | undefined>()
  for (const word of new Set(line.match(mendable))) {
    meant.set(word, mended(plain(word), vocabulary))
    yield
  }
  return line.replace(mendable, (word) => meant.get(word) ?? word)
}
