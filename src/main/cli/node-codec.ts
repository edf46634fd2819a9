import { createHash } from 'node:crypto'
import { Duplex } from 'node:stream'
import { createGunzip, createGzip } from 'node:zlib'
import type { Codec } from '@shared/journal/backup/codec'

/** Each piece is a trip to another thread and back, so they are larger than Node's own. */
const chunkSize = 256 * 1024

const asWebStream = (stream: Duplex): GenericTransformStream =>
  Duplex.toWeb(stream) as GenericTransformStream

export const nodeCodec: Codec = {
  sha256: () => createHash('sha256'),
  // This is nearly twice as fast as the usual level, for a file that is an eighth larger.
  gzip: () => asWebStream(createGzip({ level: 3, chunkSize })),
  gunzip: () => asWebStream(createGunzip({ chunkSize })),
}
