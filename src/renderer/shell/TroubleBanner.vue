<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '../components/AppButton.vue'
import { t, why } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useShell } from '../stores/shell'
import { act } from './actions'

const [shell, campaign] = [useShell(), useCampaign()]
/** The backup of what the file held before it was swapped. */
const lostVersion = computed(() => shell.trouble?.facts.backup?.toString())
</script>

<template>
  <div v-if="shell.trouble" class="trouble row">
    <TriangleAlert class="accent" aria-hidden="true" />
    <p role="alert">{{ why(shell.trouble) }}</p>
    <AppButton v-if="shell.trouble.code === 'sheets-wrong'" @click="shell.ask('rebuild')">
      {{ t('shell.rebuild') }}
    </AppButton>
    <AppButton v-else-if="lostVersion" @click="shell.ask('restore', lostVersion)">
      {{ t('shell.bringBack') }}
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
