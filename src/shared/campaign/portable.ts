import type { Json } from '../json'
import { z } from '../schema'
import { coinageSchema } from './coinage-schema'
import { hour, id, stockKind } from './inputs'

// What an export carries besides its readable columns, so that another campaign can take it in
// whole. Ids are those of the campaign that it came from. Hours count from the moment of the export.

const text = z.string().max(100_000)
const json = z.custom<Json>()
const count = z.int().min(0)
const dated = z.array(z.object({ at: hour, text })).readonly()
const ids = z.array(id).readonly()

/** What each id in a record stood for. */
const names = z.array(
  z.object({
    referent: z.enum(['goods', 'scores', 'holders']),
    id,
    name: text.min(1),
    firstName: text.optional(),
  }),
)

const charges = z.object({ unit: text, left: count, most: count })

const magic = z.object({
  ruleSet: id,
  powers: z
    .array(
      z.object({
        label: text,
        detail: text.optional(),
        charges: charges.optional(),
        data: json.optional(),
      }),
    )
    .readonly(),
  maker: z.object({ id: text, name: text }).optional(),
  charges: charges
    .extend({ everyHours: z.number().min(1).optional(), nextAt: hour.optional() })
    .optional(),
  madeFrom: ids.optional(),
  data: json.optional(),
})

const portableGood = z.object({
  firstName: text.optional(),
  kind: stockKind.optional(),
  description: text.optional(),
  effects: z.array(text).readonly().optional(),
  keepsDays: z.int().min(1).nullable().optional(),
  traits: z.record(z.string(), z.record(z.string(), json)).optional(),
})

export const portableLot = z.object({
  magic: magic.optional(),
  revealed: dated.optional(),
  history: dated.optional(),
  hoursUnsheltered: count.optional(),
  sellsInFull: z.literal(true).optional(),
  good: portableGood.optional(),
  names: names.optional(),
})

/** The data cell of a row of stock. What concerns an owner or the campaign stands in its first row. */
export const portableRow = portableLot.extend({
  /** A lot keeps its id where a condition or a line of lore refers to it. */
  id: id.optional(),
  owner: z
    .object({
      id: id.optional(),
      sheltered: z.boolean().optional(),
      /** The names of those who may draw on a store. */
      users: z.array(text).optional(),
      spenders: z.array(text).optional(),
    })
    .optional(),
  coinage: coinageSchema.optional(),
})

/** How the readable column words a condition or lore. If the GM deletes that line, it is not imported. */
const line = text.optional()

const condition = z.object({
  line,
  id: text,
  label: text,
  detail: text.optional(),
  until: hour.min(0).nullable(),
  halts: z.boolean().optional(),
  quiet: z.boolean().optional(),
  secret: z.boolean().optional(),
  lot: id.optional(),
  data: json.optional(),
})

const lore = z.object({
  line,
  id: text,
  group: text,
  label: text,
  detail: text.optional(),
  hidden: z.boolean().optional(),
  good: id.optional(),
  score: id.optional(),
  holder: id.optional(),
  lots: ids.optional(),
  goods: z.record(z.string(), z.number()).optional(),
  data: json.optional(),
})

export const portableCharacter = z.object({
  /** A character keeps their id where it is free, since the rules may know them by it. */
  id: id.optional(),
  orderCount: count.optional(),
  /** The values of the sheet that no column can hold. */
  sheet: z.record(z.string(), json).optional(),
  /** For a hireling or a holding: the name of the character or the store that they work for. */
  service: z
    .object({
      role: z.enum(['hireling', 'holding']),
      character: z.string().optional(),
      store: z.string().optional(),
    })
    .optional(),
  conditions: z.array(condition).optional(),
  lore: z.array(lore).optional(),
  names: names.optional(),
})

export type PortableNames = z.output<typeof names>
export type PortableGood = z.output<typeof portableGood>
export type PortableLot = z.output<typeof portableLot>
export type PortableRow = z.output<typeof portableRow>
export type PortableCharacter = z.output<typeof portableCharacter>
