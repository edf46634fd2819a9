import type { RuleSet } from '../../engine/api/rule-set'
import { counted } from '../../words'
import { artifice } from './artifice'
import { skillRoll } from './skill-roll'
import { recordItem } from './record-item'
import { craft } from './craft'
import { glossary } from './glossary'
import { onLadder } from './ladder'
import { scores, sheet, sheetOf } from './sheet'
import { rulings } from './rulings'

export const fate: RuleSet = {
  id: 'fate',
  name: 'Fate',
  summary: 'Artifice: lasting magic items, made with Craft, time and Fate Points.',
  credit:
    'After a fan article on Artifice for Fate. Unofficial, and not affiliated with Fate’s publisher.',
  sheet,
  scores,
  dice: ['4dF'],
  glance(character) {
    const { craft: rating, fatePoints } = sheetOf(character)
    return `Craft ${onLadder(rating)} · ${counted(fatePoints, 'Fate Point')}`
  },
  rulings,
  glossary,
  activities: [artifice, craft, skillRoll, recordItem],
}
