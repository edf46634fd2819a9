import { preferring } from '../lists'
import type { Meaning, Offer, Worker } from '../types'
import type { Mention } from '../words/mention'
import type { Setting } from './sense'

/** Whether a mention names what an offer makes, where it is done, or its title. */
export const isNamedBy = ({ names, place, title }: Offer, { names: said }: Mention): boolean =>
  said.some((name) => names.includes(name) || name === place || name === title)

/** Whether a mention names an offer, or is a part of its name. */
export const mayBeNamedBy = (offer: Offer, mention: Mention): boolean =>
  isNamedBy(offer, { ...mention, names: [...mention.names, ...mention.longer] })

/** Those whom an order that names nobody may be for. */
export function principals(workers: readonly Worker[]): Worker[] {
  return preferring([...workers], ({ isStaff }) => !isStaff)
}

export function offerOf(
  meaning: Meaning | undefined,
  workers: readonly Worker[],
): Offer | undefined {
  if (meaning?.kind !== 'order') return undefined
  const worker = workers.find(({ id }) => id === meaning.character)
  return worker?.offers.find(({ key }) => key === meaning.offer)
}

/** Those whom a phrase may be for: the one who was named, or else any but the staff. */
export const candidates = ({ named, workers }: Setting): Worker[] =>
  named ? [named] : principals(workers)
