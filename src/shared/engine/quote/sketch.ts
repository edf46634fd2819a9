import type { Character } from '../../campaign/character'
import type { Pausing } from '../../finish'
import type { JsonObject } from '../../json'
import { Draft } from '../draft'
import { readIntent } from '../orders/intents'
import { isLasting } from '../orders/prerequisites'
import type { Game } from '../rulebook'
import { outline, quoting, type Quote } from './quote'

/** One attempt at an order, as it would stand today. */
interface Sketch {
  title: string
  /** Its form could be saved as it is. */
  isComplete: boolean
  /** What it lacks that time alone will not bring. */
  lacks: string[]
  quote(): Pausing<Quote>
}

export type Sketcher = (
  character: Character,
  order: { activity: string; input: JsonObject },
) => Sketch

/** Reads many orders' forms on one copy of the campaign. */
export function sketcher({ state, rulebook }: Game): Sketcher {
  const draft = new Draft(state, rulebook)
  return (character, order) => {
    const { intent, form } = readIntent(draft, character, order, { isUnseen: true })
    const { title, checks, steps } = outline(draft.state, rulebook, character, intent)
    return {
      title,
      isComplete: Object.keys(form.errors).length === 0 && steps.length > 0,
      lacks: checks.filter((check) => !check.met && isLasting(check)).map(({ label }) => label),
      quote: () => quoting(draft.state, rulebook, character, intent),
    }
  }
}
