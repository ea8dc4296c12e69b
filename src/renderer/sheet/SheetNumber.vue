<script setup lang="ts">
import type { FigureView } from '@shared/views'
import { computed } from 'vue'
import { say, t } from '../i18n'
import { useSheet } from './context'

const props = defineProps<{ figure: FigureView }>()

const sheet = useSheet()
const text = computed(() => (sheet.blank || props.figure.value === null ? '' : say(props.figure.value)))
</script>

<template>
  <button
    v-if="sheet.open"
    class="number"
    :aria-label="t('common.labelled', { label: figure.label, value: text || '—' })"
    @click="sheet.open(figure)"
  >
    {{ text || '—' }}
  </button>
  <span v-else class="number" :class="{ changed: sheet.hasChanged?.(figure) }">{{ text }}</span>
</template>

<style scoped>
.number {
  display: inline-block;
  flex: none;
  min-width: 1.6em;
  min-height: 1.3em;
  padding: 0 0.2em;
  border-radius: 0.25em;
  font-family: var(--sans);
  font-weight: 600;
  line-height: 1.3;
  text-align: center;
}
button {
  min-width: 24px;
  min-height: 24px;
}
button:hover {
  background: var(--tint);
  color: var(--accent);
}
/* White on black, which no printer can lose. */
.changed {
  background: var(--ink);
  color: var(--surface);
}
</style>
