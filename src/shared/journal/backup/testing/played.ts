import { forgeFounding, forgeRules } from '../../../engine/testing/forge'
import { opening } from '../../../engine/testing/random-play'
import { newSession } from '../../testing/new-session'

/** A forge campaign with a side branch, a step to redo, a mark and a roll that waits. */
export async function played(months = 1) {
  const made = await newSession({ ...forgeFounding, name: 'Bells & “[{Whistles\\' }, forgeRules)
  const { send, session } = made
  for (const { id, type, input } of opening) await send(type, input, id)
  const orders = [{ activity: 'forge/cast', terms: { repeat: { kind: 'for-good' } } } as const]
  await send('orders/add', { characters: ['Ann'], orders })
  const advance = (hours: number) => send('clock/advance', { to: session.state.now + hours })
  for (let month = 0; month < months; month++) await advance(720)
  await advance(100)
  await send('undo', null)
  await send('character/edit', { id: 'Ann', dice: 'real' })
  await advance(48)
  await session.updateRecord({ marks: { recap: 7 } })
  await send('stock/add', { lots: [{ holder: 'Bo', name: '__proto__', quantity: 1 }] })
  await send('undo', null)
  return made
}
