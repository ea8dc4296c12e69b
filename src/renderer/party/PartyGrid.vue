<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import FameScore from '../components/FameScore.vue'
import { say, t } from '../i18n'
import { traitAt, type RowGroup, type TraitRow } from '../sheet/rows'
import { aimAt, useCampaign } from '../stores/campaign'
import CharacterHead from './CharacterHead.vue'
import MarkCell from './MarkCell.vue'

const props = defineProps<{ groups: RowGroup[] }>()

const campaign = useCampaign()
const grid = useTemplateRef('grid')
const rows = computed(() => props.groups.flatMap((group) => group.rows))

/** The grid is one stop for Tab, and the arrows move within it. */
const visited = ref({ key: '', column: 0 })
const cursor = computed(() => {
  const { key, column } = visited.value
  if (rows.value.find((row) => row.key === key)?.ids[column]) return visited.value
  return { key: rows.value[0]?.key, column: rows.value[0]?.ids.findIndex(Boolean) }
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
    const cell = grid.value?.querySelectorAll('.trait')[row]?.children[column + 1]?.querySelector('button')
    if (cell) return cell.focus()
  }
}

function change(row: TraitRow, column: number, how: 'mark' | 'unmark'): void {
  void campaign.play({ do: how, character: campaign.party[column]?.name ?? '', ...aimAt(row) })
}
</script>

<template>
  <div class="scroller">
    <table ref="grid" :class="campaign.ruleset.markShape" :aria-label="t('party.grid')">
      <thead>
        <tr>
          <th scope="col" class="label">{{ t('common.skill') }}</th>
          <th v-for="character in campaign.party" :key="character.id" scope="col">
            <CharacterHead :character="character" />
          </th>
        </tr>
      </thead>
      <tbody v-for="group in groups" :key="group.id" @keydown="move">
        <tr v-if="campaign.ruleset.sections.length > 0" class="section">
          <th scope="row">{{ say(group.name) }}</th>
          <td v-for="{ id, fame } in campaign.party" :key="id" class="small muted">
            <FameScore v-if="fame?.sections[group.id]?.points" :fame="fame.sections[group.id] ?? fame.total" />
          </td>
        </tr>
        <tr v-for="row in group.rows" :key="row.key" class="trait">
          <th scope="row" :class="{ speciality: row.speciality, struck: row.retired }">
            {{ row.speciality ?? say(row.name) }}
          </th>
          <td v-for="(character, column) in campaign.party" :key="character.id">
            <MarkCell
              v-if="row.ids[column]"
              :trait="traitAt(row, campaign.party, column)"
              :name="character.name"
              :subject="say(row.name)"
              :tabbable="cursor.key === row.key && cursor.column === column"
              @focus="visited = { key: row.key, column }"
              @change="change(row, column, $event)"
            />
          </td>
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
  border: 1px solid var(--rule);
  border-bottom: 0;
  border-radius: 8px 8px 0 0;
  background: var(--surface);
  scroll-padding: 6rem 0 0 15rem;
}
table {
  width: 100%;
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
  min-width: 8.5rem;
  max-width: 8.5rem;
  border-bottom-color: var(--edge);
  vertical-align: top;
}
td,
thead th + th {
  border-left: 1px solid var(--rule);
}
thead th + th {
  width: calc(100% / v-bind('campaign.party.length'));
}
tr > th:first-child {
  position: sticky;
  z-index: 1;
  left: 0;
  min-width: 14rem;
  max-width: 15rem;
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
.trait th {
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
