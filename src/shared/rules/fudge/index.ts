import type { RuleSet } from '../../engine/api/rule-set'
import { drawOnBias } from './bias'
import { cast } from './casting'
import { enchant } from './enchant'
import { glossary } from './glossary'
import { followCharacter, liftBars } from './item'
import { overcomeLock } from './lock'
import { recordItem, recordSingleUse } from './record'
import { rulings } from './rulings'
import { glance, scores, sheet } from './sheet'
import { singleUseActivities } from './single-use'
import { recharge, useTalisman } from './talisman'
import { drinkPotion, readRune } from './use-up'

export const fudge: RuleSet = {
  id: 'fudge',
  name: 'Fudge',
  summary: 'Magic items built power by power, over months of daily rolls.',
  credit:
    'After “Item Crafting - Creating magical items in Fudge” (fudgefountain.blogspot.com, 2020). Unofficial, and unaffiliated with its author or Fudge’s publisher.',
  sheet,
  scores,
  glance,
  dice: ['4dF'],
  rulings,
  glossary,
  followCharacter,
  settle: liftBars,
  activities: [
    enchant,
    recharge,
    ...singleUseActivities,
    useTalisman,
    readRune,
    drinkPotion,
    cast,
    drawOnBias,
    overcomeLock,
    recordItem,
    recordSingleUse,
  ],
}
