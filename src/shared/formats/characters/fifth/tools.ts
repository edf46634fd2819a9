import { startCase } from 'es-toolkit'
import { numberIn, record, text } from '../../loose-json'
import { itemsOfType, type FoundryDocument } from '../foundry/actor'
import { at, keyOf, nameOf, namesOf } from '../values'
import { ARTISANS_TOOLS, TOOLS } from './names'
import type { ActorSheet } from './sheet'

/** A tool that the sheet mentions, and the proficiency that it has before effects. */
interface Tool {
  /** Foundry's key, such as "smith". */
  key: string
  multiplier: number
  from: string | null
}

export function toolName(key: string): string {
  return TOOLS.get(key) ?? startCase(key)
}

/** "Smith's Tools, +1" and "Alchemist's Supplies (worn)" are still those tools. */
function toolNamed(name: string): string {
  const key = keyOf(name)
  return [...TOOLS].find(([, tool]) => `-${key}-`.includes(`-${keyOf(tool)}-`))?.[0] ?? key
}

export function toolOfItem({ name, system }: FoundryDocument): string {
  return nameOf(at(system, 'type.baseItem') ?? system.baseItem) || toolNamed(name)
}

/** Versions have kept tool proficiencies in a list, on the actor and on the tools themselves. */
export function toolsOf(sheet: ActorSheet): Tool[] {
  const { actor } = sheet
  const tools = new Map<string, Tool>()
  const add = (key: string, multiplier: number, from: string | null): void => {
    if (key === 'art') for (const tool of ARTISANS_TOOLS.keys()) add(tool, multiplier, from)
    else if (key !== '' && multiplier > (tools.get(key)?.multiplier ?? -1))
      tools.set(key, { key, multiplier, from })
  }
  for (const [key, tool] of Object.entries(record(actor.system.tools)))
    add(nameOf(key), numberIn(record(tool).value) ?? 1, null)
  const listed = record(at(actor.system, 'traits.toolProf'))
  for (const key of namesOf(listed.value)) add(key, 1, null)
  for (const name of namesOf(text(listed.custom).split(';'))) add(toolNamed(name), 1, null)
  for (const { value, source } of sheet.lastingChanges('traits.toolProf.value'))
    add(nameOf(value), 1, source)
  for (const { path } of sheet.changes) add(/^tools\.(\w+)\.value$/.exec(path)?.[1] ?? '', 0, null)
  for (const item of itemsOfType(actor, 'tool'))
    add(toolOfItem(item), numberIn(item.system.proficient) ?? 0, item.name)
  return [...tools.values()]
}
