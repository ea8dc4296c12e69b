<script setup lang="ts">
import type { Detail } from '@shared/details'
import { computed, ref, watch } from 'vue'
import { t } from '../i18n'
import { useSheet } from './context'

const props = defineProps<{ field: Detail | 'name'; text: string | undefined; multiline?: boolean }>()

const sheet = useSheet()
const label = computed(() => t(props.field === 'name' ? 'common.name' : `details.${props.field}`))
const typed = ref('')
watch(() => props.text, revert, { immediate: true })

function revert(): void {
  typed.value = props.text ?? ''
}

async function save(): Promise<void> {
  if (typed.value === (props.text ?? '')) return
  const saved = await sheet.write?.(props.field, typed.value)
  // A long text that was refused stays, to be put right. A name would pass for the real one.
  if (!saved && props.field === 'name') revert()
}
</script>

<template>
  <textarea
    v-if="sheet.write"
    v-model="typed"
    rows="1"
    :aria-label="label"
    :placeholder="multiline ? label : '…'"
    :data-saved="text"
    @blur="save"
    @keydown.esc="multiline ? ($event.target as HTMLElement).blur() : revert()"
    @keydown.enter="multiline || ($event.preventDefault(), ($event.target as HTMLElement).blur())"
  />
  <span v-else class="text">{{ text }}</span>
</template>

<style scoped>
.text {
  white-space: pre-line;
}
/* Gives an empty one a baseline. */
.text:empty::after {
  content: '\a0';
}
textarea {
  display: block;
  width: 100%;
  min-height: 24px;
  max-height: none;
  padding: 0;
  overflow: hidden;
  border: 0;
  background: none;
}
textarea:hover {
  background: var(--tint);
}
</style>
