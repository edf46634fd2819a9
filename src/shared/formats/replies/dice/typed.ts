import { anyPhrase, oneOf, raw } from '../language/patterns'
import { diePattern, signedNumbersIn, thrownOf, type Thrown } from './thrown'
import { withPlainDice } from './wordings'

// A number is no die if a count or a unit follows it. A bonus after it is read with it.
const face = String.raw`(?:(?:an? )?(?:nat(?:ural)? ?)?(?<![\w#])-?\d{1,4}(?: ?\+ ?\d+(?: ?= ?\d+)?)?(?![\w]|:\d| ?x ?\d| times| dice\b))`
const faces = String.raw`${face}(?:(?:\s*[,/&]\s*(?:and )?|\s+and\s+|\s+)${face})*`
const named = String.raw`(?<![a-z\d])${diePattern}(?:'?s)?(?![a-z\d])`

/** Words that may stand between a word for dice and its numbers. */
const linkingWords =
  anyPhrase(raw`are, is, were, was, c[ao]me(?: up| out)?(?: as)?, got, gave(?: me| us)?, rolls?, rolled,
  results?, total, of, for, and got, i got, i have, shows?, showed, says?, said, reads?,
  landed on, this week, today, as follows, and mine`)
/** The "awful" of "my rolls were awful: 2, 3". */
const verdict = String.raw`(?<=\b(?:are|were) )(?:so |pretty |not )?(?!for|from)[a-z]+\b`
const linking = String.raw`(?:[\s:=(\[>–—]|-\s|${verdict}|${linkingWords.source})*`
const cue = String.raw`\b(?:rolled|rolls?|rolling|dice|die)\b`
/** A row is tried only from its first number. To try it from each would be slow on a long one. */
const rowStart = String.raw`(?<!(?<![\w#])\d{1,4}[\s,/&]+(?:and )?(?:an? )?-?)`

const rowForms = [
  // "14 and 3 on the d20"
  String.raw`(?:${cue}${linking}|\bgot )?${rowStart}(?<row1>${faces}) (?:on|for|with(?! \d)) (?:the |my |a |his |her )?(?<kind1>${named})`,
  // "14, 3 for the dice"
  String.raw`${rowStart}(?<row2>${faces}) (?:(?:for|on|are) (?:the |my )|\()(?:dice|rolls|\w+ ones|(?:[\w']+ ){1,2}dice|others)\b\)?`,
  // "d20s: 14, 3"
  String.raw`(?:${cue}(?: were| are)?:? +)?(?<kind3>${named})${linking}(?<row3>${faces})[)\]]?`,
  // "rolled 14, 3 (d20)"
  String.raw`${cue}${linking}(?!${named})(?<row4>${faces})[)\]]?(?: \((?<kind4>${named})\))?`,
  // "14 and a nat 1"
  String.raw`(?:\bgot )?${rowStart}(?=(?:${faces},? (?:and )?)?(?:an? )?\bnat(?:ural)? ?\d)(?<row5>${faces})`,
]
const typedForms = new RegExp(rowForms.join('|'), 'gi')

/** With one of these, the numbers may be more than the dice showed. */
const withBonus = new RegExp(
  raw`\b` +
    oneOf(raw`total, together, in all, with (?:my |the |his |her )?(?:\+|bonus|mod),
    includ, incl\b, after (?:bonus|mod), dirty, modified, advantage, altogether`),
  'i',
)

/** With one of these, dice are remembered or hoped for. */
const ofThePast = new RegExp(
  raw`\b` +
    oneOf(raw`last (?:session|night|time|week|game), yesterday, remember, if i,
    (?:who|you) rolled, hope, (?:i'?ll|will|gonna) roll \d, roll an? \d+, never, always,
    again and again`) +
    raw`\b`,
  'i',
)

/** Whether some words speak of dice, and do not only list numbers. */
export const namesDice = (words: string): boolean =>
  /\b(?:roll\w*|roles|dices?|die|nat\w*|\d*d\d+s?|threw|throw\w*|got)\b/i.test(words)

const countAndSides = new RegExp(diePattern, 'i')

/** The dice in one match of `typedForms`, from its named groups. */
function thrownIn(groups: Record<string, string | undefined>, doubt?: string): Thrown {
  const group = (name: string): string =>
    Object.entries(groups).find(([key, text]) => key.startsWith(name) && text)?.[1] ?? ''
  const numbers = signedNumbersIn(group('row').replace(/\+ ?\d+(?: ?= ?\d+)?/g, ''))
  const [, count = '', sides] = countAndSides.exec(group('kind')) ?? []
  if (sides) return thrownOf(count, sides, numbers, doubt)
  // Only a d20 has a "nat 1".
  const isNickname = numbers.length === 1 && /nat/i.test(group('row'))
  return isNickname ? { sides: 20, numbers, doubt, isNickname } : { numbers, doubt }
}

/** Finds the dice that a player typed. Each lot takes the place of its words, as `mark` gives it. */
export function typedDice(
  typed: string,
  mark: (dice: Thrown) => string,
  isThing: (word: string) => boolean,
): string {
  if (ofThePast.test(typed)) return typed
  const line = withPlainDice(typed, isThing)
  // In "4+3", the second number may be a bonus or another die.
  const isUnclear = withBonus.test(line) || /(?<!\d)[1-6] ?\+ ?[1-6]\b/.test(line)
  const doubt = isUnclear ? 'Is that the natural roll, without bonuses?' : undefined
  const marked = line.replace(typedForms, (...match) => mark(thrownIn(match.at(-1), doubt)))
  return marked === line ? typed : marked
}
