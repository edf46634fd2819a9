import { sortBy } from 'es-toolkit'
import { idOf } from '../../../campaign/catalogue'
import type { Character, Lore } from '../../../campaign/character'
import { amountOf, goodName } from '../../../campaign/good'
import type { Id } from '../../../campaign/id'
import { exact } from '../../../campaign/lot'
import type { Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import type { Context } from '../../../engine/api/activity'
import { sameJson } from '../../../json'
import { listed, nameKey, sameName } from '../../../words'

export const crafts = {
  spell: 'Spell',
  potion: 'Potion',
  scroll: 'Scroll',
  enchantment: 'Enchantment',
  item: 'Mundane item',
} as const

export type Craft = keyof typeof crafts

export type Ingredient = { good: string; quantity: number }

export interface Recipe {
  craft: Craft
  /** The potion or item that it makes, or the item that an enchantment goes on. */
  good?: string
  /** The spell or enchantment, if it is for one. */
  subject: string
  /** Only a scroll's recipe has a level. It covers the lower levels too. */
  level?: number
  ingredients: readonly Ingredient[]
  blessing?: string
}

const group = 'Recipes'

/** What a recipe's lore keeps besides its goods. */
type RecipeData = { craft: Craft; subject: string; level: number; blessing: string }

/** Order and how a quantity is split over rows make no difference. */
function totalsOf(state: Campaign, ingredients: readonly Ingredient[]): Record<Id, number> {
  const totals: Record<Id, number> = {}
  for (const { good, quantity } of ingredients) {
    const id = idOf(state, 'goods', good)
    totals[id] = exact((totals[id] ?? 0) + quantity)
  }
  return totals
}

function loreFor({ state, character }: Context, recipe: Recipe): Lore[] {
  const good = recipe.good && idOf(state, 'goods', recipe.good)
  return character.lore.filter((lore) => {
    if (lore.group !== group || lore.good !== good) return false
    const { craft, subject, blessing } = lore.data as RecipeData
    const isSame =
      craft === recipe.craft &&
      sameName(subject, recipe.subject) &&
      sameName(blessing, recipe.blessing ?? '')
    return isSame && sameJson(lore.goods ?? {}, totalsOf(state, recipe.ingredients))
  })
}

export function masteredBy({ lore }: Character, wanted: Craft): Recipe[] {
  return lore.flatMap(({ group: own, good, goods = {}, data }) => {
    if (own !== group || (data as RecipeData).craft !== wanted) return []
    const ingredients = Object.entries(goods).map(([id, quantity]) => ({ good: id, quantity }))
    return { ...(data as RecipeData), good, ingredients }
  })
}

export function knowsRecipe(context: Context, recipe: Recipe): boolean {
  return loreFor(context, recipe).some(
    ({ data }) => (data as RecipeData).level >= (recipe.level ?? 0),
  )
}

/** Names what a recipe makes, such as "Sleep", "Potion of Healing" or "Sword with Flame". */
export function madeBy(
  state: Campaign,
  { good, subject }: Pick<Recipe, 'good' | 'subject'>,
): string {
  return [good && goodName(state, good), subject].filter(Boolean).join(' with ')
}

export function recipeInWords(
  { group: own, good, goods = {}, data }: Omit<Lore, 'id' | 'label'>,
  state: Campaign,
): Partial<Lore> {
  if (own !== group) return {}
  const { craft, subject, level, blessing } = data as RecipeData
  const amounts = Object.entries(goods).map(([id, quantity]) => amountOf(state, id, quantity))
  if (blessing) amounts.push(`the blessing of ${blessing}`)
  return {
    label: `${madeBy(state, { good, subject })} (${crafts[craft].toLowerCase()}${level ? `, up to level ${level}` : ''})`,
    detail: `From ${listed(amounts) || 'bought materials'}.`,
  }
}

export function learnRecipe(context: Context, recipe: Recipe): Effect {
  const { state } = context
  const { craft, good, subject, level = 0, blessing = '' } = recipe
  const goods = totalsOf(state, recipe.ingredients)
  const data: RecipeData = { craft, subject, level, blessing }
  const about = { group, ...(good && { good }), goods, data }
  const made = [good && idOf(state, 'goods', good), nameKey(subject), nameKey(blessing)]
  const id =
    loreFor(context, recipe)[0]?.id ??
    `knave/recipe ${craft} ${JSON.stringify([...made, ...sortBy(Object.entries(goods), [([key]) => key])])}`
  return { type: 'learn', lore: { id, label: recipeInWords(about, state).label ?? '', ...about } }
}
