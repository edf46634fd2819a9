import distance from 'damerau-levenshtein'
import { escapeRegExp, uniq } from 'es-toolkit'
import * as english from '../language/english'
import type { Player, Table } from '../types'
import { mentionAmong, mentionOfTitle, type Mention, type Name } from './mention'
import { markedName, verbNames, withNamesMarked } from './plain-names'
import { Speller } from './speller'
import { abilities, plain, stemOf, synonymsOf, wordsOf } from './stems'

/** The time and cost that a statement gives after a title. */
const statementNote = / \((?:about )?\d[\d,]* (?:hour|day|year)[^,()]*, .*\)/

/** A word that stands where only a name would: after "for", or at the head of an order. */
const placeOfName =
  /(?<=\bfor )\p{L}{3,}(?=\s*(?:$|[.,:!]))|(?<=^|[.,;!/] |\band )\p{L}{2,}(?=:| [-–—] | (?:\p{L}+s|will|can|same)\b| \d+(?:$|[.,]| ?x| then| \/))|(?<=^|[.,;] )\p{L}(?=:)/giu

/** A name may also open a sentence, before a word for work. */
const beforeWord = /(?<=^|[.,;!] )\p{L}{3,}(?= (\p{L}+))/gu

const grammar = [
  english.fillers,
  english.asides,
  english.negations,
  english.pastWords,
  english.wanting,
  english.makingWords,
]

/** The words that mean something at one player's table, however they are spelt. */
export class Vocabulary {
  private readonly byStem = new Map<string, Name[]>()
  private readonly verbs = new Map<string, string[]>()
  /** Each first name of a character or player, with the id of the character if it is this player's. */
  private readonly people = new Map<string, string | null>()
  /** The people whose names are everyday words. */
  private readonly plainNames = new Set<string>()
  /** The words of names that name nothing by themselves, as "term" in "Long-Term Rest". */
  private readonly ofLabels = new Set<string>()
  /** The activities of the offers that make a thing. */
  private readonly makers: Set<string>
  private readonly spellings = new Set<string>()
  /** The titles of several words, the longest first. */
  private readonly titles: string[]
  private readonly speller = new Speller(this, this.spellings)

  constructor(table: Table, player: Player) {
    const offers = player.workers.flatMap(({ offers, queue = [] }) => [...offers, ...queue])
    const named = offers.flatMap(({ names, place }) => (place ? [...names, place] : names))
    for (const name of uniq([...named, ...table.goods])) this.addName(name)
    for (const { id, label } of table.activities) this.addActivity(id, label)
    this.makers = new Set(offers.flatMap(({ activity, makes }) => (makes ? activity : [])))
    this.titles = uniq(offers.flatMap(({ title }) => (title?.includes(' ') ? title : [])))
    this.titles.sort((a, b) => b.length - a.length)
    // A title may begin with a verb that its activity's name lacks, as "Enchant Sword" does.
    for (const { activity, title = '', names } of offers) {
      const [verb = ''] = wordsOf(title)
      const isOfThing = names.some((name) => name !== title && wordsOf(name).includes(verb))
      if (verb && !this.isGrammar(verb) && !isOfThing) this.addActivity(activity, verb)
    }
    for (const [word, verb] of Object.entries(english.lesserSynonyms))
      if (!this.isActivity(word))
        for (const id of this.activitiesCalled(verb)) this.addActivity(id, word)
    for (const other of table.players.filter((one) => one !== player))
      for (const { name } of [other, ...other.workers]) this.addPerson(name, null)
    for (const { id, name } of player.workers) this.addPerson(name, id)
  }

  private addName(name: string): void {
    // What stands in brackets, such as a scroll's level, is seldom typed.
    const short = name.replace(/\s*\(.*\)$/, '') || name
    for (const word of wordsOf(name.slice(short.length))) this.ofLabels.add(word)
    const stems = wordsOf(short).map(stemOf)
    const head = stemOf(wordsOf(short.split(/ of /i)[0] ?? '').at(-1) ?? '')
    for (const word of wordsOf(short)) this.spellings.add(word)
    for (const word of abilities) if (stems.includes(stemOf(word))) this.spellings.add(word)
    for (const stem of uniq(stems))
      if (!this.byStem.get(stem)?.push({ name, stems, head }))
        this.byStem.set(stem, [{ name, stems, head }])
  }

  private addActivity(id: string, label: string): void {
    const [first = '', ...rest] = wordsOf(label)
    for (const word of rest) this.ofLabels.add(word)
    const isBland = (word: string): boolean =>
      english.blandWords.has(word) || english.classWords.has(word) || english.fillers.has(word)
    const words = [first, ...rest.slice(-1).filter((word) => !isBland(word))]
    for (const word of [...words, ...synonymsOf(first)]) {
      if (word === 'make') continue
      this.verbs.set(stemOf(word), uniq([...(this.verbs.get(stemOf(word)) ?? []), id]))
      if (words.includes(word)) this.spellings.add(word).add(word.replace(/(?<=...)ing$/, ''))
    }
  }

  private addPerson(name: string, id: string | null): void {
    // The figure in "Guard 2" is no name, or it would hide an option's number.
    for (const word of wordsOf(name).filter((one) => /\D/.test(one))) {
      const isOrdinary = this.isGrammar(word) || this.isOfName(word) || this.isActivity(word)
      const isPlain = this.isGrammar(word) || english.qualifiers.has(word) || verbNames.test(word)
      const key = isPlain ? markedName(word) : word
      // A word that two of the player's own characters share names neither.
      if (id && this.people.get(key)) this.people.delete(key)
      else if (!isOrdinary || wordsOf(name).length === 1 || verbNames.test(word)) {
        this.people.set(key, id)
        if (isPlain) this.plainNames.add(word)
      }
      this.spellings.add(word)
    }
  }

  isGrammar(word: string): boolean {
    return grammar.some((words) => words.has(word)) || english.numberWords.has(word)
  }

  /** Some name at the table has just this word. */
  isSpelt(word: string): boolean {
    return this.spellings.has(word)
  }

  isBland(word: string): boolean {
    return english.blandWords.has(word) || this.ofLabels.has(word)
  }

  /** It is a name, a number, or a word that only holds a sentence together. */
  isPlain(word: string): boolean {
    const isOfAKind = this.isBland(word) || english.isClassWord(word)
    return (
      isOfAKind ||
      /^(?:\d+|option|into|have|has|got)$/.test(word) ||
      this.isGrammar(word) ||
      this.isKnown(word)
    )
  }

  /** It is a word of some thing's name. */
  isOfName(word: string): boolean {
    return this.byStem.has(stemOf(word))
  }

  /** It names a thing, an activity or a person. */
  isKnown(word: string): boolean {
    return this.isOfName(word) || this.isActivity(word) || this.personCalled(word) !== undefined
  }

  /** One of the player's characters by id, null for somebody else, or undefined for nobody. */
  personCalled(word: string): string | null | undefined {
    return this.people.has(word) ? this.people.get(word) : this.people.get(word.replace(/s$/, ''))
  }

  /** "Her friend" and "Ann's mate" are somebody else, though "mate" alone is the GM. */
  isStranger(words: readonly string[], at: number): boolean {
    const [earlier = '', before = '', word = '', next = ''] = [-2, -1, 0, 1].map(
      (by) => words[at + by],
    )
    const isOwner = (one: string): boolean =>
      !this.people.has(one) && this.personCalled(one) !== undefined
    // In "Ann's cook digs", any word between the owner and the verb is who does it.
    if (isOwner(before) && next.endsWith('s') && this.isActivity(next)) return true
    if (!english.strangers.has(word.replace(/(?<![sk])s$/, '')) || this.isOfName(word)) return false
    return [earlier, before].some(
      (one) => /^(?:my|his|her|our|their|the|an?|some)$/.test(one) || isOwner(one),
    )
  }

  namesBeginning(start: string): string[] {
    return [...this.people.keys()].filter((name) => name.startsWith(start))
  }

  withNamesMarked(line: string): string {
    return withNamesMarked(line, this.plainNames, (word) => this.personCalled(word) !== undefined)
  }

  /** Spells out a name that is cut short, as "Bran" is, where only a name would stand. */
  withFullNames(line: string): string {
    const spelt = (said: string): string => {
      const word = plain(said)
      // A pet name keeps the first sounds, as "Izzy" does of "Isolde".
      const pet = word.replace(/(?:(\p{L})\1|(?<=...))(?:y|ie)$/u, '$1').replace(/z$/, 's')
      const isSlip = (name: string): boolean => word.length > 4 && distance(word, name).steps === 1
      const names = [...this.people.keys()].filter(
        (name) =>
          // An initial can only be of the player's own characters.
          (word.length > 1 || this.people.get(name)) &&
          (name.startsWith(word) || (pet.length > 1 && name.startsWith(pet)) || isSlip(name)),
      )
      const isOrdinary = word.length > 1 && (this.isPlain(word) || english.qualifiers.has(word))
      return names.length === 1 && !isOrdinary ? (names[0] as string) : said
    }
    return line.replace(placeOfName, spelt).replace(beforeWord, (said, next: string) => {
      return this.isKnown(plain(next)) ? spelt(said) : said
    })
  }

  /** Puts one word in the place of each title, and drops the time and cost that a statement gives after it. */
  withTitlesMarked(line: string): string {
    return this.titles.reduce(
      (text, title, at) => {
        if (!text.toLowerCase().includes(title.toLowerCase())) return text
        const whole = new RegExp(
          String.raw`(?<![\p{L}\d])${escapeRegExp(title)}(?![\p{L}\d])`,
          'giu',
        )
        return text.replace(whole, `title${at}`)
      },
      line.replace(statementNote, ''),
    )
  }

  activitiesCalled(word: string): readonly string[] {
    return this.verbs.get(stemOf(word)) ?? []
  }

  makesThings(activity: string): boolean {
    return this.makers.has(activity)
  }

  isActivity(word: string): boolean {
    return this.verbs.has(stemOf(word))
  }

  /** The words as the table spells them: "long sword" is joined, and "potoin" is mended. */
  respelt(words: readonly string[]): string[] {
    return this.speller.respelt(words)
  }

  /** The longest run of words from this place that all belong to one name. */
  mentionAt(words: readonly string[], start: number): Mention | undefined {
    const first = words[start] ?? ''
    const title = this.titles[Number(/^title(\d+)$/.exec(first)?.[1])]
    if (title) return mentionOfTitle(title)
    // "Fired" has the stem of "fire", and names no thing.
    if (/\d/.test(first) || (english.pastTense.test(first) && !this.isSpelt(first)))
      return undefined
    const names = this.byStem.get(stemOf(first)) ?? this.endingIn(first)
    if (names.length === 0) return undefined
    const mention = mentionAmong(names, words, start)
    return mention.length === 1 && !mention.isWhole && this.isGrammar(first) ? undefined : mention
  }

  /** "Sword" may be a longsword or a shortsword. */
  private endingIn(word: string): Name[] {
    const stem = stemOf(word)
    if (stem.length < 4 || this.isGrammar(word)) return []
    return [...this.byStem].flatMap(([known, names]) =>
      known.length > stem.length + 2 && known.endsWith(stem) ? names : [],
    )
  }
}
