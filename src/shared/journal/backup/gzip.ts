import { Refusal } from '../../refusal'
import type { Codec } from './codec'

const bytesPerRead = 1024 * 1024
// Gzip swells at most a thousandfold, so a slice stays small enough to stop after.
const sliceBytes = 32 * 1024

export function truncated(): Refusal {
  const message = 'The backup is cut short or damaged: it cannot be read to its end.'
  return new Refusal('backup/truncated', message)
}

async function bytesOf(file: Blob, from: number, to?: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(from, to).arrayBuffer())
  } catch {
    const message = 'That cannot be read. It may be a folder, or have moved or changed.'
    throw new Refusal('file/unreadable', message)
  }
}

function* slices(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
}

async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += bytesPerRead) {
    yield await bytesOf(file, at, at + bytesPerRead)
  }
}

/**
 * Feeds a stream one slice at a time, since Node's `pipeThrough` takes in a whole file however slowly
 * it is read. It yields after every slice, even with nothing to show, so that its reader can pause.
 */
async function* through(
  pieces: AsyncIterable<Uint8Array>,
  { readable, writable }: GenericTransformStream,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = []
  const reading = readable.pipeTo(new WritableStream({ write: (piece) => void ready.push(piece) }))
  // A failure is met at the next write, and until then must not count as unhandled.
  reading.catch(() => {})
  const writer = writable.getWriter()
  let written: Promise<void> | undefined
  try {
    for await (const piece of pieces) {
      for (const slice of slices(piece, sliceBytes)) {
        await written
        // The stream works on this slice while the reader works on what came of the last.
        const output = ready.splice(0)
        written = Promise.race([writer.write(slice), reading])
        written.catch(() => {})
        yield* output.length > 0 ? output : [new Uint8Array()]
      }
    }
    await Promise.all([written, writer.close(), reading])
    yield* ready
  } finally {
    writer.abort().catch(() => {})
  }
}

/** A file's bytes, unpacked. A browser or a person may have unpacked it already. */
export async function* unpacked(file: Blob, codec: Codec): AsyncGenerator<Uint8Array> {
  const [first, second] = await bytesOf(file, 0, 2)
  if (first !== 0x1f || second !== 0x8b) return yield* piecesOf(file)
  try {
    yield* through(piecesOf(file), codec.gunzip())
  } catch (error) {
    throw error instanceof Refusal ? error : truncated()
  }
}

export function packed(
  pieces: AsyncIterable<Uint8Array>,
  codec: Codec,
): AsyncGenerator<Uint8Array> {
  return through(pieces, codec.gzip())
}
