const lastWas =
  /\b(?:the |that )?last (?:one|die|roll)(?: was| is|['’]?s| should be)(?: actually)? (?:an? )?(\d+)\b/i
const shouldBe =
  /\b(?:the|that) (\d+) (?:should be|should have been|was actually) (?:an? )?(\d+)\b/i
const apology = /[(,]?\s*\b(?:sorry|oops|whoops|wait|no)\b[,!]?\s*$/i

/** A line in which a row of dice is put right, as in "rolled 4, 7. The last one was a 17", with that done. */
export function withDieMended(line: string): string {
  const last = lastWas.exec(line)
  const match = last ?? shouldBe.exec(line)
  if (!match) return line
  const [before, after] = [line.slice(0, match.index), line.slice(match.index + match[0].length)]
  const [, start = '', row = '', end = ''] =
    /^(.*\b(?:rolled|rolls|dice)\W+)(\d[\d, ]*\d)(\D*)$/i.exec(before) ?? []
  const faces = row.split(/[, ]+/)
  const wrong = last ? faces.length - 1 : faces.indexOf(match[1] ?? '')
  if (!row || wrong < 0 || (!last && faces.lastIndexOf(match[1] ?? '') !== wrong)) return line
  const mended = faces.with(wrong, match.at(-1) ?? '').join(', ')
  return `${start}${mended}${end.replace(apology, '').trimEnd()} ${after.replace(/^[,)]/, '')}`.trim()
}
