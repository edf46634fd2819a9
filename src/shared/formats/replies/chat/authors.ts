import { memoize } from 'es-toolkit'
import type { Pausing } from '../../../finish'
import { botDice, rollCommand } from '../dice/bots'
import type { Message, Player, Table } from '../types'
import { isBystander, playerBehind, playerNamedIn } from './speakers'

export interface Sorted {
  byPlayer: Map<Player, Message[]>
  /** The messages of speakers who match no player, and are not the GM. */
  unclaimed: Message[]
}

/** The player whose dice a bot gives, or else a name for them. `speaker` last commanded it, and is `roller` if a player. */
function rollerOf(
  table: Table,
  message: Message,
  speaker?: string,
  roller?: Player,
): Player | string {
  const { lines, answers = '' } = message
  const mention = lines.find((line) => /@|request:/i.test(line)) ?? ''
  const namesStranger = mention.includes('@') && !mention.includes('<@')
  const named = lines.map((line) => playerNamedIn(table, line)).find(Boolean)
  const player = named ?? playerBehind(table, answers) ?? (namesStranger ? undefined : roller)
  const name = mention.replace(/request:.*|🎲|:game_die:|[@*]/giu, '').trim() || answers || speaker
  return player ?? name ?? message.speaker
}

/** Sorts messages by player. `hosts` are the GM's own statements, and `from` wrote what has no name above it. */
export function* sortedByPlayer(
  table: Table,
  messages: readonly Message[],
  hosts: readonly Message[],
  from?: string,
): Pausing<Sorted> {
  const sorted: Sorted = { byPlayer: new Map(), unclaimed: [] }
  const hostNames = new Set(hosts.map(({ speaker }) => speaker).filter(Boolean))
  const playerOf = memoize((speaker: string): Player | undefined =>
    speaker ? playerBehind(table, speaker) : table.players.find(({ id }) => id === from),
  )
  const commanders: string[] = []
  for (const message of messages) {
    yield
    const { speaker, lines, isBot } = message
    let author = playerOf(speaker) ?? speaker
    if (isBot) {
      if (!lines.some((line) => botDice(line).length > 0)) continue
      const commander = commanders.pop()
      author = rollerOf(
        table,
        message,
        commander,
        commander === undefined ? undefined : playerOf(commander),
      )
    } else if (lines.some((line) => rollCommand.test(line))) commanders.push(speaker)

    if (typeof author !== 'string') {
      if (!sorted.byPlayer.has(author)) sorted.byPlayer.set(author, [])
      sorted.byPlayer.get(author)?.push(message)
    } else if (!isBystander(table, author) && !hostNames.has(speaker))
      sorted.unclaimed.push({ ...message, speaker: author })
  }
  return sorted
}
