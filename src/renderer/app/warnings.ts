import type { BatchPart } from '@shared/engine/commands'
import type { Receipt } from '@shared/journal/send'
import type { Reply } from '@shared/refusal'
import type { ViewResult } from '@shared/views'
import { useCampaign } from './campaign'
import ConsequencesDialog from './ConsequencesDialog.vue'
import { openDialog } from './dialogs'

export interface Warning {
  /** The word for doing it, and what it is done to: "Remove" and "Old Hob’s Delve". */
  verb: string
  name: string
  /** The character who is removed. That their own orders end needs no warning. */
  leaving?: string
}

/** If a command would hold up any work, the GM is told what, and decides. */
async function agreesTo(
  reply: Reply<ViewResult<'consequences'>>,
  { verb, name, leaving }: Warning,
): Promise<boolean> {
  const hasLeft = !reply.ok && reply.problem.code === 'campaign/left'
  // The player view may have been opened meanwhile, and a warning can name secrets.
  if (hasLeft || useCampaign().isForPlayers) return false
  // The command itself will be refused for the same reason, where its sender can show that.
  if (!reply.ok) return true
  const { templates, dues = [] } = reply.value
  const orders = reply.value.orders.filter(({ character }) => character !== leaving)
  if (orders.length + templates.length + dues.length === 0) return true
  return new Promise((settle) =>
    openDialog(ConsequencesDialog, { verb, name, orders, templates, dues, settle }),
  )
}

/** Whether a form may send a command, after a warning if it would hold up any work. */
export async function isAgreed(command: BatchPart, warning: Warning): Promise<boolean> {
  const campaign = useCampaign()
  campaign.markDone()
  return agreesTo(await campaign.view('consequences', { command }), warning)
}

/** Sends a command and offers undo, after a warning if it would hold up any work or lose some. */
export async function sendIfAgreed(
  command: BatchPart,
  warning: Warning,
  message?: string,
): Promise<Receipt | undefined> {
  const campaign = useCampaign()
  // The check holds the command's place, so an advance that is clicked meanwhile cannot overtake a pause.
  const receipt = await campaign.send(command.type, async () => {
    const consequences = await campaign.peek('consequences', { command })
    return (await agreesTo(consequences, warning)) ? command.input : undefined
  })
  campaign.offerUndo(receipt, message)
  return receipt
}

/** Removes something and offers undo, after a warning if that would hold up any work. */
export function remove(
  name: string,
  command: BatchPart,
  { leaving, message = `Removed ${name}` }: { leaving?: string; message?: string } = {},
): Promise<Receipt | undefined> {
  return sendIfAgreed(command, { verb: 'Remove', name, leaving }, message)
}
