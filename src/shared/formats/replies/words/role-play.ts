import * as cues from '../language/cues'
import { clausesIn, plainSentence, sentencesIn, type Clause } from './clauses'
import { isOrder } from './is-order'
import { hasVerb } from './phrase'
import { phrasesIn } from './phrases'
import { Talk } from './talk'
import type { Vocabulary } from './vocabulary'

/** A character's speech in quotation marks, or their gesture between asterisks, at the start of a line. */
const opening =
  /^\s*(?:["“]([^"“”]+)["”]|['‘](.+?[.!?,])['’]|[*_]((?:\p{L}+ ){0,2}\p{L}+s\b[^*_]*)[*_](?![*\w]))[\s,.]*/u

/** Amid other words of a speech, the bare name of a thing orders nothing. */
function givesOrder(clauses: readonly Clause[], vocabulary: Vocabulary): boolean {
  const orders = clauses.filter(({ text }) => isOrder(text, vocabulary))
  const hasTalk = clauses.some((one) => !orders.includes(one) && new Talk(one, vocabulary).hasTopic)
  const isFirm = ({ text }: Clause): boolean =>
    /\d|\ban? /.test(text) || phrasesIn(text, vocabulary).some((one) => hasVerb(one) || !one.thing)
  return orders.some((one) => !hasTalk || isFirm(one))
}

/**
 * The line without the role-play that opens it. A character's "if" or "never" is part of a story,
 * and sets no terms for the order that follows. Role-play that gives an order itself is kept.
 */
export function withoutRolePlay(line: string, vocabulary: Vocabulary): string {
  const [whole, ...kinds] = opening.exec(line) ?? []
  const played = kinds.find(Boolean)
  if (!whole || !played) return line
  const rest = line.slice(whole.length)
  const sentences = sentencesIn(played).map(plainSentence)
  const matters =
    givesOrder(sentences.flatMap(clausesIn), vocabulary) ||
    sentences.some((one) => cues.sarcasm.test(one) || cues.takingBack.test(one))
  return matters || !/[\p{L}\d]/u.test(rest) ? line : withoutRolePlay(rest, vocabulary)
}
