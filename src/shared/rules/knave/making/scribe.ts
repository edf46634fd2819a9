import { goodName, namedLot } from '../../../campaign/good'
import type { Effect } from '../../../campaign/step'
import { anyOf } from '../../../campaign/things'
import { rollOn } from '../../../dice/table'
import { lotField } from '../../../forms/campaign-fields'
import { scrollCurses } from '../casting/mishaps'
import { levelRequirement, spellLevel } from '../casting/spell-level'
import { goodWithSpell, scrollOf, spellbookOf, spellIn, withSecret } from '../casting/spells'
import { targetForLevel } from '../checks'
import { traitsOf } from '../traits'
import { lotNeed } from '../lot-need'
import * as common from './fields'
import { ingredientFor, masteredRecipes } from './planning'
import { makingActivity } from './procedure'

export const scribe = makingActivity({
  id: 'knave/scribe',
  label: 'Scribe a scroll',
  summary: 'Copy a spell onto a scroll that anyone can cast. Any failure loses the spellbook.',
  room: 'writing station',
  makes: ['scroll'],
  fields: {
    spellbook: lotField({
      label: 'Spellbook',
      kinds: ['spellbook'],
      empty: 'They have no spellbook.',
    }),
    level: { ...spellLevel, help: 'Up to their INT. The check is against 11 + the level.' },
    ingredients: { ...common.ingredients, label: 'Ingredients for the ink' },
    extraWatch: common.extraWatch,
    blank: common.supplyField('Blank scroll', 'What it is written on. One is used up.'),
    approved: common.approved,
  },

  icon: 'quill',

  recipes: (state) =>
    masteredRecipes(state, 'scroll', ({ subject, level = 1 }) => ({
      spellbook: goodWithSpell(state, 'spellbook', subject) ?? spellbookOf({ label: subject }).good,
      level,
    })),

  ways({ good, name, kind }, { state, ask }) {
    if (name ? !/^scroll of /i.test(name) && kind !== 'scroll' : kind !== 'scroll') return []
    const { spell, level } = name ? traitsOf(state, good) : { spell: '', level: 1 }
    const spellbook = spell
      ? (goodWithSpell(state, 'spellbook', spell) ?? spellbookOf({ label: spell }).good)
      : anyOf('spellbook')
    const ingredients = ingredientFor(
      ask,
      spell,
      `Which ingredient makes the ink for ${spell || 'the scroll'}?`,
    )
    const yields = spell ? undefined : { good, kind: 'scroll' as const, quantity: 1 }
    return [{ input: { spellbook, level, ingredients }, yields }]
  },

  making(input, context) {
    const { character, state } = context
    const book = namedLot(state, input.spellbook)
    const spell = book ? spellIn(state, book) : { label: 'a spell' }
    const name = book?.name ?? 'the spellbook'
    const scroll = scrollOf(spell, input.level)
    const loss: Effect = { type: 'lose', lot: input.spellbook, reason: 'Lost in the scribing' }
    return {
      title: `Scribe ${spell.label}`,
      purpose: `scribe ${spell.label}`,
      done: `Scribed a ${goodName(state, scroll.good)}`,
      recipe: { craft: 'scroll', subject: spell.label, level: input.level },
      supplies: input,
      extraWatch: input.extraWatch,
      approved: input.approved,
      target: targetForLevel(input.level),
      needs: [
        lotNeed(context, input.spellbook, 'The spellbook', true),
        ...common.supplyNeed(input.blank),
      ],
      requirements: [levelRequirement(character, input.level)],
      warnings: () => [`Any failure loses ${name}.`],
      product: (secret) => [{ type: 'gain', stock: withSecret(scroll, secret) }],
      *botch({ margin }) {
        if (margin > -10)
          return { verdict: { detail: `The attempt ruined ${name}.` }, effects: [loss] }
        const { secret } = yield* rollOn(scrollCurses, { secret: true, detail: true })
        const text = `${character.name}’s ${goodName(state, scroll.good)} is cursed. The players are told of a success, but the loss of ${name} may give it away.`
        return { curse: secret, effects: [loss, { type: 'alert', text }] }
      },
    }
  },
})
