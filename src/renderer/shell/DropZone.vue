<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { ref } from 'vue'
import { bridge } from '../bridge'
import { t } from '../i18n'
import { useShell } from '../stores/shell'

const shell = useShell()
const hovering = ref(false)

addEventListener('dragover', (event) => {
  hovering.value = Boolean(event.dataTransfer?.types.includes('Files'))
  if (hovering.value) event.preventDefault()
})
addEventListener('dragleave', () => (hovering.value = false))
addEventListener('drop', async (event) => {
  hovering.value = false
  const files = [...(event.dataTransfer?.files ?? [])]
  if (files.length === 0) return
  event.preventDefault()
  shell.settle(await bridge.drop(files))
})
</script>

<template>
  <div v-if="hovering" class="drop">
    <FileDown aria-hidden="true" />
    {{ t('shell.drop') }}
  </div>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 20;
  inset: 0.75rem;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.75rem;
  border: 2px dashed var(--accent);
  border-radius: 12px;
  background: color-mix(in srgb, var(--paper) 92%, transparent);
  font: 700 1.5rem var(--serif);
  pointer-events: none;
}
</style>
