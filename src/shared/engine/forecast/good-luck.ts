import { orderOccupying, type Campaign } from '../../campaign/state'
import type { StepResult } from '../../campaign/step'
import { drive } from '../../dice/procedure'
import { byApp, rollKey, type Turn } from '../orders/asking'

const tries = { forPlainSuccess: 30, most: 1000 }
const grades = { failed: 0, flawed: 1, passable: 2, plain: 3 }

/** A triumph is only passable, since later work must not be quoted on a stroke of luck. */
function gradeOf({ next, outcome, points }: StepResult, before: number): number {
  if (next === 'failed') return grades.failed
  if (outcome?.truth) return grades.flawed
  const gains = next !== 'again' || (points ?? before) > before
  return gains && (outcome?.tone ?? 'success') === 'success' ? grades.plain : grades.passable
}

/** Rolls a turn under one seed after another, and returns the first with which it simply goes well. */
export function luckySeed(state: Campaign, turn: Turn): { seed: string; tried: number } {
  const before = orderOccupying(state, turn.character.id)?.work?.points ?? 0
  let best = { seed: '', grade: -1 }
  for (let tried = 1; ; tried++) {
    const seed = `luck ${tried}`
    const asked = { hasRolled: false }
    const run = drive(turn.start(), (request, index) => {
      const earlier = turn.earlier?.[index]
      asked.hasRolled ||= !earlier && request.kind === 'roll'
      return (earlier ?? byApp(seed, request, rollKey(turn, request, index))).answer
    })
    const grade = run.done ? gradeOf(run.value, before) : grades.failed
    if (grade > best.grade) best = { seed, grade }
    const wanted = tried < tries.forPlainSuccess ? grades.plain : grades.passable
    if (best.grade >= wanted || !asked.hasRolled || tried >= tries.most) {
      return { seed: best.seed, tried }
    }
  }
}
