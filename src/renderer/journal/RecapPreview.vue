<script setup lang="ts">
import { folded, nothingHappened, optionsHeading, type Recap } from '@shared/formats/recap/recap'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { UiTone } from '../ui'

const mostRows = 400
const { recaps } = defineProps<{ recaps: readonly Recap[] }>()

const shown = computed(() => {
  let room = mostRows
  const parts = recaps.map((recap) => ({
    ...recap,
    isEmpty: recap.sections.length === 0,
    sections: recap.sections.flatMap((section) => {
      const before = room
      room -= section.lines.length + section.totals.length + Number(!!section.now)
      return before > 0 ? { ...section, lines: section.lines.slice(0, before) } : []
    }),
  }))
  return { parts, hidden: -room }
})
</script>

<template>
  <article class="preview sheet scroll" aria-label="What the players will read" tabindex="0">
    <div v-for="recap in shown.parts" :key="recap.title" class="part">
      <h3 class="title">{{ recap.title }}</h3>
      <p class="period serif muted">{{ recap.period }}</p>
      <section v-for="(section, place) in recap.sections" :key="place">
        <h4 class="name">{{ section.heading }}</h4>
        <div v-for="(line, at) in section.lines" :key="at" class="line">
          <span class="date serif muted small">{{ line.date }}</span>
          <UiTone :tone="line.tone" />
          <component :is="line.withdrawn ? 'del' : 'span'">
            {{ line.text }}
            <span v-if="line.detail" class="note muted small">{{ line.detail }}</span>
            <span v-if="line.changes.length > 0" class="note muted small">{{
              line.changes.join(' · ')
            }}</span>
          </component>
        </div>
        <dl v-if="section.totals.length > 0 || section.now" class="totals small">
          <template v-for="({ label, items }, at) in section.totals" :key="at">
            <dt class="muted">{{ label }}</dt>
            <dd>{{ folded(items) }}</dd>
          </template>
          <template v-if="section.now">
            <dt class="muted">Now</dt>
            <dd>{{ section.now }}</dd>
          </template>
        </dl>
        <template v-if="section.options?.length">
          <p class="offered caps muted">{{ optionsHeading }}</p>
          <p v-for="option in section.options" :key="option.number" class="option">
            <b class="num">{{ option.number }}</b>
            <span
              >{{ option.title }} <span class="muted small">{{ option.note }}</span></span
            >
          </p>
        </template>
      </section>
      <p v-if="recap.isEmpty" class="remark muted">{{ nothingHappened }}</p>
    </div>
    <p v-if="shown.hidden > 0" class="remark muted">
      The copy and the files hold about {{ counted(shown.hidden, 'more line') }}.
    </p>
  </article>
</template>

<style scoped>
.preview {
  height: min(26rem, 46dvh);
  padding: var(--space-4) var(--space-5);
  background: var(--raised);
  overflow-wrap: anywhere;
}
.title {
  font-size: var(--text-xl);
}
.period {
  padding-bottom: var(--space-2);
  border-bottom: var(--double-rule);
}
h4 {
  margin: var(--space-4) 0 var(--space-1);
  color: var(--accent-text);
  font-size: var(--text-lg);
}
.line {
  display: grid;
  grid-template-columns: 7.5rem auto minmax(0, 1fr);
  align-items: start;
  gap: var(--space-2);
  padding: var(--space-1) 0;
  border-top: var(--hairline);
}
.note {
  display: block;
}
.date {
  padding-top: 0.15em;
}
.part + .part {
  margin-top: var(--space-5);
}
.totals {
  display: grid;
  grid-template-columns: 9rem minmax(0, 1fr);
  gap: var(--space-1) var(--space-2);
  margin: 0;
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--sunken);
}

.offered {
  margin: var(--space-2) 0 var(--space-1);
}
.option {
  display: grid;
  grid-template-columns: 1.5rem minmax(0, 1fr);
}
.remark {
  padding-top: var(--space-1);
  font-style: italic;
}
</style>
