<script setup lang="ts">
import { Dices, Hand, RotateCcw, Sparkles } from '@lucide/vue'
import { LIMITS } from '@shared/limits'
import type { Advice } from '@shared/views'
import { computed, useTemplateRef, watch } from 'vue'
import AppButton from '../../../components/AppButton.vue'
import { allDrawn } from '../../../components/turns'
import { signed, t } from '../../../i18n'
import { useRolls } from '../../../stores/rolls'
import AbilityForm from './AbilityForm.vue'
import AttributeRolls from './AttributeRolls.vue'
import AwardOne from './AwardOne.vue'
import { useCampaign, type Character } from '../campaign'
import ChosenMarks from './ChosenMarks.vue'
import PointSpending from './PointSpending.vue'
import RollResult from './RollResult.vue'
import TryRow from './TryRow.vue'

/** `offered` is the award that the GM is typing, which the advice already counts. */
const props = defineProps<{
  character: Character
  advice: Advice | undefined
  offered: number
  awaitsAward: boolean
  focusNextDie: (character: string) => void
}>()

const [campaign, { whyNotRoll }] = [useCampaign(), useRolls()]
const card = useTemplateRef('card')
const name = computed(() => props.character.name)
const tries = computed(() => props.character.progress.tries)
const rolls = computed(() => props.character.progress.rolls)
const status = computed(() => props.character.progress.status)
const followsBest = computed(() => props.character.progress.bestOrder)
const outlook = computed(() => props.advice?.[followsBest.value ? 'best' : 'own'])
const worth = computed(() => (props.advice ? props.advice.best.levels - props.advice.own.levels : 0))

/** Whether the card still waits for something beside the rolls of marks. */
const hasMore = computed(() => {
  const { marksToChoose, points, improvements, awards } = props.character.progress
  const hasAttribute =
    improvements.some(({ obstacle }) => !obstacle) || awards.some(({ value, rolls }) => value !== null && !rolls.length)
  return marksToChoose > 0 || points.some(({ taken, left }) => !taken || left > 0) || hasAttribute
})
const isDone = computed(() => status.value === 'no-marks' && rolls.value.length > 0 && !hasMore.value)

const verdict = computed(() => {
  if (props.character.absent) return t('validation.absentNote')
  if (status.value === 'no-marks') {
    return rolls.value.length > 0 || campaign.ruleset.chosenMarks ? '' : t('validation.no-marks')
  }
  const lacksXp = tries.value.some(({ obstacle }) => obstacle?.code === 'too-few-xp')
  if (status.value === 'stuck' && lacksXp) return props.offered || props.awaitsAward ? '' : t('validation.lacksXp')
  return status.value === 'open' ? '' : t(`validation.${status.value}`)
})

function afterRoll(): void {
  props.focusNextDie(props.character.id)
}

async function move(from: number, by: number): Promise<void> {
  const moved = tries.value[from]
  if (!moved || !tries.value[from + by]) return
  const order = tries.value.toSpliced(from, 1).toSpliced(from + by, 0, moved)
  await campaign.play({ do: 'order', character: props.character.id, tries: order.map(({ subject }) => subject.id) })
  await focusDie(moved.subject.id)
}

// A roll that is undone or taken back is about to be typed again.
watch(rolls, (now, before) => {
  const [undone, more] = before.filter(({ trait }) => !now.some((roll) => roll.trait === trait))
  if (undone && !more) void focusDie(undone.trait)
})

async function focusDie(trait: string): Promise<void> {
  await allDrawn()
  card.value?.querySelector<HTMLElement>(`[data-try="${trait}"] [data-die]`)?.focus()
}
</script>

<template>
  <section ref="card" class="card" :class="{ absent: character.absent }" :aria-label="name">
    <h2 class="clip" :data-tip="name">{{ name }}</h2>
    <div class="standing row">
      <AwardOne v-if="campaign.ruleset.experience" :character="character" :offered="character.absent ? 0 : offered" />
      <label class="check small muted">
        <input
          type="checkbox"
          :checked="character.absent"
          @click.prevent="campaign.play({ do: 'attendance', character: character.id, absent: !character.absent })"
        />
        {{ t('common.absent') }}
      </label>
    </div>

    <ChosenMarks v-if="!character.absent" :character="character" />
    <ul v-if="!character.absent">
      <RollResult
        v-for="roll in rolls"
        :key="roll.trait"
        :roll="roll"
        :name="roll.subject.name"
        :speciality="roll.subject.speciality"
      />
      <TryRow
        v-for="(terms, place) in tries"
        :key="terms.subject.id"
        :character="character"
        :terms="terms"
        :first="place === 0"
        :awaits-award="awaitsAward"
        :after-roll="afterRoll"
        @move="move(place, $event)"
      />
    </ul>
    <p v-if="verdict" class="aside verdict">{{ verdict }}</p>
    <AbilityForm v-if="character.progress.abilitiesDue" :character="character" />

    <template v-if="!character.absent">
      <PointSpending
        v-for="source in character.progress.points"
        :key="source.id"
        :character="character"
        :source="source"
        :after-roll="afterRoll"
      />
      <AttributeRolls :character="character" :after-roll="afterRoll" />
      <p v-if="isDone" class="aside verdict">{{ t('validation.done') }}</p>
    </template>

    <div v-if="!character.absent" class="foot small">
      <AppButton
        v-if="campaign.ruleset.experience && tries.length > 1 && (worth >= 0.005 || followsBest)"
        kind="quiet"
        class="best"
        :icon="Sparkles"
        :label="t('validation.bestFor', { name, worth: t('validation.worth', { levels: signed(worth) }) })"
        :tip="worth >= 0.005 ? t('validation.bestWorth', { levels: signed(worth) }) : t('validation.alreadyBest')"
        :aria-pressed="followsBest"
        @click="campaign.play({ do: 'order', character: character.id, best: !followsBest })"
      >
        {{ t('validation.bestForAll') }}
        <span v-if="worth >= 0.005" class="tag gain">{{ t('validation.worth', { levels: signed(worth) }) }}</span>
      </AppButton>
      <p
        v-if="outlook?.levels"
        :data-tip="advice?.exact ? undefined : t('validation.approximate', { most: LIMITS.exactMarks })"
      >
        {{
          t(advice?.exact ? 'validation.expected' : 'validation.roughly', {
            count: Math.round(outlook.levels * 100) / 100,
          })
        }}
      </p>
      <p v-if="outlook && outlook.lapsing >= 0.05" class="accent">
        {{
          t(status === 'open' || offered ? 'validation.mayLapse' : 'validation.willLapse', {
            count: Math.round(outlook.lapsing * 10) / 10,
          })
        }}
      </p>
      <div class="row buttons">
        <AppButton
          v-if="status === 'open'"
          kind="quiet"
          :icon="Dices"
          :tip="t('validation.rollOneTip', { name })"
          :why-not="whyNotRoll([character], 'validation')"
          @click="campaign.play({ do: 'validate-all', character: character.id })"
        >
          {{ t('validation.roll') }}
        </AppButton>
        <AppButton
          v-if="campaign.ruleset.experience && tries.length > 0"
          kind="quiet"
          :icon="Hand"
          :tip="t('validation.stopTip')"
          @click="campaign.play({ do: 'stop', character: character.id })"
        >
          {{ t('validation.stop') }}
        </AppButton>
        <AppButton
          v-if="status === 'out-of-xp' || status === 'by-choice'"
          kind="quiet"
          :icon="RotateCcw"
          :tip="t('validation.reopenTip')"
          @click="campaign.play({ do: 'reopen', character: character.id })"
        >
          {{ t('validation.reopen') }}
        </AppButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 0.6rem 0.65rem 0.35rem;
}
.absent {
  border-style: dashed;
  background: none;
}
.standing {
  justify-content: space-between;
  gap: 0 0.5rem;
  padding-bottom: 0.3rem;
  border-bottom: 1px solid var(--edge);
}
.verdict {
  padding: 0.5rem 0;
}
.foot {
  margin-top: auto;
  padding-top: 0.4rem;
}
.buttons {
  gap: 0;
  margin: 0.15rem -0.4rem 0;
}
.best {
  flex-wrap: wrap;
  justify-content: start;
  max-width: calc(100% + 0.8rem);
  margin: 0 -0.4rem 0.15rem;
}
.best[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--tint);
  color: var(--accent);
}
</style>
