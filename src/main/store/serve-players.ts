import type { PlayersMessage } from '@shared/players-channel'
import type { Reply } from '@shared/refusal'
import type { Service, ServiceStatus } from '@shared/service'
import type { ViewName } from '@shared/views'

const refused = (code: string, message: string): Reply<never> => ({
  ok: false,
  problem: { code, message },
})

/** All that a players' window can have done: a view, and only as the players may see it. */
async function answer(service: Service, method: string, args: unknown[]): Promise<Reply<unknown>> {
  if (method !== 'view') return refused('players/read-only', 'This window can only look.')
  try {
    const [campaign, name, asked] = args
    return await service.view(String(campaign), name as ViewName, asked as never, 'players')
  } catch (error) {
    // A fault's own words could hold a secret.
    console.error(error)
    return refused('players/fault', 'That could not be shown.')
  }
}

/** Serves the players' windows. Returns the GM's service, which now tells them of each change. */
export async function servingPlayers(
  service: Service,
  channel: BroadcastChannel,
): Promise<Service> {
  const post = (message: PlayersMessage): void => channel.postMessage(message)
  channel.addEventListener('message', async ({ data }: MessageEvent<PlayersMessage>) => {
    if (data?.type !== 'call') return
    post({ type: 'answer', id: data.id, reply: await answer(service, data.method, data.args) })
  })

  let replaced: ServiceStatus['replaced'] | undefined
  await service.watch((status) => {
    if (status.replaced === replaced) return
    post({ type: replaced ? 'changed' : 'opened', replaced: status.replaced })
    replaced = status.replaced
  })
  const announcing =
    <Args extends unknown[], T>(write: (...args: Args) => Promise<Reply<T>>) =>
    async (...args: Args): Promise<Reply<T>> => {
      const reply = await write(...args)
      if (reply.ok) post({ type: 'changed', replaced: replaced ?? {} })
      return reply
    }
  return {
    ...service,
    send: announcing(service.send),
    remove: announcing(service.remove),
    bringBack: announcing(service.bringBack),
    restoreCopy: announcing(service.restoreCopy),
  }
}
