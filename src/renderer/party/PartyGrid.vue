<script setup lang="ts">
import type { RowGroup, TraitRow } from '@shared/views'
import { computed, ref, useTemplateRef, watch } from 'vue'
import FameScore from '../components/FameScore.vue'
import { say, t } from '../i18n'
import { traitOn } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import CharacterHead from './CharacterHead.vue'
import { useNearby } from './nearby'

const props = defineProps<{ groups: RowGroup[] }>()

const campaign = useCampaign()
const scroller = useTemplateRef('scroller')
const rows = computed(() => props.groups.flatMap((group) => group.rows))

const nearRows = useNearby(scroller, '.trait', 22, () => rows.value.map(({ key }) => key).join())
const nearColumns = useNearby(scroller, 'thead th + th', 12, () => campaign.party.map(({ id }) => id).join())
const drawn = computed(() => new Set(rows.value.slice(nearRows.value.from, nearRows.value.to)))
const columns = computed(() => [...campaign.party.entries()].slice(nearColumns.value.from, nearColumns.value.to))

function traitAt(row: TraitRow | undefined, column: number): string | undefined {
  const character = campaign.party[column]
  return row && character && traitOn(row, character)
}

/** The grid is one stop for Tab, and the arrows move within it. */
const visited = ref({ key: '', column: 0 })
const cursor = computed(() => {
  const cells = [...drawn.value].flatMap((row) =>
    columns.value.flatMap(([column]) => (traitAt(row, column) ? { key: row.key, column } : [])),
  )
  return cells.find(({ key, column }) => key === visited.value.key && column === visited.value.column) ?? cells[0]
})

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

function move(event: KeyboardEvent): void {
  const [down, right] = ARROWS[event.key] ?? []
  if (down === undefined || right === undefined) return
  event.preventDefault()
  let row = rows.value.findIndex(({ key }) => key === visited.value.key) + down
  let column = visited.value.column + right
  for (; rows.value[row] && campaign.party[column]; row += down, column += right) {
    if (traitAt(rows.value[row], column)) return focusCell(row, column)
  }
}

/** A cell that is far off is not drawn until the grid has scrolled to it. */
function focusCell(row: number, column: number): void {
  const line = scroller.value?.querySelectorAll<HTMLElement>('.trait')[row]
  const head = scroller.value?.querySelectorAll<HTMLElement>('thead th + th')[column]
  const cell = (): HTMLElement | null | undefined => line?.querySelector(`[data-column="${column}"]`)
  if (cell()) return cell()?.focus()
  scroller.value?.scrollTo((head?.offsetLeft ?? 0) - innerWidth / 2, (line?.offsetTop ?? 0) - innerHeight / 2)
  watch([drawn, columns], () => cell()?.focus(), { once: true, flush: 'post' })
}
</script>

<template>
  <div ref="scroller" class="scroller">
    <table :aria-label="t('party.grid')" :style="{ '--columns': campaign.party.length }">
      <thead>
        <tr>
          <th scope="col" class="label">{{ t('common.skill') }}</th>
          <th v-for="(character, column) in campaign.party" :key="character.id" scope="col">
            <CharacterHead v-if="column >= nearColumns.from && column < nearColumns.to" :character="character" />
            <span v-else class="visually-hidden">{{ character.name }}</span>
          </th>
        </tr>
      </thead>
      <tbody v-for="group in groups" :key="group.id" @keydown="move">
        <tr v-if="campaign.ruleset.sections.length > 0" class="section">
          <th scope="row">{{ say(group.name) }}</th>
          <td v-if="nearColumns.from > 0" :colspan="nearColumns.from" />
          <td v-for="[, { id, fame }] in columns" :key="id" class="small muted">
            <FameScore v-if="fame?.sections[group.id]?.points" :fame="fame.sections[group.id] ?? fame.total" />
          </td>
        </tr>
        <tr v-for="row in group.rows" :key="row.key" class="trait">
          <th scope="row" :class="{ speciality: row.speciality, struck: row.retired }">
            {{ row.speciality ?? say(row.name) }}
          </th>
          <template v-if="drawn.has(row)">
            <td v-if="nearColumns.from > 0" :colspan="nearColumns.from" />
            <td
              v-for="[column, character] in columns"
              :key="character.id"
              @focusin="visited = { key: row.key, column }"
            >
              <component
                :is="campaign.mechanism.cell"
                v-if="traitOn(row, character)"
                :character="character"
                :trait="traitOn(row, character)"
                :subject="say(row.name)"
                :shape="campaign.ruleset.markShape"
                :data-column="column"
                :tabindex="cursor?.key === row.key && cursor.column === column ? 0 : -1"
                @play="campaign.play"
              />
            </td>
          </template>
        </tr>
      </tbody>
    </table>
    <p v-if="groups.length === 0" class="nothing muted"><slot /></p>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  overflow: auto;
  contain: strict;
  border: 1px solid var(--rule);
  border-bottom: 0;
  border-radius: 8px 8px 0 0;
  background: var(--surface);
  scroll-padding: 6rem 0 0 15rem;
}
table {
  width: min(100%, 14rem + var(--columns) * 20rem);
  border-right: 1px solid var(--rule);
  min-width: calc(14rem + var(--columns) * 8.5rem);
  table-layout: fixed;
  border-collapse: separate;
  border-spacing: 0;
}
th,
td {
  padding: 0;
  border-bottom: 1px solid var(--rule);
  background: var(--surface);
  text-align: left;
}
thead th {
  position: sticky;
  z-index: 2;
  top: 0;
  border-bottom-color: var(--edge);
  vertical-align: top;
}
td,
thead th + th {
  border-left: 1px solid var(--rule);
}
tr > th:first-child {
  position: sticky;
  z-index: 1;
  left: 0;
  box-shadow: 1px 0 var(--rule);
  width: 14rem;
  padding: 0 0.75rem;
  overflow-wrap: anywhere;
}
thead tr > th:first-child {
  z-index: 3;
  padding-bottom: 0.4rem;
  vertical-align: bottom;
}
.section > * {
  background: var(--paper);
}
.section th {
  font: 700 1.05rem / 1.2 var(--serif);
  height: 1.7rem;
}
.section td {
  padding-left: 0.95rem;
}
/* A layer of its own, so that a mark repaints one row and not the grid. */
.trait {
  position: relative;
  z-index: 0;
}
.trait th {
  height: calc(1.85rem + 1px);
  font-weight: 400;
}
.trait th.speciality {
  padding-left: 1.75rem;
  font: italic 1.02rem var(--serif);
}
.trait:is(:hover, :focus-within) > * {
  background: color-mix(in srgb, var(--sunken) 45%, var(--surface));
}
.nothing {
  padding: 3rem 1rem;
  text-align: center;
}
</style>
