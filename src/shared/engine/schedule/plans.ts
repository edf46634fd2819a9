import type { Character } from '../../campaign/character'
import { totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { ActiveOrder, Order, Work } from '../../campaign/order'
import { find, type Campaign } from '../../campaign/state'
import type { Plan } from '../api/activity'
import { assessPlan, planFor, unmetOngoingRules, type Assessment } from '../orders/assess'
import type { Prerequisite } from '../orders/prerequisites'
import { hasRoom } from '../orders/rooms'
import type { Rulebook } from '../rulebook'
import { isShortOf } from '../stock/holds'
import { allotMoney } from '../stock/purses'
import { Reused } from './reads'

/** What is remembered of one order. It is dropped when the order's input or terms change. */
interface Kept {
  input: Order['input']
  terms: Order['terms']
  plan: Reused<Plan>
  /** An assessment that needed no stock, money, room or helper. It holds for as long as its plan does. */
  byPlanAlone?: Assessment
  /** The checks that it failed with a plan, the last time that it could not begin. */
  blocked?: { plan: Plan; checks: Prerequisite[] }
  /** The ongoing rules of the step that was last under way. They outlast an attempt if the next is alike. */
  running?: Pick<Work, 'steps' | 'step' | 'revision'> & { unmet: Reused<readonly Prerequisite[]> }
}

/** Spares one advance from asking the rules again about an order for which nothing has changed. */
export class PlanCache {
  private readonly kept = new Map<Id, Kept>()

  constructor(
    private readonly state: Campaign,
    private readonly rulebook: Rulebook,
  ) {}

  /** Unlike a quote's assessment, this one leaves out the rules, stock and money that are in order. */
  assess(order: Order, character: Character): Assessment {
    const kept = this.keptFor(order)
    const plan = kept.plan.value
    if (kept.byPlanAlone?.plan === plan) return kept.byPlanAlone
    const assessment = assessPlan(this.state, character, order.terms, plan, 'unmet')
    const { holds, checks } = assessment
    // Stock or money that is at hand has no check here, and shows only in the holds.
    if (holds.length === 0 && checks.every(({ cause }) => cause === 'rule'))
      kept.byPlanAlone = assessment
    return assessment
  }

  /** The rules that an attempt under way no longer meets. */
  unmetRulesOf(order: ActiveOrder): readonly Prerequisite[] {
    const { state, rulebook } = this
    const { steps, step, revision } = order.work
    const kept = this.keptFor(order)
    let { running } = kept
    if (running?.steps !== steps || running.step !== step || running.revision !== revision) {
      const reused = new Reused(state, (seen) => unmetOngoingRules(seen, rulebook, order))
      running = kept.running = { steps, step, revision, unmet: reused }
    }
    return running.unmet.value
  }

  noteBlocked(order: Order, plan: Plan, checks: Prerequisite[]): void {
    // These terms can excuse what a plan asks for.
    if (order.terms.overrides || order.terms.headStart || order.terms.buy) return
    this.keptFor(order).blocked = { plan, checks }
  }

  /**
   * If the order is surely still blocked, the checks that it failed when that was noted. Whether it
   * may begin is always for `assess` to say.
   */
  stillBlocked(order: Order): Prerequisite[] | undefined {
    const kept = this.keptFor(order)
    const { blocked } = kept
    if (blocked && kept.plan.isStill(blocked.plan) && this.surelyLacks(order, blocked.plan))
      return blocked.checks
    kept.blocked = undefined
    return undefined
  }

  /** Has these orders checked afresh the next time. */
  forgetBlocked(orders: readonly Id[]): void {
    for (const id of orders) {
      const kept = this.kept.get(id)
      if (kept) kept.blocked = undefined
    }
  }

  private keptFor(order: Order): Kept {
    const { id, input, terms, character } = order
    let kept = this.kept.get(id)
    if (kept?.input !== input || kept.terms !== terms) {
      const plan = new Reused(this.state, (seen) =>
        planFor(seen, this.rulebook, find(seen.characters, character, 'character'), order),
      )
      // Every field is set at once, so that all these records have one shape and stay quick to read.
      kept = { input, terms, plan, byPlanAlone: undefined, blocked: undefined, running: undefined }
      this.kept.set(id, kept)
    }
    return kept
  }

  /** A quick test that an order still lacks something. If it is false, the order may still be blocked. */
  private surelyLacks(
    { character, terms }: Order,
    { requirements = [], room, needs = [], cost = 0 }: Plan,
  ): boolean {
    return (
      requirements.some(({ met }) => !met) ||
      needs.some((need) => isShortOf(this.state, character, need)) ||
      (cost > 0 && totalOf(allotMoney(this.state, character, cost)) < cost) ||
      !hasRoom(this.state, character, terms, room ?? null)
    )
  }
}
