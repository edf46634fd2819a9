import * as cues from '../language/cues'
import { clausesIn, plainSentence, sentencesIn } from './clauses'
import { isOrder } from './is-order'
import type { Vocabulary } from './vocabulary'

/** A character's speech in quotation marks, or their gesture between asterisks, at the start of a line. */
const opening =
  /^\s*(?:["“]([^"“”]+)["”]|['‘](.+?[.!?,])['’]|[*_]((?:\p{L}+ ){0,2}\p{L}+s\b[^*_]*)[*_](?![*\w]))[\s,.]*/u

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
    sentences.flatMap(clausesIn).some(({ text }) => isOrder(text, vocabulary)) ||
    sentences.some((one) => cues.sarcasm.test(one) || cues.takingBack.test(one))
  return matters || !/[\p{L}\d]/u.test(rest) ? line : withoutRolePlay(rest, vocabulary)
}
