import { uniqBy } from 'es-toolkit'
import type { Id } from '../../campaign/id'
import { RecipeBook } from '../../engine/planning/book'
import type { Game } from '../../engine/rulebook'
import type { Pausing } from '../../finish'
import { byName } from '../../words'
import type { GmReader } from '../reader'
import { answerInSteps } from '../staged'
import { recipeRow, type RecipeRow } from './recipe-rows'

interface Makeable {
  /** What someone could begin at once. Each row's makers are those who could. */
  ready: RecipeRow[]
  /** What lacks only one or two things. Each row has the one maker who lacks least. */
  near: RecipeRow[]
  /** Things that are further off. */
  others: number
}

const mostLacking = 2

export function* makeableIn(game: Game, id?: Id): Pausing<Makeable> {
  const character = game.state.characters.get(id ?? '')
  const book = yield* RecipeBook.of(game)
  const rows: RecipeRow[] = []
  for (const recipe of character ? book.recipesFor(character) : book.all) {
    const row = recipeRow(book, recipe, character && [character])
    if (row) rows.push(row)
    yield
  }
  const lacking = ({ makers: [best] }: RecipeRow): number => best?.lacks.length ?? Infinity
  const nearest = uniqBy(
    rows.toSorted((a, b) => lacking(a) - lacking(b)),
    ({ makes }) => makes.thing,
  )
  nearest.sort((a, b) => lacking(a) - lacking(b) || byName(a.makes, b.makes))
  return {
    ready: nearest
      .filter((row) => lacking(row) === 0)
      .map((row) => ({ ...row, makers: row.makers.filter(({ lacks }) => lacks.length === 0) })),
    near: nearest
      .filter((row) => lacking(row) > 0 && lacking(row) <= mostLacking)
      .map((row) => ({ ...row, makers: row.makers.slice(0, 1) })),
    others: nearest.filter((row) => lacking(row) > mostLacking).length,
  }
}

/** What one character, or anyone at the table, could make now. */
export function makeable(reader: GmReader, { character }: { character?: Id }): Promise<Makeable> {
  return answerInSteps(reader, 'makeable', makeableIn(reader, character))
}
