import * as cues from '../language/cues'
import { isEnglish } from '../language/dictionary'
import * as english from '../language/english'
import { oneOf, raw } from '../language/patterns'
import type { Clause } from './clauses'
import { isClearOrder, isOrder } from './is-order'
import { repeatIn } from './repeats'
import { withoutStory } from './stories'
import { Talk } from './talk'
import type { Vocabulary } from './vocabulary'

// Players run a story into an order and a quip out of it, with no comma. Each is parted from the
// order here, and is then judged as any other talk is.

/** A clause of more characters than this is slow to try at each word, and is left whole. */
const longestParted = 300

/** Words at which a new thought begins. */
const tailOpening = new RegExp(
  raw`^` +
    oneOf(raw`like (?:an?|the|its|s?hes?|i|im|theres|nobody|crazy|mad),
    as (?:an? |the |is |ever|one does), whil(?:e|st) (?:\w+ing|s?he|i|every\w+|no\w+), by \w+ing,
    (?:i|im|ive|s?he|s?hes|we|its|they|you|what|whos?|which|pray|love|lets|gotta|time to|hoping|dont|wish me|fingers|coming) \w,
    (?:\w+ly )?(?:under|behind|beside|outside|across|beneath|among|despite|towards?) ,
    (?:lol|lmao|haha|please|pls|thanks|thx|ty|cheers|sorry|sry|soz|btw|tbh|ngl) \w,
    (?:trust|sue|fight|watch|join) me\b, \w{3,}ly$`),
)

export const opensThought = (text: string): boolean => tailOpening.test(text)

/** After one of these, an order is complete, and no word can be part of a thing's name. */
const orderEnding = /(?:\bx ?\d+|\btwice|\ball week|\boption \d+|\bsame again)$/

/** These go on with the words before them, as in "number 2 is dear". */
const goingOn =
  /^(?:is|are|was|were|has|had|would|will|could|might|can|does|did|of|for|with|at|in|on|to|from|\w+ed|\w+[^s]s)\b/

/** One word that is not English may be a slip for a part of the order. */
const isLoneSlip = (text: string): boolean => /^[a-z]{3,6}$/.test(text) && !isEnglish(text)

/** "Until I have 5", "indefinitely" and "as a porter" belong to the order that they follow. */
function belongsToOrder(order: string, tail: string, talk: Talk): boolean {
  if (/\b(?:unti?ll?|till?|as(?: long)?|while|that|what)$/.test(order) || repeatIn(tail).repeat)
    return true
  // In "ingots don't grow on trees", the thing is the subject.
  if (/^dont /.test(tail) && /^\D*[^s]s$/.test(order) && !cues.manners.test(tail)) return true
  return opensThought(tail)
    ? talk.namesWork && /^as\b/.test(tail)
    : talk.namesWork || english.hedges.test(tail)
}

/** Whether some words can stand as a remark of their own. */
function isQuip(text: string, talk: Talk): boolean {
  const isOfSelf = /^(?:i|ive|im|lol) /.test(text)
  return talk.hasTopic || (talk.isManners && text.includes(' ')) || (isOfSelf && !talk.bears(false))
}

/** Whether the words after an option's number have a subject that it cannot count, as it does in "5 gold is dear". */
function hasOwnSubject(tail: string, vocabulary: Vocabulary): boolean {
  const [, subject] = /^(?:poor |old )?(\p{L}+) (?:is|has|deserves) \w/u.exec(tail) ?? []
  const urges = /^\w+ (?:wont|doesnt) \w+ itself$/.test(tail)
  // In "5 Mira is sick of", the talk is about the number.
  const isOfNumber = /\b(?:of|for|at|with|to|on|in|about|from|\w+ing)$/.test(tail)
  return urges || (!!subject && !!vocabulary.personCalled(subject) && !isOfNumber)
}

/** Puts back the comma in "two potions wish me luck". */
function withoutTail(clause: Clause, vocabulary: Vocabulary): Clause[] {
  // In "that sword I made is the best", the thing is the subject of the talk.
  if (/^(?:that|this|those|these|my|your|his|her) /.test(clause.text)) return [clause]
  const words = clause.text.split(' ')
  for (let at = 1; at < words.length; at++) {
    const text = words.slice(0, at).join(' ')
    const tail = { text: words.slice(at).join(' '), joint: ',', isTalk: true }
    const isComplete = /^\d+$/.test(text)
      ? hasOwnSubject(tail.text, vocabulary)
      : orderEnding.test(text) && !goingOn.test(tail.text) && !isLoneSlip(tail.text)
    if (!(isComplete || opensThought(tail.text)) || !isOrder(text, vocabulary)) continue
    const talk = new Talk(tail, vocabulary)
    const isApart = !belongsToOrder(text, tail.text, talk) && !isOrder(tail.text, vocabulary)
    if (isApart && isQuip(tail.text, talk)) return [{ ...clause, text }, tail]
  }
  return [clause]
}

/** Words at which an order begins, whatever came before. */
const orderOpening = new RegExp(
  raw`^` +
    oneOf(raw`(?:can|could|may) (?:i|s?he) , (?:i|s?he) (?:will|want|take|choose),
    ill , id like, lets , please , pls , just , anyway , gimme , give me , make (?:it|that) `),
)

/** After one of these, what follows is thought, said or denied, and not ordered. */
const embedding = new RegExp(
  raw`\b` +
    oneOf(raw`thinks?, thought, hop\w+, wish\w*, doubt\w*, bet, sa(?:y|ys|id), told,
    tell, ask\w*, sure, wonder\w*, knows?, pretend\w*, suppose, whether, that, than, time, day,
    way, chance, hell, not, never, dont, cant, wont, cannot, to, about, of, is, was, can, could,
    would, should, might, you, they, we, why, how, what, who, like, hates?, loves?`) +
    raw`(?: \w+ly)?$`,
)

/** Puts back the comma in "morning just on the bus can I have two potions". */
function withoutLead(clause: Clause, vocabulary: Vocabulary): Clause[] {
  const words = clause.text.split(' ')
  if (words.length < 4 || isClearOrder(clause.text, vocabulary)) return [clause]
  for (let at = 2; at < words.length - 1; at++) {
    const [lead, text] = [words.slice(0, at).join(' '), words.slice(at).join(' ')]
    const isNamed =
      vocabulary.personCalled(words[at] ?? '') && /^will$|[^s]s$/.test(words[at + 1] ?? '')
    const setsTerms =
      cues.bearing.test(lead) && !english.correction.test(lead) && !/ instead$/.test(text)
    if (!(isNamed || orderOpening.test(text)) || embedding.test(lead) || setsTerms) continue
    // "The smith will just make a shield" has one subject.
    if (/^(?:just|please|pls)\b/.test(text) && (at < 3 || /\b(?:will|ll)$/.test(lead))) continue
    if (isClearOrder(text.replace(english.request, '').replace(/ instead$/, ''), vocabulary))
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

/** The clauses of a sentence, with the talk parted from the orders. */
export function withTalkParted(clauses: readonly Clause[], vocabulary: Vocabulary): Clause[] {
  if (clauses.some(({ text }) => text.length > longestParted)) return [...clauses]
  return clauses
    .flatMap((clause) => byCharacter(clause, vocabulary))
    .flatMap((clause) => withoutLead(clause, vocabulary))
    .flatMap((clause) => withoutTail(withoutStory(clause, vocabulary), vocabulary))
}
