import * as english from '../language/english'
import { questions } from '../questions'
import type { Offer, Repeat } from '../types'
import { hasVerb, type Phrase } from '../words/phrase'
import { repeats, type Repeating } from '../words/repeats'
import { plain, stemOf, wordsOf } from '../words/stems'
import type { Found } from './jobs'
import { isNamedBy } from './offers'
import { senseOfJobs, type Job, type Sense, type Setting } from './sense'

/** A phrase that names work in words, and the first job that it fits. */
interface Named {
  phrase: Phrase
  repeating: Repeating
  clause: string
  offer: Offer
  /** The phrase's number is also this work's number on their statement. */
  isItsNumber: boolean
}

export const isCounted = ({ numbers }: Phrase, repeating: Repeating): boolean =>
  numbers.length > 0 || repeats(repeating)

/** Whether the phrase has words that may ask for something other than this work. */
function mayMeanOther({ phrase, offer }: Named): boolean {
  const { thing, besides, strange, hasOtherAim } = phrase
  return (
    (!!besides && !besides.isClass && !isNamedBy(offer, besides)) ||
    strange.before + strange.within > 0 ||
    (strange.after > 0 && !(thing && hasVerb(phrase))) ||
    (!!hasOtherAim && !thing)
  )
}

/** Whether a thing fits work that is new to them only loosely, as "a shield" does a Scroll of Shield. */
function isLooseFit({ phrase: { thing, verbs }, offer, clause }: Named): boolean {
  if (!thing || !offer.makes || offer.isOwn || thing.isTitle) return false
  if (offer.isUnusual) return !thing.isWhole
  const [, kind] = /(\p{L}+) of /u.exec(plain(offer.makes)) ?? []
  // In "two scrolls of sleep and one of light", the "of" stands for the kind.
  const omitsKind =
    !!kind && !/\bof\b/.test(clause) && !wordsOf(clause).map(stemOf).includes(stemOf(kind))
  return omitsKind && !verbs.flat().includes(offer.activity)
}

function doubtOfWork(named: Named, hasAim: boolean): string | undefined {
  const { phrase, repeating, clause, offer } = named
  const { thing, verbs, asides } = phrase
  if (mayMeanOther(named) || isLooseFit(named)) return questions.isMeant
  if (/\bup to\b|\bto \d/.test(clause) && isCounted(phrase, repeating) && !repeating.until)
    return 'That many, or until they have that many?'
  const isGuess = verbs.length === 0 || (!!offer.makes && !offer.isOwn && asides.length === 0)
  if (!thing && !hasAim && isGuess) return 'What should they make?'
  // "With my moss" says what is used, but "with fire" may ask for another thing.
  const hasFeature = /\bwith (?!(?:my|his|her|our|the|it|them|\d+)\b)/.test(clause)
  if (offer.makes && hasFeature && !asides.some((one) => !one.isClass && isNamedBy(offer, one)))
    return questions.isMeant
  return undefined
}

const numberOrCount = (count?: number): string => `Number ${count}, or ${count} of them?`

function doubtOfCount({
  phrase,
  repeating,
  clause,
  offer,
  isItsNumber,
}: Named): string | undefined {
  const { thing, numbers } = phrase
  const [count] = numbers
  if (count === undefined) {
    if (repeats(repeating)) return undefined
    if (offer.makes && (thing?.isPlural || english.vagueAmount.test(clause)))
      return questions.howMany
    return /\bkeeps?\b/.test(clause) ? questions.howLong : undefined
  }
  if (numbers.length > 1 || repeats(repeating)) return questions.howMany
  // In "sword 15, shield 8", the numbers may be dice.
  if (thing && count > 5 && clause.endsWith(` ${count}`)) return `Is ${count} how many?`
  if (isItsNumber)
    return count !== 1 && !thing?.isPlural && !hasVerb(phrase) ? numberOrCount(count) : undefined
  return !thing || (!offer.makes && count > 1) ? `${count} times?` : undefined
}

/** What a phrase means whose words fit some jobs. `hasAim` if its "until" names a thing. */
export function senseByName(
  phrase: Phrase,
  repeating: Repeating,
  setting: Setting,
  { jobs, isOdd }: Found,
  hasAim: boolean,
): Sense {
  const { thing, numbers } = phrase
  const [count] = numbers
  const [{ offer, worker }] = jobs as [Job]
  const isItsNumber = setting.options.some(
    (one) => one.number === count && one.offer === offer.key && one.character === worker.id,
  )
  if (isItsNumber && repeating.repeat && numbers.length === 1)
    return senseOfJobs(jobs, repeating, setting)
  const repeat: Repeat | undefined =
    count === undefined ? repeating.repeat : { kind: 'times', times: count, ofThings: !!thing }
  // "A potion" may be any that they can brew, whatever its name.
  const fellows = worker.offers.filter((one) => one.activity === offer.activity)
  if (thing?.isClass && fellows.length > 1 && jobs.length === 1)
    return senseOfJobs(
      fellows.map((one) => ({ worker, offer: one })),
      { ...repeating, repeat },
      setting,
    )

  const named = { phrase, repeating, clause: setting.clause, offer, isItsNumber }
  const doubt = isOdd ? questions.isMeant : (doubtOfWork(named, hasAim) ?? doubtOfCount(named))
  const isOption = isItsNumber && !thing
  const sense = senseOfJobs(
    jobs,
    { ...repeating, repeat: isOption ? undefined : repeat },
    setting,
    doubt,
  )
  if (doubt === numberOrCount(count))
    sense.meanings.unshift(...senseOfJobs(jobs, {}, setting).meanings)
  return sense
}
