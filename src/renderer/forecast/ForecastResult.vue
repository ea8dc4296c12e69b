<script setup lang="ts">
import type { Forecast, Spread } from '@shared/views'
import { computed } from 'vue'
import LineChart from '../charts/LineChart.vue'
import { say, signed, t } from '../i18n'

/** `otherwise` is the same forecast under a house rule. */
const props = defineProps<{ forecast: Forecast; otherwise: Forecast | undefined }>()

const games = computed(() => props.forecast.party.length - 1)
const forecasts = computed(() => (props.otherwise ? [props.forecast, props.otherwise] : [props.forecast]))
const series = computed(() =>
  forecasts.value.map(({ party }) => party.map(({ median, ...band }, x) => ({ x, y: median, ...band }))),
)

function gain(levels: Spread[] | undefined): string {
  const [now, then] = [levels?.[0]?.median ?? 0, levels?.at(-1)]
  return then
    ? t('forecast.gain', { median: signed(then.median - now), low: then.low - now, high: then.high - now })
    : ''
}
</script>

<template>
  <figure class="card">
    <figcaption>
      <h2>{{ t('forecast.title') }}</h2>
      <p class="small muted">
        {{ t('forecast.legend', { runs: forecast.runs }) }} {{ otherwise && t('forecast.legendOther') }}
      </p>
    </figcaption>
    <LineChart
      :series="series"
      :width="740"
      :height="250"
      :axis="t('forecast.axis')"
      :label="`${t('forecast.title')}, ${gain(forecast.party)}`"
    />
  </figure>
  <table class="ledger">
    <thead>
      <tr>
        <th>{{ t('common.character') }}</th>
        <th class="number">{{ t('forecast.now') }}</th>
        <th class="number">{{ t('forecast.after', { count: games }) }}</th>
        <th v-if="otherwise" class="number">{{ t('forecast.withRule') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ id, name, levels }, place) in forecast.characters" :key="id">
        <td>{{ name }}</td>
        <td class="number">{{ say(levels[0]?.median ?? 0) }}</td>
        <td v-for="(each, column) in forecasts" :key="column" class="number">
          {{ gain(each.characters[place]?.levels) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>
