<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../components/AppButton.vue'
import { t, why } from '../i18n'
import { useShell } from '../stores/shell'

const shell = useShell()
// Every move of the window fails to be saved again, and once is enough to say so.
const dismissed = ref(false)
</script>

<template>
  <div v-if="shell.environment?.unsaved && !dismissed" class="unsaved row">
    <TriangleAlert class="accent" aria-hidden="true" />
    <p role="alert">{{ why(shell.environment.unsaved) }}</p>
    <AppButton kind="quiet" :icon="X" :label="t('shell.dismiss')" @click="dismissed = true" />
  </div>
</template>

<style scoped>
.unsaved {
  padding: 0.6rem 1.1rem;
  border-bottom: 1px solid var(--accent);
  background: var(--tint);
}
p {
  flex: 1 1 20rem;
  overflow-wrap: anywhere;
}
</style>
