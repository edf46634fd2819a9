import { Command } from 'commander'
import { demoFounding, playDemo } from '@shared/demo/demo'
import { backupOf } from '@shared/journal/backup'
import { Session } from '@shared/journal/session'
import { rulebook } from '@shared/rules'
import { summaryOf } from './campaign-file'
import { writeOutput } from './files'
import { nodeCodec } from './node-codec'
import { amount, count, integer } from './numbers'
import { ScratchArchive } from './scratch-archive'
import { print, progressOf } from './terminal'

interface Options {
  out: string
  characters: number
  years: number
  seed: number
}

export const demoCommand = new Command('demo')
  .description('play out a sample campaign that uses every rule set')
  .requiredOption('--out <file>', 'the backup to write')
  .option('--characters <number>', 'how many characters', count, 12)
  .option('--years <number>', 'how long to play', amount, 1)
  .option('--seed <number>', 'the same seed gives the same campaign', integer, 1)
  .action(async ({ out, seed, ...size }: Options) => {
    const archive = new ScratchArchive()
    const session = await Session.create(archive, rulebook, `demo-${seed}`, demoFounding(seed))
    await writeOutput(out, async () => {
      await playDemo(session, size)
      return backupOf(archive, progressOf('Writing'), nodeCodec)
    })
    await print(`Wrote ${out}: ${summaryOf(session)}.`)
  })
