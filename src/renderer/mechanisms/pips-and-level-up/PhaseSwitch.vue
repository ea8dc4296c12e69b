<script setup lang="ts">
import SegmentedChoice from '../../components/SegmentedChoice.vue'
import { t } from '../../i18n'
import { useCampaign } from './campaign'

const campaign = useCampaign()
</script>

<template>
  <SegmentedChoice
    :label="t('rest.phase')"
    :options="campaign.view.progress.phases"
    :name="(phase) => t(`phases.${phase}`)"
    :model-value="campaign.view.progress.phase"
    @update:model-value="(phase) => campaign.play({ do: 'phase', phase })"
  />
</template>
