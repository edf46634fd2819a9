import type { Hour } from '../../calendar'
import { orderIn, rollsIn, type CampaignEvent } from '../../campaign/events'
import { hour, id, invalid, note } from '../../campaign/inputs'
import { openRequests } from '../../campaign/requests'
import type { Campaign } from '../../campaign/state'
import type { Request } from '../../dice/procedure'
import type { Command } from '../../engine/commands'
import { answerSchema, checkAnswer } from '../../engine/orders/action'
import { byApp } from '../../engine/orders/asking'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { Commit } from '../archive'
import type { History } from '../history'

export const amendmentSchema = z.object({
  key: z.string(),
  /** The hour of the request, or of the journal line that shows the roll. */
  at: hour,
  /** `roll` leaves it to the app: a request's own dice, or fresh ones for a roll that was made. */
  answer: z.union([z.object({ value: answerSchema }), z.literal('roll')]),
  note: note.default(''),
  /** Players' dice for other rolls that were put off no sooner than this one. */
  others: z.array(z.object({ key: z.string(), value: z.int() })).default([]),
  /** Their dice for the rolls that follow those, by character. */
  spare: z
    .array(z.object({ id, rolls: z.array(z.object({ dice: z.string(), total: z.int() })) }))
    .default([]),
})

export type Amendment = z.input<typeof amendmentSchema>

/** Where a roll was made, or where a request that is still open was first asked. */
interface RollOrigin {
  commit: Commit
  at: Hour
  request: Request
  isOpen: boolean
}

function beginsTurn(event: CampaignEvent): boolean {
  if (event.type === 'work') return event.changes.step !== undefined
  return event.type === 'attempt' || event.type === 'turn'
}

/** A sealed roll is older than its journal line, so this reads back to the start of its turn. */
export async function originOf(
  history: History,
  head: number,
  state: Campaign,
  { key, at }: { key: string; at: Hour },
): Promise<RollOrigin> {
  const isOpen = openRequests(state).some(({ open }) => open.key === key)
  const requestIn = (event: CampaignEvent): Request | undefined => {
    if (!isOpen) return rollsIn(event).find((roll) => roll.key === key)
    const open = event.type === 'work' ? event.changes.asking?.open : undefined
    return open?.key === key ? open.request : undefined
  }
  let origin: RollOrigin | undefined
  let order: string | undefined
  for await (const commit of history.lineage(head)) {
    if (!isOpen && commit.from > at) continue
    for (const event of (await history.events(commit)).reverse()) {
      if (!isOpen && event.at > at) continue
      const request = requestIn(event)
      if (request) {
        origin = { commit, at: event.at, request, isOpen }
        order = orderIn(event)
        if (!order) return origin
      } else if (origin && event.at < origin.at && orderIn(event) === order && beginsTurn(event)) {
        return origin
      } else if (origin && event.type === 'order/added' && event.order.id === order) return origin
    }
  }
  if (origin) return origin
  throw new Refusal('amend/gone', 'That roll is no longer part of this history.')
}

/** The command that sets the new answer, and what the whole step is called. */
export function fixFor(
  { key, answer, note: why }: z.output<typeof amendmentSchema>,
  { request, isOpen }: RollOrigin,
  seed: string,
): { command: Command; label: string } {
  const id = `${key} fix`
  const what = request.kind === 'roll' ? request.purpose : request.question
  const label = `${isOpen ? 'Answer late' : answer === 'roll' ? 'Reroll' : 'Overrule'}: ${what}`
  if (answer !== 'roll') {
    checkAnswer(request, answer.value, 'answer')
    const by = isOpen && request.kind === 'roll' ? 'player' : 'gm'
    const input = {
      key,
      answer: answer.value,
      by,
      note: why || (isOpen ? '' : 'Set by the GM.'),
    } as const
    return { label, command: { id, type: 'answer/fix', input } }
  }
  if (isOpen) {
    const { answer: rolled, faces } = byApp(seed, request, key)
    const input = { key, answer: rolled, faces: faces && [...faces] }
    return { label, command: { id, type: 'answer/fix', input } }
  }
  if (request.kind !== 'roll') throw invalid({ answer: 'A decision cannot be rolled again.' })
  const input = { key, dice: request.dice, note: why }
  return { label, command: { id, type: 'answer/reroll', input } }
}

/** The commands that enter the dice which came with a late answer. */
export function diceWith({ key, others, spare }: z.output<typeof amendmentSchema>): Command[] {
  return [
    ...others.map(({ key: other, value }): Command => ({
      id: `${other} fix`,
      type: 'answer/fix',
      input: { key: other, answer: value, by: 'player' },
    })),
    ...spare
      .filter(({ rolls }) => rolls.length > 0)
      .map((input): Command => ({ id: `${key} ${input.id}`, type: 'character/add-dice', input })),
  ]
}

/** Whether a command set this roll's answer. A newer answer takes its place. */
export function isFixOf({ type, input }: Command, key: string): boolean {
  return (type === 'answer/fix' || type === 'answer/reroll') && input.key === key
}
