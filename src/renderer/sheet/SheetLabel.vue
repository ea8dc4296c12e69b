<script setup lang="ts">
import { say, t } from '../i18n'
import { useSheet } from './context'
import type { Shown } from './figures'

/** `marked` is for what has no number of its own to show that it changed. */
defineProps<{ figure: Shown; text?: string; marked?: boolean }>()

const { editor, hasChanged } = useSheet()
</script>

<template>
  <!-- Tab passes over the name of a number, whose box opens the story with Alt+Enter. -->
  <button
    v-if="editor"
    :tabindex="marked ? undefined : -1"
    :aria-label="t('sheet.storyOf', { subject: figure.label })"
    @click="editor.showStory(figure)"
  >
    {{ text ?? say(figure.label) }}
  </button>
  <span v-else :class="{ 'sheet-changed': marked && hasChanged?.(figure.key) }">{{ text ?? say(figure.label) }}</span>
</template>

<style scoped>
button:hover {
  color: var(--accent);
  text-decoration: underline dotted;
}
</style>
