<script setup lang="ts">
import type { Roll } from '@main/rules/mechanisms/mark-and-roll/schema'
import type { Text } from '@shared/text'
import { computed } from 'vue'
import { resultAsText, rollDetails } from '../../../components/roll-words'
import { say } from '../../../i18n'
import DieFace from './DieFace.vue'

const props = defineProps<{ name: Text; sides?: number | null; roll: Pick<Roll, 'dice' | 'from' | 'to' | 'cost'> }>()

const rose = computed(() => props.roll.to > props.roll.from)
</script>

<template>
  <li class="ruled rolled" :class="{ rose }">
    <DieFace v-if="roll.dice.length > 0" class="die" :sides="sides" :face="roll.dice[0]" />
    <div class="grow">
      <p>{{ say(name) }}</p>
      <p class="small muted">{{ rollDetails({ dice: roll.dice, cost: roll.cost }).join(' · ') }}</p>
    </div>
    <b>{{ resultAsText(roll) }}</b>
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
