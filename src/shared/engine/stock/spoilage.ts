import type { Entry } from '../../campaign/entry'
import { goodName } from '../../campaign/good'
import { freeOf, holdingKey, lotsOfGood, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { Lot } from '../../campaign/lot'
import type { Hold } from '../../campaign/order'
import { characterAmong } from '../../campaign/state'
import { Draft } from '../draft'
import { takeFree } from './lots'

/** Lots that were past their date while in use spoil once they are let go of. */
export function spoilReleased(draft: Draft, holds: readonly Hold[]): void {
  if (holds.length === 0) return
  const lots = holds.map(({ lot }) => lot).filter((lot) => lot !== undefined)
  spoilWhatIsDue(draft, lots)
}

/** One line for each holder and good, in their order: a line for each lot would show a split stack. */
export function spoilWhatIsDue(draft: Draft, ids: readonly Id[]): void {
  const { state, now } = draft
  const stacks = new Map<string, Lot[]>()
  for (const id of new Set(ids)) {
    const lot = state.lots.get(id)
    if (!lot || lot.spoils === null || lot.spoils > now || freeOf(state, lot) <= 0) continue
    const key = holdingKey(lot.holder, lot.good)
    const stack = stacks.get(key)
    if (stack) stack.push(lot)
    else stacks.set(key, [lot])
  }
  for (const key of [...stacks.keys()].sort()) spoil(draft, key, stacks.get(key) ?? [])
}

function spoil(draft: Draft, key: string, lots: Lot[]): void {
  const { state, now } = draft
  const { holder, good } = lots[0] as Lot
  const id = `${key} spoiled ${now} ${totalOf(lotsOfGood(state, holder, good))}`
  const changes = draft.changesOf(() => takeFree(draft, lots, totalOf(lots), 'Spoiled'))
  const title = `${goodName(state, good)} spoiled`
  const character = characterAmong(state, holder)
  const entry: Entry = {
    id,
    character,
    name: 'Spoiled',
    tone: 'neutral',
    title,
    changes,
    routine: true,
  }
  draft.emit({ type: 'entry', entry })
}
