import { expect, test } from 'vitest'
import { merged } from './merged'

test('a key called __proto__, as a backup may hold, stays a key and lends no fields', () => {
  const odd = JSON.parse('{"name":"Bo","__proto__":{"stopped":"Dead"}}')
  for (const result of [merged({ id: 'Bo' }, odd), merged({ id: 'Bo', ...odd }, {})]) {
    expect(result.stopped).toBeUndefined()
    expect(Object.keys(result)).toEqual(['id', 'name', '__proto__'])
  }
})
