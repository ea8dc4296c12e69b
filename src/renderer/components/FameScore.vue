<script setup lang="ts">
import type { Fame } from '@shared/views'
import { say, t } from '../i18n'
import SkullIcon from './SkullIcon.vue'

defineProps<{ fame: Fame }>()
</script>

<template>
  <span class="fame" :data-tip="t('working.fame', { ...fame })">
    <slot>{{ say(fame.points) }}</slot>
    <span v-if="fame.skulls" role="img" :aria-label="t('common.skulls', { count: fame.skulls })" class="skulls">
      <SkullIcon v-for="skull in fame.skulls" :key="skull" solid />
    </span>
  </span>
</template>

<style scoped>
.fame,
.skulls {
  display: inline-flex;
  align-items: center;
}
.skulls {
  margin-left: 0.3em;
  font-size: 0.8em;
}
.skulls > * {
  margin: -0.3em;
}
</style>
