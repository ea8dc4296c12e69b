<script setup lang="ts">
import type { PaperJob } from '@shared/paper'
import type { CharacterView } from '@shared/views'
import { provide } from 'vue'
import { say, t } from '../i18n'
import CharacterSheet from '../sheet/CharacterSheet.vue'
import { SHEET } from '../sheet/context'
import PaperPages from './PaperPages.vue'

const props = defineProps<{ job: PaperJob; character: CharacterView }>()

/** From roomy to tight. The last flows on, with no spare lines that could be alone on a page. */
const LAYOUTS = [
  { size: 10.5, spareLines: 4 },
  { size: 10.5, spareLines: 3 },
  { size: 10, spareLines: 2 },
  { size: 9.5, spareLines: 1 },
  { size: 8.5, spareLines: 1 },
  { size: 9.5, spareLines: 0 },
]
/** In pixels. What is left of the page is ruled for notes. */
const NOTE_LINE = 28

// A crowded sheet skips the layouts that it has no hope of fitting.
const layouts = LAYOUTS.slice(Object.keys(props.character.traits).length > 36 ? 2 : 0)

const blank = props.job.what === 'blank'
const changes = props.job.changes[props.character.id] ?? []
provide(SHEET, {
  blank,
  hasChanged: (figure) => changes.some(({ key }) => key === figure.key),
})
</script>

<template>
  <PaperPages
    v-slot="{ layout, spare }"
    :sizes="layouts.map(({ size }) => size)"
    :party="job.party"
    :game="blank ? undefined : job.party.game"
    :title="character.name"
  >
    <CharacterSheet
      :party="job.party"
      :character="character"
      :portrait="job.portraits[character.id]"
      :spare="layouts[layout]?.spareLines"
      :flows="layout === layouts.length - 1"
    >
      <p v-if="changes.length > 0" class="changes">
        <b class="key">{{ t('paper.sinceLast') }}</b>
        <span v-for="{ key, label, from, to } in changes" :key="key" class="change">
          {{ say(label) }}
          <b>{{ from === null ? t('paper.new') : say(from) }} → {{ to === null ? t('paper.removed') : say(to) }}</b>
        </span>
      </p>
    </CharacterSheet>
    <template v-if="spare >= 3 * NOTE_LINE">
      <p
        v-for="line in Math.floor(spare / NOTE_LINE) - 1"
        :key="line"
        class="ruled"
        :style="{ height: `${NOTE_LINE}px` }"
      >
        {{ line === 1 ? t('paper.jottings') : '' }}
      </p>
    </template>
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
.ruled {
  border-bottom: 1px solid var(--rule);
  font: 700 1.1em / 2 var(--serif);
}
.sheet + .ruled {
  margin-top: 14px;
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
