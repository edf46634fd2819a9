import * as english from '../language/english'
import { isDoing, isFlourish } from '../language/flourishes'
import type { Mention } from './mention'
import { blankPhrase, hasName, hasVerb, hasWork, type Phrase } from './phrase'
import type { Vocabulary } from './vocabulary'

/** Sorts the words of a clause into phrases, from left to right. */
class PhraseReader {
  readonly phrases = [blankPhrase()]
  private readonly words: string[]
  private at = 0
  /** The word, such as "with" or "for", that began the aside which is being read. */
  private aside = ''
  /** The place just after the last thing that was named. */
  private thingEnd = -1

  constructor(
    private readonly clause: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.words = vocabulary.respelt(clause.match(/\d+[:./-]\d+|[\p{L}\d%]+/gu) ?? [])
    for (; this.at < this.words.length; this.at++) this.takeWord()
  }

  private get phrase(): Phrase {
    return this.phrases.at(-1) as Phrase
  }

  /** The word that stands some places after the one being read, or before it. */
  private word(offset = 0): string {
    return this.words[this.at + offset] ?? ''
  }

  private mention(offset = 0): Mention | undefined {
    return this.vocabulary.mentionAt(this.words, this.at + offset)
  }

  private get isThingAhead(): boolean {
    return [1, 2, 3].some((offset) => this.mention(offset)?.isTelling)
  }

  /** Whether the three words before this one end in a pattern. */
  private follows(pattern: RegExp): boolean {
    return pattern.test(this.words.slice(Math.max(0, this.at - 3), this.at).join(' '))
  }

  private beginPhrase(): void {
    const { isAnothers, isNegated, isReport, strange } = this.phrase
    this.phrases.push({ ...blankPhrase(), isAnothers, isNegated, isReport })
    this.phrase.strange.before = strange.before + strange.after
    this.aside = ''
  }

  private takeWord(): void {
    const { phrase, vocabulary } = this
    const word = this.word()
    // A subject ends the opening words of "for my downtime I will brew".
    if (/^i(?:ll|m|d)?$/.test(word) && !hasWork(phrase)) this.aside = ''
    const person = vocabulary.personCalled(word)
    const mention = this.mention()
    const isVerb = this.isVerb(mention)
    const mayBeDoer = this.aside ? this.aside === 'by' : !hasWork(phrase)
    if (person === undefined && mayBeDoer)
      phrase.hasStranger ||= vocabulary.isStranger(this.words, this.at)

    if (mention && !isVerb && this.isGesture(mention)) phrase.strange.before++
    else if (person !== undefined) this.takePerson(person)
    else if (word === 'option' && /^\d+$/.test(this.word(1))) this.takeOption()
    else if (/^\d+$/.test(word)) this.takeNumber()
    else if (isVerb) this.takeVerb()
    else if (mention) this.takeMention(mention)
    else if (!this.takeGrammar()) this.takeOther()
  }

  /** A word such as "hammer" may name an activity or a thing. */
  private isVerb(mention: Mention | undefined): boolean {
    const isMaking = english.makingWords.has(this.word())
    if (!isMaking && !this.vocabulary.isActivity(this.word())) return false
    if (!mention) return true
    if (mention.length > 1 || this.word(-2) === 'as') return false
    const hasObject = isMaking && /^(?:an?|some|\d+)$/.test(this.word(1))
    return !mention.isWhole || this.isThingAhead || hasObject
  }

  /** In "Ann shields her eyes", a thing's name is a verb. */
  private isGesture({ length, isWhole }: Mention): boolean {
    const next = this.word(1)
    const hasObject = english.objectOpening.test(next) || (!isWhole && /^\d/.test(next))
    const hasSubject = !!this.vocabulary.personCalled(this.word(-1))
    return length === 1 && this.word().endsWith('s') && hasSubject && hasObject
  }

  /** `person` is the id of one of the player's characters, or null for anybody else. */
  private takePerson(person: string | null): void {
    const { phrase } = this
    const before = this.word(-1)
    const isObject =
      !!this.aside || /^(?:to|like|as)$/.test(before) || (before === 'on' && hasWork(phrase))
    // "Two potions to Ann" hands them over.
    if (before === 'to' && phrase.thing && phrase.verbs.length === 0) phrase.strange.after++
    if (before === 'for' && !hasWork(phrase)) this.aside = ''
    if (person === null) this.takeOtherPerson(isObject)
    else if (isObject) phrase.forWhom = person
    else if (!phrase.doers.includes(person)) {
      if (hasWork(phrase) && phrase.doers.length > 0) this.beginPhrase()
      this.phrase.doers.push(person)
    }
  }

  private takeOtherPerson(isObject: boolean): void {
    const { phrase } = this
    const hasSubject = phrase.doers.length > 0 || /^(?:i|ill|s?he)$/.test(this.words[0] ?? '')
    if (this.word(-1) === 'with' && hasSubject) this.aside = ''
    else if (!isObject || !hasWork(phrase)) phrase.isAnothers = true
    else if (this.aside === 'for') phrase.forWhom ??= null
  }

  private takeOption(): void {
    if (this.phrase.option !== undefined) this.beginPhrase()
    if (!this.aside) this.phrase.option = Number(this.words[++this.at])
  }

  private takeNumber(): void {
    if (this.phrase.thing && !this.aside && this.isThingAhead) this.beginPhrase()
    const { phrase } = this
    if (this.word(-1) === 'thats' && this.mention(1)) phrase.strange.before++
    // "5 months" is no option.
    if (!hasWork(phrase) && /^(?:hour|month|year)s?$/.test(this.word(1))) phrase.strange.before++
    const countsObject = !phrase.thing && phrase.verbs.length > 0 && this.isThingAhead
    if (!this.aside || countsObject) phrase.numbers.push(Number(this.word()))
    // "From 2 planks" counts what is used, but "for 3" may count anything.
    else if (!this.mention(1)) phrase.strange.within++
  }

  private takeVerb(): void {
    const word = this.word()
    const { thing } = this.phrase
    const isSecond = hasVerb(this.phrase)
    // "Harvest moss to brew potions" orders only the harvest.
    if (this.word(-1) === 'to' && isSecond && thing) return void (this.at = this.words.length)
    if (this.aside && (isSecond || thing)) return
    if (thing && isSecond && this.isThingAhead) this.beginPhrase()
    const { phrase } = this
    phrase.strange.before += this.signsOfNoun().filter(Boolean).length
    this.aside = ''
    phrase.isReport ||= english.pastTense.test(word) && !phrase.thing
    phrase.makes ||= english.makingWords.has(word)
    const activities = this.vocabulary.activitiesCalled(word)
    if (activities.length === 0) return
    phrase.verbWords.push(word)
    // "Work" tells less than any other verb.
    if (word.startsWith('work')) phrase.verbs.push(activities)
    else phrase.verbs.unshift(activities)
  }

  /** The signs that a word for work is a noun here, and orders nothing. */
  private signsOfNoun(): boolean[] {
    const { aside, phrase } = this
    const [earlier, before] = [this.word(-2), this.word(-1)]
    const isPlace = (word: string): boolean => word === 'at' || word === 'in'
    return [
      // "About the party"
      !!aside && before !== 'to' && !isPlace(aside),
      // "In the wrong trade"
      !!aside && earlier === 'the' && !this.vocabulary.isPlain(before),
      // "I need a drink", "at a party"
      /^(?:an?|my)$/.test(before) && (!!phrase.wants || isPlace(earlier)),
      this.follows(/\b(?:out of|away from)(?: the)?$/),
      // "At work", "that's mine"
      /^(?:at|thats|its|of) (?:work|mine)$/.test(`${before} ${this.word()}`) ||
        /\boff to work$/.test(this.clause),
    ]
  }

  private takeMention(mention: Mention): void {
    const { phrase, aside } = this
    const awaitsThing = !phrase.thing && (phrase.verbs.length > 0 || /^(?:at|in)$/.test(aside))
    const isObject = awaitsThing && !/^(?:with|us)/.test(aside)
    if (aside && !isObject) phrase.asides.push(mention)
    else if (phrase.thing && phrase.verbs.length > 0 && phrase.numbers.length === 0) {
      phrase.asides.push(mention)
      phrase.besides ??= mention
    } else this.takeThing(mention)
    this.at += mention.length - 1
  }

  private takeThing(mention: Mention): void {
    const earlier = this.phrase
    if (earlier.thing) this.beginPhrase()
    const { phrase } = this
    // "Silver bell" is neither a silver ring nor a bronze bell.
    if (earlier.thing && !earlier.thing.isWhole && this.at === this.thingEnd)
      for (const { strange } of [earlier, phrase]) strange.within++
    this.thingEnd = this.at + mention.length
    phrase.thing = mention
    phrase.makes ||= mention.isTitle
    phrase.strange.within += phrase.strange.after
    phrase.strange.after = 0
    this.aside = ''
  }

  /** In "turn the moss into potions", only what follows "into" is made. Retraining makes nothing. */
  private takeInto(): void {
    const { phrase } = this
    if (!hasName(phrase)) return
    const activities = phrase.verbs.flat()
    if (activities.length > 0 && !activities.some((one) => this.vocabulary.makesThings(one)))
      return void (this.aside = 'into')
    Object.assign(phrase, blankPhrase(), { doers: phrase.doers, makes: true, thing: undefined })
    this.aside = ''
  }

  /** Takes a word that shapes the phrase, such as "not" or "with", and says whether it was one. */
  private takeGrammar(): boolean {
    const { phrase, aside } = this
    const word = this.word()
    if (word === 'into') this.takeInto()
    else if (english.asides.has(word)) this.aside = word
    else if (english.negations.has(word)) phrase.isNegated = true
    else if (english.pastWords.has(word) || /^(?:have|has|got)$/.test(word)) {
      // "Have Ann dig" is an order.
      const isCommand = /^ha(?:ve|s)$/.test(word) && this.vocabulary.personCalled(this.word(1))
      phrase.isReport ||= !aside && !isCommand
    }
    // A sentence about a thing, such as "fire oil is dear", orders none.
    else if (/^(?:is|are)$/.test(word) && hasWork(phrase) && !aside) phrase.strange.after++
    else if (english.wanting.has(word)) phrase.wants = true
    else if (!/^an?$/.test(word)) return false
    else if (this.follows(/\b(?:thats|this is|that is)$/)) phrase.strange.before++
    else phrase.hasArticle ||= !phrase.thing
    return true
  }

  private takeOther(): void {
    const { phrase, aside } = this
    const before = this.word(-1)
    if (english.fillers.has(this.word())) return
    const isAim = aside === 'for' || (!!aside && phrase.verbs.length === 0)
    if (isAim && !phrase.thing) phrase.hasOtherAim = true
    // What follows in "busk to pay for it" is a reason.
    else if (before === 'to' && hasWork(phrase)) this.aside = before
    else if (aside || this.isPassedOver()) return
    else if (!hasWork(phrase) && !phrase.wants) phrase.strange.before++
    else phrase.strange[phrase.thing && before === 'of' ? 'within' : 'after']++
  }

  private isPassedOver(): boolean {
    const word = this.word()
    return (
      // A later step asks about a qualifier that comes after the work.
      (english.qualifiers.has(word) && hasWork(this.phrase)) ||
      this.vocabulary.isBland(word) ||
      english.isClassWord(word) ||
      (isFlourish(word) && this.isColour())
    )
  }

  /** "Nice shield" and "Ann bashes the shield" order none, though "a nice shield" does. */
  private isColour(): boolean {
    const { phrase } = this
    if (phrase.thing) return !english.endsInS.test(this.word())
    const isBegun = hasWork(phrase) || !!phrase.hasArticle || !!phrase.wants
    const object = this.mention(/^(?:the|an?|his|her|my)$/.test(this.word(1)) ? 2 : 1)
    return isBegun || isDoing(this.word()) || !object
  }
}

/** Sorts a clause's words. A second verb, count or character after a thing begins a new phrase. */
export function phrasesIn(clause: string, vocabulary: Vocabulary): Phrase[] {
  return new PhraseReader(clause, vocabulary).phrases
}
