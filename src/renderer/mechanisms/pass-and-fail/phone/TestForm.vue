<script setup lang="ts">
import { t } from '../../../i18n'
import StepForm from '../../../player/StepForm.vue'
import { OUTCOMES } from '../rows'

defineProps<{ trait: string }>()
const emit = defineEmits<{ done: [] }>()
</script>

<template>
  <StepForm
    v-for="kind in OUTCOMES"
    :key="kind"
    :step="{ do: 'tally', trait, passed: kind === 'passes' }"
    :confirm="t(`tests.${kind}Button`)"
    secondary
    @done="emit('done')"
  />
</template>
