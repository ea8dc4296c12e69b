<script setup lang="ts">
import { t } from '../i18n'
import { useShell } from '../stores/shell'

const shell = useShell()
</script>

<template>
  <label v-if="shell.migrated !== null" class="migration row">
    <span role="status">{{ t('shell.migrating') }}</span>
    <progress :value="shell.migrated" />
  </label>
</template>

<style scoped>
.migration {
  justify-content: center;
  padding: 0.6rem 1.1rem;
  border-bottom: 1px solid var(--rule);
  background: var(--tint);
}
</style>
