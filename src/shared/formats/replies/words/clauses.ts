import * as english from '../language/english'
import { idioms, shortenings, wordings } from '../language/idioms'
import { anyOf, anyPhrase, everywhere, raw } from '../language/patterns'
import { plain } from './stems'

/** The part of a sentence between two commas or joining words, in plain words and figures. */
export interface Clause {
  text: string
  /** What joins it to the clause before. It is '' at the start of a sentence. */
  joint: string
  /** It was parted from an order as talk, and orders nothing whatever it names. */
  isTalk?: boolean
}

/** A gesture between asterisks, such as "*cracks knuckles*", is a sentence of its own. */
const stageDirection = /(?<![*\w])[*_]((?:\p{L}+ly )?\p{L}+s\b[^*_]*)[*_](?![*\w])/gu

/** A line's only asterisk marks a word that puts a slip right: "*shield" or "shield*". */
const starredFix = anyOf(
  /\*(?<=^(?:[^*]*\s)?\*)(?=[^*\s][^*]*$)/,
  /(?<=^|[.!?,] )(?=[^*.!?,]*[^*\s]\*(?:\s[^*]*)?$)(?<=^[^*]*)/,
)

/** A line without its Markdown, links and pictures. What was struck out is gone. */
export function withoutMarkup(line: string): string {
  return (
    line
      .replace(/\b24\/7\b/, 'nonstop')
      .replace(/🎲\s*(?=\d)/gu, ' dice ')
      .replace(/~~.*?~~|https?:\/\/\S+|<a?:\w+:\d+>|<[@#][!&]?\d+>|(?<!\w):[a-z_]\w+:/gi, ' ')
      .replace(/(\d) ?\* ?(?=\d)|(?<=\p{L}) \* ?(?=\d+$)/gu, '$1 x')
      .replace(starredFix, ' correction, ')
      .replace(english.cries, '')
      .replace(stageDirection, '; $1; ')
      .replace(/(?<=\p{L}[.!?])["”](?= )/gu, '.')
      .replace(/[*_`|]|\ufe0f|\u20e3/g, '')
      // Between two names, ">" may say which is better.
      .replace(/(?<=^|[.!,] )([\p{L} ]+) > (?=\p{L}+(?: \p{L}+){2}[^>]*$)/u, '$1 beats ')
      .replace(/[➡→⇒]|-+>|=>|(?<=\S) > /gu, ' then ')
      .replace(/[×✖]/gu, ' x')
      .replace(
        /[\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d]+|(?<=\s|^)[:;]-?[)(DPp](?=\s|$)/gu,
        (picture) => (english.hedges.test(picture) ? ` ${picture} ` : ' , '),
      )
      .replace(/^\s*(?:[-•]|step \d+[:.)])\s+/i, '')
      .replace(/^[\s,;]+|[\s,;]+$/g, '')
  )
}

export function sentencesIn(line: string): string[] {
  return line
    .replace(
      /\b(?<!\b(?:ugh|oh|ah|wait|actually|hm+|sorry|lol),? )(no|opt|nr)\. ?(?=\d)/gi,
      'option ',
    )
    .split(/(?<=[.!?…;])\s+|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z])|(?<=;|\.\.\.)(?!\.)/)
    .filter((sentence) => /[\p{L}\d]/u.test(sentence) || english.hedges.test(sentence))
}

/** Words that join two clauses, and belong to neither. */
const joiningWords =
  anyPhrase(raw`and then, and after that, after that, after which, followed by, but first, before that,
  instead of, rather than, and also, once (?:thats|that is|its) done,
  so(?! (?:that|i|we|he|she|they|it|long|much)\b), then, and, plus, but, before, after(?! \w+$),
  or, nor`)

/** Words that begin a clause, and stay in it. */
const openingWords =
  anyPhrase(raw`(?<!\b(?:is|are|am|im|will|shall|do|does|did|has|have|was|s?hes|its|thats) )not,
  without, if, unless, provided, assuming, otherwise(?= \w), as soon as, (?:only )?when`)

const joints = new RegExp(
  raw`(${joiningWords.source}|(?=${openingWords.source})|[,:;&()+]|\s[-–—/]\s|[–—])`,
)

const ordinal = raw`(?:${english.ordinals.join('|')}|\d(?:st|nd|rd|th))`

/** "The second one" is an option, but "scratch the second one" points at an order, and "on the 2nd" at a day. */
const optionByPlace = new RegExp(
  raw`(?<!(?:scratch|drop|skip|cancel|forget) |\b(?:on|by|till?|until|since) (?=the \d))\b(?:the (${ordinal})(?: (?:one|option|choice|thing)\b(?: on the list)?|(?= please| pls|\W*$))|(${ordinal}) (?:option|choice|one)\b)`,
  'g',
)

/** Where a number's word counts nothing, as in "that one", "I need one" and "you two". */
const pronounNumber = anyOf(
  /(?<=\b(?:this|(?<!make )that|the|last|which|no|good|nice|new|(?:an)?other|the [a-z]+) )one\b/,
  /(?<=\b(?:like|wants?|needs?|get|buy|had|is|was) )one(?= (?:before|for|too|of)\b|\W*$)/,
  /(?<=\b(?:doing|done|not) )one of th[eo]se/,
  /(?<=\b(?:you|us|those|these) )(?:two|three)\b(?! \w+s\b)/,
)

const numberWord = new RegExp(
  raw`\b(?!${pronounNumber.source})(?:${[...english.numberWords.keys()].join('|')})\b`,
  'g',
)

function inFigures(text: string): string {
  return text
    .replace(optionByPlace, (_, first?: string, second?: string) => {
      const word = first ?? second ?? ''
      return `option ${parseInt(word) || english.ordinals.indexOf(word) + 1}`
    })
    .replace(numberWord, (word) => String(english.numberWords.get(word)))
    .replace(/(?:#|\b(?:options?|opt|number|num|nr|choice) ?#?) ?(?=\d)/g, ' option ')
    .replace(/\b(\d+) \(\1\)/g, '$1')
    .replace(/ +/g, ' ')
}

const reworded = (text: string, list: typeof idioms): string =>
  list
    .reduce(
      (said, [idiom, words]) => said.replace(everywhere(idiom), words).replace(/ {2,}/g, ' '),
      text,
    )
    .trim()

/** A sentence in lower case and figures, with its idioms put in the words that the reader knows. */
export function plainSentence(sentence: string): string {
  const text = plain(sentence.replace(/\b(we)['’]re\b/gi, '$1 are'))
    .replace(/\bw\/(o\b)?/g, 'w$1 ')
    .replace(/\b[a-z]+4?\b/g, (word) => shortenings.get(word) ?? word)
    .replace(/\b(?!dice|title)([a-z]{3,})(?=\d)(?<!x)/g, '$1 ')
    .replace(/\b([a-z]{3,})(?=x\d+\b)(?<!e|\bma|\bfi)/g, '$1 ')
    .replace(/^\+1\b(?=$| to| on| for)/, 'agreed')
    .replace(/^\+\d+$/, 'agreed')
    .replace(/\b\d\d?:\d\d(?: ?[ap]m)?\b/g, 'oclock')
    .replace(/\b(?:when|once) (?:thats|that is|its|im) (?:done|finished)\b/, 'then')
  const trimmed = text.replace(/[.!?…"“”\s]+$|["“”]/g, '')
  return reworded(inFigures(reworded(trimmed, wordings)), idioms)
}

export function clausesIn(sentence: string): Clause[] {
  const parts = sentence.split(joints)
  const clauses: Clause[] = []
  let joint = ''
  for (const [at, part] of parts.entries()) {
    const text = part
      .replace(/[.!?…]+(?!\d)/g, ' ')
      .replace(/\s+/g, ' ')
      .trim()
    // Of ", and then", the words say more than the comma.
    if (at % 2 === 1) joint = /\w/.test(text) || !joint || joint === ';' ? text || ',' : joint
    else if (text) {
      clauses.push({ text, joint })
      joint = ''
    }
  }
  // A sentence that breaks off at "or" or "but" has more to it.
  return /\w/.test(joint) ? [...clauses, { text: joint, joint: ',' }] : clauses
}
