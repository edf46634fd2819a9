/** A cell's text in quotation marks, short and on one line. */
export function quoted(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ')
  return `“${line.length > 60 ? `${line.slice(0, 60)}…` : line}”`
}
