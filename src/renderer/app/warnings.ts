import type { BatchPart } from '@shared/engine/commands'
import type { Receipt } from '@shared/journal/send'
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

/** Whether a command may be sent. If it would hold up any work, the GM is told what, and decides. */
export async function isAgreed(command: BatchPart, warning: Warning): Promise<boolean> {
  const { verb, name, leaving } = warning
  const campaign = useCampaign()
  campaign.markDone()
  const reply = await campaign.view('consequences', { command })
  if (!reply.ok && reply.problem.code === 'campaign/left') return false
  // The command itself will be refused for the same reason, where its sender can show that.
  if (!reply.ok) return true
  const { templates, dues = [] } = reply.value
  const orders = reply.value.orders.filter(({ character }) => character !== leaving)
  if (orders.length + templates.length + dues.length === 0) return true
  return new Promise((settle) =>
    openDialog(ConsequencesDialog, { verb, name, orders, templates, dues, settle }),
  )
}

/** Sends a command and offers undo, after a warning if it would hold up any work or lose some. */
export function sendIfAgreed(
  command: BatchPart,
  warning: Warning,
  message?: string,
): Promise<Receipt | undefined> {
  const campaign = useCampaign()
  const sending = isAgreed(command, warning).then(async (isSent) => {
    const receipt = isSent ? await campaign.send(command.type, command.input) : undefined
    campaign.offerUndo(receipt, message)
    return receipt
  })
  // An advance that is clicked during the check must not overtake a pause.
  return campaign.track(sending)
}

/** Removes something and offers undo, after a warning if that would hold up any work. */
export function remove(
  name: string,
  command: BatchPart,
  { leaving, message = `Removed ${name}` }: { leaving?: string; message?: string } = {},
): Promise<Receipt | undefined> {
  return sendIfAgreed(command, { verb: 'Remove', name, leaving }, message)
}
