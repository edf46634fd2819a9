import { uniqBy } from 'es-toolkit'
import { groupsOf } from '../../../groups'
import * as english from '../language/english'
import { firstFilled, preferring } from '../lists'
import type { Mention } from '../words/mention'
import type { Phrase } from '../words/phrase'
import { stemOf, synonymsOf, wordsOf } from '../words/stems'
import { namedByVerb } from './form'
import { candidates, isNamedBy, mayBeNamedBy } from './offers'
import type { Job, Setting } from './sense'

/** The work that a phrase picks out. It `isOdd` if the phrase's words do not go together. */
export interface Found {
  jobs: Job[]
  isOdd?: boolean
}

const namedBy = (jobs: Job[], mention: Mention): Job[] =>
  jobs.filter(({ offer }) => isNamedBy(offer, mention))

const isMaking = ({ offer }: Job): boolean => !!offer.makes

function beginsWith({ offer }: Job, words: readonly string[]): boolean {
  const [verb = ''] = wordsOf(offer.title ?? '')
  return [verb, ...synonymsOf(verb)].some((one) => words.map(stemOf).includes(stemOf(one)))
}

/** The jobs of the most telling verb that fits any. */
function fittingVerbs(jobs: Job[], { verbs, verbWords }: Phrase): Job[] {
  const fitting = verbs
    .map((activities) => jobs.filter(({ offer }) => activities.includes(offer.activity)))
    .find((found) => found.length > 0)
  // One activity may cover work as unlike as "Hunt deer" and "Chop firewood".
  return groupsOf(fitting ?? [], ({ offer }) => offer.activity).flatMap((alike) =>
    preferring(alike, (job) => beginsWith(job, verbWords)),
  )
}

/** The jobs that a thing names. If none is their own, "Flight" may be their Potion of Flight too. */
function namedOrOwn(jobs: Job[], thing: Mention): Job[] {
  const named = namedBy(jobs, thing)
  if (named.length === 0 || named.some(({ offer }) => offer.isOwn)) return named
  const own = jobs.filter(({ offer }) => offer.isOwn && offer.makes && mayBeNamedBy(offer, thing))
  return [...own, ...named]
}

function withoutThing(all: Job[], phrase: Phrase, clause: string): Found {
  const { makes, verbs } = phrase
  const jobs = makes && verbs.length === 0 ? all.filter(isMaking) : fittingVerbs(all, phrase)
  // "Work the forge" names no thing to make, and so is a trade.
  const isTrade =
    /\bwork\w* (?:at |in )?the /.test(clause) &&
    jobs.every(({ offer }) => offer.makes && !offer.place)
  if (!isTrade) return { jobs }
  const trades = all.filter(({ offer }) => verbs.at(-1)?.includes(offer.activity))
  return { jobs: preferring(trades, ({ offer }) => offer.isOwn) }
}

function withThing(all: Job[], thing: Mention, phrase: Phrase, clause: string): Found {
  const named = namedOrOwn(all, thing)
  if (phrase.verbs.length === 0) return { jobs: named }
  const ofVerbs = fittingVerbs(all, phrase)
  // "Dig for copper at the quarry" names its work by the aside.
  const placed = ofVerbs.filter(({ offer }) => phrase.asides.some((one) => isNamedBy(offer, one)))
  const fitting = firstFilled(fittingVerbs(named, phrase), placed)
  if (fitting.length > 0) return { jobs: [...fitting] }
  const isLooseVerb = (phrase.makes && named.some(isMaking)) || /\bwork/.test(clause)
  if (isLooseVerb) return { jobs: named }
  // "Enchant my bow" is no work with the skill Bows.
  const likely = ofVerbs.some(isMaking) ? named.filter(isMaking) : named
  return { jobs: [...firstFilled(likely, ofVerbs)], isOdd: true }
}

/** Narrows the work by what the phrase says of where it is done, or with what. */
function withAsides({ jobs, isOdd }: Found, all: Job[], phrase: Phrase, clause: string): Found {
  const places = /\b(?:at|in)\b/.test(clause)
    ? fittingVerbs(all, phrase).filter((job) => !isMaking(job))
    : []
  for (const aside of phrase.asides) {
    const [named, there] = [namedBy(jobs, aside), namedBy(places, aside)]
    // The thing that they name is not known to be in that place.
    if (named.length === 0 && there.length > 0) isOdd ||= !!phrase.thing && jobs.some(isMaking)
    jobs = [...firstFilled(named, there, jobs)]
  }
  return { jobs, isOdd }
}

/** "Earn income" leaves out the skill and "performs" the activity. Their last orders may supply either. */
function isRoutine(jobs: Job[], thing?: Mention): boolean {
  if (jobs.some((job) => isMaking(job) || job.worker !== jobs[0]?.worker)) return false
  if (!thing) return jobs.filter(({ offer }) => offer.isOwn).length === 1
  return uniqBy(jobs, ({ offer }) => offer.activity).length === jobs.length
}

/** Of work that fits equally well, keeps what the characters usually do. */
function likeliest(fitting: Job[], { thing, forWhom }: Phrase, clause: string): Job[] {
  let jobs = fitting
  if (isRoutine(jobs, thing) || (!thing && english.resuming.test(clause)))
    jobs = preferring(jobs, ({ offer }) => offer.isLast)
  jobs = preferring(jobs, ({ offer }) => !offer.isUnusual)
  // Of two characters, it is for the one whose work it is. Anyone may carouse, so that is asked.
  const owners = new Set(jobs.filter(({ offer }) => offer.isOwn).map(({ worker }) => worker))
  if (thing || jobs.some(({ offer }) => offer.names.length > 0))
    jobs = preferring(jobs, ({ worker }) => owners.has(worker))
  return preferring(jobs, ({ worker }) => worker.id === forWhom)
}

/** "Copy Fireball" may be scribing, but not for sure in a game that has "Copy a spell". */
function hasOthersVerb({ worker, offer }: Job, phrase: Phrase, setting: Setting): boolean {
  const named = namedByVerb(phrase, setting).filter((one) => worker.activities?.includes(one))
  const isByOtherWord = !phrase.makes && phrase.verbWords.length === 1
  return !!offer.makes && isByOtherWord && named.length > 0 && !named.includes(offer.activity)
}

export function jobsFor(phrase: Phrase, setting: Setting): Found {
  const { thing, verbs, makes } = phrase
  const { clause } = setting
  const all = candidates(setting).flatMap((worker) =>
    worker.offers.map((offer) => ({ worker, offer })),
  )
  const found = thing ? withThing(all, thing, phrase, clause) : withoutThing(all, phrase, clause)
  if (thing && (makes || verbs.length === 0)) found.jobs = preferring(found.jobs, isMaking)
  const { jobs, isOdd } = withAsides(found, all, phrase, clause)
  const likely = likeliest(jobs, phrase, clause)
  return { jobs: likely, isOdd: isOdd || likely.some((job) => hasOthersVerb(job, phrase, setting)) }
}
