<script setup lang="ts">
import ToastCard from './ToastCard.vue'
import { dismiss, toasts } from './toasts'
</script>

<template>
  <section class="ui-toasts stack" aria-label="Messages" aria-live="polite">
    <ToastCard
      v-for="toast in toasts"
      :key="toast.id"
      :toast="toast"
      @dismiss="dismiss(toast.id)"
    />
  </section>
</template>

<style scoped>
/* Bottom left, clear of the rail and of the buttons that end rows. */
.ui-toasts {
  position: fixed;
  bottom: var(--space-4);
  left: calc(var(--rail-width) + var(--space-4));
  z-index: var(--layer-toast);
  align-items: flex-start;
  gap: var(--space-2);
  width: 26rem;
  pointer-events: none;
}
/* A dialog may fill the window. The middle of its title bar is the one place with no controls. */
body:has(.ui-dialog) .ui-toasts {
  top: var(--space-2);
  bottom: auto;
  left: calc(50% - 13rem);
  align-items: center;
}
/* Beside :has(), a selector for any child would restyle the page whenever an element comes or goes. */
body:has(.ui-dialog) .toast:not(:last-child) {
  display: none;
}
</style>
