import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'

// A mock does not reach modules that another file has loaded, and would outlive its own file.
const mocking = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('vi.mock('))

export default defineConfig({
  resolve: { alias },
  test: {
    // These only end a test that hangs, so they leave room for a slow and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        // Loading the rule sets afresh for each file takes longer than most files' tests.
        test: { name: 'unit', include: ['src/**/*.test.ts'], exclude: mocking, isolate: false },
      },
      { extends: true, test: { name: 'mocking', include: mocking } },
    ],
  },
})
