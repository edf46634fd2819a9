import { sha256 } from '@noble/hashes/sha2'

interface Hash {
  update(bytes: Uint8Array): unknown
  digest(): Uint8Array | Promise<Uint8Array>
}

/** The heavy work on a backup's bytes. A host that has quicker means than the web's gives its own. */
export interface Codec {
  sha256(): Hash
  gzip(): GenericTransformStream
  gunzip(): GenericTransformStream
}

/** A backup of up to this size is held in memory whole. A longer one is streamed. */
export const mostHeldBytes = 4 * 1024 * 1024

/** The web's own SHA-256 is ten times as fast as a script's, but takes its input only in one piece. */
class WebHash implements Hash {
  private held = new Uint8Array()
  private size = 0
  private streamed: Hash | undefined

  update(bytes: Uint8Array): void {
    const size = this.size + bytes.length
    if (!this.streamed && size > mostHeldBytes) {
      this.streamed = sha256.create().update(this.held.subarray(0, this.size))
      this.held = new Uint8Array()
    }
    if (this.streamed) return void this.streamed.update(bytes)
    if (size > this.held.length) {
      const larger = new Uint8Array(Math.min(2 * size, mostHeldBytes))
      larger.set(this.held)
      this.held = larger
    }
    this.held.set(bytes, this.size)
    this.size = size
  }

  async digest(): Promise<Uint8Array> {
    if (this.streamed) return this.streamed.digest()
    return new Uint8Array(await crypto.subtle.digest('SHA-256', this.held.subarray(0, this.size)))
  }
}

export const webCodec: Codec = {
  sha256: () => new WebHash(),
  gzip: () => new CompressionStream('gzip'),
  gunzip: () => new DecompressionStream('gzip'),
}
