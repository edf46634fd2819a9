import { text } from '../../loose-json'
import { derived, leftOut } from '../derived'
import type { Actor } from '../foundry/actor'
import { workOut } from '../foundry/formula'
import { applyMode } from '../foundry/modes'
import type { Derived, Term } from '../types'
import { at } from '../values'
import { changesOn, currentPath, type Change } from './effects'

/** What an actor stores, with its active effects folded in. */
export class ActorSheet {
  /** The numbers that formulas may refer to, added as they are worked out. */
  readonly known = new Map<string, number>()
  readonly changes: Change[]

  constructor(readonly actor: Actor) {
    this.changes = changesOn(actor)
  }

  lastingChanges(path: string): Change[] {
    return this.changes.filter((change) => change.path === path && !change.isPassing)
  }

  private passingDoubts(path: string, what: string): string[] {
    return this.changes
      .filter((change) => change.path === path && change.isPassing)
      .map(({ source }) => `“${source}” changes ${what} only at times, and is left out.`)
  }

  workOut(formula: unknown): number | undefined {
    return workOut(formula, (path) => this.known.get(path))
  }

  /** A stored number, and a term for each effect that changes it. */
  number(path: string, stored: Term, what: string): Derived {
    const terms = [stored]
    const doubts = this.passingDoubts(path, what)
    let now = stored.value
    for (const { mode, value, source } of this.lastingChanges(path)) {
      const next = applyMode(now, mode, this.workOut(value))
      if (next === undefined) doubts.push(leftOut(source, what))
      else if (next !== now) terms.push({ label: source, value: next - now })
      now = next ?? now
    }
    return derived(terms, doubts)
  }

  /** A bonus field holds a formula, to which effects add their own. `oldPath` is its older place. */
  bonus(oldPath: string, label: string, what: string): Derived {
    const path = currentPath(oldPath)
    const stored = text(at(this.actor.system, path), text(at(this.actor.system, oldPath)))
    const storedChange = { mode: 'add', value: stored, source: label }
    const doubts = this.passingDoubts(path, what)
    let terms: Term[] = []
    for (const { mode, value, source } of [storedChange, ...this.lastingChanges(path)]) {
      if (mode === 'override') terms = []
      if (text(value) === '') continue
      const now = derived(terms).value
      // Importers write a plain bonus with the custom mode.
      const next = applyMode(now, mode === 'custom' ? 'add' : mode, this.workOut(value))
      if (next === undefined) doubts.push(leftOut(source, what))
      else if (next !== now) terms.push({ label: source, value: Math.floor(next - now) })
    }
    return derived(terms, doubts)
  }

  /** Whether a special trait, such as Jack of All Trades, is on. */
  hasFlag(flag: string): boolean {
    const last = this.lastingChanges(`flags.dnd5e.${flag}`).at(-1)
    const value = last ? last.value : at(this.actor.flags, `dnd5e.${flag}`)
    return ![undefined, null, false, 0, '', '0', 'false'].includes(value as string)
  }
}
