import { sendIfAgreed } from '../app/warnings'

interface Queued {
  id: string
  title: string
}

/** Pauses an order or resumes it. The GM is asked first if that would lose unbroken work. */
export function setPaused({ id, title }: Queued, paused: boolean): Promise<unknown> {
  const warning = { verb: paused ? 'Pause' : 'Resume', name: `“${title}”` }
  return sendIfAgreed({ type: 'orders/pause', input: { ids: [id], paused } }, warning)
}

/** Cancels an order. The GM is asked first if other orders would go with it. */
export function cancelOrder({ id, title }: Queued): Promise<unknown> {
  const warning = { verb: 'Cancel', name: `“${title}”` }
  return sendIfAgreed({ type: 'orders/cancel', input: { ids: [id] } }, warning)
}
