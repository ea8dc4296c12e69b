<script setup lang="ts">
import type { Receipt } from '@shared/table'
import { t } from '../../../i18n'
import { note, tell } from '../../../player/note'
import StepForm from '../../../player/StepForm.vue'
import { told } from '../../../player/told'
import { OUTCOMES } from '../rows'

defineProps<{ trait: string }>()
const emit = defineEmits<{ done: [] }>()

/** A test may raise the skill or find no room, and the player is told so. A warning is left showing. */
function finish({ events }: Receipt): void {
  if (events.length > 0 && !note.value) tell(events.map(told).join(' · '))
  emit('done')
}
</script>

<template>
  <StepForm
    v-for="kind in OUTCOMES"
    :key="kind"
    :step="{ do: 'tally', trait, passed: kind === 'passes' }"
    :confirm="t(`tests.${kind}Button`)"
    secondary
    @done="finish"
  />
</template>
