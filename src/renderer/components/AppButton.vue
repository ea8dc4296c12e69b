<script setup lang="ts">
import type { Component } from 'vue'
import { useShell } from '../stores/shell'

const props = defineProps<{
  kind?: 'primary' | 'quiet'
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  tip?: string
  /** Disables the button, and says why. It stays within the keyboard's reach so that the reason can be read. */
  whyNot?: string
  submit?: boolean
  /** Each click of a double click counts. */
  repeatable?: boolean
}>()
const emit = defineEmits<{ click: [] }>()

function onClick(event: MouseEvent): void {
  if (props.whyNot) useShell().alert = props.whyNot
  if (props.whyNot || (event.detail > 1 && !props.repeatable)) event.preventDefault()
  else emit('click')
}
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    class="button"
    :class="[kind, { 'icon-only': !$slots.default }]"
    :aria-label="label"
    :aria-disabled="whyNot ? true : undefined"
    :aria-description="whyNot ?? tip"
    :data-tip="whyNot ?? tip ?? label"
    @click="onClick"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-height: 2.1rem;
  padding: 0 0.75em;
  border: 1px solid var(--edge);
  border-radius: 5px;
  background: var(--surface);
  font-weight: 600;
  white-space: nowrap;
}
.button:hover {
  border-color: var(--accent);
  color: var(--accent);
}
.primary,
.primary:hover {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.primary:hover {
  filter: brightness(1.1);
}
.quiet {
  min-height: 1.7rem;
  padding: 0 0.45em;
  border-color: transparent;
  background: none;
  color: var(--muted);
}
.quiet:hover {
  border-color: transparent;
  background: var(--tint);
}
.icon-only {
  width: 2.1rem;
  padding: 0;
}
.icon-only.quiet {
  width: 1.7rem;
}
.button[aria-disabled] {
  border: 1px dashed var(--edge);
  background: none;
  color: var(--muted);
  cursor: not-allowed;
}
.quiet[aria-disabled] {
  border-color: transparent;
  opacity: 0.5;
}
</style>
