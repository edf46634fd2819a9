import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { portMessages } from '@shared/ports'
import { startDesktop } from './shell'
import { cancellable, fakeElectron } from './testing/fake-electron'

let root, data

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'athanor-shell-'))
  data = join(root, 'data')
  vi.stubEnv('ATHANOR_DATA', data)
  await mkdir(join(root, 'out/renderer'), { recursive: true })
  await writeFile(join(root, 'out/renderer/index.html'), '<p>The page')
})

afterEach(async () => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  await rm(root, { recursive: true })
})

async function start(platform = 'linux', options = {}) {
  const electron = fakeElectron(options)
  await startDesktop(electron.parts, root, platform)
  const [store, main] = electron.windows
  return {
    ...electron,
    store,
    main,
    listen: () => store.webContents.ipc.emit(portMessages.listening),
    ask(url = 'app://athanor/index.html#/') {
      const senderFrame = { url, isDestroyed: () => false, postMessage: vi.fn() }
      electron.ipcMain.emit(portMessages.wanted, { senderFrame })
      return senderFrame.postMessage.mock.calls
    },
    download(url = 'blob:app://athanor/1', savePath = '') {
      const item = Object.assign(new EventEmitter(), cancellable(), {
        getURL: () => url,
        getFilename: () => 'Recap.md',
        getSavePath: () => savePath,
        setSaveDialogOptions: (options) => (item.options = options),
      })
      electron.session.emit('will-download', item, item, main.webContents)
      return item
    },
  }
}

test('the scheme and the profile are set up before the lock and before ready', async () => {
  const { state, session, dialog } = await start()
  expect(dialog.showErrorBox).not.toHaveBeenCalled()
  expect(state.schemes).toMatchObject([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
  expect(state.lockedIn).toBe(join(data, 'desktop'))
  expect(existsSync(state.lockedIn)).toBe(true)
  expect(session).toMatchObject({ name: 'persist:athanor', checksSpelling: false, languages: [] })
})

test('the protocol serves the pages and the data folder, each answer with the policy', async () => {
  const { session } = await start()
  const get = (url, init?) => session.handlers.app(new Request(url, init))
  const answers = await Promise.all([
    get('app://athanor/index.html'),
    get('app://athanor/data'),
    get('app://athanor/data/campaigns/a/chunks', { method: 'POST', body: '{}\n' }),
    get('app://athanor/..%2F..%2Fdata%2Fathanor.json'),
    get('app://other/index.html'),
  ])
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 404])
  expect(await answers[0].text()).toBe('<p>The page')
  expect(await answers[1].json()).toMatchObject({ path: data })
  for (const { headers } of answers)
    expect(headers.get('Content-Security-Policy')).toContain("default-src 'none'")
})

test('both windows are sandboxed, stay on their page and open no others', async () => {
  const { store, main, windows } = await start()
  expect(windows.map(({ url }) => url)).toEqual([
    'app://athanor/store.html',
    'app://athanor/index.html',
  ])
  for (const window of windows) {
    const safe = { sandbox: true, contextIsolation: true, partition: 'persist:athanor' }
    expect(window.options.webPreferences).toMatchObject(safe)
    expect(window.onOpen({ url: window.url })).toEqual({ action: 'deny' })
    const isStopped = (url, isMainFrame = true) => {
      const event = cancellable({ url, isMainFrame })
      window.webContents.emit('will-frame-navigate', event)
      return event.preventDefault.mock.calls.length > 0
    }
    expect(isStopped(`${window.url}#/backups`)).toBe(false)
    expect(isStopped(window.url, false)).toBe(true)
    for (const url of ['file:///dropped.csv', 'app://athanor/data', `${window.url}x`])
      expect(isStopped(url)).toBe(true)
  }
  expect([store.isShown, main.isShown]).toEqual([false, true])
  expect(store.options.webPreferences.backgroundThrottling).toBe(false)
  expect(main.options).toMatchObject({ name: 'main', windowStatePersistence: true })
})

test('the players’ window is opened by the shell, once, with no way to a port, and closes with the GM’s', async () => {
  const { main, store, windows, ask, listen } = await start('darwin')
  const url = 'app://athanor/index.html?players#/players/a/party'
  listen()
  for (const other of ['app://other/index.html?players#/', 'app://athanor/index.html?playersx#/'])
    main.onOpen({ url: other })
  store.onOpen({ url })
  expect(windows).toHaveLength(2)

  expect(main.onOpen({ url })).toEqual({ action: 'deny' })
  const players = windows[2]
  expect(players).toMatchObject({ url, isShown: true })
  expect(players.options.webPreferences).toEqual({
    partition: 'persist:athanor',
    sandbox: true,
    contextIsolation: true,
    spellcheck: false,
  })
  expect(ask(url)).toEqual([])
  const leaving = cancellable({ url: 'app://athanor/index.html#/gm/a/desk', isMainFrame: true })
  players.webContents.emit('will-frame-navigate', leaving)
  expect(leaving.preventDefault).toHaveBeenCalled()

  main.onOpen({ url: url.replace('/a/', '/b/') })
  expect(windows).toHaveLength(3)
  expect(players.url).toContain('/players/b/')
  players.close()
  main.onOpen({ url })
  main.close()
  expect(windows.map(({ isClosed }) => isClosed)).toEqual([false, true, true, true])
})

test.each([
  ['clipboard-sanitized-write', true],
  ['clipboard-read', false],
  ['media', false],
  ['openExternal', false],
])('the permission %s is %s in both handlers', async (permission, isGranted) => {
  const { session } = await start()
  const answer = vi.fn()
  session.onRequest({}, permission, answer)
  expect(answer.mock.calls).toEqual([[isGranted]])
  expect(session.onCheck(null, permission)).toBe(isGranted)
})

test('only the app’s own exports are saved, and the page hears how each one ended', async () => {
  const { download, dialog, main } = await start()
  expect(download('file:///other').preventDefault).toHaveBeenCalled()
  const states = ['completed', 'cancelled', 'interrupted']
  const items = states.map((state) => download(`blob:app://athanor/${state}`))
  for (const item of items) expect(item.preventDefault).not.toHaveBeenCalled()
  expect(main.webContents.send).not.toHaveBeenCalled()
  items.forEach((item, at) => item.emit('done', {}, states[at]))
  expect(main.webContents.send.mock.calls).toEqual([
    [portMessages.saveEnded, { url: 'blob:app://athanor/completed', isSaved: true }],
    [portMessages.saveEnded, { url: 'blob:app://athanor/cancelled', isSaved: false }],
    [portMessages.saveEnded, { url: 'blob:app://athanor/interrupted', isSaved: false }],
  ])
  expect(dialog.showErrorBox.mock.calls).toEqual([['Recap.md was not saved', expect.any(String)]])
})

test('the save dialog names the file, and opens where the last one was saved', async () => {
  const [kept, given] = [join(root, 'kept'), join(root, 'given up')]
  await Promise.all([mkdir(kept), mkdir(given)])
  const first = await start()
  const inDownloads = join('/downloads', 'Recap.md')
  expect(first.download().options).toMatchObject({
    title: 'Save Recap.md',
    defaultPath: inDownloads,
  })
  first.download(undefined, join(kept, 'Mine.md')).emit('done', {}, 'completed')
  first.download(undefined, join(given, 'Mine.md')).emit('done', {}, 'cancelled')
  first.app.quit()
  await expect.poll(() => first.state.hasQuit).toBe(true)

  const { download } = await start()
  expect(download().options.defaultPath).toBe(join(kept, 'Recap.md'))
  await rm(kept, { recursive: true })
  expect(download().options.defaultPath).toBe(inDownloads)
})

test('a page gets its port once the store listens, and a new one each time it asks', async () => {
  const { store, ask, listen, ipcMain } = await start()
  const toStore = store.webContents.postMessage.mock.calls
  const first = ask()
  expect([first, toStore]).toEqual([[], []])
  listen()
  const second = ask()
  ipcMain.emit(portMessages.wanted, { senderFrame: null })
  expect(ask('app://other/')).toEqual([])
  expect(toStore).toHaveLength(2)
  for (const [at, [[message, , [port]]]] of [first, second].entries()) {
    expect(message).toBe(portMessages.given)
    expect(toStore[at][2][0]).toBe(port.channel.port1)
    expect(port).toBe(port.channel.port2)
  }
})

test('a store that could not open is loaded afresh when the page tries again', async () => {
  const { store, ask, listen } = await start()
  listen()
  store.webContents.ipc.emit(portMessages.failed)
  expect(store.webContents.reload).not.toHaveBeenCalled()
  ask()
  const given = ask()
  expect(store.webContents.reload).toHaveBeenCalledOnce()
  expect(given).toEqual([])
  listen()
  expect(given).toHaveLength(1)
})

test('a crashed store is loaded again while the page waits, but not for ever', async () => {
  const { store, ask, listen, state, dialog } = await start()
  listen()
  vi.useFakeTimers()
  const { webContents } = store
  webContents.crashed = true
  const given = ask()
  webContents.emit('render-process-gone')
  vi.advanceTimersByTime(1000)
  expect(webContents.reload).toHaveBeenCalledOnce()
  expect(given).toEqual([])
  webContents.crashed = false
  listen()
  expect(given).toHaveLength(1)

  vi.advanceTimersByTime(60_000)
  for (let crash = 0; crash < 3; crash++) webContents.emit('render-process-gone')
  expect(dialog.showErrorBox).not.toHaveBeenCalled()
  webContents.emit('render-process-gone')
  expect(dialog.showErrorBox).toHaveBeenCalledOnce()
  await expect.poll(() => state.hasQuit).toBe(true)
})

test.each(['answers', 'crashes', 'hangs'])(
  'closing waits for the copy when the store %s',
  async (how) => {
    const { store, main, listen, state, app } = await start()
    listen()
    vi.useFakeTimers()
    main.close()
    app.quit()
    await vi.advanceTimersByTimeAsync(5000)
    expect(store.webContents.postMessage.mock.calls).toEqual([[portMessages.flush, null]])
    const isLocked = () => existsSync(join(data, 'athanor.lock'))
    expect([state.hasQuit, store.isClosed, isLocked()]).toEqual([false, false, true])
    if (how === 'answers') store.webContents.ipc.emit(portMessages.flushed)
    else if (how === 'crashes') store.webContents.emit('render-process-gone')
    else await vi.advanceTimersByTimeAsync(5000)
    await expect.poll(() => state.hasQuit).toBe(true)
    expect(isLocked()).toBe(false)
  },
)

test('a launch during the quit’s flush calls the quit off, and the next quit waits anew', async () => {
  const { store, main, listen, state, app, windows } = await start()
  const flushed = async () => {
    store.webContents.ipc.emit(portMessages.flushed)
    await delay(50)
  }
  listen()
  main.close()
  app.emit('second-instance')
  await flushed()
  expect(windows[2]).toMatchObject({ isShown: true, isClosed: false })
  expect([state.hasQuit, existsSync(join(data, 'athanor.lock'))]).toEqual([false, true])

  windows[2].close()
  app.emit('second-instance')
  windows[3].close()
  await flushed()
  expect(state.hasQuit).toBe(false)
  await flushed()
  await expect.poll(() => state.hasQuit).toBe(true)
  expect(app.relaunch).not.toHaveBeenCalled()
})

test('launches that come too late to call the quit off start the app again, once', async () => {
  const { app, state, windows } = await start()
  app.quit()
  await expect.poll(() => state.hasQuit).toBe(true)
  app.emit('second-instance')
  app.emit('second-instance')
  expect(app.relaunch).toHaveBeenCalledOnce()
  expect(windows).toHaveLength(2)
})

test('the copy begins when Windows asks to shut down, and the app quits if it does', async () => {
  const { store, main, listen, state } = await start('win32')
  listen()
  const query = cancellable()
  store.emit('query-session-end', query)
  expect(store.webContents.postMessage.mock.calls).toEqual([[portMessages.flush, null]])
  expect(query.preventDefault).not.toHaveBeenCalled()
  expect(main.isClosed).toBe(false)
  store.webContents.ipc.emit(portMessages.flushed)
  store.emit('session-end')
  store.webContents.ipc.emit(portMessages.flushed)
  await expect.poll(() => state.hasQuit).toBe(true)
})

test('a second instance opens nothing, and raises the first', async () => {
  const first = await start()
  const second = await start('linux', { isFirst: false })
  expect([second.state.hasQuit, second.windows]).toEqual([true, []])
  Object.assign(first.main, { minimized: true, isShown: false })
  first.app.emit('second-instance')
  expect(first.main).toMatchObject({ minimized: false, isShown: true })
})

test('on macOS the app outlives its window, and opens another', async () => {
  const { main, app, windows, state } = await start('darwin')
  main.close()
  app.emit('activate')
  expect(windows.map(({ isClosed }) => isClosed)).toEqual([false, true, false])
  expect(state.menu[0]).toEqual({ role: 'appMenu' })
})

test('the menu shows the data folder', async () => {
  const { state, shell } = await start()
  state.menu[0].submenu[0].click()
  expect(shell.openPath).toHaveBeenCalledWith(data)
})

test('a data folder that cannot be used is named, and nothing opens', async () => {
  await writeFile(data, '')
  const { dialog, app, windows } = await start()
  expect(dialog.showErrorBox.mock.calls[0][1]).toContain(data)
  expect([app.exit.mock.calls, windows]).toEqual([[[1]], []])
})
