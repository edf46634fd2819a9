import * as english from '../language/english'
import { firstFilled, preferring } from '../lists'
import type { Mention } from '../words/mention'
import type { Phrase } from '../words/phrase'
import { candidates, isNamedBy } from './offers'
import type { Job, Setting } from './sense'

/** The work that a phrase picks out. It `isOdd` if the phrase's words do not go together. */
export interface Found {
  jobs: Job[]
  isOdd?: boolean
}

const namedBy = (jobs: Job[], mention: Mention): Job[] =>
  jobs.filter(({ offer }) => isNamedBy(offer, mention))

const isMaking = ({ offer }: Job): boolean => !!offer.makes

/** The jobs of the most telling verb that fits any. */
function fittingVerbs(jobs: Job[], { verbs }: Phrase): Job[] {
  return (
    verbs
      .map((activities) => jobs.filter(({ offer }) => activities.includes(offer.activity)))
      .find((found) => found.length > 0) ?? []
  )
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
  const named = namedBy(all, thing)
  if (phrase.verbs.length === 0) return { jobs: named }
  const ofVerbs = fittingVerbs(all, phrase)
  // "Dig for copper at the quarry" names its work by the aside.
  const placed = ofVerbs.filter(({ offer }) => phrase.asides.some((one) => isNamedBy(offer, one)))
  const fitting = firstFilled(fittingVerbs(named, phrase), placed)
  if (fitting.length > 0) return { jobs: [...fitting] }
  const isLooseVerb = (phrase.makes && named.some(isMaking)) || /\bwork/.test(clause)
  return isLooseVerb ? { jobs: named } : { jobs: [...firstFilled(named, ofVerbs)], isOdd: true }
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

/** Of work that fits equally well, keeps what the characters usually do. */
function likeliest(fitting: Job[], { thing, forWhom }: Phrase, clause: string): Job[] {
  let jobs = fitting
  if (!thing && english.resuming.test(clause)) jobs = preferring(jobs, ({ offer }) => offer.isLast)
  if (!thing) jobs = preferring(jobs, ({ offer }) => !offer.isUnusual)
  // Of two characters, it is for the one whose work it is. Anyone may carouse, so that is asked.
  const owners = new Set(jobs.filter(({ offer }) => offer.isOwn).map(({ worker }) => worker))
  if (thing || jobs.some(({ offer }) => offer.names.length > 0))
    jobs = preferring(jobs, ({ worker }) => owners.has(worker))
  return preferring(jobs, ({ worker }) => worker.id === forWhom)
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
  return { jobs: likeliest(jobs, phrase, clause), isOdd }
}
