<script setup lang="ts">
import type { Marks } from '@main/rules/mechanisms/mechanism'
import type { Ruleset } from '@main/rules/schema/ruleset'
import type { CharacterView, FigureView, TraitRow } from '@shared/views'
import { computed } from 'vue'
import FameScore from '../components/FameScore.vue'
import MarkGlyph from '../components/MarkGlyph.vue'
import { say } from '../i18n'
import { mechanismOf } from '../mechanisms'
import type { Block } from './columns'
import { useSheet } from './context'
import { figureKey } from './figures'
import { traitOn } from './rows'
import SheetNumber from './SheetNumber.vue'

const props = defineProps<{ ruleset: Ruleset; character: CharacterView; block: Block }>()

const sheet = useSheet()
const group = computed(() => props.block.group)
const fame = computed(() => props.character.fame?.sections[group.value.id])
const fameFigure = computed((): FigureView => ({
  key: figureKey('fame', group.value.id),
  kind: 'total',
  label: [{ phrase: 'figures.fame' }, group.value.name],
  value: fame.value?.points ?? null,
  correctable: false,
}))
const mechanism = computed(() => mechanismOf(props.ruleset))
const lines = computed(() => props.block.lines.flatMap((row) => (row ? lineOf(row) : [])))

function lineOf(row: TraitRow): { row: TraitRow; name: string; figure: FigureView; tallies: Marks[] } {
  const { character } = props
  const id = traitOn(row, character) ?? ''
  const level = character.traits[id]?.level ?? 0
  // Those who share a speciality's row may each spell it in their own way.
  const speciality = character.specialities.find((held) => held.id === id)
  return {
    row,
    name: speciality?.name ?? say(row.name),
    figure: { key: figureKey('trait', id), kind: 'trait', label: row.name, value: level, correctable: true },
    tallies: sheet.blank ? mechanism.value.sheet.emptyTallies : mechanism.value.tallies(character, id),
  }
}
</script>

<template>
  <section :class="{ wide: mechanism.sheet.wideRows }">
    <p v-if="block.continued" class="title" />
    <p v-else class="title">
      <span>{{ say(group.name) }}</span>
      <FameScore v-if="fame" :fame="fame" class="fame"><SheetNumber :figure="fameFigure" /></FameScore>
    </p>
    <p
      v-for="{ row, name, figure, tallies } in lines"
      :key="row.key"
      class="line"
      :class="{ speciality: row.speciality && row.skill }"
    >
      <MarkGlyph
        v-for="({ marks, slots }, place) in tallies"
        :key="place"
        class="glyph"
        :shape="ruleset.markShape"
        :marks="marks"
        :slots="slots"
      />
      <span class="name" :class="{ italic: row.speciality }">{{ name }}</span>
      <SheetNumber :figure="figure" :class="{ nought: figure.value === 0 }" />
    </p>
    <p v-for="spare in block.lines.length - lines.length" :key="spare" class="line spare" aria-hidden="true">
      <MarkGlyph
        v-for="(tally, place) in mechanism.sheet.emptyTallies"
        :key="place"
        class="glyph"
        :shape="ruleset.markShape"
        v-bind="tally"
      />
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
.wide .line {
  min-height: 2.3em;
}
.wide .name {
  flex: 0 0 38%;
}
.wide .glyph {
  flex: 1;
  order: 1;
  font-size: 1.25em;
}
.wide .spare .glyph {
  flex: 0 0 calc(62% - 1.85em);
  margin-left: auto;
}
</style>
