<script setup lang="ts">
import { ArrowUp, Lock, SkipForward, TriangleAlert, Undo2 } from '@lucide/vue'
import type { ValidationView } from '@main/rules/mechanisms/mark-and-roll/types'
import type { CharacterView } from '@shared/views'
import { computed } from 'vue'
import AppButton from '../../../components/AppButton.vue'
import DieBox from '../../../components/DieBox.vue'
import TryTerms from '../../../components/TryTerms.vue'
import { say, t, why } from '../../../i18n'
import { rollId, useRolls } from '../../../stores/rolls'
import { useCampaign } from '../campaign'

const props = defineProps<{
  character: CharacterView
  terms: ValidationView['tries'][number]
  first: boolean
  awaitsAward: boolean
  afterRoll?: () => void
}>()
const emit = defineEmits<{ move: [by: number] }>()

const [campaign, rolls] = [useCampaign(), useRolls()]
const subject = computed(() => say(props.terms.subject.name))
const aim = computed(() => ({ character: props.character.id, trait: props.terms.subject.id }))
const rolling = computed(() => rolls.hasBegun(props.character, props.terms))
const prompt = computed(() => rolls.halves.get(rollId(props.character, props.terms))?.prompt)
/** A try is not shown as locked for lack of XP while this game's award is still to come. */
const isLocked = computed(
  () => props.terms.obstacle && !(props.awaitsAward && props.terms.obstacle.code === 'too-few-xp'),
)
const isOpen = computed(() => !props.terms.obstacle && !props.terms.skipped)
</script>

<template>
  <li
    class="try"
    :data-try="terms.subject.id"
    @keydown.alt.up.prevent="emit('move', -1)"
    @keydown.alt.down.prevent="emit('move', 1)"
  >
    <p class="name" :class="{ struck: terms.skipped }">
      <span class="clip" :class="{ speciality: terms.subject.speciality }" :data-tip="subject">
        {{ terms.subject.speciality ?? subject }}
      </span>
      <b>{{ terms.level }}</b>
    </p>
    <span class="arrange" :class="{ shown: terms.skipped }">
      <AppButton
        v-if="!first"
        kind="quiet"
        :icon="ArrowUp"
        :label="t('validation.moveUp', { subject })"
        @click="emit('move', -1)"
      />
      <AppButton
        kind="quiet"
        :icon="terms.skipped ? Undo2 : SkipForward"
        :label="t(terms.skipped ? 'validation.unskip' : 'validation.skip', { subject })"
        @click="campaign.play({ do: 'skip', ...aim, skipped: !terms.skipped })"
      />
    </span>
    <div class="roll">
      <TryTerms :terms="terms" />
      <DieBox
        v-if="isOpen"
        :character="character"
        :terms="terms"
        :step="{ do: 'validate', ...aim }"
        :after-roll="afterRoll"
      />
      <AppButton v-else-if="isLocked" :icon="Lock" :label="subject" :why-not="why(terms.obstacle)" />
    </div>
    <p v-if="prompt" class="small">{{ prompt }}</p>
    <label
      v-if="isOpen && campaign.ruleset.validation.flatGain"
      :data-tip="rolling ? t('validation.flatFirst') : undefined"
      class="check small muted"
    >
      <input
        type="checkbox"
        :checked="terms.flat"
        :disabled="rolling"
        @change="campaign.play({ do: 'take-flat', ...aim, flat: !terms.flat })"
      />
      {{ t('validation.flat', { gain: campaign.ruleset.validation.flatGain }) }}
    </label>
    <p v-if="isOpen && terms.mayTakeLastXp" class="last accent" :data-tip="t('validation.lastXpTip')">
      <TriangleAlert aria-hidden="true" />
      {{ t('validation.lastXp') }}
    </p>
  </li>
</template>

<style scoped>
.try {
  position: relative;
  padding: 0.3rem 0 0.4rem;
  border-bottom: 1px solid var(--rule);
}
.name,
.roll,
.last {
  display: flex;
  align-items: center;
  gap: 0.35rem;
}
.name {
  align-items: baseline;
  min-height: 1.7rem;
  padding-top: 0.2rem;
}
.speciality {
  padding-right: 0.1em;
  font: italic 1.05rem var(--serif);
}
.roll {
  justify-content: space-between;
  min-height: 2.1rem;
}
.arrange {
  position: absolute;
  top: 0.25rem;
  right: 0;
  display: flex;
  background: var(--surface);
  opacity: 0;
}
.try:hover .arrange,
.arrange:focus-within,
.arrange.shown {
  opacity: 1;
}
.last {
  font-size: 0.82rem;
}
</style>
