import type { Player, Table } from '../types'

/** A name without its case, spaces, signs and pictures. One that is all pictures keeps them. */
export function speakerKey(name: string): string {
  return wordsIn(name).join('') || name.trim()
}

function wordsIn(name: string): string[] {
  return (
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  )
}

function only(players: readonly Player[]): Player | undefined {
  return players.length === 1 ? players[0] : undefined
}

export function isDiceBot(name: string): boolean {
  return /^(avrae|dicemaiden|rollem(next)?|sidekick|dicebot|diceparser)$/.test(speakerKey(name))
}

export function isBystander(table: Table, name: string): boolean {
  const key = speakerKey(name)
  if (table.players.some(({ aliases }) => aliases.some((one) => speakerKey(one) === key)))
    return false
  const isIt = (known: string): boolean => speakerKey(known) === key
  return table.bystanders.some(isIt) || wordsIn(name).some((word) => /^(gm|dm)$/.test(word))
}

/** The player who goes by exactly this name, in the chat or at the table. */
export function playerCalled({ players }: Table, name: string): Player | undefined {
  const isIt = (known: string): boolean => speakerKey(known) === speakerKey(name)
  return (
    only(players.filter(({ aliases }) => aliases.some(isIt))) ??
    only(players.filter((player) => isIt(player.name)))
  )
}

/**
 * The player behind a name in the chat. Every word of it must be their own or their character's, as
 * in "Ann (Mira)". A mere likeness is never enough, since it would let one order another's character.
 */
export function playerBehind(table: Table, name: string): Player | undefined {
  if (isBystander(table, name)) return undefined
  const words = wordsIn(name.replace(/\b(she|he|they)\/\w+/i, '')).filter((one) => /\D/.test(one))
  const isTheirs = (player: Player): boolean => {
    const own = [player, ...player.workers].flatMap((one) => wordsIn(one.name))
    return words.length > 0 && words.every((word) => own.includes(word))
  }
  return playerCalled(table, name) ?? only(table.players.filter(isTheirs))
}

/** The player whom a bot's line names: by a mention, or else by its opening words. */
export function playerNamedIn(table: Table, line: string): Player | undefined {
  const id = /<@!?(\d+)>/.exec(line)?.[1]
  if (id) return playerCalled(table, id)
  const words = line.slice(Math.max(0, line.indexOf('@'))).split(/\s+/, 6)
  for (let count = words.length; count > 0; count--) {
    const player = playerBehind(
      table,
      words
        .slice(0, count)
        .join(' ')
        .replace(/['’]s\b/, ''),
    )
    if (player) return player
  }
  return undefined
}
