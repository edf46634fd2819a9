import { maxBy } from 'es-toolkit'
import { netChanges, type Change } from '../../../campaign/changes'
import type { Entry } from '../../../campaign/entry'
import type { Id } from '../../../campaign/id'
import type { Campaign } from '../../../campaign/state'
import { enterByRule } from '../../../engine/references/enter'
import { nameKey } from '../../../words'
import { Conversion } from './conversion'
import type { OldEntry } from './types'

// Format 1 kept an outcome's changes as sentences. Those of stock are taken from its events instead,
// which also say whose it was; only the others are read back from their words.

const number = '(−?[\\d,.]+)'
const sheetChange = new RegExp(`^(.+) ${number} → ${number}$`, 's')
const stockChange = /^[+−][\d,.]+ | → /

function valueOf(text = ''): number {
  return Number(text.replaceAll(',', '').replace('−', '-'))
}

function changeFrom(state: Campaign, about: Id, sentence: string): Change | undefined {
  const other = sentence.includes(': ')
    ? [...state.characters.values()].find(
        ({ id, name }) => id !== about && sentence.startsWith(`${name}: `),
      )
    : undefined
  const [holder, text] = other
    ? [other.id, sentence.slice(other.name.length + 2)]
    : [about, sentence]
  const [, label, from, to] = sheetChange.exec(text) ?? []
  const character = state.characters.get(holder)
  const isCondition = character?.conditions.some((condition) => condition.label === text)
  if (label && !isCondition)
    return { type: 'sheet', holder, label, from: valueOf(from), to: valueOf(to) }
  if (!isCondition && (stockChange.test(text) || text.startsWith('Scores: '))) return undefined
  const lore = character?.lore.find((one) => `${one.group}: ${one.label}` === text)
  if (lore) return { type: 'lore', holder, group: lore.group, label: lore.label }
  const ended = text.replace(/^Ended: /, '')
  return ended === text
    ? { type: 'condition', holder, label: text }
    : { type: 'condition', holder, label: ended, ended: true }
}

/** A house activity ended its detail with its changes to scores: "Rumours +1. INT −2." */
function scoresIn(
  { draft, state }: Conversion,
  holder: Id,
  detail: string,
): { changes: Change[]; rest: string } {
  const changes: Change[] = []
  let rest = detail
  for (let found; (found = /^(.*) ([+−][\d,]+)\.$/s.exec(rest));) {
    const [, words = '', by] = found
    const known = [...state.scores.values()].filter(
      ({ name }) => nameKey(` ${words}`.slice(-name.length - 1)) === nameKey(name),
    )
    const name = maxBy(known, (score) => score.name.length)?.name
    if (name === undefined) break
    changes.unshift({
      type: 'score',
      holder,
      score: enterByRule(draft, 'scores', name),
      by: valueOf(by),
    })
    rest = words.slice(0, -name.length).trimEnd()
  }
  return { changes, rest }
}

/** An entry with its changes as data. `moved` are those of stock and money. */
export function entryFrom(
  conversion: Conversion,
  { changes: sentences = [], ...old }: OldEntry,
  moved: readonly Change[],
): Entry {
  const { state } = conversion
  const entry: Entry = old
  if (old.name === 'Note' && !old.order) entry.isNote = true
  const { character } = old
  let others =
    character === null ? [] : sentences.flatMap((text) => changeFrom(state, character, text) ?? [])
  const isHouse = state.orders.get(old.order ?? '')?.activity.startsWith('house/')
  const scores =
    isHouse && character && old.detail ? scoresIn(conversion, character, old.detail) : undefined
  if (scores?.changes.length) {
    others = [...others.filter(({ type }) => type !== 'sheet'), ...scores.changes]
    entry.detail = scores.rest || undefined
  }
  const changes = netChanges(state, [...moved, ...others])
  if (changes.length > 0) entry.changes = changes
  return entry
}
