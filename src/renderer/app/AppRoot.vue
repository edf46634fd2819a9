<script setup lang="ts">
import { MonitorX } from '@lucide/vue'
import { computed } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import { dismissTopic, UiButton, UiEmpty, UiToasts, useKeptFocus, useTheme } from '../ui'
import { lastStep } from './campaign'
import { closeDialog, closeDialogs, closeDialogsOnBack, dialogs } from './dialogs'
import GmAwayNotice from './GmAwayNotice.vue'
import { isPlayersWindow, playersAddress } from './players-window'
import { useConnection } from './service'
import ServiceNotices from './ServiceNotices.vue'
import TaskProgress from './TaskProgress.vue'
import { useCatchingUp } from './use-catching-up'

useTheme()
useKeptFocus()
const connection = useConnection()
void connection.open()
useCatchingUp()
const router = useRouter()
// Toasts and notices are the GM's, and may arrive late: one may name a secret, and offer to undo it.
const isShared = computed(() => router.currentRoute.value.params.audience === 'players')
router.afterEach((to, from) => {
  const { campaign, audience } = from.params
  if (to.params.campaign !== campaign || to.params.audience !== audience) closeDialogs()
  if (to.params.campaign !== campaign) dismissTopic(lastStep)
})
closeDialogsOnBack(router)
/** A campaign's address that cannot open for the GM can still open for the players. */
const playersView = computed(() => {
  const { campaign } = router.currentRoute.value.params
  return campaign && location.protocol !== 'app:' ? playersAddress(String(campaign)) : undefined
})
const reload = (): void => location.reload()
</script>

<template>
  <div class="app">
    <template v-if="connection.service">
      <GmAwayNotice v-if="isPlayersWindow()" />
      <ServiceNotices v-else-if="!isShared" />
      <RouterView v-slot="{ Component, route }">
        <component
          :is="Component"
          :key="`${route.params.audience}/${route.params.campaign}/${connection.status.replaced[String(route.params.campaign)]}`"
          class="whole"
        />
      </RouterView>
      <component
        :is="dialog.component"
        v-for="dialog in dialogs"
        :key="dialog.key"
        v-bind="dialog.props"
        @close="closeDialog(dialog.key)"
      />
      <TaskProgress v-if="connection.status.task" :task="connection.status.task" />
    </template>
    <main v-else-if="connection.failure" class="whole failure">
      <h1 class="sr-only">Athanor</h1>
      <UiEmpty title="Athanor cannot open here" :icon="MonitorX">
        {{ connection.failure }}
        <template #action
          ><UiButton @click="reload">Try again</UiButton
          ><a v-if="playersView" :href="playersView">Show the player view here</a></template
        >
      </UiEmpty>
    </main>
    <UiToasts v-if="!isShared" />
  </div>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100dvh;
  /* A dialog sets `pointer-events: none` on the body. Inheriting it would restyle the whole page. */
  pointer-events: auto;
}
.whole {
  flex: 1;
  min-height: 0;
}
.failure {
  display: grid;
  place-content: center;
}
</style>
