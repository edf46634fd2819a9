import { format } from 'date-fns'
import { groupBy } from 'es-toolkit'
import type { SavedCopy } from '@shared/journal/backup/copy'
import { byName, listed } from '@shared/words'
import type { Status } from './status'

/** What became of one campaign when the store was reconciled with the data folder. */
interface Report {
  restored?: { copy: SavedCopy; cause: 'missing' | 'damaged' | 'out of date' }
  /** Whole sentences, which name the campaign. */
  remarks: string[]
  isWarning: boolean
}

const noticeId = 'restored'
const mostNamed = 5

function restoredInWords(group: NonNullable<Report['restored']>[]): string {
  const names = group
    .map(({ copy }) => copy.record)
    .sort(byName)
    .map(({ name }) => `“${name}”`)
  const [{ copy, cause }] = group as [(typeof group)[number]]
  if (group.length === 1) {
    const when = `${format(copy.savedAt, 'd MMMM yyyy, HH:mm')} (${copy.record.glance.date})`
    return `${names[0]} was ${cause} here, and has been restored from its backup of ${when}.`
  }
  const who = group.length > mostNamed ? `${group.length} campaigns` : listed(names)
  return `${who} were ${cause} here, and have been restored from their backups.`
}

/** One notice for all the campaigns that were restored or lost, since the GM last dismissed it. */
export class RestoreNotice {
  private readonly reports = new Map<string, Report>()

  constructor(private readonly status: Status) {}

  add(campaign: string, report: Report): void {
    if (!this.status.isTelling(noticeId)) this.reports.clear()
    // A warning stays until it has been dismissed, whatever happens to its campaign next.
    this.reports.set(report.isWarning ? `${campaign} ${this.reports.size}` : campaign, report)
    const reports = [...this.reports.values()]
    const restored = reports.flatMap((one) => one.restored ?? [])
    const sentences = [
      ...Object.values(groupBy(restored, ({ cause }) => cause)).map(restoredInWords),
      ...reports.flatMap(({ remarks }) => remarks),
    ]
    const level = reports.some(({ isWarning }) => isWarning) ? 'warning' : 'info'
    this.status.tell(noticeId, level, sentences.join(' '))
  }
}
