/** Keeps those that pass, unless none does. */
export function preferring<T>(all: T[], passes: (one: T) => unknown): T[] {
  return all.some(passes) ? all.filter(passes) : all
}

/** The first of some lists that is not empty. */
export function firstFilled<T>(...lists: (readonly T[])[]): readonly T[] {
  return lists.find(({ length }) => length > 0) ?? []
}

export const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number)
