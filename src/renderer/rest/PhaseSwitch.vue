<script setup lang="ts">
import { PHASES } from '@shared/phases'
import SegmentedChoice from '../components/SegmentedChoice.vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
</script>

<template>
  <SegmentedChoice
    :label="t('rest.phase')"
    :options="PHASES"
    :name="(phase) => t(`phases.${phase}`)"
    :model-value="campaign.view.phase"
    @update:model-value="(phase) => campaign.play({ do: 'phase', phase })"
  />
</template>
