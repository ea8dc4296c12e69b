<script setup lang="ts">
import type { Receipt } from '@shared/table'
import { t } from '../i18n'
import { useBusy } from './busy'
import { contact } from './live'
import { note, tell } from './note'
import { play, type OwnMove } from './steps'

/** Its button sends `step`, and is disabled until there is one. By default it asks the GM. */
const props = defineProps<{ step: OwnMove | undefined; confirm?: string; secondary?: boolean }>()
const emit = defineEmits<{ done: [receipt: Receipt] }>()

const { isBusy, once } = useBusy()

async function submit(): Promise<void> {
  const { step } = props
  const receipt = step && (await once(() => play(step)))
  if (!receipt) return
  if (receipt.proposal !== null && !note.value) tell(t('player.sent'))
  emit('done', receipt)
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
