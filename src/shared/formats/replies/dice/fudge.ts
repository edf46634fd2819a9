import { sum } from 'es-toolkit'
import { fudgeFacesIn } from './thrown'

// Fudge dice are written with signs, which anywhere else would be bonuses or dashes.

/** The four faces of one roll, as in "+ + - 0". */
const faces = /(?<![\w+-])[-+0](?:,? ?[-+0]){3}(?![\w+-])/g

/** A row of results from -4 to +4, of which at least one has its sign. */
const results =
  /(?<![\w+-]|\d )(?:[0-4],? )*[-+][0-4](?:(?:,| and)? [-+]?[0-4])*(?![\w+-]| ?x ?\d| times)/g

/** A line with each row of Fudge dice as "4dF: 1, -2". */
export function withFudgeDiceNamed(line: string): string {
  const named = (row: string, at: number, text: string): string =>
    /df\W*(?:\w+ )?$/i.test(text.slice(0, at)) ? row : `4dF: ${row}`
  return line
    .replace(/−/g, '-')
    .replace(/\b(?:fudge|fate) dice\b/gi, '4dF')
    .replace(faces, (said) => {
      const total = sum(fudgeFacesIn(said))
      return /[-+]/.test(said) ? `${total < 0 ? '' : '+'}${total}` : said
    })
    .replace(results, (row, at: number, text: string) => named(row.replaceAll('+', ''), at, text))
}
