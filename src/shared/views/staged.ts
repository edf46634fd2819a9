import { omit } from 'es-toolkit'
import type { Campaign } from '../campaign/state'
import type { Pausing, Stages } from '../finish'
import type { Session } from '../journal/session'
import { Refusal } from '../refusal'
import { remembered } from '../remembered'
import type { GmReader } from './reader'

/** How a screen asks for a view whose answer comes in stages, each better than the last. */
export interface StageRequest {
  /** The stage to wait for, from 0. Without it, the view answers with its final stage. */
  stage?: number
  /** Names the form or screen that asks. Its new question drops the work on its last one. */
  asker?: string
}

export type Stage<T> = T & { stage: number }

interface Job<T> {
  state: Campaign
  question: string
  work: Stages<T>
  latest?: Stage<T>
  /** Those who have asked for it, and have not left since. */
  askers: Set<string>
}

interface StageOptions {
  /** This is awaited before each step. */
  giveWay?: () => Promise<unknown>
  /** Under this name the work is shared by all askers, and kept for the next when one leaves. */
  sharedAs?: string
}

const jobsOf = remembered<Session, Map<string, Job<unknown>>>(() => new Map())

/**
 * Goes on with an asker's work until it reaches a stage, and lets other messages in as time passes.
 * Work is done only while someone waits for it. Once the campaign or the question has changed, it
 * is dropped, and whoever still waits is refused.
 */
export async function staged<T extends { isFinal: boolean }>(
  { session, state }: GmReader,
  args: StageRequest,
  start: () => Stages<T>,
  { giveWay, sharedAs }: StageOptions = {},
): Promise<Stage<T>> {
  const { stage = Infinity, asker = '' } = args
  const jobs = jobsOf(session) as Map<string, Job<T>>
  const question = JSON.stringify(omit(args, ['stage', 'asker']))
  const name = sharedAs ?? asker
  const known = jobs.get(name)
  const isSame = known?.state === state && known.question === question
  const job = isSame ? known : { state, question, work: start(), askers: new Set<string>() }
  jobs.set(name, job)
  job.askers.add(asker)
  for (;;) {
    const { latest } = job
    if (latest && (latest.isFinal || latest.stage >= stage)) return latest
    if (giveWay) await giveWay()
    await session.host.breathe()
    // A command would run at half speed beside this work, and will most likely make it stale.
    while (session.applying) await session.applying.end
    if (jobs.get(name) !== job || !job.askers.has(asker) || session.state !== state) {
      throw new Refusal('view/stale', 'That has changed since it was asked.')
    }
    if (job.latest !== latest) continue
    try {
      const { done, value } = job.work.next()
      if (value) job.latest = { ...value, stage: (latest?.stage ?? -1) + 1 }
      else if (done) throw new Error('Staged work ended without a final answer')
    } catch (error) {
      jobs.delete(name)
      throw error
    }
  }
}

/** Like `staged`, for work that has only one answer. Each call drops the last one by that asker. */
export async function answerInSteps<T>(
  reader: GmReader,
  asker: string,
  work: Pausing<T>,
): Promise<T> {
  dropWork(reader, { asker })
  const last = await staged(reader, { asker }, function* () {
    yield { answer: yield* work, isFinal: true }
  })
  // Nobody asks for this answer again, and the finished work holds on to all that it read.
  if (jobsOf(reader.session).get(asker)?.latest === last) dropWork(reader, { asker })
  return last.answer
}

/** For a form or screen that has closed. */
export function dropWork({ session }: GmReader, { asker }: { asker: string }): null {
  const jobs = jobsOf(session)
  jobs.delete(asker)
  for (const { askers } of jobs.values()) askers.delete(asker)
  return null
}
