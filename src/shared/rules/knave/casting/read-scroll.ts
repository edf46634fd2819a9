import type { Outcome } from '../../../campaign/entry'
import { activity } from '../../../engine/api/activity'
import { withSecretOf } from '../../../engine/api/items'
import { atOnce } from '../../../engine/api/plans'
import { lotField } from '../../../forms/campaign-fields'
import { lotNeed } from '../lot-need'
import { harm } from '../health'
import { scrollCurses, applyMishaps, targetField } from './mishaps'
import { levelOf, spellIn } from './spells'

export const readScroll = activity({
  id: 'knave/read-scroll',
  label: 'Read a scroll',
  summary: 'Anyone can cast it, once, outside the daily limit. A curse shows itself now.',
  atTable: true,
  fields: {
    scroll: lotField({ label: 'Scroll', kinds: ['scroll'], empty: 'They have no scroll.' }),
    target: targetField,
  },

  plan({ scroll }, context) {
    const need = lotNeed(context, scroll, 'A scroll')
    return { ...atOnce(`Read ${need.name}`), needs: [need] }
  },

  *resolve(input, context) {
    const { state, character: caster } = context
    const scroll = context.lot(input.scroll)
    if (!scroll) return { next: 'failed' }
    const level = levelOf(state, scroll)
    const title = `Cast ${spellIn(state, scroll).label} from a scroll, at level ${level}`
    // A curse that has come out still works.
    const truths = [scroll.secret, ...(scroll.revealed ?? []).map(({ text }) => text)].join('\n')
    const curses = scrollCurses.rows
      .map(({ result }) => result)
      .filter(({ secret }) => truths.includes(secret))
    if (curses.length === 0) {
      return { next: 'on', outcome: withSecretOf(scroll, { name: 'Cast', tone: 'success', title }) }
    }
    const target = state.characters.get(input.target)
    const mishaps = curses.map(({ mishap }) => mishap)
    const { lines, effects, damage } = yield* applyMishaps(mishaps, {
      state,
      caster,
      target,
      level,
    })
    // The players learn of the curse that struck, but not of the rest of the secret or of the stack.
    const told: Outcome = {
      name: 'Cursed',
      tone: 'cursed',
      title: `Read a cursed ${scroll.name}`,
      detail: lines.join(' '),
    }
    const isAllTold = curses.some(({ secret }) => secret === scroll.secret)
    return {
      next: 'on',
      outcome: isAllTold ? told : withSecretOf(scroll, told),
      effects: [...effects, ...harm(caster, damage)],
    }
  },
})
