import type { Clause } from './clauses'
import * as cues from './cues'
import { isEnglish } from './dictionary'
import * as english from './english'
import { hasWork, phrasesIn, type Phrase } from './phrases'
import { repeatIn } from './repeats'
import { Talk, unknownIn } from './talk'
import type { Vocabulary } from './vocabulary'

// Players run a story into an order and a quip out of it, with no comma. Each is parted from the
// order here, and is then judged as any other talk is.

/** A clause of more characters than this is slow to try at each word, and is left whole. */
const longestParted = 300

/** Words at which a new thought begins. */
const tailOpening =
  /^(?:like (?:an?|the|its|s?hes?|i|im|theres|nobody|crazy|mad)|as (?:an? |the |is |ever|one does)|whil(?:e|st) (?:\w+ing|s?he|i|every\w+|no\w+)|by \w+ing|(?:i|im|ive|s?he|s?hes|we|its|they|you|what|whos?|which|pray|love|lets|gotta|time to|hoping|dont|wish me|fingers|coming) \w|(?:\w+ly )?(?:under|behind|beside|outside|across|beneath|among|despite|towards?) |(?:lol|lmao|haha|please|pls|thanks|thx|ty|cheers|sorry|sry|soz|btw|tbh|ngl) \w|(?:trust|sue|fight|watch|join) me\b|\w{3,}ly$)/

export const opensThought = (text: string): boolean => tailOpening.test(text)

/** After one of these, an order is complete, and no word can be part of a thing's name. */
const orderEnding = /(?:\bx ?\d+|\btwice|\ball week|\boption \d+|\bsame again)$/

/** These go on with the words before them, as in "number 2 is dear". */
const goingOn =
  /^(?:is|are|was|were|has|had|would|will|could|might|can|does|did|of|for|with|at|in|on|to|from|\w+ed|\w+[^s]s)\b/

/** One word that is not English may be a slip for a part of the order. */
const isLoneSlip = (text: string): boolean => /^[a-z]{3,6}$/.test(text) && !isEnglish(text)

/** How a story leads to the work: "sneaks off to", "blows it all", "a triumphant night of". */
const storyEnding =
  /\b(?:(?:off|out|down|up|back|away|over|forth|(?:in|into|to|at|for|towards?) (?:the|his|her|my|a) \w+(?: \w+)?) to|(?:night|week|day|evening|spot|bit|round|bout|session|stint) of|(?:in|through|around|down) the \w+|(?:talked|roped|dragged|bullied|throws? \w+self) into|by|as an?|(?:blow|spend|waste|burn|squander)s? (?:\w+ ){1,3}?(?:on|at the)?|^(?:an?|some)(?: \w+){1,2}|\bgo(?:es)?) ?$/

/** A story with one of these tells what somebody feels about the work, and not that they do it. */
const attitudes =
  /\b(?:too|hates?|regrets?|miss(?:es)?|dreams?|pretends?|poses|disguis\w+|wish\w*|almost|nearly|tired|sick|banned|used|fail\w*|afraid|scared|talks?|thinks?|remembers?|watch\w*|about|from|would|could|should|sucks|useless|terrible|bad|awful|wrong|retires|resigns)\b/

const isClean = ({ strange, isNegated, isReport, isAnothers }: Phrase): boolean =>
  strange.before + strange.within + strange.after === 0 && !isNegated && !isReport && !isAnothers

/** Whether some words order something, and hold nothing else. */
export function isOrder(text: string, vocabulary: Vocabulary): boolean {
  const { rest } = repeatIn(text)
  const phrases = phrasesIn(rest, vocabulary)
  const isAgain = english.sameAgain.test(text) && text.includes(' ')
  return (isAgain || phrases.some(hasWork)) && phrases.every(isClean)
}

const isRead = (text: string, vocabulary: Vocabulary): boolean =>
  isOrder(text, vocabulary) && unknownIn(repeatIn(text).rest, vocabulary).length === 0

function withoutTail(clause: Clause, vocabulary: Vocabulary): Clause[] {
  // In "that sword I made is the best", the thing is the subject of the talk.
  if (/^(?:that|this|those|these|my|your|his|her) /.test(clause.text)) return [clause]
  const words = clause.text.split(' ')
  for (let at = 1; at < words.length; at++) {
    const text = words.slice(0, at).join(' ')
    const tail = { text: words.slice(at).join(' '), joint: ',', isTalk: true }
    const isComplete = orderEnding.test(text) && !goingOn.test(tail.text) && !isLoneSlip(tail.text)
    if (!isComplete && !opensThought(tail.text)) continue
    const talk = new Talk(tail, vocabulary)
    // "Until I have 5", "indefinitely" and "as a porter" belong to the order.
    const belongs =
      /\b(?:unti?ll?|till?|as(?: long)?|while|that|what)$/.test(text) ||
      repeatIn(tail.text).repeat ||
      (!opensThought(tail.text) && english.hedges.test(tail.text)) ||
      (talk.namesWork && (/^as\b/.test(tail.text) || !opensThought(tail.text)))
    if (
      (talk.hasTopic ||
        (talk.isManners && tail.text.includes(' ')) ||
        (/^(?:i|ive|im|lol) /.test(tail.text) && !talk.bears(false))) &&
      !belongs &&
      !isOrder(tail.text, vocabulary) &&
      isOrder(text, vocabulary)
    )
      return [{ ...clause, text }, tail]
  }
  return [clause]
}

/** Words at which an order begins, whatever came before. */
const orderOpening =
  /^(?:(?:can|could|may) (?:i|s?he) |(?:i|s?he) (?:will|want|take|choose)|ill |id like|lets |please |pls |just |anyway |gimme |give me |make (?:it|that) )/

/** After one of these, what follows is thought, said or denied, and not ordered. */
const embedding =
  /\b(?:thinks?|thought|hop\w+|wish\w*|doubt\w*|bet|sa(?:y|ys|id)|told|tell|ask\w*|sure|wonder\w*|knows?|pretend\w*|suppose|whether|that|than|time|day|way|chance|hell|not|never|dont|cant|wont|cannot|to|about|of|is|was|can|could|would|should|might|you|they|we|why|how|what|who|like|hates?|loves?)(?: \w+ly)?$/

/** Puts back the comma in "morning just on the bus can I have two potions". */
function withoutLead(clause: Clause, vocabulary: Vocabulary): Clause[] {
  const words = clause.text.split(' ')
  if (words.length < 4 || isRead(clause.text, vocabulary)) return [clause]
  for (let at = 2; at < words.length - 1; at++) {
    const [lead, text] = [words.slice(0, at).join(' '), words.slice(at).join(' ')]
    const isNamed =
      vocabulary.personCalled(words[at] ?? '') && /^will$|[^s]s$/.test(words[at + 1] ?? '')
    if (
      !(isNamed || orderOpening.test(text)) ||
      embedding.test(lead) ||
      (cues.bearing.test(lead) && !english.correction.test(lead) && !/ instead$/.test(text))
    )
      continue
    // "The smith will just make a shield" has one subject.
    if (/^(?:just|please|pls)\b/.test(text) && (at < 3 || /\b(?:will|ll)$/.test(lead))) continue
    if (isRead(text.replace(english.request, '').replace(/ instead$/, ''), vocabulary))
      return [
        { ...clause, text: lead },
        { text, joint: ',' },
      ]
  }
  return [clause]
}

/** Puts back the comma in "Ann moss x2 Bo 3", so that each count stays with its own order. */
function byCharacter(clause: Clause, vocabulary: Vocabulary): Clause[] {
  const [, one, name = '', other] =
    /^(.+? for (\p{L}+)) (\d.* for \p{L}+)$/u.exec(clause.text) ?? []
  if (one && other && vocabulary.personCalled(name))
    return [
      { ...clause, text: one },
      { text: other, joint: ',' },
    ]
  const words = clause.text.split(' ')
  const at = words.findIndex(
    (word, place) =>
      place > 1 &&
      place < words.length - 1 &&
      vocabulary.personCalled(word) &&
      !/^(?:for|with|to|until|till?|so|like|as)$/.test(words[place - 1] ?? ''),
  )
  const [first, text] = [words.slice(0, at).join(' '), words.slice(at).join(' ')]
  return at > 0 && vocabulary.personCalled(words[0] ?? '') && isOrder(first, vocabulary)
    ? [{ ...clause, text: first }, ...byCharacter({ text, joint: ',' }, vocabulary)]
    : [clause]
}

/** Whether some words tell only of what the speaker or their own character does now. */
function isStory(story: Clause, vocabulary: Vocabulary): boolean {
  const { text, joint } = story
  const [first = ''] = text.split(' ')
  const talk = new Talk(story, vocabulary)
  const goesOn = /then|followed|and/.test(joint) && !/^(?:s?he|they|we|you|it)s?$/.test(first)
  const hasSubject =
    !!vocabulary.personCalled(first) ||
    /^(?:i|ill|im)$/.test(first) ||
    /^s?he (?:will|is|goes)\b/.test(text) ||
    goesOn
  const isPast =
    talk.words.some((word) => word !== 'been' && english.pastWords.has(word)) ||
    (/^\w+ \w+ed\b/.test(text) && !/^(?:an?|some) /.test(text))
  const isOfOthers = talk.namesOther || talk.hasStranger
  const isDoubtful = [/\d/, attitudes, cues.bearing, english.hedges].some((cue) => cue.test(text))
  return hasSubject && !isPast && !isOfOthers && !isDoubtful && !talk.refuses
}

function withoutStory(clause: Clause, vocabulary: Vocabulary): Clause {
  const words = clause.text.split(' ')
  const at = words.findLastIndex((word, place) => {
    const before = `${words.slice(0, place).join(' ')} `
    const isWork = / as an? $/.test(before)
      ? vocabulary.mentionAt(words, place)?.isWhole
      : vocabulary.activitiesCalled(word).length > 0
    return isWork && storyEnding.test(before)
  })
  if (at < 0 || isRead(clause.text, vocabulary)) return clause
  if (!isStory({ ...clause, text: words.slice(0, at).join(' ') }, vocabulary)) return clause
  // "Hopeless as a cook" tells of no work.
  if (words[at - 2] === 'as' && /^(?:is|am|gets?|looks|seems)$/.test(words[1] ?? '')) return clause
  const subject = words.slice(0, 1).filter((word) => vocabulary.personCalled(word))
  const verb = words[at - 2] === 'as' ? ['work as a'] : []
  // The story may say for how long, as "spends the week in the bog" does.
  const span = repeatIn(words.slice(0, at).join(' ')).repeat?.kind
  if (span && span !== 'all-week') return clause
  const text = [...subject, ...verb, ...words.slice(at), ...(span ? ['all week'] : [])].join(' ')
  return { ...clause, text }
}

/** The clauses of a sentence, with the talk parted from the orders. */
export function withTalkParted(clauses: readonly Clause[], vocabulary: Vocabulary): Clause[] {
  if (clauses.some(({ text }) => text.length > longestParted)) return [...clauses]
  return clauses
    .flatMap((clause) => byCharacter(clause, vocabulary))
    .flatMap((clause) => withoutLead(clause, vocabulary))
    .flatMap((clause) => withoutTail(withoutStory(clause, vocabulary), vocabulary))
}
