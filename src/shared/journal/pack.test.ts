import { expect, test, vi } from 'vitest'
import { MemoryArchive } from './memory-archive'
import { Packer, Staging } from './pack'
import { ShapePrefix } from './shapes'

test('a long history shares its shapes between chunks, but does not keep them for good', () => {
  const forkAt = vi.spyOn(ShapePrefix.prototype, 'forkAt')
  const packer = new Packer(new Staging(new MemoryArchive()), 0)
  const command = { id: 'a', type: 'clock/advance', input: null }
  for (let at = 0; at < 1000; at++) {
    packer.add({ type: 'clock', at, heading: null })
    packer.close({ command, label: '', from: at, to: at }, null, null)
  }
  const roots = new Set(forkAt.mock.contexts.filter((_, at) => forkAt.mock.calls[at][0] === 'type'))
  forkAt.mockRestore()
  expect(roots.size).toBeGreaterThan(1)
  expect(roots.size).toBeLessThan(20)
})
