import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { shapeOf, type Dice } from './dice'

function scramble(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
  return again ^ (again >>> 16)
}

/** Hashes a key into a generator's state, so that keys one character apart give unrelated dice. */
function stateOf(key: string): number[] {
  let a = 0x811c9dc5
  let b = 0x27d4eb2f
  for (let at = 0; at < key.length; at++) {
    const code = key.charCodeAt(at)
    a = Math.imul(a ^ code, 0x01000193)
    b = Math.imul(((b << 13) | (b >>> 19)) + code, 0x9e3779b1)
  }
  const first = scramble(a + scramble(b))
  const second = scramble(b + first)
  return [first, second, scramble(first + 1), scramble(second + 1) | 1]
}

/** The same seed and key always give the same faces. Stored campaigns rely on that. */
export function keyedFaces(seed: string, key: string, dice: Dice): number[] {
  const { count, low, high } = shapeOf(dice)
  const generator = xoroshiro128plusFromState(stateOf(`${seed}|${key}`))
  const faces: number[] = []
  for (let die = 0; die < count; die++) faces.push(uniformInt(generator, low, high))
  return faces
}
