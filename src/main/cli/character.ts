import { basename } from 'node:path'
import { Command } from 'commander'
import {
  characterFileLimits,
  doubtsOf,
  readCharacterFile,
  summaryOf,
  type Derived,
  type ImportedCharacter,
} from '@shared/formats/characters'
import { formatNumber, signed } from '@shared/words'
import { readInput } from './files'
import { oneLine, print, tellFirst } from './terminal'

function workings({ terms }: Derived): string {
  return terms.map(({ label, value }) => `${label} ${signed(value)}`).join(', ')
}

/** Numbers come first, so the columns line up whatever script the names are in. */
function section(heading: string, rows: [number: string, words: string][]): string[] {
  const width = rows.reduce((most, [number]) => Math.max(most, number.length), 0)
  const lines = rows.map(([number, words]) => `  ${number.padStart(width)}  ${oneLine(words)}`)
  return rows.length > 0 ? [[heading, ...lines].join('\n')] : []
}

function sheetOf(character: ImportedCharacter): string {
  const { name, level, classes, game, abilities, checks, coins } = character
  const calling = classes.map((one) => one.name).join(' and ')
  const rules = game === 'fifth' ? 'fifth edition' : '2e Remaster'
  const row = (label: string, number: Derived): [string, string] => [
    signed(number.value),
    number.terms.length > 0 ? `${label}: ${workings(number)}` : label,
  ]
  return [
    oneLine(`${name}, level ${level.value} ${calling}`) + ` (${rules})`,
    ...section(
      'Abilities',
      Object.values(abilities).map((one) => row(one.name, one.modifier)),
    ),
    ...section(
      'Checks',
      checks.map((check) => row(check.name, check.modifier)),
    ),
    ...section(
      'Coins',
      Object.entries(coins).flatMap(([coin, count]) =>
        count ? [[formatNumber(count), coin]] : [],
      ),
    ),
    ...section(
      'Items',
      summaryOf(character).items.map((item) => [formatNumber(item.quantity), item.name]),
    ),
  ].join('\n\n')
}

export const characterCommand = new Command('character')
  .description('read a character file, and work out its modifiers')
  .argument('<file>', 'JSON from Foundry (fifth edition or 2e) or Pathbuilder')
  .option('--json', 'print {name, level, copper, modifiers, items}')
  .action(async (file: string, { json }: { json?: boolean }) => {
    const bytes = await readInput(file, characterFileLimits.megabytes * 2 ** 20)
    const character = readCharacterFile(bytes, basename(file))
    await print(json ? JSON.stringify(summaryOf(character)) : sheetOf(character))
    tellFirst(doubtsOf(character), 'things could not be worked out.')
  })
