import type { Calendar, Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import type { NamedLot } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import type { StockKind } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import type { Campaign } from '../../campaign/state'
import type { Need, Step, StepResult } from '../../campaign/step'
import type { TermsInput } from '../../campaign/terms'
import type { Procedure } from '../../dice/procedure'
import type { Fields, ValuesOf } from '../../forms/fields'
import type { JsonObject } from '../../json'
import type { RecipeVariant, Recipe, Wanted, WayContext, Yield } from './recipes'

/** What rule code may read. It changes nothing: it returns effects. */
export interface Context {
  state: Campaign
  calendar: Calendar
  /** For dating results. A plan or an ongoing rule must not depend on it, as both are reused. */
  now: Hour
  character: Character
  helpers: readonly Character[]
  /** The order, once it is queued: lets a plan know what an earlier attempt left, and `ongoing` its form. */
  order?: Id
  /** While planning work that was entered as under way: the steps that are behind it. */
  stepsDone?: number
  /** A number that the GM may override: theirs if they did, otherwise `value`. */
  figure(key: string, label: string, value: number): number
  /** The lot chosen in a `lotField`. While planning, an earlier order's product is a stand-in. */
  lot(id: Id): NamedLot | undefined
}

export interface StepContext<Data = unknown> extends Context {
  step: Step<Data>
  steps: readonly Step<Data>[]
  index: number
  /** Turns that this step has had before this one, and the points that they made. */
  turn: number
  points: number
  memo: JsonObject
  /** The stock set aside for a need. Empty if the GM waived it, so allow for that. */
  held(key: string): NamedLot[]
  /** The money that was set aside for the attempt as it began. */
  paid(): Money
}

export interface Requirement {
  /** The GM's waiver names the requirement by this id. */
  id: string
  /** What must hold, with the numbers: "Power Points 150 (has 120)". */
  label: string
  met: boolean
  /** The way out, if it is not met. */
  fix?: string
  /** The way out is an edit to the character's sheet. */
  isOnSheet?: boolean
}

/** A line of a quote, such as the XP. One with a step's label stands under that step. */
export interface QuoteLine {
  label: string
  value: string
}

export interface Plan<Data = unknown> {
  title: string
  /** May be empty when a requirement that is not met leaves nothing to plan. */
  steps: readonly Step<Data>[]
  /** Steps that an earlier attempt finished. They keep their places, and so do the GM's overrides. */
  stepsDone?: number
  needs?: readonly Need[]
  /** Money that the attempt costs, whatever its result. */
  cost?: Money
  /** The kind of room that it takes up, by its id or by the name that the rules give it. */
  room?: string
  requirements?: readonly Requirement[]
  /** Only a quote asks for these two, so the scheduler never pays for their words. */
  warnings?(): readonly string[]
  facts?(): readonly QuoteLine[]
}

export type ActivityIcon =
  | 'book'
  | 'coins'
  | 'craft'
  | 'dice'
  | 'dig'
  | 'flask'
  | 'herb'
  | 'magic'
  | 'quill'
  | 'repair'
  | 'rest'
  | 'store'
  | 'training'

export interface Activity<F extends Fields = Fields, Data = unknown> {
  /** "knave/enchant": the rule set's id comes first. Stored, so it never changes. */
  id: string
  label: string
  summary: string
  /** Done at once and never queued, like casting a spell. Its plan has one step of no hours. */
  atTable?: boolean
  /** At the table, it enters what a character already has, such as a recipe. */
  records?: boolean
  fields: F
  /** Lets an order name other characters, who are busy throughout. */
  helpers?: { label: string; help?: string }
  /** What later orders can use as its product. */
  makes?: readonly StockKind[]
  /** Narrows `makes`, where the order's own form says what is made. */
  makesFrom?(input: ValuesOf<F>): readonly StockKind[]
  /**
   * Its turns toward a goal are not all alike, so the quote follows every `points` and `memo` that
   * they can reach. They must then depend on those two alone, never on `turn`.
   */
  turnsDiffer?: boolean
  /** What its form says of a good, such as its sort. That is kept on the good as the order is given. */
  traitsChosen?(
    input: ValuesOf<F>,
    state: Campaign,
  ): { good: string; traits: JsonObject } | undefined
  /** Whether it is listed for new orders, where a ruling decides that. */
  isOffered?(state: Campaign): boolean
  /** What its form says that one of its product is worth. A good without a value takes it. */
  valueGiven?(input: ValuesOf<F>): { good: string; price: Money } | undefined
  /** The terms that a new order starts with. */
  terms?: TermsInput
  /** Ready-made inputs, such as an article's worked examples. */
  examples?: readonly { name: string; input: JsonObject; terms?: TermsInput }[]
  /** The picture beside it in lists. */
  icon?: ActivityIcon
  /** What a success of this form brings. With it, the activity's orders and examples are recipes. */
  yields?(input: ValuesOf<F>, context: Context): Yield | undefined
  /** The recipes that the campaign already holds, such as those mastered, or a region's herbs. */
  recipes?(state: Campaign): readonly Recipe[]
  /** How it could make a thing for which it has no recipe yet. */
  ways?(wanted: Wanted, context: WayContext): readonly Recipe[]
  /** The choices that the planner should weigh against the form as it is. */
  choices?(input: ValuesOf<F>, context: Context): readonly RecipeVariant[]
  /** Runs on every keystroke of the form too, so it must cope with inputs left empty. */
  plan(input: ValuesOf<F>, context: Context): Plan<Data>
  /** What must go on holding while a step runs. If it fails, the work is suspended until it holds. */
  ongoing?(step: Step<Data>, context: Context): readonly Requirement[]
  /** Resolves one turn. The quote runs it on every possible roll to get the odds. */
  resolve(input: ValuesOf<F>, context: StepContext<Data>): Procedure<StepResult>
}

/** Types an activity's input from its fields. */
export function activity<F extends Fields, Data = null>(
  declared: Activity<F, Data>,
): Activity<F, Data> {
  return declared
}
