import { sortBy } from 'es-toolkit'
import { isRecord, list, numberIn, record, text, type JsonRecord } from '../../loose-json'
import { itemFinder, type Actor, type FoundryDocument } from '../foundry/actor'
import { priorityOf } from '../foundry/modes'
import { at, atMost, characterFileLimits, nameOf } from '../values'

/** One thing that an active effect does to the sheet. */
export interface Change {
  /** Where it applies, in the spelling of `currentPath`. */
  path: string
  mode: string
  value: unknown
  source: string
  /** A spell or a condition, which cannot be counted on through days of downtime. */
  isPassing: boolean
}

/** An effect, and the item that it comes from. */
interface Carried {
  effect: JsonRecord
  item?: FoundryDocument
}

/** Before Foundry 14, a mode was its place in this list. */
const NUMBERED_MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override']

/** Version 6 of the system moved the bonuses, and still honours the old paths in effects. */
export function currentPath(path: string): string {
  return path
    .replace(/^(system|data)\./, '')
    .replace(/^bonuses\.abilities\.(\w+)$/, 'rolls.ability.$1.bonus')
    .replace(/^bonuses\.(\w+)\.attack$/, 'rolls.attack.$1.bonus')
    .replace(/^(abilities\.\w+)\.bonuses\.(\w+)$/, '$1.$2.roll.bonus')
    .replace(/^((?:skills|tools)\.\w+)\.bonuses\.check$/, '$1.roll.bonus')
}

function changesIn(effect: JsonRecord): JsonRecord[] {
  return list(at(effect, 'system.changes') ?? effect.changes).map(record)
}

function isInUse({ type, system }: FoundryDocument): boolean {
  const kind = text(at(system, 'type.value') ?? system.consumableType)
  const mustBeEquipped = type !== 'consumable' || ['rod', 'trinket', 'wand'].includes(kind)
  if (mustBeEquipped && system.equipped === false) return false
  // Older files have one number for attunement: 1 is required, and 2 is attuned.
  return system.attunement !== 1 && (system.attunement !== 'required' || system.attuned === true)
}

/** A status on the actor is a condition. On an item's effect, it only shows an icon. */
function runsOut({ effect: { duration, statuses }, item }: Carried): boolean {
  const lengths = ['seconds', 'rounds', 'turns', 'value'].map((unit) => record(duration)[unit])
  return lengths.some((length) => numberIn(length)) || (!item && list(statuses).length > 0)
}

function hasConditions(conditions: unknown): boolean {
  if (isRecord(conditions)) return Object.keys(conditions).length > 0
  return list(conditions).length > 0 || /\w/.test(text(conditions))
}

function signatureOf(effect: JsonRecord): string {
  const changes = changesIn(effect).map(({ key, value }) => `${text(key)}=${text(value)}`)
  return [text(effect.name ?? effect.label), ...changes].join('\n')
}

/** Older versions copy an item's effects onto the actor, and then only the copy counts. */
function effectsOn(actor: Actor): Carried[] {
  const transferred = actor.items.flatMap((item) =>
    item.effects
      .filter(({ transfer, type }) => transfer !== false && type !== 'enchantment')
      .map((effect) => ({ effect, item, signature: signatureOf(effect) })),
  )
  const owners = new Map(transferred.map(({ signature, item }) => [signature, item]))
  const find = itemFinder(actor)
  const own = actor.effects.map((effect) => {
    const signature = signatureOf(effect)
    const origin = find(text(effect.origin).split('.').at(-1))
    return { effect, item: origin ?? owners.get(signature), signature }
  })
  const copied = new Set(own.map(({ signature }) => signature))
  return [...own, ...transferred.filter(({ signature }) => !copied.has(signature))]
}

/** The changes of every effect that is in force, in the order in which they apply. */
export function changesOn(actor: Actor): Change[] {
  const changes = effectsOn(actor).flatMap(({ effect, item }) => {
    if (effect.disabled === true || (item && !isInUse(item))) return []
    const source = item?.name ?? nameOf(effect.name ?? effect.label, 'An effect')
    const isPassing = runsOut({ effect, item }) || hasConditions(at(effect, 'system.conditions'))
    return changesIn(effect).map((change) => {
      const mode = text(change.type, NUMBERED_MODES[numberIn(change.mode) ?? 2])
      return {
        path: currentPath(text(change.key).trim()),
        mode,
        value: change.value,
        source,
        isPassing: isPassing || hasConditions(change.conditions),
        priority: numberIn(change.priority) ?? priorityOf(mode),
      }
    })
  })
  return sortBy(atMost(changes, characterFileLimits.rules, 'effects'), ['priority'])
}
