import type { Hour } from '@shared/calendar'
import type { OrderForecast } from '@shared/engine/forecast/forecast'
import { horizonYears } from '@shared/campaign/horizon'
import { counted } from '@shared/words'
import { maxBy } from 'es-toolkit'
import { briefDate, stallInWords, waitInWords, type WordingContext } from '../orders/forecast-words'
import { toneNames } from '../ui/tones'
import type { OrderPiece, Piece } from './pieces'

export const beyondHorizon = `Not within ${horizonYears} years`

export function datesInWords({ dateOf }: WordingContext, from: Hour, to: Hour): string {
  if (to === Infinity) return `From ${dateOf(from)}`
  return dateOf(from) === dateOf(to) ? dateOf(from) : `${dateOf(from)} to ${dateOf(to)}`
}

function likeliest(forecast: OrderForecast): string {
  return maxBy(forecast.endings, ({ chance }) => chance)?.label ?? ''
}

function orderNote(campaign: WordingContext, { type, order, forecast }: OrderPiece): string {
  if (order.paused) return 'Paused'
  if (!forecast) return order.progress || order.repeat || (order.running ? '' : 'Queued')
  const [early, median, late] = forecast.finish
  if (type === 'parked' || median === null) {
    const [stall] = forecast.stalls
    if (stall) return stallInWords(campaign, forecast, stall)
    return [likeliest(forecast), order.progress].filter(Boolean).join(' · ')
  }
  const ends = `Ends ${early === late ? '' : 'about '}${briefDate(campaign, median)}`
  return [ends, order.progress, order.repeat].filter(Boolean).join(' · ')
}

/** The two lines on a piece. In a row that is not its maker's, work says whose it is. */
export function wordsOf(
  campaign: WordingContext,
  piece: Piece,
  isRoom: boolean,
): { title: string; note: string } {
  const whose = (who: string | undefined, title: string): string =>
    !who ? title : isRoom ? `${who}: ${title}` : `Helps ${who}: ${title}`
  switch (piece.type) {
    case 'past': {
      const { tasks, who, label, parts } = piece.bar
      const note = parts.length === 1 ? (parts[0]?.label ?? '') : ''
      return {
        title: tasks > 1 ? `${counted(tasks, 'task')}, such as ${label}` : whose(who, label),
        note,
      }
    }
    case 'mark': {
      const { count, chief } = piece.mark
      if (count > 1) return { title: counted(count, 'outcome'), note: '' }
      return { title: `${toneNames[chief.tone]}: ${chief.title}`, note: '' }
    }
    case 'off': {
      const { label, to } = piece.off
      return { title: label, note: to === null ? '' : `Until ${briefDate(campaign, to)}` }
    }
    case 'wait':
      return { title: waitInWords(campaign, piece.wait), note: piece.wait.label }
    default: {
      const who = piece.isOwn ? undefined : campaign.nameOf(piece.order.character)
      return { title: whose(who, piece.order.title), note: orderNote(campaign, piece) }
    }
  }
}

/** What a screen reader says. */
export function nameOfPiece(campaign: WordingContext, piece: Piece, isRoom: boolean): string {
  const { title, note } = wordsOf(campaign, piece, isRoom)
  const { from, to } = piece.type === 'mark' ? piece.mark : piece
  const dates = piece.type === 'parked' ? '' : datesInWords(campaign, from, to)
  return [title, note, dates].filter(Boolean).join(', ')
}
