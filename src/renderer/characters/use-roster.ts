import { searchFor } from '@shared/search'
import type { RosterRow } from '@shared/views/characters/roster'
import { computed, reactive } from 'vue'
import { useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import type { Role } from '../staff/employment'
import type { Choice, SelectOption } from '../ui'
import { playerChoices } from './choices'
import type { Status } from './statuses'

const groups: { label: string; has: (status: Status) => boolean }[] = [
  { label: 'Everyone', has: (status) => status !== 'retired' },
  { label: 'Idle', has: (status) => status === 'idle' },
  { label: 'Blocked', has: (status) => ['blocked', 'stopped', 'unable'].includes(status) },
  { label: 'Needs an answer', has: (status) => ['asking', 'deferred'].includes(status) },
  { label: 'At work', has: (status) => ['working', 'starting', 'helping'].includes(status) },
  { label: 'Paused', has: (status) => status === 'paused' },
  { label: 'Away', has: (status) => status === 'away' },
  { label: 'Retired', has: (status) => status === 'retired' },
]

interface Filter {
  query: string
  status: string
  player?: string
  ruleSet?: string
}

/** Hirelings and holdings have lists of their own. */
export type List = Role | 'character'

interface Roster {
  isLoaded: boolean
  list: List
  /** The players' characters, and each other list that has anyone on it. */
  listOptions: Choice<List>[]
  filter: Filter
  /** Those who pass the filter. */
  rows: RosterRow[]
  statusOptions: SelectOption[]
  playerOptions: SelectOption[]
  ruleSetOptions: SelectOption[]
}

const lists: Choice<List>[] = [
  { value: 'character', label: 'Party' },
  { value: 'hireling', label: 'Hirelings' },
  { value: 'holding', label: 'Holdings' },
]

export const noFilter: Filter = { query: '', status: 'Everyone' }

export function useRoster(): Roster {
  const campaign = useCampaign()
  const { data } = useView('roster', null)
  const all = computed(() => data.value ?? [])

  const matching = computed((): RosterRow[] => {
    const { query, player, ruleSet } = roster.filter
    const matches = searchFor(query)
    return all.value.filter(
      (row) =>
        (row.role ?? 'character') === roster.list &&
        (player ?? row.player) === row.player &&
        (ruleSet ?? row.ruleSet) === row.ruleSet &&
        matches(`${row.name} ${row.player} ${row.text}`),
    )
  })
  const within = (label: string): RosterRow[] => {
    const group = groups.find((each) => each.label === label)
    return matching.value.filter(({ status }) => group?.has(status))
  }

  const roster: Roster = reactive({
    isLoaded: computed(() => data.value !== undefined),
    list: 'character' as List,
    listOptions: computed(() =>
      lists.filter(
        ({ value }) => value === 'character' || all.value.some(({ role }) => role === value),
      ),
    ),
    filter: { ...noFilter },
    rows: computed(() => within(roster.filter.status)),
    statusOptions: computed(() =>
      groups.map(({ label }) => ({ value: label, label: `${label} (${within(label).length})` })),
    ),
    playerOptions: computed(() => playerChoices(campaign.overview)),
    ruleSetOptions: computed(() =>
      campaign.overview.ruleSets
        .filter(({ id }) => all.value.some((row) => row.ruleSet === id))
        .map(({ id, name }) => ({ value: id, label: name })),
    ),
  })
  return roster
}
