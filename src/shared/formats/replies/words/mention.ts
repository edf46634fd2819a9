import * as english from '../language/english'
import { firstFilled } from '../lists'
import { joiners, stemOf, wordsOf } from './stems'

/** The name of a thing or a place. */
export interface Name {
  name: string
  stems: readonly string[]
  /** The stem of its main noun: "potion" in both "Healing potion" and "Potion of Healing". */
  head: string
}

/** A run of words that names a thing, or could name any of several. */
export interface Mention {
  names: string[]
  /** Longer names that hold a whole one, as "+1 Longsword" holds "Longsword". */
  longer: string[]
  length: number
  isWhole: boolean
  /** It has the main noun of the name, or some other word too long to be chance. */
  isTelling: boolean
  /** It is only a word such as "potion". */
  isClass: boolean
  isPlural: boolean
  /** It is an order's whole title, verb and all. */
  isTitle?: boolean
}

export function mentionOfTitle(title: string): Mention {
  return {
    names: [title],
    longer: [],
    length: 1,
    isWhole: true,
    isTelling: true,
    isClass: false,
    isPlural: false,
    isTitle: true,
  }
}

/** The longest run of words from `start` that all belong to one of some names, each of which has the first. */
export function mentionAmong(
  candidates: readonly Name[],
  words: readonly string[],
  start: number,
): Mention {
  let names = candidates
  const used = words.slice(start, start + 1)
  let length = 1
  for (let at = start + 1; at < words.length; at++) {
    const word = words[at] ?? ''
    if (joiners.has(word)) continue
    const narrower = names.filter(({ stems }) => stems.includes(stemOf(word)))
    if (narrower.length === 0 || used.includes(word)) break
    names = narrower
    length = at - start + 1
    used.push(word)
  }
  return mentionOf(names, used, length)
}

function mentionOf(names: readonly Name[], used: readonly string[], length: number): Mention {
  const stems = used.map(stemOf)
  const whole = names.filter((name) => name.stems.every((stem) => stems.includes(stem)))
  const meant = firstFilled(whole, names)
  const isInName = (word: string): boolean => meant.some(({ name }) => wordsOf(name).includes(word))
  return {
    names: meant.map(({ name }) => name),
    longer: names.filter((one) => !meant.includes(one)).map(({ name }) => name),
    length,
    isWhole: whole.length > 0,
    isTelling:
      used.join('').length > 5 || meant.some(({ head }) => stems.some((one) => head.endsWith(one))),
    isClass: length === 1 && english.classWords.has(stems[0] ?? '') && whole.length === 0,
    isPlural: used.some(
      (word) =>
        english.endsInS.test(word) &&
        !isInName(word) &&
        (used.length === 1 || meant.some(({ head }) => head === stemOf(word))),
    ),
  }
}
