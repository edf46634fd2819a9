import { field } from '../../../forms/fields'
import type { Ability } from '../sheet'

export const itemSort = field.choice({
  label: 'Sort of item',
  help: 'Melee weapons are made with STR, missile weapons with WIS, and all else with INT.',
  default: 'by-name',
  options: [
    { value: 'by-name', label: 'Tell from its name' },
    { value: 'melee', label: 'Melee weapon' },
    { value: 'missile', label: 'Missile weapon' },
    { value: 'armour', label: 'Armour' },
    { value: 'shield', label: 'Shield' },
    { value: 'other', label: 'Ring, tool or other' },
  ],
})

export type ItemSort = Exclude<typeof itemSort.default, 'by-name'>

// The last word decides: a "Sword belt" is no weapon, and a "Longsword" is.
const endings: readonly [ItemSort, RegExp][] = [
  [
    'melee',
    /(sword|blade|dagger|knife|axe|mace|club|spear|pike|lance|halberd|glaive|flail|maul|war.?hammer|morning.?star|cudgel|trident|cutlass|falchion|claymore|katana|saber|rapier|sabre|scimitar|quarterstaff)s?$/i,
  ],
  ['missile', /(bow|sling|arrow|javelin|dart)s?$/i],
  [
    'armour',
    /(armou?r|mail|helm|helmet|gambeson|breastplate|cuirass|hauberk|greave|gauntlet|bracer|brigandine|coif|jerkin|(?:mail|chain) shirt|(?:arm|leg|half|full|field) ?plate)s?$/i,
  ],
  ['shield', /(shield|buckler)s?$/i],
]

export function sortByName(name: string): ItemSort {
  const [thing = ''] = name.split(/ of | ?[(,+]/i)
  return endings.find(([, ending]) => ending.test(thing))?.[0] ?? 'other'
}

export function abilityFor(form: ItemSort): Ability {
  return form === 'melee' ? 'str' : form === 'missile' ? 'wis' : 'int'
}
