<script setup lang="ts">
// Skills down and characters across. A large party has cells only near the screen, so it opens as fast as a small one.
import type { RowGroup, TraitRow } from '@shared/views'
import { computed, nextTick, provide, ref, useTemplateRef, watch } from 'vue'
import { useNearScreen } from '../components/near-screen'
import { say, t } from '../i18n'
import { traitOn } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import { CELL_CONTEXT } from './cell-context'
import CharacterHead from './CharacterHead.vue'
import { NAMES, type Column, type Place } from './grid-places'
import { idlenessOf, playOnRow } from './marking'
import { useScrollsSideways } from './scrolls-sideways'
import { stableComputed } from './stable-computed'
import TraitLine from './TraitLine.vue'
import { isRollable } from './rolls/subjects'

const props = defineProps<{ groups: RowGroup[] }>()
defineExpose({ reveal })

/** A grid with no more cells than this is drawn whole, so that a screen reader can read all of it. */
const MOST_CELLS = 600
/** Until the browser has said what is near the screen, it is guessed from these sizes in pixels. */
const [ROW_HEIGHT, COLUMN_WIDTH] = [28, 160]

const campaign = useCampaign()
provide(CELL_CONTEXT, { sheets: campaign.sheets, markShape: () => campaign.ruleset.markShape, playOnRow })
const scroller = useTemplateRef('scroller')
const scrollsSideways = useScrollsSideways(scroller)
const rows = computed(() => props.groups.flatMap((group) => group.rows))
const party = stableComputed((): Column[] => campaign.party.map(({ id, name }, place) => ({ id, name, place })))

const isWhole = computed(() => rows.value.length * party.value.length <= MOST_CELLS)
const { near: nearRows, vNear: vNearRow } = useNearScreen()
const { near: nearColumns, vNear: vNearColumn } = useNearScreen()
const firstRows = computed(() => new Set(rows.value.slice(0, innerHeight / ROW_HEIGHT)))

function isRowDrawn(row: TraitRow): boolean {
  return isWhole.value || row.key === cursor.value?.key || (nearRows.get(row.key) ?? firstRows.value.has(row))
}

function isColumnDrawn({ id, place }: Column): boolean {
  return isWhole.value || place === cursor.value?.column || (nearColumns.get(id) ?? place < innerWidth / COLUMN_WIDTH)
}

const columns = stableComputed(() => party.value.filter(isColumnDrawn))

function hasCell(row: TraitRow, column: number): boolean {
  if (column === NAMES) return isRollable(row) || Boolean(campaign.mechanism.rowTool?.(campaign.ruleset, row))
  const character = party.value[column]
  return Boolean(character && traitOn(row, character))
}

/** The grid is one stop for Tab, and the arrows move within it. */
const visited = ref<Place>({ key: '', column: 0 })
const cursor = stableComputed((): Place | undefined => {
  const { key, column } = visited.value
  if (rows.value.some((row) => row.key === key && hasCell(row, column))) return { key, column }
  const [first] = rows.value
  return first && { key: first.key, column: party.value.findIndex((character) => traitOn(first, character)) }
})

/** Left to the browser, the far keys would scroll alone, and Space would then mark a cell that is out of sight. */
const MOVES: Record<string, [down: number, right: number, cells: number]> = {
  ArrowUp: [-1, 0, 1],
  ArrowDown: [1, 0, 1],
  ArrowLeft: [0, -1, 1],
  ArrowRight: [0, 1, 1],
  PageUp: [-1, 0, 15],
  PageDown: [1, 0, 15],
  Home: [0, -1, Infinity],
  End: [0, 1, Infinity],
}

function move(event: KeyboardEvent): void {
  const way = MOVES[event.key]
  if (!way || !(event.target as Element).matches('[data-column]')) return
  event.preventDefault()
  const [down, right, cells] = way
  const leftmost = event.key === 'Home' ? 0 : NAMES
  const passed: Place[] = []
  let line = rows.value.findIndex(({ key }) => key === visited.value.key) + down
  let column = visited.value.column + right
  for (; passed.length < cells && column >= leftmost && column < party.value.length; line += down, column += right) {
    const row = rows.value[line]
    if (!row) break
    if (hasCell(row, column)) passed.push({ key: row.key, column })
  }
  const last = passed.at(-1)
  if (last) void focusCell(last)
}

/** The cursor's cell is always drawn, however far off it is. */
async function focusCell({ key, column }: Place): Promise<void> {
  visited.value = { key, column }
  reveal(column, key)
  await nextTick()
  lineOf(key)?.querySelector<HTMLElement>(`[data-column="${column}"]`)?.focus({ preventScroll: true })
}

function lineOf(key: string): HTMLElement | null | undefined {
  return scroller.value?.querySelector<HTMLElement>(`[data-row="${CSS.escape(key)}"]`)
}

/** Scrolls no further than it takes to bring a column, and a row if one is given, out from under the headings. */
function reveal(column: number, key = ''): void {
  const view = scroller.value
  const [corner, ...heads] = view?.querySelectorAll('thead tr > *') ?? []
  if (!view || !corner) return
  const { right: left, bottom: top } = corner.getBoundingClientRect()
  const frame = view.getBoundingClientRect()
  const [right, bottom] = [frame.left + view.clientWidth, frame.top + view.clientHeight]
  const [head, line] = [heads[column]?.getBoundingClientRect(), lineOf(key)?.getBoundingClientRect()]
  if (head) view.scrollLeft += Math.min(head.left - left, Math.max(0, head.right - right))
  if (line) view.scrollTop += Math.min(line.top - top, Math.max(0, line.bottom - bottom))
}

// A new phase or filter puts what matters at the top.
watch(
  () => props.groups[0]?.id,
  () => scroller.value?.scrollTo({ top: 0 }),
)
</script>

<template>
  <div ref="scroller" class="scroller" :class="{ sideways: scrollsSideways }" :style="{ '--columns': party.length }">
    <table :aria-label="t('party.grid')" @keydown="move">
      <thead>
        <tr>
          <td class="origin"><slot name="corner" /></td>
          <th v-for="column in party" :key="column.id" v-near-column="column.id" scope="col">
            <CharacterHead v-if="isColumnDrawn(column)" :id="column.id" />
            <span v-else class="visually-hidden">{{ column.name }}</span>
          </th>
        </tr>
      </thead>
      <tbody v-for="group in groups" :key="group.id">
        <tr class="section">
          <th scope="row">
            {{ say(group.name) }}
            <span v-if="idlenessOf(group.rows[0])" class="tag">{{ idlenessOf(group.rows[0])?.tag }}</span>
          </th>
        </tr>
        <tr
          v-for="row in group.rows"
          :key="row.key"
          v-near-row="row.key"
          class="trait"
          :class="{ idle: idlenessOf(row) }"
          :data-row="row.key"
        >
          <TraitLine
            v-if="isRowDrawn(row)"
            :row="row"
            :columns="columns"
            :cursor="cursor?.key === row.key ? cursor.column : undefined"
            @visit="visited = { key: row.key, column: $event }"
          />
        </tr>
      </tbody>
    </table>
    <slot />
  </div>
</template>

<style scoped>
.scroller {
  --names: 12.5rem;
  --column: 9.4rem;
  flex: 1;
  max-width: calc((var(--columns) + 1.35) * 22rem);
  overflow: auto;
  contain: strict;
  border: 1px solid var(--rule);
  border-bottom: 0;
  border-radius: 8px 8px 0 0;
  background: var(--surface);
  scroll-padding: 8rem 0 0 var(--names);
}
/* Each row is a grid of its own, so that a change in one cell does not lay the whole table out again. */
table,
thead,
tbody {
  display: block;
}
table {
  min-width: calc(var(--names) + var(--columns) * var(--column));
}
table tr {
  display: grid;
  contain: layout;
  grid-template-columns: minmax(var(--names), 1.35fr) repeat(var(--columns), minmax(var(--column), 1fr));
  border-bottom: 1px solid var(--rule);
  background: var(--surface);
}
.trait {
  /* At a fraction of a pixel, some rows would paint over the rule above them. */
  --row-height: round(1.75rem, 1px);
  min-height: calc(var(--row-height) + 1px);
}
.trait:empty {
  display: block;
}
.trait:is(:hover, :focus-within) {
  background: color-mix(in srgb, var(--sunken) 45%, var(--surface));
}
.idle {
  --ink: var(--muted);
  color: var(--ink);
}
table :deep(:is(th, td)) {
  min-width: 0;
  padding: 0;
  text-align: left;
}
table :deep(tr > * + *) {
  border-left: 1px solid var(--rule);
}
table :deep(tr > :first-child) {
  z-index: 1;
  left: 0;
  background: inherit;
}
/* Each sticky heading is a layer that every frame pays for, so they stick only if the grid scrolls sideways. */
.sideways .origin,
.sideways table :deep([scope='row']) {
  position: sticky;
  box-shadow: 1px 0 var(--rule);
}
thead {
  position: sticky;
  z-index: 2;
  top: 0;
}
table thead tr {
  border-bottom-color: var(--edge);
}
table .section {
  background: var(--paper);
}
.scroller table .section th {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  width: fit-content;
  min-height: round(1.6rem, 1px);
  padding: 0 0.7rem;
  box-shadow: none;
  font: 700 1.05rem / 1.2 var(--serif);
}
.section .tag {
  margin-left: 0.4rem;
}
</style>
