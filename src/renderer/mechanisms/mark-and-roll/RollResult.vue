<script setup lang="ts">
import { ArrowBigUp, Eraser, Minus } from '@lucide/vue'
import type { ValidationView } from '@main/rules/mechanisms/mark-and-roll/types'
import { computed } from 'vue'
import AppButton from '../../components/AppButton.vue'
import { say, t } from '../../i18n'
import { useCampaign } from './campaign'

const props = defineProps<{ roll: ValidationView['rolls'][number] }>()
defineEmits<{ takeBack: [] }>()

const campaign = useCampaign()
const nameOf = (attribute: string): string =>
  say(campaign.ruleset.attributes.find(({ id }) => id === attribute)?.name ?? '')
const rose = computed(() => props.roll.to > props.roll.from)
const details = computed(() => {
  const { dice, cost } = props.roll
  return [dice.length > 0 && t('journal.rolled', { dice }), cost > 0 && t('journal.cost', { xp: cost })]
    .filter(Boolean)
    .join(', ')
})
</script>

<template>
  <li class="result" :class="{ rose }">
    <p class="clip" :data-tip="say(roll.subject.name)">{{ roll.subject.speciality ?? say(roll.subject.name) }}</p>
    <AppButton
      kind="quiet"
      :icon="Eraser"
      :label="t('validation.takeBack', { subject: roll.subject.name })"
      @click="$emit('takeBack')"
    />
    <p class="outcome">
      <component :is="rose ? ArrowBigUp : Minus" aria-hidden="true" />
      <b>{{ rose ? `${roll.from} → ${roll.to}` : t('validation.stays', { level: roll.from }) }}</b>
      <span class="details">{{ details }}</span>
    </p>
    <p v-for="({ attribute, from, to }, place) in roll.rewards" :key="place" class="outcome">
      <ArrowBigUp aria-hidden="true" />
      <b>{{ nameOf(attribute) }} {{ from }} → {{ to }}</b>
    </p>
  </li>
</template>

<style scoped>
.result {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  margin: 0 -0.65rem;
  padding: 0.3rem 0.4rem 0.5rem 0.65rem;
  border-bottom: 1px solid var(--rule);
  color: var(--muted);
}
.rose {
  background: var(--gain-tint);
  color: var(--ink);
}
.outcome {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: center;
  gap: 0 0.25rem;
}
.rose .outcome {
  color: var(--gain);
}
.rose .outcome svg {
  fill: currentColor;
}
.details {
  margin-left: auto;
  color: var(--muted);
  font-size: 0.85rem;
}
</style>
