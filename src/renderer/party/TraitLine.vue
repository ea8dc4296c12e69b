<script setup lang="ts">
// One skill or speciality of the party's grid. Its cells look up their own sheets, so a mark redraws only one.
import type { TraitRow } from '@shared/views'
import { computed } from 'vue'
import { say } from '../i18n'
import { traitOn } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import type { Column } from './grid-places'
import { idlenessOf, playOnRow } from './marking'

/** `columns` are left out while the line is far from view. `cursor` is the column that takes Tab, if it is on this line. */
const props = defineProps<{ row: TraitRow; columns?: Column[]; cursor?: number }>()
const emit = defineEmits<{ visit: [column: number] }>()

const campaign = useCampaign()
const idleTag = computed(() => idlenessOf(props.row)?.tag)
</script>

<template>
  <tr class="line trait" :class="{ idle: idleTag, far: !columns }" :data-row="row.key">
    <th scope="row" :class="{ speciality: row.speciality, struck: row.retired }">
      {{ row.speciality ?? say(row.name) }}
      <span v-if="idleTag" class="tag">{{ idleTag }}</span>
    </th>
    <td v-if="columns?.[0]?.place" :colspan="columns[0].place" />
    <td v-for="owner in columns" :key="owner.id" @focusin="emit('visit', owner.place)">
      <component
        :is="campaign.mechanism.cell"
        v-if="traitOn(row, owner)"
        v-bind="campaign.mechanism.cellProps"
        :owner="owner"
        :trait="traitOn(row, owner)"
        :subject="say(row.name)"
        :shape="campaign.ruleset.markShape"
        :best="row.best.includes(owner.id)"
        :data-column="owner.place"
        :tabindex="cursor === owner.place ? 0 : -1"
        @play="playOnRow(row, $event)"
      />
    </td>
  </tr>
</template>

<style scoped>
.trait th {
  height: calc(1.85rem + 1px);
}

.line.trait th.speciality {
  padding-left: 1.75rem;
  font: italic 1.02rem var(--serif);
}

.line.trait.idle td {
  background-image: repeating-linear-gradient(135deg, transparent 0 7px, var(--rule) 7px 8px);
}

.idle th {
  color: var(--muted);
}

.idle .tag {
  float: right;
  font-weight: 400;
}
</style>
