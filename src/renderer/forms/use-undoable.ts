import type { BatchPart } from '@shared/engine/commands'
import type { Inputs } from '@shared/journal/send'
import { useCampaign } from '../app/campaign'
import { isAgreed, type Warning } from '../app/warnings'
import { useSubmit, type Submission } from './use-submit'

interface Undoable {
  submit: Submission
  /** `message` replaces the command's own label in the toast. */
  finish<Type extends keyof Inputs>(
    type: Type,
    input: Inputs[Type],
    message?: string,
  ): Promise<void>
  /** The same for a command that can take something away, after a warning if it would hold up any work. */
  finishWithWarning(command: BatchPart, warning: Warning, message?: string): Promise<void>
}

/** A dialog's command: once it is done, the dialog closes and a toast offers to undo it. */
export function useUndoable(close: () => void): Undoable {
  const campaign = useCampaign()
  const submit = useSubmit()

  const finish: Undoable['finish'] = async (type, input, message) => {
    const receipt = await submit.send(type, input)
    campaign.offerUndo(receipt, message)
    if (receipt) close()
  }

  return {
    submit,
    finish,
    async finishWithWarning(command, warning, message) {
      // Being busy keeps a second Enter from sending it twice.
      submit.isBusy = true
      try {
        if (await isAgreed(command, warning)) await finish(command.type, command.input, message)
      } finally {
        submit.isBusy = false
      }
    },
  }
}
