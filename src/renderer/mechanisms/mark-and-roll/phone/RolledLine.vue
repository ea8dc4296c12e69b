<script setup lang="ts">
import type { Roll } from '@main/rules/mechanisms/mark-and-roll/schema'
import type { Text } from '@shared/text'
import { computed } from 'vue'
import { say, t } from '../../../i18n'
import DieFace from './DieFace.vue'

const props = defineProps<{ name: Text; sides?: number | null; roll: Pick<Roll, 'dice' | 'from' | 'to' | 'cost'> }>()

const rose = computed(() => props.roll.to > props.roll.from)
const details = computed(() => {
  const { dice, cost } = props.roll
  return [dice.length > 0 && t('journal.rolled', { dice }), cost > 0 && t('journal.cost', { xp: cost })]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <li class="ruled rolled" :class="{ rose }">
    <DieFace v-if="roll.dice.length > 0" class="die" :sides="sides" :face="roll.dice[0]" />
    <div class="grow">
      <p>{{ say(name) }}</p>
      <p class="small muted">{{ details }}</p>
    </div>
    <b>{{ rose ? `${roll.from} → ${roll.to}` : t('validation.stays', { level: roll.from }) }}</b>
  </li>
</template>

<style scoped>
.rolled {
  padding-block: 0.35rem;
  text-align: left;
}
.die {
  font-size: 3rem;
}
.die,
b {
  color: var(--muted);
}
.rose :is(.die, b) {
  color: var(--gain);

  --die: var(--gain-tint);
}
.rose b {
  font-size: 1.2rem;
}
</style>
