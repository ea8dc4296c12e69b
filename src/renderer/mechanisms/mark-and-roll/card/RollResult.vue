<script setup lang="ts">
import { ArrowBigDown, ArrowBigUp, Eraser, Minus } from '@lucide/vue'
import type { Roll } from '@main/rules/mechanisms/mark-and-roll/schema'
import type { Text } from '@shared/text'
import { computed } from 'vue'
import AppButton from '../../../components/AppButton.vue'
import { resultAsText, rollDetails } from '../../../components/roll-words'
import { say, t } from '../../../i18n'
import { useCampaign } from '../campaign'

/** `spent` is for points, where no die fell. */
const props = defineProps<{ roll: Roll; name: Text; speciality?: string | null; spent?: boolean }>()

const campaign = useCampaign()
const nameOf = (thing: string): string =>
  say([...campaign.ruleset.attributes, ...campaign.ruleset.skills].find(({ id }) => id === thing)?.name ?? '')
const rose = computed(() => props.roll.to > props.roll.from)
</script>

<template>
  <li class="result" :class="{ rose }">
    <p class="clip" :data-tip="say(name)">{{ speciality ?? say(name) }}</p>
    <AppButton
      kind="quiet"
      :icon="Eraser"
      :label="t(spent ? 'advancement.takeBackPoints' : 'validation.takeBack', { subject: name })"
      @click="campaign.play({ do: 'take-back', entry: roll.entry })"
    />
    <p class="outcome">
      <component :is="rose ? ArrowBigUp : Minus" aria-hidden="true" />
      <b>{{ resultAsText(roll) }}</b>
      <span class="details">{{ rollDetails(roll).join(', ') }}</span>
    </p>
    <p v-if="roll.fell" class="outcome fell">
      <ArrowBigDown aria-hidden="true" />
      {{ nameOf(roll.fell.skill) }} {{ roll.fell.from }} → {{ roll.fell.to }}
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
.rose .fell {
  color: var(--muted);
}
.details {
  margin-left: auto;
  color: var(--muted);
  font-size: 0.85rem;
}
</style>
