import { itemsOf } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { everywhere } from '../language/patterns'
import { spokenWords } from '../words/talk'
import type { Surroundings } from './surroundings'

// Talk that changes no order, whatever signs it has.

/** A sentence that opens with another player's name, and gives nothing, is said to them. */
export function isToAnother({
  clause,
  earlier,
  laterInSentence,
  talk,
  vocabulary,
}: Surroundings): boolean {
  const all = [
    ...earlier.filter((one) => one.sentence === clause.sentence),
    clause,
    ...laterInSentence,
  ]
  const isCalled = vocabulary.personCalled(all[0]?.text ?? '') === null && all[1]?.joint === ','
  return isCalled && itemsOf(all).length === 0 && !talk.pointsBack
}

/** "I misread the list" and "I owe the barman" only say why the correction beside them was made. */
export function explainsCorrection({
  clause,
  talk,
  earlierInMessage,
  laterInMessage,
}: Surroundings): boolean {
  const { text, items } = clause
  if (items.length > 0 || english.hedges.test(text) || english.conditions.test(text)) return false
  const next = laterInMessage.find((one) => one.items.length > 0)
  if (next?.corrects) return !cues.sarcasm.test(text) && !english.laterOn.test(text)
  if (!earlierInMessage.findLast((one) => one.items.length > 0)?.corrects) return false
  const isReason = (talk.hasTopic || talk.namesThing) && !talk.refuses && !cues.bearing.test(text)
  return isReason || cues.excuse.test(text)
}

/** Whether a clause only leads in to what comes next: a name as a heading, or the "actually" of a correction. */
export function leadsIn({
  clause,
  talk,
  asks,
  later,
  laterInMessage: [next],
  vocabulary,
}: Surroundings): boolean {
  const { text, sentence } = clause
  if (asks && cues.bearing.test(text)) return false
  if (english.hedges.test(text) || (next?.joint === ':' && talk.hasStranger)) return false
  const corrects = later.slice(0, 3).some(({ isUnderstood }) => isUnderstood)
  const rest = corrects
    ? text.replace(everywhere(english.correction), '').replace(/\bno\b/g, '')
    : text
  const isBeforeOrder = next?.sentence === sentence && next.items.length > 0
  return spokenWords(rest, vocabulary).every(
    (word) =>
      english.courtesies.has(word) ||
      (!!next && (word === 'for' || !!vocabulary.personCalled(word))) ||
      (isBeforeOrder && english.isFiller(word)),
  )
}
