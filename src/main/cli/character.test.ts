import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fifth, item, pathbuilder } from '@shared/formats/characters/testing/files'
import { characterCommand } from './character'
import { print } from './terminal'

vi.mock('./terminal', async (original) => ({
  ...(await original()),
  print: vi.fn(),
}))

async function run(file: object, ...options: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'athanor-character-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await writeFile(join(folder, 'file'), JSON.stringify(file))
  vi.clearAllMocks()
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => stderr.mockRestore())
  await characterCommand.parseAsync([join(folder, 'file'), ...options], { from: 'user' })
  return { printed: print.mock.calls[0][0], told: stderr.mock.calls.flat() }
}

test('--json prints the numbers, and the doubts go to stderr', async () => {
  const { printed, told } = await run(pathbuilder({ equipment: [['Rope', 2]] }), '--json')
  expect(JSON.parse(printed)).toEqual({
    name: 'Pim',
    level: 5,
    copper: 1234,
    modifiers: expect.objectContaining({ crafting: 13, arcana: 4 }),
    items: [{ name: 'Rope', quantity: 2 }],
  })
  expect(told).toEqual([expect.stringMatching(/no item a price/)])
})

test('the sheet shows how each number was worked out, and no name steers the terminal', async () => {
  const { printed, told } = await run(fifth({}, [item('loot', 'Rope\u001b[2J', { quantity: 2 })]))
  expect(printed).toMatch(/^Odile, level 5 Wizard \(fifth edition\)\n/)
  expect(printed).toContain('  +6  Arcana: Intelligence +3, Proficiency +3\n')
  expect(printed).toMatch(/Coins\n {2}10 {2}gp\n\nItems\n {2}2 {2}Rope \[2J$/)
  expect(told).toEqual([])
})
