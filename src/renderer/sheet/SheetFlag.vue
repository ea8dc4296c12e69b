<script setup lang="ts">
import MarkGlyph from '../components/MarkGlyph.vue'
import { say } from '../i18n'
import { useSheet } from './context'
import type { FieldOf } from './fields'
import FigureNotes from './FigureNotes.vue'
import SheetLabel from './SheetLabel.vue'

defineProps<{ flag: FieldOf<'flag'> }>()

const { editor } = useSheet()
</script>

<template>
  <span class="flag">
    <input
      v-if="editor"
      type="checkbox"
      :checked="flag.value"
      :aria-label="say(flag.label)"
      @change="editor.set(flag.key, ($event.target as HTMLInputElement).checked)"
    />
    <MarkGlyph v-else shape="tick" :marks="Number(flag.value)" :slots="1" />
    <SheetLabel :figure="{ key: flag.key, label: flag.label }" marked />
    <FigureNotes :figure="{ key: flag.key, label: flag.label, hint: flag.hint }" />
  </span>
</template>

<style scoped>
.flag {
  display: inline-flex;
  align-items: center;
  gap: 0.35em;
  min-height: 1.7em;
}
</style>
