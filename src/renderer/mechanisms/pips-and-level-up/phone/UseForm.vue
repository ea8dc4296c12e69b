<script setup lang="ts">
import type { PipsAndLevelUp, Question } from '@main/rules/mechanisms/pips-and-level-up/types'
import { computed, reactive } from 'vue'
import { t } from '../../../i18n'
import { sheetOf } from '../../../player/sheet'
import StepForm from '../../../player/StepForm.vue'

const { trait } = defineProps<{ trait: string }>()
const emit = defineEmits<{ done: [] }>()

const { view, character } = sheetOf<PipsAndLevelUp>()
/** The answers that the player has changed. The others are those that earn a pip. */
const changed = reactive<Partial<Record<Question, boolean>>>({})
const answers = computed(() => ({ success: true, ...view.value.progress.questions[trait], ...changed }))
const questions = computed(() => Object.keys(answers.value) as Question[])
</script>

<template>
  <StepForm
    :step="{ do: 'use', skill: trait, ...answers }"
    :confirm="view.may.actAtOnce ? t('party.logIt') : undefined"
    @done="emit('done')"
  >
    <fieldset>
      <legend class="label">{{ t('party.howItWent', { phase: t(`phases.${view.progress.phase}`) }) }}</legend>
      <label v-for="question in questions" :key="question" class="check">
        <input type="checkbox" :checked="answers[question]" @change="changed[question] = !answers[question]" />
        {{ t(`party.${question}`) }}
      </label>
    </fieldset>
  </StepForm>
  <StepForm
    v-if="character.traits[trait]?.marks"
    :step="{ do: 'unmark', trait }"
    :confirm="t('player.removeMark')"
    secondary
    @done="emit('done')"
  />
</template>
