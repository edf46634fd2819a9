import { expect, test } from 'vitest'
import { finish } from '../../finish'
import { workshop } from '../../views/testing/workshop'
import { RecipeBook } from './book'
import { Search } from './search'

test('a route is found once, though its maker is both the best and has the stock', () => {
  const book = finish(RecipeBook.of(workshop()))
  const search = new Search({
    book,
    workers: new Set(['Ann', 'Bo']),
    freeIn: new Map(),
    answers: {},
  })
  const sources = finish(search.sources('Emberroot', search.waysTo('Emberroot', 'wish'), 1))
  const gatherers = sources.map(({ makers }) => makers.map(({ task }) => task.character.name))
  expect(gatherers).toEqual([['Bo'], ['Ann']])
})
