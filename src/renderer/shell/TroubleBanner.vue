<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../components/AppButton.vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useShell } from '../stores/shell'
import { act } from './actions'
import WarningBanner from './WarningBanner.vue'

const [shell, campaign] = [useShell(), useCampaign()]
/** The backup of what the file held before it was swapped. */
const lostVersion = computed(() => shell.trouble?.facts.backup?.toString())
</script>

<template>
  <WarningBanner v-if="shell.trouble" :refusal="shell.trouble" @dismiss="shell.trouble = null">
    <AppButton v-if="shell.trouble.code === 'sheets-wrong'" @click="shell.ask('rebuild')">
      {{ t('shell.rebuild') }}
    </AppButton>
    <AppButton v-else-if="lostVersion" @click="shell.ask('restore', lostVersion)">
      {{ t('shell.bringBack') }}
    </AppButton>
    <AppButton v-else-if="campaign.opened" @click="act('saveCopy')">{{ t('actions.saveCopy') }}</AppButton>
    <AppButton @click="act('backups')">{{ t('actions.backups') }}</AppButton>
  </WarningBanner>
</template>
