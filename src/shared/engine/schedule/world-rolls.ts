import { pick } from 'es-toolkit'
import type { Answered } from '../../campaign/entry'
import { drive, type Procedure } from '../../dice/procedure'
import type { Draft } from '../draft'
import { byApp, fits } from '../orders/asking'

/** Runs a procedure that belongs to no order. The app rolls its dice, keyed by `stem`, unless the GM has set one. */
export function rollForWorld<T>(
  draft: Draft,
  stem: string,
  procedure: Procedure<T>,
): { value: T; rolls: Answered[] } {
  const { fixes, settings } = draft.state
  const rolls: Answered[] = []
  const run = drive(procedure, (request, index) => {
    const key = `${stem}.${index}`
    const fix = fixes.get(key)
    const reply =
      fix && fits(request, fix.answer)
        ? pick(fix, ['answer', 'by', 'faces'])
        : byApp(settings.seed, request, key)
    draft.hasRolled = true
    rolls.push({ ...reply, ...request, key })
    return reply.answer
  })
  if (!run.done) throw new Error('A roll for the world went unanswered')
  return { value: run.value, rolls }
}
