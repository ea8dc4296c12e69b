<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import AppButton from '../components/AppButton.vue'
import { t, why } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useShell } from '../stores/shell'
import { act } from './actions'

const [shell, campaign] = [useShell(), useCampaign()]
</script>

<template>
  <div v-if="shell.trouble" class="trouble row">
    <TriangleAlert class="accent" aria-hidden="true" />
    <p role="alert">{{ why(shell.trouble) }}</p>
    <AppButton v-if="shell.trouble.code === 'sheets-wrong'" @click="shell.ask('rebuild')">
      {{ t('shell.rebuild') }}
    </AppButton>
    <AppButton v-else-if="campaign.opened" @click="act('saveCopy')">{{ t('actions.saveCopy') }}</AppButton>
    <AppButton @click="act('backups')">{{ t('actions.backups') }}</AppButton>
    <AppButton kind="quiet" :icon="X" :label="t('shell.dismiss')" @click="shell.trouble = null" />
  </div>
</template>

<style scoped>
.trouble {
  padding: 0.6rem 1.1rem;
  border-bottom: 1px solid var(--accent);
  background: var(--tint);
}
p {
  flex: 1 1 20rem;
  overflow-wrap: anywhere;
}
</style>
