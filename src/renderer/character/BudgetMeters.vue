<script setup lang="ts">
import type { BudgetsView } from '@shared/views'
import { t } from '../i18n'

defineProps<{ budgets: BudgetsView }>()
</script>

<template>
  <div class="budgets small">
    <div v-for="({ spent, budget }, part) in budgets" :key="part">
      <p class="row">
        <span class="grow muted">{{ t(`character.${part}Points`) }}</span>
        <b :class="{ accent: spent > budget }">{{ spent }} / {{ budget }}</b>
      </p>
      <div class="meter" aria-hidden="true">
        <div :style="{ width: `${Math.min(100, (100 * spent) / budget)}%` }" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.budgets {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: 0.4rem 1.25rem;
}
.meter {
  border-radius: 2px;
  background: var(--rule);
}
.meter div {
  height: 4px;
  border-radius: 2px;
  background: var(--accent);
}
</style>
