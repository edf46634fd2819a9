import { view } from '..'
import type { Session } from '../../journal/session'
import type { Statement } from '../statements/statements'

export async function allStatements(session: Session): Promise<Statement[]> {
  const all: Statement[] = []
  for (const { id } of await view(session, 'recipients', null))
    all.push(await view(session, 'statement', { player: id }))
  return all
}
