import type { Hour } from '../../calendar'
import type { CampaignEvent } from '../../campaign/events'
import { horizonYears } from '../../campaign/horizon'
import { hour, invalid, note } from '../../campaign/inputs'
import { isWaiting, openRequests } from '../../campaign/requests'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import { counted, formatNumber } from '../../words'
import type { Draft, Given } from '../draft'
import { actionSchema, answerSchema, checkAnswer, takeAction } from '../orders/action'
import { byApp } from '../orders/asking'
import { resolveAnswered, Scheduler } from '../schedule/scheduler'
import { command, type LongWork } from './command'

const advanceLimits = { years: 10_000, yearsOfWork: 25, events: 5_000_000 } as const

// Events are packed this many at a time, which is quicker than packing a few after each turn.
const eventsPerSpill = 500

function yearHours({ calendar }: Draft): number {
  return (calendar.daysInYear + 1) * calendar.hoursPerDay
}

function checkReach(draft: Draft, to: Hour): void {
  const { orders, upkeep, eventTables } = draft.state
  const isEndless = [...orders.values()].some(
    ({ paused, terms }) => !paused && terms.repeat.kind !== 'once',
  )
  const hasDues = eventTables.size > 0 || [...upkeep.values()].some(({ schedule }) => schedule)
  const most = isEndless || hasDues ? advanceLimits.yearsOfWork : advanceLimits.years
  if (to - draft.now <= most * yearHours(draft)) return
  let reason = ''
  if (isEndless) reason = ' while orders repeat'
  else if (hasDues) reason = ' while upkeep or events fall due'
  throw invalid({ to: `One advance covers at most ${formatNumber(most)} years${reason}.` })
}

function endsWork(event: CampaignEvent): boolean {
  if (event.type === 'entry') return !!event.entry.order && !event.entry.routine
  return (
    event.type === 'order/removed' || (event.type === 'dropped' && event.shelf === 'commissions')
  )
}

/** Runs the clock toward `to`. If it stops for the GM, the campaign remembers where it was heading. */
function* runTo(draft: Draft, to: Hour, untilOutcome = false): LongWork<void> {
  const { now: from, events, options } = draft
  const scheduler = new Scheduler(draft)
  scheduler.heedsNotices = !options.otherwise
  let seen = events.length
  let hasOutcome = false
  const look = (): boolean => {
    hasOutcome ||= untilOutcome && events.slice(seen).some(endsWork)
    if (options.spill && events.length >= eventsPerSpill)
      for (const event of events.splice(0)) options.spill(event)
    seen = events.length
    return hasOutcome
  }
  const running = scheduler.running(to, look)
  let next = running.next()
  for (; !next.done; next = running.next()) {
    if (draft.emitted > advanceLimits.events) {
      const most = `One advance can record at most ${formatNumber(advanceLimits.events)} events`
      const reached = draft.calendar.formatSpan(draft.now - from)
      throw new Refusal(
        'advance/limit',
        `${most}, which this work makes in ${reached}. Go less far.`,
      )
    }
    look()
    yield (draft.now - from) / Math.max(1, to - from)
  }
  if (next.value === 'arrived' && untilOutcome) {
    const message = `No work would end in the next ${horizonYears} years. Give someone an order.`
    throw new Refusal('advance/nothing', message)
  }
  // An advance to the next outcome has no hour to head for, so after an answer it only ends this one.
  if (next.value === 'noticed') scheduler.stop(untilOutcome ? null : to, true)
  else if (next.value === 'asking') scheduler.stop(untilOutcome ? draft.now : to)
  else scheduler.stop(null)
}

/** With `entered`, a roll takes the next of the dice that its character has entered beforehand. */
const reply = z.union([z.object({ answer: answerSchema }), z.enum(['app', 'defer', 'entered'])])

export const timeCommands = {
  /** Without `to`, it goes as far as the next outcome. */
  'clock/advance': command(z.object({ to: hour.optional() }), function* (draft, { to }) {
    const from = draft.now
    if (to !== undefined) checkReach(draft, to)
    if (to !== undefined && to < from) throw invalid({ to: 'That is past. Rewind to go back.' })
    if (isWaiting(draft.state) && !draft.options.otherwise) {
      throw new Refusal('advance/waiting', 'Answer or defer the requests on the Desk first.')
    }
    yield* runTo(draft, to ?? from + horizonYears * yearHours(draft), to === undefined)
    return draft.now > from ? `Advance ${draft.calendar.formatSpan(draft.now - from)}` : 'Advance'
  }),

  /** Once nothing else waits, the advance that was stopped goes on, unless `stay` is set. */
  'requests/answer': command(
    z.object({
      answers: z.array(z.object({ key: z.string(), reply })).min(1),
      stay: z.boolean().default(false),
    }),
    function* (draft, { answers, stay }) {
      const requests = openRequests(draft.state)
      const answered = answers.map(({ key, reply: given }, at) => {
        const request = requests.find(({ open }) => open.key === key)
        if (!request) throw new Refusal('request/gone', 'That request is no longer open.')
        if (typeof given === 'object')
          checkAnswer(request.open.request, given.answer, `answers.${at}`)
        return request.order
      })
      const replies = answers.flatMap(({ key, reply: given }): [string, Given][] =>
        given === 'entered' ? [] : [[key, given]],
      )
      const given = new Map([...(draft.options.given ?? []), ...replies])
      draft.options = { ...draft.options, given }
      resolveAnswered(draft, answered)
      const { heading } = draft.state
      if (heading !== null && !stay && !isWaiting(draft.state)) yield* runTo(draft, heading)
      return `Answer ${counted(answers.length, 'request')}`
    },
  ),

  /** Sets the answer to one roll or decision ahead of time; a replay then finds it. */
  'answer/fix': command(
    z.object({
      key: z.string(),
      answer: answerSchema,
      by: z.enum(['player', 'gm']).optional(),
      faces: z.array(z.int()).optional(),
      note: note.optional(),
    }),
    (draft, { key, ...fix }) => {
      const rerolls = draft.state.fixes.get(key)?.rerolls
      draft.emit({ type: 'saved', shelf: 'fixes', record: { id: key, ...fix, rerolls } })
      return 'Set a roll'
    },
  ),

  /** Sets one roll to fresh dice. Undoing and repeating it gives those dice again. */
  'answer/reroll': command(
    z.object({ key: z.string(), dice: z.string(), note: note.optional() }),
    (draft, { key, dice, note: why }) => {
      const { fixes, settings } = draft.state
      const rerolls = (fixes.get(key)?.rerolls ?? 0) + 1
      const rolled = byApp(settings.seed, { kind: 'roll', dice, purpose: '' }, `${key}~${rerolls}`)
      const record = {
        id: key,
        ...rolled,
        by: 'gm',
        rerolls,
        note: why || 'Rolled again.',
      } as const
      draft.emit({ type: 'saved', shelf: 'fixes', record })
      return 'Roll again'
    },
  ),

  'action/take': command(actionSchema, (draft, input) => {
    const { title, open } = takeAction(draft, input)
    if (open) throw new Refusal('action/asks', 'It needs a roll or a decision first.')
    return title
  }),
}
