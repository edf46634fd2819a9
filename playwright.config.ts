import { defineConfig } from '@playwright/test'

// Playwright sets FORCE_COLOR. With both set, Node warns on the stderr that tests read.
delete process.env.NO_COLOR

// Each test has its own server, data folder and browser profile: see e2e/support/app.ts.
export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})
