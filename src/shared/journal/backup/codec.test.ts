import { createHash, randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { mostHeldBytes, webCodec } from './codec'

test.each([0, 1, 100_001, mostHeldBytes, mostHeldBytes + 1, mostHeldBytes + 300_000])(
  'the checksum of %i bytes is Node’s, whether they are held or streamed',
  async (size) => {
    const bytes = randomBytes(size)
    const hash = webCodec.sha256()
    for (let at = 0; at < size; at += 100_000) hash.update(bytes.subarray(at, at + 100_000))
    expect(Buffer.from(await hash.digest())).toEqual(createHash('sha256').update(bytes).digest())
  },
)
