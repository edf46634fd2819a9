import { escapeRegExp, memoize } from 'es-toolkit'
import { playerCalled } from '../chat/speakers'
import type { ReplyState } from '../reply-state'
import { plain } from './stems'

/** Finds a name where somebody is called by it, or a message is signed with it. */
const calling = memoize((name: string): RegExp => {
  const forms = [
    // "@Kit", "thanks Kit"
    String.raw`(?:@|(?<=please|pls|thanks),? )${name}`,
    // "Hi Kit, …"
    String.raw`(?<=^|[,.!] |\b(?:hi|hey|hello|dear) )${name}(?=[,.!]|$)`,
    // "Alright Kit 3 shields"
    String.raw`(?<=^(?:hi|hey|hello|hiya|yo|oi|ok|okay|alright|right|morning|evening) )${name}(?= (?!says|said|is|has|wants))`,
    // "A shield Kit", but not "a shield for Kit"
    String.raw`(?<=\w)(?<!\b(?:for|to|with|from|at|by|of|and|as|than|like|ask|tell|is|its|blame|on)) ${name}(?=[,.!]|$)`,
    // "Kit can I dig", but not "Kit says"
    String.raw`(?<=^|[.!] )${name} (?!(?:is|was|has|said|says|and|will|told)\b|\w+(?:s|ed)\b)`,
  ]
  return new RegExp(forms.join('|'), 'gi')
})

/** A line to another player goes by their name. The GM's name and the writer's own are dropped. */
export function addressed(reply: ReplyState, line: string): string {
  const { table, player } = reply
  const signatures = reply.vocabulary.personCalled(plain(player.name)) ? [] : [player.name]
  const named = line.replace(/<@!?(\d+)>/g, (_, id: string) => {
    const other = playerCalled(table, id)
    return other && other !== player ? other.name : ''
  })
  return [...table.bystanders, ...signatures]
    .toSorted((a, b) => b.length - a.length)
    .reduce((text, name) => text.replace(calling(escapeRegExp(name)), ''), named)
}
