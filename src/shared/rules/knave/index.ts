import type { RuleSet } from '../../engine/api/rule-set'
import { applyPoison } from './alchemy/apply-poison'
import { mix } from './alchemy/mix'
import { usePotion } from './alchemy/use-potion'
import { cast } from './casting/cast'
import { failureInWords } from './casting/libraries'
import { readScroll } from './casting/read-scroll'
import { research } from './casting/research'
import { glossary } from './glossary'
import { harvest } from './ingredients/harvest'
import { preserve } from './ingredients/preserve'
import { region } from './ingredients/region'
import { settleArmour, wearArmour } from './items/armour'
import { recordItem } from './items/record-item'
import { useItem } from './items/use-item'
import { breakItem } from './items/break-item'
import { brew } from './making/brew'
import { craft, repair } from './making/craft'
import { enchant, repairMagic } from './making/enchant'
import { recipeInWords } from './making/recipes'
import { recordRecipe } from './making/record-recipe'
import { scribe } from './making/scribe'
import { spellcraft } from './making/spellcraft'
import { dig } from './mining/dig'
import { mine } from './mining/mine'
import { recordVein } from './mining/record-vein'
import { ruleTables } from './rule-tables'
import { rulings, rulingsOf } from './rulings'
import { glance, scores, sheet } from './sheet'
import { forTheLiving, settleDeath } from './health'
import { traits } from './traits'
import { wordTables } from './word-tables'

export const knave: RuleSet = {
  id: 'knave',
  name: 'Knave 2e',
  summary: 'Research, spellcraft, scrolls, alchemy, enchanting, harvesting, mining and crafting.',
  credit:
    'After a fan article on magic and crafting for Ben Milton’s Knave 2e, which builds on the Knavelands blog. Unofficial, and not affiliated with the publisher.',
  sheet,
  scores,
  dice: ['1d20'],
  glance,
  settle: (context) => [...settleDeath(context), ...settleArmour(context)],
  rulings,
  glossary,
  traits,
  loreInWords: (lore, state) => ({ ...recipeInWords(lore, state), ...failureInWords(lore, state) }),
  activities: [
    research,
    spellcraft,
    scribe,
    brew,
    enchant,
    craft,
    harvest,
    preserve,
    dig,
    repair,
    repairMagic,
    ...[cast, readScroll, usePotion, mix, applyPoison, useItem].map(forTheLiving),
    wearArmour,
    breakItem,
    recordRecipe,
    recordItem,
    recordVein,
  ],
  rooms: ['laboratory', 'workshop', 'writing station', 'cauldron'],
  places: [region, mine],
  tables: ruleTables,
  wordTables,
  keepsDays: (kind, state) => (kind === 'ingredient' && rulingsOf(state).freshDays) || undefined,
}
