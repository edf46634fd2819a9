// The envelope is gzip around a first line that gives the format, and a last line that gives the
// checksum of all between. Format 1 gave the checksum in the first line, and it covered the last too.

import { toHex } from '@exodus/bytes/hex.js'
import { Refusal } from '../../refusal'
import { formatVersion, refuseNewer } from '../migrations/version'
import { mostHeldBytes, webCodec, type Codec } from './codec'
import { packed, truncated, unpacked } from './gzip'
import { joined, splitLines } from './lines'

const opening = /^\s*\{\s*"format":\s*"athanor-backup",\s*"version":\s*([1-9]\d*)/
const firstLine =
  /^\{"format":"athanor-backup","version":\d+,(?:"bytes":(\d+),"sha256":"(\w{64})",)?\r?\n/
const lastLine = /^\](?:,"sha256":"(\w{64})")?\}\s*$/
const longestFirstLine = 256
/** Each write to the gzip stream is a wait, so short lines go in together. */
const charactersPerPiece = 30_000
const mostBlankBytes = 1024
const [space, closingBracket] = [0x20, 0x5d]
const lineEnd = Uint8Array.of(0x0a)

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes)

function altered(): Refusal {
  const message = 'The backup has been altered or damaged: its checksum does not match.'
  return new Refusal('backup/altered', message)
}

/** The bytes of a file that holds these lines, a piece at a time. */
export function seal(
  lines: AsyncIterable<string> | Iterable<string>,
  codec = webCodec,
): AsyncGenerator<Uint8Array> {
  async function* enveloped(): AsyncGenerator<Uint8Array> {
    const encoder = new TextEncoder()
    const hash = codec.sha256()
    yield encoder.encode(`{"format":"athanor-backup","version":${formatVersion},\n`)
    const hashed = (text: string): Uint8Array => {
      const bytes = encoder.encode(text)
      hash.update(bytes)
      return bytes
    }
    let waiting = ''
    for await (const line of lines) {
      waiting += `${line}\n`
      if (waiting.length < charactersPerPiece) continue
      yield hashed(waiting)
      waiting = ''
    }
    yield hashed(waiting)
    yield encoder.encode(`],"sha256":"${toHex(await hash.digest())}"}`)
  }
  return packed(enveloped(), codec)
}

export class Envelope {
  /** A short file is unpacked only once, however often it is read. */
  private held: readonly Uint8Array[] | undefined

  private constructor(
    private readonly file: Blob,
    private readonly codec: Codec,
    readonly version: number,
    /** What the first line says of the rest, in format 1. */
    private readonly promised?: { bytes: number; checksum: string },
  ) {}

  /** Reads only the first line, so that a file of another kind is refused at once. */
  static async open(file: Blob, codec: Codec): Promise<Envelope> {
    let start: Uint8Array = new Uint8Array()
    for await (const piece of unpacked(file, codec)) {
      start = joined([start, piece.subarray(0, longestFirstLine)])
      if (start.length >= longestFirstLine) break
    }
    if (file.size === 0) throw new Refusal('backup/foreign', 'That file is empty.')
    const text = decode(start)
    const version = Number(opening.exec(text)?.[1])
    if (!version) throw new Refusal('backup/foreign', 'That file is not an Athanor backup.')
    refuseNewer(version)
    const [line, bytes, checksum] = firstLine.exec(text) ?? []
    if (!line)
      throw text.includes('\n') || text.length >= longestFirstLine ? altered() : truncated()
    const isFormat1 = version === 1
    if (isFormat1 !== (checksum !== undefined)) throw altered()
    return new Envelope(
      file,
      codec,
      version,
      checksum ? { bytes: Number(bytes), checksum } : undefined,
    )
  }

  /** The lines between the first and the last. With `isChecked`, it throws at the end if they are not whole. */
  async *lines(isChecked: boolean): AsyncGenerator<Uint8Array> {
    const { promised } = this
    const hash = this.codec.sha256()
    let size = 0
    let last: string | undefined
    let blank = 0
    let isFirst = true
    for await (const line of splitLines(this.pieces())) {
      if (isFirst) isFirst = false
      else if (last !== undefined) {
        blank += line.length + 1
        if (blank > mostBlankBytes || line.some((byte) => byte > space)) throw altered()
      } else if (line[0] === closingBracket) {
        if (line.length > mostBlankBytes) throw altered()
        last = decode(line)
      } else {
        size += line.length + 1
        if (line.length === 0 || size > (promised?.bytes ?? Infinity)) throw altered()
        if (isChecked) for (const bytes of [line, lineEnd]) hash.update(bytes)
        yield line
      }
    }
    if (!isChecked) return
    if (!last?.includes('}')) throw truncated()
    const [isWellFormed, checksum = promised?.checksum] = lastLine.exec(last) ?? []
    if (promised) hash.update(new TextEncoder().encode(']}'))
    const isAsLong = !promised || promised.bytes === size + 2
    if (!isWellFormed || !isAsLong || toHex(await hash.digest()) !== checksum) throw altered()
  }

  private async *pieces(): AsyncGenerator<Uint8Array> {
    if (this.held) return yield* this.held
    const held: Uint8Array[] = []
    let size = 0
    for await (const piece of unpacked(this.file, this.codec)) {
      size += piece.length
      if (size > mostHeldBytes) held.length = 0
      else held.push(piece)
      yield piece
    }
    if (size <= mostHeldBytes) this.held = held
  }
}
