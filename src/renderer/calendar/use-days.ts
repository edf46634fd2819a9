import {
  Dices,
  Ellipsis,
  EyeOff,
  Flag,
  Footprints,
  HandCoins,
  Handshake,
  Hourglass,
  Landmark,
  ReceiptText,
  StickyNote,
} from '@lucide/vue'
import { firstDayOfEra, type Day, type Page } from '@shared/calendar'
import { headlineOf } from '@shared/campaign/notes'
import type { Tone } from '@shared/campaign/tone'
import type { Spread } from '@shared/engine/forecast/forecast'
import type { CalendarDay, CalendarDays } from '@shared/views/calendar/days'
import { counted } from '@shared/words'
import { computed, type Component, type Ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { useForecast } from '../app/use-forecast'
import { useView } from '../app/use-view'
import { toneIcons } from '../ui'

type Finish = CalendarDays['orders'][number] & { finish: Spread }

/** One line in a day's square. */
export interface DayMark {
  kind: 'era' | 'session' | 'note' | 'due' | 'finish' | 'outcome' | 'spoil' | 'away'
  icon: Component
  text: string
  /** What a narrow square has room for. Without it, such a square shows the icon alone. */
  brief?: string
  tone?: Tone
  isSecret?: boolean
}

export interface DayFacts extends CalendarDay {
  eras: string[]
  finishes: Finish[]
  marks: DayMark[]
}

const dueIcons = { expense: ReceiptText, income: HandCoins, commission: Handshake }

function marksOf(day: Omit<DayFacts, 'marks'>): DayMark[] {
  const mark = (kind: DayMark['kind'], icon: Component, text: string, tone?: Tone): DayMark => {
    return {
      kind,
      icon,
      text,
      tone,
      brief: ['era', 'session', 'note'].includes(kind) ? text : undefined,
    }
  }
  const spoils = day.spoilingCount > 1 ? `${day.spoilingCount} lots spoil` : undefined
  // A day of routine alone stays clear.
  const others = day.outcomes.length > 0 ? day.outcomeCount - day.outcomes.length : 0
  const away = day.away.flatMap(({ names }) => names)
  const who = away.length > 2 ? counted(away.length, 'person', 'people') : away.join(', ')
  return [
    ...day.eras.map((name) => mark('era', Landmark, `${name} begins`)),
    ...day.sessions.map(({ name }) => mark('session', Dices, name)),
    ...day.notes.map((note) => ({
      ...mark('note', note.secret ? EyeOff : StickyNote, headlineOf(note)),
      isSecret: note.secret,
    })),
    ...day.finishes.map(({ who: by, title }) => ({
      ...mark('finish', Flag, `${by}: ${title}`),
      brief: by.split(' ')[0],
    })),
    ...day.dues.map(({ kind, title, secret }) => ({
      ...mark('due', dueIcons[kind], title),
      isSecret: secret,
    })),
    ...day.outcomes.map(({ who: by, title, tone }) =>
      mark('outcome', toneIcons[tone], by ? `${by}: ${title}` : title, tone),
    ),
    ...(others > 0 ? [mark('outcome', Ellipsis, counted(others, 'other outcome'))] : []),
    ...day.spoiling
      .slice(0, 1)
      .map(({ name }) => mark('spoil', Hourglass, spoils ?? `${name} spoils`)),
    ...(away.length > 0 ? [mark('away', Footprints, `${who} away`)] : []),
  ]
}

/** What falls on each day of a page. An order is marked on its likeliest finish. */
export function useDays(page: Ref<Page>): Readonly<Ref<ReadonlyMap<Day, DayFacts>>> {
  const campaign = useCampaign()
  const { byOrder } = useForecast()
  const { data } = useView('calendarDays', () => ({ from: page.value.first, to: page.value.last }))

  return computed(() => {
    const { from = 0, days = [], orders = [] } = data.value ?? {}
    const { calendar } = campaign
    const facts = days.map((day) => ({ ...day, eras: [] as string[], finishes: [] as Finish[] }))
    for (const order of orders) {
      const finish = byOrder.value.get(order.id)?.finish
      if (typeof finish?.[1] === 'number')
        facts[campaign.dayOf(finish[1]) - from]?.finishes.push({ ...order, finish })
    }
    for (const era of calendar.definition.eras) {
      const day = firstDayOfEra(calendar, era)
      if (day !== undefined) facts[day - from]?.eras.push(era.name)
    }
    return new Map(facts.map((day, place) => [from + place, { ...day, marks: marksOf(day) }]))
  })
}
