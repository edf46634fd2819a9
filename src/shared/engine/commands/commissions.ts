import { titleOfCommission, type Commission } from '../../campaign/commission'
import { hour, id, invalid, name } from '../../campaign/inputs'
import { exact } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { todayIn } from '../../campaign/recurring'
import { find, isHolder } from '../../campaign/state'
import { commissionFields } from '../../forms/commission-fields'
import { read } from '../../forms/read'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { Draft } from '../draft'
import { acceptForm } from '../references/enter'
import { withdrawNotice } from '../schedule/notices'
import { bookkeeping } from '../stock/bookkeeping'
import {
  breach,
  closeCommission,
  dealingWithClient,
  deliver,
  lackInWords,
  takePayment,
} from '../upkeep/commissions'
import { payInFull, tell } from '../upkeep/dealings'
import { amountInput, readAmount } from './amounts'
import { command, idFor } from './command'

const commissionSchema = z.object({
  id: id.optional(),
  client: name,
  holder: id,
  /** Rows of a good's name or id, a quantity and `magic`. */
  goods: z.array(z.record(z.string(), z.unknown())),
  due: hour,
  deposit: amountInput.default(0),
  reward: amountInput.default(0),
  penalty: amountInput.default(0),
  ifLate: z.enum(['lapses', 'waits']).default('lapses'),
  deliversEarly: z.boolean().default(true),
  secret: z.boolean().default(false),
})

function acceptCommission(draft: Draft, given: z.output<typeof commissionSchema>): Commission {
  const { state } = draft
  const id = idFor(draft, 'commissions', given.id, 'commission')
  const before = state.commissions.get(id)
  const isSameDay = before?.due === given.due
  if (!isHolder(state, given.holder)) throw invalid({ holder: 'Choose one.' })
  if (!isSameDay && given.due < todayIn(state))
    throw invalid({ due: 'Choose today or a later day.' })
  const amount = (key: 'deposit' | 'reward' | 'penalty'): Money =>
    readAmount(state, given[key], key)
  return {
    ...given,
    id,
    goods: read(commissionFields, acceptForm(draft, commissionFields, given)).goods,
    deposit: amount('deposit'),
    reward: amount('reward'),
    penalty: amount('penalty'),
    stage: isSameDay ? before.stage : 'open',
  }
}

/** A new commission brings its deposit. If an edit changes that, the difference changes hands. */
function takeDeposit(draft: Draft, commission: Commission, before?: Commission): void {
  const more = exact(commission.deposit - (before?.deposit ?? 0))
  if (before && more === 0) return
  const dealing = dealingWithClient(commission)
  const changes = draft.changesOf(() =>
    more < 0 ? payInFull(draft, dealing, -more, 'deposit') : takePayment(draft, commission, more),
  )
  const title = titleOfCommission(draft.state, commission)
  const line = before
    ? bookkeeping('Commission', `Deposit changed: ${title}`)
    : ({
        name: 'Commission',
        tone: 'neutral',
        title: `Took a commission: ${title}`,
        detail: `It is due on ${draft.calendar.formatDay(commission.due)}.`,
      } as const)
  tell(draft, dealing, `${draft.newId()} taken`, line, changes)
}

const named = z.object({ id })

export const commissionCommands = {
  'commission/save': command(commissionSchema, (draft, input) => {
    const record = acceptCommission(draft, input)
    const before = draft.state.commissions.get(record.id)
    draft.emit({ type: 'saved', shelf: 'commissions', record })
    if (record.stage === 'open') withdrawNotice(draft, record.id)
    takeDeposit(draft, record, before)
    return `Save the commission for ${record.client}`
  }),

  'commission/deliver': command(named, (draft, input) => {
    const commission = find(draft.state.commissions, input.id, 'commission')
    if (deliver(draft, commission)) return `Deliver to ${commission.client}`
    throw new Refusal('commission/lacking', lackInWords(draft.state, commission))
  }),

  /** The deposit goes back, and the penalty is paid. */
  'commission/give-up': command(named, (draft, input) => {
    const commission = find(draft.state.commissions, input.id, 'commission')
    breach(draft, commission, 'Given up')
    return `Give up the commission for ${commission.client}`
  }),

  /** No money moves, as when the client calls it off. */
  'commission/remove': command(named, (draft, input) => {
    const { client } = find(draft.state.commissions, input.id, 'commission')
    closeCommission(draft, input.id)
    return `Remove the commission for ${client}`
  }),
}
