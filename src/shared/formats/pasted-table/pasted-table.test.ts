import { existsSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rangeOf } from '../../dice/dice'
import { faultIn } from '../../dice/table'
import { Refusal } from '../../refusal'
import { rowForTotal } from '../../dice/table'
import { previewPastedTable, tableAsText } from '.'

function readPastedTable(text: string) {
  const { table, fault } = previewPastedTable(text)
  if (fault !== undefined || !table) throw new Refusal('table/unreadable', fault ?? '')
  return table
}

const shown = (text: string) => {
  const { dice, rows, byTotal } = readPastedTable(text)
  const rolls = rows.map(({ min, max, result }) => `${min}${max > min ? `-${max}` : ''}=${result}`)
  return [byTotal ? `total of ${dice}` : dice, ...rolls].join(' ')
}

test.each([
  'Red\nBlue\nGreen\nGold',
  '\r\nRed\r\n\r\n Blue \r\nGreen\rGold\r\n',
  '• Red\n- Blue\n* Green\n•Gold',
  'Colours:\nRed\nBlue\nGreen\nGold',
  'd4\nRed\nBlue\nGreen\nGold',
  'Colours (1d4)\nRed\nBlue\nGreen\nGold',
  '1. Red\n2. Blue\n3. Green\n4. Gold',
  '1) Red\n2) Blue\n3) Green\n4) Gold',
  '1 - Red\n2 - Blue\n3 - Green\n4 - Gold',
  'Colours\nd4 Colour\n1 Red\n2 Blue\n3 Green\n4 Gold',
  'd4\tColour\n1\tRed\n2\tBlue\nd4\tColour\n3\tGreen\n4\tGold',
  '1\nRed\n2\nBlue\n3\nGreen\n4\nGold',
  '| d4 | Colour |\n|---|:--|\n| 1 | Red |\n| 2 | Blue |\n| 3 | Green |\n| 4 | Gold |',
  '1 Red 3 Green\n2 Blue 4 Gold',
  '1. Red  2. Blue\n3. Green  4. Gold',
  'd4\n1\tRed\t3\tGreen\n2\tBlue\t4\tGold',
  '1 Red 2 Blue 3 Green 4 Gold',
  '1. Red, 2. Blue, 3. Green, 4. Gold',
  'Red, Blue, Green, Gold',
  '```\nColour\td4\nRed\t1\nBlue\t2\nGreen\t3\nGold\t4\n```',
  'd4 Colour\nRed\nBlue\nGreen\nGold',
  'Colours\nd4\nRed\nBlue\nGreen\nGold',
  'Roll,Colour\n1,Red\n2,"Blue"\n3,Green\n4,Gold,',
  '"1";"Red"\r\n"2";"Blue"\r\n"3";"Green"\r\n"4";"Gold"',
  'Red; Blue; Green; Gold;',
  'Red\tBlue\tGreen\tGold',
  '1\u00a0Red\n2\u00a0Blue\n3\u00a0Green\n4\u00a0Gold',
  'Colours\n- Red\n- Blue\n- Green\n- Gold\n\nRoll again on a feast day.',
  'Colours\n\nRed\nBlue\nGreen\nGold',
  '**Colours**\nRed\nBlue\nGreen\nGold',
  'COLOURS\nRed\nBlue\nGreen\nGold',
  'Colour Table\nRed\nBlue\nGreen\nGold',
  'Dyeing mishaps\nRed\nBlue\nGreen\nGold',
  'Colours\n=======\nRed\nBlue\n~~Grey~~\nGreen\nGold',
  '---\ntags: [dye]\n---\n# Dyes\n## 4 colours\n1. Red\n1. *Blue*\n1. [Green](green.md)\n1. Gold\n\n^dyes',
  '| Colour |\n|---|\n| Red |\n| Blue |\n| Green |\n| Gold |',
  'Colour | d4\n--- | ---\nRed | 1\nBlue | 2\nGreen | 3\nGold | 4',
  '| 1 | Red |\n|---|---|\n| 2 | Blue |\n| 3 | Green |\n| 4 | Gold |',
  '| d4 | Dye | d4 | Dye |\n|-|-|-|-|\n| 1 | Red | 3 | Green |\n| 2 | Blue | 4 | Gold |',
  '**1.** Red\n**2.** Blue\n__3__: Green\n<b>4</b> Gold %%rare%%',
  '> [!note] Dyes\n> 1. Red\n> 2. Blue\n> 3. Green\n> 4. Gold',
  'It takes 2d6 days.\n\n| `dice: 1d4` | Dye |\n|-|-|\n| **1** | [[Red]] |\n| 2 | [[Dyes/Woad|Blue]] |\n| 3 | [[Dyes#Green]] |\n| 4 | ~~Gold~~ |\n^dye\n\n3 doses make a vat.',
])('reads four colours from %j', (text) => {
  expect(shown(text)).toBe('1d4 1=Red 2=Blue 3=Green 4=Gold')
})

test.each([
  ['1-3: Rain\n4 – 5: Fog\n6: Sun', '1d6 1-3=Rain 4-5=Fog 6=Sun'],
  ['01–05 Rain\n06–95 Fog\n96–00 Sun', '1d100 1-5=Rain 6-95=Fog 96-100=Sun'],
  ['d%\n01-99 Rain\n00 Sun', '1d100 1-99=Rain 100=Sun'],
  ['00-49 Rain\n50-99 Sun', '1d100 1-50=Rain 51-100=Sun'],
  ['1-9 Rain\n0 Sun', '1d10 1-9=Rain 10=Sun'],
  ['2 Rain\n3-11 Fog\n12 Sun', '2d6 2=Rain 3-11=Fog 12=Sun'],
  ['2d10\n2-10 Rain\n11+ Sun', '2d10 2-10=Rain 11-20=Sun'],
  ['d66\n11-36 Rain\n41-66 Sun', '1d36 1-18=Rain 19-36=Sun'],
  ['01-25 A 51-75 C\n26-50 B 76-00 D', '1d100 1-25=A 26-50=B 51-75=C 76-100=D'],
  ['1 Lose 3 days\n2 Lose 4 days', '1d2 1=Lose 3 days 2=Lose 4 days'],
  [
    '1 You owe\n50 gold to a\nrival\n2 Rain\n3 Fog',
    '1d3 1=You owe 50 gold to a rival 2=Rain 3=Fog',
  ],
  ['1. Rain\n2. You owe\n50 gold', '1d2 1=Rain 2=You owe 50 gold'],
  ['3 goblins\nA dragon\n2 orcs', '1d3 1=3 goblins 2=A dragon 3=2 orcs'],
  ['1d6 goblins\n1,000 bats', '1d2 1=1d6 goblins 2=1,000 bats'],
  ['1\tGoblins\t2 days\n2\tOrcs\t5 days', '1d2 1=Goblins · 2 days 2=Orcs · 5 days'],
  ['1 Gain 5 XP\n2 Gain 6 XP\n3 Rain\n4 Fog', '1d4 1=Gain 5 XP 2=Gain 6 XP 3=Rain 4=Fog'],
  ['1 Meet 3 Orcs\n2 A bonus 4 XP', '1d2 1=Meet 3 Orcs 2=A bonus 4 XP'],
  ['1 Win 2d6*10 gp or 1d4*5 pp\n2 <unnamed>', '1d2 1=Win 2d6*10 gp or 1d4*5 pp 2=<unnamed>'],
  ['Red\nBlue\nGreen\nGold\nPink', '1d5 1=Red 2=Blue 3=Green 4=Gold 5=Pink'],
  ['Bad Luck\nA fire.\nA flood.\n', '1d2 1=A fire. 2=A flood.'],
  ['- You owe\n  a rival\n- Rain', '1d2 1=You owe a rival 2=Rain'],
  ['Over 20 goblins\nUnder 5 bats', '1d2 1=Over 20 goblins 2=Under 5 bats'],
  ['2d6\n2 or less Hostile\n3-11 Wary\n12 or more Kind', '2d6 2=Hostile 3-11=Wary 12=Kind'],
  ['2 or less Hostile\n3-11 Wary\n12+ Kind', 'total of 2d6 2=Hostile 3-11=Wary 12=Kind'],
  [
    'Check Total\tResult\n1–5\tJailed\n6–20\tPaid\n21+\tFamous',
    'total of 1d20 1-5=Jailed 6-20=Paid 21=Famous',
  ],
  ['1-5 Jailed\n6-20 Paid\n21+ Famous', 'total of 1d20 1-5=Jailed 6-20=Paid 21=Famous'],
  ['d20\n1-20 Paid\n21 or higher Famous', 'total of 1d20 1-20=Paid 21=Famous'],
  [
    '| Arcana check | Result |\n|-|-|\n| 1-10 | Ash |\n| 11-25 | Ink |',
    'total of 1d20 1-10=Ash 11-25=Ink',
  ],
  ['0 or lower: Ruin\n1-9: Ash\n10+: Ink', 'total of 1d20 0=Ruin 1-9=Ash 10-20=Ink'],
  ['<10 Ash\n10+ Ink\n15+ Gold', 'total of 1d20 1-9=Ash 10-14=Ink 15-20=Gold'],
  ['≤5 Ash\n6-20 Ink\n>20 Gold', 'total of 1d20 1-5=Ash 6-20=Ink 21=Gold'],
  ['2d6+Cha\n10+ Hit\n7-9 Graze\n6- Miss', 'total of 2d6 2-6=Miss 7-9=Graze 10-12=Hit'],
  ['2d6+Cha\n6- Miss\n7-9 Graze\n10+ Hit', 'total of 2d6 2-6=Miss 7-9=Graze 10-12=Hit'],
])('reads %j', (text, expected) => {
  expect(shown(text)).toBe(expected)
})

test.each(
  [
    ['', 'Paste a list'],
    ['1. A\n2. B\n4. D', 'No row covers 3.'],
    ['1 A\n2 B\n4 D', 'No row covers 3.'],
    ['1-3 A\n3-6 B', 'Two rows cover 3.'],
    ['d20\n1-10 A\n11-19 B', 'No row covers 20.'],
    ['d6\n1-3 A\n4-7 B', '1d6 cannot roll 4 to 7.'],
    ['2-10 A\n11-20 B', 'No row covers 1. If it is rolled on 2d10'],
    ['1\tA\t4\tD\n2\tB\t6\tF\n3\tC\t7\tG', 'No row covers 5.'],
    ['d6\nA\nB', '1d6 needs 6 rows, and there are 2.'],
    ['Check total\n1-5 A\n7+ B', 'No row covers 6.'],
    ['Check total\n5 or less A\n5+ B', 'Two rows cover 5.'],
    ['|d2|A|\n|-|-|\n|1|a|\n|2|b|\n\n|d2|B|\n|-|-|\n|1|c|\n|2|d|', 'There are 2 tables'],
    ['1. A\n2.', 'Row 2 has no text.'],
    [`A\n${'b'.repeat(201)}`, 'Row 2 is longer than 200'],
    ['A\n'.repeat(1001), 'at most 1,000 rows'],
    ['A'.repeat(100_001), 'at most 100,000 characters'],
  ].map(([text, message]) => ({ text: text!, message })),
)('refuses with $message', ({ text, message }) => {
  expect(() => readPastedTable(text)).toThrow(message)
})

const SAMPLES = `${process.env.ATHANOR_SAMPLES}/notes`
test.skipIf(!existsSync(SAMPLES))('the sample notes give their expected tables', () => {
  const { files } = JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8'))
  const names = Object.keys(files).filter((name) => files[name].table)
  expect(names.length).toBeGreaterThan(0)
  for (const name of names)
    expect(readPastedTable(readFileSync(`${SAMPLES}/${name}`, 'utf8'))).toEqual(files[name].table)
})

test('a total beyond either end of a check’s table takes the row at that end', () => {
  const { rows } = readPastedTable('Check Total\n1-5 Jailed\n6-20 Paid\n21+ Famous')
  const results = [-3, 5, 6, 20, 21, 40].map((total) => rowForTotal(rows, total)?.result)
  expect(results).toEqual(['Jailed', 'Jailed', 'Paid', 'Paid', 'Famous', 'Famous'])
})

test('a preview has the rows of a table with a gap, and the lines that are no rows', () => {
  expect(previewPastedTable('# Weather\n1 Rain <!-- often -->\n2 Fog\n4 Sun')).toMatchObject({
    table: { dice: '1d4', rows: [{ min: 1 }, { min: 2 }, { min: 4 }] },
    passedOver: ['Weather', 'often'],
    fault: 'No row covers 3.',
  })
})

test('saved rows that look like markup read back as they were', () => {
  const results = ['*Sigh*', '[[Door]] #shut', '50%% ||off||', 'a &amp; <b>']
  const rows = results.map((result, at) => ({ min: at + 1, max: at + 1, result }))
  expect(readPastedTable(tableAsText(rows)).rows).toEqual(rows)
})

const pieces = [
  ' or less ',
  '**',
  '|',
  '1',
  '2',
  '3',
  '00',
  '66',
  '-',
  '. ',
  ':',
  ' ',
  '\t',
  '\n',
  '\n',
  'd6',
  'Red',
  'x',
  ',',
  '+',
]
const scraps = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(''))

test('any text gives a whole table or a refusal, and a table reads back from its text', () => {
  const property = fc.property(scraps, (text) => {
    let table
    try {
      table = readPastedTable(text)
    } catch (error) {
      return void expect(error).toBeInstanceOf(Refusal)
    }
    const { min, max } = rangeOf(table.dice)
    expect(table.rows[0].min).toBeLessThanOrEqual(min)
    expect(table.rows.at(-1).max).toBeGreaterThanOrEqual(max)
    if (table.byTotal) return
    expect(faultIn(table)).toBeNull()
    expect(readPastedTable(tableAsText(table.rows))).toEqual(table)
  })
  fc.assert(property, { seed: 1, numRuns: 3000 })
})

test('a remark under a numbered list is no part of its last row', () => {
  const { table, passedOver } = previewPastedTable('1. Fire\n2. Theft\n\n*Source: my notes*')
  expect(table!.rows.map(({ result }) => result)).toEqual(['Fire', 'Theft'])
  expect(passedOver).toEqual(['Source: my notes'])
})

test('rows may be written as sentences: “On a 10+, …”', () => {
  const { rows, byTotal } = readPastedTable('On a 10+, found\nOn a 7-9, seen\nOn a 6-, lost')
  expect(byTotal).toBe(true)
  expect([6, 7, 9, 10].map((total) => rowForTotal(rows, total)!.result)).toEqual([
    'lost',
    'seen',
    'seen',
    'found',
  ])
})
