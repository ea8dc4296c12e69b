<script setup lang="ts">
import { HeartPulse } from '@lucide/vue'
import { computed, defineAsyncComponent as lazy, ref } from 'vue'
import AppButton from '../../components/AppButton.vue'
import { t } from '../../i18n'
import { useCampaign } from '../../stores/campaign'
import { gaugesOf } from '../owners'

const RecoverDialog = lazy(() => import('./RecoverDialog.vue'))

defineProps<{ kind?: 'quiet' }>()

const campaign = useCampaign()
const gauges = computed(() => campaign.party.slice(0, 1).flatMap(gaugesOf))
const open = ref(false)
</script>

<template>
  <AppButton v-if="gauges.length > 0" :kind="kind" :icon="HeartPulse" @click="open = true">
    {{ t('rest.restAndRecover') }}
  </AppButton>
  <Teleport v-if="open" to="main"><RecoverDialog :gauges="gauges" @close="open = false" /></Teleport>
</template>
