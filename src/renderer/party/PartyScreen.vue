<script setup lang="ts">
import { Users } from '@lucide/vue'
import { sortBy } from 'es-toolkit'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '../app/campaign'
import { employmentInWords } from '../staff/employment'
import { UiAvatar, UiEmpty, UiPage, UiSplit } from '../ui'
import CharacterPage from './CharacterPage.vue'

const { character } = defineProps<{ character?: string }>()
const campaign = useCampaign()
const everyone = computed(() =>
  sortBy(campaign.overview.characters, [({ retired, role }) => (retired ? 2 : Number(!!role))]),
)
const current = computed(
  () => (everyone.value.find(({ id }) => id === character) ?? everyone.value[0])?.id,
)
</script>

<template>
  <UiPage title="Characters" fill>
    <UiSplit v-if="current" width="clamp(12rem, 21%, 17rem)">
      <template #list>
        <nav aria-label="Characters">
          <RouterLink
            v-for="one in everyone"
            :key="one.id"
            class="list-item"
            :to="{ name: 'party', params: { character: one.id } }"
            :aria-current="one.id === current ? 'page' : 'false'"
          >
            <UiAvatar :name="one.name" :size="28" />
            <span class="words grow">
              <span class="name truncate" :title="one.name">{{ one.name }}</span>
              <span class="muted small truncate">
                {{
                  one.retired ? 'Retired' : employmentInWords(one, campaign.nameOf) || one.player
                }}
              </span>
            </span>
          </RouterLink>
        </nav>
      </template>
      <CharacterPage :character="current" />
    </UiSplit>
    <UiEmpty v-else title="No one at the workbench yet" :icon="Users">
      Each character that the GM adds gets a page here.
    </UiEmpty>
  </UiPage>
</template>

<style scoped>
.words {
  display: grid;
}
</style>
