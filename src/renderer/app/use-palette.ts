import { BookMarked, Hammer, Package, Route, User, Zap } from '@lucide/vue'
import { computed, type Component, type ComputedRef, type Ref } from 'vue'
import { useRouter } from 'vue-router'
import { isEmptySearch, searchFor } from '@shared/search'
import { openAbout } from '../about/open-about'
import { accountsTabs } from '../accounts/tabs'
import AbsenceDialog from '../characters/AbsenceDialog.vue'
import ImportCharacterDialog from '../character-files/ImportCharacterDialog.vue'
import CharacterDialog from '../characters/CharacterDialog.vue'
import { employmentInWords } from '../staff/employment'
import CommissionDialog from '../commissions/CommissionDialog.vue'
import NotesDialog from '../handouts/NotesDialog.vue'
import PrintCardsDialog from '../handouts/PrintCardsDialog.vue'
import RecapDialog from '../journal/RecapDialog.vue'
import MoneyDialog from '../money/MoneyDialog.vue'
import ActionDialog from '../orders/ActionDialog.vue'
import OrderDialog from '../orders/OrderDialog.vue'
import { openPlanner } from '../recipes/open-planner'
import RewindDialog from '../rewind/RewindDialog.vue'
import { openReplies, openStatements } from '../statements/open'
import ImportSpreadsheetDialog from '../spreadsheets/ImportSpreadsheetDialog.vue'
import { exportCampaign } from '../start/export-campaign'
import { AddStockDialog, LootDialog } from '../stores/lazy-dialogs'
import RoomDialog from '../stores/RoomDialog.vue'
import UpkeepDialog from '../upkeep/UpkeepDialog.vue'
import BuyDialog from '../trade/BuyDialog.vue'
import AdvanceDialog from './AdvanceDialog.vue'
import { useCampaign } from './campaign'
import { openDialog } from './dialogs'
import { openPlayersWindow } from './players-window'
import { screensFor } from './screens'
import { useClock } from './use-clock'
import { useView } from './use-view'

export interface Finding {
  label: string
  hint: string
  icon: Component
  run: () => unknown
  /** It belongs to a part of the app that the campaign does not use, so only a search finds it. */
  isUnused?: boolean
}

interface Palette {
  findings: ComputedRef<Finding[]>
  /** Whether stock or a recipe that is still being looked for could take a finding's place. */
  isStale: (finding: Finding | undefined) => boolean
}

const mostShown = 40

/** The screens, actions, characters and stock that hold every word of the query. */
export function usePalette(query: Ref<string>): Palette {
  const campaign = useCampaign()
  const router = useRouter()
  const clock = useClock()
  const stock = useView('findStock', () => ({ query: query.value }))
  const book = useView('recipeBook', () =>
    isEmptySearch(query.value) ? undefined : { find: query.value, limit: 12 },
  )

  const action = (label: string, run: () => unknown): Finding => ({
    label,
    hint: 'Action',
    icon: Zap,
    run,
  })
  const { usesEconomy, hasGoals } = campaign.overview
  const ofEconomy = (finding: Finding): Finding => ({ ...finding, isUnused: !usesEconomy })
  const ofPlanner = (finding: Finding): Finding => ({ ...finding, isUnused: !hasGoals })
  const fixed: Finding[] = [
    ...screensFor(campaign.overview, 'gm').map(({ name, label, icon }) => ({
      label,
      icon,
      hint: 'Screen',
      run: () => router.push({ name }),
    })),
    ...accountsTabs.map(({ value: tab, label, icon }) =>
      ofEconomy({
        label,
        icon,
        hint: 'Accounts',
        run: () => router.push({ name: 'accounts', params: { tab } }),
      }),
    ),
    action('Give an order', () => openDialog(OrderDialog, {})),
    ofPlanner(action('Plan how to get a thing', () => openPlanner())),
    ofPlanner(
      action('See what can be made now, in the recipe book', () =>
        router.push({ name: 'recipes' }),
      ),
    ),
    action('Record work under way', () => openDialog(OrderDialog, { underWay: true })),
    action('Add a character', () => openDialog(CharacterDialog, {})),
    action('Add stock', () => openDialog(AddStockDialog, {})),
    ofEconomy(action('Buy goods', () => openDialog(BuyDialog, {}))),
    ofEconomy(action('Split loot', () => openDialog(LootDialog, {}))),
    action('Gain money', () => openDialog(MoneyDialog, { verb: 'Gain' })),
    action('Spend money', () => openDialog(MoneyDialog, { verb: 'Spend' })),
    action('Open the catalogue of goods', () =>
      router.push({ name: 'stores', params: { holder: 'goods' } }),
    ),
    action('Add a room', () => openDialog(RoomDialog, {})),
    ofEconomy(
      action('Add upkeep or income: rent, wages, a loan', () => openDialog(UpkeepDialog, {})),
    ),
    ofEconomy(action('Take a commission', () => openDialog(CommissionDialog, {}))),
    ofEconomy(
      action('Add a hireling', () => openDialog(CharacterDialog, { start: { role: 'hireling' } })),
    ),
    ofEconomy(
      action('Add a holding', () => openDialog(CharacterDialog, { start: { role: 'holding' } })),
    ),
    action('Book an absence', () => openDialog(AbsenceDialog, {})),
    action('Import from Foundry or Pathbuilder', () => openDialog(ImportCharacterDialog, {})),
    action('Import a spreadsheet', () => openDialog(ImportSpreadsheetDialog, {})),
    action('Write a recap', () => openDialog(RecapDialog, {})),
    action('Print item cards', () => openDialog(PrintCardsDialog, {})),
    action('Export notes for Obsidian', () => openDialog(NotesDialog, {})),
    action('Open the players’ window', () => openPlayersWindow(campaign.overview.id)),
    action('Send statements', openStatements),
    action('Read players’ replies', openReplies),
    action('Advance a watch', () => clock.advanceBy('watch')),
    action('Advance a day', () => clock.advanceBy('day')),
    action('Advance a week', () => clock.advanceBy('week')),
    action('Advance to a date', () => openDialog(AdvanceDialog, {})),
    action('Advance to the next outcome', () => clock.advanceTo()),
    action('Rewind', () => openDialog(RewindDialog, {})),
    action('Undo', clock.undo),
    action('Redo', clock.redo),
    action('Export a backup', () => exportCampaign(campaign.overview)),
    action('Restore a backup', () => router.push('/backups')),
    action('About Athanor and its licences', openAbout),
    action('Open another campaign', () => router.push('/')),
  ]
  const { characters } = campaign.overview
  const people = characters.map(({ id, name, player, ...employment }): Finding => ({
    label: name,
    hint:
      employmentInWords(employment, campaign.nameOf) ||
      (player ? `Played by ${player}` : 'Character'),
    icon: User,
    run: () => router.push({ name: 'characters', params: { character: id } }),
  }))
  const personal = characters
    .filter(({ retired }) => !retired)
    .flatMap(({ id, name }) => [
      {
        ...action(`Give ${name} an order`, () => openDialog(OrderDialog, { characters: [id] })),
        icon: Hammer,
      },
      action(`Roll at the table for ${name}`, () => openDialog(ActionDialog, { character: id })),
    ])

  const findings = computed(() => {
    if (isEmptySearch(query.value)) return fixed.filter(({ isUnused }) => !isUnused)
    const matches = searchFor(query.value)
    const items = (stock.data.value ?? []).map(({ name, holder, holderName }): Finding => ({
      label: name,
      hint: holderName,
      icon: Package,
      run: () => router.push({ name: 'stores', params: { holder }, query: { find: name } }),
    }))
    const goods = (book.data.value?.entries ?? []).map(({ thing, name, effects }): Finding => ({
      label: name,
      hint: effects.join(', ') || 'Recipe book',
      icon: BookMarked,
      run: () => router.push({ name: 'recipes', params: { thing } }),
    }))
    const want = query.value.trim()
    const plan = {
      ...action(`Plan how to get “${want}”`, () => openPlanner({ want })),
      icon: Route,
    }
    const named = [...people, ...fixed, ...items, ...personal].filter(({ label, hint }) =>
      matches(`${label} ${hint}`),
    )
    return [...[...named, ...goods].slice(0, mostShown), plan]
  })
  const isStale: Palette['isStale'] = (finding) =>
    (stock.isLoading.value || book.isLoading.value) &&
    ![...people, ...fixed].some((one) => one === finding)
  return { findings, isStale }
}
