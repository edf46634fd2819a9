import { plain } from './stems'

// Will, May and Dawn are also words that the reader knows. Where one is used as a name, it is given
// an ending that no English word has, and from then on only that form is the person.

export const markedName = (word: string): string => `${word}qname`

export const withoutNameMarks = (text: string): string => text.replace(/(?<=\p{L})qname/gu, '')

/** These verbs are read by idioms, and are in none of the lists of words. */
export const verbNames = /^(?:will|may|hope|mark)$/

const ordinaryAfter =
  /\b(?:i|we|s?he|they|you|it|that|who|an?|the|my|this|next|every|at|in|by|till?|until|before)\s$/i

/** "Will digs" and "Will: 2" name him, but "will dig" does not. */
const followsName =
  /^(?:['’]s)?(?:\s*(?:$|[^\p{L}\s])|\s(?:(?!th|its)\p{L}+[^s]s|\p{L}{3,}ing|\d*d[\df]+|rolled|got|will|can|should|and|same|too)\b)/iu

/** Marks each of some names where a line uses it as a name. `isPerson` tells the subject of a verb. */
export function withNamesMarked(
  line: string,
  names: ReadonlySet<string>,
  isPerson: (word: string) => boolean,
): string {
  if (names.size === 0) return line
  let previous = ''
  return line.replace(/\p{L}+/gu, (said, at: number) => {
    const word = plain(said)
    const before = line.slice(Math.max(0, at - 8), at)
    const hasSubject = isPerson(previous) && /\p{L}\s$/u.test(before) && verbNames.test(word)
    const isVerb = verbNames.test(word) && !followsName.test(line.slice(at + said.length))
    const isName = names.has(word) && !ordinaryAfter.test(before) && !hasSubject && !isVerb
    previous = isName ? markedName(word) : word
    return isName ? markedName(said) : said
  })
}
