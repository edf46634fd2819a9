<script setup lang="ts">
import type { FieldView } from '@shared/forms/describe'
import type { JsonObject } from '@shared/json'
import { computed } from 'vue'
import FormControl from './FormControl.vue'
import FormFold from './FormFold.vue'
import FormList from './FormList.vue'
import PastedTablePreview from './PastedTablePreview.vue'

const {
  fields,
  values,
  errors = {},
} = defineProps<{
  fields: readonly FieldView[]
  /** The form as the engine read it, which fills in what the GM has not touched. */
  values: JsonObject
  errors?: Readonly<Record<string, string>>
}>()
/** Only what the GM entered. */
const draft = defineModel<JsonObject>({ required: true })

const usual = computed(() => fields.filter(({ seldom }) => !seldom))
const folded = computed(() =>
  fields.filter(({ seldom }) => seldom).map((field) => ({ ...field, seldom: false })),
)

function shown({ key, kind }: FieldView): JsonObject[string] | undefined {
  const entered = draft.value[key]
  return entered === undefined || (kind === 'pick' && entered === '') ? values[key] : entered
}
</script>

<template>
  <div class="fields">
    <template v-for="field in usual" :key="field.key">
      <h3 v-if="field.heading" class="heading span-all">{{ field.heading }}</h3>
      <FormList
        v-if="field.kind === 'list'"
        class="span-all"
        :field="field"
        :values="(values[field.key] ?? []) as JsonObject[]"
        :errors="errors"
        :model-value="(shown(field) ?? []) as JsonObject[]"
        @update:model-value="draft = { ...draft, [field.key]: $event }"
      >
        <template #default="{ row }"><FormFields v-bind="row" /></template>
      </FormList>
      <FormControl
        v-else
        :class="{ 'starts-row': field.startsRow }"
        :field="field"
        :error="errors[field.path]"
        :model-value="shown(field) ?? null"
        @update:model-value="draft = { ...draft, [field.key]: $event }"
      />
      <section
        v-if="field.reading"
        class="reading span-all scroll"
        :aria-label="`${field.label}, as read`"
        tabindex="0"
      >
        <PastedTablePreview :reading="field.reading" />
      </section>
    </template>
    <FormFold
      v-if="folded.length > 0"
      class="span-all"
      title="More options"
      :gist="folded.map(({ label }) => label).join(' · ')"
      :opened="folded.some(({ isSet, path }) => isSet || !!errors[path])"
    >
      <FormFields v-model="draft" :fields="folded" :values="values" :errors="errors" />
    </FormFold>
  </div>
</template>

<style scoped>
.reading {
  max-height: 16rem;
  padding: var(--space-2) var(--space-3);
  border: var(--hairline);
  border-radius: var(--radius-lg);
  background: var(--sunken);
}
.heading {
  margin-top: var(--space-3);
  padding-bottom: var(--space-1);
  border-bottom: var(--hairline);
}
</style>
