import { fold } from './fold'
import { TOTAL } from './headers'

const TOTAL_WORD = `(?:${TOTAL.replaceAll(',', '|')})s?`
const TOTAL_LABEL = new RegExp(
  `^(?:party )?${TOTAL_WORD}(?: (?:items|stock|quantity|general|all))?$`,
)
const TOTAL_OF = new RegExp(`^${TOTAL_WORD} (?:for |of )?(.+)$|^(.+) ${TOTAL_WORD}$`)

/** "Total" gives '', "Total for Éowa" gives 'eowa', and any other text undefined. */
export function totalSubject(text: string): string | undefined {
  if (text.length > 80 || !/tota|s[uo]m|gesamt/i.test(text)) return undefined
  if (TOTAL_LABEL.test(fold(text))) return ''
  const match = TOTAL_OF.exec(fold(text))
  return match?.[1] ?? match?.[2]
}
