// "And" parts two things in "2 rubies and Potion of Healing", but not in "Mortar and pestle".
import { chunk } from 'es-toolkit'
import { fold } from '../fold'
import { headWord, isGood, isSubstance, mayBePlural, mentionsGoods } from '../vocabulary'
import { LONGEST_ENTRY, readEntry } from './entry'

const AND = /( (?:and|&) )(?![^([]*[)\]])/i
/** Two words that name one thing, whatever stands around them. */
const PAIR = new RegExp(
  `^(?:${[
    'ball chain',
    'bit bridle',
    'bit piece',
    'block tackle',
    'bow arrow',
    'cup saucer',
    'flint steel',
    'flint tinder',
    'hook line',
    'lock key',
    'mortar pestle',
    'needle thread',
    'nut bolt',
    'odd end',
    'pen ink',
    'pot pan',
    'quill ink',
    'sword shield',
  ]
    .join('|')
    .replaceAll(' ', 's? ')})s?$`,
)

/** A stretch of a line that names one thing, or that `isUnsure` and may name two. */
export interface Part {
  text: string
  isUnsure: boolean
}

type Verdict = 'one' | 'two' | 'unsure'

/** Whether the words on the two sides of an "and" name one thing or two. */
function verdictOn(left: string, right: string): Verdict {
  const lastWord = left.split(' ').at(-1) ?? ''
  const [firstWord = '', secondWord] = right.split(' ')
  const isRemark = / [-–—] |—|: \D/.test(left)
  if (isRemark || PAIR.test(fold(`${lastWord} ${firstWord}`))) return 'one'
  const isCapitalised = /^\p{Lu}/u.test(right)
  const isThing = isCapitalised || mentionsGoods(right)
  // Brackets or a count close a name.
  if (/(?:[)\]]|[x×] ?\d+)$/.test(left)) return isThing ? 'two' : 'unsure'

  const { name, quantity } = readEntry(left, false)
  const hasPhrase = fold(lastWord) !== headWord(name)
  const isCountedPlural = !!quantity && mayBePlural(headWord(name))
  // The left side may be only an adjective, as in "3 black and white pearls".
  if (!isCountedPlural && !isGood(name)) return 'one'
  if (secondWord === 'of' && isGood(firstWord)) return 'two'
  // The right side may end the phrase, as in "2 Scrolls of Fire and Water".
  if (hasPhrase) {
    const namesGood = isCapitalised && isGood(right) && !isSubstance(right)
    return isCountedPlural && namesGood ? 'two' : 'one'
  }
  // A capital after a plain word begins a new name: "a map and Longsword".
  if (/^\p{Ll}/u.test(lastWord) && isCapitalised) return 'two'
  if (!isCountedPlural) return 'one'
  // "2 rubies and emeralds" may be two stones in all.
  if (mayBePlural(headWord(right))) return 'unsure'
  return isThing ? 'two' : 'unsure'
}

/** Cuts a part of a line at each "and" that stands between two things. */
export function splitAtAnd(part: string): Part[] {
  const [first = '', ...rest] = part.length > LONGEST_ENTRY ? [part] : part.split(AND)
  const pieces = [{ text: first, isUnsure: false }]
  for (const [conjunction = '', right = ''] of chunk(rest, 2)) {
    const left = pieces.pop() ?? { text: '', isUnsure: false }
    const verdict = verdictOn(left.text, right)
    if (verdict === 'two') pieces.push(left, { text: right, isUnsure: false })
    else
      pieces.push({
        text: left.text + conjunction + right,
        isUnsure: left.isUnsure || verdict === 'unsure',
      })
  }
  return pieces
}
