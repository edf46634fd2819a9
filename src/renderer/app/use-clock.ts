import type { Hour } from '@shared/calendar'
import { watchHours } from '@shared/campaign/working-hours'
import type { Inputs, Receipt } from '@shared/journal/send'
import { counted } from '@shared/words'
import { useRouter } from 'vue-router'
import { toast } from '../ui'
import { lastStep, useCampaign } from './campaign'
import { useService } from './service'

interface Clock {
  /** Without an hour, it goes to the next outcome. */
  advanceTo(hour?: Hour): Promise<void>
  advanceBy(unit: 'watch' | 'day' | 'week'): Promise<void>
  /** For a command after which a stopped advance went on: tells the GM how far it came. */
  reportResumed(receipt: Receipt): Promise<void>
  undo(): Promise<void>
  redo(): Promise<void>
  /** Stops the command that is running, and drops the advances, undos and redos that wait behind it. */
  cancel(): Promise<void>
}

let timesCancelled = 0

export function useClock(): Clock {
  const campaign = useCampaign()
  const router = useRouter()
  const service = useService()

  /** An undo that was meant for a cancelled advance would take back the step before it instead. */
  function sendUnlessCancelled<Type extends keyof Inputs>(
    type: Type,
    input: () => Inputs[Type],
  ): Promise<Receipt | undefined> {
    const before = timesCancelled
    return campaign.send(type, () => (timesCancelled === before ? input() : undefined))
  }

  /** Tells the GM how an advance ended, and takes them to the Desk if it needs them. */
  async function report({ entryCount, stopCount, label }: Receipt): Promise<void> {
    const { waiting } = campaign.overview
    if (waiting + stopCount > 0) {
      const cause = waiting > 0 ? counted(waiting, 'request') : counted(stopCount, 'notice')
      toast(`The clock has stopped for ${cause}.`, {
        tone: 'mixed',
        topic: lastStep,
      })
      await router.push({ name: 'desk' })
    } else
      toast(`${label}: ${entryCount === 0 ? 'no outcomes' : counted(entryCount, 'outcome')}`, {
        topic: lastStep,
      })
  }

  // Quick clicks each add their day: the next one reads the clock once the last has landed.
  async function advance(to: () => Hour | undefined): Promise<void> {
    const receipt = await sendUnlessCancelled('clock/advance', () => ({ to: to() }))
    if (receipt) await report(receipt)
    else if (campaign.overview.waiting > 0) await router.push({ name: 'desk' })
  }

  function hoursIn(unit: 'watch' | 'day' | 'week'): number {
    const { hoursPerDay, daysInWeek } = campaign.calendar
    return { watch: watchHours, day: hoursPerDay, week: daysInWeek * hoursPerDay }[unit]
  }

  async function step(type: 'undo' | 'redo'): Promise<void> {
    const receipt = await sendUnlessCancelled(type, () => null)
    if (receipt) toast(receipt.label, { topic: lastStep })
  }

  return {
    advanceTo: (hour) => advance(() => hour),
    advanceBy: (unit) => advance(() => campaign.overview.now + hoursIn(unit)),
    reportResumed: (receipt) =>
      report({ ...receipt, label: `On to ${campaign.dateOf(campaign.overview.now)}` }),
    undo: () => step('undo'),
    redo: () => step('redo'),
    cancel() {
      timesCancelled++
      return service.cancel()
    },
  }
}
