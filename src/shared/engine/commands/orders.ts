import type { Character } from '../../campaign/character'
import { fieldsFilledByGoal } from '../../campaign/goal'
import type { Id } from '../../campaign/id'
import { id, invalid, name } from '../../campaign/inputs'
import type { Order } from '../../campaign/order'
import { find, queueOf } from '../../campaign/state'
import { sameJson, type JsonObject } from '../../json'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import { counted } from '../../words'
import { productOf } from '../api/products'
import { Draft } from '../draft'
import { withProducts } from '../forecast/products'
import { checkGoalEdit, checkGoalGoesOn } from '../goals/checks'
import { assess } from '../orders/assess'
import type { Intent } from '../orders/context'
import { editOrder, isInputKept } from '../orders/editing'
import { intentSchema, readIntent } from '../orders/intents'
import { suspend } from '../orders/interrupt'
import { dismissAlertsAbout, endOrder } from '../orders/repeat'
import { reusable } from '../orders/reusable'
import { sourcesOf, swapProducts } from '../references/orders'
import { changeCharacter, characterIds, whoIs } from './characters'
import { command, drop } from './command'

const mostOrders = 200

type CheckedIntent = z.output<typeof intentSchema>

function acceptIntent(
  draft: Draft,
  characterId: Id,
  given: CheckedIntent,
  editing?: Order,
): Intent & { title: string } {
  const { state, rulebook } = draft
  const character = draft.character(characterId)
  const { activity, intent, form, products } = readIntent(draft, character, given, {
    editing: editing?.id,
    isUnseen: true,
  })
  if (activity.atTable) throw new Refusal('order/at-table', 'That is done at once, not queued.')
  const errors = new Map(Object.entries(form.errors))
  const input = { ...intent.input }
  if (editing?.activity === activity.id) {
    // Work under way may have changed its own item. A field that was not touched stays as it is.
    const isKept = isInputKept(draft, editing, given.input)
    const known = readIntent(new Draft(state, rulebook), character, editing, {
      editing: editing.id,
    }).form.errors
    for (const path of errors.keys()) {
      const [part, key = ''] = path.split('.')
      const kept = editing.input[key]
      const isOld = part === 'input' && known[path] && sameJson(kept, given.input[key])
      if (isOld && kept !== undefined) input[key] = kept
      if (isOld || (isKept && part === 'input')) errors.delete(path)
    }
    if (isKept && errors.size === 0)
      return { ...intent, input: editing.input, title: editing.title }
  }
  if (errors.size > 0) throw invalid(Object.fromEntries(errors))
  const accepted = { ...intent, input }
  const { title } = assess(withProducts(state, products), rulebook, character, accepted).plan
  return { ...accepted, title }
}

export function checkTakesOrders({ retired, name: who, queue }: Character): void {
  if (retired) throw new Refusal('order/retired', `${who} has retired.`)
  if (queue.length >= mostOrders)
    throw new Refusal('order/limit', `A queue holds at most ${mostOrders} orders.`)
}

/** The id of a character's next order. In a replay it is the one that the order had before. */
export function takeOrderId(draft: Draft, character: Id): Id {
  const { orderCount: count } = draft.character(character)
  const isOwnAndFree = (kept: Id): boolean =>
    kept.startsWith(`${character}:`) && !draft.state.orders.has(kept)
  const orderId = draft.options.orderIds?.find(isOwnAndFree) ?? `${character}:${count + 1}`
  changeCharacter(draft, character, {
    orderCount: Math.max(count, Number(orderId.slice(character.length + 1))),
  })
  return orderId
}

/** In a list of new orders, a product is named by its order's place in the list. */
function addOrders(draft: Draft, characterId: Id, list: readonly CheckedIntent[]): Order[] {
  const added: Order[] = []
  for (const given of list) {
    checkTakesOrders(draft.character(characterId))
    const input = swapProducts(draft, { ...given, input: given.input as JsonObject }, (place) => {
      const source = added[Number(place)]
      return source && productOf(source.id)
    })
    const intent = acceptIntent(draft, characterId, { ...given, input })
    const orderId = takeOrderId(draft, characterId)
    const progress = { paused: false, attempts: 0, counted: 0, product: null, work: null }
    const order: Order = { id: orderId, character: characterId, ...intent, ...progress }
    draft.emit({ type: 'order/added', order })
    added.push(order)
  }
  return added
}

/** An order whose good, lot or place was removed cannot go on until another is chosen. */
function checkNothingIsLost(draft: Draft, order: Order): void {
  const { state, rulebook, calendar } = draft
  const { fields } = rulebook.activity(state, order.activity)
  const scope = { state, calendar, character: draft.character(order.character) }
  const lost = Object.entries(fields).find(([key, field]) => {
    if (fieldsFilledByGoal(state, order).includes(key)) return false
    const isRequired =
      field.kind === 'text' ? field.required : field.kind === 'pick' && field.none === undefined
    const isBlank = 'refers' in field && field.refers && order.input[key] === ''
    return isRequired && isBlank && (field.when?.(scope, order.input) ?? true)
  })
  if (!lost || order.work) return
  const message = `“${order.title}” has nothing under “${lost[1].label}”. Edit the order first.`
  throw new Refusal('order/incomplete', message)
}

const orderIds = z.array(id).min(1)

export const orderCommands = {
  'orders/add': command(
    z.object({ characters: characterIds, orders: z.array(intentSchema).min(1).max(mostOrders) }),
    function* (draft, { characters, orders }) {
      const added: Order[] = []
      for (const [at, character] of characters.entries()) {
        try {
          added.push(...addOrders(draft, character, orders))
        } catch (error) {
          const isOneOrder = characters.length === 1 && orders.length === 1
          if (!(error instanceof Refusal) || isOneOrder) throw error
          const { code, message, fields } = error.problem
          throw new Refusal(code, `${draft.character(character).name}: ${message}`, fields)
        }
        yield at / characters.length
      }
      const what = orders.length === 1 ? `“${added[0]?.title}”` : counted(orders.length, 'order')
      return `Give ${whoIs(draft, characters)} ${what}`
    },
  ),

  /** It takes the whole form. A replay applies only what it changed: see `journal/rewind/edits.ts`. */
  'order/edit': command(
    intentSchema.extend({ id, afresh: z.boolean().optional() }),
    (draft, { id: orderId, afresh, ...given }) => {
      const order = find(draft.state.orders, orderId, 'order')
      const edited = acceptIntent(draft, order.character, given, order)
      checkGoalEdit(draft, order, edited)
      editOrder(draft, order, edited, afresh)
      return draft.state.orders.has(orderId) ? `Edit “${edited.title}”` : `End “${edited.title}”`
    },
  ),

  'order/move': command(z.object({ id, to: z.int().min(0) }), (draft, input) => {
    const order = find(draft.state.orders, input.id, 'order')
    const others = queueOf(draft.state, draft.character(order.character)).filter((o) => o !== order)
    const moved = others.toSpliced(input.to, 0, order)
    const queue = moved.map((other) => other.id)
    const early = moved.find((other, at) =>
      sourcesOf(draft, other).some((s) => queue.indexOf(s) > at),
    )
    if (early) {
      const message = `“${early.title}” must come after the order whose result it uses.`
      throw new Refusal('order/before-source', message)
    }
    changeCharacter(draft, order.character, { queue })
    return `Move “${order.title}”`
  }),

  'orders/pause': command(
    z.object({ ids: orderIds, paused: z.boolean() }),
    (draft, { ids, paused }) => {
      const titles = ids.map((orderId) => {
        const order = find(draft.state.orders, orderId, 'order')
        if (paused) suspend(draft, order, 'It was paused.')
        else {
          checkNothingIsLost(draft, order)
          checkGoalGoesOn(draft.state, order)
          dismissAlertsAbout(draft, orderId)
        }
        draft.emit({ type: 'order', id: orderId, changes: { paused } })
        return `“${order.title}”`
      })
      return `${paused ? 'Pause' : 'Resume'} ${ids.length === 1 ? titles[0] : counted(ids.length, 'order')}`
    },
  ),

  'orders/cancel': command(z.object({ ids: orderIds }), (draft, { ids }) => {
    const orders = ids.map((orderId) => find(draft.state.orders, orderId, 'order'))
    for (const { id: orderId, character } of orders) {
      if (draft.state.orders.has(orderId)) endOrder(draft, orderId)
      const { queue, stopped } = draft.character(character)
      if (stopped && queue.length === 0) changeCharacter(draft, character, { stopped: null })
    }
    return `Cancel ${ids.length === 1 ? `“${orders[0]?.title}”` : counted(ids.length, 'order')}`
  }),

  'template/save': command(z.object({ name, orders: orderIds }), (draft, input) => {
    const orders = reusable(
      draft,
      input.orders.map((orderId) => find(draft.state.orders, orderId, 'order')),
    )
    const record = { id: draft.newId(), name: input.name, orders }
    draft.emit({ type: 'saved', shelf: 'templates', record })
    return `Save the template ${input.name}`
  }),

  'template/remove': command(z.object({ id }), (draft, input) => {
    drop(draft, 'templates', input.id, 'template')
    return 'Remove a template'
  }),
}
