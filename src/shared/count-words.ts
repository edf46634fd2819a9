/** The numbers from one to twenty in words. Each reader takes as many as it understands. */
export const countWords: readonly string[] = `one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/)
