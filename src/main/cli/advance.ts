import { Command } from 'commander'
import { backupOf } from '@shared/journal/backup'
import { advanceUnattended } from './advance-unattended'
import { openCampaign, summaryOf } from './campaign-file'
import { writeOutput } from './files'
import { nodeCodec } from './node-codec'
import { count } from './numbers'
import { oneLine, print, progressOf } from './terminal'

export const advanceCommand = new Command('advance')
  .description('advance a backup, leaving every roll and choice to the app')
  .argument('<file>', 'a backup')
  .requiredOption('--days <number>', 'how far to go', count)
  .requiredOption('--out <file>', 'the backup to write, which may be the same file')
  .action(async (file: string, { days, out }: { days: number; out: string }) => {
    const { archive, session } = await openCampaign(file)
    let done: string[] = []
    await writeOutput(out, async () => {
      done = await advanceUnattended(session, days)
      return backupOf(archive, progressOf('Writing'), nodeCodec)
    })
    await print([...done.map(oneLine), `Wrote ${out}: ${summaryOf(session)}.`].join('\n'))
  })
