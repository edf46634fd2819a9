import type { Item, Worker } from './types'

/** The questions for the GM that more than one step of the reader asks. */
export const questions = {
  howLong: 'For how long?',
  howMany: 'How many?',
  howManyOfEach: 'How many of each?',
  howManyTimes: 'How many times?',
  isAnOrder: 'Is this an order?',
  isAnOrderToo: 'Is this an order too?',
  isMeant: 'Is this what is meant?',
  isOneMore: 'Is this one more, or the same one?',
  isUnsure: 'They do not seem sure. Should it be given?',
  stillStands: 'Does this still stand?',
  whatChanges: 'What does this change?',
  whatWork: 'What should they work on?',
  whenToStop: 'When should it stop?',
  whichDice: 'Which dice are these?',
  whichOne: 'Which of these?',
  whoDoesIt: 'Who is to do this?',
  diceOrOptions: 'Are these dice, or numbers from their statement?',
} as const

/** The questions that a later count answers. */
export const questionsOfCount: ReadonlySet<string | undefined> = new Set([
  questions.howLong,
  questions.howMany,
  questions.howManyOfEach,
  questions.howManyTimes,
])

const noSuchNumber = 'There is no number'

export function noNumber(number: number, whose?: Worker): string {
  return `${noSuchNumber} ${number}${whose ? ` for ${whose.name}` : ''} on their statement.`
}

export const hasNoNumber = ({ question }: Item): boolean => !!question?.startsWith(noSuchNumber)

export function whoOf(workers: readonly Worker[]): string {
  return `${workers.map(({ name }) => name).join(' or ')}?`
}

/** Puts a question on each item that has none yet. */
export function ask(items: readonly Item[], question: string): void {
  for (const item of items) item.question ??= question
}
