import type { Id } from '@shared/campaign/id'
import type { Reply } from '@shared/refusal'
import type { ViewResult } from '@shared/views'
import type { Statement } from '@shared/views/statements/statements'
import { memoize } from 'es-toolkit'
import { computed, onScopeDispose, reactive, shallowRef, type Ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { valueOrToast } from '../app/replies'

type Players = ViewResult<'recipients'>

interface Statements {
  players: Readonly<Ref<Players | undefined>>
  /** The players who have had theirs, as far as the statements are written. */
  sent: Set<Id>
  /** The share of the statements that are written. */
  progress: Readonly<Ref<number>>
  /** It is written once. Sending moves the marks, and a statement must stay while it is copied. */
  statementFor(player: Id): Promise<Statement | undefined>
  /** Each player's statement in turn. It ends early if the dialog closes or one is refused. */
  inTurn(): AsyncGenerator<Statement>
  /** Every player's, or nothing if any is missing. */
  all(): Promise<Statement[] | undefined>
}

/** The statements, each written when it is first wanted, since a large table's would take long. */
export function useStatements(): Statements {
  const campaign = useCampaign()
  const players = shallowRef<Players>()
  const sent = reactive(new Set<Id>())
  const writtenCount = shallowRef(0)
  const progress = computed(() => writtenCount.value / (players.value?.length || 1))
  const listing = campaign
    .view('recipients', null)
    .then((reply) => (players.value = valueOrToast(reply) ?? []))
  let isOpen = true
  onScopeDispose(() => (isOpen = false))

  /** A change to the campaign breaks off the work, which then begins again. */
  async function write(player: Id): Promise<Reply<Statement>> {
    const reply = await campaign.view('statement', { player })
    return isOpen && !reply.ok && reply.problem.code === 'view/stale' ? write(player) : reply
  }

  const statementFor = memoize(async (player: Id): Promise<Statement | undefined> => {
    const reply = isOpen && (await write(player))
    const statement = isOpen && reply ? valueOrToast(reply) : undefined
    if (statement) writtenCount.value++
    else statementFor.cache.delete(player)
    if (statement?.isSent) sent.add(player)
    return statement
  })

  async function* inTurn(): AsyncGenerator<Statement> {
    for (const { id } of await listing) {
      const statement = await statementFor(id)
      if (!statement) return
      yield statement
    }
  }

  async function all(): Promise<Statement[] | undefined> {
    const written: Statement[] = []
    for await (const statement of inTurn()) written.push(statement)
    return written.length === players.value?.length ? written : undefined
  }

  return { players, sent, progress, statementFor, inTurn, all }
}
