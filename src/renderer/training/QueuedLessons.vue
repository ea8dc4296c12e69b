<script setup lang="ts">
import { X } from '@lucide/vue'
import type { CharacterView, LessonView } from '@shared/views'
import AppButton from '../components/AppButton.vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { inOneLine, priceOf } from './terms'

defineProps<{ character: CharacterView }>()

const campaign = useCampaign()

function termsOf(lesson: LessonView): string {
  const { teacher, days, endsOn } = lesson
  const period = endsOn ? t('training.until', { date: endsOn }) : t('common.days', { count: days })
  return inOneLine(teacher, period, ...priceOf(lesson))
}
</script>

<template>
  <ol class="small">
    <li v-for="(lesson, place) in character.lessons" :key="place">
      <p class="lesson">
        <span>{{ t('training.then') }}</span>
        <b>{{ say(lesson.subject.name) }}</b>
        <span class="muted">{{ termsOf(lesson) }}</span>
      </p>
      <AppButton
        kind="quiet"
        :icon="X"
        :label="t('training.unqueue', { name: character.name, subject: lesson.subject.name })"
        @click="campaign.play({ do: 'unqueue-training', character: character.id, position: place + 1 })"
      />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  margin-top: 0.25rem;
}
.lesson {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5rem;
}
</style>
