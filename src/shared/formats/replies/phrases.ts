import * as english from './english'
import { isDoing, isFlourish } from './flourishes'
import type { Mention, Vocabulary } from './vocabulary'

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

function blank(): Phrase {
  return {
    doers: [],
    verbs: [],
    asides: [],
    numbers: [],
    strange: { before: 0, within: 0, after: 0 },
  }
}

export function hasWork({ verbs, thing, option, numbers, makes }: Phrase): boolean {
  return verbs.length > 0 || !!thing || option !== undefined || numbers.length > 0 || !!makes
}

/** "Nice shield" and "Ann bashes the shield" order none, though "a nice shield" does. */
function isColour(phrase: Phrase, words: string[], at: number, vocabulary: Vocabulary): boolean {
  const [word = '', next = ''] = words.slice(at)
  if (phrase.thing) return !/[^s]s$/.test(word)
  const isBegun = hasWork(phrase) || !!phrase.hasArticle || !!phrase.wants
  const object = at + (/^(?:the|an?|his|her|my)$/.test(next) ? 2 : 1)
  return isBegun || isDoing(word) || !vocabulary.mentionAt(words, object)
}

/** Sorts a clause's words. A second verb, count or character after a thing begins a new phrase. */
export function phrasesIn(clause: string, vocabulary: Vocabulary): Phrase[] {
  const words = vocabulary.respelt(clause.match(/\d+[:./-]\d+|[\p{L}\d%]+/gu) ?? [])
  const phrases = [blank()]
  let phrase = phrases[0] as Phrase
  let aside = ''
  let thingEnd = -1
  const begin = (): void => {
    const { isAnothers, isNegated, isReport, strange } = phrase
    phrases.push((phrase = { ...blank(), isAnothers, isNegated, isReport }))
    phrase.strange.before = strange.before + strange.after
    aside = ''
  }
  const thingAfter = (at: number): boolean =>
    words.some(
      (_, place) => place > at && place < at + 4 && vocabulary.mentionAt(words, place)?.isTelling,
    )

  for (let at = 0; at < words.length; at++) {
    const [before = '', word = '', next = ''] = [words[at - 1], words[at], words[at + 1]]
    // A subject ends the opening words of "for my downtime I will brew".
    if (/^i(?:ll|m|d)?$/.test(word) && !hasWork(phrase)) aside = ''
    const person = vocabulary.personCalled(word)
    const activities = vocabulary.activitiesCalled(word)
    const mention = vocabulary.mentionAt(words, at)
    const isMaking = english.makingWords.has(word)
    const isVerb =
      (activities.length > 0 || isMaking) &&
      (!mention ||
        (mention.length === 1 &&
          words[at - 2] !== 'as' &&
          (!mention.isWhole || thingAfter(at) || (isMaking && /^(?:an?|\d+)$/.test(next)))))

    if (person === undefined && (aside ? aside === 'by' : !hasWork(phrase)))
      phrase.hasStranger ||= vocabulary.isStranger(words, at)
    // In "Ann shields her eyes", a thing's name is a verb.
    const isActing =
      mention?.length === 1 &&
      !isVerb &&
      word.endsWith('s') &&
      !!vocabulary.personCalled(before) &&
      (/^(?:an?|the|his|her|my|their|up)$/.test(next) || (!mention.isWhole && /^\d/.test(next)))
    if (isActing) phrase.strange.before++
    else if (person !== undefined) {
      const isObject =
        !!aside || /^(?:to|like|as)$/.test(before) || (before === 'on' && hasWork(phrase))
      // "Two potions to Ann" hands them over.
      if (before === 'to' && phrase.thing && phrase.verbs.length === 0) phrase.strange.after++
      if (before === 'for' && !hasWork(phrase)) aside = ''
      if (
        person === null &&
        before === 'with' &&
        phrase.doers.length + Number(/^(?:i|ill|s?he)$/.test(words[0] ?? '')) > 0
      )
        aside = ''
      else if (person === null && !(isObject && hasWork(phrase))) phrase.isAnothers = true
      else if (person === null) phrase.forWhom ??= aside === 'for' ? null : undefined
      else if (isObject) phrase.forWhom = person
      else {
        if (hasWork(phrase) && phrase.doers.length > 0 && !phrase.doers.includes(person)) begin()
        if (!phrase.doers.includes(person)) phrase.doers.push(person)
      }
    } else if (word === 'option' && /^\d+$/.test(next)) {
      if (phrase.option !== undefined) begin()
      if (!aside) phrase.option = Number(words[++at])
    } else if (/^\d+$/.test(word)) {
      if (phrase.thing && !aside && thingAfter(at)) begin()
      if (before === 'thats' && vocabulary.mentionAt(words, at + 1)) phrase.strange.before++
      // "5 months" is no option.
      if (!hasWork(phrase) && /^(?:hour|month|year)s?$/.test(next)) phrase.strange.before++
      if (!aside || (!phrase.thing && phrase.verbs.length > 0 && thingAfter(at)))
        phrase.numbers.push(Number(word))
      // "From 2 planks" counts what is used, but "for 3" may count anything.
      else if (!vocabulary.mentionAt(words, at + 1)) phrase.strange.within++
    } else if (isVerb) {
      const isNamed = phrase.verbs.length > 0 || phrase.makes
      // "Harvest moss to brew potions" orders only the harvest.
      if (before === 'to' && isNamed && phrase.thing) break
      if (aside && (isNamed || phrase.thing)) continue
      if (aside && before !== 'to' && !/^(?:in|at)$/.test(aside)) phrase.strange.before++
      // "In the wrong trade" is no order to work at one.
      if (aside && words[at - 2] === 'the' && !vocabulary.isPlain(before)) phrase.strange.before++
      if (phrase.thing && isNamed && thingAfter(at)) begin()
      aside = ''
      if (/^(?:an?|my)$/.test(before) && (phrase.wants || /^(?:at|in)$/.test(words[at - 2] ?? '')))
        phrase.strange.before++
      if (/\b(?:out of|away from)(?: the)?$/.test(words.slice(0, at).join(' ')))
        phrase.strange.before++
      // "At work" and "that's mine" hold no verb.
      if (
        (/^(?:at|thats|its|of)$/.test(before) && /^(?:work|mine)$/.test(word)) ||
        /\boff to work$/.test(clause)
      )
        phrase.strange.before++
      phrase.isReport ||= /[^e]ed$/.test(word) && !phrase.thing
      phrase.makes ||= isMaking
      if (activities.length > 0) phrase.verbs[/^work/.test(word) ? 'push' : 'unshift'](activities)
    } else if (mention) {
      const isObject =
        !phrase.thing &&
        (phrase.verbs.length > 0 || /^(?:at|in)$/.test(aside)) &&
        !/^(?:with|us)/.test(aside)
      if (aside && !isObject) phrase.asides.push(mention)
      else if (phrase.thing && phrase.verbs.length > 0 && phrase.numbers.length === 0) {
        phrase.asides.push(mention)
        phrase.besides ??= mention
      } else {
        // "Silver bell" is neither a silver ring nor a bronze bell.
        const isMixed = !!phrase.thing && !phrase.thing.isWhole && at === thingEnd
        phrase.strange.within += Number(isMixed)
        if (phrase.thing) begin()
        phrase.strange.within += Number(isMixed)
        thingEnd = at + mention.length
        phrase.thing = mention
        phrase.makes ||= mention.isTitle
        phrase.strange.within += phrase.strange.after
        phrase.strange.after = 0
        aside = ''
      }
      at += mention.length - 1
    } else if (word === 'into' && (phrase.thing ?? phrase.verbs[0])) {
      Object.assign(phrase, {
        ...blank(),
        doers: phrase.doers,
        isAnothers: phrase.isAnothers,
        isNegated: phrase.isNegated,
        makes: true,
      })
      aside = ''
    } else if (word === 'into') continue
    else if (english.asides.has(word)) aside = word
    else if (english.negations.has(word)) phrase.isNegated = true
    else if (english.pastWords.has(word) || /^(?:have|has|got)$/.test(word))
      phrase.isReport ||= !aside && !(/^(?:have|has)$/.test(word) && vocabulary.personCalled(next))
    // A sentence about a thing, such as "fire oil is dear", orders none.
    else if (/^(?:is|are)$/.test(word) && hasWork(phrase) && !aside) phrase.strange.after++
    else if (english.wanting.has(word)) phrase.wants = true
    else if (
      /^an?$/.test(word) &&
      /\b(?:thats|this is|that is)$/.test(words.slice(0, at).join(' '))
    )
      phrase.strange.before++
    else if (/^an?$/.test(word)) phrase.hasArticle ||= !phrase.thing
    else if (
      (aside === 'for' || (aside && phrase.verbs.length === 0)) &&
      !phrase.thing &&
      !english.fillers.has(word)
    )
      phrase.hasOtherAim = true
    // What follows in "busk to pay for it" is a reason.
    else if (before === 'to' && hasWork(phrase) && !english.fillers.has(word)) aside = before
    // The GM is asked about a qualifier that comes after the work.
    else if (english.qualifiers.has(word) && hasWork(phrase)) continue
    else if (aside || english.fillers.has(word) || vocabulary.isBland(word)) continue
    else if (isFlourish(word) && isColour(phrase, words, at, vocabulary)) continue
    else if (english.classWords.has(word.replace(/s$/, ''))) continue
    else if (!hasWork(phrase) && !phrase.wants) phrase.strange.before++
    else phrase.strange[phrase.thing && before === 'of' ? 'within' : 'after']++
  }
  return phrases
}
