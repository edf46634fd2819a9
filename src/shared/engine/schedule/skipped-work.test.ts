import { range } from 'es-toolkit'
import { describe, expect, test, vi } from 'vitest'
import { orderIn, rollsIn, spanIn } from '../../campaign/events'
import { finish } from '../../finish'
import { randomCampaign, tryMove } from '../../rules/testing/random-campaign'
import { activity, type Context, type Plan } from '../api/activity'
import { Draft, unattended } from '../draft'
import { assessPlan, planFor } from '../orders/assess'
import { Rulebook } from '../rulebook'
import { forgeFounding, forgeRules } from '../testing/forge'
import { Table } from '../testing/table'
import { Scheduler } from './scheduler'

/** A table with Ann at it, in a game whose casting has these notes in its plan. */
function tableWith(notes: (context: Context) => Pick<Plan, 'facts' | 'warnings'>): Table {
  const [forge, house] = forgeRules.ruleSets
  const cast = forge.activities[0]
  const worded = activity({
    ...cast,
    plan: (input, context) => ({ ...cast.plan(input, context), ...notes(context) }),
  })
  const table = new Table(forgeFounding, new Rulebook([{ ...forge, activities: [worded] }, house]))
  table.add('Ann', 'forge')
  return table
}

test('only a quote asks for a plan’s facts and warnings', () => {
  const facts = vi.fn(() => [{ label: 'Pitch', value: 'High' }])
  const warnings = vi.fn(() => ['It is loud.'])
  const table = tableWith(() => ({ facts, warnings }))
  table.room('forge')
  table.order('Ann', 'forge/cast', {}, { repeat: { kind: 'for-good' } })
  expect(table.advance({ days: 5 }).length).toBeGreaterThan(3)
  expect([facts.mock.calls, warnings.mock.calls]).toEqual([[], []])
  expect(table.quote('Ann', 'forge/cast')).toMatchObject({
    facts: [{ label: 'Pitch', value: 'High' }],
    warnings: ['It is loud.'],
  })
})

test('the figures that only a plan’s facts name are offered before its hours', () => {
  const table = tableWith((context) => ({
    facts: () => [{ label: 'Target', value: String(context.figure('target', 'Target', 11)) }],
  }))
  const { figures } = table.quote('Ann', 'forge/cast')
  expect(figures.map(({ label }) => label)).toEqual(['Target', 'Cast: hours'])
})

test('a standing order whose stock was at hand stops when that has run out', () => {
  const table = new Table(forgeFounding, forgeRules)
  table.add('Ann', 'forge')
  table.stock('Ann', 'Flour', 5)
  const bake = {
    name: 'Bake',
    inputs: [{ good: 'Flour', quantity: 1 }],
    outputs: [{ good: 'Loaf', quantity: 1 }],
  }
  table.order('Ann', 'house/free-form', bake, { repeat: { kind: 'for-good' } })
  table.advance({ days: 10 })
  expect([table.has('Ann', 'Flour'), table.has('Ann', 'Loaf')]).toEqual([0, 5])
})

describe.each(range(1, 5))('in random campaign %i', (seed) => {
  function* statesOf(table: Table) {
    for (const move of randomCampaign(() => table.state, seed, 70)) {
      tryMove(table, move)
      if (move.type === 'orders/add') yield table.state
    }
  }

  test('leaving out the checks that are met changes nothing else in an assessment', () => {
    const table = new Table()
    const failed = ({ checks, holds, room, purchases }) => ({
      holds,
      room,
      purchases,
      checks: checks.filter(({ met }) => !met),
    })
    const verdicts = new Set()
    const penniless = { purses: new Map(), holdingsByGood: new Map(), storesByGood: new Map() }
    for (const state of [...statesOf(table)].flatMap((one) => [one, { ...one, ...penniless }])) {
      for (const order of state.orders.values()) {
        const character = state.characters.get(order.character)!
        const plan = planFor(state, table.rulebook, character, order)
        const [all, unmet] = ['all', 'unmet'].map((listing) =>
          failed(assessPlan(state, character, order.terms, plan, listing)),
        )
        expect(unmet).toEqual(all)
        verdicts.add(all.checks.length === 0)
      }
    }
    expect(verdicts).toEqual(new Set([true, false]))
  })

  test('a run that skips the journal has no rolls or spans of work, and ends the same', () => {
    const table = new Table()
    const state = [...statesOf(table)].at(-1)!
    const [full, scratch] = [false, true].map((skipsJournal) => {
      const draft = new Draft(state, table.rulebook, { ...unattended, skipsJournal })
      finish(new Scheduler(draft).running(state.now + 24 * 30))
      const told = draft.events.filter(
        (event) => orderIn(event) && (spanIn(event) || rollsIn(event).length > 0),
      )
      // A sealed result keeps its rolls for the journal.
      const orders = [...draft.state.orders.values()].map((order) => ({
        ...order,
        work: order.work && { ...order.work, sealed: order.work.sealed?.result },
      }))
      return { told, state: { ...draft.state, orders } }
    })
    expect(scratch.state).toEqual(full.state)
    expect(full.told).not.toEqual([])
    expect(scratch.told.filter((event) => event.type !== 'work')).toEqual([])
  })
})
