<script setup lang="ts">
import type { PaperJob } from '@shared/paper'
import { date, t } from '../i18n'
import GameReport from './GameReport.vue'
import PaperPages from './PaperPages.vue'
import PartyOverview from './PartyOverview.vue'
import PrintedSheet from './PrintedSheet.vue'

defineProps<{ job: PaperJob }>()
</script>

<template>
  <PaperPages
    v-if="job.report"
    :party="job.party"
    :game="job.report.game.number"
    :title="t('documents.report')"
    :sizes="[11, 10, 9, 10]"
  >
    <h1>{{ job.report.game.title || t('common.gameNumber', { game: job.report.game.number }) }}</h1>
    <p class="aside date">{{ job.report.game.date && date(job.report.game.date) }}</p>
    <GameReport :report="job.report" />
  </PaperPages>
  <PaperPages
    v-else-if="job.what === 'overview'"
    :party="job.party"
    :game="job.party.game"
    :title="t('documents.overview')"
    :sizes="[11, 10, 9, 8, 7, 6, 8]"
  >
    <h1>{{ job.party.name }}</h1>
    <PartyOverview :party="job.party" />
  </PaperPages>
  <template v-else>
    <PrintedSheet
      v-for="character in [...job.party.characters, ...job.party.holdings]"
      :key="character.id"
      :job="job"
      :character="character"
    />
  </template>
</template>

<style scoped>
h1 {
  margin-bottom: 0.3em;
  font-size: 2.2em;
}
.date {
  margin-bottom: 1.2em;
}
</style>
