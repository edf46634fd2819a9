import type { Clause } from './clauses'
import * as english from './english'
import { principals } from './meanings'
import { hasWork, phrasesIn } from './phrases'
import { readAgain, readLikewise } from './read-again'
import { readCancel, wholeQueue } from './read-cancel'
import { readPhrase } from './read-phrase'
import { addDice, askAbout } from './record'
import { repeatIn } from './repeats'
import type { ReplyState, Sentence } from './reply-state'
import { unknownIn } from './talk'

/** Takes back what was said before, and says whether that was understood. */
function retract(reply: ReplyState, text: string, sentence: Sentence): boolean {
  const newest = reply.clauses.findLast(({ items }) => items.length > 0)?.items.at(-1)
  // After dice or a cancellation, "scratch that" may be about those alone, and the GM is asked.
  if (newest && ['dice', 'cancel'].includes(newest.meanings[0]?.kind ?? '')) return false
  if (!reply.orders.last && !sentence.isAnothers) {
    const [phrase] = phrasesIn(text, reply.vocabulary)
    const hasCancelled = phrase && !hasWork(phrase) && readCancel(reply, phrase, text, sentence)
    if (reply.hasEarlier && !hasCancelled) sentence.hasUnread = reply.isCorrecting = true
  }
  reply.orders.retract(/\b(?:all|everything|plans?|mind)\b/.test(text.replace(/never ?mind/, '')))
  return (reply.clause.isUnderstood = true)
}

/** Reads a clause as dice, a correction, "same again" or phrases of work. */
export function readClause(
  reply: ReplyState,
  { text: said, joint }: Clause,
  sentence: Sentence,
): void {
  const thrown = reply.thrown[Number(/^dice(\d+)$/.exec(said)?.[1])]
  if (thrown) {
    if (sentence.isAnothers || sentence.isOver) return void (sentence.hasUnread = true)
    if (/\?\W*$/.test(sentence.words)) thrown.doubt ??= 'Did they roll this?'
    addDice(reply, thrown, sentence.words)
    return void reply.clause.items.push(...reply.dice.items.slice(-1))
  }
  if (sentence.isOver) return
  let text = said.replace(english.reasons, '').replace(english.request, '')
  // The GM is asked in any case, so the words that raised the doubt need not be understood.
  if (sentence.doubt) text = text.replace(new RegExp(english.hedges, 'gu'), ' ').trim()
  // In "instead of digging I'll brew", no comma ends what is refused.
  const [, refused, chosen] = /^(.+?) (i(?:ll|m)? .+)/.exec(text) ?? []
  if (refused && chosen && /^(?:instead of|rather than)$/.test(joint)) {
    readClause(reply, { text: refused, joint }, sentence)
    return readClause(reply, { text: chosen, joint: ',' }, sentence)
  }
  if (english.retraction.test(text) && !/ (?:the|my) (?!above|last)\w+(?: \w+)?$/.test(text)) {
    if (!retract(reply, text, sentence)) return
    text = reply.clause.items.length > 0 ? '' : text.replace(english.retraction, '')
  }
  const isCount = /\bmake (?:that|it)\b/.test(text)
  if (english.correction.test(text)) {
    const wasCorrecting = reply.isCorrecting
    reply.hasDoubted =
      !!reply.orders.last &&
      /^(?:(?:ugh|oh|ah|no|nah|nope|wait|actually|h\w+ on) ?)+$/.test(text) &&
      /\bn/.test(text)
    if (/\d/.test(text) && reply.dice.items.at(-1)?.words === sentence.words) reply.dice.doubt()
    text = text
      .replace(
        /\b(?:no (?=i mean|meant|wait|h\w+ on|sorry|actually|make (?:it|that))|nah |nope )/g,
        '',
      )
      .replace(new RegExp(english.correction, 'g'), '')
      .replace(/^\s*(?:no|nah)\b(?=\s*(?:$|lol$|\d|an? |do |make ))/, '')
    // "Sorry, been busy" corrects nothing.
    reply.isCorrecting =
      wasCorrecting ||
      (!!reply.orders.last && english.firmCorrection.test(said)) ||
      unknownIn(repeatIn(text).rest, reply.vocabulary).length === 0
  }
  const swap = /\b(?:swap|change|switch|replace)\b(.+)\b(?:for|to|with)\b(.+)/.exec(text)
  if (swap) {
    readClause(reply, { text: swap[1] ?? '', joint: 'instead of' }, sentence)
    return readClause(reply, { text: swap[2] ?? '', joint: ',' }, sentence)
  }
  if (readAgain(reply, text, sentence) || readLikewise(reply, text, sentence)) return
  if (reply.isCorrecting && /\b(?:was|were)\b.*\d/.test(text)) reply.dice.doubt()
  const repeating = repeatIn(text)
  const unknown = unknownIn(repeating.rest, reply.vocabulary)
  for (const phrase of phrasesIn(repeating.rest, reply.vocabulary)) {
    // "For Pip:" heads Pip's orders.
    if (phrase.forWhom && reply.vocabulary.personCalled(/^for (\S+)/.exec(text)?.[1] ?? ''))
      phrase.doers.push(phrase.forWhom)
    // "Carousing for Pip" does not go on from the sentence before.
    if (phrase.forWhom && reply.clause.joint === '' && !reply.isUnderName) reply.doers = []
    if (phrase.doers.length > 0) {
      reply.doers = reply.player.workers.filter(({ id }) => phrase.doers.includes(id))
      sentence.isAnothers = false
    } else if (/\b(?:both|everyone)\b/.test(text) && principals(reply.player.workers).length > 1)
      reply.doers = principals(reply.player.workers)
    if (/^(?:i|ill|im|me)\b/.test(text)) {
      sentence.isAnothers = false
      // In "Nib digs, and I carouse", the player speaks of somebody else.
      if (
        phrase.doers.length === 0 &&
        (!reply.isUnderName || reply.doers.some(({ isStaff }) => isStaff))
      )
        reply.doers = []
    }
    sentence.isAnothers ||= phrase.isAnothers
    if (phrase.hasStranger && hasWork(phrase)) sentence.doubt ??= 'Who is to do this?'
    if (/^(?:instead of|rather than|nor)$/.test(joint) || /^without\b/.test(text))
      phrase.isNegated = true
    const gave =
      !sentence.isAnothers &&
      readPhrase(reply, phrase, repeating, { text, joint }, sentence, isCount)
    const { before, within, after } = phrase.strange
    sentence.hasUnread ||=
      before + within + after > 0 ||
      (!gave &&
        (hasWork(phrase) ||
          !!sentence.isAnothers ||
          !!phrase.isNegated ||
          !!phrase.wants ||
          (phrase.doers.length > 0 && /\b(?:too|also|does)\b/.test(text)) ||
          phrase.asides.length > 0))
    if (hasWork(phrase)) sentence.previous = { phrase, gave }
    reply.clause.isUnderstood ||=
      !!phrase.isNegated &&
      hasWork(phrase) &&
      phrase.strange.before + phrase.strange.after === 0 &&
      !/\b(?:have|got|enough|any|out)\b/.test(text) &&
      // "No 2" may be "no, 2".
      (gave || phrase.verbs.length > 0 || !/\bno (?!more)/.test(text))
  }
  // Another of their characters may set the end, as in "until Pip is done".
  const others = reply
    .workersIn(repeating.ending ?? '')
    .filter(({ id }) => !reply.clause.items.some(({ meanings }) => meanings[0]?.character === id))
  const isCancelling = reply.clause.items[0]?.meanings[0]?.kind === 'cancel'
  askAbout(reply, [
    ...unknown.filter((word) => !isCancelling || !wholeQueue.test(word)),
    ...(english.reasons
      .exec(said)?.[0]
      .match(/(?<!bonus )\d+(?! (?!more|of|times|is|are)\p{L})\b/gu) ?? []),
    ...unknownIn(repeating.ending ?? '', reply.vocabulary),
    ...(repeating.ending ?? '')
      .split(' ')
      .filter((word) => reply.vocabulary.personCalled(word) === null),
    ...others.map(({ name }) => name),
  ])
}
