import { calendarLimits } from '../calendar/definition'
import { tooMuch } from '../limit-words'
import { Refusal } from '../refusal'
import { expecting, z } from '../schema'
import { formatNumber } from '../words'
import { mostQuantity, stockKinds, type StockKind } from './lot'
import { mostMoney } from './money'

export const textLimits = { name: 200, note: 10_000 } as const

export const id = z.string(expecting('Choose one.')).min(1, 'Choose one.').max(400)
export const label = z.string().trim().max(textLimits.name)
export const name = label.min(1, 'Enter a name.')
export const note = z.string().trim().max(textLimits.note)
/** The id of a catalogued thing, or its name as the GM typed it. */
export const reference = z
  .string(expecting('Enter a name.'))
  .trim()
  .min(1, 'Enter a name.')
  .max(textLimits.name + 20, tooMuch('text', textLimits.name))
export const money = z
  .number(expecting('Enter an amount.'))
  .min(0, 'Enter an amount.')
  .max(mostMoney, `A purse holds at most ${formatNumber(mostMoney)} of the smallest coin.`)
const tooFarOff = `Enter a date within ${formatNumber(calendarLimits.year)} years of year 0.`
export const hour = z.int(expecting('Enter a date.')).min(-1e13, tooFarOff).max(1e13, tooFarOff)
export const positive = z.number().positive().min(1e-6).max(mostQuantity)

/** A form's values. Their own field declarations check them. */
export const values = z.record(z.string(), z.unknown())

/** A schema's complaints by field path. Where a field has several, the first stands. */
export function errorsByPath(error: z.ZodError | undefined): Record<string, string> {
  const issues = error?.issues.toReversed() ?? []
  return Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), message]))
}

export function parseInput<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  throw invalid(errorsByPath(parsed.error))
}

export function invalid(fields: Record<string, string>): Refusal {
  return new Refusal('form/invalid', Object.values(fields).at(-1) ?? 'Check the form.', fields)
}

export const stockKind = z.enum(Object.keys(stockKinds) as [StockKind])
