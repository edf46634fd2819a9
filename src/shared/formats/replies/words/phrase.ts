import type { Mention } from './mention'

/** What one clause says of one piece of work, word by word. */
export interface Phrase {
  /** The player's own characters who are to do it, and one that it is only said to be for: null if another's. */
  doers: string[]
  forWhom?: string | null
  /** Somebody else is to do it. */
  isAnothers?: boolean
  /** It may be the work of somebody with no name, such as "Ann's friend". */
  hasStranger?: boolean
  /** The activities that its verbs may mean, the most telling first. */
  verbs: (readonly string[])[]
  /** Its verbs as they were written. */
  verbWords: string[]
  /** It has a word such as "make". */
  makes?: boolean
  wants?: boolean
  thing?: Mention
  /** Things that say where, or with what. */
  asides: Mention[]
  /** A second thing, with no word to say what it has to do with the first. */
  besides?: Mention
  option?: number
  numbers: number[]
  hasArticle?: boolean
  /** It is for something that the campaign does not know, as in "research for my thesis". */
  hasOtherAim?: boolean
  isNegated?: boolean
  /** It tells of the past, or of what somebody has. */
  isReport?: boolean
  /** Words that were not understood: before the work is named, within its name, and after it. */
  strange: { before: number; within: number; after: number }
}

export function blankPhrase(): Phrase {
  return {
    doers: [],
    verbs: [],
    verbWords: [],
    asides: [],
    numbers: [],
    strange: { before: 0, within: 0, after: 0 },
  }
}

export function hasWork({ verbs, thing, option, numbers, makes }: Phrase): boolean {
  return verbs.length > 0 || !!thing || option !== undefined || numbers.length > 0 || !!makes
}

/** Whether a phrase has a verb or a thing, and so names its work in words and not by number. */
export const hasName = ({ thing, verbs }: Phrase): boolean => !!thing || verbs.length > 0

export const hasVerb = ({ verbs, makes }: Phrase): boolean => verbs.length > 0 || !!makes

/** How many of a phrase's words were not understood. */
export const strangeCount = ({ strange }: Phrase): number =>
  strange.before + strange.within + strange.after

/** Whether words that were not understood stand before the work's name or after it. */
export const isAmidStrange = ({ strange }: Phrase): boolean => strange.before + strange.after > 0
