import distance from 'damerau-levenshtein'
import { isEnglish } from '../language/dictionary'
import * as english from '../language/english'
import { isFlourish } from '../language/flourishes'
import { stemOf, wordsOf } from './stems'
import type { Vocabulary } from './vocabulary'

/** No word of a name is taken to have more letters than this. */
const longestWord = 30

const sortedLetters = (word: string): string => [...word].sort().join('')

/** Mends slips in the names of a table's things, activities and people. */
export class Speller {
  private readonly mended = new Map<string, string>()

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly spellings: ReadonlySet<string>,
  ) {}

  respelt(words: readonly string[]): string[] {
    const result: string[] = []
    for (let at = 0; at < words.length; at++) {
      const [word = '', next = ''] = [words[at], words[at + 1]]
      const joined = this.joined(word, next)
      if (joined) {
        result.push(joined)
        at++
      } else if (this.isRight(word)) result.push(word)
      else {
        const neighbours = [result.at(-1) ?? '', ...this.respelt(next ? [next] : []).slice(0, 1)]
        const isBesideName = neighbours.some((one) => this.vocabulary.isOfName(one))
        result.push(...this.nearest(word, isBesideName).split(' '))
      }
    }
    return result
  }

  private isRight(word: string): boolean {
    const isEveryday =
      english.qualifiers.has(word) || english.strangers.has(word) || this.vocabulary.isGrammar(word)
    return (
      word.length < 3 ||
      /\d/.test(word) ||
      isEveryday ||
      this.vocabulary.isKnown(word) ||
      isFlourish(word)
    )
  }

  /** The one name that two words make, as "long sword" and "long swrod" do. */
  private joined(word: string, next: string): string | undefined {
    const both = word + next
    if (next.length > 2 && this.vocabulary.isOfName(both) && stemOf(both) !== stemOf(word))
      return both
    if (word.length <= 3 || next.length <= 3 || this.vocabulary.isPlain(word)) return undefined
    const isSlip = [...this.spellings].some(
      (known) =>
        known.length > word.length + 3 &&
        known.startsWith(word) &&
        distance(next.replace(/s$/, ''), known.slice(word.length)).steps === 1,
    )
    return isSlip ? this.nearest(both, false) : undefined
  }

  /** What a word is a slip for, or else the word itself. */
  private nearest(word: string, isBesideName: boolean): string {
    const key = `${word} ${isBesideName}`
    const meant =
      this.mended.get(key) ??
      this.asSpoken(word) ??
      this.parted(word) ??
      this.completed(word) ??
      this.closest(word, isBesideName) ??
      word
    this.mended.set(key, meant)
    return meant
  }

  /** "Pleeease" is drawn out, and "diggin" is cut short. */
  private asSpoken(word: string): string | undefined {
    const { vocabulary } = this
    const shorter = [/(.)\1+$/, /(.)\1{2,}/g].flatMap((run) =>
      ['$1', '$1$1'].map((to) => word.replace(run, to)),
    )
    const meant = shorter.find((one) => one !== word && vocabulary.isPlain(one))
    if (meant || word.length <= 4 || !word.endsWith('in')) return meant
    const whole = vocabulary.isKnown(`${word}g`) ? `${word}g` : this.nearest(`${word}g`, false)
    return vocabulary.isPlain(whole) ? whole : undefined
  }

  /** "Fireoil" has lost its space. */
  private parted(word: string): string | undefined {
    for (let at = 3; at <= Math.min(word.length - 3, longestWord); at++) {
      const parts = [word.slice(0, at), word.slice(at)]
      if (parts.every((part) => this.vocabulary.isOfName(part)) && this.isInOrder(parts))
        return parts.join(' ')
    }
    return undefined
  }

  /** Whether some name has these words in this order. "Saltmarsh" is no slip for "marsh salt". */
  private isInOrder(words: readonly string[]): boolean {
    const stems = (some: readonly string[]): string => some.map(stemOf).join(' ')
    const names = this.vocabulary.mentionAt(words, 0)?.names ?? []
    return names.some((name) => stems(wordsOf(name)).includes(stems(words)))
  }

  /** "Helm" is most of "helmet", but "short" is a word of its own. */
  private completed(word: string): string | undefined {
    const stem = stemOf(word)
    const [longer, ...others] = [...this.spellings].filter(
      (known) => stem.length >= Math.max(4, known.length * 0.6) && known.startsWith(stem),
    )
    return longer && others.length === 0 && this.vocabulary.isOfName(longer) ? longer : undefined
  }

  /** The one name that is a letter away from a word, or two letters from a long one. */
  private closest(word: string, isBesideName: boolean): string | undefined {
    if (isEnglish(word) && !isBesideName) return undefined
    // Short words are too like one another for a changed letter to be taken as a slip.
    const allows = (known: string): boolean =>
      word.length > 5 ||
      isBesideName ||
      (word.length > 3 && known.length > word.length) ||
      sortedLetters(known) === sortedLetters(word)
    const [best, ...others] = [...this.spellings]
      .filter(
        (known) => (known[0] === word[0] || word.length > 7) && known.length > 2 && allows(known),
      )
      .flatMap((known) => [known, `${known}s`, known.replace(/ing$/, 'e')])
      .filter(
        (known) => Math.abs(known.length - word.length) <= 2 && this.vocabulary.isKnown(known),
      )
      .map((known) => ({ known, steps: distance(word, known).steps }))
      .filter(({ known, steps }) => steps <= (Math.max(word.length, known.length) >= 8 ? 2 : 1))
      .sort((a, b) => a.steps - b.steps)
    const isTied = others.some(
      ({ known, steps }) => steps === best?.steps && stemOf(known) !== stemOf(best.known),
    )
    return isTied ? undefined : best?.known
  }
}
