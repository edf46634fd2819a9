// The rules in this folder are from the System Reference Documents 5.2.1 and 5.1, under CC-BY-4.0.
// They are restated and turned into calculations: see docs/notices.md.
import { once } from 'es-toolkit'
import { withDesigns } from '../../activities/designer'
import type { RuleSet } from '../../engine/api/rule-set'
import { signed } from '../../words'
import { characterFile } from './character-file'
import { copySpell } from './copy-spell'
import { craft, healingPotion } from './crafting'
import { economy } from './economy'
import { messenger } from './messenger'
import { craftByValue, profession, recuperate, research, train } from './earlier-edition'
import { glossary } from './glossary'
import { withHints } from './hints'
import { magicItem, magicPotion, scroll } from './magic'
import { rulings } from './rulings'
import { derivedScores, proficiencyBonus, rankIn } from './scores'
import { scores, sheet, sheetOf } from './sheet'
import { tables } from './tables'
import { traits } from './traits'

const game: RuleSet = {
  id: 'fifth',
  name: 'Fifth edition',
  summary: 'Crafting, potions, scrolls and magic items by SRD 5.2.1, or downtime by SRD 5.1.',
  credit:
    'From the System Reference Documents 5.2.1 and 5.1, under CC-BY-4.0. The rules are restated and turned into calculations. Unofficial.',
  sheet,
  scores,
  derivedScores,
  rankIn,
  dice: ['1d20'],
  glance(character) {
    const { level, classes } = sheetOf(character)
    return `${`Level ${level} ${classes}`.trim()} · Proficiency ${signed(proficiencyBonus(level))}`
  },
  rulings,
  glossary,
  economy,
  characterFile,
  traits,
  activities: [],
}

const designed = withDesigns(game, {
  tables,
  designs: {
    craft,
    'healing-potion': healingPotion,
    scroll,
    'magic-item': magicItem,
    'magic-potion': magicPotion,
    'craft-by-value': craftByValue,
    profession,
    recuperate,
    research,
    train,
  },
})

const activities = once(() => [...designed.activities.map(withHints), copySpell, messenger])

export const fifth: RuleSet = {
  ...game,
  designer: designed.designer,
  get activities() {
    return activities()
  },
}
