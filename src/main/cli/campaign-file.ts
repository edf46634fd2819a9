import type { Archive } from '@shared/journal/archive'
import { importInto } from '@shared/journal/backup'
import { Session } from '@shared/journal/session'
import { rulebook } from '@shared/rules'
import { counted } from '@shared/words'
import { openInput } from './files'
import { nodeCodec } from './node-codec'
import { ScratchArchive } from './scratch-archive'
import { oneLine, progressOf } from './terminal'

interface OpenCampaign {
  archive: Archive
  session: Session
}

/** Verifies the whole backup, as an import does. */
export async function openCampaign(file: string): Promise<OpenCampaign> {
  const archive = new ScratchArchive()
  await importInto(archive, await openInput(file), rulebook, progressOf('Reading'), nodeCodec)
  const host = { breathe: progressOf('Playing'), safeguard: async () => {} }
  return { archive, session: await Session.open(archive, rulebook, host) }
}

export function summaryOf({ record: { name, glance } }: Session): string {
  return oneLine(`${name}, ${glance.date}, ${counted(glance.characters, 'character')}`)
}
