<script setup lang="ts">
import { ClockArrowUp } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../../../components/AppButton.vue'
import { t } from '../../../i18n'
import { useCampaign } from '../campaign'
import LateRollDialog from './LateRollDialog.vue'

const campaign = useCampaign()
const isOpen = ref(false)
</script>

<template>
  <template v-if="campaign.view.game > 1 && campaign.party.length > 0">
    <AppButton kind="quiet" :icon="ClockArrowUp" @click="isOpen = true">{{ t('validation.late') }}</AppButton>
    <LateRollDialog v-if="isOpen" @close="isOpen = false" />
  </template>
</template>
