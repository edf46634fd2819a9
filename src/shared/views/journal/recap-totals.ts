import { partition, sortBy } from 'es-toolkit'
import { changeInWords } from '../../campaign/change-words'
import { netChanges, type Change } from '../../campaign/changes'
import { amountOf, goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import type { StockKind } from '../../campaign/lot'
import { fromJournal } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import { nameOf, type Campaign } from '../../campaign/state'
import type { RecapTotal } from '../../formats/recap/recap'
import { groupsOf } from '../../groups'
import type { Reader } from '../reader'

type Movement = Extract<Change, { type: 'stock' | 'money' }>

function isMovement(change: Change): change is Movement {
  return change.type === 'stock' || change.type === 'money'
}

function sizeOf(movement: Movement): number {
  return movement.type === 'stock' ? movement.by : movement.amount
}

/** A long list is folded, so it begins with money and the kinds that a player would miss most. */
const kindsListedFirst: readonly (StockKind | undefined)[] = [
  'item',
  'spellbook',
  'formula',
  'scroll',
  'potion',
  'valuables',
]

function listRankOf(state: Campaign, movement: Movement): number {
  if (movement.type === 'money') return -1
  const place = kindsListedFirst.indexOf(goodOf(state, movement.good)?.kind)
  return place < 0 ? kindsListedFirst.length : place
}

/** It has no sign, since "+1 Sword" would read as a sword with a bonus. */
function amountIn(state: Campaign, movement: Movement): string {
  if (movement.type === 'stock') return amountOf(state, movement.good, Math.abs(movement.by))
  const { currency } = state.settings
  return formatMoney(currency, Math.abs(fromJournal(currency, movement)))
}

/** What the gains and the losses of a holder are called, in a section about a character or the party. */
type Labels = (holder: string, whose: 'own' | 'other' | 'party') => [string, string]

const asItHappened: Labels = (holder, whose) => {
  if (whose === 'own') return ['Gained', 'Spent or lost']
  return whose === 'other'
    ? [`To ${holder}`, `From ${holder}`]
    : [`Into ${holder}`, `Out of ${holder}`]
}

export const asCorrected: Labels = (holder, whose) =>
  whose === 'own' ? ['Add', 'Take off'] : [`Add to ${holder}`, `Take from ${holder}`]

/** What each holder gained and lost, net. The character whom it is about comes first. */
export function movementTotals(
  state: Campaign,
  changes: readonly Change[],
  about: Id | null,
  labels = asItHappened,
): RecapTotal[] {
  const net = netChanges(state, changes.filter(isMovement)).filter(isMovement)
  const inOrder = sortBy(net, [(one) => listRankOf(state, one), (one) => -Math.abs(sizeOf(one))])
  const byHolder = groupsOf(inOrder, ({ holder }) => holder)
  return sortBy(byHolder, [([first]) => Number(first.holder !== about)]).flatMap((own) => {
    const [{ holder }] = own
    const whose = holder === about ? 'own' : about === null ? 'party' : 'other'
    const [gained, lost] = labels(nameOf(state, holder), whose)
    const [losses, gains] = partition(own, (one) => sizeOf(one) < 0)
    return [
      { label: gained, items: gains.map((one) => amountIn(state, one)) },
      { label: lost, items: losses.map((one) => amountIn(state, one)) },
    ].filter(({ items }) => items.length > 0)
  })
}

/** Fatigue and wounds mend with no line of their own, so a recap that reaches today ends on today's number. */
function asOfToday({ state, rulebook }: Reader, change: Change): Change {
  const character = state.characters.get(change.holder)
  if (change.type !== 'sheet' || !character) return change
  const [key = ''] =
    Object.entries(rulebook.ruleSet(character.ruleSet).sheet).find(
      ([, field]) => field.kind === 'number' && field.label === change.label,
    ) ?? []
  const today = character.sheet[key]
  return typeof today === 'number' ? { ...change, to: today } : change
}

/** The numbers that changed on each sheet, net. */
export function sheetTotals(
  reader: Reader,
  changes: readonly Change[],
  about: Id | null,
  reachesToday: boolean,
): RecapTotal[] {
  const { state } = reader
  const numbers = changes
    .filter(({ type }) => type === 'sheet' || type === 'score')
    .map((change) => (reachesToday ? asOfToday(reader, change) : change))
  return groupsOf(netChanges(state, numbers), ({ holder }) => holder).map((own) => {
    const [{ holder }] = own
    return {
      label: holder === about ? 'Sheet' : `${nameOf(state, holder)}’s sheet`,
      items: own.map((change) => changeInWords(state, change)),
    }
  })
}

/** The change that takes another back, if it is a number. */
export function reversed(change: Change): Change[] {
  switch (change.type) {
    case 'stock':
    case 'score':
      return [{ ...change, by: -change.by }]
    case 'money':
      return [{ ...change, amount: -change.amount }]
    case 'sheet':
      return [{ ...change, from: change.to, to: change.from }]
    default:
      return []
  }
}
