import { upperFirst } from 'es-toolkit'
import { isSecretHeading } from '../secrets'
import {
  isContainer,
  isPlace,
  isPlural,
  isSort,
  looksLikeName,
  mentionsGoods,
  mentionsSort,
} from '../vocabulary'
import { fold } from '../fold'
import { isNobody, ownerInTitle } from '../owner-words'

/** What a heading says of the things below it. */
export interface Heading {
  /** Empty if they are nobody's. Left out if the heading only sorts them. */
  owner?: string
  /** How the owner was told: by words such as "Ilsa's pack", by looking like a name, or as a place. */
  by?: 'words' | 'looks' | 'place'
  /** Why they are not stock. */
  passedOver?: string
}

const GONE_WORD =
  'sold|spent|consumed|used|lost|destroyed|discarded|former|given away|returned|no longer held'
const BESIDE_GONE =
  'items?|loot|gear|things|stuff|treasure|equipment|consumables|party|and|or|up|off|already|recently'
// "Sold or lost items", but not "The Lost Mine".
const GONE = new RegExp(`^(?=.*\\b(?:${GONE_WORD})\\b)(?:(?:${GONE_WORD}|${BESIDE_GONE})(?: |$))+$`)
const NOT_STOCK =
  /\b(?:wish ?list|shopping|to buy|to do|todo|wanted|debts?|owed|owing|transactions?|expenses|history|changelog|encumbrance|carrying capacity|see also|related|table of contents|npcs|quests|stats|abilities|skills|feats)\b|^(?:\w+ )?notes$|^(?:links|holder|owner|rules|spells|spells known)$/

/** A name without the emoji and punctuation around it. */
function bare(text: string): string {
  return text.replace(/^[^\p{L}\p{N}"“]+|[^\p{L}\p{N})"”'’.]+$/gu, '')
}

/** `known` has the folded names of those who are owners elsewhere in the same file. */
export function readHeading(whole: string, known: ReadonlySet<string> = new Set()): Heading {
  const text = bare(whole.slice(0, 200))
  if (known.has(fold(text))) return { owner: text, by: 'words' }
  if (isSecretHeading(text)) return { passedOver: 'For the GM only' }
  const named = ownerInTitle(text)
  // "Ilsa (ranger)" and "Ilsa - level 3" are Ilsa's.
  const [lead = '', ...rest] = text.split(/ ?\(| [-–—|] |[:,] /).map(bare)
  if (GONE.test(fold(text)) || GONE.test(fold(lead))) return { passedOver: 'No longer held' }
  if (named) return { owner: named, by: 'words' }
  if (NOT_STOCK.test(fold(lead))) return { passedOver: 'Not under a heading of stock' }
  if (isNobody(lead) || /\b(?:unclaimed|unassigned|undivided)\b/i.test(text))
    return { owner: '', by: 'words' }
  if (known.has(fold(lead))) return { owner: lead, by: 'words' }
  if (isPlace(lead)) return { owner: lead, by: 'place' }
  if (/^(?:party|shared|group|communal)\b/i.test(text)) return { owner: '', by: 'place' }
  if (looksLikeName(lead.includes(' ') ? lead : upperFirst(lead)))
    return { owner: lead, by: 'looks' }
  // "Inventory: Ilsa" and "Ilsa inventory".
  const name = /^(?:inventory|gear|equipment)$/i.test(lead)
    ? rest[0]
    : /^(\S+) (?:inventory|inv)$/i.exec(lead)?.[1]
  return name && looksLikeName(name) ? { owner: name, by: 'looks' } : {}
}

/** Whether a heading is made of everyday words for things, so that it cannot name anyone. */
export function onlySorts(text: string): boolean {
  return (
    mentionsSort(text) ||
    isSort(text) ||
    isContainer(text) ||
    (mentionsGoods(text) && isPlural(text))
  )
}

interface Level extends Heading {
  rank: number
}

/** The headings that stand over a place in a note. A lower rank stands over a higher. */
export class Outline {
  private readonly levels: Level[] = []

  /** Ends the headings of this rank and those under them. */
  leave(rank: number): void {
    while ((this.levels.at(-1)?.rank ?? -1) >= rank) this.levels.pop()
  }

  /** The title of a whole note may be a campaign's name, so any owner below it goes before it. */
  enter(rank: number, heading: Heading, isTitle = false): void {
    this.leave(rank)
    const above = this.levels.findLast(({ owner }) => owner !== undefined)
    const isPerson = above?.owner && above.by !== 'place'
    // Under Ilsa, "Saddlebags" or "Odds And Ends" only sorts her things.
    const owner = isPerson && heading.by !== 'words' ? undefined : heading.owner
    const by = isTitle && heading.by === 'looks' ? 'place' : heading.by
    this.levels.push({ ...heading, rank, owner, by })
  }

  ownerAbove(rank: number): string {
    return (
      this.levels.findLast((level) => level.rank < rank && level.owner !== undefined)?.owner ?? ''
    )
  }

  get owner(): string {
    return this.ownerAbove(Infinity)
  }

  get passedOver(): string | undefined {
    return this.levels.find(({ passedOver }) => passedOver)?.passedOver
  }
}
