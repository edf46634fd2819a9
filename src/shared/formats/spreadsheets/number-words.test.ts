import { expect, test } from 'vitest'
import { numberInWords } from './number-words'

test.each([
  ['thirteen', 13],
  ['Ninety-nine', 99],
  ['a hundred and one', 101],
  ['twelve hundred', 1200],
  ['two thousand three hundred and forty five', 2345],
  ['half a dozen', 6],
  ['3 dozen', 36],
])('%j is %i', (text, value) => {
  expect(numberInWords(text)).toBe(value)
})

test.each(['two three', 'twenty ten', 'hundred', 'a dozen twenty', '-2 dozen', 'a few', '12', ''])(
  '%j is no number in words',
  (text) => {
    expect(numberInWords(text)).toBeUndefined()
  },
)
