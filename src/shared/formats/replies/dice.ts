import { chunk, sum, sumBy, uniq } from 'es-toolkit'
import { canShow, diceLimits, shapeOf } from '../../dice/dice'
import { numberWords } from './english'
import type { DiceWanted, Roll } from './types'

/** Numbers that were given as dice, with the dice that were named for them, if any. */
export interface Thrown {
  count?: number
  sides?: number | 'F'
  numbers: number[]
  /** A bot printed them, so each is one die. */
  isPrinted?: boolean
  /** It was called a "nat 20" or the like, as is often said again of a die in a row. */
  isNickname?: boolean
  /** Why they cannot be taken as natural results. */
  doubt?: string
}

const die = String.raw`(\d{0,3})d(\d{1,4}|f)`
const listed = String.raw`[-−+\d\s,*~_!]+`
const signed = (text: string): number[] =>
  (text.replace(/−/g, '-').match(/-?\d+/g) ?? []).map(Number)

function thrown(count: string, sides: string, numbers: number[], doubt?: string): Thrown {
  const kind = /f/i.test(sides) ? 'F' : Number(sides)
  return { count: Number(count) || undefined, sides: kind, numbers, doubt }
}

function fromBot(count: string, sides: string, rule: string, faces: string): Thrown {
  const doubt = rule || faces.includes('~~') ? 'Some dice were dropped or rolled again.' : undefined
  const marks = (faces.match(/[-−+]|0/g) ?? []).map((mark) =>
    mark === '+' ? 1 : mark === '0' ? 0 : -1,
  )
  const numbers = /f/i.test(sides) && !faces.includes('1') ? marks : signed(faces)
  return { ...thrown(count, sides, numbers, doubt), isPrinted: true }
}

/** The dice in a line as Avrae, Dice Maiden or Rollem prints it. */
export function botDice(printed: string): Thrown[] {
  const line = printed.replace(/[`*]/g, '')
  const [, request, results] = /request:(.*?)rolls?:(.*)/i.exec(line) ?? []
  if (request !== undefined || /\brolls?:\s*\[/i.test(line)) {
    const kinds = [...(request ?? '').matchAll(new RegExp(`${die}\\s?(k|d\\d|e|ie|r\\d)?`, 'gi'))]
    const groups = [...(results ?? line).matchAll(new RegExp(`\\[(${listed})\\]`, 'g'))]
    const faces = groups.flatMap(([, group = '']) => signed(group))
    if (kinds.length === 0) return faces.length > 0 ? [{ numbers: faces }] : []
    return kinds.map(([, count = '', sides = '', rule = ''], at) => {
      const own = at === kinds.length - 1 ? faces : faces.splice(0, Number(count) || 1)
      return fromBot(count, sides, rule, own.join(' '))
    })
  }
  const after = new RegExp(`\\[(${listed})\\]\\s*${die}([a-z!]\\w*)?`, 'gi')
  const before = new RegExp(`${die}([a-z][a-z<>\\d]*)?\\s*[([](${listed})[)\\]]`, 'gi')
  const isRollem = /[⟵←]|<-/.test(line)
  return isRollem
    ? [...line.matchAll(after)].map(([, faces = '', count = '', sides = '', rule = '']) =>
        fromBot(count, sides, rule, faces),
      )
    : [...line.matchAll(before)].map(([, count = '', sides = '', rule = '', faces = '']) =>
        fromBot(count, sides, rule === 's' ? '' : rule, faces),
      )
}

/** What a player types to make a bot roll. */
export const rollCommand = new RegExp(
  String.raw`^(?:[!/.](?:r|rr|roll|multiroll)\b.*|(?:\d+#)?${die}(?:\s*[+-]\s*(?:${die}|\d+))*)$`,
  'i',
)

/** A bot's line that only repeats or adds up the dice. */
export const botFiller =
  /^\W*(?:total\W*:.*|.* makes an? .*(?:check|save|roll)!\W*|rolling \d+ iter.*|\d+\W* total\W*|<@!?\d+>\W*(?::game_die:)?|@.*(?:🎲|:game_die:))$/iu

// A number is no die if a count or a unit follows it. A bonus after it is read with it.
const face = String.raw`(?:(?:an? )?(?:nat(?:ural)? ?)?(?<![\w#])-?\d{1,4}(?: ?\+ ?\d+(?: ?= ?\d+)?)?(?![\w]|:\d| ?x ?\d| times| dice\b))`
const faces = String.raw`${face}(?:(?:\s*[,/&]\s*(?:and )?|\s+and\s+|\s+)${face})*`
const named = String.raw`(?<![a-z\d])${die}(?:'?s)?(?![a-z\d])`
const linking = String.raw`(?:[\s:=(\[>–—]|-\s|(?<=\b(?:are|were) )(?:so |pretty |not )?(?!for|from)[a-z]+\b|\b(?:are|is|were|was|c[ao]me(?: up| out)?(?: as)?|got|gave(?: me| us)?|rolls?|rolled|results?|total|of|for|and got|i got|i have|shows?|showed|says?|said|reads?|landed on|this week|today|as follows|and mine)\b)*`
const cue = String.raw`\b(?:rolled|rolls?|rolling|dice|die)\b`
const typedForms = new RegExp(
  [
    String.raw`(?:${cue}${linking}|\bgot )?(?<first>${faces}) (?:on|for|with(?! \d)) (?:the |my |a |his |her )?(?<on>${named})`,
    String.raw`(?<fifth>${faces}) (?:(?:for|on|are) (?:the |my )|\()(?:dice|rolls|\w+ ones|(?:[\w']+ ){1,2}dice|others)\b\)?`,
    String.raw`(?<kind>${named})${linking}(?<second>${faces})[)\]]?`,
    String.raw`${cue}${linking}(?!${named})(?<third>${faces})[)\]]?(?: \((?<aside>${named})\))?`,
    String.raw`(?:\bgot )?(?=(?:${faces},? (?:and )?)?(?:an? )?\bnat(?:ural)? ?\d)(?<fourth>${faces})`,
  ].join('|'),
  'gi',
)
const spelled = `(?:${[...numberWords.keys()].join('|')})`
/** Dice in words, as in "rolled a nine and a 17". */
const spelledRow = new RegExp(
  String.raw`(?<=\b(?:rolled|(?:rolls|dice)(?: are| were|:)?) )(?:(?:${spelled}|\d+|an?|and)\b[ ,]*)+|\b${spelled}(?:,? (?:and )?${spelled})*(?= on the (?:d\d|dice))|(?<=\bgot )(?:an? )?${spelled}(?:(?:,| and)? (?:an? )?${spelled})+\W*$`,
  'gi',
)
const withBonus =
  /\b(?:total|together|in all|with (?:my |the |his |her )?(?:\+|bonus|mod)|includ|incl\b|after (?:bonus|mod)|dirty|modified|advantage|altogether)/i
const ofThePast =
  /\b(?:last (?:session|night|time|week|game)|yesterday|remember|if i|(?:who|you) rolled|hope|(?:i'?ll|will|gonna) roll \d|roll an? \d+|never|always|again and again)\b/i

/** Whether some words speak of dice, and do not only list numbers. */
export const namesDice = (words: string): boolean =>
  /\b(?:roll\w*|roles|dices?|die|nat\w*|\d*d\d+s?|threw|throw\w*|got)\b/i.test(words)

/** Finds the dice that a player typed. Each takes the place of its words, as `mark` gives it. A number before a word that `isCounted` is no die. */
export function typedDice(
  typed: string,
  mark: (dice: Thrown) => string,
  isCounted: (word: string) => boolean,
): string {
  if (ofThePast.test(typed)) return typed
  const line = typed
    .replace(/−/g, '-')
    .replace(/(?<=\d)(?: \([!?]+\)|!+)(?=,? (?:and )?\d)/g, '')
    .replace(/(?<=\d) on the (?:big|large) (?:one|die)\b/gi, ' on the d20')
    .replace(
      /(?<=\d) (?:on|for) the (?:sixes|(?:little|small|normal) (?:ones|dice))\b/gi,
      ' on the d6',
    )
    .replace(/\b(dice|rolls) r\b/gi, '$1 are')
    .replace(/\b(?:my|the) (?:two|three|four|five|six|\d) (?=d\d|dice|rolls)/gi, 'my ')
    .replace(/\((d\d+)\)/gi, (said, kind: string, at: number, all: string) =>
      /\d $/.test(all.slice(0, at)) && /\(d\d+\).*\(d\d+\)/i.test(all) ? `on the ${kind}` : said,
    )
    .replace(/(?<=\d) nd? (?=\d)/g, ' and ')
    .replace(
      /(?:(?:rolled|got) )?\b(snake ?eyes|box ?cars)\b(?:\W+([16])(?:\W| and)+\2\b\)?)?/i,
      (_, name: string) => (/^s/i.test(name) ? '2d6: 1, 1' : '2d6: 6, 6'),
    )
    // Where as many dice are named as numbers are added, each number is a die.
    .replace(/\b(\d)d\d+(?:\W{1,3}| (?:was|is|were) )\d+(?: ?\+ ?\d+)+/gi, (said, count: string) =>
      said.split('+').length === Number(count) ? said.replace(/ ?\+ ?/g, ', ') : said,
    )
    .replace(/\bdices\b|\broles(?= (?:are|were|\d)|:)/gi, 'dice')
    .replace(
      /\b(?:threw|throwed|thrown|tossed|launched|rold|roled|rollled|rolld)(?: the)?(?= (?:an? )?\d+(?! (?!and|an?\b|on|with|then)\p{L}))/giu,
      'rolled',
    )
    .replace(/\bmade(?= \d+ (?:with|on) (?:the |my )?\d*d\d)/gi, 'rolled')
    .replace(/\bdice,? and mine\b|\bon (?:the |my )?dice(?= i )/gi, 'dice')
    .replace(spelledRow, (words) =>
      words.replace(/[a-z]+/gi, (word) => String(numberWords.get(word.toLowerCase()) ?? word)),
    )
    .replace(
      /\b(?:(?:first|second|third|fourth|\d(?:st|nd|rd|th)) roll|(?:roll|die) #?\d ?(?=[:=)]))/gi,
      'roll',
    )
    .replace(
      /\brolled (\d+) (?:(d\d+)'?s|dice|times)\b[,:]?/i,
      (_, count: string, kind?: string) => (kind ? `${count}${kind}:` : 'rolled'),
    )
    .replace(/(?<=\d \(?)plus (?=\d)/gi, '+')
    .replace(/(?<=\d)-(?=\d+-\d)|(?<=\d-\d+)-(?=\d)/g, ', ')
    // A number that follows a roll is a roll too, if no option could be so high.
    .replace(
      /(?<=\d)[\s,!]+(?:and )?then (?=(?:an? )?\d\d\b|(?:an? )?\d+(?:,| and| then) (?:an? )?\d\d\b)/gi,
      ', ',
    )
    .replace(/(?:\b(?:rolled|got) )?\bdouble (\w+?)(?:e?s)?\b/i, (said, named: string) => {
      const word = named.toLowerCase()
      const face = Number(word) || (numberWords.get(word) ?? numberWords.get(`${word}e`))
      return face ? `dice ${face}, ${face}` : said
    })
    // Of "17 (14+3)", "14 (+3 = 17)" and "3, 7 = 10", only the faces count.
    .replace(/\b\d+ ?\((\d+) ?[+-] ?\d+\)/g, '$1')
    .replace(/ ?\([+-] ?\d+(?: ?= ?\d+)?\)|(?<=\d[, ]+\d+) ?= ?\d+\b/g, '')
    .replace(/(?<=\d),? (?=\d+ (\p{L}+))/gu, (gap, word: string) =>
      isCounted(word) ? ' then ' : gap,
    )
    .replace(
      /\bgot(?= \d+ ?\+ ?\d| \d+ (?:total|in all|together)| (?:an? \d+|\d+(?:,| and| &) (?:an? )?\d+|\d+(?: \d+){2,})(?:$|[.,!]| and))/gi,
      'rolled',
    )
  // In "4+3", the second number may be a bonus or another die.
  const isUnclear = withBonus.test(line) || /(?<!\d)[1-6] ?\+ ?[1-6]\b/.test(line)
  const doubt = isUnclear ? 'Is that the natural roll, without bonuses?' : undefined
  const marked = line.replace(typedForms, (...match) => {
    const groups = match.at(-1) as Record<string, string | undefined>
    const text =
      groups.first ?? groups.second ?? groups.third ?? groups.fourth ?? groups.fifth ?? ''
    const numbers = signed(text.replace(/\+ ?\d+(?: ?= ?\d+)?/g, ''))
    const [, count = '', sides] =
      new RegExp(die, 'i').exec(groups.on ?? groups.kind ?? groups.aside ?? '') ?? []
    // Only a d20 has a "nat 1".
    if (!sides && numbers.length === 1 && /nat/i.test(text))
      return mark({ sides: 20, numbers, doubt, isNickname: true })
    return mark(sides ? thrown(count, sides, numbers, doubt) : { numbers, doubt })
  })
  return marked === line ? typed : marked
}

function sidesOf(dice: string): number | 'F' {
  const { low, high } = shapeOf(dice)
  return low < 0 ? 'F' : high
}

/** Deals single dice out to the rolls that are wanted of their size. Spare ones go to the first. */
function dealt(numbers: number[], sides: number | 'F', wanted: readonly DiceWanted[]): Roll[] {
  const left = [...numbers]
  const kinds = wanted.filter(({ dice }) => sidesOf(dice) === sides)
  const spare = [...kinds.slice(0, 1), { dice: `1d${sides}` }].map(({ dice }) => ({
    dice,
    count: Infinity,
  }))
  return [...kinds, ...spare].flatMap(({ dice, count }) => {
    const each = shapeOf(dice).count
    const taken = left.splice(0, Math.min(count, Math.floor(left.length / each)) * each)
    return chunk(taken, each).map((group) => ({ dice, total: sum(group) }))
  })
}

/** The rolls that some numbers give for a character, or why that cannot be told. */
export function rollsOf(given: Thrown, wanted: readonly DiceWanted[]): Roll[] | string {
  const { numbers } = given
  const sizes = uniq(wanted.map(({ dice }) => sidesOf(dice)))
  const sides = given.sides ?? (sizes.length === 1 ? sizes[0] : undefined)
  if (sides === undefined) {
    const counts = sizes.map((size) =>
      sumBy(
        wanted.filter(({ dice }) => sidesOf(dice) === size),
        ({ dice, count }) => count * shapeOf(dice).count,
      ),
    )
    const fitting = sizes.filter((size) => numbers.some((one) => canShow(`1d${size}`, one)))
    if (fitting.length === 1) return rollsOf({ ...given, sides: fitting[0] }, wanted)
    if (sum(counts) !== numbers.length) return 'Which dice are these?'
    const left = [...numbers]
    const parts = sizes.map((size, at) =>
      rollsOf({ sides: size, numbers: left.splice(0, counts[at]) }, wanted),
    )
    return parts.some((part) => typeof part === 'string')
      ? 'Which dice are these?'
      : (parts.flat() as Roll[])
  }
  if (sides !== 'F' && (sides < 1 || sides > diceLimits.sides)) return 'Which dice are these?'

  const single = `1d${sides}`
  const areFaces = numbers.every((one) => canShow(single, one))
  const several = wanted.find(({ dice }) => {
    const { count } = shapeOf(dice)
    return sidesOf(dice) === sides && count > 1 && (given.count ?? count) === count
  })
  // Typed numbers are totals if they make no whole rolls, or if Fudge dice come one to a roll.
  const areTotals =
    several &&
    !given.isPrinted &&
    (numbers.length % shapeOf(several.dice).count > 0 ||
      (sides === 'F' && numbers.length === several.count))
  const isOnlyKind = given.count !== undefined || wanted.every(({ dice }) => dice !== single)
  if (several && (!areFaces || (areTotals && isOnlyKind))) {
    if (numbers.every((total) => canShow(several.dice, total)))
      return numbers.map((total) => ({ dice: several.dice, total }))
  }
  if (numbers.length === 1 && (given.count ?? 1) > 1) return 'What did each of the dice show?'
  if (!areFaces) return `A d${sides} cannot show ${numbers.find((one) => !canShow(single, one))}.`
  return dealt(numbers, sides, wanted)
}
