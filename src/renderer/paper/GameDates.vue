<script setup lang="ts">
import type { GameView } from '@shared/history'
import { computed } from 'vue'
import { date, say, t } from '../i18n'

const { game, scenario } = defineProps<{ game: GameView; scenario?: string }>()

const parts = computed(() => [
  scenario,
  game.worldDate && say(game.worldDate),
  game.date && t('report.playedOn', { date: date(game.date) }),
])
</script>

<template>
  <p class="aside">{{ parts.filter(Boolean).join(' · ') }}</p>
</template>

<style scoped>
p {
  margin-bottom: 0.8em;
  break-after: avoid;
}
</style>
