import { formatNumber } from '../../words'
import { readJsonFile } from '../json-file'
import { isRecord, record, type JsonRecord } from '../loose-json'
import { readFifthActor } from './fifth/character'
import { actorOf, type Actor } from './foundry/actor'
import { readRemasterActor } from './remaster/foundry/character'
import { readPathbuilder } from './remaster/pathbuilder/character'
import { fieldsOf } from './remaster/pathbuilder/values'
import type { ImportedCharacter } from './types'
import { at, characterFileLimits, nameOf, refuseFile } from './values'

const HOW = 'Use “Export Data” on a character in Foundry, or “Export JSON” in Pathbuilder.'

const READERS = new Map([
  ['dnd5e', readFifthActor],
  ['pf2e', readRemasterActor],
])

/** Tells the game by the sheet's shape, for a file that does not name it. */
function systemByShape({ system }: Actor): string {
  if (at(system, 'details.keyability') !== undefined || isRecord(system.build)) return 'pf2e'
  // Related games have the same abilities and coins, but not these skills in this form.
  const hasSkills = ['arc', 'slt'].every((key) => at(system, `skills.${key}.value`) !== undefined)
  return isRecord(system.currency) && hasSkills ? 'dnd5e' : ''
}

function readActor(fields: JsonRecord, wrapper: JsonRecord, fileName: string): ImportedCharacter {
  const actor = actorOf(fields, fileName)
  const named = ['_stats.systemId', '_stats.exportSource.systemId', 'flags.exportSource.system']
    .map((path) => nameOf(at(fields, path)))
    .find(Boolean)
  const system = named ?? nameOf(wrapper.systemId)
  const read = READERS.get(system || systemByShape(actor))
  if (system && !read)
    refuseFile(
      `This file is from Foundry’s “${system}” system. Only fifth edition and 2e characters can be read.`,
    )
  if (actor.type !== 'character')
    refuseFile(
      `“${nameOf(fields.name, 'This')}” is not a player character: its type in Foundry is “${nameOf(actor.type)}”.`,
    )
  if (!read) refuseFile('This Foundry character is not from fifth edition or 2e.')
  if (!Array.isArray(fields.items))
    refuseFile('This Foundry character has no list of items, so its class and gear are missing.')
  return read(actor)
}

/**
 * The character in a file from Foundry or Pathbuilder, recognised by content. `fileName` is where
 * older Foundry exports keep the character's id.
 */
export function readCharacterFile(bytes: Uint8Array, fileName = ''): ImportedCharacter {
  const json = readJsonFile(bytes, {
    name: 'A character file',
    megabytes: characterFileLimits.megabytes,
    // An export with stray text before it is a damaged file, and not a foreign one.
    isMeant: (text) => /^[[{]|"(build|system)": ?\{/.test(text),
    refuse: refuseFile,
  })
  if (json === undefined) refuseFile(`This is not a JSON file. ${HOW}`)
  const entries = [json].flat()
  if (entries.length > 1)
    refuseFile(
      `This file is a list of ${formatNumber(entries.length)} entries, not one character. ${HOW}`,
    )
  const file = fieldsOf(entries[0])
  if (file.success === false)
    refuseFile('Pathbuilder marked this export as failed. Export the character again.')
  const build = fieldsOf(file.build ?? file)
  // Other tools have abilities and proficiencies too, so a bare build must show more.
  const isBuild = isRecord(file.build) || ('keyability' in build && 'lores' in build)
  if (isBuild && isRecord(build.abilities) && isRecord(build.proficiencies))
    return readPathbuilder(build)
  if (file.success === true && isRecord(file.build))
    refuseFile('This Pathbuilder file lacks its attributes or its proficiencies. Export it again.')
  const actor = record(file.actor ?? file)
  if (typeof actor.type === 'string' && isRecord(actor.system ?? actor.data))
    return readActor(actor, file, fileName)
  return refuseFile(`This file holds no character from Foundry or Pathbuilder. ${HOW}`)
}
