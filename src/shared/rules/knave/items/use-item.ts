import type { NamedLot } from '../../../campaign/good'
import type { Lot, Power } from '../../../campaign/lot'
import type { Effect } from '../../../campaign/step'
import { countersOf, type Counter } from '../../../campaign/stock-words'
import { certain } from '../../../dice/procedure'
import { activity } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { lotField } from '../../../forms/campaign-fields'
import { field, type Scope } from '../../../forms/fields'
import type { JsonObject } from '../../../json'
import { lotNeed } from '../lot-need'
import { wholeRequirement } from './broken'

/** A curse falls on whoever uses the item, in secret until the GM reveals it. */
export function cursesFrom({ id, name, secret, revealed = [] }: NamedLot): Effect[] {
  const afflictions = (text: string, isSecret: boolean): Effect[] =>
    text
      .split('\n')
      .filter((line) => /^cursed\b/i.test(line))
      .map((label) => ({
        type: 'afflict',
        condition: {
          id: `knave/curse ${id} ${label}`,
          label,
          detail: `From ${name}.`,
          until: null,
          secret: isSecret,
          lot: id,
        },
      }))
  return [
    ...revealed.flatMap(({ text }) => afflictions(text, false)),
    ...afflictions(secret ?? '', true),
  ]
}

function powersIn({ state }: Scope, { item }: JsonObject): readonly Power[] {
  return state.lots.get(String(item))?.magic?.powers ?? []
}

/** The uses of the power at one place. Another game's item may have only charges that all share. */
function counterFor(lot: Lot | undefined, place: number): Counter | undefined {
  const counters = countersOf(lot?.magic)
  return (
    counters.find(({ power }) => power === place) ??
    counters.find(({ power }) => power === undefined)
  )
}

export const useItem = activity({
  id: 'knave/use-item',
  label: 'Use a magic item',
  summary: 'Spend a use of one of its powers. A curse on it falls on the user, in secret.',
  atTable: true,
  fields: {
    item: lotField({ label: 'Item', kinds: ['item'], empty: 'They have no magic item.' }),
    power: field.pick({
      label: 'Power',
      when: (scope, values) => powersIn(scope, values).length > 1,
      options: (scope, values) =>
        powersIn(scope, values).map(({ label, charges }, place) => ({
          value: String(place),
          label: charges ? `${label} (${charges.left} of ${charges.most} left)` : label,
        })),
    }),
  },

  plan({ item, power }, context) {
    const lot = context.lot(item)
    const need = lotNeed(context, item, 'The item', true)
    const isChosen = power !== '' || (lot?.magic?.powers.length ?? 0) < 2
    const counter = isChosen ? counterFor(lot, Number(power)) : undefined
    const requirements = wholeRequirement(context.state, lot)
    if (counter) {
      const label = `A use left (has ${counter.left} of ${counter.most})`
      requirements.push({ id: 'uses', label, met: counter.left > 0, fix: 'Repair it.' })
    }
    return { ...atOnce(`Use ${need.name}`), needs: [need], requirements }
  },

  resolve({ item, power }, context) {
    const lot = context.lot(item)
    if (!lot) return certain({ next: 'failed' })
    const used = lot.magic?.powers[Number(power)]
    const counter = counterFor(lot, Number(power))
    const detail = [used?.label, used?.detail].filter(Boolean).join(': ')
    const effects = cursesFrom(lot)
    const told = { name: 'Used', tone: 'neutral', title: `Used ${lot.name}`, detail } as const
    const title = `${told.title}, and bears its curse`
    const truth = { name: 'Cursed', tone: 'cursed', title, detail: lot.secret } as const
    const isHidden = effects.some((one) => one.type === 'afflict' && one.condition.secret)
    if (counter)
      effects.push({ type: 'charge', lot: lot.id, power: counter.power, left: counter.left - 1 })
    return certain({
      next: 'on',
      outcome: isHidden ? { ...told, truth } : told,
      effects,
    })
  },
})
