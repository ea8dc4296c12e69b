<script setup lang="ts">
import type { PaperJob } from '@shared/paper'
import { computed } from 'vue'
import { t } from '../i18n'
import CampaignChronicle from './CampaignChronicle.vue'
import GameDates from './GameDates.vue'
import GameReport from './GameReport.vue'
import PaperPages from './PaperPages.vue'
import PartyOverview from './PartyOverview.vue'
import PrintedSheet from './PrintedSheet.vue'

const props = defineProps<{ job: PaperJob }>()

const report = computed(() => props.job.reports[0])
</script>

<template>
  <PaperPages v-if="job.what === 'chronicle'" :party="job.party" :title="t('documents.chronicle')" :sizes="[10.5]">
    <h1>{{ job.party.name }}</h1>
    <CampaignChronicle :reports="job.reports" />
  </PaperPages>
  <PaperPages
    v-else-if="report"
    :party="job.party"
    :game="report.game.number"
    :title="t('documents.report')"
    :sizes="[11, 10, 9, 10]"
  >
    <h1>{{ report.game.title || t('common.gameNumber', { game: report.game.number }) }}</h1>
    <GameDates :game="report.game" :scenario="report.scenario" />
    <GameReport :report="report" />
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
</style>
