import { goodName } from '../../../campaign/good'
import type { Id } from '../../../campaign/id'
import type { Stock } from '../../../campaign/lot'
import { anyOf } from '../../../campaign/things'
import { roll } from '../../../dice/procedure'
import { evenTable, rollOn } from '../../../dice/table'
import { activity, type Context, type Requirement } from '../../../engine/api/activity'
import { draw } from '../../../engine/api/word-table'
import { field } from '../../../forms/fields'
import { counted, listed } from '../../../words'
import { abilityCheck, rollCheck, secondWatch, watchStep } from '../checks'
import { watchChoice } from '../making/planning'
import { rulingsOf } from '../rulings'
import { formulae, potions, powers, spells } from '../word-tables'
import {
  booksWanted,
  recordFailure,
  fewestBooks,
  greatLibrary,
  librariesFor,
  libraryOf,
  liftFailure,
  type Library,
} from './libraries'

export const formulaKinds = evenTable('knave/formula-kinds', 'Kind of formula', [
  { table: spells, note: 'A known spell.' },
  { table: formulae, note: 'A spell that nobody has cast before.' },
  { table: potions, note: 'A potion’s effect, worked as a spell.' },
  { table: powers, note: 'A monster’s power, worked as a spell.' },
])

const fields = {
  library: field.pick({
    label: 'Library',
    help: 'The books that one store or character holds. Each title counts once.',
    none: 'The best within reach',
    refers: 'holders',
    options: ({ state, character }) =>
      (character ? librariesFor(state, character) : []).map(({ holder, name, books }) => ({
        value: holder,
        label: `${name} (${counted(books.length, 'book')})`,
      })),
  }),
  extraWatch: field.toggle({
    label: 'Take a second watch',
    help: `Four more hours for +5, in a library of ${greatLibrary} books or more.`,
  }),
}

function libraryFor(chosen: Id, { state, character }: Context): Library {
  if (chosen) return libraryOf(state, chosen)
  const all = librariesFor(state, character)
  const isOpen = (library: Library): boolean =>
    library.books.length >= fewestBooks && booksWanted(character, library) === 0
  return all.find(isOpen) ?? all[0] ?? libraryOf(state, character.id)
}

function requirementsOf(library: Library, { character }: Context): Requirement[] {
  const count = library.books.length
  const wanted = booksWanted(character, library)
  const enough = {
    id: 'books',
    label: `A library of ${fewestBooks} books (${count} in ${library.name})`,
    met: count >= fewestBooks,
    fix: `Add ${counted(Math.max(0, fewestBooks - count), 'book')} to one store, each under its own title.`,
  }
  if (wanted === 0) return [enough]
  const label = `${counted(wanted, 'new book')} in ${library.name}, since research failed there`
  return [
    enough,
    { id: 'new-books', label, met: false, fix: 'Add new titles, or use another library.' },
  ]
}

type StepData = { isCareful: boolean; target: number }

export const research = activity<typeof fields, StepData>({
  id: 'knave/research',
  label: 'Research a formula',
  summary: 'Study a library for a random spell formula. A failure calls for new books.',
  makes: ['formula'],
  terms: { repeat: { kind: 'until-success' }, ifBlocked: 'meanwhile' },
  icon: 'book',
  fields,
  recipes: () => [{ input: {}, yields: { good: anyOf('formula'), kind: 'formula', quantity: 1 } }],
  choices: watchChoice,

  plan(input, context) {
    const library = libraryFor(input.library, context)
    const isCareful = input.extraWatch && library.books.length >= greatLibrary
    const fixed = { isCareful, target: rulingsOf(context.state).target }
    const tooSmall = `A second watch helps only with ${greatLibrary} books, so it will not be spent.`
    return {
      title: 'Research a formula',
      steps: [
        {
          ...watchStep(context.state, 'Research', isCareful ? 2 : 1, fixed),
          holder: library.holder,
        },
      ],
      requirements: requirementsOf(library, context),
      warnings: () => (input.extraWatch && !isCareful ? [tooSmall] : []),
    }
  },

  *resolve(_, context) {
    const { state, character, step } = context
    const { isCareful, target } = step.data
    const library = libraryOf(state, step.holder ?? character.id)
    const used = library.books.slice(-(isCareful ? greatLibrary : fewestBooks))
    const studied = `Studied ${listed(used.map(({ good }) => `“${goodName(state, good)}”`)) || 'without books'}.`
    const modifiers = isCareful ? [secondWatch] : []
    const { margin } = yield* rollCheck(abilityCheck(context, 'int', 'research', target, modifiers))
    if (margin < 0) {
      const wanted = yield* roll('1d6', 'New books needed', { detail: true })
      const detail = `${studied} It will take ${counted(wanted, 'new book')}, or another library.`
      return {
        next: 'failed',
        outcome: {
          name: 'Failure',
          tone: 'failure',
          title: `Found no formula in ${library.name}`,
          detail,
        },
        effects: [recordFailure(character, library, wanted)],
      }
    }
    const { table, note } = yield* rollOn(formulaKinds, { detail: true })
    const spell = yield* draw(state, table)
    const stock: Stock = { good: `Formula for ${spell}`, kind: 'formula', quantity: 1, note }
    return {
      next: 'on',
      outcome: {
        name: 'Success',
        tone: 'success',
        title: `Found a formula for ${spell}`,
        detail: `${note} ${studied}`,
      },
      effects: [{ type: 'gain', stock }, ...liftFailure(character, library)],
    }
  },
})
