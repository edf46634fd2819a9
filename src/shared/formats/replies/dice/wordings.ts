import * as english from '../language/english'

// Players tell of their dice in many ways. These steps put each into one of the few forms that are read.

const spelled = `(?:${[...english.numberWords.keys()].join('|')})`
/** Dice in words, as in "rolled a nine and a 17". */
const spelledRow = new RegExp(
  String.raw`(?<=\b(?:rolled|(?:rolls|dice)(?: are| were|:)?) )(?:(?:${spelled}|\d+|an?|and)\b[ ,]*)+|\b${spelled}(?:,? (?:and )?${spelled})*(?= on the (?:d\d|dice))|(?<=\bgot )(?:an? )?${spelled}(?:(?:,| and)? (?:an? )?${spelled})+\W*$`,
  'gi',
)

/** Drops cries between the numbers, and spells out what is cut short. */
function withPlainSigns(line: string): string {
  return (
    line
      .replace(/−/g, '-')
      .replace(/(?<=\d)(?: \([!?]+\)|!+)(?=,? (?:and )?\d)/g, '')
      .replace(/\b(dice|rolls) r\b/gi, '$1 are')
      .replace(/(?<=\d) nd? (?=\d)/g, ' and ')
      // In "2, nat 20", the first number is more likely an option than a die.
      .replace(/^([1-9]), (?=nat(?:ural)? ?\d+\W*$)/i, '$1; ')
  )
}

/** "On the big one" is on the d20, and "snake eyes" are two d6s. */
function withDiceNamed(line: string): string {
  const hasSeveralKinds = /\(d\d+\).*\(d\d+\)/i.test(line)
  return line
    .replace(/(?<=\d) on the (?:big|large) (?:one|die)\b/gi, ' on the d20')
    .replace(
      /(?<=\d) (?:on|for) the (?:sixes|(?:little|small|normal) (?:ones|dice))\b/gi,
      ' on the d6',
    )
    .replace(/\b(?:my|the) (?:two|three|four|five|six|\d) (?=d\d|dice|rolls)/gi, 'my ')
    .replace(/(?<=\d )\((d\d+)\)/gi, hasSeveralKinds ? 'on the $1' : '$&')
    .replace(
      /(?:(?:rolled|got) )?\b(snake ?eyes|box ?cars)\b(?:\W+([16])(?:\W| and)+\2\b\)?)?/i,
      (_, name: string) => (/^s/i.test(name) ? '2d6: 1, 1' : '2d6: 6, 6'),
    )
}

/** Where as many dice are named as numbers are added, as in "2d6: 4+3", each number is a die. */
function withSumsParted(line: string): string {
  return line.replace(
    /\b(\d)d\d+(?:\W{1,3}| (?:was|is|were|came up|got) )\d+(?: ?\+ ?\d+)+/gi,
    (said, count: string) =>
      said.split('+').length === Number(count) ? said.replace(/ ?\+ ?/g, ', ') : said,
  )
}

/** "Threw", "dices" and "second roll" become "rolled", "dice" and "roll", and the numbers after them figures. */
function withPlainVerbs(line: string): string {
  return line
    .replace(/\bdices\b|\broles(?= (?:are|were|\d)|:)/gi, 'dice')
    .replace(
      /\b(?:threw|throwed|thrown|tossed|launched|rold|roled|rollled|rolld)(?: the)?(?= (?:an? )?\d+(?! (?!and|an?\b|on|with|then)\p{L}))/giu,
      'rolled',
    )
    .replace(/\bmade(?= \d+ (?:with|on) (?:the |my )?\d*d\d)/gi, 'rolled')
    .replace(/\bdice,? and mine\b|\bon (?:the |my )?dice(?= i )/gi, 'dice')
    .replace(spelledRow, (words) =>
      words.replace(/[a-z]+/gi, (word) =>
        String(english.numberWords.get(word.toLowerCase()) ?? word),
      ),
    )
    .replace(
      /\b(?:(?:first|second|third|fourth|\d(?:st|nd|rd|th)) roll|(?:roll|die) #?\d ?(?=[:=)]))/gi,
      'roll',
    )
    .replace(
      /\brolled (\d+) (?:(d\d+)'?s|dice|times)\b[,:]?/i,
      (_, count: string, kind?: string) => (kind ? `${count}${kind}:` : 'rolled'),
    )
}

/** "3-7-12", "14 then 9" and "double sixes" become rows with commas. */
function withCommas(line: string): string {
  return (
    line
      .replace(/(?<=\d)-(?=\d+-\d)|-(?<=\d-\d+-)(?=\d)/g, ', ')
      // A number that follows a roll is a roll too, if no option could be so high.
      .replace(
        /(?<=\d)[\s,!]+(?:and )?then (?=(?:an? )?\d\d\b|(?:an? )?\d+(?:,| and| then) (?:an? )?\d\d\b)/gi,
        ', ',
      )
      .replace(/(?:\b(?:rolled|got) )?\bdouble (\w+?)(?:e?s)?\b/i, (said, named: string) => {
        const word = named.toLowerCase()
        const face =
          Number(word) || (english.numberWords.get(word) ?? english.numberWords.get(`${word}e`))
        return face ? `dice ${face}, ${face}` : said
      })
  )
}

/** Of "17 (14+3)", "14 (+3 = 17)" and "3, 7 = 10", only the faces count. */
function withoutTotals(line: string): string {
  return line
    .replace(/(?<=\d \(?)plus (?=\d)/gi, '+')
    .replace(/\b\d+ ?\((\d+) ?[+-] ?\d+\)/g, '$1')
    .replace(/ ?\([+-] ?\d+(?: ?= ?\d+)?\)|(?= ?=)(?<=\d[, ]+\d+) ?= ?\d+\b/g, '')
}

/** "Got" tells of dice before a sum, or before numbers that count nothing. */
const gotDice =
  /\bgot(?= \d+ ?\+ ?\d| \d+ (?:total|in all|together)| (?:an? \d+|\d+(?:,| and| &) (?:an? )?\d+|\d+(?: \d+){2,})(?:$|[.,!]| and))/gi

const steps = [
  withPlainSigns,
  withDiceNamed,
  withSumsParted,
  withPlainVerbs,
  withCommas,
  withoutTotals,
]

/** A line with its dice in plain forms. A number before a word that `isThing` counts it, and is no die. */
export function withPlainDice(line: string, isThing: (word: string) => boolean): string {
  return steps
    .reduce((text, step) => step(text), line)
    .replace(/(?<=\d),? (?=\d+ (\p{L}+))/gu, (gap, word: string) =>
      isThing(word) ? ' then ' : gap,
    )
    .replace(gotDice, 'rolled')
}
