<script setup lang="ts">
import type { TryView } from '@shared/views'
import { computed } from 'vue'
import { percent, say, t } from '../i18n'

const props = defineProps<{ terms: TryView }>()

const summary = computed(() => {
  const { needs, chance, cost } = props.terms
  const [face, second] = needs
  const needed = face && (second ? t('validation.needsTwo', { face, second }) : t('validation.needs', { face }))
  return [needed, percent(chance), cost > 0 && t('common.xp', { count: cost }).replace(' ', '\u00a0')]
    .filter(Boolean)
    .join(' · ')
})
const working = computed(() => props.terms.working.map(say).join('\n'))
</script>

<template>
  <span class="terms small muted" tabindex="0" :data-tip="working" :aria-description="working">{{ summary }}</span>
</template>

<style scoped>
.terms {
  cursor: help;
  text-decoration: underline dotted var(--edge);
  text-underline-offset: 3px;
}
</style>
