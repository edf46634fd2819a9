// Runs as a Worker in the browser host, and in the desktop's hidden window.
import { expose } from 'comlink'
import { playersChannel, storeLock } from '@shared/players-channel'
import { portMessages } from '@shared/ports'
import { Refusal, type Reply } from '@shared/refusal'
import { rulebook } from '@shared/rules'
import type { Service } from '@shared/service'
import { openService } from './open'
import { servingPlayers } from './serve-players'

// After a reload, the page before may take a moment to let go.
const lockWaitMs = 2500

/** Holds the lock for as long as this store lives. */
function becomeOnlyWriter(): Promise<void> {
  return new Promise((resolve, reject) => {
    const holdForGood = (): Promise<never> => new Promise(() => resolve())
    const signal = AbortSignal.timeout(lockWaitMs)
    navigator.locks.request(storeLock, { signal }, holdForGood).catch((error: unknown) => {
      // Only a wait that ran out means that another window has the lock.
      const message = 'Athanor is open in another window. Use that one, or close it and reload.'
      reject(signal.aborted ? new Refusal('store/second-window', message) : error)
    })
  })
}

const store: Promise<Service> = becomeOnlyWriter()
  .then(() =>
    openService({ rulebook, shape: import.meta.env.STATE_SHAPE, fetch: fetch.bind(globalThis) }),
  )
  .then((service) => servingPlayers(service, new BroadcastChannel(playersChannel)))

async function serve(port: MessagePort): Promise<void> {
  try {
    expose(await store, port)
    port.postMessage({ ok: true, value: null } satisfies Reply<null>)
  } catch (error) {
    const bug = { code: 'store/unopened', message: `The store could not open: ${String(error)}` }
    port.postMessage({ ok: false, problem: error instanceof Refusal ? error.problem : bug })
  }
}

async function flush(): Promise<void> {
  await store.then((service) => service.flush()).catch(console.error)
  postMessage(portMessages.flushed, '*')
}

addEventListener('message', ({ data, ports: [port] }) => {
  if (data === portMessages.given && port) void serve(port)
  if (data === portMessages.flush) void flush()
})
if ('document' in globalThis) {
  postMessage(portMessages.listening, '*')
  store.catch(() => postMessage(portMessages.failed, '*'))
}
