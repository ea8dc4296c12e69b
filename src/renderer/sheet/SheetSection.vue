<script setup lang="ts">
import type { Ruleset } from '@shared/schema/ruleset'
import type { CharacterView } from '@shared/views'
import { computed } from 'vue'
import FameScore from '../components/FameScore.vue'
import MarkGlyph from '../components/MarkGlyph.vue'
import { say, t } from '../i18n'
import type { Block } from './columns'
import { useSheet } from './context'
import { traitAt } from './rows'
import SheetNumber from './SheetNumber.vue'

const props = defineProps<{ ruleset: Ruleset; character: CharacterView; block: Block }>()

const sheet = useSheet()
const group = computed(() => props.block.group)
const fame = computed(() => props.character.fame?.sections[group.value.id])
const lines = computed(() =>
  props.block.lines.flatMap((row) =>
    row ? { row, id: row.ids[0], level: 0, marks: 0, slots: 1, ...traitAt(row, [props.character], 0) } : [],
  ),
)
const spareBoxes = computed(() => (props.ruleset.levelling ? 5 : 1))
</script>

<template>
  <section :class="ruleset.markShape">
    <p v-if="block.continued" class="title" />
    <p v-else class="title">
      <span>{{ say(group.name) }}</span>
      <FameScore v-if="fame" :fame="fame" class="fame">
        <SheetNumber
          :figure="{ kind: 'fame', id: group.id }"
          :label="`${t('figures.fame')}, ${say(group.name)}`"
          :value="fame.points"
        />
      </FameScore>
    </p>
    <p
      v-for="{ row, id, level, marks, slots } in lines"
      :key="row.key"
      class="line"
      :class="{ speciality: row.speciality && row.skill }"
    >
      <MarkGlyph class="glyph" :shape="ruleset.markShape" :marks="marks" :slots="sheet.blank ? spareBoxes : slots" />
      <span class="name" :class="{ italic: row.speciality }">{{ row.speciality ?? say(row.name) }}</span>
      <SheetNumber
        :figure="{ kind: 'trait', id }"
        :label="say(row.name)"
        :value="level"
        :class="{ nought: level === 0 }"
      />
    </p>
    <p v-for="spare in block.lines.length - lines.length" :key="spare" class="line spare" aria-hidden="true">
      <MarkGlyph class="glyph" :shape="ruleset.markShape" :marks="0" :slots="spareBoxes" />
    </p>
  </section>
</template>

<style scoped>
section {
  padding-bottom: 0.9em;
}
.title {
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: 0.5em;
  min-height: calc(1.25em + 1px);
  border-bottom: 1px solid var(--ink);
  color: var(--accent);
  font: 700 1.15em / 1.25 var(--serif);
  break-after: avoid;
  break-inside: avoid;
}
.fame {
  color: var(--muted);
  font-size: 0.87em;
}
.line {
  display: flex;
  align-items: center;
  gap: 0.35em;
  min-height: 1.95em;
  border-bottom: 1px solid var(--rule);
  line-height: 1.1;
  break-inside: avoid;
}
.name {
  flex: 1;
}
.speciality {
  padding-left: 1em;
}
.italic {
  font: italic 1.05em var(--serif);
}
.glyph:not(.circled) {
  color: var(--muted);
}
.spare .glyph {
  color: var(--rule);
}
.nought:not(.changed) {
  color: var(--muted);
  font-weight: 400;
}
.pip .line {
  min-height: 2.3em;
}
.pip .name {
  flex: 0 0 38%;
}
.pip .glyph {
  flex: 1;
  order: 1;
  font-size: 1.25em;
}
.pip .spare .glyph {
  flex: 0 0 calc(62% - 1.85em);
  margin-left: auto;
}
</style>
