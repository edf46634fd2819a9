import { charactersIn } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { mostItems } from '../limits'
import type { PhraseInPlace, ReplyState } from '../reply-state'
import { hasVerb } from '../words/phrase'
import { repeats } from '../words/repeats'
import { Talk } from '../words/talk'

// A word for work may come up in talk, as in "the hammer sings". Such work is set aside, and is
// asked about only if the player orders nothing else.

/** Whether a phrase only names work in passing. An order is counted, or is next in a row. */
export function isPassing({ reply, phrase, repeating, text, joint }: PhraseInPlace): boolean {
  if (english.inRealLife.test(text)) return true
  const { vocabulary } = reply
  const { thing, numbers, option } = phrase
  const [first = ''] = text.split(' ')
  const isCommand = vocabulary.isSpelt(first) && vocabulary.isActivity(first)
  const isImperative = isCommand && !first.endsWith('ing')
  const isCounted =
    repeats(repeating) ||
    (isImperative && !!repeating.ending) ||
    option !== undefined ||
    ((!!thing || isImperative) && numbers.length > 0)
  const isAskedFor = hasVerb(phrase) || !!phrase.wants
  const isNext =
    /then|after|first|followed|also|plus|^or$/.test(joint) ||
    (isCommand && joint === 'and') ||
    (isImperative && !!phrase.hasArticle)
  if (isCounted || (thing?.isWhole && isAskedFor) || isNext || reply.isCorrecting) return false
  return (
    new Talk({ text, joint }, vocabulary).hasTopic ||
    (!isAskedFor && english.handling.test(text)) ||
    cues.remarking.test(text)
  )
}

/** Whether words that name some work only tell of it, or ask about it. */
function isRemark(clause: string, sentence: string): boolean {
  const words = clause.split(' ')
  const isPast = words.some(
    (word, at) =>
      english.pastWords.has(word) ||
      (at > 0 &&
        /\w{2}[^e]ed$/.test(word) &&
        !/^(?:the|a|my|his|her|that)$/.test(words[at - 1] ?? '')),
  )
  return (
    (isPast && !/^(?:get|have)\b/.test(clause)) ||
    cues.remarking.test(clause) ||
    (english.questionMark.test(sentence) && !english.request.test(clause))
  )
}

export function askAboutPassing({ passing, orders, items: given }: ReplyState): void {
  const busy = charactersIn(given)
  for (const { item, clause } of passing.slice(0, mostItems)) {
    const isTalk =
      clause.about.length > 0 ? clause.about.every((id) => busy.includes(id)) : given.length > 0
    if (isTalk || isRemark(clause.text, clause.sentence.words)) continue
    clause.items.push(item)
    orders.add(item, false, { isExtra: true })
  }
}
