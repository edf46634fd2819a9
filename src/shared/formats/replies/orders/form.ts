import { intersection } from 'es-toolkit'
import type { Item, Worker } from '../types'
import type { Phrase } from '../words/phrase'
import { stemOf, wordsOf } from '../words/stems'
import { candidates } from './offers'
import type { Setting } from './sense'

/** The activities whose object a clause names, as "learn the spell Haste" does for "Copy a spell". */
function namedByObject({ table, clause }: Setting): string[] {
  const said = wordsOf(clause).map(stemOf)
  return table.activities.flatMap(({ id, label }) => {
    const [, object] = wordsOf(label)
    return object && said.includes(stemOf(object)) ? id : []
  })
}

/** The activities whose own verb a phrase has, and not only another word for it. */
export function namedByVerb({ verbWords }: Phrase, { table }: Setting): string[] {
  return table.activities.flatMap(({ id, label }) =>
    verbWords.map(stemOf).includes(stemOf(wordsOf(label)[0] ?? '')) ? id : [],
  )
}

function activityFor(phrase: Phrase, worker: Worker, setting: Setting): string | undefined {
  const [ofVerbs, ofObject] = [
    [...namedByVerb(phrase, setting), ...phrase.verbs.flat()],
    namedByObject(setting),
  ]
  const likely = [...intersection(ofVerbs, ofObject), ...ofObject, ...ofVerbs]
  const named = likely.find((one) => worker.activities?.includes(one))
  return (
    named ?? (phrase.makes || (phrase.thing && ofVerbs.length === 0) ? worker.crafting : undefined)
  )
}

/** The order form that the GM could open for the phrase's work. */
export function formFor(phrase: Phrase, setting: Setting): Item['form'] {
  const [worker, ...others] = candidates(setting)
  const activity = worker && activityFor(phrase, worker, setting)
  if (!worker || !activity || phrase.strange.before > 0) return undefined
  return { characters: others.length > 0 ? [] : [worker.id], activity }
}
