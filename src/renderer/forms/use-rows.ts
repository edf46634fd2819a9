import { reactive, ref, watch } from 'vue'
import type { Submission } from './use-submit'

interface Keyed {
  key: number
}

interface GrowingRows<Values> {
  rows: (Values & Keyed)[]
  /** A row with a key of its own, which is blank but for `values`. */
  newRow(values?: Partial<Values>): Values & Keyed
}

/** The rows of a form. The last is blank, and once it is given a name another follows it. */
export function useGrowingRows<Values extends { name: string }>(
  blank: Values,
  first: readonly Partial<Values>[],
): GrowingRows<Values> {
  let keys = 0
  const newRow: GrowingRows<Values>['newRow'] = (values) => ({ ...blank, ...values, key: keys++ })
  const rows = reactive([...first, {}].map(newRow)) as (Values & Keyed)[]
  watch(
    () => rows.at(-1)?.name,
    (name) => {
      if (name !== '') rows.push(newRow())
    },
  )
  return { rows, newRow }
}

interface RowErrors {
  noteSent(rows: readonly Keyed[]): void
  errorOf(row: Keyed, field: string): string | undefined
}

/** Finds a row's errors in a refusal, which numbers only the rows that were sent in `list`. */
export function useRowErrors(submit: Submission, list: string): RowErrors {
  const sent = ref<number[]>([])
  return {
    noteSent: (rows) => void (sent.value = rows.map(({ key }) => key)),
    errorOf: ({ key }, field) => submit.errors[`${list}.${sent.value.indexOf(key)}.${field}`],
  }
}
