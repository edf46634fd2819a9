import { formatVersion } from '@shared/journal/backup'
import { follows, type CheckedCopy, type Newest, type SavedCopy } from '@shared/journal/backup/copy'
import type { Breathe } from '@shared/journal/session'
import { isRefusal } from '@shared/refusal'
import type { Campaigns } from './campaigns'
import type { ServiceContext } from './context'
import type { CampaignRow } from './database'
import type { Mirror } from './mirror'
import { RestoreNotice } from './restore-notice'

function lostChanges({ record, label }: CampaignRow): string {
  const upTo = label ? `, up to “${label}”,` : ''
  return `Your last changes to “${record.name}”${upTo} had not been backed up yet, and are lost.`
}

/** Whether the store has all that the folder has. */
function isAhead(row: CampaignRow | undefined, { copy }: Newest): boolean {
  if (!row || !copy) return !!row
  return follows(row, copy) && !(copy.kind === 'deleted' && follows(copy, row))
}

/** Compares IndexedDB with the data folder, and mends whichever lacks something. */
export class Recovery {
  private readonly audited = new Set<string>()
  private readonly notice: RestoreNotice

  constructor(
    private readonly context: ServiceContext,
    private readonly campaigns: Campaigns,
    private readonly mirror: Mirror,
  ) {
    this.notice = new RestoreNotice(context.status)
  }

  /** Once a sitting, checks every byte of a campaign's copy while the store can still replace it. */
  async audit(id: string): Promise<void> {
    if (this.audited.has(id)) return
    this.audited.add(id)
    const found = await this.context.folder.check(id).catch(() => undefined)
    if (!found?.fellBack && !found?.mended) return
    this.tellReplaced(await this.campaigns.archive(id).row())
    this.mirror.changed(id)
  }

  /** Tells without waiting for the running job whether there is anything to `settle`. */
  async isInOrder(id: string): Promise<boolean> {
    const newest = await this.context.folder.newest(id)
    return !newest.fellBack && isAhead(await this.campaigns.archive(id).row(), newest)
  }

  /** Runs as a job. With `isDamaged`, reading the campaign from IndexedDB has failed. */
  async settle(id: string, isDamaged = false): Promise<void> {
    const { folder, status, jobs } = this.context
    const row = await this.campaigns.archive(id).row()
    if (row) this.campaigns.lastRows.set(id, row)
    if (row && isDamaged && (await this.mendInPlace(row))) return
    const trusted = isDamaged ? undefined : row
    let newest: CheckedCopy = { ...(await folder.newest(id)), mended: false }
    if (!row && newest.copy?.kind === 'deleted' && !newest.fellBack)
      return this.giveUp(id, newest.copy)
    if (trusted && !isAhead(trusted, newest) && (await this.addMissingCommits(trusted, newest)))
      return
    if (!isAhead(trusted, newest)) newest = await folder.check(id)
    const { copy, fellBack, mended } = newest

    if (isAhead(trusted, newest)) {
      if (fellBack) this.tellReplaced(row)
      return this.mirror.changed(id)
    }
    if (!copy) {
      const text = `Every automatic backup in the folder “campaigns/${id}” is damaged. Import an exported backup if you have one.`
      if (fellBack) status.tell(id, 'danger', text)
      return row ? undefined : this.giveUp(id)
    }
    const taking = (breathe: Breathe): Promise<void> =>
      this.takeCopy(id, { copy, fellBack, mended }, row, isDamaged, breathe)
    await jobs.task(`Restoring “${copy.record.name}”`, taking, false)
  }

  /** A store that is merely behind reads only what it lacks. Returns whether that did it. */
  private async addMissingCommits(row: CampaignRow, { copy, fellBack }: Newest): Promise<boolean> {
    const { jobs, shape } = this.context
    if (!copy || fellBack || copy.kind === 'deleted' || !follows(copy, row)) return false
    if (copy.version !== formatVersion || row.version !== formatVersion || row.shape !== shape)
      return false
    try {
      const label = `Catching up with “${copy.record.name}”`
      await jobs.task(label, (breathe) => this.campaigns.extend(row, copy, breathe), false)
    } catch (error) {
      if (!isRefusal(error, 'folder/damaged', 'journal/damaged', 'backup/malformed')) throw error
      return false
    }
    this.notice.add(row.id, {
      restored: { copy, cause: 'out of date' },
      remarks: [],
      isWarning: false,
    })
    return true
  }

  /** If the journal is whole after all, only a checkpoint or the session was at fault. */
  private async mendInPlace(row: CampaignRow): Promise<boolean> {
    const { campaigns } = this
    const { id, version, record } = row
    const checking = async (breathe: Breathe): Promise<void> => {
      if (version === formatVersion) return campaigns.rewrite(row, breathe)
      // An older format is only checked, since its migration must wait for a restore point.
      await campaigns.staging(id, await campaigns.sourceOf(row), { breathe }, async () => {})
    }
    try {
      await this.context.jobs.task(`Checking “${record.name}”`, checking, false)
      if (version === formatVersion) campaigns.forget(id)
      return true
    } catch (error) {
      if (!isRefusal(error, 'journal/damaged', 'backup/malformed')) throw error
    }
    // Its last changes may be whole, and must reach the folder before anything replaces them.
    await this.mirror.save(id).catch((error: unknown) => {
      if (!isRefusal(error, 'journal/damaged', 'folder/moved-on')) throw error
    })
    return false
  }

  /** Puts the folder's copy in the store, keeps what the store alone had, and tells the GM. */
  private async takeCopy(
    id: string,
    { copy, fellBack, mended }: CheckedCopy & { copy: SavedCopy },
    row: CampaignRow | undefined,
    isDamaged: boolean,
    breathe: Breathe,
  ): Promise<void> {
    const { campaigns } = this
    const name = `“${copy.record.name}”`
    const last = campaigns.lastRows.get(id)
    const isLacking = !!last && !follows(copy, last)
    // A tombstone that is not the newest copy no longer says that the campaign is deleted.
    const isDeleted = copy.kind === 'deleted' && !fellBack
    const source = isDeleted ? undefined : await this.context.folder.source(id, copy, breathe)
    const kept =
      row && !isDamaged && isLacking
        ? await campaigns.add(await campaigns.sourceOf(row), 'other version', () => breathe())
        : undefined
    if (source) {
      await campaigns.replace(id, source, copy, breathe)
      if (copy.kind === 'deleted') await campaigns.markRevived(id)
    } else await campaigns.erase(id)

    const isLost = isLacking && !kept
    const remarks = [
      kept &&
        `${name} was changed in two places, and both are kept. What you did here is now “${kept.name}”.`,
      isDeleted && !kept && `${name} was deleted in another browser. Backups can bring it back.`,
      fellBack &&
        `The newest backup was damaged, so an earlier one of ${name} was used: check your last changes.`,
      mended && `A backup file of ${name} was damaged, so its spare was used.`,
      isLost && lostChanges(last),
    ]
    const cause = !row ? 'missing' : isDamaged ? 'damaged' : 'out of date'
    this.notice.add(id, {
      restored: kept || isDeleted ? undefined : { copy, cause },
      remarks: remarks.flatMap((remark) => remark || []),
      isWarning: !!kept || fellBack || isLost,
    })
  }

  /** The store has no such campaign, and the folder has at most its tombstone. */
  private giveUp(id: string, tombstone?: SavedCopy): void {
    const last = this.campaigns.lastRows.get(id)
    if (!last) return
    this.campaigns.lastRows.delete(id)
    this.campaigns.forget(id)
    if (tombstone && follows(tombstone, last)) return
    const gone = `“${last.record.name}” was cleared from this browser, has no backup, and is lost.`
    this.notice.add(id, { remarks: [tombstone ? lostChanges(last) : gone], isWarning: true })
  }

  private tellReplaced(row: CampaignRow | undefined): void {
    if (!row) return
    const text = `A backup of “${row.record.name}” was damaged. The campaign is whole, and is being backed up again.`
    this.context.status.tell(`${row.id}/audit`, 'info', text)
  }
}
