// Notes seldom say whether "Keepsakes" or "Ilsa" is a person. These everyday words tell them apart.
import { isCoin } from './coins'
import { fold } from './fold'

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/))

/** Words under which things are sorted. */
const SORTS = setOf(`
  accessory acquired adventure adventuring alchemical alchemy ammo ammunition arcane armor armour
  arms art artefact artifact asset attuned attunement belonging camping campaign carried cash chapter
  climbing clothes clothing coin coinage collection combat common component consumable container
  content cooking craft crafting curio currency current defense defence document drink encounter
  episode equipment equipped essential extra find food forage found fund gear general gift good haul
  healing held herbalism hoard important individual ingredient inventory item jewellery jewelry junk
  keepsake legendary light list loot magic magical main major material medical medicine melee mineral
  minor misc miscellaneous money mount mundane new object odd other outfit overview permanent personal
  plunder possession provision purchase purchased quest ranged rare reagent relic resource reward
  salvage session slot special spoil starting stock story stowed stuff summary sundry supply survival
  thing tool tracker trade travel treasure trinket trophy uncommon unidentified utility valuable
  vehicle wealth weapon weaponry week wielded wondrous worn
  barrow battle cave cavern crypt dungeon fight forest lair mine ruin temple tomb wreck
  ausrustung beute inventar waffen equipement inventaire armes butin equipo inventario armas botin`)

const GOODS = setOf(`
  acid agate ale amber amethyst amulet antidote antitoxin apple arrow axe badge bandage banner bark
  battleaxe bead bedroll beer bell belt berry blade blanket blood bolt bone book boot bottle bow bowl
  bracelet bracer bread breastplate brooch bucket buckler bullet cable caltrop candle canvas cape chain
  chainmail chalice chalk charcoal charm cheese chisel circlet claw cloak cloth club coal comb compass
  copper crossbow crowbar crown crystal cup dagger dart deed diamond dice dust earring egg elixir
  emerald eye fang feather figurine fish flail flask flint flour flower flute fur garnet gauntlet gem
  gemstone glaive gland glass glove goblet gold grain grapnel greataxe greatsword grimoire halberd
  hammer handaxe hat hatchet helm helmet herb hide holy honey hook horn horse idol incense ingot ink
  instrument iron ivory jade jar javelin jewel journal kettle key kit knife ladder lamp lance lantern
  leaf leather letter lock locket lockpick longbow longsword lute mace mail manacle map mask maul meat
  medallion mirror mithral mithril moss mushroom nail necklace needle net oil onyx opal orb ore paper
  parchment pearl peg pelt pendant pick pickaxe pipe piton plate platinum poison pole pot potion powder
  quarterstaff quicksilver quill rapier ration ring robe rod root rope ruby rune saddle salt salve
  sapphire scale scimitar scroll seed shard shield shortbow shortsword shovel sickle silk silver skull
  sling soap spade spear spellbook spice spike spyglass staff statue statuette steel stone sulfur
  sulphur sword symbol talisman tent thistle timber tinderbox token tome tooth topaz torch trap twine
  venom vial wand warhammer water waterskin wax whetstone whip whistle wine wing wood wool`)

/** What is poured or scooped, and so is counted by the flask or the bag. */
const SUBSTANCES = setOf(`
  acid ale antidote antitoxin ash beer blood brandy chalk charcoal cider coal dust elixir flour glue
  grain grease honey incense ink mead mercury milk moss oil ointment ore paint pepper perfume pitch
  poison potion powder quicksilver resin rice rum salt salve sand spice sugar sulfur sulphur tar tea
  tobacco tonic venom vinegar water wax whiskey whisky wine wool`)

/** What one person carries things in. */
const CONTAINERS = setOf(`
  backpack bag bandolier box case haversack holding pack pocket pouch purse quiver rucksack sack
  saddlebag satchel`)

/** What holds things for everyone. */
const PLACES = setOf(`
  armory armoury bank base bastion boat camp cart castle cellar chest communal company crew forge group
  guild guildhall hideout hole home house inn keep lab laboratory library locker manor mule party
  shared ship shop stash storage store storeroom stronghold tavern tower treasury vault wagon warehouse
  workshop`)

function lastWord(text: string): string {
  return fold(text).split(' ').at(-1) ?? ''
}

/** The word that says what a thing is: "potions" in "Greater Potions of Healing (red)". */
export function headWord(name: string): string {
  return lastWord(name.split(/ (?:of|with|from|for|in) |[(,[]| [+-]\d/i)[0] ?? '')
}

/** The lists have singular words. */
function isIn(words: Set<string>, word: string): boolean {
  if (words.has(word) || !word.endsWith('s')) return words.has(word)
  const stems = [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')]
  return [...stems, word.replace(/ves$/, 'f'), word.replace(/ves$/, 'fe')].some((stem) =>
    words.has(stem),
  )
}

function mentions(words: Set<string>, text: string): boolean {
  return fold(text.slice(0, 200))
    .split(' ')
    .some((word) => isIn(words, word))
}

export const mentionsSort = (text: string): boolean => mentions(SORTS, text)
export const mentionsGoods = (text: string): boolean => mentions(GOODS, text)
export const isGood = (text: string): boolean => isIn(GOODS, headWord(text))
export const isSubstance = (text: string): boolean => isIn(SUBSTANCES, headWord(text))
export const isContainer = (text: string): boolean => isIn(CONTAINERS, lastWord(text))

/** "The cart", "Party stash", "Bag of Holding". */
export function isPlace(text: string): boolean {
  return isIn(PLACES, lastWord(text)) || /\bof holding$/i.test(text)
}

/** Whether a word ends as a plural does. `isPlural` is stricter, since it must rule out "Silas". */
export function mayBePlural(word: string): boolean {
  return /[^su]s$/i.test(word)
}

export function isPlural(text: string): boolean {
  return /[^aiosuy]s$/.test(lastWord(text))
}

/** "Weapons", "Magic items", "Potions": a sort of thing, and not one thing. */
export function isSort(text: string): boolean {
  const word = lastWord(text)
  return isIn(SORTS, word) || (isIn(GOODS, word) && !GOODS.has(word) && word === fold(text))
}

const JOINING = /^(?:the|of|von|van|de|du|da|la|le|el|al|der|ap|ibn|bin)$/
const NO_NAME_BEGINS =
  /^(?:a|an|the|from|in|on|at|to|for|with|by|our|my|all|not|what|after|before|day|part|act|level|room)\b(?!['’-])/i

/** A few words that are not known to be a sort of thing. Beside names, "Jade" and "tam" are names. */
export function mayBeName(text: string): boolean {
  const isShort = text.split(' ').length <= 4 && /\p{L}/u.test(text)
  if (!isShort || /[\d:,&/!?+]/.test(text) || NO_NAME_BEGINS.test(text)) return false
  if (mentionsSort(text) || isContainer(text) || isPlace(text) || isCoin(text)) return false
  const isAbstract = /^.{3,}(?:ings|tions|ments|ables|ities|eous)$/.test(lastWord(text))
  return !isAbstract && !(mentionsGoods(text) && isPlural(text))
}

/** Capitalised like a name, and made of no word that is known to mean something else. */
export function looksLikeName(text: string): boolean {
  const isCapitalised = (word: string): boolean =>
    /^["“‘']?[\p{Lu}\p{Lo}]/u.test(word) || JOINING.test(word)
  return text.split(' ').every(isCapitalised) && mayBeName(text) && !mentionsGoods(text)
}
