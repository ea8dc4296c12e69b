<script setup lang="ts">
import type { CharacterView, TraitRow } from '@shared/views'
import { computed } from 'vue'
import { say, t } from '../i18n'
import { filterRows, hasRows } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'
import FormField from './FormField.vue'

/** Offers every skill, and the specialities of `characters`. */
const { characters = [] } = defineProps<{ characters?: CharacterView[]; empty?: string }>()
const chosen = defineModel<TraitRow | undefined>()

const campaign = useCampaign()
const groups = computed(() => filterRows(campaign.view.rows, characters, (row) => !row.retired).filter(hasRows))
const key = computed({
  get: () => chosen.value?.key ?? '',
  set: (key) => (chosen.value = groups.value.flatMap(({ rows }) => rows).find((row) => row.key === key)),
})
</script>

<template>
  <FormField :label="t('common.skill')">
    <select v-model="key">
      <option value="">{{ empty ?? '' }}</option>
      <optgroup v-for="{ id, name, rows } in groups" :key="id" :label="say(name)">
        <option v-for="row in rows" :key="row.key" :value="row.key">{{ say(row.name) }}</option>
      </optgroup>
    </select>
  </FormField>
</template>
