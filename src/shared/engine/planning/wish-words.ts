import { countWords } from '../../count-words'
import { searchKey } from '../../calendar'
import { recordCalled } from '../../campaign/catalogue'
import { goodName } from '../../campaign/good'
import { stockKinds, type StockKind } from '../../campaign/lot'
import { anyOf } from '../../campaign/things'
import { nameKey } from '../../words'
import type { RecipeBook } from './book'

// Reads a wish as a player would say it: "I want two healing potions."

const preamble =
  /^(?:(?:i|we) ?(?:want|need|would like|['’]d like) )?(?:to (?:make|craft|get|have) )?(?:(?:an?|the|some) )?/i
const numberWords = countWords.slice(0, 12)
const smallWords = new Set(['of', 'the', 'a', 'an', 'and', 'for', 'in', 'on', 'to', 'with'])
/** One of these is a pair or a set, so its name is a plural already. */
const pairs =
  /\b(?:boots|bracers|eyes|gauntlets|glasses|gloves|goggles|greaves|horseshoes|lenses|manacles|pipes|sandals|shoes|slippers|spectacles|tongs|tools|wings)(?= of |$)/i
const measures = /^(?:foot|feet|ft|inch|yard|pound|lb|gallon|pint)\b(?! of )/i
/** The things that are named after a power, which people also put first. */
const vessels = /^(.+) (potion|oil|bomb|scroll|rune|wand|staff|rod|ring|amulet)$/i

/** A name whose capitals were not typed with care is given those that the catalogue's names have. */
function capitalised(name: string): string {
  const rest = name.slice(1)
  if (rest !== rest.toLowerCase() && name !== name.toUpperCase()) return name
  return name
    .toLowerCase()
    .replace(/\S+/g, (word, at: number) =>
      at > 0 && smallWords.has(word) ? word : word.replace(/^./u, (first) => first.toUpperCase()),
    )
}

const pluralEndings: [RegExp, string][] = [
  [/(?<=sta)ves(?= of |$)/i, 'ff'],
  [/(?<=kni)ves(?= of |$)/i, 'fe'],
  [/(?<=l|loa|lea|scar)ves(?= of |$)/i, 'f'],
  [/(?<=\p{L}{2})ies(?= of |$)/iu, 'y'],
  [/(?<=ch|sh|ss|[^a]x)es(?= of |$)/i, ''],
  [/(?<=[^isu]|[^aeiou]i)s(?= of |$)/i, ''],
  [/es(?= of |$)/i, ''],
]

/** What a name would be if its noun were a plural, the likeliest first: "potions of healing". */
function singularsOf(name: string): string[] {
  // In "ring of spells" the noun is the ring.
  const [noun = '', ...rest] = name.split(/(?= of )/i)
  return pluralEndings
    .filter(([ending]) => ending.test(noun))
    .map(([ending, to]) => noun.replace(ending, to) + rest.join(''))
}

/** Splits off a number: "2 wands", "two wands", "wand ×2". In "10 foot pole" it is part of the name. */
function splitCount(book: RecipeBook, words: string): { name: string; count?: number } {
  const [, before, after] = /^(.+?) ?(?:×| x) ?(\d+)$/i.exec(words) ?? []
  if (before) return { name: before, count: Number(after) }
  const [, first = '', times, name = ''] = /^(\d+|\p{L}+)( ?[x×])? (.+)$/iu.exec(words) ?? []
  const count = Number(first) || numberWords.indexOf(first.toLowerCase()) + 1
  const isPlural = singularsOf(name).length > 0 && !pairs.test(name)
  const isCount =
    times ??
    (Number(first) ? !measures.test(name) : isPlural || count === 1 || knownAs(book, [name]))
  return count && isCount ? { name, count } : { name: words }
}

/** The first of some names that the catalogue or the book has. */
function knownAs(book: RecipeBook, names: readonly string[]): string | undefined {
  const { state } = book.game
  for (const name of names) {
    const good = recordCalled(state, 'goods', name)
    if (good && !good.removed) return good.id
    const recipe =
      book.making(name)[0] ?? book.all.find((one) => nameKey(one.name ?? '') === nameKey(name))
    if (recipe) return recipe.yields.good
  }
  return undefined
}

/** "Fire wand" as "wand of fire". An oak wand is no wand of oak, so the power must be a known one. */
function withPowerLast(book: RecipeBook, name: string): string[] {
  const [, power, vessel] = vessels.exec(name) ?? []
  if (!power || !vessel) return []
  const turned = `${vessel} of ${power}`
  const isPower = ({ effects = [] }: { effects?: readonly string[] }): boolean =>
    effects.some((effect) => searchKey(effect) === searchKey(power))
  const isMeant =
    nameKey(vessel) === 'potion' ||
    knownAs(book, [turned]) !== undefined ||
    book.all.some(({ yields }) => isPower(yields)) ||
    [...book.game.state.goods.values()].some(isPower)
  return isMeant ? [capitalised(turned.toLowerCase())] : []
}

function kindCalled(name: string): StockKind | undefined {
  const word = nameKey(name).replace(/^(?:any|new) /, '')
  if (word === 'spell') return 'spellbook'
  return (Object.keys(stockKinds) as StockKind[]).find((kind) => nameKey(stockKinds[kind]) === word)
}

/** A known good, any good of a kind, or else a new name. */
function thingCalled(book: RecipeBook, name: string, isSeveral: boolean): string {
  const { state } = book.game
  const singulars = singularsOf(name)
  // A bonus is written before a name as often as after it: "+1 longsword", "longsword +1".
  const readings = [name, ...singulars].flatMap((one) => [
    one,
    one.replace(/^(\+\d) (.+)$|^(.+?),? (\+\d)$/, '$2$4 $1$3'),
  ])
  const known = knownAs(book, readings)
  if (known) return known
  const kind = readings.map(kindCalled).find(Boolean)
  if (kind) return anyOf(kind)
  const [turned] = readings.flatMap((one) => withPowerLast(book, one))
  if (turned) return thingCalled(book, turned, isSeveral)
  // A scroll goes by its level too, which a wish seldom gives.
  const levelled = book.all.find(({ yields }) =>
    readings.some((one) => nameKey(goodName(state, yields.good)).startsWith(`${nameKey(one)} (`)),
  )
  // A bare word such as "canvas" may only look like a plural.
  const isPlural = (isSeveral || / of /i.test(name)) && !pairs.test(name)
  return levelled?.yields.good ?? capitalised((isPlural && singulars[0]) || name)
}

/** The thing that typed words mean, and how many. A `quantity` that was given apart comes first. */
export function readWish(
  book: RecipeBook,
  typed: string,
  quantity?: number,
): { thing: string; quantity: number } {
  const words = typed.trim().replace(/\s+/g, ' ')
  const bare = words.replace(/^["“'‘]|["”'’.!?]+$/g, '').replace(preamble, '') || words
  const known = book.game.state.goods.has(typed) ? typed : knownAs(book, [words, bare])
  if (known) return { thing: known, quantity: quantity ?? 1 }
  const { name, count = 1 } = splitCount(book, bare)
  const wanted = quantity ?? count
  return { thing: thingCalled(book, name, Math.max(wanted, count) > 1), quantity: wanted }
}
