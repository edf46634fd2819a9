import { memoize, pick } from 'es-toolkit'
import QuickLRU from 'quick-lru'
import { calendarOf } from '../calendar'
import { mainCoin } from '../campaign/money'
import type { Campaign } from '../campaign/state'
import { activity, type Activity, type Context } from '../engine/api/activity'
import { field, type Field, type Fields, type Scope } from '../forms/fields'
import { isTemplate } from '../forms/formula-fields'
import { coerce, read } from '../forms/read'
import { rewriteValues, scalingMoney } from '../forms/references'
import type { JsonObject } from '../json'
import { merged } from '../merged'
import type { OrderAnswers, ScoredContext } from './checks'
import { consequencesIn, leavesScoreOpen } from './design-consequences'
import { designFields, type DesignValues } from './design-fields'
import { Formulas } from './formulas'
import { noteOnCoins, rulingsFor, type GameRules } from './game'
import { GoodTraits } from './good-traits'
import { productKinds, yieldOf } from './outputs'
import { planDesigned, type AttemptData } from './plan'
import { fieldFor, withKeys, needsAnswer } from './questions'
import { testRequirements } from './requirements'
import { onPlainSuccess } from './results'
import { daysInUnit, rulesOf, type ActivityRules } from './rules'
import { productsOf } from './stock'
import { trainedBy } from './training'
import { resolveDesignedTurn } from './turn'
import { formulasIn, outsideNames } from './vocabulary'
import { waysToMake } from './ways'

interface Priced {
  design: DesignValues
  rulesFor(week: number, days: number): ActivityRules
}

function priced(values: JsonObject, worth: number): Priced {
  const design = read(designFields, rewriteValues(designFields, values, scalingMoney(worth)))
  const known = new QuickLRU<string, ActivityRules>({ maxSize: 50 })
  const rulesFor = (week: number, days: number): ActivityRules => {
    const key = `${week} ${days}`
    let rules = known.get(key)
    if (!rules) known.set(key, (rules = rulesOf(design, week, days)))
    return rules
  }
  return { design, rulesFor }
}

type FormulasOf = (scope: Scope, answers: JsonObject) => Formulas

/** An order's form. It has `subject` and `bonus` whatever the design says. */
function orderFields(
  design: DesignValues,
  { scoresOf }: GameRules,
  formulasOf: FormulasOf,
  traits: GoodTraits,
): Fields {
  const namesScore = design.scoreAsked || consequencesIn(design).some(leavesScoreOpen)
  const trained = trainedBy(design)
  const scoreNames = ({ state, character }: Scope, toTrain: boolean): string[] =>
    character ? scoresOf(state, character).names({ toTrain }) : []
  const questions = withKeys(design.questions).map((question) => {
    const { key } = question
    const asked = fieldFor(
      question,
      (scope, answers) => formulasOf(scope, answers).holds(question.onlyIf),
      (scope) => scoreNames(scope, trained.includes(`{${question.name}}`)),
    )
    const startsAs: Field['startsAs'] = ({ state }, answers) => traits.known(state, answers)[key]
    return [key, traits.has(key) ? { ...asked, startsAs } : asked]
  })
  return {
    subject: field.text({
      label: design.asks || 'Subject',
      required: true,
      // An edit can take the score out of a design while work on the revision before still needs it.
      refers: 'scores',
      staysText: !namesScore,
      suggest: (scope) => (namesScore ? scoreNames(scope, trained.includes('')) : []),
      when: () => design.asks !== '',
    }),
    ...Object.fromEntries(questions),
    bonus: field.number({
      label: 'Bonus',
      help: `Added to each check${design.score && ', with the activity’s score if the sheet has it'}.`,
      min: -1000,
      max: 1000,
      default: 0,
      when: () => design.checks !== 'none',
    }),
  }
}

/**
 * The activity that a design makes. A design that ships with a rule set gives its amounts in the
 * main coin, whichever that is.
 */
export function designed(
  id: string,
  values: JsonObject,
  game: GameRules,
  { isInMainCoin = false }: { isInMainCoin?: boolean } = {},
): Activity {
  const written = read(designFields, values)
  const pricedAt = memoize((worth: number) => priced(values, worth))
  const designIn = ({ settings }: Campaign): Priced =>
    pricedAt(isInMainCoin ? mainCoin(settings.currency).worth : 1)
  const used = outsideNames(written, formulasIn(designFields, written)).map(({ key }) => key)
  const rulingsIn = (state: Campaign): NonNullable<AttemptData['rulings']> =>
    pick(rulingsFor(game, state, designIn(state).design), used)

  const formulasOf = (
    { state, character, calendar, helpers = [] }: Scope & Partial<Pick<Context, 'helpers'>>,
    answers: JsonObject,
    { days: week, rulings = rulingsIn(state) }: AttemptData = { days: calendar.daysInWeek },
  ): Formulas => {
    const given = { workers: 1 + helpers.length, week, maker: character?.name ?? '', ...rulings }
    const { design } = designIn(state)
    return new Formulas({ state, character, design, answers, given, scoresOf: game.scoresOf })
  }
  const scored = <C extends Context>(context: C, formulas: Formulas): C & ScoredContext =>
    merged(context, {
      formulas,
      scores: game.scoresOf(context.state, context.character),
    })

  const afterSuccess: FormulasOf = (scope, answers) =>
    onPlainSuccess(
      designIn(scope.state).rulesFor(scope.calendar.daysInWeek, 1),
      formulasOf(scope, answers),
    )
  const traits = new GoodTraits(written, game)
  const fields = orderFields(written, game, formulasOf, traits)
  const isChancy =
    typeof written.outputs[0]?.quantity === 'string' &&
    used.some((key) => ['result', 'total', 'margin', 'successes'].includes(key))

  const lasting = written.requirements.filter(({ of }) => of === 'throughout')

  return activity<Fields, AttemptData>({
    id,
    label: written.name,
    summary: written.summary,
    makes: productKinds(written.outputs),
    fields,
    turnsDiffer: true,
    icon:
      written.outputs.length > 0 ? 'craft' : trainedBy(written).length > 0 ? 'training' : 'dice',
    // A design that needs an answer from each order has no form that is complete by itself.
    recipes: () => (written.asks || written.questions.some(needsAnswer) ? [] : [{ input: {} }]),
    yields(input, context) {
      const formulas = afterSuccess(context, input as JsonObject)
      const made = yieldOf(productsOf(designIn(context.state).design.outputs, formulas))
      return made && isChancy ? { ...made, isChancy } : made
    },
    ...(written.outputs.some(({ good }) => isTemplate(good)) && {
      ways(wanted, context) {
        const { state } = context
        const scope = { state, calendar: calendarOf(state.settings.calendar) }
        return waysToMake(wanted, {
          ...context,
          design: designIn(state).design,
          formulasFor: (answers) => afterSuccess(scope, coerce(fields, answers)),
          isOwn: !isInMainCoin,
          known: (answers) => traits.known(state, answers),
        })
      },
    }),
    ...(game.traits && {
      traitsChosen(input, state) {
        const scope = { state, calendar: calendarOf(state.settings.calendar) }
        return traits.chosen(input as JsonObject, formulasOf(scope, input as JsonObject))
      },
    }),
    ...(written.helpers !== 0 && { helpers: { label: 'Helpers' } }),
    ...(written.offeredIf && {
      isOffered: (state) =>
        formulasOf({ state, calendar: calendarOf(state.settings.calendar) }, {}).holds(
          written.offeredIf,
        ),
    }),
    ...(lasting.length > 0 && {
      ongoing({ data }, context) {
        const order = read(fields, context.state.orders.get(context.order ?? '')?.input)
        return testRequirements(
          lasting,
          scored(context, formulasOf(context, order as JsonObject, data)),
        )
      },
    }),

    plan(input, context) {
      const { design, rulesFor } = designIn(context.state)
      const order = input as OrderAnswers & JsonObject
      const plan = planDesigned(
        design,
        rulesFor,
        order,
        scored(context, formulasOf(context, order)),
      )
      const rulings = rulingsIn(context.state)
      if (Object.keys(rulings).length > 0) for (const { data } of plan.steps) data.rulings = rulings
      return {
        ...plan,
        warnings: () => [...(plan.warnings?.() ?? []), ...noteOnCoins(game, context.state)],
      }
    },

    resolve(input, turn) {
      const { design, rulesFor } = designIn(turn.state)
      const { data } = turn.step
      const order = input as OrderAnswers & JsonObject
      const days = data.length ?? Number(design.length) * daysInUnit(design, data.days)
      const before = formulasOf(turn, order, data)
      const formulas = used.includes('paid')
        ? before.given({ Paid: before.counted(turn.paid()) })
        : before
      const rules = rulesFor(data.days, days)
      const context = merged(scored(turn, formulas), { rules, isPastLimit: data.isPastLimit })
      return resolveDesignedTurn(order, context, data.search)
    },
  })
}
