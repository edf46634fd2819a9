import { uniqBy } from 'es-toolkit'
import { listed } from '../../words'
import * as english from './english'
import type { Phrase } from './phrases'
import type { Repeating } from './repeats'
import type { Item, Meaning, NumberedOption, Offer, Repeat, Table, Worker } from './types'
import type { Mention, Vocabulary } from './vocabulary'

/** What a phrase is read against. */
export interface Setting {
  table: Table
  vocabulary: Vocabulary
  /** All the player's characters, and those whom the phrase or the words before it named. */
  workers: readonly Worker[]
  named?: Worker
  options: readonly NumberedOption[]
  clause: string
}

type Sense = Omit<Item, 'words'>
type Pair = { worker: Worker; offer: Offer }

const mostTimes = 1000

const wish =
  /\b(want|need|make|craft|forge|brew|scribe|enchant)s? (an?|\d{1,3}) (\p{L}+(?: \p{L}+){0,5}?)(?: please| pls)?\s*$/u

export const isNamed = ({ names, place, title }: Offer, { names: said }: Mention): boolean =>
  said.some((name) => names.includes(name) || name === place || name === title)

/** Keeps those that pass, unless none does. */
function preferring<T>(all: T[], passes: (one: T) => unknown): T[] {
  return all.some(passes) ? all.filter(passes) : all
}

export function whoOf(workers: readonly Worker[]): string {
  return `${workers.map(({ name }) => name).join(' or ')}?`
}

/** Those whom an order that names nobody may be for. */
export function principals(workers: readonly Worker[]): Worker[] {
  return preferring([...workers], ({ isStaff }) => !isStaff)
}

export function offerOf(
  meaning: Meaning | undefined,
  workers: readonly Worker[],
): Offer | undefined {
  if (meaning?.kind !== 'order') return undefined
  const worker = workers.find(({ id }) => id === meaning.character)
  return worker?.offers.find(({ key }) => key === meaning.offer)
}

function mentionIn(text: string, vocabulary: Vocabulary): Mention | undefined {
  const words = vocabulary.respelt(text.split(' ').filter(Boolean))
  return words.map((_, at) => vocabulary.mentionAt(words, at)).find(Boolean)
}

/** The repeat that some words give to one piece of work, or why they give none. */
export function repeatFor(
  offer: Offer,
  { repeat, until }: Omit<Repeating, 'rest'>,
  vocabulary: Vocabulary,
): Repeat | string | undefined {
  if (repeat?.kind === 'times' && (repeat.times < 1 || repeat.times > mostTimes))
    return 'How many times?'
  if (!until) return repeat
  const said = mentionIn(until.words, vocabulary)?.names
  const good =
    !said || said.includes(offer.makes ?? '') ? offer.makes : said.length === 1 && said[0]
  const isOther = offer.makes && good !== offer.makes
  return good && !isOther && until.quantity > 0
    ? { kind: 'until-stock', good, quantity: until.quantity }
    : 'When should it stop?'
}

function ordersOf(
  pairs: Pair[],
  repeating: Omit<Repeating, 'rest'>,
  { vocabulary }: Setting,
  doubt?: string,
): Sense {
  let question = doubt ?? repeating.doubt
  const meanings = pairs.map(({ worker, offer }): Meaning => {
    const repeat = repeatFor(offer, repeating, vocabulary)
    if (typeof repeat === 'string') question ??= repeat
    const order = { kind: 'order', character: worker.id, offer: offer.key } as const
    return typeof repeat === 'object' ? { ...order, repeat } : order
  })
  const workers = uniqBy(pairs, ({ worker }) => worker).map(({ worker }) => worker)
  if (pairs.length > 1)
    question = workers.length === pairs.length ? whoOf(workers) : 'Which of these?'
  return { meanings, question }
}

function numbered(number: number, { options, workers, named }: Setting): Pair[] | string {
  const found = options.filter(
    (one) => one.number === number && (!named || one.character === named.id),
  )
  const pairs = found.flatMap(({ character, offer: key }) => {
    const worker = workers.find(({ id }) => id === character)
    const offer = worker?.offers.find((one) => one.key === key)
    return worker && offer ? { worker, offer } : []
  })
  if (pairs.length > 0 && pairs.length === found.length) return pairs
  if (found.length > 0) return `Number ${number} can no longer be given. What instead?`
  return options.length > 0
    ? `There is no number ${number}${named ? ` for ${named.name}` : ''} on their statement.`
    : 'They have had no statement with numbers.'
}

function wanted(
  { thing, numbers, forWhom }: Phrase,
  repeating: Repeating,
  setting: Setting,
): Sense | undefined {
  const { table, named, workers } = setting
  const things = thing?.names.filter(
    (name) =>
      table.goods.includes(name) ||
      workers.some(({ offers }) => offers.some(({ makes }) => makes === name)),
  )
  if (!thing?.isTelling || !things?.length) return undefined
  const counted = repeating.repeat?.kind === 'times' ? repeating.repeat.times : undefined
  const quantity = numbers[0] ?? counted ?? 1
  const own = named ?? workers.find(({ id }) => id === forWhom)
  const who = own ? [own] : principals(workers)
  const meanings = who.flatMap(({ id }) =>
    things.map((name): Meaning => ({ kind: 'wanted', character: id, thing: name, quantity })),
  )
  if (quantity < 1 || quantity > mostTimes) return { meanings: [], question: 'How many?' }
  if (who.length > 1) return { meanings, question: whoOf(who) }
  if (things.length > 1 || thing.isClass) return { meanings, question: 'Which of these?' }
  const isVague =
    (thing.isPlural || /\b(?:some|more)\b/.test(setting.clause)) && numbers.length === 0 && !counted
  return { meanings, question: isVague || repeating.until ? 'How many?' : undefined }
}

/** "I want a wand of fire" may name what the campaign has never seen, and the planner can still try. */
function wishFor({ clause, named, workers }: Setting): Sense | undefined {
  const [, verb, count, thing] = wish.exec(clause) ?? []
  // People need a minute or a nap.
  if (!thing || (verb === 'need' && !thing.includes(' of '))) return undefined
  const quantity = Number(count) || 1
  const meanings = (named ? [named] : principals(workers)).map(({ id }): Meaning => ({
    kind: 'wanted',
    character: id,
    thing: quantity > 1 ? thing.replace(/(?<!s)s(?= of |$)/, '') : thing,
    quantity,
  }))
  return { meanings, question: 'That is new to the campaign. Plan how to get it?' }
}

function formFor({ verbs }: Phrase, { named, workers }: Setting): Item['form'] {
  const [worker, ...others] = named ? [named] : principals(workers)
  const activity = verbs.flat().find((one) => worker?.activities?.includes(one))
  return worker && activity
    ? { characters: others.length > 0 ? [] : [worker.id], activity }
    : undefined
}

/** The work that a phrase's verbs and things pick out. `isOdd` if they do not go together. */
function pairsFor(
  phrase: Phrase,
  { workers, named, clause }: Setting,
): { pairs: Pair[]; isOdd?: boolean } {
  const { thing, verbs, makes, asides, forWhom } = phrase
  const all = (named ? [named] : principals(workers)).flatMap((worker) =>
    worker.offers.map((offer) => ({ worker, offer })),
  )
  const byVerb = (pairs: Pair[]): Pair[] =>
    verbs
      .map((activities) => pairs.filter(({ offer }) => activities.includes(offer.activity)))
      .find((found) => found.length > 0) ?? []
  let pairs = thing
    ? all.filter(({ offer }) => isNamed(offer, thing))
    : makes && verbs.length === 0
      ? all.filter(({ offer }) => offer.makes)
      : byVerb(all)
  // "Work the forge" names no thing to make, and so is a trade.
  if (
    !thing &&
    /\bwork\w* (?:at |in )?the /.test(clause) &&
    pairs.every(({ offer }) => offer.makes && !offer.place)
  )
    pairs = preferring(
      all.filter(({ offer }) => verbs.at(-1)?.includes(offer.activity)),
      ({ offer }) => offer.isOwn,
    )
  let isOdd = false
  if (thing && verbs.length > 0) {
    const fitting = byVerb(pairs)
    // "Dig for copper at the quarry" names its work by the aside.
    const placed = byVerb(all).filter(({ offer }) => asides.some((one) => isNamed(offer, one)))
    if (fitting.length > 0 || placed.length > 0) pairs = fitting.length > 0 ? fitting : placed
    else if (!(makes && pairs.some(({ offer }) => offer.makes)) && !/\bwork/.test(clause)) {
      isOdd = true
      if (pairs.length === 0) pairs = byVerb(all)
    }
  }
  if (thing && (makes || verbs.length === 0)) pairs = preferring(pairs, ({ offer }) => offer.makes)
  for (const aside of asides) {
    if (/\b(?:at|in)\b/.test(clause) && verbs.length > 0) {
      const there = byVerb(all).filter(({ offer }) => !offer.makes && isNamed(offer, aside))
      if (there.length > 0 && !pairs.some(({ offer }) => isNamed(offer, aside))) {
        // The thing that they name is not known to be there.
        isOdd ||= !!thing && pairs.some(({ offer }) => offer.makes)
        pairs = there
      }
    }
    pairs = preferring(pairs, ({ offer }) => isNamed(offer, aside))
  }
  if (/\b(?:again|same|usual|back|keep|keeps|continue|more)\b/.test(clause) && !thing)
    pairs = preferring(pairs, ({ offer }) => offer.isLast)
  if (!thing) pairs = preferring(pairs, ({ offer }) => !offer.isUnusual)
  // Of two characters, it is for the one whose work it is. Anyone may carouse, so that is asked.
  const owners = new Set(pairs.filter(({ offer }) => offer.isOwn).map(({ worker }) => worker))
  if (thing || pairs.some(({ offer }) => offer.names.length > 0))
    pairs = preferring(pairs, ({ worker }) => owners.has(worker))
  return { pairs: preferring(pairs, ({ worker }) => worker.id === forWhom), isOdd }
}

/** Whether a bare number has only such words round it as go with a choice from a list. */
function standsAlone(clause: string, vocabulary: Vocabulary): boolean {
  const named = clause.split(/[ -]/).filter((word) => !vocabulary.personCalled(word))
  const after = /\d+ (?!of \d)(.*)/.exec(vocabulary.respelt(named).join(' '))?.[1] ?? ''
  const [next = ''] = after.trim().split(' ')
  const isFollowed =
    !next ||
    english.afterOption.test(after.trim()) ||
    (english.courtesies.has(next) && !/^(?:of|the|a|to|you|my|are|is)$/.test(next))
  return isFollowed && !english.counting.test(clause)
}

function byNumber(phrase: Phrase, repeating: Repeating, given: Setting): Sense | undefined {
  const { option, numbers, strange, forWhom } = phrase
  const setting = {
    ...given,
    named:
      given.workers.find(({ id }) => id === forWhom && phrase.doers.length === 0) ?? given.named,
  }
  if (strange.before + strange.after > 0 && option === undefined) return undefined
  const [number = 0, times] = option === undefined ? numbers.toReversed() : [option, numbers[0]]
  const found = numbered(number, setting)
  if (typeof found === 'string') return { meanings: [], question: found }
  const agrees = ({ offer }: Pair): boolean =>
    (!phrase.thing || isNamed(offer, phrase.thing)) &&
    (!!phrase.makes || phrase.verbs.every((activities) => activities.includes(offer.activity)))
  const pairs = preferring(found, agrees)
  if (!pairs.some(agrees)) {
    const both = ordersOf([...found, ...pairsFor(phrase, setting).pairs], repeating, setting)
    return { ...both, question: 'The number and the name differ. Which is meant?' }
  }
  const isPair = option === undefined && times !== undefined && !/\d of \d/.test(setting.clause)
  const isCount = option === undefined && !standsAlone(repeating.rest, setting.vocabulary)
  const doubt =
    isPair || isCount || phrase.hasOtherAim || strange.before + strange.within + strange.after > 0
      ? 'Is this what is meant?'
      : undefined
  const repeat: Repeat | undefined =
    times === undefined ? repeating.repeat : { kind: 'times', times }
  return ordersOf(pairs, { ...repeating, repeat }, setting, doubt)
}

/** What a phrase orders or asks for. It gives nothing for mere talk. */
export function senseOf(phrase: Phrase, repeating: Repeating, setting: Setting): Sense | undefined {
  const { thing, verbs, makes, numbers, strange, wants } = phrase
  const { clause } = setting
  const hasVerb = verbs.length > 0 || !!makes
  const isNew = !thing?.isWhole && strange.before === 0 && strange.within + strange.after > 0
  const wished = isNew ? wishFor(setting) : undefined
  if (wished && wants && !hasVerb) return wished
  const form = strange.before === 0 ? formFor(phrase, setting) : undefined
  if (phrase.option !== undefined || (!thing && verbs.length === 0 && numbers.length > 0))
    return byNumber(phrase, repeating, setting)
  if (!thing && !hasVerb) return undefined

  const isCounted = numbers.length > 0 || !!repeating.repeat || !!repeating.until
  const isFirm = !!thing && hasVerb
  const isStrange = strange.before + strange.within + strange.after > 0
  // In "harvest until I have 10 moss", the aim names the work.
  const aim = repeating.until && mentionIn(repeating.until.words, setting.vocabulary)
  const { pairs, isOdd } = pairsFor(
    aim && !thing ? { ...phrase, asides: [...phrase.asides, aim] } : phrase,
    setting,
  )
  const asksFor =
    wants || (/\b(?:like|get|gets)\b/.test(clause) && !pairs.some(({ offer }) => offer.isOwn))
  if (asksFor && !hasVerb && strange.before + strange.after === 0 && !repeating.until) {
    const sense = wanted(phrase, repeating, setting)
    if (sense)
      return strange.within > 0 ? { ...sense, question: 'Is this the thing that is meant?' } : sense
  }
  // A name or a verb among words that mean nothing here is talk, unless it heads them as an order would.
  if (!isFirm && (strange.before > 0 || (/\b(?:is|are)\b/.test(clause) && strange.after > 0)))
    return undefined
  if (
    !hasVerb &&
    ((isStrange && !isCounted && !(phrase.hasArticle && thing?.isWhole)) ||
      !(thing?.isTelling || isCounted || setting.named))
  )
    return undefined
  if (!thing && verbs.length === 0 && isStrange && !phrase.hasArticle) return undefined
  if (pairs.length === 0) {
    const want = wanted(phrase, repeating, setting)
    if (!want && wished) return { ...wished, form }
    if (!want && !form && !(verbs.length > 0 && !isStrange)) return undefined
    const question = want
      ? 'They have no recipe for that. Plan how to get it?'
      : 'What should they work on?'
    return { meanings: want?.meanings ?? [], question, form }
  }

  const [count] = numbers
  const repeat: Repeat | undefined =
    count === undefined ? repeating.repeat : { kind: 'times', times: count, ofThings: !!thing }
  const [{ offer, worker }] = pairs as [Pair]
  const isItsNumber = setting.options.some(
    (one) => one.number === count && one.offer === offer.key && one.character === worker.id,
  )
  if (isItsNumber && repeating.repeat && numbers.length === 1)
    return ordersOf(pairs, repeating, setting)
  const fellows = worker.offers.filter((one) => one.activity === offer.activity)
  if (thing?.isClass && fellows.length > 1 && pairs.length === 1)
    return ordersOf(
      fellows.map((one) => ({ worker, offer: one })),
      { ...repeating, repeat },
      setting,
    )
  const doubts: [boolean | undefined, string][] = [
    [
      isOdd ||
        (phrase.besides && !isNamed(offer, phrase.besides) && !phrase.besides.isClass) ||
        strange.within > 0 ||
        strange.before > 0 ||
        (strange.after > 0 && !isFirm) ||
        (phrase.hasOtherAim && !thing),
      'Is this what is meant?',
    ],
    [
      /\bup to\b|\bto \d/.test(clause) && isCounted && !repeating.until,
      'That many, or until they have that many?',
    ],
    [
      !thing &&
        !aim &&
        (verbs.length === 0 || (!!offer.makes && !offer.isOwn && phrase.asides.length === 0)),
      'What should they make?',
    ],
    // "With my moss" says what is used, but "with fire" may ask for another thing.
    [
      !!offer.makes &&
        /\bwith (?!(?:my|his|her|our|the|it|them|\d+)\b)/.test(clause) &&
        !phrase.asides.some((one) => isNamed(offer, one)),
      'Is this what is meant?',
    ],
    [
      numbers.length > 1 || (count !== undefined && (!!repeating.repeat || !!repeating.until)),
      'How many?',
    ],
    [
      !isCounted &&
        !!offer.makes &&
        (thing?.isPlural || /\b(?:few|several|bunch|heaps|lots|loads)\b/.test(clause)),
      'How many?',
    ],
    [!isCounted && /\bkeeps?\b/.test(clause), 'For how long?'],
    // In "sword 15, shield 8", the numbers may be dice.
    [
      !!thing && count !== undefined && count > 5 && clause.endsWith(` ${count}`),
      `Is ${count} how many?`,
    ],
    [
      isItsNumber && count !== 1 && !thing?.isPlural && !hasVerb,
      `Number ${count}, or ${count} of them?`,
    ],
    [
      count !== undefined && (!thing || (!offer.makes && count > 1)) && !isItsNumber,
      `${listed(numbers.map(String))} times?`,
    ],
  ]
  const doubt = doubts.find(([applies]) => applies)?.[1]
  const isOption = isItsNumber && !thing
  const sense = ordersOf(
    pairs,
    { ...repeating, repeat: isOption ? undefined : repeat },
    setting,
    doubt,
  )
  if (doubt?.startsWith('Number')) sense.meanings.unshift(...ordersOf(pairs, {}, setting).meanings)
  // What they name may be none of the things that they have made before.
  if (wished && sense.question) sense.meanings.unshift(...wished.meanings)
  return sense.question && (isStrange || phrase.hasOtherAim) ? { ...sense, form } : sense
}
