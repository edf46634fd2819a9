<script setup lang="ts">
import type { Hour } from '@shared/calendar'
import type { GameSession } from '@shared/campaign/records'
import type { CommissionRow } from '@shared/views/accounts/commissions'
import type { QueuedOrder, TimelineRow } from '@shared/views/timeline/rows'
import { counted } from '@shared/words'
import { clamp } from 'es-toolkit'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { axisOf } from './axis'
import { isOrder, type Future } from './pieces'
import TimelineCard from './TimelineCard.vue'
import TimelineDates from './TimelineDates.vue'
import TimelineDeadlines from './TimelineDeadlines.vue'
import TimelineMenu from './TimelineMenu.vue'
import TimelineName from './TimelineName.vue'
import TimelineGridLines from './TimelineGridLines.vue'
import TimelineTrack from './TimelineTrack.vue'
import { useActions } from './use-actions'
import { useActivation } from './use-activation'
import { useCard } from './use-card'
import { useDragging, type Target } from './use-dragging'
import { useKeys } from './use-keys'
import { axisHeight, laneHeight, useLines } from './use-lines'
import { useViewport } from './use-viewport'

const props = defineProps<{
  rows: readonly TimelineRow[]
  bookings: ReadonlyMap<string, readonly QueuedOrder[]>
  forecasts: Future['forecasts']
  sessions: readonly GameSession[]
  /** Those that belong to no row. */
  commissions: readonly CommissionRow[]
  isRooms: boolean
}>()
const campaign = useCampaign()
const actions = useActions()
const scroller = useTemplateRef<HTMLElement>('scroller')
const menu = useTemplateRef('menu')
const viewport = useViewport(scroller)
const { scale, nameWidth, length } = viewport
const focusedRow = shallowRef(0)
const tabStop = computed(() => clamp(focusedRow.value, 0, props.rows.length - 1))
const { lines, height, isReading, problem, scrollTo } = useLines(scroller, scale, props, tabStop)
const { lifted, isMoving, press } = useDragging(scroller, viewport, actions.move)
const isMenuOpen = (): boolean => !!menu.value?.isOpen()
const card = useCard(scroller, lines, () => isMoving.value || isMenuOpen())
const cursor = shallowRef<Hour>()
const axis = computed(() => {
  const { from, to, perHour } = scale.value
  return axisOf(campaign.calendar, from, to, perHour)
})
/** Dates are picked by whole days from now, or by the hour when watches show. */
const grain = computed(() => (axis.value.unit === 'watches' ? 1 : campaign.calendar.hoursPerDay))

function pickedAt(clientX: number): Hour {
  const [hour, { now }] = [viewport.hourAt(clientX), campaign.overview]
  if (grain.value === 1) return Math.round(hour)
  return now + (campaign.dayOf(hour) - campaign.today) * grain.value
}

function targetOf({ target }: Event): Target {
  const element = (target as Element).closest<HTMLElement>('[data-piece]') ?? undefined
  const index = (target as Element).closest<HTMLElement>('[data-line]')?.dataset.line
  const line = lines.value.find((other) => String(other.index) === index)
  const key = element?.dataset.piece
  return { line, key, element, piece: line?.pieces.find((piece) => piece.key === key) }
}

const act = useActivation({
  actions,
  viewport,
  cursor,
  pickedAt,
  isRooms: () => props.isRooms,
  openMenu: (opening) => menu.value?.open(opening),
})

function activate(event: MouseEvent): void {
  if (isMoving.value) return
  card.hide()
  act(targetOf(event), event)
}

function onFocus(event: FocusEvent): void {
  const target = targetOf(event)
  if (target.line) focusedRow.value = target.line.index
  if (!target.element?.matches(':focus-visible')) return
  if (target.key === 'date') viewport.reveal((cursor.value ??= campaign.overview.now))
  const { piece } = target
  if (piece && !viewport.shows(piece.from, piece.to)) viewport.reveal(piece.from)
  void nextTick(() => card.showFocused(target, nameWidth.value))
}

const onKey = useKeys({
  scroller,
  viewport,
  cursor,
  grain,
  targetOf,
  async goToRow(index) {
    focusedRow.value = clamp(index, 0, props.rows.length - 1)
    scrollTo(focusedRow.value)
    await nextTick()
    return lines.value.find((line) => line.index === focusedRow.value)
  },
  move({ line, piece }, by) {
    if (campaign.isForPlayers || !line || !piece || !isOrder(piece) || !piece.isOwn) return
    const to = line.row.orders.findIndex(({ id }) => id === piece.order.id) + by
    if (line.row.orders[to]) void actions.move(piece.order.id, to)
  },
})

// Redrawing may move or remove the piece that has the focus. It goes back there, or to its row.
watch(lines, async () => {
  const before = document.activeElement
  if (!(before instanceof HTMLElement) || !scroller.value?.contains(before)) return
  await nextTick()
  if (document.activeElement !== document.body) return
  const name = scroller.value.querySelector<HTMLElement>('[data-piece=name][tabindex="0"]')
  ;(before.isConnected ? before : name)?.focus({ preventScroll: true })
})

defineExpose({ viewport, isReading, problem })
</script>

<template>
  <div
    ref="scroller"
    class="chart scroll grow"
    :class="{ moving: isMoving }"
    :style="{ '--name-width': `${nameWidth}px`, '--lane-height': `${laneHeight}px` }"
    @pointerdown="press($event, campaign.isForPlayers ? undefined : targetOf($event))"
    @pointerover="card.hover(targetOf($event), $event)"
    @pointerleave="card.hide()"
    @focusin="onFocus"
    @focusout="card.hide()"
    @keydown="onKey"
    @click="activate"
    @contextmenu.prevent="activate"
  >
    <div
      class="canvas"
      role="grid"
      aria-label="Timeline"
      aria-describedby="timeline-keys"
      :aria-rowcount="rows.length + 1"
      :style="{ width: `${nameWidth + length}px`, height: `max(100%, ${height}px)` }"
    >
      <TimelineGridLines
        :axis="axis"
        :scale="scale"
        :sessions="sessions"
        :now="campaign.overview.now"
        :cursor="cursor"
      />
      <div class="head" role="row" aria-rowindex="1" :style="{ height: `${axisHeight}px` }">
        <div class="names corner caps" role="columnheader" @click.stop>
          {{ counted(rows.length, isRooms ? 'room' : 'character') }}
        </div>
        <TimelineDates
          v-model="cursor"
          :axis="axis"
          :scale="scale"
          :sessions="sessions"
          :is-moving="isMoving"
          :picked-at="pickedAt"
          :is-menu-open="isMenuOpen"
        >
          <TimelineDeadlines
            v-if="commissions.length > 0"
            :commissions="commissions"
            :scale="scale"
          />
        </TimelineDates>
      </div>
      <div
        v-for="line in lines"
        :key="line.row.id"
        class="line"
        role="row"
        :aria-label="line.row.name"
        :aria-rowindex="line.index + 2"
        :data-line="line.index"
        :style="{ top: `${line.top}px`, height: `${line.height}px` }"
      >
        <TimelineName :row="line.row" :is-room="isRooms" :is-tab-stop="line.index === tabStop" />
        <TimelineTrack
          :row="line.row"
          :pieces="line.pieces"
          :scale="scale"
          :is-room="isRooms"
          :edge="viewport.restingEdge.value"
          :drag="lifted?.row === line.row.id ? lifted : undefined"
        />
      </div>
    </div>
  </div>
  <TimelineCard v-if="card.shown.value" v-bind="card.shown.value" :is-room="isRooms" />
  <TimelineMenu ref="menu" />
</template>

<style scoped>
.chart {
  contain: strict;
  background: var(--paper);
  user-select: none;
  overscroll-behavior: none;
  scroll-padding: 76px 0 0 var(--name-width);
  cursor: grab;
}
.moving {
  cursor: grabbing;
}
.moving > * {
  pointer-events: none;
}
.canvas {
  position: relative;
}
.head,
.line {
  display: flex;
  width: 100%;
}
.head {
  position: sticky;
  top: 0;
  z-index: 5;
  border-bottom: var(--double-rule);
  background: var(--paper);
}
.line {
  position: absolute;
  border-bottom: var(--hairline);
}
.names {
  position: sticky;
  left: 0;
  z-index: 4;
  flex: none;
  width: var(--name-width);
  border-right: 1px solid var(--rule-strong);
  background: var(--paper);
  box-shadow: 0 1px var(--rule);
}
.corner {
  display: flex;
  align-items: end;
  padding: var(--space-2) var(--space-3);
  box-shadow: none;
  cursor: default;
}
</style>
