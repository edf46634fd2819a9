import { memoize } from 'es-toolkit'
import { stemmer } from 'stemmer'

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

export const stemOf = memoize((word: string): string => {
  if (abilities.includes(word)) return stemmer(word.slice(0, 3))
  return stemmer(
    word
      .replace(/^draft/, 'draught')
      .replace(/^pots?$/, 'potion')
      .replace(/^gray/, 'grey'),
  )
})
