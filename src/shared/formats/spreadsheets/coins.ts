import { THOUSANDS, valueOfThousands } from './number-words'

const METAL = '(?:gold|silver|copper|electrum|platinum)'

/** The usual names of coins. They only help to read a text: a campaign has coins of its own. */
export const COIN = `(?:[gscpe]p|${METAL}(?: (?:pieces?|coins?))?|coins?|crowns|marks|shillings?|pence|pennies|florins?|ducats?|credits?)`

const DIGITS = String.raw`(?:\d{1,3}(?:[, '’]\d{3})+(?:\.\d+)?|\d[\d.,]*\d|\d)`

/** "50 gp", "1 gp 5 sp" or "$20". */
export const SUM = String.raw`(?:[$£€] ?${DIGITS}|${DIGITS}k? ?${COIN}\b(?:,? ${DIGITS} ?${COIN}\b)*)`

const IS_COIN = new RegExp(`^${COIN}(?: \\(${COIN}\\))?$`, 'i')
const COUNT_FIRST = new RegExp(`(?<![\\w.,])(?<quantity>${DIGITS}) ?(?<name>${COIN})\\b\\.?`, 'gi')
const NAME_FIRST = new RegExp(`\\b(?<name>${COIN}) ?[:=]? ?(?<quantity>${DIGITS})`, 'gi')

// "18k gold" may give the fineness of the metal, in karats.
const KARATS = String.raw`(?:9|10|14|18|22|24)k gold\b(?! (?:piece|coin))`
const THOUSANDS_OF_COINS = new RegExp(String.raw`(?!${KARATS})(${THOUSANDS}) ?(?=${COIN}\b)`, 'gi')
const COIN_LETTER = new RegExp(String.raw`(?<![\w.,])(${DIGITS}) ?([gsc])\b`, 'gi')

/** Rewrites "2k gp" as "2000 gp". */
export function withThousandsInFull(text: string): string {
  if (!/\dk/i.test(text)) return text
  return text.replace(THOUSANDS_OF_COINS, (_, count: string) => `${valueOfThousands(count)} `)
}

/** Rewrites "340g 20s" as "340 gp 20 sp". The caller must know that no grams are meant. */
export function withCoinLettersInFull(text: string): string {
  return text.replace(
    COIN_LETTER,
    (_, count: string, letter: string) => `${count} ${letter.toLowerCase()}p`,
  )
}

export function isCoin(text: string): boolean {
  return IS_COIN.test(text)
}

export function isCoinAbbreviation(text: string): boolean {
  return /^[gscpe]p$/i.test(text)
}

/** "Purse" or "Party funds": a word for money that names no coin. */
export function isMoneyWord(text: string): boolean {
  return /^(?:(?:party|current|total) )?(?:coins?|coinage|money|cash|currency|funds?|purse|wallet|wealth)$/i.test(
    text,
  )
}

/** Coins come whole, so the comma in 1,255 can only mark thousands. */
export function wholeCoins(digits: string): string {
  return /^[1-9]\d{0,2}(?:,\d{3})+$/.test(digits) ? digits.replaceAll(',', '') : digits
}

/** The coins in a text that holds nothing else: "31 GP | 5 SP" or "GP: 31, SP: 5". Otherwise none. */
export function coinsIn(written: string): { name: string; quantity: string }[] {
  if (written.length > 200 || !/\d/.test(written) || !/[a-z]/i.test(written)) return []
  const text = withThousandsInFull(written)
  for (const pattern of [COUNT_FIRST, NAME_FIRST]) {
    if (!/^(?:[\s,;|/+&·•.]|and)*$/.test(text.replace(pattern, ''))) continue
    return [...text.matchAll(pattern)].map(({ groups: { name = '', quantity = '' } = {} }) => ({
      name,
      quantity: wholeCoins(quantity),
    }))
  }
  return []
}
