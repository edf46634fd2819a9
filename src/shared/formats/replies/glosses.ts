import { isEqual } from 'es-toolkit'
import { adding, looseVerbs } from './cues'
import { offerOf } from './meanings'
import type { Listed } from './order-list'
import type { ReplyState, Sentence } from './reply-state'
import type { Item } from './types'
import { plain } from './vocabulary'

// Players say what their order means, or joke about it in the words of the work: "2 then 1. Busk,
// then drink the takings." Such words order nothing more.

/** After their orders, it is likely the player who is "off to the pub". */
const signingOff = /^(?:im |now )?(?:off|heading|going|running|(?:i )?(?:will|gotta) go)\b/

/** Drops the orders of a sentence that only name earlier ones again, and asks about those that may. */
export function dropGlosses(
  reply: ReplyState,
  sentence: Sentence,
  earlier: readonly Listed[],
): void {
  const { orders, player } = reply
  const added = orders.ofThisMessage.filter((one) => !earlier.includes(one))
  const again = added.find(({ item }) => item.meanings[0]?.kind === 'again')
  // "2. Sing, earn, drink" is one sentence, with a number for its heading.
  const heading = again ?? (sentence.hasUnread && added[0]?.isByNumber ? added[0] : undefined)
  const own = added.filter((one) => one !== heading)
  const before = orders.ofThisMessage.filter((one) => !own.includes(one))
  const [first] = own
  if (!first || before.length === 0 || own.some(({ isByNumber }) => isByNumber)) return
  const clause = reply.clauses.findLast(({ items }) => items.includes(first.item))
  const opensList = heading && !/^[-–—:(,]$/.test(clause?.joint ?? '')
  if (opensList || adding.test(plain(sentence.words))) return

  const isNamedAgain = ({ meanings: [one] }: Item): boolean =>
    before.some(({ item, isByNumber }) =>
      item.meanings.some(
        (other) =>
          other.character === one?.character &&
          (other.kind === 'again'
            ? offerOf(one, player.workers)?.isLast
            : (isByNumber || sentence.hasUnread) &&
              offerOf(other, player.workers) === offerOf(one, player.workers)),
      ),
    )
  const isGloss = sentence.hasUnread && sentence.items.some(isNamedAgain)
  // One that opens its sentence with a thing's name is meant, whatever talk follows it.
  const isFirm =
    !!clause?.about.length ||
    (clause?.joint === '' && !!offerOf(first.item.meanings[0], player.workers)?.makes)
  const isAmidTalk = !isFirm && (sentence.hasUnread || signingOff.test(clause?.text ?? ''))
  for (const { item } of own) {
    const isCounted = item.meanings.some((one) => one.kind !== 'order' || one.repeat)
    const isMore = isCounted || /^more\b/.test(clause?.text ?? '')
    if (!isMore && (isNamedAgain(item) || (isGloss && !isFirm))) orders.drop(item)
    else if (isNamedAgain(item)) item.question ??= 'Is this one more, or the same one?'
    else if (isAmidTalk && !isCounted) item.question ??= 'Is this an order too?'
  }
}

/** In "time to study, train INT" and "Ann works hard and makes a shield", the first words may only bring in the order. */
export function doubtLeadIn(reply: ReplyState, item: Item, { previous, items }: Sentence): void {
  const [before, leader] = [reply.clauses.at(-2), items.at(-1)]
  if (!previous?.gave || !leader || !before?.items.includes(leader)) return
  if (reply.orders.last?.isByNumber) return
  if (leader.meanings[0]?.character !== item.meanings[0]?.character) return
  if (isEqual(leader.meanings, item.meanings) || /\d|\ball week\b/.test(before.text)) return
  const { joint } = reply.clause
  const isJoined =
    /^[-–—:(,]$/.test(joint) || (joint === 'and' && before.text.split(' ').length > 2)
  const isFigure = looseVerbs.test(before.text) && !/\bas an?\b/.test(before.text) && isJoined
  if (isFigure || (before.joint === 'after' && items.length === 1 && joint === ','))
    leader.question ??= 'Is this an order too?'
}
