<script setup lang="ts">
import { columnLetters } from '@shared/exchange/cell-names'
import { type Area, type CellPreview, type TabPreview } from '@shared/exchange'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { contains, type Position } from '@shared/exchange/areas'
import { computed, onMounted, useId, useTemplateRef, watch } from 'vue'
import { t } from '../i18n'
import { rowsOnPage, useCellSelection } from './cell-selection'
import { ROLES } from './roles'

/** `lit` holds the cells that a question is about. */
const props = defineProps<{ tab: TabPreview; label: string; lit?: Area }>()
const selection = defineModel<Area>()

/** Sizes are fixed, in pixels, so that only the cells in sight need drawing. */
const ROW_HEIGHT = 25
const LETTER_WIDTH = 7.5
const NUMBERS_WIDTH = 48

const id = useId()
const scroller = useTemplateRef('scroller')
const { cursor, select, selectColumn, selectRow, startDrag, dragTo, onKey } = useCellSelection(
  () => props.tab,
  selection,
  reveal,
)

const firstRow = computed(() => props.tab.page.top)
const rowCount = computed(() => rowsOnPage(props.tab))
const idOf = ({ row, column }: Position): string => `${id}-${row}-${column}`
const roleNames = computed(() =>
  Object.fromEntries((Object.keys(ROLES) as (keyof typeof ROLES)[]).map((role) => [role, t(`importing.role-${role}`)])),
)
const cellsByRow = computed(() => Map.groupBy(props.tab.cells, ({ row }) => row))

/** Prose that was not read is given less room than what was. */
const widths = computed(() => {
  const longest = Array.from({ length: props.tab.columns }, (_, column) => columnLetters(column).length + 2)
  for (const { column, text, role } of props.tab.cells) {
    longest[column] = Math.max(longest[column] ?? 0, Math.min(text.length + 4, role ? 22 : 12))
  }
  return longest.map((letters) => Math.ceil(letters * LETTER_WIDTH))
})
const layout = computed(() => {
  const columns = [NUMBERS_WIDTH, ...widths.value].map((width) => `${width}px`)
  return `repeat(${rowCount.value + 1}, ${ROW_HEIGHT}px) / ${columns.join(' ')}`
})

/** The letters and the numbers stick to the edges, so the cells start after them and never scroll under them. */
const after = (edge: number): { paddingStart: number; scrollPaddingStart: number } => ({
  paddingStart: edge,
  scrollPaddingStart: edge,
})
const getScrollElement = (): HTMLElement | null => scroller.value
const down = useVirtualizer(
  computed(() => ({
    getScrollElement,
    ...after(ROW_HEIGHT),
    count: rowCount.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 5,
  })),
)
const across = useVirtualizer(
  computed(() => ({
    getScrollElement,
    ...after(NUMBERS_WIDTH),
    horizontal: true,
    count: props.tab.columns,
    estimateSize: (column: number) => widths.value[column] ?? 0,
  })),
)
watch(widths, () => across.value.measure())
const rows = computed(() => down.value.getVirtualItems().map(({ index }) => firstRow.value + index))
const columns = computed(() => across.value.getVirtualItems().map(({ index }) => index))
const isCursorDrawn = computed(
  () => rows.value.includes(cursor.value.row) && columns.value.includes(cursor.value.column),
)

function cellsIn(row: number): CellPreview[] {
  const filled = cellsByRow.value.get(row) ?? []
  return columns.value.map((column) => filled.find((cell) => cell.column === column) ?? { row, column, text: '' })
}

/** The first row and column of the layout hold the letters and the numbers. */
function placed({ top, left, bottom, right }: Area): { gridArea: string } {
  const [from, to] = [Math.max(top - firstRow.value, 0), Math.min(bottom + 1 - firstRow.value, rowCount.value)]
  return { gridArea: `${from + 2} / ${left + 2} / ${to + 2} / ${Math.min(right + 1, props.tab.columns) + 2}` }
}

const isShown = ({ top, left, bottom }: Area): boolean =>
  bottom >= firstRow.value && top < firstRow.value + rowCount.value && left < props.tab.columns
const outlines = computed(() =>
  [
    ...props.tab.blocks.map((area) => ({ kind: 'block', area })),
    ...(props.lit ? [{ kind: 'lit', area: props.lit }] : []),
    ...(selection.value ? [{ kind: 'selection', area: selection.value }] : []),
  ].filter(({ area }) => isShown(area)),
)

/** Scrolls no further than it takes to show the cell. */
function reveal({ row, column }: Position): void {
  down.value.scrollToIndex(row - firstRow.value)
  across.value.scrollToIndex(column)
}

function revealLit(): void {
  if (!props.lit || !isShown(props.lit)) return
  reveal({ row: props.lit.bottom, column: props.lit.right })
  reveal({ row: props.lit.top, column: props.lit.left })
}
onMounted(revealLit)
watch(firstRow, (row) => {
  cursor.value = { ...cursor.value, row }
  scroller.value?.scrollTo({ top: 0 })
})
watch(() => props.lit, revealLit, { flush: 'post' })
</script>

<template>
  <div
    ref="scroller"
    role="grid"
    class="cells small"
    tabindex="0"
    aria-multiselectable="true"
    :aria-label="label"
    :aria-description="t('importing.gridKeys')"
    :aria-rowcount="tab.rows + 1"
    :aria-colcount="tab.columns + 1"
    :aria-activedescendant="isCursorDrawn ? idOf(cursor) : undefined"
    :style="{ grid: layout }"
    @keydown="onKey"
    @focus="selection || select(cursor, false)"
  >
    <div role="row" class="letters" aria-rowindex="1">
      <div role="gridcell" class="number" />
      <div
        v-for="column in columns"
        :key="column"
        :aria-colindex="column + 2"
        :style="{ gridColumn: column + 2 }"
        role="columnheader"
        @mousedown.left="selectColumn(column, $event.shiftKey)"
      >
        {{ columnLetters(column) }}
      </div>
    </div>
    <div v-for="row in rows" :key="row" role="row" :aria-rowindex="row + 2" :style="{ gridRow: row - firstRow + 2 }">
      <div role="rowheader" class="number" @mousedown.left="selectRow(row, $event.shiftKey)">{{ row + 1 }}</div>
      <div
        v-for="cell in cellsIn(row)"
        :id="idOf(cell)"
        :key="cell.column"
        role="gridcell"
        :class="cell.role ?? 'unread'"
        :aria-colindex="cell.column + 2"
        :style="{ gridColumn: cell.column + 2, background: cell.role && ROLES[cell.role].tint }"
        :title="cell.text || undefined"
        :aria-description="cell.role && roleNames[cell.role]"
        :aria-selected="contains(selection, cell)"
        @mousedown.left="startDrag(cell, $event)"
        @mouseenter="dragTo(cell)"
      >
        <component :is="ROLES[cell.role].icon" v-if="cell.role && cell.role !== 'value'" aria-hidden="true" />
        <span v-if="cell.text" class="clip">{{ cell.text }}</span>
      </div>
    </div>
    <div
      v-for="({ kind, area }, index) in outlines"
      :key="index"
      class="outline"
      :class="kind"
      :style="placed(area)"
      aria-hidden="true"
    />
  </div>
</template>

<style scoped>
.cells {
  display: grid;
  flex: 1;
  min-height: 6rem;
  overflow: auto;
  border: 1px solid var(--edge);
  background: var(--surface);
  overflow-anchor: none;
  cursor: cell;
  user-select: none;
}
[role='row'] {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
}
[role='row'] > * {
  display: flex;
  align-items: center;
  gap: 0.25em;
  min-width: 0;
  padding: 0 0.3em;
  border: solid var(--rule);
  border-width: 0 1px 1px 0;
}
.letters {
  position: sticky;
  top: 0;
  z-index: 3;
  grid-row: 1;
}
.letters > *,
.number {
  justify-content: center;
  background: var(--sunken);
  color: var(--muted);
  cursor: pointer;
}
.number {
  position: sticky;
  left: 0;
  z-index: 2;
}
.lucide {
  width: 0.85em;
  color: var(--muted);
}
/* Nearly every cell is a value, and a letter is much quicker to draw than an icon. */
.value::before {
  content: '#' / '';
  width: 0.85em;
  color: var(--muted);
  text-align: center;
}
.character,
.heading,
.section {
  font-weight: 600;
}
.unread,
.ignored {
  color: var(--muted);
}
.ignored {
  text-decoration: line-through;
}
.outline {
  z-index: 1;
  pointer-events: none;
}
.block {
  border: 1px solid var(--muted);
}
.lit {
  border: 3px dashed var(--accent);
}
.selection {
  border: 2px solid var(--ink);
}
</style>
