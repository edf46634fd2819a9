import * as cues from '../language/cues'
import * as english from '../language/english'
import { anyPhrase, oneOf, raw } from '../language/patterns'
import type { Clause } from './clauses'
import { isClearOrder } from './is-order'
import { repeatIn } from './repeats'
import { Talk } from './talk'
import type { Vocabulary } from './vocabulary'

// An order may be told as a story: "Ann sneaks off to carouse". Only its doer and its work are kept.

/** How a story leads to the work: "sneaks off to", "blows it all", "a triumphant night of". */
const storyEnding = new RegExp(
  raw`\b` +
    oneOf(raw`(?:off|out|down|up|back|away|over|forth|(?:in|into|to|at|for|towards?) (?:the|his|her|my|a) \w+(?: \w+)?) to,
    (?:night|week|day|evening|spot|bit|round|bout|session|stint) of,
    (?:in|through|around|down) the \w+, (?:talked|roped|dragged|bullied|throws? \w+self) into, by,
    as an?, (?:blow|spend|waste|burn|squander)s? (?:\w+ ){1,3}?(?:on|at the)?,
    ^(?:an?|some)(?: \w+){1,2}, \bgo(?:es)?`) +
    raw` ?$`,
)

/** A story with one of these tells what somebody feels about the work, and not that they do it. */
const attitudes =
  anyPhrase(raw`too, hates?, regrets?, miss(?:es)?, dreams?, pretends?, poses, disguis\w+,
    wish\w*, almost, nearly, tired, sick, banned, used, fail\w*, afraid, scared,
    talks?, thinks?, remembers?, watch\w*, about, from, would, could, should, sucks,
    useless, terrible, bad, awful, wrong, retires, resigns`)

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

export function withoutStory(clause: Clause, vocabulary: Vocabulary): Clause {
  const words = clause.text.split(' ')
  const at = words.findLastIndex((word, place) => {
    const before = `${words.slice(0, place).join(' ')} `
    const isWork = / as an? $/.test(before)
      ? vocabulary.mentionAt(words, place)?.isWhole
      : vocabulary.isActivity(word)
    return isWork && storyEnding.test(before)
  })
  if (at < 0 || isClearOrder(clause.text, vocabulary)) return clause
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
