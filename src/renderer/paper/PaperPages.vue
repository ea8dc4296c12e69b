<script setup lang="ts">
import type { SheetsView } from '@shared/views'
import { useTemplateRef } from 'vue'
import { say, t } from '../i18n'
import { useFit } from './fitting'

/** `sizes` are type sizes in points, tried in turn until all fits one page. The last is for what has to flow on. */
const { sizes = [9.5] } = defineProps<{ party: SheetsView; game?: number; title: string; sizes?: number[] }>()

const { layout, spare } = useFit(useTemplateRef('pages'), sizes.length)
</script>

<template>
  <!-- A table, because its head is the one thing that a browser repeats on every page. -->
  <table ref="pages" class="pages" :class="{ single: layout < sizes.length - 1 }" role="presentation">
    <thead>
      <tr>
        <td>
          <p class="running">
            <span>
              {{ party.name }}
              <template v-if="game">· {{ t('common.gameNumber', { game }) }}</template>
            </span>
            <b>{{ say(party.ruleset.name) }}</b>
            <span>{{ title }}</span>
          </p>
        </td>
      </tr>
    </thead>
    <tbody>
      <tr>
        <td :style="{ fontSize: `${sizes[layout]}pt` }"><slot :layout="layout" :spare="spare" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.pages {
  width: 100%;
  table-layout: fixed;
}
/* One page has no head to repeat, and a table is laid out twice. */
.single,
.single > *,
.single > * > tr,
.single > * > tr > td {
  display: block;
}
td {
  padding: 0;
}
.running {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: baseline;
  gap: 1em;
  margin-bottom: 1.2em;
  padding-bottom: 0.3em;
  border-bottom: 3px double var(--ink);
  color: var(--muted);
  font-size: 0.88em;
  overflow-wrap: anywhere;
}
.running b {
  color: var(--accent);
  font: 700 1.3em var(--serif);
}
.phone .running {
  margin-bottom: 0.7em;
  font-size: 0.7em;
}
.running > :last-child {
  text-align: right;
}
</style>
