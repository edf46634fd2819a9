import { test as base, expect } from '@playwright/test'
import type { BrowserName } from './browsers'
import { trackCalls } from './caught-up'
import { RunningApp } from './running-app'

interface Fixtures {
  /** The browser that the app opens in. */
  opensIn: BrowserName
  app: RunningApp
  /** Starts another Athanor that shares nothing with the first, as on a new computer. */
  cleanInstall: () => Promise<RunningApp>
}

/** `page` is the app, opened on an empty data folder. Any page error fails the test. */
export const test = base.extend<Fixtures>({
  opensIn: ['Chromium', { option: true }],
  cleanInstall: async ({ opensIn }, use) => {
    const apps: RunningApp[] = []
    await use(async () => {
      const app = await RunningApp.start(opensIn, trackCalls)
      apps.push(app)
      return app
    })
    await Promise.all(apps.map((app) => app.dispose()))
    expect(apps.flatMap((app) => app.errors)).toEqual([])
  },
  app: async ({ cleanInstall }, use) => use(await cleanInstall()),
  page: async ({ app }, use) => use(app.page),
})

export { expect }
