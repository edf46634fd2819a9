import { groupBy, omit } from 'es-toolkit'
import type { Character, Condition } from '../../../campaign/character'
import type { Effect } from '../../../campaign/step'
import { roll, type Procedure } from '../../../dice/procedure'
import type { Context } from '../../../engine/api/activity'
import { nameKey } from '../../../words'
import { sheetOf, slotsOf } from '../sheet'
import { harm } from '../health'
import { dosesInWords, type Reaction } from './miscibility'
import { doseLabel, type Dose } from './potions'

const potionId = 'knave/potion'

/** The doses that wear off at one hour share a condition. A permanent one has no data, and mixes with nothing. */
function temporaryPotionsOn({ conditions }: Character): Condition[] {
  return conditions.filter(({ id, data }) => id.startsWith(potionId) && data)
}

export function dosesAtWork(character: Character): Dose[] {
  return temporaryPotionsOn(character).flatMap(({ data, until }) =>
    (data as Dose[]).map((dose) => ({ ...dose, until: until ?? undefined })),
  )
}

/**
 * What the doses that are left do to the one who swallowed them. An effect that the mixing made
 * has no end of its own, and wears off at `latest`.
 */
export function* takeEffect(
  { doses, blast }: Pick<Reaction, 'doses' | 'blast'>,
  latest: number,
  { character, now }: Context,
): Procedure<Effect[]> {
  const effects: Effect[] = temporaryPotionsOn(character).map(({ id }) => ({
    type: 'cure',
    condition: id,
  }))
  if (blast || doses.some(({ poison }) => poison === 'lethal')) {
    effects.push(...harm(character, sheetOf(character).hp + slotsOf(character)))
  } else if (doses.some(({ poison }) => poison)) {
    effects.push(...harm(character, yield* roll('1d6', 'Poison damage', { detail: true })))
  }
  const wholesome = doses.filter(({ poison }) => !poison)
  for (const dose of wholesome.filter(({ permanent }) => permanent)) {
    const condition = {
      id: `${potionId} ${nameKey(dose.effect)}`,
      label: doseLabel(dose),
      until: null,
    }
    effects.push({ type: 'afflict', condition })
  }
  const passing = wholesome.filter(({ permanent, until = latest }) => !permanent && until > now)
  for (const [at, group] of Object.values(
    groupBy(passing, ({ until = latest }) => `until ${until}`),
  ).entries()) {
    const condition = {
      id: `${potionId}#${at + 1}`,
      label: `Potion: ${dosesInWords(group)}`,
      until: group[0]?.until ?? latest,
      quiet: true,
      data: group.map((dose) => omit(dose, ['until'])),
    }
    effects.push({ type: 'afflict', condition })
  }
  return effects
}
