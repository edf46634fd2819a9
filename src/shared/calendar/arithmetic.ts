/** The remainder that is never negative, as dates before the epoch need. */
export function mod(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b)
}

export function leastCommonMultiple(a: number, b: number): number {
  return (a / greatestCommonDivisor(a, b)) * b
}

/** Rounding can give -0, which `Object.is` and `toLocaleString` both tell apart from 0. */
export function withoutMinusZero(value: number): number {
  return value + 0
}
