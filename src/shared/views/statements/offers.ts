import { compact, difference, groupBy, intersection, sortBy, uniq } from 'es-toolkit'
import { calendarOf } from '../../calendar'
import { idOf, nameIn } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import { goodName } from '../../campaign/good'
import { withGoodsForLots } from '../../campaign/past-orders'
import { nameOf, type Campaign } from '../../campaign/state'
import { kindWanted } from '../../campaign/things'
import type { Activity } from '../../engine/api/activity'
import { Scores } from '../../engine/api/scores'
import { RecipeBook } from '../../engine/planning/book'
import { sketcher, type Sketcher } from '../../engine/quote/sketch'
import { orderForForm, sourcesOf } from '../../engine/references/orders'
import type { Game } from '../../engine/rulebook'
import type { Pausing } from '../../finish'
import type { Offer } from '../../formats/replies/types'
import { isAbility } from '../../formats/replies/words/stems'
import { read } from '../../forms/read'
import { groupsOf } from '../../groups'
import { sameJson, type JsonObject } from '../../json'
import { remembered } from '../../remembered'
import { playableForPlayers } from '../players/playable'
import { recipeRow } from '../recipes/recipe-rows'

/** Work that a character could be given, with the order that gives it. */
export interface OfferedOrder extends Offer {
  title: string
  input: JsonObject
  /** How much one success brings. It is missing where the dice decide. */
  each?: number
  isReady: boolean
  /** The lower comes sooner in a statement. Without one, it is given only when asked for by name. */
  rank?: number
}

const ranks = { last: 0, mastered: 1, place: 2, form: 3, rules: 4, earlier: 5 } as const
const mostOfAForm = 40
const mostOfAnActivity = 3

/** An order's form is the GM's alone until its work has begun, so a statement must not offer it sooner. */
function hasBegun(state: Campaign, activity: string, input: JsonObject): boolean {
  const form = withGoodsForLots(state, input)
  return [...state.pastOrders.values()].some(
    (past) => past.activity === activity && sameJson(past.input, form),
  )
}

function* fromRecipes(book: RecipeBook, character: Character): Pausing<OfferedOrder[]> {
  const { id } = character
  const { state } = book.game
  const offers: OfferedOrder[] = []
  for (const recipe of book.recipesFor(character)) {
    const row = recipeRow(book, recipe, [character])
    const [maker] = row?.makers ?? []
    yield
    if (!row || !maker) continue
    const { source, master, yields, name } = recipe
    const place = state.places.get(recipe.place ?? '')?.name
    const isOthers = source === 'example' || source === 'wish' || (master ?? id) !== id
    // One form may bring several things, as a mine does. Then it goes by its place.
    const isByPlace = !!place && !Object.values(maker.input).includes(row.makes.name)
    offers.push({
      key: `${row.activity} ${isByPlace ? recipe.place : idOf(state, 'goods', yields.good)}`,
      activity: row.activity,
      names: [row.makes.name, ...(name ? [name] : [])],
      place,
      makes: isByPlace || kindWanted(yields.good) ? undefined : row.makes.name,
      title: row.title,
      input: maker.input,
      each: yields.isChancy ? undefined : yields.quantity,
      isOwn: master === id,
      isUnusual: source === 'example',
      isReady: maker.lacks.length === 0,
      rank:
        isOthers || (source === 'earlier' && !hasBegun(state, row.activity, recipe.input))
          ? undefined
          : ranks[source],
    })
  }
  return offers
}

interface Filling {
  id: string
  name?: string
  input: JsonObject
  isListed: boolean
  isUnusual?: boolean
}

const tradeWords = /trade|career|profession|job/i

/** What a character's sheet gives as their line of work. */
function tradesOf({ state, rulebook }: Game, { ruleSet, sheet }: Character): string[] {
  return Object.entries(rulebook.ruleSet(ruleSet).sheet)
    .filter(([, { kind, label }]) => kind === 'tags' && tradeWords.test(label))
    .flatMap(([key]) => (sheet[key] ?? []) as string[])
    .map((name) => nameIn(state, 'scores', name))
}

/**
 * Which of a character's scores a statement may suggest work with: their skills, the best first. A
 * level is no skill, and nor is a tally such as Rumours.
 */
function skillsAmong({ state, rulebook }: Game, character: Character, names: string[]): string[] {
  const ruleSet = rulebook.ruleSet(character.ruleSet)
  const scores = new Scores(state, ruleSet, character)
  if (ruleSet.rankIn) {
    const known = names.filter((name) => scores.rank(name) > 0 && !/ save$/.test(name))
    return known.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))
  }
  const tallies = character.lore.flatMap(({ score }) =>
    score ? nameIn(state, 'scores', score) : [],
  )
  return intersection(difference(names, tallies), scores.names({ toTrain: true }))
}

/** What a statement may suggest for a field that asks for a score. An ability can be trained, but is no trade. */
function usualScores(game: Game, character: Character, label: string, names: string[]): string[] {
  const skills = skillsAmong(game, character, names)
  if (!tradeWords.test(label)) return skills
  return [...tradesOf(game, character), ...skills.filter((name) => !isAbility(name))]
}

/** The rows of a sheet that have a number and yet are no skills, such as spells with their levels. */
function untrainableRows({ rulebook }: Game, { ruleSet, sheet }: Character): string[] {
  return (rulebook.ruleSet(ruleSet).scores ?? []).flatMap(({ key, row, trains }) =>
    row?.value && !trains
      ? ((sheet[key] ?? []) as JsonObject[]).map((one) => String(one[row.name]))
      : [],
  )
}

/** The ways to fill in the one thing that an activity's form asks for, such as a score or a library. */
function fillingsOf(game: Game, character: Character, { fields, ways }: Activity): Filling[] {
  const { state } = game
  const scope = { state, calendar: calendarOf(state.settings.calendar), character }
  const values = read(fields) as JsonObject
  for (const [key, field] of Object.entries(fields)) {
    if (!(field.when?.(scope, values) ?? true)) continue
    if (field.kind === 'pick' && field.none === undefined) {
      return field.options(scope, values).map(({ value, label }) => {
        const good = state.lots.get(value)?.good
        const record =
          state.places.get(value)?.name ?? (state.stores.has(value) && nameOf(state, value))
        const name = good ? goodName(state, good) : record || label
        return { id: good ?? value, name, input: { [key]: value }, isListed: !good }
      })
    }
    if (field.kind === 'tags' || (field.kind === 'text' && field.required)) {
      const { refers, kind } = field
      const suggestedFor = (who?: Character): readonly string[] =>
        field.suggest?.({ ...scope, character: who }, values) ?? []
      if (kind === 'text' && refers !== 'scores') {
        // What is suggested to them alone, such as a spell for a scroll, is as good as a recipe.
        // Every good is suggested to all, and a long campaign has thousands to sort.
        if (!ways || refers === 'goods') return []
        const own = difference(suggestedFor(character), suggestedFor())
        return own.map((name) => ({ id: name, name, input: { [key]: name }, isListed: true }))
      }
      const suggested = difference(suggestedFor(character), untrainableRows(game, character))
      const usual = refers === 'scores' ? usualScores(game, character, field.label, suggested) : []
      const named = uniq([...usual, ...suggested]).map((name) => ({
        id: refers ? idOf(state, refers, name) : name,
        name,
        input: { [key]: kind === 'tags' ? [name] : name },
        isListed: kind === 'text' && usual.includes(name),
        isUnusual: kind === 'text' && !usual.includes(name),
      }))
      return kind === 'tags' ? [{ id: '', input: {}, isListed: false }, ...named] : named
    }
  }
  return [{ id: '', input: {}, isListed: true }]
}

function* fromForms(
  book: RecipeBook,
  character: Character,
  sketch: Sketcher,
): Pausing<OfferedOrder[]> {
  const offers: OfferedOrder[] = []
  for (const activity of book.activitiesFor(character)) {
    const fillings = sortBy(fillingsOf(book.game, character, activity), [
      ({ isListed }) => !isListed,
    ])
    for (const { id, name, input, isListed, isUnusual } of fillings.slice(0, mostOfAForm)) {
      // Work that has recipes needs one. Its bare form would make whatever its blanks suggest.
      if (activity.ways && !isListed) continue
      const { title, isComplete, lacks } = sketch(character, { activity: activity.id, input })
      const yields =
        activity.ways && name
          ? book.complete(activity, { input, master: character.id }, 'rules')?.yields
          : undefined
      const makes = yields && goodName(book.game.state, yields.good)
      offers.push({
        key: `${activity.id} ${id}`,
        activity: activity.id,
        names: compact([makes, name]),
        makes,
        each: yields?.isChancy ? undefined : yields?.quantity,
        // The title of a form with blanks breaks off, as in "Retrain Stealth as".
        title: isComplete ? title : activity.label + (name ? ` (${name})` : ''),
        input,
        isUnusual,
        isReady: isComplete && lacks.length === 0,
        rank: isListed ? ranks.form : undefined,
      })
      yield
    }
  }
  return offers
}

/** Their own last orders. One that is already on offer keeps that offer's key and names. */
function fromLastOrders(
  game: Game,
  character: Character,
  sketch: Sketcher,
  known: OfferedOrder[],
): OfferedOrder[] {
  const { state, rulebook } = game
  const batches = state.lastOrders.get(character.id)?.batches ?? []
  const open = rulebook.activitiesFor(state, character)
  return batches.toReversed().flatMap((batch, age) =>
    batch.orders.flatMap((order): OfferedOrder[] => {
      const activity = open.find(({ id }) => id === order.activity)
      if (!activity || order.lost || sourcesOf(game, order).length > 0) return []
      const { input } = orderForForm(game, order)
      const { title, isComplete, lacks } = sketch(character, { activity: activity.id, input })
      const same = known.find((one) => one.activity === activity.id && one.title === title)
      const subject = Object.entries(activity.fields)
        .filter(([key, field]) => field.kind === 'text' && field.required && input[key])
        .map(([key]) => nameIn(state, 'scores', String(input[key])))
      const made = same ?? { key: `${activity.id} ${title}`, activity: activity.id, names: subject }
      const names = uniq([...made.names, ...subject])
      const own = { names, isOwn: true, isLast: age === 0, rank: ranks.last }
      if (!hasBegun(state, activity.id, order.input))
        return isComplete && !same ? [{ ...made, title, input, isReady: false }] : []
      return isComplete ? [{ ...made, ...own, title, input, isReady: lacks.length === 0 }] : []
    }),
  )
}

const offersByCharacter = remembered<Campaign, Map<string, OfferedOrder[]>>(() => new Map())

/** All that a character could be given, going only by what the players know. The likeliest comes first. */
export function* offersFor(real: Game, id: string): Pausing<OfferedOrder[]> {
  const game = playableForPlayers(real)
  const character = game.state.characters.get(id)
  const known = offersByCharacter(game.state).get(id)
  if (known || !character) return known ?? []
  const book = yield* RecipeBook.of(game)
  const sketch = sketcher(game)
  const open = [
    ...(yield* fromRecipes(book, character)),
    ...(yield* fromForms(book, character, sketch)),
  ]
  const all = sortBy(
    [...fromLastOrders(game, character, sketch, open), ...open],
    [({ isReady }) => !isReady, ({ rank }) => rank ?? Infinity],
  )
  const offers = groupsOf(all, ({ activity, title }) => `${activity} ${title}`).map(bestOf)
  const unique = groupsOf(offers, ({ key }) => key).map(bestOf)
  offersByCharacter(game.state).set(id, unique)
  return unique
}

/** The best of several ways to one end, under all their names. */
function bestOf(alike: [OfferedOrder, ...OfferedOrder[]]): OfferedOrder {
  return {
    ...alike[0],
    names: uniq(alike.flatMap(({ names }) => names)),
    isOwn: alike.some(({ isOwn }) => isOwn),
    isLast: alike.some(({ isLast }) => isLast),
    isUnusual: alike.every(({ isUnusual, isOwn }) => isUnusual && !isOwn),
  }
}

/** The few that a statement numbers: what could begin at once, and a little of each activity. */
export function shortList(offers: readonly OfferedOrder[], { role }: Character): OfferedOrder[] {
  const most = role ? 3 : 9
  const listed = offers.filter(
    ({ isReady, rank }) =>
      isReady && rank !== undefined && (role !== 'holding' || rank === ranks.last),
  )
  const byActivity = groupBy(listed, ({ activity }) => activity)
  const turns = new Map(
    Object.values(byActivity).flatMap((alike) => alike.map((one, at) => [one, at])),
  )
  const turnOf = (offer: OfferedOrder): number => (offer.isOwn ? 0 : (turns.get(offer) ?? 0))
  const chosen = sortBy(
    listed.filter((offer) => turnOf(offer) < (offer.rank === ranks.form ? 1 : mostOfAnActivity)),
    [turnOf],
  ).slice(0, most)
  return listed.filter((offer) => chosen.includes(offer))
}
