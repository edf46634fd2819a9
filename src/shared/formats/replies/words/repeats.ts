import { anyPhrase, everywhere, raw } from '../language/patterns'
import { numbersIn } from '../lists'
import { questions } from '../questions'
import type { Repeat } from '../types'

/** How often some work is wanted, and the words that are left once that is taken out. */
export interface Repeating {
  rest: string
  repeat?: Repeat
  /** For "until I have 5 potions": the number, and the words that may name the good. */
  until?: { quantity: number; words: string }
  doubt?: string
  /** What is left of the words after "until", once those that were understood are taken out. */
  ending?: string
}

/** How often some work is wanted, apart from the words that said so. */
export type Count = Omit<Repeating, 'rest'>

/** Whether the words say how often the work is done, or until when. */
export const repeats = ({ repeat, until }: Repeating): boolean => !!(repeat ?? until)

/** What may follow "until", and the repeat that each gives. */
const endings: readonly [
  RegExp,
  Repeat['kind'] & ('for-good' | 'all-week' | 'while-possible' | 'until-success'),
][] = [
  [
    /further notice|(?:say|says|tell you|told) (?:so|otherwise|stop|to stop|different)|i say$|tell you$/,
    'for-good',
  ],
  [/end of (?:the )?week|week (?:ends|is (?:over|up|out))/, 'all-week'],
  [
    /\b(?:runs? (?:out|dry)|out of|gone|lasts?|holds? out|cant|used up|no more|left|broke|possible|afford)\b|\bcan$/,
    'while-possible',
  ],
  [
    anyPhrase(raw`succe\w+, works, (?:gets?|cracks?|nails?|manages?|makes?) it, finds?,
    done, finished, pass\w*, fixed, mended, repaired, sticks, goes up, learns?`),
    'until-success',
  ],
]

const phrases: readonly [RegExp, Repeat][] = [
  [
    /\bas (?:many|much|often)(?: times)?\b(?<kept>.*?)\bas\b.*|\bmax(?:imum)?(?: out)?\b|\ball (?:i|he|she) can\b/,
    { kind: 'while-possible' },
  ],
  [
    anyPhrase(raw`forever, for ever, for good, indefinitely, from now on, every week,
    permanently, (?:as a )?standing order, on (?:repeat|loop), for the foreseeable(?: future)?`),
    { kind: 'for-good' },
  ],
  [
    anyPhrase(raw`(?:for )?(?:all(?: the)?|the (?:whole|entire|full)|(?:the )?rest of(?: the)?|whole|entire) week(?: long)?,
  for (?:the|a|1) week, (?<=spend\w* )(?:the|my|his|her) week, every day(?: this week)?, daily,
  (?:for )?the rest(?: of the time)?`),
    { kind: 'all-week' },
  ],
]

/** Words after "until" that only say where or how a stock is counted. */
const ofAnEnding = everywhere(
  anyPhrase(raw`all, reach(?:es)?, total, stock, hand, stash, bag, purse, in the \w+,
    supplies, supply, materials, takes, theres, [gscp]p, silver, coins, rent, will, \d+[gscp]p`),
)

/** Reads the `tail` that follows an `opening` such as "until" or "while". */
function ending(rest: string, opening: string, tail: string): Repeating {
  const [, digits, after = ''] =
    /\b(\d+)\b(.*)/.exec(tail.replace(/(?<=\d)(?=[gscp]p\b|g\b)/, ' ')) ?? []
  const isUntil = !/long|while/.test(opening)
  if (digits && isUntil && !/\b(?:finds?|succe\w+|right)\b/.test(tail)) {
    const quantity = Number(digits)
    if (/^ ?(?:[gscp]p|gold|silver|coins?|money)$/.test(after))
      return { rest, repeat: { kind: 'until-money', amount: digits + after } }
    if (/\bpurse\b/.test(tail)) return { rest, repeat: { kind: 'until-money', amount: digits } }
    if (/\b(?:made|done|brewed|crafted)\b/.test(tail) || /\bmore\b/.test(after))
      return { rest, repeat: { kind: 'times', times: quantity, ofThings: true } }
    const doubt = /\b(?:left|down to|only|option)\b/.test(tail) ? questions.whenToStop : undefined
    return { rest, until: { quantity, words: tail.replace(digits, '') }, doubt }
  }
  const kind = endings.find(([words]) => words.test(tail))?.[1]
  if (!isUntil && (kind || /\b(?:have|has|got|theres|there)\b/.test(tail)))
    return { rest, repeat: { kind: 'while-possible' } }
  if (!isUntil && /\btakes\b/.test(tail)) return { rest, repeat: { kind: 'until-success' } }
  return kind ? { rest, repeat: { kind } } : { rest, doubt: questions.whenToStop }
}

function untilIn(clause: string): Repeating | undefined {
  const [, before, opening = '', tail = ''] =
    /^(.*?)\b(unti?ll?|till?|for as long as|(?:as|so) long as|while)\b(.*)$/.exec(clause) ?? []
  if (before === undefined) return undefined
  // The work may come after its end: "until I have 5 brew potions" is rare, and is asked about.
  const { rest, repeat } = repeatIn(before)
  const left = endings.reduce((words, [known]) => words.replace(everywhere(known), ' '), tail)
  const read = { ...ending(rest, opening, tail.trim()), ending: left.replace(ofAnEnding, ' ') }
  return repeat?.kind === 'times' ? { ...read, doubt: questions.whenToStop } : read
}

/** Reads "top up my potions to 5". */
function topUpIn(clause: string): Repeating | undefined {
  const [whole, first, digits, last] =
    /\b(?:top|tops|stock|stocks|bring|get)\b(.*?)\b(?:up )?to (\d+)\b(.*)/.exec(clause) ?? []
  if (!whole) return undefined
  return {
    rest: clause.replace(whole, `make ${first} ${last}`),
    until: { quantity: Number(digits), words: '' },
  }
}

function setPhraseIn(clause: string): Repeating | undefined {
  const [words, repeat] = phrases.find(([one]) => one.test(clause)) ?? []
  if (!words) return undefined
  const kept = words.exec(clause)?.groups?.kept ?? ''
  return { rest: clause.replace(everywhere(words), ` ${kept} `), repeat }
}

/** Reads "for 3 days". */
function spanIn(clause: string): Repeating | undefined {
  const span = /\b(?:for )?(\d+|a) (day|week|night)s?\b(?: of)?/.exec(clause)
  if (!span || /\b(?:in|call it) $/.test(clause.slice(0, span.index))) return undefined
  const [whole, count, unit] = span
  const days = (Number(count) || 1) * (unit === 'week' ? 7 : 1)
  const rest = clause.replace(whole, ' ')
  if (count === 'a' && unit === 'night') return { rest }
  if (days === 7) return { rest, repeat: { kind: 'all-week' } }
  return { rest, repeat: { kind: 'days', days }, doubt: 'Should it end on that day?' }
}

const timesWords = ['once', 'twice', 'thrice']

/** The ways to give a count, the surest first. In "2x 3", the 3 is an option and no count. */
const counts = [
  /\b(?:once|twice|thrice)\b|\b\d+ (?:more )?(?:times?|attempts?|tries|goes|rounds?|batch(?:es)?|lots|trips?|stints?|shifts?)\b(?: of)?/,
  /(?<![a-z])(?!(?<=\b\d+)x \d)x ?\d+\b/,
  /\b\d+ ?x(?![a-z])/,
  /\btimes \d+\b/,
]

function countIn(clause: string): Repeating | undefined {
  const said = counts.find((one) => one.test(clause))?.exec(clause)?.[0]
  if (!said) return undefined
  const [times = timesWords.indexOf(said) + 1] = numbersIn(said)
  return { rest: clause.replace(said, ' '), repeat: { kind: 'times', times } }
}

/** Reads "twice", "x3", "all week" or "until I have 5" from a clause whose numbers are figures. */
export function repeatIn(clause: string): Repeating {
  return (
    untilIn(clause) ??
    topUpIn(clause) ??
    setPhraseIn(clause) ??
    spanIn(clause) ??
    countIn(clause) ?? { rest: clause }
  )
}
