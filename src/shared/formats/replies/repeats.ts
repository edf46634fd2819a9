import type { Repeat } from './types'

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
    /\b(?:succe\w+|works|(?:gets?|cracks?|nails?|manages?|makes?) it|finds?|done|finished|pass\w*|fixed|mended|repaired|sticks|goes up|learns?)\b/,
    'until-success',
  ],
]

const phrases: readonly [RegExp, Repeat][] = [
  [
    /\bas (?:many|much|often)(?: times)?\b(?<kept>.*?)\bas\b.*|\bmax(?:imum)?(?: out)?\b|\ball (?:i|he|she) can\b/,
    { kind: 'while-possible' },
  ],
  [
    /\b(?:forever|for ever|for good|indefinitely|from now on|every week|permanently|(?:as a )?standing order|on (?:repeat|loop)|for the foreseeable(?: future)?)\b/,
    { kind: 'for-good' },
  ],
  [
    /\b(?:(?:for )?(?:all(?: the)?|the (?:whole|entire|full)|(?:the )?rest of(?: the)?|whole|entire) week(?: long)?|for (?:the|a|1) week|(?<=spend\w* )(?:the|my|his|her) week|every day(?: this week)?|daily|(?:for )?the rest(?: of the time)?)\b/,
    { kind: 'all-week' },
  ],
]

const ofAnEnding =
  /\b(?:all|reach(?:es)?|total|stock|hand|stash|bag|purse|in the \w+|supplies|supply|materials|takes|theres|[gscp]p|silver|coins|rent|will|\d+[gscp]p)\b/g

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
    const doubt = /\b(?:left|down to|only|option)\b/.test(tail) ? 'When should it stop?' : undefined
    return { rest, until: { quantity, words: tail.replace(digits, '') }, doubt }
  }
  const kind = endings.find(([words]) => words.test(tail))?.[1]
  if (!isUntil && (kind || /\b(?:have|has|got|theres|there)\b/.test(tail)))
    return { rest, repeat: { kind: 'while-possible' } }
  if (!isUntil && /\btakes\b/.test(tail)) return { rest, repeat: { kind: 'until-success' } }
  return kind ? { rest, repeat: { kind } } : { rest, doubt: 'When should it stop?' }
}

/** Reads "twice", "x3", "all week" or "until I have 5" from a clause whose numbers are figures. */
export function repeatIn(clause: string): Repeating {
  const [, before, opening = '', tail = ''] =
    /^(.*?)\b(unti?ll?|till?|for as long as|(?:as|so) long as|while)\b(.*)$/.exec(clause) ?? []
  if (before !== undefined) {
    // The work may come after its end: "until I have 5 brew potions" is rare, and is asked about.
    const { rest, repeat } = repeatIn(before)
    const left = endings.reduce(
      (words, [known]) => words.replace(new RegExp(known, 'g'), ' '),
      tail,
    )
    const read = { ...ending(rest, opening, tail.trim()), ending: left.replace(ofAnEnding, ' ') }
    return repeat?.kind === 'times' ? { ...read, doubt: 'When should it stop?' } : read
  }
  const topUp = /\b(?:top|tops|stock|stocks|bring|get)\b(.*?)\b(?:up )?to (\d+)\b(.*)/.exec(clause)
  if (topUp) {
    const [whole, first, digits, last] = topUp
    const rest = clause.replace(whole, `make ${first} ${last}`)
    return { rest, until: { quantity: Number(digits), words: '' } }
  }
  for (const [words, repeat] of phrases) {
    const match = words.exec(clause)
    if (match)
      return {
        rest: clause.replace(new RegExp(words, 'g'), ` ${match.groups?.kept ?? ''} `),
        repeat,
      }
  }
  const span = /\b(?:for )?(\d+|a) (day|week|night)s?\b(?: of)?/.exec(clause)
  if (span && !/\b(?:in|call it) $/.test(clause.slice(0, span.index))) {
    const days = (Number(span[1]) || 1) * (span[2] === 'week' ? 7 : 1)
    const rest = clause.replace(span[0], ' ')
    if (span[1] === 'a' && span[2] === 'night') return { rest }
    if (days === 7) return { rest, repeat: { kind: 'all-week' } }
    return { rest, repeat: { kind: 'days', days }, doubt: 'Should it end on that day?' }
  }
  const count =
    /\b(?:(once)|(twice)|(thrice))\b|\b(\d+) (?:more )?(?:times?|attempts?|tries|goes|rounds?|batch(?:es)?|lots|trips?|stints?|shifts?)\b(?: of)?/.exec(
      clause,
    ) ??
    /()()()(?<![a-z])x ?(\d+)\b/.exec(clause.replace(/\b(\d+)x (?=\d)/, '$1× ')) ??
    /()()()\b(\d+) ?x(?![a-z])/.exec(clause) ??
    /()()()\btimes (\d+)\b/.exec(clause)
  if (!count) return { rest: clause }
  const times = count[4] ? Number(count[4]) : count.slice(1, 4).findIndex(Boolean) + 1
  return { rest: clause.replace(count[0], ' '), repeat: { kind: 'times', times } }
}
