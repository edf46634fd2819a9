import type { Character } from '../../campaign/character'
import type { RuleSet } from '../../engine/api/rule-set'
import { formatNumber } from '../../words'
import { iqOf, movementOf } from './afflictions'
import { backlashTable } from './backlash'
import { cast } from './casting'
import { deEnchant } from './de-enchant'
import { enchant } from './enchanting/enchant'
import { glossary } from './glossary'
import { settleHealth } from './health'
import { recordAffliction, recordItem } from './records'
import { relearn, settleForgotten } from './relearn'
import { rest } from './rest'
import { rulingFields } from './rulings'
import { ruleSetId, scores, sheetFields, sheetOf, strengthLeft } from './sheet'
import { useItem } from './use-item'

function glance(character: Character): string {
  const { st, dx, iq, ma, xp } = sheetOf(character)
  const score = (name: string, now: number, full: number): string =>
    `${name} ${formatNumber(now)}${now === full ? '' : ` of ${full}`}`
  const movement = movementOf(character)
  return [
    score('ST', strengthLeft(character), st),
    `DX ${dx}`,
    score('IQ', iqOf(character), iq),
    ...(movement === ma ? [] : [score('MA', movement, ma)]),
    `${formatNumber(xp)} XP`,
  ].join(' · ')
}

export const tft: RuleSet = {
  id: ruleSetId,
  name: 'The Fantasy Trip',
  summary: 'Enchanting with stored ST, always-on items and limits; casting with backlash.',
  credit:
    'House rules from “Enchantment for The Fantasy Trip” (Musings from Myriangia) and “Magic Backlash in TFT” (The Space Gamer). The Fantasy Trip is a trademark of Steve Jackson Games; Athanor is unofficial and unaffiliated.',
  sheet: sheetFields,
  scores,
  glance,
  dice: ['3d6'],
  rulings: rulingFields,
  glossary,
  activities: [enchant, cast, useItem, rest, deEnchant, relearn, recordItem, recordAffliction],
  tables: [backlashTable],
  settle: (context, ended) => [
    ...settleHealth(context, ended),
    ...settleForgotten(context.character),
  ],
}
