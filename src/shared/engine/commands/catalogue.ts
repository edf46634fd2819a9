import { isEqual, omit, omitBy, pick } from 'es-toolkit'
import {
  catalogues,
  firstId,
  nameIn,
  type Catalogue,
  type Catalogued,
} from '../../campaign/catalogue'
import type { Good } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { id, invalid, label, name, note, reference, stockKind, values } from '../../campaign/inputs'
import { existing, nameOf } from '../../campaign/state'
import { asObject } from '../../forms/read'
import { referencesIn } from '../../forms/references'
import { Refusal } from '../../refusal'
import { expecting, z } from '../../schema'
import { Draft } from '../draft'
import { applyToCharacter } from '../orders/character-effects'
import { dropUnfollowedRevisions } from '../orders/designs'
import { replacing, reviseCampaign, reviseCharacter } from '../references/campaign'
import { acceptForm, enterByRule, enterTyped, saveRecord } from '../references/enter'
import { findRecord, rename } from '../references/rename'
import type { Game } from '../rulebook'
import { amountInput, readAmount } from './amounts'
import { command } from './command'

const catalogue = z.enum(Object.keys(catalogues) as [Catalogue])

const keepsDays = z.int(expecting('Enter whole days.')).min(1).max(1_000_000)

const goodDetails = z.object({
  kind: stockKind,
  unit: label,
  description: note,
  effects: z.array(name).max(50, 'Give at most 50 effects.'),
  /** With null, the good keeps for ever. */
  keepsDays: keepsDays.nullable().or(z.literal('by-rules')),
  price: amountInput,
  /** Each rule set's traits are under its id. */
  traits: z.record(z.string(), values),
})

function acceptTraits(draft: Draft, good: Good, given: Record<string, unknown>): Good['traits'] {
  const kind = good.kind ?? 'goods'
  const accepted = Object.entries(given).map(([id, wanted]) => {
    const { traits } = draft.rulebook.ruleSet(id)
    const known = {
      ...traits?.guess(good.firstName ?? good.name),
      ...good.traits?.[id],
      ...asObject(wanted),
    }
    return [id, acceptForm(draft, traits?.fields[kind] ?? {}, known, { prefix: `traits.${id}.` })]
  })
  return { ...good.traits, ...Object.fromEntries(accepted) }
}

/** The good with what the GM changed. What is empty is left out. */
function withDetails(
  draft: Draft,
  good: Good,
  { price, traits, keepsDays: days, ...plain }: Partial<z.output<typeof goodDetails>>,
): Good {
  const changed = { ...good, ...plain }
  if (price !== undefined) changed.price = readAmount(draft.state, price, 'price')
  if (days !== undefined) changed.keepsDays = days === 'by-rules' ? undefined : days
  if (traits) changed.traits = acceptTraits(draft, changed, traits)
  const isEmpty = (value: unknown): boolean =>
    value === undefined || value === '' || value === 0 || isEqual(value, [])
  return omitBy(changed, isEmpty) as Good
}

/** The lots that had their good's old kind take its new one. One that was set apart keeps its own. */
function followKind(draft: Draft, before: Good, { kind }: Good): void {
  if (!kind || kind === before.kind) return
  for (const lot of [...draft.state.lots.values()]) {
    if (lot.good === before.id && lot.kind === before.kind)
      draft.emit({ type: 'stock/details', lot: lot.id, changes: { kind } })
  }
}

/** A character who has both of two scores that are to be merged is left with one, which is their sum. */
function addUpScores(draft: Draft, merged: Id, heir: Id): void {
  const { state } = draft
  for (const { id: who } of [...state.characters.values()]) {
    const valueOf = (score: Id): number | undefined =>
      draft.rulebook.scoresOf(state, draft.character(who)).get(score)
    const by = valueOf(merged)
    if (by === undefined || valueOf(heir) === undefined) continue
    reviseCharacter(draft, draft.character(who), replacing(['scores'], [merged]))
    // A number that the game's own sheet has cannot be taken off it.
    if (valueOf(merged) !== undefined) continue
    applyToCharacter(draft, draft.character(who), { type: 'score', score: heir, by })
  }
}

/** The record with an id, or with a name that the rules give. A kind of room may have only that so far. */
function recordFor(draft: Draft, shelf: Catalogue, idOrName: string): Catalogued {
  const isId = idOrName.startsWith(firstId(shelf, ''))
  return findRecord(draft.state, shelf, isId ? idOrName : enterByRule(draft, shelf, idOrName))
}

/** What keeps a record from being removed, in words, if anything does. */
function useOf({ state, rulebook }: Game, id: Id): string | undefined {
  const lot = [...state.lots.values()].find(({ good }) => good === id)
  if (lot) return `${nameOf(state, lot.holder)} still has some`
  const commission = [...state.commissions.values()].find(({ goods }) =>
    goods.some(({ good }) => good === id),
  )
  if (commission) return `${commission.client} has ordered some`
  const design = [...state.designs.values(), ...state.supersededDesigns.values()].find(
    ({ ruleSet, values: form }) =>
      referencesIn(rulebook.ruleSet(ruleSet).designer?.fields ?? {}, form).some(
        (one) => one.id === id,
      ),
  )
  return design && `The activity ${String(design.values.name)} uses it`
}

export const catalogueCommands = {
  /** `good` is an id, or a name that may be new. Send only what changed. */
  'good/save': command(
    goodDetails.extend({ name }).partial().extend({ good: reference }),
    (draft, { good, name: newName, ...details }) => {
      const id = enterTyped(draft, 'goods', good)
      if (newName !== undefined) rename(draft, 'goods', id, newName)
      const before = existing(draft.state.goods, id)
      const record = withDetails(draft, before, details)
      draft.saveIfChanged('goods', record)
      followKind(draft, before, record)
      return `Save ${record.name}`
    },
  ),

  /** `id` may also be a name that the rules give, such as a kind of room that no room has yet. */
  'catalogue/rename': command(z.object({ catalogue, id: reference, name }), (draft, input) => {
    const id = enterByRule(draft, input.catalogue, recordFor(draft, input.catalogue, input.id).id)
    const was = nameIn(draft.state, input.catalogue, id)
    rename(draft, input.catalogue, id, input.name)
    return `Rename ${was} to ${input.name}`
  }),

  /** All that was one record's, its history included, becomes another's. Either may be a name, as for a rename. */
  'catalogue/merge': command(z.object({ catalogue, id, into: id }), (draft, input) => {
    const { catalogue: shelf } = input
    const merged = recordFor(draft, shelf, input.id)
    const into = enterByRule(draft, shelf, recordFor(draft, shelf, input.into).id)
    const heir = findRecord(draft.state, shelf, into)
    if (merged.id === heir.id) throw invalid({ into: `Choose another ${catalogues[shelf].noun}.` })
    if (shelf === 'scores') addUpScores(draft, merged.id, heir.id)
    // What only the merged record knew, such as a price, is not lost.
    const details = omit(merged, ['firstName', 'removed'])
    saveRecord(draft, shelf, { ...details, ...heir })
    saveRecord(draft, shelf, { ...pick(merged, ['id', 'name', 'firstName']), mergedInto: heir.id })
    reviseCampaign(draft, replacing([shelf], [merged.id], heir.id))
    return `Merge ${merged.name} into ${heir.name}`
  }),

  'catalogue/remove': command(z.object({ catalogue, id }), (draft, input) => {
    const { state } = draft
    const record = findRecord(state, input.catalogue, input.id)
    dropUnfollowedRevisions(draft)
    const use = useOf(draft, record.id)
    if (use)
      throw new Refusal(
        'catalogue/in-use',
        `${record.name} cannot be removed. ${use}. Merge it into another instead.`,
      )
    reviseCampaign(draft, replacing([input.catalogue], [record.id]), `${record.name} was removed`)
    saveRecord(draft, input.catalogue, { ...record, removed: true })
    return `Remove ${record.name}`
  }),
}
