<script setup lang="ts">
import type { Report } from '@shared/paper'
import { byScenario } from '@shared/story'
import { t } from '../i18n'
import GameDates from './GameDates.vue'
import GameReport from './GameReport.vue'

defineProps<{ reports: Report[] }>()
</script>

<template>
  <template v-for="({ scenario, games }, place) in byScenario(reports, (report) => report.scenario)" :key="place">
    <h2 v-if="scenario" class="scenario">{{ scenario }}</h2>
    <article v-for="report in games" :key="report.game.number" :class="{ within: scenario }">
      <component :is="scenario ? 'h3' : 'h2'" class="game">
        {{ [t('common.gameNumber', { game: report.game.number }), report.game.title].filter(Boolean).join(' · ') }}
      </component>
      <GameDates :game="report.game" />
      <GameReport brief :report="report" />
    </article>
  </template>
</template>

<style scoped>
.scenario {
  margin-top: 1.1em;
  border-bottom: 1px solid var(--accent);
  color: var(--accent);
  font-size: 1.75em;
  break-after: avoid;
}
.game {
  margin-top: 1.1em;
  font-size: 1.35em;
  break-after: avoid;
}
.within {
  margin-left: 1.5em;
}
</style>
