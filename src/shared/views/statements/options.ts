import type { Calendar } from '../../calendar'
import type { Character } from '../../campaign/character'
import { costsInWords } from '../../campaign/cost-words'
import type { Campaign } from '../../campaign/state'
import type { BatchPart } from '../../engine/commands'
import { diceNeeded, mostOf, type DiceCounts } from '../../engine/forecast/dice-needed'
import { whatIf } from '../../engine/forecast/what-if'
import type { Quote } from '../../engine/quote/quote'
import { sketcher } from '../../engine/quote/sketch'
import type { Game } from '../../engine/rulebook'
import type { Pausing } from '../../finish'
import type { DiceWanted } from '../../formats/replies/types'
import { listed } from '../../words'
import { playableForPlayers } from '../players/playable'
import { stillWanted } from './dice'
import { offersFor, shortList, type OfferedOrder } from './offers'

/** What a statement offers one character, and the dice that it asks of them. */
export interface NextSteps {
  options: { offer: OfferedOrder; note: string }[]
  dice: DiceWanted[]
}

/** A statement asks for dice enough to do any one of its options this often. */
const usualRepeats = 4

export function costInWords({ settings }: Campaign, quote: Quote): string {
  return listed(costsInWords(settings.currency, quote.cost))
}

/** Work of whole days that is done by daylight is told in days, and not in hours from dawn. */
function timeInWords(
  calendar: Calendar,
  now: number,
  { finish: [soon, usual, late] }: Quote,
): string {
  if (usual === null) return 'may never end'
  const days = Math.ceil((usual - now) / calendar.hoursPerDay)
  const span = calendar.formatSpan(days > 1 ? days * calendar.hoursPerDay : usual - now)
  return soon === late ? span : `about ${span}`
}

/** The campaign with one order as all that a character has to do. */
function* withOnly(
  known: Game,
  { id, queue }: Character,
  { activity, input }: OfferedOrder,
): Pausing<Game> {
  const order = {
    activity,
    input,
    terms: { repeat: { kind: 'times', times: usualRepeats } as const },
  }
  const clearing: BatchPart[] =
    queue.length > 0 ? [{ type: 'orders/cancel', input: { ids: [...queue] } }] : []
  return yield* whatIf(known, [
    ...clearing,
    { type: 'orders/add', input: { characters: [id], orders: [order] } },
  ])
}

/** What a character could do next, and the dice for the coming week, going by what the players know. */
export function* nextStepsFor(real: Game, calendar: Calendar, id: string): Pausing<NextSteps> {
  const known = playableForPlayers(real)
  const character = known.state.characters.get(id) as Character
  const sketch = sketcher(known)
  const hours = calendar.daysInWeek * calendar.hoursPerDay
  const rolls = character.dice === 'real'
  const options: NextSteps['options'] = []
  const needs: DiceCounts[] = []
  for (const offer of shortList(yield* offersFor(real, id), character)) {
    const { quote: quoting, isComplete } = sketch(character, offer)
    if (!isComplete) continue
    const quote = yield* quoting()
    const note = `${timeInWords(calendar, known.state.now, quote)}, ${costInWords(known.state, quote) || 'free'}`
    options.push({ offer, note })
    if (!rolls) continue
    const busy = yield* withOnly(known, character, offer)
    const [first] = yield* diceNeeded(busy, id, { hours, futures: 1, isAlone: true })
    // The dice that only some results call for are left to be asked for then.
    if (first) needs.push(new Map([[first[0], Math.min(first[1], usualRepeats)]]))
  }
  if (!rolls) return { options, dice: [] }
  const queued = yield* diceNeeded(known, id, { hours, futures: 4 })
  const isBookedUp = [...known.state.orders.values()].some(
    ({ character: who, terms, paused }) =>
      who === id && !paused && terms.repeat.kind === 'for-good',
  )
  for (const [dice, count] of isBookedUp ? [] : mostOf(needs))
    queued.set(dice, (queued.get(dice) ?? 0) + count)
  return { options, dice: stillWanted(character, queued) }
}
