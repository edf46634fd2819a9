import { pick } from 'es-toolkit'
import type { Breathe } from '@shared/journal/session'
import { Refusal } from '@shared/refusal'
import type { Task } from '@shared/service'
import type { Status } from './status'

// A click is several messages, one after another, and each may wait this long.
const sliceMs = 4
/** Drawing a command's progress takes time from the command, and for a short one is only a flicker. */
const progressEveryMs = 150

/**
 * Unlike a timer, a message is not slowed down when nested or in a background tab. Each pause has a
 * channel of its own, since a run of messages on one channel keeps all other messages waiting.
 */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

const cancelled = (): Refusal => new Refusal('work/cancelled', 'Cancelled. Nothing was changed.')

/** Finer steps would only keep the page busy. */
const inSteps = (progress: number): number => Math.floor(progress * 100) / 100

/** Runs writes one at a time, and lets other messages in while one takes long. */
export class Jobs {
  private last: Promise<unknown> = Promise.resolve()
  private running: { cancelled: boolean; shownAt: number } | undefined
  private readonly tasks = new Set<Task & { cancelled: boolean }>()
  private breathedAt = 0

  constructor(private readonly status: Status) {}

  get isBusy(): boolean {
    return !!this.running
  }

  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.last.then(async () => {
      this.breathedAt = performance.now()
      this.running = { cancelled: false, shownAt: this.breathedAt }
      try {
        return await job()
      } finally {
        this.running = undefined
        this.status.showProgress(null)
      }
    })
    this.last = result.catch(() => {})
    return result
  }

  /** Runs work on a whole campaign, which the page shows by its label, whatever screen is open. */
  async task<T>(
    label: string,
    work: (breathe: Breathe) => Promise<T>,
    canCancel = true,
  ): Promise<T> {
    const task = { label, canCancel, progress: 0, cancelled: false }
    this.tasks.add(task)
    this.showTask()
    try {
      return await work(async (progress = task.progress) => {
        if (inSteps(progress) > task.progress) {
          task.progress = inSteps(progress)
          this.showTask()
        }
        await this.breathe()
        if (task.cancelled) throw cancelled()
      })
    } finally {
      this.tasks.delete(task)
      this.showTask()
    }
  }

  /** Stops the task that is shown, or if there is none, the command that is running. */
  cancel(): void {
    const task = [...this.tasks].at(-1)
    if (task) task.cancelled = task.canCancel
    else if (this.running) this.running.cancelled = true
  }

  /** Only work that reports its progress can be cancelled; views breathe without it. */
  readonly breathe: Breathe = async (progress) => {
    const job = progress === undefined ? undefined : this.running
    const now = performance.now()
    if (now - this.breathedAt >= sliceMs) {
      if (job && now - job.shownAt >= progressEveryMs) {
        job.shownAt = now
        this.status.showProgress(inSteps(progress ?? 0))
      }
      await nextTurn()
      this.breathedAt = performance.now()
    }
    if (job?.cancelled) throw cancelled()
  }

  private showTask(): void {
    const task = [...this.tasks].at(-1)
    this.status.showTask(task ? pick(task, ['label', 'progress', 'canCancel']) : null)
  }
}
