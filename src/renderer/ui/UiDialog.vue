<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui'
import { nextTick, ref, useTemplateRef, watch } from 'vue'
import UiButton from './UiButton.vue'

defineOptions({ inheritAttrs: false })
const {
  size = 'medium',
  busy,
  unsaved = undefined,
} = defineProps<{
  title: string
  description?: string
  size?: 'small' | 'medium' | 'large' | 'wide' | 'full'
  submitLabel?: string
  busy?: boolean
  /**
   * It holds work that no undo would bring back, so Escape only points to the buttons. Left out,
   * that is so of any long form once something has been entered.
   */
  unsaved?: boolean
}>()
const emit = defineEmits<{ submit: []; close: [] }>()
const body = useTemplateRef('body')

// A refusal arrives once the work is done, so its field takes the focus then.
watch(
  () => busy,
  () => {
    if (!busy) find('[aria-invalid=true]')?.focus()
  },
  { flush: 'post' },
)

const close = (): void => emit('close')

const entered = new Set<EventTarget | null>()
const fieldsInLongForm = 3
function noteEntry({ target }: Event): void {
  if (target instanceof Element && !target.matches('[type=search]')) entered.add(target)
  wasHeld.value = false
}

function holdsLongForm(): boolean {
  if (entered.size === 0 || !body.value?.closest('form')?.querySelector('[type=submit]'))
    return false
  const hasProse = [...entered].some((field) => field instanceof HTMLTextAreaElement)
  return hasProse || entered.size >= fieldsInLongForm || !['small', 'medium'].includes(size)
}

const wasHeld = ref(false)
function holdOnEscape(event: Event): void {
  if (!(unsaved ?? holdsLongForm())) return
  event.preventDefault()
  wasHeld.value = true
}

function find(selector: string): HTMLElement | undefined {
  return [...(body.value?.querySelectorAll<HTMLElement>(selector) ?? [])].find((element) =>
    element.checkVisibility(),
  )
}

function focusFirstField(event: Event): void {
  event.preventDefault()
  const field =
    find('[autofocus]') ??
    find(':is(input:not([type=radio]), input:checked, select, textarea):enabled')
  ;(field ?? body.value)?.focus()
}

async function submit(): Promise<void> {
  if (busy) return
  // A field whose text cannot be read must not be sent as if it were empty.
  const unreadable = find('[data-unreadable]')
  if (unreadable) return unreadable.focus()
  // The browser gives the same empty value for a mistyped number. Firefox lets any letter in.
  const mistyped = [...(body.value?.querySelectorAll('input') ?? [])].find(
    ({ validity }) => validity.badInput,
  )
  if (mistyped) return void mistyped.reportValidity()
  emit('submit')
  await nextTick()
  find('[aria-invalid=true]')?.focus()
}

// Enter would open a closed list, where in any other field it submits. Space still opens it.
function submitFromList(event: KeyboardEvent): void {
  const { target, defaultPrevented } = event
  if (defaultPrevented || !(target instanceof HTMLSelectElement)) return
  if (!target.form?.querySelector('[type=submit]')) return
  event.preventDefault()
  target.form.requestSubmit()
}
</script>

<template>
  <DialogRoot open @update:open="close">
    <DialogPortal>
      <DialogOverlay class="scrim">
        <!-- A stray click outside must not throw away a half-filled form. -->
        <DialogContent
          v-bind="{ ...(description ? {} : { 'aria-describedby': undefined }), ...$attrs }"
          class="ui-dialog"
          :data-size="size"
          @open-auto-focus="focusFirstField"
          @interact-outside.prevent
          @escape-key-down="holdOnEscape"
        >
          <form
            novalidate
            @submit.prevent="submit"
            @keydown.enter="submitFromList"
            @input="noteEntry"
          >
            <div class="head">
              <div class="grow stack tight">
                <DialogTitle>{{ title }}</DialogTitle>
                <DialogDescription v-if="description" class="muted">{{
                  description
                }}</DialogDescription>
              </div>
              <UiButton variant="quiet" :icon="X" aria-label="Close" @click="close" />
            </div>
            <div ref="body" class="body stack scroll" tabindex="0"><slot /></div>
            <p v-if="wasHeld" class="held small" role="alert">
              Not saved yet. Cancel drops your changes.
            </p>
            <div v-if="$slots.footer || submitLabel" class="foot row wrap">
              <slot name="footer" :close="close" />
              <template v-if="submitLabel">
                <UiButton @click="close">Cancel</UiButton>
                <UiButton type="submit" variant="primary" :busy="busy">{{ submitLabel }}</UiButton>
              </template>
            </div>
          </form>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.scrim {
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  display: flex;
  align-items: center;
  justify-content: center;
  padding: var(--space-5);
  background: var(--scrim);
}
.ui-dialog {
  display: flex;
  width: 36rem;
  max-width: 100%;
  max-height: 100%;
  overflow: hidden;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius-lg);
  outline: 0;
  background: var(--paper);
  box-shadow: var(--shadow-float);
  animation: ui-rise var(--quick);
}
[data-size='small'] {
  width: 26rem;
}
[data-size='large'] {
  width: 58rem;
}
/* A fixed height, so that panes scroll by themselves and nothing jumps as they change. */
[data-size='wide'] {
  width: 68rem;
  height: 52rem;
}
[data-size='full'] {
  width: 100rem;
  height: 100%;
}
form {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.head {
  display: flex;
  gap: var(--space-3);
  margin: 0 var(--space-5);
  padding: 1.15rem 0 var(--space-3);
  border-bottom: var(--double-rule);
}
.head > button {
  margin: -0.2rem -0.5rem 0 0;
}
.body {
  flex: 1 1 auto;
  gap: var(--space-4);
  padding: var(--space-4) var(--space-5) var(--space-5);
  outline-color: var(--rule-strong);
}
.body > :deep(:not(.grow)) {
  flex-shrink: 0;
}
.held {
  padding: var(--space-2) var(--space-5);
  background: var(--warning-soft);
  color: var(--warning);
  font-weight: 560;
  text-align: right;
}
.foot {
  justify-content: flex-end;
  padding: var(--space-3) var(--space-5);
  border-top: var(--hairline);
  background: var(--sunken);
}
</style>
