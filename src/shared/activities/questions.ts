import { camelCase } from 'es-toolkit'
import { goodField } from '../forms/campaign-fields'
import { field, whenKind, type Field, type Scope, type ValuesOf } from '../forms/fields'
import { formulaField } from '../forms/formula-fields'
import { labelledOptions, plainOptions } from '../forms/options'
import { numberIn } from '../formula/evaluate'
import { isName } from '../formula/parse'
import type { JsonObject } from '../json'
import { sameName } from '../words'

const kinds = {
  number: 'A number',
  money: 'Money',
  choice: 'A choice',
  toggle: 'Yes or no',
  text: 'Text',
  good: 'A good',
  score: 'A score or skill',
} as const

type Kind = keyof typeof kinds

const isOneOf = whenKind<Kind>
const bound = { min: -1_000_000, max: 1_000_000, when: isOneOf('number') }

export const nameField = field.text({
  label: 'Name',
  required: true,
  check: (name) =>
    isName(name) ? null : 'Use words that each begin with a letter, and no “and”, “or” or “not”.',
})

export const onlyIfField = formulaField({ label: 'Only if', placeholder: 'Always', seldom: true })

function faultInStartingValue(
  usual: string,
  { kind, options, min, max }: JsonObject,
): string | null {
  const number = numberIn(usual)
  if (kind === 'money') return number === undefined || number < 0 ? 'Enter a plain number.' : null
  if (kind === 'toggle') return /^(yes|no)$/i.test(usual) ? null : 'Write yes or no.'
  if (kind === 'choice')
    return (options as string[]).some((one) => sameName(one, usual)) ? null : 'It is not a choice.'
  const fits =
    Number.isInteger(number) && Number(min) <= Number(number) && Number(number) <= Number(max)
  return kind !== 'number' || fits ? null : `Enter a whole number from ${min} to ${max}.`
}

/** These fields describe something that each order asks. */
export const questionFields = {
  name: { ...nameField, placeholder: 'Price' },
  kind: field.choice<Kind>({
    label: 'Answer',
    default: 'number',
    options: labelledOptions(kinds),
  }),
  min: field.number({ ...bound, label: 'Least', default: 0 }),
  max: field.number({
    ...bound,
    label: 'Most',
    default: 1000,
    check: (max, { min }) => (max < Number(min) ? 'That is less than the least.' : null),
  }),
  usual: field.text({ label: 'Starts as', check: faultInStartingValue }),
  options: field.tags({ label: 'Choices', when: isOneOf('choice') }),
  label: field.text({ label: 'Asked as', placeholder: 'Its name', seldom: true }),
  help: field.text({ label: 'Hint', seldom: true }),
  optional: field.toggle({
    label: 'May be left blank',
    seldom: true,
    when: isOneOf('text', 'good', 'score'),
  }),
  onlyIf: { ...onlyIfField, label: 'Asked only if' },
  /** Orders keep their answers under this, so a question can be renamed. */
  key: field.text({ label: 'Key', isUnseen: true }),
}

export type Question = ValuesOf<typeof questionFields>

/** Gives each question that lacks one a key of its own: "Task level" gets "taskLevel". */
export function withKeys(questions: readonly Question[]): Question[] {
  const taken = new Set(['subject', 'bonus'])
  const isFree = (key: string): boolean => /^[a-z]\w*$/.test(key) && !taken.has(key) && !(key in {})
  const keepsKey = questions.map(({ key }) => {
    if (!isFree(key)) return false
    taken.add(key)
    return true
  })
  return questions.map((question, at) => {
    if (keepsKey[at]) return question
    const stem = /^[a-z]\w*$/.exec(camelCase(question.name))?.[0] ?? 'answer'
    let key = stem
    for (let count = 2; !isFree(key); count++) key = stem + count
    taken.add(key)
    return { ...question, key }
  })
}

export function needsAnswer({ kind, optional }: Question): boolean {
  return !optional && (kind === 'text' || kind === 'good' || kind === 'score')
}

/** The field that puts a question in an order's form. */
export function fieldFor(
  question: Question,
  isAsked: (scope: Scope, answers: JsonObject) => boolean,
  scoreNames: (scope: Scope) => string[],
): Field {
  const { kind, usual, min, max, options } = question
  const common = {
    label: question.label || question.name,
    ...(question.help && { help: question.help }),
    ...(question.onlyIf && { when: isAsked }),
  }
  const text = { ...common, default: usual, required: needsAnswer(question) }
  switch (kind) {
    case 'number': {
      const start = numberIn(usual) ?? Math.min(max, Math.max(min, 0))
      return field.number({ ...common, min, max, default: start })
    }
    case 'money':
      return field.money({ ...common, default: numberIn(usual) })
    case 'toggle':
      return field.toggle({ ...common, default: sameName(usual, 'yes') })
    case 'choice':
      return field.choice({
        ...common,
        options: plainOptions(options),
        default: options.find((one) => sameName(one, usual)) ?? options[0] ?? '',
      })
    case 'good':
      return goodField(text)
    case 'score':
      return field.text({ ...text, refers: 'scores', suggest: scoreNames })
    case 'text':
      return field.text(text)
  }
}
