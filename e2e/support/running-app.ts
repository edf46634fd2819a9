import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import type { BrowserContext, Page } from '@playwright/test'
import { launchBrowser, type BrowserName } from './browsers'

export const cli = resolve(import.meta.dirname, '../../out/main/cli.js')

/** Is given each browser before it opens the app. */
type Prepare = (context: BrowserContext) => Promise<void>

/** The built browser host on a free port, with its own data folder and browser profile. */
export class RunningApp {
  page!: Page
  /** The printed link, with its token. */
  url!: string
  /** Uncaught errors and breaches of the content security policy, from every page. */
  readonly errors: string[] = []
  readonly data: string
  readonly profile: string
  /** The folder into which the browser saves files. */
  readonly downloads: string
  server: ChildProcess | undefined
  private readonly browsers = new Set<BrowserContext>()

  private constructor(
    private readonly root: string,
    private readonly browser: BrowserName,
    private readonly prepare?: Prepare,
  ) {
    this.data = join(root, 'data')
    this.profile = join(root, 'profile')
    this.downloads = join(root, 'downloads')
  }

  static async start(browser: BrowserName = 'Chromium', prepare?: Prepare): Promise<RunningApp> {
    const app = new RunningApp(await mkdtemp(join(tmpdir(), 'athanor-')), browser, prepare)
    try {
      await app.startServer()
      await app.openBrowser()
      return app
    } catch (error) {
      await app.dispose()
      throw error
    }
  }

  async startServer(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0'
    const args = [cli, 'serve', '--port', port, '--data', this.data]
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })
    this.server = server
    for await (const line of createInterface(server.stdout)) {
      this.url = /http\S+/.exec(line)![0]
      return
    }
    throw new Error('The server did not start. Has `npm run build` been run?')
  }

  async stopServer(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const { server } = this
    if (server?.kill(signal)) await once(server, 'exit')
  }

  async openBrowser(): Promise<Page> {
    return (this.page = await this.launch(this.profile))
  }

  async closeBrowser(): Promise<void> {
    await this.page.context().close()
  }

  /** Ends the browser's processes with no warning, as a crash would. */
  async killBrowser(): Promise<void> {
    const context = this.page.context()
    const session = await context.browser()!.newBrowserCDPSession()
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    const closed = context.waitForEvent('close')
    const browser = processInfo.find(({ type }) => type === 'browser')!.id
    // It is stopped first, so that it cannot react to the death of the others.
    process.kill(browser, 'SIGSTOP')
    for (const { id } of processInfo) if (id !== browser) process.kill(id, 'SIGKILL')
    process.kill(browser, 'SIGKILL')
    await closed
  }

  /** Stops the browser and the server, and starts both again. Use the page that it returns. */
  async restart(whileStopped?: () => Promise<unknown>): Promise<Page> {
    await this.closeBrowser()
    await this.stopServer()
    await whileStopped?.()
    await this.startServer()
    return this.openBrowser()
  }

  /** A second browser with an empty profile, on the same server and data folder. */
  async cleanProfile(): Promise<Page> {
    return this.launch(await mkdtemp(join(this.root, 'profile-')))
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.browsers].map((browser) => browser.close()))
    await this.stopServer()
    await rm(this.root, { recursive: true, force: true, maxRetries: 5 })
  }

  private async launch(profile: string): Promise<Page> {
    const context = await launchBrowser(this.browser, profile, this.downloads)
    this.browsers.add(context)
    context.on('close', () => this.browsers.delete(context))
    context.on('weberror', (error) => this.errors.push(String(error.error().stack)))
    context.on('console', (message) => {
      if (/Content.Security.Policy/.test(message.text())) this.errors.push(message.text())
    })
    await this.prepare?.(context)
    const page = context.pages()[0] ?? (await context.newPage())
    await page.goto(this.url)
    return page
  }
}
