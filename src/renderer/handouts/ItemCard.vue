<script setup lang="ts">
import { stockKinds } from '@shared/campaign/lot'
import { chargesInWords } from '@shared/formats/cards/card'
import type { Face } from '@shared/formats/cards/faces'
import { useTemplateRef, watchPostEffect } from 'vue'
import { kindIcons } from '../stores/kind-icons'

const { card, isPrinted } = defineProps<{
  card: Face
  /** It is then exactly a poker card, and its charges are boxes to cross off. */
  isPrinted?: boolean
}>()
const mostPips = 20
const longName = 30
const body = useTemplateRef('body')

// Paper cannot scroll, so the type gets smaller until all of it fits.
watchPostEffect(() => {
  const element = body.value
  if (!isPrinted || !element || card.passages.length === 0) return
  for (let size = 115; size >= 40; size -= 5) {
    element.style.fontSize = `${size}%`
    if (element.scrollHeight <= element.clientHeight) break
  }
})
</script>

<template>
  <article class="item-card" :class="{ printed: isPrinted }" :data-kind="card.kind">
    <div class="frame">
      <div class="crest"><component :is="kindIcons[card.kind]" /></div>
      <p class="title" :class="{ long: card.name.length > longName }">{{ card.name }}</p>
      <p class="kind">
        {{ stockKinds[card.kind] }}<template v-if="card.part"> · {{ card.part }}</template>
      </p>
      <div ref="body" class="passages">
        <div class="watermark"><component :is="kindIcons[card.kind]" /></div>
        <div v-for="({ type, label, text, charges }, at) in card.passages" :key="at" :class="type">
          <p v-if="label" class="label">{{ label }}</p>
          <p v-if="charges" class="count">
            <span v-if="charges.most <= mostPips" class="pips" aria-hidden="true">
              <i
                v-for="pip in Math.ceil(charges.most)"
                :key="pip"
                :class="{ spent: pip > charges.left }"
              />
            </span>
            {{ chargesInWords(charges) }}
          </p>
          <p v-if="text" class="text">{{ text }}</p>
        </div>
      </div>
      <dl v-if="card.maker || card.value || card.spoils">
        <div v-if="card.maker">
          <dt>Made by</dt>
          <dd>{{ card.maker }}</dd>
        </div>
        <div v-if="card.spoils">
          <dt>Spoils</dt>
          <dd>{{ card.spoils }}</dd>
        </div>
        <div v-if="card.value" class="value">
          <dt>Value</dt>
          <dd>{{ card.value }}</dd>
        </div>
      </dl>
    </div>
  </article>
</template>

<style scoped>
/* All is measured in ems, so the type's size sets the card's. At a tenth of an inch it is a poker card. */
.item-card {
  --hue: var(--work-3);
  --hue-soft: var(--work-3-soft);
  --hue-text: var(--work-3-text);
  display: flex;
  flex: none;
  width: 25em;
  min-height: 35em;
  padding: 0.9em;
  border: 1px solid var(--rule-strong);
  border-radius: 1.2em;
  background: linear-gradient(var(--hue-soft), var(--raised) 11em);
  box-shadow: var(--shadow);
  color: var(--ink);
  line-height: 1.32;
  overflow-wrap: anywhere;
  print-color-adjust: exact;
}
[data-kind='item'] {
  --hue: var(--work-1);
  --hue-soft: var(--work-1-soft);
  --hue-text: var(--work-1-text);
}
[data-kind='potion'] {
  --hue: var(--work-6);
  --hue-soft: var(--work-6-soft);
  --hue-text: var(--work-6-text);
}
[data-kind='scroll'] {
  --hue: var(--work-5);
  --hue-soft: var(--work-5-soft);
  --hue-text: var(--work-5-text);
}
.printed {
  height: 35em;
  border: 0;
  border-radius: 0;
  background: linear-gradient(var(--hue-soft), white 11em);
  box-shadow: none;
  font-size: 0.1in;
}
.frame {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  padding: 1em 1.3em 0.9em;
  border: max(3px, 0.3em) double var(--hue);
  border-radius: 0.7em;
}
.crest {
  display: flex;
  align-items: center;
  gap: 0.6em;
  color: var(--hue-text);
}
.crest::before,
.crest::after {
  flex: 1;
  border-top: 1px solid var(--hue);
  content: '';
}
.crest svg {
  width: 3.2em;
  height: 3.2em;
  padding: 0.65em;
  border: 1px solid var(--hue);
  border-radius: 50%;
  background: var(--raised);
  stroke-width: 1.5;
}
.title {
  margin-top: 0.3em;
  font: 600 1.8em / 1.1 var(--font-serif);
  text-align: center;
  text-wrap: balance;
}
.title.long {
  font-size: 1.3em;
}
.kind,
dt {
  color: var(--hue-text);
  font-size: 0.8em;
  font-weight: 600;
  letter-spacing: 0.14em;
  text-transform: uppercase;
}
.kind {
  margin: 0.45em 0 1.1em;
  text-align: center;
}
.passages {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.55em;
  min-height: 0;
  font-size: 105%;
}
.watermark {
  /* It takes the room that the text leaves, between the powers and the story. */
  flex: 1 1 0;
  order: 1;
  container-type: size;
  display: grid;
  place-items: center;
}
.watermark svg {
  width: min(45cqw, 85cqh);
  height: auto;
  color: var(--hue);
  opacity: 0.16;
  stroke-width: 0.75;
}
@container (height < 3.5em) {
  .watermark svg {
    display: none;
  }
}
.text {
  white-space: pre-line;
}
.printed .text {
  white-space: normal;
}
.label {
  color: var(--hue-text);
  font: 600 1.15em / 1.2 var(--font-serif);
}
.revealed,
.revealed .label {
  color: var(--cursed);
}
.description {
  color: var(--ink-soft);
  font-family: var(--font-serif);
  font-style: italic;
}
.count,
.pips {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.25em;
}
.count {
  margin: 0.2em 0;
  column-gap: 0.6em;
  color: var(--ink-soft);
}
.pips i {
  width: 1em;
  height: 1em;
  border: 1px solid var(--hue-text);
  border-radius: 50%;
  background: var(--hue);
}
.pips .spent,
.printed .pips i {
  background: none;
}
.printed .pips .spent {
  background: linear-gradient(135deg, #0000 44%, var(--ink) 44% 56%, #0000 56%);
}
.story {
  order: 2;
  margin-top: -0.3em;
  color: var(--ink-soft);
  font-size: 0.88em;
}
.story p {
  display: inline;
}
.story .label {
  margin-right: 0.5em;
  font-size: 1em;
}
dl {
  display: flex;
  justify-content: space-between;
  gap: 1em;
  margin: 0.7em 0 0;
  padding-top: 0.6em;
  border-top: 1px solid var(--hue);
}
dt {
  font-size: 0.7em;
}
dd {
  font: 560 1.05em / 1.2 var(--font-serif);
}
.value {
  margin-left: auto;
  text-align: right;
  overflow-wrap: normal;
}
</style>
