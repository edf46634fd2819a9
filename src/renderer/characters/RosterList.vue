<script setup lang="ts">
import type { RosterRow } from '@shared/views/characters/roster'
import { difference, union } from 'es-toolkit'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { useCampaign } from '../app/campaign'
import { employmentInWords } from '../staff/employment'
import { UiCheckbox, UiVirtualList } from '../ui'
import StatusBadge from './StatusBadge.vue'
import { statuses } from './statuses'

const { rows, current } = defineProps<{ rows: readonly RosterRow[]; current?: string }>()
const selected = defineModel<readonly string[]>('selected', { required: true })
const campaign = useCampaign()
const router = useRouter()
const list = useTemplateRef<{ scrollTo(index: number): void }>('list')
const box = useTemplateRef('box')
const ids = computed(() => rows.map(({ id }) => id))
const chosen = computed(() => new Set(selected.value))
let anchor: string | undefined

/** With Shift, everyone from the last one ticked. */
function tick(id: string, { shiftKey }: MouseEvent): void {
  const here = ids.value.indexOf(id)
  const from = shiftKey && anchor && ids.value.includes(anchor) ? ids.value.indexOf(anchor) : here
  const span = ids.value.slice(Math.min(from, here), Math.max(from, here) + 1)
  selected.value = (chosen.value.has(id) ? difference : union)(selected.value, span)
  anchor = id
}

async function step(from: string, by: number): Promise<void> {
  const character = ids.value[ids.value.indexOf(from) + by]
  if (!character) return
  await router.replace({ name: 'characters', params: { character } })
  await nextTick()
  box.value?.querySelector<HTMLElement>('a[aria-current=true]')?.focus()
}

watch(
  () => current,
  () => list.value?.scrollTo(Math.max(0, ids.value.indexOf(current ?? ''))),
  { flush: 'post', immediate: true },
)
</script>

<template>
  <div ref="box" class="roster stack grow">
    <div class="all row between">
      <UiCheckbox
        label="Select all"
        :indeterminate="selected.length > 0 && selected.length < rows.length"
        :model-value="selected.length === rows.length"
        @update:model-value="selected = $event ? ids : []"
      />
      <span class="muted small num"
        >{{ selected.length > 0 ? `${selected.length} of ` : '' }}{{ rows.length }}</span
      >
    </div>
    <UiVirtualList
      ref="list"
      label="Roster"
      :items="rows"
      :item-key="(row) => row.id"
      :estimate="57"
    >
      <template #default="{ item }">
        <div class="person" :class="{ current: item.id === current }">
          <UiCheckbox
            hide-label
            :label="`Select ${item.name}`"
            :model-value="chosen.has(item.id)"
            @click="tick(item.id, $event)"
          />
          <RouterLink
            v-slot="{ href, navigate }"
            custom
            :to="{ name: 'characters', params: { character: item.id } }"
          >
            <a
              class="grow"
              :href="href"
              :aria-current="item.id === current || undefined"
              @click="navigate"
              @keydown.down.prevent="step(item.id, 1)"
              @keydown.up.prevent="step(item.id, -1)"
            >
              <span class="row between">
                <span class="name truncate" :title="item.name">{{ item.name }}</span>
                <StatusBadge :status="item.status" />
              </span>
              <span class="doing muted small truncate">
                {{
                  [
                    employmentInWords(item, campaign.nameOf) || item.player,
                    item.text !== statuses[item.status].label && item.text,
                  ]
                    .filter(Boolean)
                    .join(' · ')
                }}
              </span>
            </a>
          </RouterLink>
        </div>
      </template>
    </UiVirtualList>
  </div>
</template>

<style scoped>
.roster {
  gap: 0;
}
.all {
  padding: var(--space-2) var(--space-3);
  border-bottom: var(--double-rule);
}
.person {
  display: flex;
  align-items: center;
  padding-left: var(--space-3);
  border-bottom: var(--hairline);
}
.person:hover {
  background: var(--hover);
}
.person.current {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
a {
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
  color: inherit;
  text-decoration: none;
  outline-offset: -2px;
}
.doing {
  display: block;
  min-height: 1lh;
}
</style>
