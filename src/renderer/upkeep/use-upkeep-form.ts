import type { Day, Interval } from '@shared/calendar'
import type { Money, RolledMoney } from '@shared/campaign/money'
import type { Upkeep } from '@shared/campaign/upkeep'
import type { Inputs } from '@shared/journal/send'
import type { UpkeepRow } from '@shared/views/accounts/upkeep'
import { pick } from 'es-toolkit'
import { reactive } from 'vue'
import { useNextDay } from '../forms/use-next-day'

export interface UpkeepForm extends Pick<
  Upkeep,
  'name' | 'kind' | 'ifUnpaid' | 'secret' | 'isLiving'
> {
  holder?: string
  payee?: string
  subject?: string
  /** What the GM sees it as. A plain amount may still have interest on its arrears. */
  basis: 'amount' | 'purse' | 'loan'
  amount?: RolledMoney
  percent?: number
  loan?: Money
  isLentNow: boolean
  every: Interval
  next?: Day
  last?: Day
}

function basisOf({ share, amount }: Upkeep): UpkeepForm['basis'] {
  return share?.of === 'purse' ? 'purse' : amount === 0 ? 'loan' : 'amount'
}

export function useUpkeepForm(
  saved: UpkeepRow | undefined,
  start: Partial<UpkeepForm>,
): UpkeepForm {
  const form: UpkeepForm = reactive({
    name: '',
    kind: 'expense',
    basis: 'amount',
    ifUnpaid: 'debt',
    secret: false,
    isLentNow: !saved,
    every: saved?.schedule?.every ?? { count: 1, unit: 'months' },
    ...start,
    ...(saved && { ...saved, basis: basisOf(saved), percent: saved.share?.percent }),
    // What has ended stays ended until it is given a date.
    next:
      saved && !saved.schedule
        ? undefined
        : useNextDay(
            () => form.every,
            () => saved?.next,
          ),
  })
  return form
}

/** The command for a form. A loan that is already on the books stays, whatever the basis. */
export function upkeepInput(form: UpkeepForm, saved?: UpkeepRow): Inputs['upkeep/save'] {
  const { kind, basis, percent, subject } = form
  const hasShare = basis === 'purse' || (!!percent && (basis === 'loan' || kind === 'expense'))
  return {
    ...pick(form, [
      'name',
      'kind',
      'payee',
      'subject',
      'every',
      'next',
      'last',
      'secret',
      'isLentNow',
    ]),
    id: saved?.id,
    holder: form.holder ?? '',
    isLiving: form.isLiving,
    amount: basis === 'amount' ? form.amount : 0,
    share: hasShare
      ? { percent: percent ?? 0, of: basis === 'purse' ? 'purse' : 'debt' }
      : undefined,
    loan: basis === 'loan' ? form.loan : saved?.loan,
    ifUnpaid: form.ifUnpaid === 'lose' && !subject ? 'debt' : form.ifUnpaid,
  }
}
