import * as english from '../language/english'
import { noNumber, questions } from '../questions'
import type { Repeat } from '../types'
import { isAmidStrange, strangeCount, type Phrase } from '../words/phrase'
import type { Repeating } from '../words/repeats'
import type { Vocabulary } from '../words/vocabulary'
import { jobsFor } from './jobs'
import { isNamedBy } from './offers'
import { senseOfJobs, type Job, type Sense, type Setting } from './sense'

/** The work that a number of their statement stands for, or why it stands for none. */
function numbered(number: number, { options, workers, named }: Setting): Job[] | string {
  const found = options.filter(
    (one) => one.number === number && (!named || one.character === named.id),
  )
  const jobs = found.flatMap(({ character, offer: key }) => {
    const worker = workers.find(({ id }) => id === character)
    const offer = worker?.offers.find((one) => one.key === key)
    return worker && offer ? { worker, offer } : []
  })
  if (jobs.length > 0 && jobs.length === found.length) return jobs
  if (found.length > 0) return `Number ${number} can no longer be given. What instead?`
  return options.length > 0 ? noNumber(number, named) : 'They have had no statement with numbers.'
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

/** What a phrase means that gives a number from the statement. */
export function senseByNumber(
  phrase: Phrase,
  repeating: Repeating,
  given: Setting,
): Sense | undefined {
  const { option, numbers, forWhom, doers, thing } = phrase
  const isBare = option === undefined
  if (isBare && isAmidStrange(phrase)) return undefined
  const owner = given.workers.find(({ id }) => id === forWhom && doers.length === 0)
  const setting = { ...given, named: owner ?? given.named }
  const [number = 0, times] = isBare ? numbers.toReversed() : [option, numbers[0]]
  const found = numbered(number, setting)
  if (typeof found === 'string') return { meanings: [], question: found }

  const agreeing = found.filter(
    ({ offer }) =>
      (!thing || isNamedBy(offer, thing)) &&
      (phrase.makes || phrase.verbs.every((activities) => activities.includes(offer.activity))),
  )
  if (agreeing.length === 0) {
    const both = senseOfJobs([...found, ...jobsFor(phrase, setting).jobs], repeating, setting)
    return { ...both, question: 'The number and the name differ. Which is meant?' }
  }
  const hasTwoNumbers = times !== undefined && !/\d of \d/.test(setting.clause)
  const mayBeCount = isBare && (hasTwoNumbers || !standsAlone(repeating.rest, setting.vocabulary))
  const isUnclear = mayBeCount || phrase.hasOtherAim || strangeCount(phrase) > 0
  const repeat: Repeat | undefined =
    times === undefined ? repeating.repeat : { kind: 'times', times }
  return senseOfJobs(
    agreeing,
    { ...repeating, repeat },
    setting,
    isUnclear ? questions.isMeant : undefined,
  )
}
