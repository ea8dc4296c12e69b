<script setup lang="ts">
import type { EventType } from '@main/rules/events'
import { newsLine, type Report } from '@shared/paper'
import { say, t } from '../i18n'
import { MECHANISM_GAINS } from '../mechanisms'

defineProps<{ report: Report }>()

const GAINS: EventType[] = ['approved', 'perk-taken', ...MECHANISM_GAINS]
</script>

<template>
  <div class="report">
    <p v-if="report.characters.length === 0" class="aside">{{ t('paper.quietGame') }}</p>
    <section v-for="{ name, events } in report.characters" :key="name">
      <h2>{{ name }}</h2>
      <p v-for="(event, place) in events" :key="place" :class="GAINS.includes(event.type) ? 'gain' : 'muted'">
        {{ newsLine(event, say) }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.report {
  columns: 22em 2;
  column-gap: 2em;
  overflow-wrap: anywhere;
}
section {
  padding-bottom: 1em;
  break-inside: avoid;
}
h2 {
  margin-bottom: 0.25em;
  border-bottom: 1px solid var(--edge);
  font-size: 1.25em;
}
section p {
  padding: 0.1em 0 0.1em 0.6em;
  border-left: 3px solid transparent;
  break-inside: avoid;
}
section .gain {
  border-color: var(--accent);
  font-weight: 600;
}
</style>
