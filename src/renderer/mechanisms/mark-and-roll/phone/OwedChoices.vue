<script setup lang="ts">
import type { MarkAndRoll } from '@main/rules/mechanisms/mark-and-roll/types'
import { shownLevel } from '@shared/levels'
import { computed, ref } from 'vue'
import FormField from '../../../components/FormField.vue'
import { say, t } from '../../../i18n'
import { sheetOf } from '../../../player/sheet'
import StepForm from '../../../player/StepForm.vue'
import { traitOn } from '../../../sheet/rows'

const { view, character } = sheetOf<MarkAndRoll>()
const [trait, ability] = [ref(''), ref('')]

const markable = computed(() =>
  view.value.rows
    .flatMap(({ rows }) => rows)
    .flatMap((row) => {
      const id = traitOn(row, character.value) ?? ''
      const held = character.value.traits[id]
      return held && !held.locked ? { id, label: `${say(row.name)} (${shownLevel(held)})` } : []
    }),
)
</script>

<template>
  <StepForm
    v-if="character.progress.marksToChoose > 0"
    class="card"
    :step="trait ? { do: 'choose-mark', trait } : undefined"
    :confirm="t('advancement.place')"
    @done="trait = ''"
  >
    <FormField :label="t('advancement.unplaced', { count: character.progress.marksToChoose })">
      <select v-model="trait">
        <option value="">{{ t('rest.chooseOne') }}</option>
        <option v-for="{ id, label } in markable" :key="id" :value="id">{{ label }}</option>
      </select>
    </FormField>
  </StepForm>
  <StepForm
    v-if="character.progress.abilitiesDue > 0"
    class="card"
    :step="ability.trim() ? { do: 'name-ability', ability } : undefined"
    :confirm="t('common.save')"
    @done="ability = ''"
  >
    <FormField :label="t('validation.nameAbility')"><input v-model="ability" /></FormField>
  </StepForm>
</template>
