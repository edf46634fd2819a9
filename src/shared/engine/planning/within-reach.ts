import { calendarOf } from '../../calendar'
import type { Character } from '../../campaign/character'
import { queueOf } from '../../campaign/state'
import { plainTerms } from '../../campaign/terms'
import { read } from '../../forms/read'
import type { Activity } from '../api/activity'
import { assess } from '../orders/assess'
import { productChoices } from '../orders/chosen-lots'
import type { Game } from '../rulebook'

/** The first thing that keeps a character from an activity, of those that its form cannot mend. */
export function lackFor(game: Game, character: Character, activity: Activity): string | undefined {
  const { state, rulebook } = game
  const products = productChoices(game, queueOf(state, character))
  const scope = { state, calendar: calendarOf(state.settings.calendar), character, products }
  const values = read(activity.fields)
  for (const field of Object.values(activity.fields)) {
    const isRequired =
      field.kind === 'pick' && field.none === undefined && (field.when?.(scope, values) ?? true)
    if (isRequired && field.options(scope, values).length === 0)
      return `No ${field.label.toLowerCase()} to choose`
  }
  // An empty form fails rules that filling it in would meet, so rules count only if it is complete.
  const isComplete = Object.values(activity.fields).every((field) =>
    field.kind === 'pick'
      ? field.none !== undefined
      : field.kind !== 'text' && field.kind !== 'list',
  )
  const { checks } = assess(state, rulebook, character, {
    activity: activity.id,
    input: {},
    terms: plainTerms,
  })
  const unmet = checks.find(
    ({ met, cause, lacking }) =>
      !met &&
      (cause === 'rule' ? isComplete : cause === 'no-room' || (cause === 'stock' && !!lacking)),
  )
  return unmet && `Lacks: ${unmet.label}`
}
