import { clamp, uniq } from 'es-toolkit'
import { idOf, nameIn, ruleNameIn } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import type { Effect } from '../../campaign/step'
import type { Field } from '../../forms/fields'
import { read } from '../../forms/read'
import type { Json, JsonObject } from '../../json'
import { merged } from '../../merged'
import { nameKey } from '../../words'
import { Known } from './known'
import type { RuleSet } from './rule-set'

export const mostScore = 1_000_000

/** Says that a field of a sheet holds a score, or a list of them, for house activities to use. */
export interface ScoreRule {
  /** The key of a number, a choice among numbers, or a list. The field sets the bounds. */
  key: string
  /** For a list, the keys of each row's name and value. Rows with no `value` cannot be trained. */
  row?: { name: string; value?: string }
  /** Training can raise it: as far as the field allows, or only up to this value. */
  trains?: boolean | number
  /** The value that it rises from while it is not learnt. A list that has one takes new skills. */
  unlearnt?: number
  /** The list takes every score that the character gains, and not only those that are trained. */
  takesAll?: boolean
  /** Names a value on a ladder. A choice goes by the labels of its options. */
  words?(value: number): string
}

/** One score of one character, which they may not have yet. */
interface Score {
  /** This is undefined until it is learnt. */
  value?: number
  /** Its value, or else the value that it would rise from. */
  base: number
  min: number
  max: number
  /** How far training can raise it. It is undefined if it cannot be trained. */
  trainsTo?: number
  /** Names a value, or with none the lack of one, if it is on a ladder. */
  words?(value?: number): string
  set(value: number): Effect
}

/** A score on the sheet, with the names that it answers to. */
type OnSheet = Score & { names: readonly string[] }

function ladderOf(rule: ScoreRule, field: Field | undefined, held?: Json): Score['words'] {
  const labelOf = (value?: Json): string | undefined =>
    field?.kind === 'choice' ? field.options.find((one) => one.value === value)?.label : undefined
  if (!rule.words && field?.kind !== 'choice') return undefined
  return (value) => {
    const rung = value ?? rule.unlearnt ?? 0
    return labelOf(value ?? held) ?? rule.words?.(rung) ?? labelOf(rung) ?? String(rung)
  }
}

function boundsOf(field: Field | undefined): number[] {
  if (field?.kind === 'number') return [field.min, field.max]
  if (field?.kind !== 'choice') return [0]
  return field.options.flatMap(({ value }) => (typeof value === 'number' ? value : []))
}

function scoreIn(
  rule: ScoreRule,
  field: Field | undefined,
  held: Json | undefined,
  changesFor: (value: number) => JsonObject,
): Score {
  const value = typeof held === 'number' ? held : undefined
  const [min, max] = [Math.min(...boundsOf(field)), Math.max(...boundsOf(field))]
  return {
    value,
    base: value ?? rule.unlearnt ?? 0,
    min,
    max,
    trainsTo: rule.trains === true ? max : rule.trains || undefined,
    words: ladderOf(rule, field, held),
    set: (next) => ({ type: 'sheet', changes: changesFor(next) }),
  }
}

const scoresBySheet = new WeakMap<JsonObject, readonly OnSheet[]>()

const squeezed = (text: string): string => nameKey(text).replaceAll(' ', '')

/** A character's scores: those that their game declares, and the tallies that are kept beside them. */
export class Scores {
  constructor(
    private readonly state: Campaign,
    private readonly game: Pick<RuleSet, 'sheet' | 'scores' | 'derivedScores' | 'rankIn'>,
    private readonly character: Character,
  ) {}

  /** Lists the names of all that they have or, for training, of all that can be trained. */
  names({ toTrain = false } = {}): string[] {
    const fits = ({ value, trainsTo }: Score): boolean => (toTrain ? trainsTo : value) !== undefined
    const onSheet = this.onSheet().flatMap((score) => (fits(score) && score.names[0]) || [])
    const tallies = this.character.lore.flatMap(({ score }) => score ?? [])
    const derived = toTrain ? [] : Object.keys(this.derived())
    return uniq(
      [...onSheet, ...derived, ...tallies].map((one) => nameIn(this.state, 'scores', one)),
    )
  }

  get(score: string): number | undefined {
    const isIt = this.matcher(score)
    return (
      Object.entries(this.derived()).find(([name]) => isIt(name))?.[1] ?? this.find(score).value
    )
  }

  /** How well they know a skill, a tool or a feat. In a game without ranks, that is its score. */
  rank(score: string): number {
    const { state, game, character } = this
    return (
      game.rankIn?.(character, ruleNameIn(state, 'scores', score), state) ?? this.get(score) ?? 0
    )
  }

  /** Their spells, formulas and the like, which have no number. */
  known(): Known {
    return new Known(this.state, this.game.sheet, this.character)
  }

  /** Finds a score by its id or the rules' name for it. One that is new is put where it belongs. */
  find(score: string, { toTrain = false } = {}): Score {
    const { state } = this
    const id = idOf(state, 'scores', score)
    const ruleName = ruleNameIn(state, 'scores', score)
    const isIt = this.matcher(score)
    // A row without a value, such as a spell, only matters as something that cannot be trained.
    const found = this.onSheet().find(
      ({ names, min, max }) => (toTrain || min < max) && names.some(isIt),
    )
    if (found) return found
    const tally = this.tally(id)
    return (tally.value === undefined && this.newRow(id, ruleName, toTrain)) || tally
  }

  private matcher(score: string): (name: string) => boolean {
    const { state } = this
    const [id, wanted] = [
      idOf(state, 'scores', score),
      squeezed(ruleNameIn(state, 'scores', score)),
    ]
    return (name) => idOf(state, 'scores', name) === id || squeezed(name) === wanted
  }

  private derived(): Readonly<Record<string, number>> {
    return this.game.derivedScores?.(this.character, this.state) ?? {}
  }

  private rowsOf(key: string): readonly JsonObject[] {
    return read(this.game.sheet, this.character.sheet)[key] as unknown as JsonObject[]
  }

  private onSheet(): readonly OnSheet[] {
    const values: JsonObject = read(this.game.sheet, this.character.sheet)
    let list = scoresBySheet.get(values)
    if (!list) scoresBySheet.set(values, (list = this.listedIn(values)))
    return list
  }

  private listedIn(values: JsonObject): OnSheet[] {
    const { sheet, scores = [] } = this.game
    return scores.flatMap((rule): OnSheet[] => {
      const { key, row: { name = '', value: column = '' } = {} } = rule
      const field = sheet[key]
      if (field?.kind !== 'list') {
        const score = scoreIn(rule, field, values[key], (value) => ({ [key]: value }))
        return [merged(score, { names: [field?.label ?? key, key] })]
      }
      return this.rowsOf(key).map((row, at, rows) => {
        const score = scoreIn(rule, field.of[column], row[column], (value) => ({
          [key]: rows.with(at, { ...row, [column]: value }),
        }))
        return merged(score, { names: [String(row[name])] })
      })
    })
  }

  private newRow(id: Id, ruleName: string, toTrain: boolean): Score | undefined {
    const { sheet, scores = [] } = this.game
    const rule = scores.find(
      ({ row, unlearnt, takesAll }) => row && (takesAll || (toTrain && unlearnt !== undefined)),
    )
    const list = rule && sheet[rule.key]
    if (!rule?.row || list?.kind !== 'list') return undefined
    const { name, value: column = '' } = rule.row
    const named = list.of[name]
    const row = { ...read(list.of), [name]: named?.kind === 'text' && named.refers ? id : ruleName }
    return scoreIn(rule, list.of[column], undefined, (value) => ({
      [rule.key]: [...this.rowsOf(rule.key), { ...row, [column]: value }],
    }))
  }

  /** What the sheet has no place for is kept as lore. */
  private tally(score: Id): Score {
    const { id = score, data } = this.character.lore.find((one) => one.score === score) ?? {}
    const value = typeof data === 'number' ? data : undefined
    return {
      value,
      base: value ?? 0,
      min: -mostScore,
      max: mostScore,
      trainsTo: mostScore,
      set: (next) => ({
        type: 'learn',
        lore: { id, group: 'Scores', label: '', score, data: next },
      }),
    }
  }
}

/** The value that a score has after a change, or undefined if it stays as it is. */
export function valueAfter(
  score: Score,
  { by, isTraining, isPastLimit }: Extract<Effect, { type: 'score' }>,
): number | undefined {
  const { base, min, max, trainsTo = base } = score
  const isFree = !isTraining || (isPastLimit && score.trainsTo !== undefined)
  const value = clamp(Math.round(base + by), min, isFree ? max : Math.max(base, trainsTo))
  return value === base ? undefined : value
}
