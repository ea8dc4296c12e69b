<script setup lang="ts">
import type { FoundText } from '@shared/story'
import { say, t } from '../i18n'
import { openStory } from './shown'

defineProps<{ texts: FoundText[] }>()
</script>

<template>
  <ul class="card stack tight" :aria-label="t('story.found')">
    <li v-for="({ place, title, excerpt }, rank) in texts" :key="rank">
      <button class="accent" @click="openStory('page' in place ? place.page : place.game)">{{ say(title) }}</button>
      {{ excerpt }}
    </li>
  </ul>
</template>

<style scoped>
button {
  margin-right: 0.5em;
  font-weight: 600;
  text-decoration: underline;
}
</style>
