import { revelation } from '../../campaign/entry'
import { goodName } from '../../campaign/good'
import type { Lot } from '../../campaign/lot'
import { characterAmong } from '../../campaign/state'
import { Draft } from '../draft'

/** Makes a lot's secret known, with today's date. Only the GM does this. */
export function reveal(draft: Draft, lot: Lot): void {
  if (!lot.secret) return
  const revealed = [...(lot.revealed ?? []), { at: draft.now, text: lot.secret }]
  draft.emit({ type: 'stock/details', lot: lot.id, changes: { secret: '', revealed } })
  for (const { id, conditions: all } of draft.state.characters.values()) {
    if (!all.some((one) => one.secret && one.lot === lot.id)) continue
    const conditions = all.map((one) => (one.lot === lot.id ? { ...one, secret: false } : one))
    draft.emit({ type: 'character', id, changes: { conditions } })
  }
  draft.record({
    character: characterAmong(draft.state, lot.holder),
    name: revelation,
    tone: 'cursed',
    title: `The truth about ${goodName(draft.state, lot.good)} came out`,
    detail: lot.secret,
  })
}
