import type { Character } from '../../../campaign/character'
import type { Id } from '../../../campaign/id'
import type { Need } from '../../../campaign/step'
import type { Context, Requirement } from '../../../engine/api/activity'
import { goodField, lotField, needsOf, stockField } from '../../../forms/campaign-fields'
import { field, type TextField } from '../../../forms/fields'
import { listed, sameName } from '../../../words'
import { lotNeed } from '../lot-need'
import { sheetOf } from '../sheet'
import type { Ingredient } from './recipes'

export const ingredients = stockField({
  label: 'Ingredients',
  help: 'Rare things that suit the effect. They are lost whatever the result.',
  add: 'Add ingredient',
  opensBlank: true,
  kinds: ['ingredient', 'mineral', 'goods'],
})

export const extraWatch = field.toggle({
  label: 'Take a second watch',
  help: 'Four more hours for +5. It is skipped when a recipe makes the check needless.',
})

export const approved = field.toggle({
  label: 'Approved by the GM',
  seldom: true,
  help: 'Turn it off to hold the work until you have judged the effect and its ingredients.',
  default: true,
})

export const duration = field.text({ label: 'Duration', placeholder: 'One turn' })

export const effect = field.text({ label: 'Effect', help: 'What it does, in the game’s numbers.' })

export const career = field.text({
  label: 'Career it calls for',
  help: 'Left empty, any career that the character has will do.',
  suggest: ({ character }) => (character ? sheetOf(character).careers : []),
})

/** KNV-7: These fields hold what may stand in for ingredients in spellcraft and enchanting. */
export const substitutes = {
  premade: field.list({
    label: 'Magic to break down',
    seldom: true,
    help: 'A similar potion, item or spell can be an ingredient. Any number of them add one watch.',
    add: 'Add potion, item or spell',
    of: { lot: lotField({ label: 'Magic', kinds: ['potion', 'item', 'spellbook', 'scroll'] }) },
  }),
  blessing: field.text({
    label: 'Patron’s blessing',
    seldom: true,
    help: 'Name a patron whose domain fits. The blessing serves as an ingredient, in no extra time.',
  }),
}

export interface Supplies {
  ingredients: readonly Ingredient[]
  premade?: readonly { lot: Id }[]
  blessing?: string
}

/** All the stock that goes in, as a recipe lists it. */
export function ingredientsOf(
  { ingredients: rows, premade = [] }: Supplies,
  context: Context,
): Ingredient[] {
  const brokenDown = premade.map(({ lot }) => ({ good: context.lot(lot)?.good ?? '', quantity: 1 }))
  return [...rows, ...brokenDown].filter(({ good }) => good)
}

export function supplyNeeds(
  { ingredients: rows, premade = [] }: Supplies,
  context: Context,
): Need[] {
  return [
    ...needsOf('ingredient', rows),
    ...premade.map(({ lot }, at) => lotNeed(context, lot, `Magic to break down (${at + 1})`)),
  ]
}

export function careerRequirement(character: Character, wanted: string): Requirement {
  const { careers } = sheetOf(character)
  return {
    id: 'career',
    label: `${wanted ? `The ${wanted} career` : 'A fitting career'} (has ${listed(careers) || 'none'})`,
    met: careers.some((own) => !wanted || sameName(own, wanted)),
    fix: 'Add the career to the sheet, or give the work to someone who has it.',
    isOnSheet: true,
  }
}

/** One unit of a good, such as a blank book. Left empty, none is needed. */
export function supplyField(label: string, help: string): TextField {
  return goodField({
    label,
    help,
    default: label,
    seldom: true,
    kinds: ['goods', 'book', 'scroll'],
  })
}

export function supplyNeed(good: string, keep = false): Need[] {
  return good ? [{ key: 'supply', good, quantity: 1, keep }] : []
}

export function ingredientRequirement(supplies: Supplies): Requirement {
  return {
    id: 'ingredients',
    label: 'At least one ingredient',
    met:
      supplies.ingredients.some(({ good }) => good) ||
      !!supplies.premade?.length ||
      !!supplies.blessing,
    fix: 'Add an ingredient.',
  }
}
