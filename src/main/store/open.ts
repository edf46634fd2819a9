import { nanoid } from 'nanoid'
import { name as nameInput } from '@shared/campaign/inputs'
import { samples } from '@shared/demo/samples'
import type { Founding } from '@shared/engine/founding'
import type { Rulebook } from '@shared/engine/rulebook'
import type { Archive } from '@shared/journal/archive'
import { backupOf, sourceOfArchive, sourceOfFile } from '@shared/journal/backup'
import { inspector } from '@shared/journal/backup/inspect'
import { MemoryArchive } from '@shared/journal/memory-archive'
import { send, type Message, type Receipt } from '@shared/journal/send'
import { Session, type Breathe } from '@shared/journal/session'
import { isRefusal, replyOf, type Reply } from '@shared/refusal'
import type { Service } from '@shared/service'
import { view } from '@shared/views'
import { inForeground } from '@shared/views/foreground'
import { Backups } from './backups'
import { Campaigns } from './campaigns'
import type { ServiceContext } from './context'
import { openDatabase } from './database'
import { Folder } from './folder'
import type { Fetch } from './host-link'
import { Jobs } from './jobs'
import { ChangeWatcher } from './change-watcher'
import { Mirror } from './mirror'
import { Recovery } from './recovery'
import { Status } from './status'

interface ServiceOptions {
  rulebook: Rulebook
  /** Changes whenever the state's shape may have. */
  shape: string
  /** Reaches the request handler. */
  fetch: Fetch
}

const mendable = ['journal/damaged', 'backup/malformed', 'campaign/unstored', 'folder/moved-on']
const piecesPerBlob = 64

/** Gathers pieces into a Blob, which the browser keeps outside the store's own memory. */
async function blobOf(pieces: AsyncIterable<Uint8Array>): Promise<Blob> {
  const blobs: Blob[] = []
  const waiting: BlobPart[] = []
  for await (const piece of pieces) {
    if (waiting.push(piece as BlobPart) === piecesPerBlob) blobs.push(new Blob(waiting.splice(0)))
  }
  return new Blob([...blobs, ...waiting])
}

/**
 * Opens IndexedDB and starts the service on it. The first calls wait while it is reconciled with the data
 * folder, but the status can be watched at once, so a long restore is shown.
 */
export async function openService({ rulebook, shape, fetch }: ServiceOptions): Promise<Service> {
  const folder = new Folder(fetch)
  const identity = await folder.identify()
  const db = await openDatabase(identity.id)
  const status = new Status()
  const jobs = new Jobs(status)
  const context: ServiceContext = { db, folder, jobs, status, rulebook, shape }
  const mirror: Mirror = new Mirror(context, settle)
  const campaigns: Campaigns = new Campaigns(context, mirror, (id) => void recovery.audit(id))
  const recovery = new Recovery(context, campaigns, mirror)
  const backups = new Backups(context, campaigns, mirror)
  const watcher = new ChangeWatcher(context, campaigns, mirror, async (id) =>
    (await recovery.isInOrder(id)) ? mirror.changed(id) : settle(id, false),
  )
  const settling = new Map<string, Promise<void>>()

  /** Views that meet the same damage wait for one mending. */
  function settle(id: string, isDamaged: boolean): Promise<void> {
    const work =
      settling.get(id) ??
      jobs.run(() => recovery.settle(id, isDamaged)).finally(() => settling.delete(id))
    settling.set(id, work)
    return work
  }

  // Leftovers do no harm, so the GM is not kept out if they cannot be swept away.
  const started = db
    .sweep()
    .catch(() => {})
    .then(() => watcher.atStart())
  void started.then(() => mirror.flush())

  async function catchUp(id?: string): Promise<void> {
    await started
    await watcher.catchUp(id)
  }

  /** Work on a campaign that is up to date. If IndexedDB has lost or garbled it, it is mended first. */
  function mending<T>(
    id: string,
    work: () => Promise<T>,
    access: 'read' | 'write' = 'read',
  ): Promise<Reply<T>> {
    return replyOf(async () => {
      await started
      await inForeground(access === 'write' ? watcher.catchUp(id) : watcher.catchUpToRead(id))
      const version = status.timesReplaced(id)
      return work().catch(async (error: unknown) => {
        if (!isRefusal(error, ...mendable)) throw error
        const { code } = error.problem
        // Work that was reading a journal as it was replaced only needs to begin again.
        if (version === status.timesReplaced(id)) {
          await settle(id, code !== 'folder/moved-on').catch((failure: unknown) => {
            throw code === 'campaign/unstored' ? error : failure
          })
        }
        return work()
      })
    })
  }

  /** Catching up takes a moment, in which later writes must not overtake earlier ones. */
  let lastWrite: Promise<unknown> = started
  function inTurn<T>(write: () => Promise<T>): Promise<T> {
    const result = lastWrite.then(write)
    lastWrite = result.catch(() => {})
    return result
  }

  function writing<T>(id: string, work: () => Promise<T>): Promise<Reply<T>> {
    return inTurn(() =>
      mending(id, () => jobs.run(work), 'write').finally(() => watcher.noteWrite(id)),
    )
  }

  function adding(work: () => Promise<{ id: string }>): Promise<Reply<string>> {
    return inTurn(() =>
      replyOf(async () => {
        await catchUp()
        return (await jobs.run(work)).id
      }),
    )
  }

  /** A new campaign is played in memory, so that it is stored whole or not at all. */
  async function create(
    founding: Founding,
    play?: (session: Session) => Promise<void>,
  ): Promise<{ id: string }> {
    const archive = new MemoryArchive()
    const host = { breathe: jobs.breathe, safeguard: async () => {} }
    const session = await Session.create(archive, rulebook, 'new', founding, host)
    await play?.(session)
    return campaigns.add(await sourceOfArchive(archive), 'new', () => jobs.breathe())
  }

  function importBackup(file: Blob): Promise<{ id: string }> {
    return jobs.task('Importing the backup', async (breathe) => {
      const source = await sourceOfFile(file, breathe)
      const { id } = source.record
      // The campaign that is already here is not touched, so its restore point is made meanwhile.
      const isHere = !!(await db.campaigns.get(id))
      const restorePoint = isHere ? mirror.safeguard(id, 'Before an import') : undefined
      try {
        return await campaigns.add(source, 'copy', breathe, inspector(rulebook))
      } finally {
        await restorePoint
      }
    })
  }

  /** Opening the campaign first brings it to the present format. */
  function copying<T>(
    verb: string,
    id: string,
    work: (archive: Archive, breathe: Breathe) => Promise<T>,
  ): Promise<Reply<T>> {
    return writing(id, async () => {
      const { name } = (await campaigns.session(id)).record
      return jobs.task(`${verb} “${name}”`, (breathe) => work(campaigns.archive(id), breathe))
    })
  }

  async function carryOut(id: string, session: Session, message: Message): Promise<Receipt> {
    const name = message.type === 'campaign/rename' && nameInput.safeParse(message.input?.name).data
    if (name && name !== session.record.name) await campaigns.checkNameIsFree(id, name)
    return send(session, message)
  }

  return {
    ruleSets: async () =>
      rulebook.ruleSets.map(({ id, name, summary, universal = false, economy }) => ({
        coinage: economy?.coinage,
        id,
        name,
        summary,
        universal,
      })),
    async campaigns() {
      await catchUp()
      const rows = (await db.campaigns.toArray()).sort((a, b) => b.changedAt - a.changedAt)
      return rows.map(({ id, record: { name, glance }, changedAt }) => ({
        id,
        name,
        glance,
        changedAt,
      }))
    },
    create: (founding) => adding(() => create({ ...founding, seed: nanoid(12) })),
    samples: async () => samples.map(({ label }) => label),
    createSample: (place = 0) =>
      adding(async () => {
        const { founding, play } = await (samples[place] ?? samples[0]).load()
        return create(founding, play)
      }),
    importBackup: (file) => adding(() => importBackup(file)),
    duplicate: (id) =>
      copying(
        'Duplicating',
        id,
        async (archive, breathe) =>
          (await campaigns.add(await sourceOfArchive(archive), 'copy', breathe)).id,
      ),
    exportBackup: (id) =>
      copying('Exporting', id, (archive, breathe) => blobOf(backupOf(archive, breathe))),
    remove: (id) => writing(id, () => backups.remove(id).then(() => null)),
    bringBack: (id) => writing(id, () => backups.bringBack(id).then(() => id)),

    backups: () =>
      replyOf(async () => {
        await catchUp()
        return { folder: identity.path, campaigns: await backups.list() }
      }),
    copies: (id) => mending(id, () => backups.copies(id)),
    previewCopy: (id, copy) => mending(id, () => backups.preview(id, copy)),
    restoreCopy: (id, copy) => writing(id, () => backups.restore(id, copy)),

    send: (id, message) =>
      writing(id, () => campaigns.using(id, (session) => carryOut(id, session, message))),
    view: (id, name, args, audience) =>
      // TypeScript does not see that a generic view's result, awaited twice, is the same type.
      mending<unknown>(id, () =>
        campaigns.using(id, (session) => view(session, name, args, audience)),
      ) as Promise<Reply<never>>,

    catchUp,
    flush: () => lastWrite.then(() => mirror.flush()),
    cancel: async () => jobs.cancel(),
    watch: async (listener) => status.watch(listener),
    dismiss: async (notice) => status.dismiss(notice),
  }
}
