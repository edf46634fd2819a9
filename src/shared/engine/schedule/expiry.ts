import type { Character } from '../../campaign/character'
import type { Draft } from '../draft'
import { settle } from '../orders/effects'

/** Ends the conditions and absences whose time has come. */
export function expire(draft: Draft, { id, conditions, absences }: Character): void {
  for (const condition of conditions) {
    if (condition.until === null || condition.until > draft.now) continue
    if (!draft.character(id).conditions.includes(condition)) continue
    draft.within(`${id} ${condition.id} ${draft.now}`)
    draft.emit({ type: 'condition', character: id, id: condition.id })
    const changes = draft.changesOf(() => settle(draft, id, condition))
    if (condition.quiet) continue
    const title = `Ended: ${condition.label}`
    const { secret } = condition
    draft.record({ character: id, name: 'Ended', tone: 'neutral', title, changes, secret })
  }
  const over = absences.filter(({ to }) => to <= draft.now)
  if (over.length === 0) return
  for (const { from, note } of over) {
    draft.emit({ type: 'span', span: { character: id, from, label: note || 'Away' } })
  }
  const coming = absences.filter((absence) => !over.includes(absence))
  draft.emit({ type: 'character', id, changes: { absences: coming } })
}
