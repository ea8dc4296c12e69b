<script setup lang="ts">
import type { PaperJob } from '@shared/paper'
import type { CharacterView } from '@shared/views'
import { provide } from 'vue'
import { say, t } from '../i18n'
import CharacterSheet from '../sheet/CharacterSheet.vue'
import { SHEET } from '../sheet/context'
import PaperPages from './PaperPages.vue'

const props = defineProps<{ job: PaperJob; character: CharacterView }>()

const blank = props.job.what === 'blank'
const changes = props.job.changes[props.character.id] ?? []
provide(SHEET, {
  blank,
  hasChanged: ({ kind, id }) => changes.some(({ key }) => key === (id ? `${kind}:${id}` : kind)),
})
</script>

<template>
  <PaperPages :party="job.party" :game="blank ? undefined : job.party.game" :title="character.name">
    <CharacterSheet :ruleset="job.party.ruleset" :character="character" :portrait="job.portraits[character.id]">
      <p v-if="changes.length > 0" class="changes">
        <b class="key">{{ t('paper.sinceLast') }}</b>
        <span v-for="{ key, label, from, to } in changes" :key="key" class="change">
          {{ say(label) }}
          <b>{{ from === null ? t('paper.new') : say(from) }} → {{ say(to) }}</b>
        </span>
      </p>
    </CharacterSheet>
  </PaperPages>
</template>

<style scoped>
.changes {
  margin-top: 0.9em;
  padding: 0.5em 0.7em;
  border: 1px solid var(--ink);
  border-radius: 0.3em;
  line-height: 1.6;
  break-inside: avoid;
}
.key,
.change {
  display: inline-block;
  margin-right: 1.2em;
}
.key {
  padding: 0 0.5em;
  border-radius: 0.25em;
  background: var(--ink);
  color: var(--surface);
  line-height: 1.35;
}
</style>
