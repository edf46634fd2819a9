import { afterEach, expect, test, vi } from 'vitest'
import { portMessages } from '@shared/ports'

const openService = vi.hoisted(() => vi.fn())
vi.mock('./open', () => ({ openService }))
vi.mock('./serve-players', () => ({
  servingPlayers: (service, channel) => (channel.close(), service),
}))
vi.mock('@shared/rules', () => ({ rulebook: null }))

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

/** Loads the store as the desktop's hidden window does, and hands it a port. */
async function load(request) {
  const page = new EventTarget()
  const told: string[] = []
  vi.stubGlobal('document', {})
  vi.stubGlobal('navigator', { locks: { request } })
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page))
  vi.stubGlobal('postMessage', (message) => told.push(message))
  vi.resetModules()
  await import('./entry')
  const { port1, port2 } = new MessageChannel()
  const given = { data: portMessages.given, ports: [port2] }
  page.dispatchEvent(Object.assign(new Event('message'), given))
  const { data } = await new Promise<MessageEvent>((resolve) => (port1.onmessage = resolve))
  port1.close()
  return { reply: data, told }
}

const grant = (_, __, hold) => hold()

test('the shell is told when the store cannot open, and only then', async () => {
  openService.mockResolvedValueOnce({}).mockRejectedValueOnce(new Error('The disk is away'))
  expect(await load(grant)).toEqual({
    reply: { ok: true, value: null },
    told: [portMessages.listening],
  })
  const { reply, told } = await load(grant)
  expect(reply.problem.message).toContain('The disk is away')
  expect(told).toEqual([portMessages.listening, portMessages.failed])
})

test('only a lock that stays taken is blamed on another window', async () => {
  const denied = await load(() => Promise.reject(new DOMException('Denied', 'SecurityError')))
  expect(denied.reply.problem).toEqual({
    code: 'store/unopened',
    message: 'The store could not open: SecurityError: Denied',
  })
  vi.spyOn(AbortSignal, 'timeout').mockReturnValue(AbortSignal.abort())
  const taken = await load((_, { signal }) => Promise.reject(signal.reason))
  expect(taken.reply.problem.code).toBe('store/second-window')
})
