import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { amountsInWords } from './forecast-words'

const inWords = (amounts) => amountsInWords({ overview: {} }, amounts)
const good = (name: string, quantity: number, error = 0) => ({ good: name, name, quantity, error })
// Each of these came 8 times in one trial of four, and never in the others.
const strays = range(10).map((at) => good(`Herb ${at}`, 2, 2))

test('goods that only a few trials happened on are added up, not named', () => {
  expect(inWords([...strays, good('Heartleaf', 55, 1)])).toBe(
    'about 55 Heartleaf and about 20 other things',
  )
  expect(inWords(strays)).toBe('about 20 things of various kinds')
})

test('a good that most trials never find is not named, however well its mean is known', () => {
  // One each in 10 trials of 50.
  expect(inWords([...strays, good('Foxfire', 0.2, 0.06)])).toBe('about 20 things of various kinds')
})

test('a short list names even an unlikely good', () => {
  expect(inWords([good('Wand', 0.25, 0.25), good('Ash', 2)])).toBe('2 Ash, about 0.3 Wand')
})

test('a long list of exact amounts counts the goods that it leaves out', () => {
  expect(inWords([...'ABCDEFG'].map((name, at) => good(name, 9 - at)))).toBe(
    '9 A, 8 B, 7 C, 6 D, 5 E and 2 more',
  )
})

test('tenths are given only where the trials support them', () => {
  expect(inWords([good('Shale', 9.44, 0.8), good('Ink', 1.52, 0.02)])).toBe(
    'about 9 Shale, about 1.5 Ink',
  )
})
