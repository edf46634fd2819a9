import { subDays } from 'date-fns'
import {
  follows,
  type CheckedCopy,
  type Copy,
  type CopyKind,
  type Newest,
  type SavedCopy,
} from '@shared/journal/backup/copy'
import { Refusal } from '@shared/refusal'
import { Chunks } from './chunks'
import { checksum } from './files'
import { FolderWithSpare } from './folder-with-spare'
import { keptCopies } from './thinning'

/** Holds what a manifest's file name tells, so that thinning needs to read no file. */
interface Listed {
  name: string
  number: number
  savedAt: number
  kind: CopyKind
  isDamaged: boolean
}

const manifestName = /^(\d+)-(\d+)-(auto|point|deleted)\.(copy|damaged)$/
const daysUnusedKept = 30

const manifestOf = (text: string): string => `${checksum(text)}\n${text}`
const textOf = (manifest: Buffer): string => manifest.toString().split('\n')[1] ?? ''
const isWhole = (manifest: Buffer): boolean => manifest.toString() === manifestOf(textOf(manifest))

/** Reads and writes one campaign's copies in the data folder. An instance serves one request. */
export class Copies {
  readonly chunks: Chunks
  private readonly manifests: FolderWithSpare

  constructor(campaignFolder: string) {
    this.chunks = new Chunks(new FolderWithSpare(campaignFolder, 'chunks'))
    this.manifests = new FolderWithSpare(campaignFolder, 'copies')
  }

  /** Lists the copies whose manifests are whole, newest first. */
  async all(): Promise<SavedCopy[]> {
    const copies: SavedCopy[] = []
    for (const listed of await this.list()) {
      const copy = !listed.isDamaged && (await this.read(listed))
      if (copy) copies.push(copy)
    }
    return copies
  }

  /** The name of the newest manifest, sound or not. This reads no file. */
  async latestName(): Promise<string> {
    return (await this.list())[0]?.name ?? ''
  }

  /**
   * A thorough search checks every chunk, and sets aside the copies that rest on a damaged one.
   * It also takes back a copy whose files have come back, as when a folder was still being copied.
   */
  async newest(isThorough = false): Promise<Newest> {
    let fellBack = false
    for (const listed of await this.list()) {
      const copy = (isThorough || !listed.isDamaged) && (await this.read(listed, isThorough))
      if (copy) {
        const isQuick = !isThorough && !fellBack && (await this.chunks.has(copy.tip))
        const isSound = isQuick || (await this.chunks.isWhole(copy.tip))
        const name = listed.name.replace(/\w+$/, isSound ? 'copy' : 'damaged')
        if (name !== listed.name) await this.manifests.rename(listed.name, name)
        if (isSound) return { copy: { ...copy, name }, fellBack }
      }
      fellBack = true
    }
    return { copy: null, fellBack }
  }

  /** Finds the newest whole copy, mends the older ones, and clears out what none of them needs. */
  async check(now = Date.now()): Promise<CheckedCopy> {
    const newest = await this.newest(true)
    const mended = this.manifests.hasMended || this.chunks.files.hasMended
    // A fault in an old copy must not keep the GM from the newest.
    if (newest.copy && !newest.fellBack) await this.tidy(now).catch(() => {})
    return { ...newest, mended }
  }

  /** Adds a copy only if it holds all that the newest does, so that nothing stale or empty wins. */
  async add(copy: Copy, savedAt = Date.now()): Promise<SavedCopy> {
    const { copy: newest } = await this.newest()
    if ((newest && !follows(copy, newest)) || !(await this.chunks.has(copy.tip))) {
      throw new Refusal('folder/moved-on', 'The campaign has changed in the data folder.')
    }
    const number = ((await this.list())[0]?.number ?? 0) + 1
    const name = `${String(number).padStart(8, '0')}-${savedAt}-${copy.kind}.copy`
    await this.manifests.write(name, manifestOf(JSON.stringify(copy)))

    const listed = (await this.list()).filter(({ isDamaged }) => !isDamaged)
    const kept = keptCopies(listed, savedAt)
    for (const old of listed) if (!kept.has(old)) await this.manifests.remove(old.name)
    return { ...copy, name, savedAt }
  }

  /** Clears out unused files. A damaged copy stays a month, in case its missing files turn up. */
  private async tidy(now: number): Promise<void> {
    const longAgo = +subDays(now, daysUnusedKept)
    let keepsDamagedCopy = false
    for (const listed of await this.list()) {
      const copy = await this.read(listed, true)
      if (copy && (await this.chunks.isWhole(copy.tip))) continue
      const touched = (await this.manifests.touchedAt(listed.name)) ?? now
      if (touched < longAgo) await this.manifests.remove(listed.name)
      else keepsDamagedCopy = true
    }
    if (!keepsDamagedCopy) await this.chunks.removeUnused(longAgo)
  }

  private async list(): Promise<Listed[]> {
    const listed = (await this.manifests.names()).flatMap((name) => {
      const [, number, savedAt, kind, ending] = manifestName.exec(name) ?? []
      const numbers = { number: Number(number), savedAt: Number(savedAt) }
      return ending
        ? [{ name, ...numbers, kind: kind as CopyKind, isDamaged: ending === 'damaged' }]
        : []
    })
    return listed.sort((a, b) => b.number - a.number)
  }

  private async read({ name, savedAt }: Listed, mend = false): Promise<SavedCopy | undefined> {
    const file = await this.manifests.read(name, isWhole, mend)
    return file && { ...(JSON.parse(textOf(file)) as Copy), name, savedAt }
  }
}
