<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Move } from '@shared/schema/steps'
import { computed } from 'vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import { useShell } from '../stores/shell'
import AppButton from './AppButton.vue'

const props = defineProps<{
  id: string
  /** What is being rolled for. */
  name: string
  firstDie: number | null
  step: Move<'validate' | 'finish-training'>
  /** A callback and no event, because the box has left the screen by the time that its roll is answered. */
  afterRoll?: () => void
}>()

const [campaign, shell] = [useCampaign(), useShell()]
const typed = useDraft(() => `die ${props.id}`, '')
/** The dice so far, and the next one that the rules have asked for. */
const pending = useDraft<{ dice: number[]; sides: number } | null>(() => `dice ${props.id}`, null)
const sides = computed(() => pending.value?.sides ?? props.firstDie ?? 0)
let busy = false

function enter(): void {
  const text = typed.value.trim()
  if (!text) return
  // Percentile dice show 100 as 00, and a d10 shows 10 as 0.
  const face = /^0+$/.test(text) && (sides.value === 100 || sides.value === 10) ? sides.value : Number(text)
  if (/^\d+$/.test(text)) void roll([...(pending.value?.dice ?? []), face])
  else shell.alert = t('refusals.impossible-die', { sides: sides.value, face: text })
}

/** This box knows no rule. It sends what it has, and a refusal for too few dice names the next one. */
async function roll(dice?: number[]): Promise<void> {
  if (busy) return
  busy = true
  const result = await campaign.send({ ...props.step, dice }).finally(() => (busy = false))
  if (result.ok) {
    typed.value = ''
    pending.value = null
    props.afterRoll?.()
  } else if (dice && result.refusal.code === 'too-few-dice') {
    typed.value = ''
    pending.value = { dice, sides: Number(result.refusal.facts.sides) }
    shell.announce(t('validation.nextDie', { sides: sides.value }))
  } else shell.settle(result)
}

function onKey(event: KeyboardEvent): void {
  const plain = !event.ctrlKey && !event.metaKey && !event.altKey
  if (event.key === 'Enter') enter()
  else if (event.key.toLowerCase() === 'r' && plain && !event.repeat && !pending.value) void roll()
  else if (event.key === 'Escape' || (event.key === 'Backspace' && !typed.value)) pending.value = null
  else return
  event.preventDefault()
}
</script>

<template>
  <span class="die-box">
    <b v-if="pending" class="accent">{{ pending.dice.join(', ') }},</b>
    <input
      v-if="firstDie"
      v-model="typed"
      data-die
      inputmode="numeric"
      maxlength="3"
      :placeholder="t('validation.die', { sides })"
      :aria-label="t('validation.dieFor', { sides, name })"
      @keydown="onKey"
    />
    <AppButton
      v-if="!pending"
      :icon="Dices"
      :label="t('validation.rollFor', { name })"
      :tabindex="firstDie ? -1 : undefined"
      :data-die="firstDie ? undefined : ''"
      @click="roll()"
    />
  </span>
</template>

<style scoped>
.die-box {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.25rem;
}
input {
  width: 3rem;
  padding: 0;
  font-weight: 600;
  text-align: center;
}
input::placeholder {
  font-weight: 400;
}
</style>
