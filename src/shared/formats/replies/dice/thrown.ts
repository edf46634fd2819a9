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

/** A pattern for dice such as "2d6". It captures their count and their sides. */
export const diePattern = String.raw`(\d{0,3})d(\d{1,4}|f)`

export const signedNumbersIn = (text: string): number[] =>
  (text.replace(/−/g, '-').match(/-?\d+/g) ?? []).map(Number)

/** The values of Fudge dice that are written as their faces, such as "+ + - 0". */
export const fudgeFacesIn = (text: string): number[] =>
  (text.match(/[-−+0]/g) ?? []).map((face) => (face === '+' ? 1 : face === '0' ? 0 : -1))

export function thrownOf(count: string, sides: string, numbers: number[], doubt?: string): Thrown {
  const kind = /f/i.test(sides) ? 'F' : Number(sides)
  return { count: Number(count) || undefined, sides: kind, numbers, doubt }
}
