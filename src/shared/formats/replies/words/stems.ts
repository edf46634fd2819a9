import { stemmer } from 'stemmer'
import { rememberedForText } from '../../../remembered'
import { synonyms } from '../language/english'

/** Text in lower case, with no accents or apostrophes. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|['’`]/gu, '')
    .toLowerCase()
}

export const joiners = new Set(['of', 'the', 'a', 'an'])

/** The words of a name that tell it from others. */
export function wordsOf(name: string): string[] {
  return (plain(name).match(/[\p{L}\d]+/gu) ?? []).filter((word) => !joiners.has(word))
}

/** The abilities that most games shorten. */
export const abilities = 'strength dexterity constitution intelligence wisdom charisma'.split(' ')

/** Some games shorten them to two letters. */
const shortAbilities = new Map([
  ['st', 'str'],
  ['dx', 'dex'],
  ['iq', 'int'],
])

export const stemOf = rememberedForText((word: string): string => {
  const ability = abilities.includes(word) ? word.slice(0, 3) : shortAbilities.get(word)
  if (ability) return stemmer(ability)
  return stemmer(
    word
      .replace(/^draft/, 'draught')
      .replace(/^pots?$/, 'potion')
      .replace(/^gray/, 'grey'),
  )
})

export const isAbility = (name: string): boolean =>
  abilities.some((one) => stemOf(one) === stemOf(plain(name)))

/** Other words for a verb, in whichever form it is given. */
export const synonymsOf = (verb: string): string[] =>
  Object.entries(synonyms).flatMap(([word, others]) =>
    stemOf(word) === stemOf(verb) ? others.split(' ') : [],
  )
