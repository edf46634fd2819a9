import type { Clause } from './clauses'
import * as cues from './cues'
import * as english from './english'
import { doubtLeadIn } from './glosses'
import { isNamed, offerOf, principals, repeatFor, senseOf, whoOf, type Setting } from './meanings'
import { hasWork, type Phrase } from './phrases'
import { doubtCancellations, readCancel } from './read-cancel'
import { place } from './record'
import type { Repeating } from './repeats'
import type { ReplyState, Sentence } from './reply-state'
import { doubtOfNumber } from './stray-numbers'
import { Talk } from './talk'

/** "Twice" or "make that 3" changes the order before it. */
function changeLast(reply: ReplyState, repeating: Omit<Repeating, 'rest'>, words: string): boolean {
  // In "Ann 2, Bo 4. Ann twice", it is Ann's.
  const [doer] = reply.clause.about
  const item = reply.orders.items.findLast(
    ({ meanings }) => !doer || meanings.some(({ character }) => character === doer),
  )
  if (!item) return false
  reply.clause.items.push(item)
  if (item.question && /^(?:How many|For how long)/.test(item.question)) item.question = undefined
  item.question ??= repeating.doubt
  if (!item.words.includes(words)) item.words += ` … ${words}`
  item.meanings = item.meanings.map((one) => {
    const { repeat: given } = repeating
    if (one.kind === 'wanted' && given?.kind === 'times') return { ...one, quantity: given.times }
    const offer = offerOf(one, reply.player.workers)
    const repeat = offer ? repeatFor(offer, repeating, reply.vocabulary) : 'How often?'
    if (typeof repeat !== 'string') return { ...one, repeat }
    item.question ??= repeat
    return one
  })
  reply.clause.corrects = reply.isCorrecting
  reply.isCorrecting = false
  return true
}

/** A word for work may come up in talk, as in "the hammer sings". An order is counted, or is next in a row. */
function isPassing(
  { thing, verbs, makes, wants, numbers, option }: Phrase,
  { repeat, until }: Repeating,
  clause: Clause,
  { vocabulary, isCorrecting }: ReplyState,
): boolean {
  const [first = ''] = clause.text.split(' ')
  const isCommand = vocabulary.isSpelt(first) && vocabulary.activitiesCalled(first).length > 0
  const isCounted = !!(repeat ?? until) || option !== undefined || (!!thing && numbers.length > 0)
  const isFirm = !!thing?.isWhole && (verbs.length > 0 || !!makes || !!wants)
  if (/\b(?:irl|in real life)\b/.test(clause.text)) return true
  const isNext =
    /then|after|first|followed|also|plus|^or$/.test(clause.joint) ||
    (isCommand && clause.joint === 'and')
  return (
    !isCounted &&
    !isFirm &&
    !isNext &&
    !isCorrecting &&
    (new Talk(clause, vocabulary).hasTopic ||
      (verbs.length === 0 && !makes && !wants && english.handling.test(clause.text)) ||
      cues.remarking.test(clause.text))
  )
}

/** Gives, changes or takes back the order in a phrase, and says whether it did. */
export function readPhrase(
  reply: ReplyState,
  given: Phrase,
  repeating: Repeating,
  clause: Clause,
  sentence: Sentence,
  isCount: boolean,
): boolean {
  const { previous, words } = sentence
  const { text, joint } = clause
  const phrase = { ...given }
  // The words of a condition are not understood, and the GM is asked about what follows them.
  if (
    sentence.isConditional &&
    (phrase.verbs.length > 0 || phrase.thing?.isWhole) &&
    /^(?:if|unless|otherwise)\b/.test(text)
  )
    Object.assign(phrase, { isReport: false, strange: { before: 0, within: 0, after: 0 } })
  const isPlain = phrase.strange.before + phrase.strange.after === 0 && !phrase.isNegated
  if (phrase.isReport) return false
  if (!hasWork(phrase) && !phrase.wants) {
    if (phrase.isNegated) return !reply.orders.last && readCancel(reply, phrase, text, sentence)
    if (!isPlain || !(repeating.repeat ?? repeating.until ?? repeating.doubt)) return false
    // "I think about it daily" repeats nothing.
    if (/\b(?:i|s?he|we|they|you) (?!will|want|do|mean|need|can)/.test(repeating.rest)) return false
    // In "a shield and a sword, twice", the count may be of both.
    const doers = new Set(sentence.items.map(({ meanings }) => meanings[0]?.character))
    const isShared = repeating.repeat?.kind === 'times' ? sentence.items.length > 1 : doers.size > 1
    if (isShared && /^[,)]$/.test(joint))
      for (const item of sentence.items) item.question ??= 'Which of these is repeated?'
    return changeLast(reply, repeating, words)
  }
  const { last } = reply.orders
  const [times] = phrase.numbers
  if (isCount && !last && !phrase.thing && phrase.verbs.length === 0)
    sentence.doubt ??= 'What does this change?'
  if (
    times !== undefined &&
    isPlain &&
    !phrase.thing &&
    phrase.verbs.length === 0 &&
    phrase.option === undefined &&
    !repeating.repeat &&
    last
  ) {
    const counts =
      isCount ||
      /\bof (?:them|those|these)\b/.test(text) ||
      (reply.isCorrecting && !last.isByNumber)
    const [was] = last.item.meanings
    const hadCount = was?.kind !== 'order' || was.repeat?.kind === 'times'
    const isUnclear = reply.isCorrecting && !hadCount && (last.isByNumber || !isCount)
    const doubt = isUnclear ? `Number ${times}, or ${times} times?` : undefined
    // In "a shield (2)", the number is a count, unless it is the shield's own.
    const isOwn = reply.options.some(
      ({ number, offer }) => number === times && was?.kind === 'order' && offer === was.offer,
    )
    if (
      !counts &&
      !isOwn &&
      previous?.gave &&
      !last.isByNumber &&
      phrase.doers.length === 0 &&
      /^[-–—:(,]$/.test(joint) &&
      /^(?:just |only )?\d+(?: please| pls)?$/.test(text)
    )
      return changeLast(
        reply,
        {
          repeat: { kind: 'times', times, ofThings: true },
          doubt: `Does ${times} say how many?`,
        },
        words,
      )
    if (counts)
      return changeLast(
        reply,
        { repeat: { kind: 'times', times, ofThings: !last.isByNumber }, doubt },
        words,
      )
  }

  // In a list, a bare thing shares the verb before it, and "it" is the thing before.
  const isBare =
    phrase.verbs.length === 0 && !phrase.makes && !phrase.wants && phrase.doers.length === 0
  if (
    previous &&
    isBare &&
    /^(?:and|or|&|\+|,|plus)$/.test(joint) &&
    !/^(?:just|only|do|ill)\b/.test(text)
  ) {
    if (previous.phrase.isNegated && joint !== ',') phrase.isNegated = true
    else if (
      !previous.gave &&
      !previous.phrase.isNegated &&
      (previous.phrase.thing ?? (joint !== ',' && previous.phrase.numbers.length > 0))
    ) {
      if (joint !== ',') return false
      const isFresh =
        repeating.repeat ??
        (reply.clauses.at(-2)?.isUnderstood || /^doing\b/.test(text) || reply.isCorrecting)
      if (!isFresh) sentence.doubt ??= 'Is this an order?'
    }
    given.wants = phrase.wants = previous.phrase.wants && !previous.phrase.isNegated
  }
  // In "I did 1 then 2", the second is as much a report as the first.
  const isNext =
    /then/.test(joint) || (joint === 'and' && /^an? /.test(text) && !!previous && !previous.gave)
  const goesOn = isNext && phrase.doers.length === 0 && !/^i(?:ll|m)?\b/.test(text)
  if (
    goesOn &&
    previous &&
    (previous.phrase.isReport || previous.phrase.isNegated || joint === 'and')
  )
    sentence.doubt ??= 'Is this an order?'
  const isOneMore =
    isBare &&
    !phrase.forWhom &&
    phrase.numbers.length > 0 &&
    /\band (?:\d+|one|two) (?:for(?! this| me\b| now)|more)\b/i.test(words)
  if (isOneMore && !phrase.thing && previous?.gave)
    phrase.thing = previous.phrase.thing && { ...previous.phrase.thing, isPlural: true }
  if (
    !phrase.thing &&
    /\b(?:it|them)\b/.test(text.replace(/ to .*/, '')) &&
    phrase.verbs.length > 0 &&
    previous?.phrase.thing
  )
    phrase.thing = { ...previous.phrase.thing, isPlural: false }

  // In "preserve the moss. Sorry, the herbs", the verb stands.
  const corrected =
    reply.isCorrecting && isBare && offerOf(last?.item.meanings[0], reply.player.workers)
  if (corrected && phrase.thing && !corrected.makes) {
    const { thing } = phrase
    const offers = reply.player.workers.flatMap(({ offers }) => offers)
    if (offers.some((one) => one.activity === corrected.activity && isNamed(one, thing)))
      phrase.verbs = [[corrected.activity]]
  }

  if (!phrase.isNegated) doubtCancellations(reply, phrase)
  const { table, vocabulary, options, player } = reply
  const isByNumber = !phrase.thing && phrase.verbs.length === 0
  let gave = false
  // In "research instead of scrolls for Ann", the only name in the sentence says who.
  const mentioned = reply.workersIn(words)
  const [sole] = mentioned.length === 1 && !isByNumber && !phrase.thing ? mentioned : []
  for (const named of reply.doers.length > 0 ? reply.doers : [sole?.isStaff ? undefined : sole]) {
    const setting: Setting = {
      table,
      vocabulary,
      options,
      workers: player.workers,
      named,
      clause: text,
    }
    const shared =
      isBare && phrase.thing && previous?.gave
        ? senseOf({ ...phrase, verbs: previous.phrase.verbs }, repeating, setting)
        : undefined
    const sense = shared && !shared.question ? shared : senseOf(phrase, repeating, setting)
    if (!sense) continue
    if (shared === sense) given.verbs = previous?.phrase.verbs ?? []
    const item = { words, ...sense, question: sense.question ?? sentence.doubt }
    // In "2 scrolls, then research", the one who can do both goes on.
    const doer = /then/.test(joint) ? sentence.items.at(-1) : undefined
    const same = item.meanings.filter(({ character }) => character === doer?.meanings[0]?.character)
    if (
      !named &&
      !doer?.question &&
      same.length === 1 &&
      item.question === whoOf(principals(player.workers)) &&
      offerOf(same[0], player.workers)?.isOwn
    )
      Object.assign(item, { meanings: same, question: sentence.doubt ?? repeating.doubt })
    const isVerbless =
      phrase.thing && phrase.verbs.length === 0 && !phrase.makes && shared !== sense
    const offer = offerOf(item.meanings[0], player.workers)
    const isHandled = !!offer?.makes && english.handling.test(repeating.rest)
    if (isVerbless && offer && (isHandled || english.leaving.test(repeating.rest)))
      item.question ??= 'Is this an order?'
    // A name holds for the words after it, unless those look more like another character's.
    const isCarried =
      !!named &&
      reply.doers.length === 1 &&
      phrase.doers.length === 0 &&
      (phrase.thing ?? phrase.verbs[0])
    const rival = principals(player.workers).find(
      (one) => one !== named && one.offers.some(({ key, isOwn }) => key === offer?.key && isOwn),
    )
    const isLoose = !reply.isUnderName && reply.clause.about.length === 0 && !offer?.isOwn
    if (isCarried && rival && isLoose) {
      item.question ??= whoOf([named, rival])
      item.meanings = item.meanings.flatMap((one) => [one, { ...one, character: rival.id }])
    }
    // A thing can be made for somebody, but "carouse for Ann" may be Ann's order.
    const isForOther =
      phrase.forWhom !== undefined && phrase.forWhom !== item.meanings[0]?.character
    if (offer && isForOther && !(offer.makes && phrase.thing))
      item.question ??= 'Who is to do this?'
    // "A potion (2 moss)" says what it takes.
    if (
      joint === '(' &&
      previous?.gave &&
      isVerbless &&
      phrase.numbers.length > 0 &&
      !reply.orders.last?.isByNumber
    )
      item.question ??= 'Is this an order too?'
    const again = reply.orders
      .itemsOf(reply.orders.message)
      .find(({ meanings }) => meanings[0]?.kind === 'again')
    const isChanged = again && (sentence.items.includes(again) || phrase.isNegated)
    if (isChanged && (phrase.isNegated || joint === 'but' || reply.isCorrecting))
      item.question =
        again.question =
        sentence.doubt =
          'Their last orders, but with a change. Should this be given?'
    if (phrase.isNegated) {
      // In "the quarry, not the mine", the refusal is too vague to take back what was just said.
      if (item.meanings.length > 1 && sentence.items.length > 0 && /^not /.test(text)) gave = true
      else if (reply.orders.remove(item, isByNumber)) [gave, reply.isCorrecting] = [true, false]
      continue
    }
    const isUnasked =
      !phrase.wants &&
      !phrase.makes &&
      isVerbless &&
      item.meanings[0]?.kind === 'wanted' &&
      clause.text.split(' ').length > 3
    const isTally =
      isByNumber &&
      item.meanings.length === 0 &&
      !isCount &&
      text.includes(' ') &&
      phrase.option === undefined &&
      phrase.doers.length === 0 &&
      !repeating.repeat &&
      sentence.items.length === 0 &&
      (sentence.hasUnread || /\d (?:of|to) |^(?:i )?can /.test(text))
    if (isTally) continue
    if (item.question && (isUnasked || isPassing(phrase, repeating, clause, reply))) {
      reply.passing.push({ item, clause: reply.clause })
      continue
    }
    // In "not before 7", a number that follows no order is a time.
    if (isByNumber && /^(?:before|after)$/.test(joint) && sentence.items.length === 0) continue
    if (isByNumber) item.question ??= doubtOfNumber(reply, phrase, repeating, sentence)
    doubtLeadIn(reply, item, sentence)
    place(reply, item, isByNumber, clause, sentence)
    reply.clause.isTerse = isBare && (!phrase.thing || phrase.numbers.length === 0)
    gave = true
  }
  return gave || (!!phrase.isNegated && readCancel(reply, phrase, text, sentence))
}
