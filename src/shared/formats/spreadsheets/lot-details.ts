import { COIN, isCoin } from './coins'
import { isGone } from './lists/entry'
import { isFilled, textOf } from './grid'
import { columnsWith, type Column } from './layout'
import type { DataRow } from './reading'
import { isSecretRemark } from './secrets'
import { matchHeader, type Role } from './headers'

const EMPTY = /^(?:[-–—]*|n\/a)$/i
const COIN_IN_LABEL = new RegExp(`\\b${COIN}\\b`, 'i')

function cellsOf(
  columns: Column[],
  { cells }: DataRow,
  wanted: Role,
): { label: string; text: string }[] {
  const filled: { label: string; text: string }[] = []
  for (const column of columnsWith(columns, wanted)) {
    const text = textOf(cells[column])
    if (text) filled.push({ label: columns[column]?.label ?? '', text })
  }
  return filled
}

/** A bare number under "Value (gp)" is in that coin. */
function sumIn(columns: Column[], row: DataRow, role: 'price' | 'worth'): string {
  return cellsOf(columns, row, role)
    .filter(({ text }) => !EMPTY.test(text))
    .map(({ label, text }) => {
      const coin = isCoin(label) ? label : COIN_IN_LABEL.exec(label)?.[0]
      return coin && /^[\d.,\s]+$/.test(text) ? `${text} ${coin}` : text
    })
    .join(' ')
}

const PLAIN_LABEL =
  /^$|\b(?:not(?:es?|iz\w*|as?)|comm?ent\w*|remar\w+|bemerk\w+|besch\w+|descri\w+|details?|secret\w*|geheim\w*|only)\b/i

/** A cell with its column's heading, unless that only says "Notes". */
function inWords({ label, text }: { label: string; text: string }): string[] {
  if (PLAIN_LABEL.test(label)) return [text]
  return EMPTY.test(text) ? [] : [`${label}: ${text}`]
}

const DETAILS: readonly Role[] = ['note', 'secret', 'powers', 'price', 'worth']

/** What a row's other columns say of it. Unless it is `verbatim`, a secret in a note is taken out. */
export function detailsOf(
  columns: Column[],
  row: DataRow,
  verbatim = false,
  withPowers = true,
): Record<'note' | 'secret' | 'price' | 'worth', string> {
  const hasNone = DETAILS.every((role) =>
    columnsWith(columns, role).every((at) => !isFilled(row.cells[at])),
  )
  if (hasNone) return { note: '', secret: row.hidden ?? '', price: '', worth: '' }
  const texts = (role: Role): string[] =>
    cellsOf(columns, row, role)
      .flatMap(inWords)
      .filter((text) => verbatim || !EMPTY.test(text))
  const isSecret = (note: string): boolean => !verbatim && isSecretRemark(note)
  const notes = texts('note')
  const powers = withPowers ? cellsOf(columns, row, 'powers').map(({ text }) => text) : []
  return {
    note: [...notes.filter((note) => !isSecret(note)), ...powers].join('\n'),
    secret: [...texts('secret'), ...notes.filter(isSecret), row.hidden].filter(Boolean).join('\n'),
    price: sumIn(columns, row, 'price'),
    worth: sumIn(columns, row, 'worth'),
  }
}

/** Whether a cell such as "Sold", or a tick under "Sold?", says that the row is no longer held. */
export function isNoLongerHeld(columns: Column[], { cells }: DataRow): boolean {
  return columns.some(({ role, label }, column) => {
    const text = textOf(cells[column])
    if (!text || !['note', 'secret', 'owner'].includes(role)) return false
    if (/^(?:sold|used|spent|consumed|lost)\??$/i.test(label))
      return /^(?:y|yes|true|x|\[x\]|[✓✔✅])$/iu.test(text)
    if (/^status$/i.test(label))
      return isGone(text) || /^(?:used|sold|lost|spent|consumed)\b/i.test(text)
    return (
      isGone(text) &&
      (/^sold\b/i.test(text) ||
        !text.includes(' ') ||
        matchHeader(label, 'stock')?.role === 'owner')
    )
  })
}
