import { oneOf, raw } from '../language/patterns'
import { diePattern, fudgeFacesIn, signedNumbersIn, thrownOf, type Thrown } from './thrown'

const faceList = String.raw`[-−+\d\s,*~_!]+`

/** `rule` is what follows the dice in a command such as "2d20kh1". */
function fromBot(count: string, sides: string, rule: string, faces: string): Thrown {
  const doubt = rule || faces.includes('~~') ? 'Some dice were dropped or rolled again.' : undefined
  const numbers =
    /f/i.test(sides) && !faces.includes('1') ? fudgeFacesIn(faces) : signedNumbersIn(faces)
  return { ...thrownOf(count, sides, numbers, doubt), isPrinted: true }
}

const requestedDice = new RegExp(String.raw`${diePattern}\s?(k|d\d|e|ie|r\d)?`, 'gi')
const bracketedFaces = new RegExp(String.raw`\[(${faceList})\]`, 'g')

/** Dice Maiden prints "Request: [2d6] Roll: [3, 5]". */
function fromDiceMaiden(request: string, results: string): Thrown[] {
  const kinds = [...request.matchAll(requestedDice)]
  const groups = [...results.matchAll(bracketedFaces)]
  const faces = groups.flatMap(([, group = '']) => signedNumbersIn(group))
  if (kinds.length === 0) return faces.length > 0 ? [{ numbers: faces }] : []
  return kinds.map(([, count = '', sides = '', rule = ''], at) => {
    const own = at === kinds.length - 1 ? faces : faces.splice(0, Number(count) || 1)
    return fromBot(count, sides, rule, own.join(' '))
  })
}

/** Rollem prints "8 ⟵ [3, 5] 2d6". */
const rollem = new RegExp(String.raw`\[(${faceList})\]\s*${diePattern}([a-z!]\w*)?`, 'gi')

/** Avrae prints "2d6 (3, 5)". */
const avrae = new RegExp(String.raw`${diePattern}([a-z][a-z<>\d]*)?\s*[([](${faceList})[)\]]`, 'gi')

/** The dice in a line as Avrae, Dice Maiden or Rollem prints it. */
export function botDice(printed: string): Thrown[] {
  const line = printed.replace(/[`*]/g, '')
  const [, request, results = line] = /request:(.*?)rolls?:(.*)/i.exec(line) ?? []
  if (request !== undefined || /\brolls?:\s*\[/i.test(line))
    return fromDiceMaiden(request ?? '', results)
  if (/[⟵←]|<-/.test(line))
    return [...line.matchAll(rollem)].map(([, faces = '', count = '', sides = '', rule = '']) =>
      fromBot(count, sides, rule, faces),
    )
  return [...line.matchAll(avrae)].map(([, count = '', sides = '', rule = '', faces = '']) =>
    fromBot(count, sides, rule === 's' ? '' : rule, faces),
  )
}

/** What a player types to make a bot roll. */
export const rollCommand = new RegExp(
  String.raw`^(?:[!/.](?:r|rr|roll|multiroll)\b.*|(?:\d+#)?${diePattern}(?:\s*[+-]\s*(?:${diePattern}|\d+))*)$`,
  'i',
)

/** A bot's line that only repeats or adds up the dice. */
const botFiller = new RegExp(
  raw`^\W*` +
    oneOf(raw`total\W*:.*, .* makes an? .*(?:check|save|roll)!\W*,
    rolling \d+ iter.*, \d+\W* total\W*, <@!?\d+>\W*(?::game_die:)?, @.*(?:🎲|:game_die:)`) +
    raw`$`,
  'iu',
)

/** Whether a line is a dice bot's, or a command to one, whoever's message it stands in. */
export const isBotLine = (line: string): boolean =>
  botDice(line).length > 0 || rollCommand.test(line) || botFiller.test(line)
