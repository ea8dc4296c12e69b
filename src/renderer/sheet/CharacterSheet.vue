<script setup lang="ts">
import type { Ruleset } from '@shared/schema/ruleset'
import type { CharacterView } from '@shared/views'
import { computed } from 'vue'
import { say, t } from '../i18n'
import { columnsOf } from './columns'
import { useSheet } from './context'
import { allRows, isUsed } from './rows'
import SheetAttributes from './SheetAttributes.vue'
import SheetHeading from './SheetHeading.vue'
import SheetSection from './SheetSection.vue'
import SheetText from './SheetText.vue'

const props = defineProps<{
  ruleset: Ruleset
  character: CharacterView
  portrait?: string | null
  /** How many lines each section leaves to pencil new skills on. */
  spare?: number
  /** Over several pages. The browser then makes the columns, so that it fills one page before the next. */
  flows?: boolean
}>()

/** Past this many skills, those at 0 are left off paper, so that a large catalogue does not cost everyone a page. */
const MOST_LISTED = 66

const sheet = useSheet()
const groups = computed(() => {
  const { ruleset, character } = props
  const listsAll = sheet.open || sheet.blank || ruleset.skills.length <= MOST_LISTED
  return allRows(ruleset, [character])
    .map((group) => ({
      ...group,
      rows: group.rows.filter((row) => (listsAll && !row.retired) || isUsed(row, [character])),
    }))
    .filter(({ section, rows }) => rows.length > 0 || !section?.retired)
})

/** A game with few sections, or a form with no skills on it, needs more lines in each. */
const spareLines = computed(() => {
  const isBare = sheet.blank && props.ruleset.skills.length < 10
  return (props.spare ?? 0) * (groups.value.length > 2 ? 1 : !isBare ? 2 : groups.value.length === 1 ? 15 : 4)
})
const columnCount = computed(() => (props.ruleset.markShape === 'pip' ? 2 : 3))
const columns = computed(() => columnsOf(groups.value, spareLines.value, props.flows ? 1 : columnCount.value))
</script>

<template>
  <article class="sheet" :class="ruleset.markShape">
    <SheetHeading :ruleset="ruleset" :character="character" :portrait="portrait" />
    <p v-if="character.details.description || sheet.write" class="aside description">
      <SheetText field="description" :text="character.details.description" multiline />
    </p>
    <SheetAttributes :ruleset="ruleset" :character="character" />
    <div class="sections" :class="{ flows }" :style="{ '--columns': columnCount }">
      <div v-for="(blocks, column) in columns" :key="column">
        <SheetSection
          v-for="block in blocks"
          :key="block.group.id"
          :ruleset="ruleset"
          :character="character"
          :block="block"
        />
      </div>
    </div>
    <p v-if="ruleset.levelling" class="aside hint">
      {{ t('paper.pipsHint', { count: ruleset.levelling.readySkills }) }}
    </p>
    <p v-if="character.perks.length > 0 || ruleset.levelling?.perks" class="line">
      <b>{{ t(ruleset.levelling ? 'figures.perks' : 'paper.abilities') }}</b>
      {{ character.perks.join(' · ') }}
    </p>
    <p v-if="character.training" class="line">
      <b>{{ t('actions.training') }}</b>
      {{ say(character.training.try.subject.name) }}
    </p>
    <slot />
  </article>
</template>

<style scoped>
.sheet {
  overflow-wrap: anywhere;
}
.description {
  margin-top: 0.6em;
}
.sections {
  display: flex;
  align-items: start;
  gap: 1.5em;
  margin-top: 1.1em;
}
.sections > div {
  flex: none;
  width: calc((100% + 1.5em) / var(--columns) - 1.5em);
}
.flows > div {
  width: 100%;
  columns: var(--columns);
  column-gap: 1.5em;
}
.hint {
  font-size: 0.95em;
}
.line {
  margin-top: 0.6em;
  padding-bottom: 0.2em;
  border-bottom: 1px solid var(--rule);
  break-inside: avoid;
}
.line b {
  margin-right: 0.6em;
  font: 700 1.1em var(--serif);
}
</style>
