// Foundry's 2e items change a sheet through "rule elements": small records on each feat or item.
import { camelCase, sortBy } from 'es-toolkit'
import { isRecord, list, numberIn, record, text, type JsonRecord } from '../../../loose-json'
import type { Actor, FoundryDocument } from '../../foundry/actor'
import { workOut } from '../../foundry/formula'
import { priorityOf } from '../../foundry/modes'
import { at, atMost, characterFileLimits, keyOf, unwrapped } from '../../values'
import { isEquipped, lacksInvestment, PHYSICAL_TYPES } from './equipment'
import { conditionWords, Facts, statementsOf } from './predicates'
import { longKey } from '../skills'

export interface Rule {
  item: FoundryDocument
  fields: JsonRecord
  /** Why it is not in force now, such as "when held or worn", or null if it is. */
  dormant: string | null
}

export function slugOf({ name, system }: FoundryDocument): string {
  return text(system.slug, keyOf(name))
}

function rulesIn({ system }: FoundryDocument): JsonRecord[] {
  return list(system.rules).map(record)
}

export function choiceSetsOf(item: FoundryDocument): JsonRecord[] {
  return rulesIn(item).filter(({ key }) => key === 'ChoiceSet')
}

function dormancyOf(
  item: FoundryDocument,
  { requiresEquipped, requiresInvestment }: JsonRecord,
): string | null {
  if (item.type === 'effect' || item.type === 'condition') return 'while it lasts'
  if (!PHYSICAL_TYPES.includes(item.type) || requiresEquipped === false) return null
  if (requiresInvestment !== false && lacksInvestment(item)) return 'when invested'
  return isEquipped(item) ? null : 'when held or worn'
}

/** One spelling for the many that versions have used: "actor.system.skills.cra.rank" and so on. */
export function sheetPath(path: string): string {
  return path
    .replace(/^actor[.|]/, '')
    .replace(/^(system|data)\./, '')
    .replace(/^flags\.pf2e\./, 'flags.system.')
    .replace(/^details\.level\.value$/, 'level')
    .replace(/(?<=^skills\.)\w+/, longKey)
}

function selectionAt(item: FoundryDocument, path: string): unknown {
  const [, flag, rest] = /^flags\.\w+\.rulesSelections\.([\w-]+)(?:\.(.+))?$/.exec(path) ?? []
  if (flag === undefined) return undefined
  const choice = choiceSetsOf(item).find(
    (rule) => camelCase(text(rule.flag, slugOf(item))) === camelCase(flag),
  )
  const selection = choice?.selection ?? at(item.flags, `pf2e.rulesSelections.${flag}`)
  return rest === undefined ? selection : at(selection, rest)
}

/** A character's rules, and the facts and numbers that they are worked out from. */
export class Rules {
  readonly facts = new Facts()
  /** By `sheetPath`: the level, attribute modifiers, skill ranks and the numbers that rules set. */
  readonly numbers = new Map<string, number>()
  private readonly all: Rule[]

  constructor(actor: Actor, level: number) {
    const all = actor.items.flatMap((item) =>
      atMost(rulesIn(item), characterFileLimits.checks, 'rules on one item')
        .filter(({ ignored }) => ignored !== true)
        .map((fields) => ({ item, fields, dormant: dormancyOf(item, fields) })),
    )
    this.all = sortBy(atMost(all, characterFileLimits.rules, 'rules'), [
      ({ fields }) => numberIn(fields.priority) ?? priorityOf(text(fields.mode)),
    ])
    this.numbers.set('level', level)
    this.facts.add(`self:level:${level}`)
    for (const item of actor.items) {
      const category = text(item.system.category ?? unwrapped(item.system.featType))
      const type = item.type === 'feat' && category.endsWith('feature') ? 'feature' : item.type
      if (type === 'effect' || type === 'condition') continue
      for (const prefix of ['', 'self:']) this.facts.add(`${prefix}${type}:${slugOf(item)}`)
    }
    for (const { fields } of this.ofKind('ChoiceSet'))
      if (fields.rollOption) this.facts.add(`${text(fields.rollOption)}:${text(fields.selection)}`)
    for (const rule of this.ofKind('RollOption'))
      if (!rule.fields.toggleable && rule.fields.value === undefined && this.holds(rule) === 'yes')
        this.facts.add(this.filled(rule, rule.fields.option))
  }

  ofKind(kind: string): Rule[] {
    return this.all.filter(({ fields }) => fields.key === kind)
  }

  /** Text with the player's choices put in. A placeholder that cannot be filled stays. */
  filled({ item }: Rule, written: unknown): string {
    return text(written)
      .slice(0, 1000)
      .replace(/\{(item|actor)\|([^{}]+)\}/g, (whole, owner: string, path: string) =>
        text(owner === 'item' ? selectionAt(item, path) : this.numbers.get(sheetPath(path)), whole),
      )
  }

  holds(rule: Rule): 'yes' | 'at times' | 'no' {
    const statements = statementsOf(rule.fields.predicate)
    const holds = this.facts.holds(statements, (part) => this.filled(rule, part))
    return holds === 'yes' && rule.dormant ? 'at times' : holds
  }

  /** When a rule that holds at times does so. */
  when(rule: Rule): string {
    const fill = (part: string): string => this.filled(rule, part)
    const open = statementsOf(rule.fields.predicate).filter(
      (statement) => this.facts.holds([statement], fill) !== 'yes',
    )
    const condition = open.length > 0 ? `for ${conditionWords(open, fill)}` : null
    return [condition, rule.dormant].filter(Boolean).join(', ').slice(0, characterFileLimits.name)
  }

  private lookUp({ item }: Rule, path: string): number | undefined {
    const [, own] = /^item[.|](?:system\.|data\.)?(.+)$/.exec(path) ?? []
    if (own === undefined) return this.numbers.get(sheetPath(path))
    return numberIn(selectionAt(item, own) ?? unwrapped(at(item.system, own)))
  }

  /** A rule's value is a number, a formula, or brackets that pick one of those by level or rank. */
  valueOf(rule: Rule): number | undefined {
    let { value } = rule.fields
    if (isRecord(value)) {
      const by = this.lookUp(rule, text(value.field, 'actor|level'))
      if (by === undefined || !Array.isArray(value.brackets)) return undefined
      const bracket = value.brackets
        .map(record)
        .find(({ start, end }) => by >= (numberIn(start) ?? 0) && by <= (numberIn(end) ?? by))
      value = bracket?.value ?? 0
    }
    return workOut(this.filled(rule, value), (path) => this.lookUp(rule, path))
  }
}
