import { OWNER } from './headers'

const BELONGINGS =
  'inventory|pack|backpack|bag|stock|gear|loot|items|equipment|belongings|supplies|ingredients|books|library|stuff|things|possessions|purse|share|stash|treasure|money|weapons'
const OWNER_TITLES = [
  new RegExp(`^(?:${OWNER.replaceAll(',', '|')}) ?: ?(.+)$`, 'i'),
  new RegExp(`^(.+?)(?:['’]s|(?<=s)['’]) (?:\\w+ )?(?:${BELONGINGS})\\b`, 'i'),
  /^(?:inventory|belongings|equipment|possessions) (?:of|for) (.+)$/i,
  /\b(?:carried|held|owned) by (?!each\b|the party\b)([^()]+)/i,
]

/** Whose a title says the sheet is: "Zoë’s pack", "Owner: Zoë". */
export function ownerInTitle(title: string): string | undefined {
  const owner = OWNER_TITLES.map((each) => each.exec(title.slice(0, 200))?.[1]?.trim()).find(
    Boolean,
  )
  // These are what shops call their bundles.
  const isBundle =
    /^(?:explorer|dungeoneer|priest|scholar|burglar|diplomat|entertainer|adventurer)$/i
  return isBundle.test(owner ?? '') ? undefined : owner
}

/** What people write where a thing has no owner. */
export function isNobody(text: string): boolean {
  return /^(?:[-–—?]+|none|nobody|no one|n\/a|tbd|unclaimed|unassigned)$/i.test(text)
}
