// A chunk's cells are whole numbers, nearly all of them small. Written as one text, most take a
// single character, which is less than half of what they would as a JSON list, and compresses better.

/** The printable characters that JSON need not escape. */
const alphabet = Uint8Array.from({ length: 94 }, (_, at) => 0x21 + at).filter(
  (code) => code !== 0x22 && code !== 0x5c,
)
/** A cell is any number of low digits, the least first, and then one of this many closing digits. */
const closing = 68
const base = alphabet.length - closing

const digitOf = new Int8Array(128).fill(-1)
for (const [digit, code] of alphabet.entries()) digitOf[code] = digit

const mostDigits = 12

export class CellWriter {
  length = 0
  /** A plain list would change its kind, and be copied, when it met the first large number. */
  private cells = new Float64Array(256)

  add(cell: number): void {
    if (this.length === this.cells.length) this.grow()
    this.cells[this.length++] = cell
  }

  /** Fills in a cell that was added before its value was known. */
  set(at: number, cell: number): void {
    this.cells[at] = cell
  }

  text(): string {
    const codes = new Uint8Array(this.length * mostDigits)
    let length = 0
    for (let at = 0; at < this.length; at++) {
      let cell = this.cells[at] as number
      while (cell >= closing) {
        const rest = Math.floor(cell / base)
        codes[length++] = alphabet[closing + (cell - rest * base)] as number
        cell = rest
      }
      codes[length++] = alphabet[cell] as number
    }
    return new TextDecoder().decode(codes.subarray(0, length))
  }

  private grow(): void {
    const cells = new Float64Array(8 * this.length)
    cells.set(this.cells)
    this.cells = cells
  }
}

export class CellReader {
  private at = 0

  constructor(private readonly text: string) {
    if (typeof text !== 'string') throw new Error('A chunk has no cells')
  }

  get isAtEnd(): boolean {
    return this.at >= this.text.length
  }

  next(): number {
    for (let cell = 0, worth = 1; ; worth *= base) {
      const digit = digitOf[this.text.charCodeAt(this.at++)] ?? -1
      if (digit < 0) throw new Error('A chunk ends in the middle of an event')
      if (digit < closing) return cell + digit * worth
      cell += (digit - closing) * worth
    }
  }
}
