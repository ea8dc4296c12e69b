<script setup lang="ts">
import { Dices, FastForward, GraduationCap, SlidersHorizontal } from '@lucide/vue'
import type { Move } from '@main/rules/steps'
import { computed, ref } from 'vue'
import AppButton from '../components/AppButton.vue'
import AppDialog from '../components/AppDialog.vue'
import NobodyYet from '../components/NobodyYet.vue'
import EventList from '../components/EventList.vue'
import NumberInput from '../components/NumberInput.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import { t } from '../i18n'
import HouseRuleGroup from '../rules/HouseRuleGroup.vue'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import { useQuery } from '../stores/query'
import { useRolls } from '../stores/rolls'
import LessonDialog from './LessonDialog.vue'
import TrainingLane from './TrainingLane.vue'

const [campaign, rolls] = [useCampaign(), useRolls()]
const days = useDraft<number | undefined>('pass days', undefined)
/** The ids of those ticked when the lesson's dialog opens. */
const pupils = ref<string[] | null>(null)
const editingDefaults = ref(false)

const trainings = computed(() => campaign.party.flatMap(({ training }) => training ?? []))
const nextFinish = computed(() => Math.min(...trainings.value.map(({ daysLeft }) => daysLeft || Infinity)))
const due = computed(() => campaign.party.filter(({ training }) => training && !training.try.obstacle))
const span = computed(() => {
  const edges = [campaign.view.day, ...trainings.value.flatMap(({ startedOn, days }) => [startedOn, startedOn + days])]
  return { from: Math.min(...edges), to: Math.max(Math.min(...edges) + 1, ...edges) }
})
const today = computed(() => (100 * (campaign.view.day - span.value.from)) / (span.value.to - span.value.from))

const lessons = useQuery('history', () => ({ type: 'training-finished', game: campaign.view.game }))
const results = computed(() =>
  (lessons.value?.rows ?? []).flatMap(({ status, events }) =>
    status === 'done' ? events.filter(({ facts }) => facts && 'dice' in facts) : [],
  ),
)

async function passDays(): Promise<void> {
  const count = days.value
  days.value = undefined
  if (count !== undefined && !(await campaign.play({ do: 'pass-days', days: count }))) days.value = count
}

function rollDue(): void {
  void campaign.playAll(due.value.map(({ id }): Move => ({ do: 'finish-training', character: id })))
}
</script>

<template>
  <ScreenFrame :title="t('actions.training')">
    <template #tools>
      <AppButton :icon="SlidersHorizontal" @click="editingDefaults = true">{{ t('training.defaults') }}</AppButton>
      <AppButton
        kind="primary"
        :icon="GraduationCap"
        :why-not="campaign.party.length > 0 ? undefined : t('party.emptyElsewhere')"
        @click="pupils = []"
      >
        {{ t('training.newLesson') }}
      </AppButton>
    </template>
    <template #bar>
      <h2>{{ t('training.day', { day: campaign.view.day }) }}</h2>
      <form class="row pass" novalidate @submit.prevent="passDays">
        <NumberInput v-model="days" :aria-label="t('training.daysToPass')" :placeholder="t('training.days')" />
        <AppButton submit :why-not="days === undefined ? t('training.typeDays') : undefined">
          {{ t('training.pass') }}
        </AppButton>
      </form>
      <AppButton
        :icon="FastForward"
        :why-not="nextFinish === Infinity ? t('training.noneUnderWay') : undefined"
        @click="campaign.play({ do: 'pass-days', days: nextFinish })"
      >
        {{ t('training.jump') }}
        <span v-if="nextFinish < Infinity" class="tag">{{ t('common.days', { count: nextFinish }) }}</span>
      </AppButton>
      <AppButton
        :icon="Dices"
        :why-not="due.length > 0 ? rolls.whyNotRoll(due, 'training') : t('training.noneDue')"
        @click="rollDue"
      >
        {{ t('training.rollDue') }}
      </AppButton>
    </template>

    <div v-if="campaign.party.length > 0" class="stack">
      <ul class="card lanes">
        <li v-if="trainings.length > 0" class="axis small muted" aria-hidden="true">
          <p>
            <span>{{ t('training.day', { day: span.from }) }}</span>
            <b v-if="today > 15 && today < 85" :style="{ left: `${today}%` }">{{ t('training.today') }}</b>
            <span>{{ t('training.day', { day: span.to }) }}</span>
          </p>
        </li>
        <TrainingLane
          v-for="character in campaign.party"
          :key="character.id"
          :character="character"
          :span="span"
          @send="pupils = [character.id]"
        />
      </ul>
      <div v-if="results.length > 0" class="stack tight">
        <h2>{{ t('training.results') }}</h2>
        <EventList :events="results" />
      </div>
    </div>
    <NobodyYet v-else />

    <LessonDialog v-if="pupils" :pupils="pupils" @close="pupils = null" />
    <AppDialog v-if="editingDefaults" :title="t('training.defaults')" @close="editingDefaults = false">
      <HouseRuleGroup group="training" />
    </AppDialog>
  </ScreenFrame>
</template>

<style scoped>
.pass {
  gap: 0.25rem;
}
.lanes {
  padding-block: 0.1rem;
}
.lanes > * {
  display: grid;
  grid-template-columns: 10rem minmax(0, 1fr) min(17.5rem, 32%);
  align-items: center;
  gap: 1.25rem;
}
.lanes > * + * {
  border-top: 1px solid var(--rule);
}
.axis p {
  position: relative;
  display: flex;
  grid-column: 2;
  justify-content: space-between;
  padding: 0.4rem 0;
}
.axis b {
  position: absolute;
  color: var(--ink);
  translate: -50%;
}
</style>
