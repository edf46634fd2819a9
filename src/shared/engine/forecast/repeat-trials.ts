import type { Pausing, Stages } from '../../finish'
import { forecastSeed } from './play'

const fewestRuns = 4
// Effort is counted in events, never in time, so one state always gives the same answers.
const enoughEffort = 200_000
const firstReport = 5000

interface Trials<Report> {
  /** Whether there is still a reason for the run of this number, counted from 0. */
  isWanted(run: number): boolean
  /** Plays one future and keeps its result. A certain one rolled no dice, so all others would be alike. */
  play(seed: string, run: number): Pausing<{ effort: number; isCertain: boolean }>
  report(isFinal: boolean): Report
}

/** Plays futures until enough effort is spent, and reports on them at ever longer intervals. */
export function* repeatTrials<Report>({ isWanted, play, report }: Trials<Report>): Stages<Report> {
  let effort = 0
  let nextReport = firstReport
  for (let run = 0; isWanted(run); run++) {
    const trial = yield* play(forecastSeed(run), run)
    effort += trial.effort
    if (trial.isCertain || (run + 1 >= fewestRuns && effort >= enoughEffort)) break
    const isDue = effort >= nextReport
    if (isDue) nextReport = 4 * effort
    yield isDue ? report(false) : undefined
  }
  yield report(true)
}
