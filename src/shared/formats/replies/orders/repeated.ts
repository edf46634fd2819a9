import { isEqual } from 'es-toolkit'
import { hasRepeat, joinedWords } from '../items'
import { questions } from '../questions'
import type { Item } from '../types'
import type { Listed, Placing } from './order-list'

// Work that is named twice may be one order or two.

/** Makes one order of two that are known to be the same, though their counts may differ. */
function restate(earlier: Listed, { item, message, isByNumber }: Listed): void {
  const was = earlier.item
  if (isEqual(was.meanings, item.meanings) && !item.question) return void (earlier.item = item)
  if (!hasRepeat(item)) return
  const addsRepeat =
    !hasRepeat(was) && earlier.message !== message && earlier.isByNumber && isByNumber
  earlier.item =
    was.question || addsRepeat
      ? item
      : {
          words: joinedWords([was.words, item.words]),
          meanings: [...item.meanings, ...was.meanings],
          question: 'Which of these stands?',
        }
}

/** Work that is only named again, as in "Pip cooks. Let him cook!", is the same order. */
function isOnlyNamedAgain(was: Item, { item, isByNumber }: Listed, placing: Placing): boolean {
  // In "sings for coin (busker)", the brackets say the same again.
  if (placing.isBracketed && isEqual(was.meanings, item.meanings)) return true
  if (placing.isExtra || placing.before || isByNumber) return false
  const isPlain = !hasRepeat(item) && !/\b(?:an?|one|again|second)\b/i.test(item.words)
  return isPlain && was.words !== item.words && !was.question && !item.question
}

/** "A sword and a shield. Shield first" may name one shield twice. */
function mayBeSame(
  earlier: Listed,
  added: Listed,
  isAdjacent: boolean,
  { isListed, before }: Placing,
): boolean {
  if (before) return true
  if (added.isByNumber) return false
  const isInOneSentence = earlier.item.words === added.item.words
  if (!isInOneSentence) return isAdjacent || !earlier.isByNumber
  // "Shield, shield" is a list of two, but "the mine, can you dig it" may not be.
  const isUnlike =
    earlier.isByNumber || hasRepeat(earlier.item) || /\b(?:it|them)\b/i.test(added.item.words)
  return isUnlike && !isListed
}

function doubtRepeated(
  earlier: Listed,
  added: Listed,
  isAdjacent: boolean,
  placing: Placing,
): void {
  const [was, item] = [earlier.item, added.item]
  if (!placing.isExtra && mayBeSame(earlier, added, isAdjacent, placing)) {
    item.question ??= questions.isOneMore
    if (hasRepeat(item) && !isEqual(was.meanings, item.meanings))
      was.question ??= questions.stillStands
  }
  // A later count that is unclear may be a change to the earlier one.
  if (item.question && hasRepeat(item) && was.words !== item.words)
    was.question ??= questions.stillStands
  if (was.question && was.words === item.words) item.question ??= questions.isAnOrderToo
}

/** Says whether an order is the same as an earlier one of the same work. If it may be, the GM is asked. */
export function mergeRepeated(
  earlier: Listed,
  added: Listed,
  isAdjacent: boolean,
  placing: Placing,
): boolean {
  const { isExtra, isListed } = placing
  const was = earlier.item
  // "Number 2, the fire oil" names one order twice, and so does saying it again later.
  const isGloss =
    isAdjacent && !isListed && earlier.isByNumber !== added.isByNumber && !was.question
  if (!isExtra && (isGloss || earlier.message !== added.message)) {
    restate(earlier, added)
    return true
  }
  if (isAdjacent && isOnlyNamedAgain(was, added, placing)) return true
  doubtRepeated(earlier, added, isAdjacent, placing)
  return false
}
