import { questions } from '../questions'
import {
  blankPhrase,
  hasName,
  hasVerb,
  isAmidStrange,
  strangeCount,
  type Phrase,
} from '../words/phrase'
import type { Repeating } from '../words/repeats'
import { isCounted, senseByName } from './by-name'
import { senseByNumber } from './by-number'
import { formFor } from './form'
import { jobsFor } from './jobs'
import { mentionIn, type Job, type Sense, type Setting } from './sense'
import { mayBeNew, wanted, wishFor } from './wanted'

/** A name or a verb among words that mean nothing here is talk, unless it heads them as an order would. */
function isMereTalk(phrase: Phrase, repeating: Repeating, { clause, named }: Setting): boolean {
  const { thing, strange, hasArticle } = phrase
  if (thing && hasVerb(phrase)) return false
  if (strange.before > 0 || (/\b(?:is|are)\b/.test(clause) && strange.after > 0)) return true
  const isStrange = strangeCount(phrase) > 0
  if (hasVerb(phrase)) return !hasName(phrase) && isStrange && !hasArticle
  if (isCounted(phrase, repeating)) return false
  return (isStrange && !(hasArticle && thing?.isWhole)) || !(thing?.isTelling || named)
}

/** Whether the phrase asks for a thing, and leaves open how it is got. */
function asksForThing(phrase: Phrase, { until }: Repeating, clause: string, jobs: Job[]): boolean {
  const isOwnWork = jobs.some(({ offer }) => offer.isOwn)
  const asks = phrase.wants || (/\b(?:like|get|gets)\b/.test(clause) && !isOwnWork)
  return asks && !hasVerb(phrase) && !isAmidStrange(phrase) && !until
}

/** What a phrase may mean that fits none of the work which they can be given. */
function senseWithoutJob(
  phrase: Phrase,
  repeating: Repeating,
  setting: Setting,
  wished?: Sense,
): Sense | undefined {
  const form = formFor(phrase, setting)
  const want = wanted(phrase, repeating, setting)
  if (want) return { ...want, question: 'They have no recipe for that. Plan how to get it?', form }
  if (wished) return { ...wished, form }
  const namesActivity = phrase.verbs.length > 0 && strangeCount(phrase) === 0
  return form || namesActivity ? { meanings: [], question: questions.whatWork, form } : undefined
}

/** What a phrase orders or asks for. It gives nothing for mere talk. */
export function senseOf(phrase: Phrase, repeating: Repeating, setting: Setting): Sense | undefined {
  const { thing, numbers, strange, asides } = phrase
  const wished = mayBeNew(phrase, setting.clause) ? wishFor(setting) : undefined
  const isOnlyWish = hasVerb(phrase)
    ? !hasName(phrase) && !phrase.hasArticle
    : phrase.wants || !thing
  if (wished && isOnlyWish)
    return { ...wished, form: formFor({ ...blankPhrase(), makes: true }, setting) }
  if (phrase.option !== undefined || (!hasName(phrase) && numbers.length > 0))
    return senseByNumber(phrase, repeating, setting)
  if (!thing && !hasVerb(phrase)) return undefined

  // In "harvest until I have 10 moss", the aim names the work.
  const aim = repeating.until && mentionIn(repeating.until.words, setting.vocabulary)
  const found = jobsFor(aim && !thing ? { ...phrase, asides: [...asides, aim] } : phrase, setting)
  const want =
    asksForThing(phrase, repeating, setting.clause, found.jobs) &&
    wanted(phrase, repeating, setting)
  if (want)
    return strange.within > 0 ? { ...want, question: 'Is this the thing that is meant?' } : want
  if (!wished && isMereTalk(phrase, repeating, setting)) return undefined
  if (found.jobs.length === 0) return senseWithoutJob(phrase, repeating, setting, wished)

  const sense = senseByName(phrase, repeating, setting, found, !!aim)
  if (!sense.question) return sense
  // What they name may be none of the things that they have made before.
  if (wished) sense.meanings.unshift(...wished.meanings)
  const form = formFor(phrase, setting)
  const mayBeOther =
    strangeCount(phrase) > 0 ||
    phrase.hasOtherAim ||
    found.isOdd ||
    sense.question === questions.isMeant ||
    (!thing && found.jobs.every(({ offer }) => offer.activity !== form?.activity))
  return mayBeOther ? { ...sense, form } : sense
}
