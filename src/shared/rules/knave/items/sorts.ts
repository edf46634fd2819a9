import { recordCalled } from '../../../campaign/catalogue'
import { goodName, goodOf } from '../../../campaign/good'
import type { Stock } from '../../../campaign/lot'
import type { Campaign } from '../../../campaign/state'
import { field, type NumberField } from '../../../forms/fields'
import type { Json, JsonObject } from '../../../json'
import { traitsOf } from '../traits'
import { wholeGood } from './broken'
import { itemSort, type ItemSort } from './sort-names'

function setByGm(state: Campaign, good: string): ItemSort | undefined {
  const setOn = (one: string): Json | undefined => goodOf(state, one)?.traits?.knave?.form
  return (setOn(good) ?? setOn(wholeGood(state, good))) as ItemSort | undefined
}

/** The sort of item that a good is. A broken one is the sort that it was when whole. */
export function sortOf(state: Campaign, good: string): ItemSort {
  return setByGm(state, good) ?? traitsOf(state, good).form
}

/** The sort that the GM chose in a form, or else the sort that its good is. */
export function sortFor(state: Campaign, chosen: Json | undefined, good: string): ItemSort {
  return chosen === 'by-name' ? sortOf(state, good) : (chosen as ItemSort)
}

/** The good that a form is about: that of its item or, where it has none, the one that it names. */
function goodIn(state: Campaign, { item, name = '' }: JsonObject): string {
  if (item !== undefined) return state.lots.get(String(item))?.good ?? ''
  const typed = String(name)
  return state.goods.has(typed) ? typed : (recordCalled(state, 'goods', typed)?.id ?? typed)
}

/** Its first option says what the good is taken for, so that a wrong guess is seen. */
export const sortField: typeof itemSort = {
  ...itemSort,
  worded({ state }, values) {
    const good = goodIn(state, values)
    if (!good) return {}
    const [, ...sorts] = itemSort.options
    const { label } = sorts.find(({ value }) => value === sortOf(state, good)) ?? {}
    const usual = {
      value: 'by-name',
      label: `${label} (${setByGm(state, good) ? 'as set' : 'guessed'})`,
    }
    const kept = `A choice is kept for every ${goodName(state, wholeGood(state, good))}.`
    return { options: [usual, ...sorts], help: `${itemSort.help} ${kept}` }
  },
}

/** This is the `traitsChosen` of every activity that has a `sortField`. */
export function sortChosen(
  input: JsonObject,
  state: Campaign,
): { good: string; traits: JsonObject } | undefined {
  const { form = 'by-name' } = input
  const good = form !== 'by-name' && goodIn(state, input)
  return good ? { good: wholeGood(state, good), traits: { form } } : undefined
}

/** Has the good that an item becomes keep the item's sort, where its name suggests another. */
export function keepingSort<T extends Pick<Stock, 'good' | 'newGood'>>(
  state: Campaign,
  named: T,
  form: ItemSort,
): T {
  if (sortOf(state, named.good) === form) return named
  return { ...named, newGood: { ...named.newGood, traits: { knave: { form } } } }
}

export const armourBonus: NumberField = field.number({
  label: 'Magic armour bonus',
  help: 'Only the best piece’s bonus counts, and a shield’s.',
  min: 0,
  max: 10,
  default: 0,
  when: ({ state }, values) =>
    ['armour', 'shield'].includes(sortFor(state, values.form, goodIn(state, values))),
})
