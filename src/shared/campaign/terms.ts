import { z } from '../schema'
import { hour, id, money, note, positive, reference } from './inputs'
import { mostQuantity } from './lot'
import { mostMoney } from './money'

const repeat = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('once') }),
  z.object({ kind: z.literal('times'), times: z.int().min(1).max(100_000) }),
  z.object({ kind: z.literal('until-success') }),
  z.object({ kind: z.literal('until-stock'), good: reference, quantity: positive }),
  z.object({ kind: z.literal('until-money'), amount: money.positive('Enter more than 0.') }),
  z.object({ kind: z.literal('until-date'), at: hour }),
  z.object({ kind: z.literal('while-possible') }),
  z.object({ kind: z.literal('for-good') }),
])

const overridesSchema = z
  .object({
    /** Requirements that count as met, by id. */
    waived: z.array(z.string()).default([]),
    /** Numbers put in place of the rules' own, by figure key. */
    figures: z.record(z.string(), z.number().min(-1e6).max(mostMoney)).default({}),
    /** Outcomes set by name, for the step with that index. */
    results: z.record(z.string(), z.string()).default({}),
    note: note.default(''),
  })
  .refine((overrides) => overrides.note !== '' || !hasOverrides(overrides), {
    path: ['note'],
    message: 'Say why, for the journal.',
  })

export interface Overrides {
  waived: string[]
  figures: Record<string, number>
  results: Record<string, string>
  note: string
}

export function hasOverrides({ waived, figures, results }: Overrides): boolean {
  return waived.length + Object.keys(figures).length + Object.keys(results).length > 0
}

/** How an order is carried out, whatever its activity. */
export const termsSchema = z.object({
  repeat: repeat.default({ kind: 'once' }),
  /** Count the failure and go on, try again, give the order up, or stop the queue for the GM. */
  onFailure: z.enum(['go-on', 'retry', 'give-up', 'stop']).default('go-on'),
  /** Hold up the queue, do later orders meanwhile, or give the order up. */
  ifBlocked: z.enum(['wait', 'meanwhile', 'give-up']).default('wait'),
  notBefore: hour.optional(),
  moon: z.object({ id, phase: z.enum(['new', 'waxing', 'full', 'waning']) }).optional(),
  /** One particular room; otherwise any free room of the kind that the work needs. */
  room: id.optional(),
  helpers: z.array(id).max(50, 'Choose at most 50 helpers.').default([]),
  /** The store that gets what is made; otherwise the character keeps it. */
  deliverTo: id.optional(),
  /** Money that each attempt costs, besides what the activity itself asks. */
  cost: money.optional(),
  /** It buys the stock that it lacks, wherever one unit costs no more than `upTo`. */
  buy: z.object({ upTo: money.optional() }).optional(),
  /** It sells what it makes, except what brings the stock of that good up to `keep`. */
  sell: z.object({ keep: z.number().min(0).max(mostQuantity).default(0) }).optional(),
  /** This is what the player wrote when they asked for the order. */
  message: note.default(''),
  overrides: overridesSchema.optional(),
  /** For work that was under way before it was entered. It applies to the first attempt. */
  headStart: z
    .object({
      step: z.int().min(0).default(0),
      points: z.int().min(0).default(0),
      hours: z.int().min(0).default(0),
      inputsSpent: z.boolean().default(false),
    })
    .optional(),
})

export type Terms = z.output<typeof termsSchema>
export type TermsInput = z.input<typeof termsSchema>
export type Repeat = Terms['repeat']

/** The terms of an order that sets none. */
export const plainTerms: Terms = termsSchema.parse({})

/** Whether one attempt that counts is all that an order wants. */
export function isSingle({ kind }: Repeat): boolean {
  return kind === 'once' || kind === 'until-success'
}
