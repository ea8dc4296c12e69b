<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import type { CharacterView } from '@shared/views'
import { computed } from 'vue'
import AppButton from '../components/AppButton.vue'
import DieBox from '../components/DieBox.vue'
import TryTerms from '../components/TryTerms.vue'
import { say, t, why } from '../i18n'
import { useCampaign } from '../stores/campaign'

/** `span` is the days that the timeline covers. */
const props = defineProps<{ character: CharacterView; span: { from: number; to: number } }>()
defineEmits<{ send: [] }>()

const campaign = useCampaign()
const training = computed(() => props.character.training)

function at(day: number): string {
  return `${(100 * (day - props.span.from)) / (props.span.to - props.span.from)}%`
}

function bar(from: number, to: number): Record<string, string> {
  return { left: at(from), width: at(props.span.from + to - from) }
}

const terms = computed(() => {
  if (!training.value) return ''
  const { teacher, hours, startedOn, days, fee, xp } = training.value
  return [
    teacher,
    t('training.period', { from: startedOn, to: startedOn + days }),
    hours && t('training.hours', { count: hours }),
    fee && t('common.money', { count: fee }),
    xp && t('training.brings', { xp }),
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <li class="lane" :aria-label="character.name">
    <div>
      <h3 class="clip" :data-tip="character.name">{{ character.name }}</h3>
      <p class="small muted">
        {{ t('common.money', { count: character.purse }) }}
        <template v-if="campaign.ruleset.experience">· {{ t('common.xp', { count: character.xp }) }}</template>
      </p>
    </div>
    <div>
      <p v-if="training" class="lesson">
        <b>{{ say(training.try.subject.name) }} {{ training.try.level }}</b>
        <span class="small muted">{{ terms }}</span>
      </p>
      <p v-else class="aside">{{ t('training.free') }}</p>
      <div v-if="training" class="track" aria-hidden="true">
        <span class="bar" :style="bar(training.startedOn, training.startedOn + training.days)" />
        <span
          class="bar done"
          :style="bar(training.startedOn, training.startedOn + training.days - training.daysLeft)"
        />
        <span class="today" :style="{ left: at(campaign.view.day) }" />
      </div>
    </div>
    <div v-if="training" class="end row">
      <TryTerms :terms="training.try" />
      <span v-if="training.daysLeft" class="tag">{{ t('training.toGo', { count: training.daysLeft }) }}</span>
      <DieBox
        v-else-if="!training.try.obstacle"
        :character="character"
        :terms="training.try"
        :step="{ do: 'finish-training', character: character.id }"
      />
      <AppButton
        kind="quiet"
        :icon="X"
        :label="t('training.abandon', { name: character.name })"
        @click="campaign.play({ do: 'abandon-training', character: character.id })"
      />
      <p v-if="!training.daysLeft && training.try.obstacle" class="small accent">{{ why(training.try.obstacle) }}</p>
    </div>
    <div v-else class="end row">
      <AppButton kind="quiet" :icon="Plus" @click="$emit('send')">{{ t('training.send') }}</AppButton>
    </div>
  </li>
</template>

<style scoped>
.lane {
  padding: 0.7rem 0;
}
.lesson {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.6rem;
}
.track {
  position: relative;
  height: 0.7rem;
  margin-top: 0.35rem;
  background: linear-gradient(var(--rule) 0 0) center / 100% 1px no-repeat;
}
.track > * {
  position: absolute;
  inset-block: 0;
}
.bar {
  border: 1px solid var(--accent);
  border-radius: 3px;
  background: var(--surface);
}
.done {
  background: var(--accent);
}
.today {
  inset-block: -0.25rem;
  border-left: 2px solid var(--ink);
}
.end {
  justify-content: end;
  text-align: right;
}
</style>
