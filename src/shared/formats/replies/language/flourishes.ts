import { stemmer } from 'stemmer'
import { oneOf, raw } from './patterns'

// Words that give an order colour and leave its meaning alone. Unlike fillers, they still count
// as a topic in talk, so "Ann trudges home" is a story and no remark about an order.

/** Ways of going to the work. */
const going = `amble barge bolt bounce bound charge clamber climb crawl creep dart dash delve descend disappear
  dive drift duck embark flounce hike hop hurry hustle jog lumber march meander mosey nip pad plod plunge
  prance proceed race report retire retreat roam run rush sally sashay saunter scamper scurry scuttle shamble
  shuffle slink slip slope sneak stagger stalk stomp stride stroll strut stump swagger swan sweep toddle traipse
  tramp trek tromp trot trudge trundle vanish venture visit wade walk waltz wander`

/** Ways of setting about it, or of sticking at it. */
const working = `bash beaver buckle commence crank dedicate devote embrace engage grind knuckle labour labor
  plug pump settle slave slog sweat tinker toil yearn clock lock whack bung plonk park
  shove reckon better`

/** These may stand for "make" or "do", straight before a thing. */
const doing = 'pursue queue redo retry spam speedrun grind undertake assign schedule request'

/** How it is done, and what the player thinks of it. */
const manner = `lil wee tiny nice lovely beautiful glorious humble trusty boring dull sensible responsible
  shiny decent sturdy fine ol ole mighty noble gentle casual sneaky serious intense heavy hardcore
  pure full much more further beloved precious stupid damn bloody blasted bleeding effing fucking freaking
  frickin goddamn sodding flipping dutiful diligent brand own leftover remaining local nearest favourite favorite
  mode arc era grindset sesh spree stint bout trip spot marathon montage vibes activities behaviour
  somewhere somehow someway`

const stemsOf = (words: string): Set<string> => new Set(words.split(/\s+/).map(stemmer))
const stems = stemsOf(`${going} ${working} ${doing}`)
const doingStems = stemsOf(doing)
const others = new Set(manner.split(/\s+/))

/** Adverbs that say how often or how surely, and so are more than colour. */
const telling = new RegExp(
  raw`^` +
    oneOf(raw`dai, week, month, night, year, hour, rare, bare, hard, scarce, near,
    part, partial, most, on, like, unlike, probab, possib, potential, previous, recent, late,
    former, original, initial, eventual, occasional, usual, normal, typical, ideal, preferab,
    alternate, alternative, tentative, provisional, hypothetical, theoretical, supposed, apparent,
    alleged, accidental, secret, joint, respective, separate, equal, even, repeated, constant,
    continual, continuous, endless, indefinite, permanent, temporari, brief, short, sup, re, rep,
    app, fami, ear, magical`) +
    raw`p?ly$`,
)

export function isFlourish(word: string): boolean {
  if (others.has(word)) return true
  if (/^\p{L}{3,}ly$/u.test(word)) return !telling.test(word)
  // What is in the past tense is a report.
  return !word.endsWith('ed') && stems.has(stemmer(word))
}

export const isDoing = (word: string): boolean => doingStems.has(stemmer(word))
