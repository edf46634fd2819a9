import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'

/** Cleans text from a user's file, so that it can neither break a line nor steer the terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').trim()
}

const progressEveryMs = 500
let shownAt = performance.now()

/**
 * Shows on a terminal how far long work has come. The line ends where it began, so whatever is
 * printed next must first clear it.
 */
export function progressOf(work: string): (share?: number) => Promise<void> {
  return async (share) => {
    if (share === undefined || !process.stderr.isTTY) return
    if (performance.now() - shownAt < progressEveryMs) return
    shownAt = performance.now()
    clearProgress()
    process.stderr.write(`${work}… ${Math.floor(share * 100)}%\r`)
  }
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.clearLine(0)
}

/** Refusals and remarks go to stderr, so that stdout holds the result alone. */
export function tell(text: string): void {
  clearProgress()
  console.error(oneLine(text))
}

const mostRemarks = 20

/** Tells the first of many remarks, and then how many there are besides: "3 more `ending`". */
export function tellFirst(remarks: readonly string[], ending: string): void {
  for (const remark of remarks.slice(0, mostRemarks)) tell(remark)
  const rest = remarks.length - mostRemarks
  if (rest > 0) tell(`${formatNumber(rest)} more ${ending}`)
}

export function print(text: string): Promise<void> {
  clearProgress()
  return new Promise((resolve, reject) => {
    const fail = ({ code, message }: NodeJS.ErrnoException): void => {
      const cause = code === 'EPIPE' ? 'the pipe was closed' : message
      reject(new Refusal('cli/output', `The result could not be printed in full: ${cause}.`))
    }
    process.stdout.once('error', fail)
    process.stdout.write(`${text.trimEnd()}\n`, (error) => (error ? fail(error) : resolve()))
  })
}
