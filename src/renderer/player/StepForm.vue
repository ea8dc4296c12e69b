<script setup lang="ts">
import { t } from '../i18n'
import { useBusy } from './busy'
import { contact } from './connection/live'
import { note, tell } from './note'
import { play, type OwnMove } from './connection/steps'
import { told } from './told'

/** Its button sends `step`, and is disabled until there is one. By default it asks the GM. */
const props = defineProps<{ step: OwnMove | undefined; confirm?: string; secondary?: boolean }>()
const emit = defineEmits<{ done: [] }>()

const { isBusy, once } = useBusy()

async function submit(): Promise<void> {
  const { step } = props
  const receipt = step && (await once(() => play(step)))
  if (!receipt) return
  // A warning is left showing.
  if (!note.value) tell(receipt.proposal === null ? receipt.events.map(told).join(' · ') : t('player.sent'))
  emit('done')
}
</script>

<template>
  <form class="stack" novalidate @submit.prevent="submit">
    <slot />
    <p v-if="isBusy && contact === 'lost'" class="accent">{{ t('player.outOfTouch') }}</p>
    <button class="button" :class="{ primary: !secondary }" :disabled="!step">
      {{ isBusy ? t('player.sending') : (confirm ?? t('player.send')) }}
    </button>
  </form>
</template>
